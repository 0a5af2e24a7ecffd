//! What stands above Cubing's first case and below its last, and other spellings of a turn.

use crate::cube::{Face, Move, Turn};
use crate::judge::error::InputError;
use crate::judge::scanner::{Scanner, Token};

/// What web pages have for `-`. Each takes three bytes.
pub(in crate::judge) const DASHES: [&str; 2] = ["−", "–"];

/// A word like `R+`, or `r−`.
#[inline]
pub(in crate::judge) fn read_turn(word: &str) -> Option<Move> {
    let (letter, sign) = word.split_at_checked(1)?;
    let turn = match sign.as_bytes() {
        b"+" => Turn::Clockwise,
        b"-" => Turn::CounterClockwise,
        _ if DASHES.contains(&sign) => Turn::CounterClockwise,
        _ => return None,
    };
    Some(Move::new(Face::from_letter(letter.as_bytes()[0].to_ascii_uppercase().into())?, turn))
}

/// Skips the titles, up to the first line that starts with a number. That is the number of cases,
/// unless it counts turns: then the number of cases is after the last label, as in `Input: 4`.
pub(in crate::judge) fn below_titles(mut scanner: Scanner<'_>) -> Result<Scanner<'_>, InputError> {
    let mut labeled = None;
    loop {
        scanner.skip_separators();
        if scanner.at_end() || scanner.next.is_numeral() {
            break;
        }
        loop {
            let is_label = scanner.take().ends_name();
            if !scanner.line_goes_on() {
                break;
            } else if is_label && scanner.next.is_numeral() {
                labeled = Some(scanner);
            }
        }
    }
    if scanner.at_end() {
        return labeled.ok_or_else(|| scanner.no_data());
    }
    let counts_turns = read_turn(scanner.ahead().after_separators().next.text).is_some();
    Ok(labeled.filter(|_| counts_turns).unwrap_or(scanner))
}

/// Skips the titles and the rows of colors below the last case. Stops at whatever could be part
/// of another case.
pub(in crate::judge) fn skip_output(scanner: &mut Scanner<'_>) {
    let mut end = scanner.taken;
    scanner.skip_separators();
    if scanner.on_line_of(end) {
        return;
    }
    while !scanner.at_end()
        && read_turn(scanner.next.text).is_none()
        && (scanner.on_line_of(end) || !is_data(scanner.next))
    {
        end = scanner.take().end();
        scanner.skip_separators();
    }
}

/// Whether a line's first word is a count or a turn, however damaged: `Q+`, `d2`, `D'` or `L`.
fn is_data(word: Token<'_>) -> bool {
    match word.text.as_bytes() {
        // A small letter alone is a color.
        [letter] if b"URFDLB".contains(letter) => true,
        [letter, b'+' | b'-'] if letter.is_ascii_alphabetic() => true,
        [letter, _, ..] if b"URFDLBurfdlb".contains(letter) => {
            !word.text[1..].starts_with(char::is_alphabetic)
        }
        _ => word.is_numeral(),
    }
}
