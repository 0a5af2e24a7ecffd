//! All that copes with input as people save and paste it, and is no part of the judges' formats.
//!
//! Here bytes become text. `ball` and `cubing` find each problem's data among the titles, tables
//! and code of a pasted page.

pub(super) mod ball;
pub(super) mod comment;
pub(super) mod cubing;
mod header;
mod outline;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::hint::black_box;

use super::error::{InputError, InputErrorKind};

/// The longest input that the readers take: 256 MiB. A longer one is refused before it is read.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

pub(super) fn decode(input: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        let cause = "the input is longer than 256 MiB";
        return Err(InputError::new(InputErrorKind::TooLarge, "", 0, cause));
    }
    // The library aborts if it has no room for a copy, which takes up to three bytes for each.
    if str::from_utf8(input).is_err()
        && black_box(&mut Vec::<u8>::new()).try_reserve(3 * input.len() + 3).is_err()
    {
        return Err(InputError::out_of_memory("", 0));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(input);
    if is_malformed {
        let place = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = "this is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8";
        return Err(InputError::new(InputErrorKind::Encoding, &text, place, cause));
    }
    Ok(text)
}
