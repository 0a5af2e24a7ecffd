//! The quick way through the ball's queries: a run of them that are spelled alike is read without
//! a branch on their contents.
//!
//! A program writes every query of a list the same way but for its digits. So once the general
//! code has read one, its other bytes are known to be right, whatever they are, and the next query
//! only has to be compared with them. Anything else ends the run, and is the general code's again.

use core::ops::Range;

use super::scanner::Scanner;
use crate::grid::Query;

/// What stands before a distance, or after it, must be shorter than this many 8-byte words.
const WORDS: usize = 4;

/// A query's longest head, ten digits and its longest tail fit in this many bytes.
const WINDOW: usize = 2 * 8 * WORDS + 16;

const EACH_BYTE: u64 = u64::MAX / 0xff;

/// Reads queries into `room` for as long as they are spelled as the `last` run was, or else as
/// `sample` is, and gives their number. Trying `last` carries a wrapped list past its line ends.
pub(super) fn read_alike(
    scanner: &mut Scanner<'_>,
    last: &mut Option<Spelling>,
    sample: &Sample,
    room: &mut [Query],
) -> usize {
    let text = scanner.text.as_bytes();
    let mut read = |spelling: &Spelling| spelling.read(text, sample.next, room);
    let run = last.as_ref().and_then(&mut read).or_else(|| {
        let spelling = Spelling::of(text, sample)?;
        read(&spelling).inspect(|_| *last = Some(spelling))
    });
    let Some((count, end)) = run else { return 0 };
    *scanner = Scanner::at(scanner.text, end);
    scanner.take_if(",");
    count
}

/// Where the parts of a query stand, as the general code found them.
pub(super) struct Sample {
    /// Its opening bracket.
    pub(super) start: usize,
    pub(super) command: Range<usize>,
    pub(super) distance: Range<usize>,
    /// Just after its closing bracket.
    pub(super) end: usize,
    /// The token after it and its comma.
    pub(super) next: usize,
}

/// All the bytes of a query but its digits.
pub(super) struct Spelling {
    /// Up to the distance, as in `[?, `.
    head: Pattern,
    /// From the distance to the next query, as in `], `.
    tail: Pattern,
    /// The command's place in the head.
    command: usize,
    /// How much of the tail follows the closing bracket.
    gap: usize,
}

struct Pattern {
    bytes: [u8; 8 * WORDS],
    /// Which of them count.
    mask: [u8; 8 * WORDS],
    length: usize,
}

impl Pattern {
    fn new(text: &[u8], span: Range<usize>) -> Option<Self> {
        let (length, mut mask) = (span.len(), [0; 8 * WORDS]);
        mask[..8 * WORDS - 1].get_mut(..length)?.fill(0xff);
        Some(Self { bytes: *text[span.start..].first_chunk()?, mask, length })
    }

    /// Compares the first `N` words.
    #[inline]
    fn matches<const N: usize>(&self, window: &[u8; WINDOW], at: usize) -> bool {
        0 == (0..N).fold(0, |bits, word| {
            let (bytes, mask) = (word_at(&self.bytes, 8 * word), word_at(&self.mask, 8 * word));
            bits | (word_at(window, at + 8 * word) ^ bytes) & mask
        })
    }
}

impl Spelling {
    /// `None` if the sample is too long, or if too little text is left to use it on.
    fn of(text: &[u8], sample: &Sample) -> Option<Self> {
        let Sample { start, ref command, ref distance, end, next } = *sample;
        if command.len() != 1 || text.len() - next < WINDOW {
            return None;
        }
        let mut head = Pattern::new(text, start..distance.start)?;
        let tail = Pattern::new(text, distance.end..next)?;
        let command = command.start - start;
        head.mask[command] = 0;
        Some(Self { head, tail, command, gap: next - end })
    }

    /// Reads queries from `start` on into `room`. Gives their number and where the last one's
    /// closing bracket ends, or `None` if there was none.
    fn read(&self, text: &[u8], start: usize, room: &mut [Query]) -> Option<(usize, usize)> {
        let (count, rest) = if self.head.length.max(self.tail.length) <= 8 {
            self.run::<1>(&text[start..], room)
        } else {
            self.run::<WORDS>(&text[start..], room)
        };
        (count > 0).then(|| (count, text.len() - rest.len() - self.gap))
    }

    #[inline(never)]
    fn run<'a, const N: usize>(&self, mut text: &'a [u8], room: &mut [Query]) -> (usize, &'a [u8]) {
        for (count, vacancy) in room.iter_mut().enumerate() {
            let Some((query, length)) =
                text.first_chunk().and_then(|window| self.query::<N>(window))
            else {
                return (count, text);
            };
            (*vacancy, text) = (query, &text[length..]);
        }
        (room.len(), text)
    }

    /// The query that `window` starts with, and its length.
    #[inline]
    fn query<const N: usize>(&self, window: &[u8; WINDOW]) -> Option<(Query, usize)> {
        // The remainders change nothing, and spare the loop its bounds checks.
        let [head, tail, command] =
            [self.head.length, self.tail.length, self.command].map(|at| at % (8 * WORDS));
        let (mut distance, mut digits) = nine_digits(window, head)?;
        if !self.tail.matches::<N>(window, head + digits) {
            let tenth = window[head + digits] ^ b'0';
            digits += 1;
            if tenth > 9 || !self.tail.matches::<N>(window, head + digits) {
                return None;
            }
            distance = distance.saturating_mul(10).saturating_add(tenth.into());
        }
        let query = Query::from_command((window[command] ^ b'0').into(), distance).ok()?;
        self.head.matches::<N>(window, 0).then_some((query, head + tail + digits))
    }
}

/// The value of the one to nine digits at `at`, and how many they are.
///
/// ```text
/// take the first digit alone, and the next eight bytes as one word
/// count the word's bytes up to the first that is outside 0x30..=0x3f
/// shift the others out, which leaves leading zeros
/// join digits into pairs, pairs into fours and fours into eight, with one product each
/// ```
#[inline]
fn nine_digits(window: &[u8; WINDOW], at: usize) -> Option<(u32, usize)> {
    /// For each count of digits, the factor that shifts the rest out, and ten to that power.
    static FACTORS: [(u64, u32); 9] = {
        let mut factors = [(0, 1); 9];
        const_for!(count in 1..9 => factors[count] = (1 << (64 - 8 * count), 10_u32.pow(count as u32)));
        factors
    };
    let first = window[at] ^ b'0';
    let word = word_at(window, at + 1) ^ (0x30 * EACH_BYTE);
    let count = (word & (0xf0 * EACH_BYTE)).trailing_zeros() as usize / 8;
    let (shift, power) = FACTORS[count];
    let digits = word.wrapping_mul(shift);
    if first > 9 || (digits + 6 * EACH_BYTE) & (0xf0 * EACH_BYTE) != 0 {
        return None;
    }
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    let eight = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
    Some((u32::from(first) * power + eight as u32, 1 + count))
}

#[inline]
fn word_at(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes[at..].first_chunk().expect("the window has room"))
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;
    use crate::grid::Direction::{Down, Left, Right, Up};

    /// The general code would give the same queries, so only this shows that the quick one runs.
    #[test]
    fn a_run_takes_up_to_ten_digits_and_ends_at_another_spelling() {
        for gap in [",", ",      ", ",       ", &format!("{:30}", ",")] {
            let list = ["[0,7]", "[1,5]", "[2,123456789]", "[3,4000000000]", "[0, 1]"].join(gap);
            let text = format!("{list}{:WINDOW$}", "");
            let next = 5 + gap.len();
            let sample = Sample { start: 0, command: 1..2, distance: 3..4, end: 5, next };
            let spelling = Spelling::of(text.as_bytes(), &sample).unwrap();
            let mut room = [Query::new(Left, 0); 4];
            let end = list.len() - "[0, 1]".len() - gap.len();
            assert_eq!(spelling.read(text.as_bytes(), next, &mut room), Some((3, end)));
            let expected = [(Right, 5), (Up, 123_456_789), (Down, 4_000_000_000), (Left, 0)];
            assert_eq!(room, expected.map(|(way, distance)| Query::new(way, distance)));
        }
    }
}
