//! From the bytes of a file to text.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use super::{InputError, InputErrorKind, MAX_INPUT_BYTES};

pub(super) fn decode(input: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        let cause = format!("the input is longer than {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(InputError::new(InputErrorKind::TooLarge, "", 0, cause));
    }
    let text = match input {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(utf16(rest, u16::from_le_bytes)?),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(utf16(rest, u16::from_be_bytes)?),
        _ => Cow::Borrowed(str::from_utf8(input).map_err(|error| {
            undecodable_after(&String::from_utf8_lossy(&input[..error.valid_up_to()]))
        })?),
    };
    // UTF-16 without its mark is often valid UTF-8, with a NUL in every other byte.
    match text.split_once('\0') {
        Some((before, _)) => Err(undecodable_after(before)),
        None => Ok(text),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, InputError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| undecodable_after(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(undecodable_after(&text)) }
}

fn undecodable_after(text: &str) -> InputError {
    let cause = "this is not text in UTF-8, nor in UTF-16 with a byte-order mark; save it as UTF-8";
    InputError::new(InputErrorKind::Encoding, text, text.len(), cause)
}
