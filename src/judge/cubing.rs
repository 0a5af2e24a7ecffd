//! Cubing (Baekjoon 5373): the top face after a list of quarter turns.
//!
//! The input is the number of cases, then for each case a count and that many turns. A turn is a
//! face's letter, then `+` for clockwise or `-`. The sample's output may be pasted below its input.
//!
//! ```
//! let input = "2\n1\nL-\n2\nF+ B+\n";
//! assert_eq!(turnwise::judge::cubing::answer(input)?, "rww\nrww\nrww\nbbb\nwww\nggg\n");
//! # Ok::<(), turnwise::judge::InputError>(())
//! ```

use alloc::collections::TryReserveError;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::error::InputError;
use super::error::InputErrorKind::{UnknownTurn, WrongCount};
use super::paste::cubing::{below_titles, read_turn, skip_output};
use super::paste::decode;
use super::quick_turns;
use super::scanner::Scanner;
use crate::cube::{Algorithm, ColorScheme, Cube, Face, Move};

/// The judge's output: for each case three lines of three color letters. The turns are made as
/// they are read, and not kept.
///
/// # Errors
///
/// As for [`read`].
pub fn answer(input: impl AsRef<[u8]>) -> Result<String, InputError> {
    let (mut cube, mut output) = (Cube::SOLVED, String::new());
    read_cases(input.as_ref(), &mut |turns, ends_case| {
        cube = cube.apply(turns);
        if ends_case {
            output.try_reserve("www\nwww\nwww\n".len())?;
            for row in cube.stickers(Face::Up).chunks(3) {
                output.extend(row.iter().map(|&sticker| ColorScheme::CUBING.color(sticker).letter));
                output.push('\n');
            }
            cube = Cube::SOLVED;
        }
        Ok(())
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
/// An [`InputError`] for an empty input, an unknown face or sign, fewer or more cases or turns
/// than announced, or a result that memory cannot hold.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Algorithm>, InputError> {
    let (mut case, mut cases) = (Vec::new(), Vec::new());
    read_cases(input.as_ref(), &mut |turns, ends_case| {
        case.try_reserve(turns.len())?;
        case.extend_from_slice(turns);
        if ends_case {
            cases.try_reserve(1)?;
            cases.push(mem::take(&mut case).into());
        }
        Ok(())
    })?;
    Ok(cases)
}

/// How many turns are handed on at once: all those of one of the judge's cases.
const BLOCK: usize = 1024;

/// Takes a block of turns, and whether it is the last one of its case.
type Sink<'a> = &'a mut dyn FnMut(&[Move], bool) -> Result<(), TryReserveError>;

fn read_cases(input: &[u8], sink: Sink<'_>) -> Result<(), InputError> {
    let (text, mut block) = (decode(input)?, [Move::R; BLOCK]);
    let scanner = &mut below_titles(Scanner::at(&text, 0))?;
    let cases = scanner.number("the number of cases")?;
    for case in 1..=cases {
        scanner.skip_separators();
        if scanner.at_end() {
            return Err(scanner.expected(WrongCount, format_args!("case {case} of {cases}")));
        }
        read_case(scanner, case, &mut block, sink)?;
    }
    skip_output(scanner);
    if scanner.at_end() {
        return Ok(());
    }
    Err(scanner.expected(WrongCount, format_args!("no more cases than {cases}")))
}

/// Reads a count, and that many turns.
fn read_case(
    scanner: &mut Scanner<'_>,
    case: u64,
    block: &mut [Move],
    sink: Sink<'_>,
) -> Result<(), InputError> {
    let count = scanner.number(format_args!("the number of turns in case {case}"))?;
    let mut done = 0;
    loop {
        let room = &mut block[..(count - done).min(BLOCK as u64) as usize];
        let filled = fill(scanner, room);
        done += filled as u64;
        let next = scanner.after_separators();
        if filled < room.len() && (next.at_end() || next.next.number().is_some()) {
            let what = format_args!("turn {} of {count} in case {case}", done + 1);
            return Err(next.expected(WrongCount, what));
        } else if filled < room.len() {
            let what = "a turn: one of U, D, F, B, L and R, then + or -";
            return Err(next.expected(UnknownTurn, what));
        } else if done == count && read_turn(next.next.text).is_some() {
            let what = format_args!("no more turns than {count} in case {case}");
            return Err(next.expected(WrongCount, what));
        }
        sink(room, done == count).map_err(|_| scanner.out_of_memory())?;
        if done == count {
            return Ok(());
        }
    }
}

/// Reads turns until `room` is full or something else comes, and gives their number.
fn fill(scanner: &mut Scanner<'_>, room: &mut [Move]) -> usize {
    let mut filled = 0;
    while filled < room.len()
        && let word = scanner.after_separators().next
        && let Some(turn) = read_turn(word.text)
    {
        room[filled] = turn;
        filled += 1;
        *scanner = Scanner::at(scanner.text, word.end());

        // Only for speed: the loop would read the same turns one by one.
        let (text, next) = (scanner.text.as_bytes(), scanner.after_separators().next.offset);
        let gap = &text[word.end()..next];
        let (count, length) = quick_turns::read(&text[next..], gap, &mut room[filled..]);
        if count > 0 {
            filled += count;
            *scanner = Scanner::at(scanner.text, next + length - gap.len());
        }
    }
    filled
}
