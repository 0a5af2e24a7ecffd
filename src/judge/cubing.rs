//! Cubing (Baekjoon 5373): the top face after a list of quarter turns.
//!
//! The input is the number of cases, then for each case a count and that many turns. A turn is a
//! face letter in either case and `+` or `-`.

use alloc::string::String;
use alloc::vec::Vec;

use super::decode::decode;
use super::scanner::Scanner;
use super::{InputError, InputErrorKind};
use crate::cube::{Algorithm, ColorScheme, Cube, Face, Move, Turn};

/// The judge's output: for each case three lines of three color letters.
///
/// # Errors
///
/// As for [`read`].
pub fn answer(input: impl AsRef<[u8]>) -> Result<String, InputError> {
    let mut output = String::new();
    for_each_case(input.as_ref(), |turns| {
        for row in Cube::SOLVED.apply(turns).stickers(Face::Up).chunks(3) {
            output.extend(row.iter().map(|&sticker| ColorScheme::CUBING.color(sticker).letter));
            output.push('\n');
        }
    })?;
    Ok(output)
}

/// The turns of each case.
///
/// ```
/// let cases = turnwise::judge::cubing::read("Sample input\n1\n2\nF+ b−")?;
/// assert_eq!(cases[0].to_string(), "F B'");
/// # Ok::<(), turnwise::judge::InputError>(())
/// ```
///
/// # Errors
///
/// An [`InputError`] for an empty input, an unknown face or sign, or fewer or more cases or turns
/// than announced.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Algorithm>, InputError> {
    let mut cases = Vec::new();
    for_each_case(input.as_ref(), |turns| cases.push(turns.into()))?;
    Ok(cases)
}

fn for_each_case(input: &[u8], mut visit: impl FnMut(&[Move])) -> Result<(), InputError> {
    use InputErrorKind::{UnknownTurn, WrongCount};

    let text = decode(input)?;
    let mut scanner = Scanner::new(&text)?;
    let cases = scanner.number("the number of cases")?;
    let mut turns = Vec::new();
    for case in 1..=cases {
        if scanner.at_end() {
            return Err(scanner.expected(WrongCount, format_args!("case {case} of {cases}")));
        }
        let count = scanner.number(format_args!("the number of turns in case {case}"))?;
        turns.clear();
        for index in 1..=count {
            let Some(turn) = read_turn(scanner.next.text) else {
                return Err(if scanner.at_end() || scanner.next.number().is_some() {
                    scanner.expected(
                        WrongCount,
                        format_args!("turn {index} of {count} in case {case}"),
                    )
                } else {
                    scanner.expected(UnknownTurn, "a turn: one of U, D, F, B, L and R, then + or -")
                });
            };
            turns.push(turn);
            scanner.take();
        }
        if read_turn(scanner.next.text).is_some() {
            return Err(scanner
                .expected(WrongCount, format_args!("no more turns than {count} in case {case}")));
        }
        visit(&turns);
    }
    if scanner.at_end() {
        Ok(())
    } else {
        Err(scanner.expected(WrongCount, format_args!("no more cases than {cases}")))
    }
}

fn read_turn(word: &str) -> Option<Move> {
    let mut chars = word.chars();
    let face = Face::from_letter(chars.next()?.to_ascii_uppercase())?;
    match chars.as_str() {
        "+" => Some(Move::new(face, Turn::Clockwise)),
        "-" | "−" | "–" => Some(Move::new(face, Turn::CounterClockwise)),
        _ => None,
    }
}
