//! The quick way through moves in their common spellings, such as `R Uw2 M' f2' x `.
//!
//! Most text is little else. Each move, with the space after it, is looked up whole as one number,
//! so no branch depends on which move comes. Nothing is refused here: the loop stops, and leaves
//! all that it does not know to the general reader.

use core::ops::Range;

use super::cursor::Cursor;
use crate::cube::geometry::layer_move::{COMMON, LayerMove};

/// A perfect hash table of the spellings that fit four bytes with a space or a line feed.
struct Spellings {
    /// Little-endian and filled up with zeros.
    bytes: [u32; Self::ENTRIES],
    /// Indexes into `COMMON`.
    moves: [u8; Self::ENTRIES],
}

static ON_THE_3X3: Spellings = Spellings::of(&[(1, 1), (1, 2), (2, 2), (1, 3)]);
static ON_BIG_CUBES: Spellings = Spellings::of(&[(1, 1), (1, 2)]);
/// For a 2×2, where `Rw` is a rotation, and for the classic `r`.
static FACES_ONLY: Spellings = Spellings::of(&[(1, 1)]);

impl Spellings {
    const ENTRIES: usize = 1024;
    /// No text has these bytes.
    const VACANT: u32 = u32::MAX;

    /// Those of the moves whose first and last layer are among `layers`.
    const fn of(layers: &[(u8, u8)]) -> Self {
        let mut all = Self { bytes: [Self::VACANT; Self::ENTRIES], moves: [0; Self::ENTRIES] };
        const_for!(kind in 0..layers.len() => const_for!(index in 0..COMMON.len() => {
            let LayerMove { face, first, last, .. } = COMMON[index];
            let (letter, axis) = (face.letter() as u8, face.axis() as usize);
            match (first, last) {
                _ if first != layers[kind].0 || last != layers[kind].1 => {}
                (1, 1) => all.add(&[letter], index),
                (1, 2) => {
                    all.add(&[letter, b'w'], index);
                    all.add(&[letter.to_ascii_lowercase()], index);
                }
                (2, 2) => all.add(&[b"MES"[axis]], index),
                _ => all.add(&[b"xyz"[axis]], index),
            }
        }));
        all
    }

    /// The move that `word` spells up to the first of its `gaps`.
    #[inline]
    fn find(&self, word: u64, gaps: u64) -> Option<u8> {
        let bytes = (word & (gaps ^ gaps.wrapping_sub(1))) as u32;
        let entry = Self::entry(bytes);
        (self.bytes[entry] == bytes).then(|| self.moves[entry])
    }

    /// The factor was found by trial. With one that gives two spellings one entry, the build fails.
    const fn entry(bytes: u32) -> usize {
        (bytes.wrapping_mul(0x975a_fd78) >> (u32::BITS - Self::ENTRIES.ilog2())) as usize
    }

    /// Adds `name` with each ending of the move `COMMON[index]`.
    const fn add(&mut self, name: &[u8], index: usize) {
        let endings: [&[&[u8]]; 3] =
            [&[b" ", b"\n"], &[b"2 ", b"2\n", b"2' ", b"2'\n"], &[b"' ", b"'\n"]];
        let endings = endings[COMMON[index].turn as usize];
        const_for!(ending in 0..endings.len() => if name.len() + endings[ending].len() <= 4 {
            let (ending, mut bytes) = (endings[ending], [0; 4]);
            const_for!(at in 0..name.len() => bytes[at] = name[at]);
            const_for!(at in 0..ending.len() => bytes[name.len() + at] = ending[at]);
            let bytes = u32::from_le_bytes(bytes);
            assert!(self.bytes[Self::entry(bytes)] == Self::VACANT);
            (self.bytes[Self::entry(bytes)], self.moves[Self::entry(bytes)]) = (bytes, index as u8);
        });
    }
}

/// A space for each byte that ends a move as a space does, and any other byte as it is.
static AS_SPACE: [u8; 256] = {
    let (mut bytes, ends) = ([0; 256], b")],:\r\t");
    const_for!(byte in 0..256 => bytes[byte] = byte as u8);
    const_for!(end in 0..ends.len() => bytes[ends[end] as usize] = b' ');
    bytes
};

/// The top bit of each byte of `word` that is a space or lower. Other bytes may be marked by
/// mistake, but only beyond ASCII or at a `!`, and no spelling has those.
#[inline]
const fn gaps(word: u64) -> u64 {
    word.wrapping_sub(u64::from_le_bytes([b' ' + 1; 8])) & u64::from_le_bytes([0x80; 8])
}

/// The index of the first byte that has a mark.
#[inline]
const fn first_byte(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}

impl Cursor<'_> {
    /// Reads common moves for as long as they last and `take` accepts them. It gets each one's
    /// index in `COMMON` and its span.
    ///
    /// ```text
    /// while eight bytes are left:
    ///     mark their gaps
    ///     take the move up to the first gap, and the one up to the second
    /// take the last few singly, which may end at a mark or with the text
    /// ```
    #[inline]
    pub(super) fn common_moves(&mut self, mut take: impl FnMut(u8, Range<usize>) -> bool) {
        let spellings = match self.size {
            3 => &ON_THE_3X3,
            4.. if !self.is_classic() => &ON_BIG_CUBES,
            _ => &FACES_ONLY,
        };
        let mut take =
            |word, gaps, span| spellings.find(word, gaps).is_some_and(|index| take(index, span));
        let (text, mut start) = (self.text.as_bytes(), self.offset);
        // Each load waits for the lengths before it, so one load serves two moves.
        while let Some(&bytes) = text.get(start..).and_then(<[u8]>::first_chunk) {
            let word = u64::from_le_bytes(bytes);
            let gaps = gaps(word);
            let first_end = start + first_byte(gaps);
            let second_end = start + first_byte(gaps & gaps.wrapping_sub(1));
            if !take(word, gaps, start..first_end) {
                break;
            }
            start = first_end + 1;
            let bits = gaps.trailing_zeros() + 1;
            if !take(word.wrapping_shr(bits), gaps.wrapping_shr(bits), start..second_end) {
                break;
            }
            start = second_end + 1;
        }

        while text.get(start).is_some_and(u8::is_ascii_alphabetic) {
            let byte = |at| text.get(start + at).map_or(b' ', |&byte| AS_SPACE[usize::from(byte)]);
            let word = u32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)]).into();
            let end = start + first_byte(gaps(word));
            if !take(word, gaps(word), start..end) {
                break;
            }
            start = end + usize::from(text.get(end) == Some(&b' '));
        }
        self.offset = start;
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::cube::notation::dialect::Dialect;

    /// The general reader would give the same moves, so only this shows that the quick one runs.
    #[test]
    fn the_quick_loop_takes_common_moves_and_no_more() {
        let rows = [
            (3, Dialect::Classic, "R Uw2 f2'\nM' x2 B) D R", 6, ") D R"),
            (3, Dialect::Sign, "R U 2R F D L", 2, "2R F D L"),
            (3, Dialect::Sign, "Rw'", 1, ""),
            (4, Dialect::Sign, "U B' Uw b' M R U F", 4, "M R U F"),
            (4, Dialect::Classic, "U B' r R U F", 2, "r R U F"),
            (2, Dialect::Sign, "U B' Rw R U F", 2, "Rw R U F"),
        ];
        for (size, dialect, text, count, rest) in rows {
            let (mut cursor, mut words) = (Cursor::new(text, size, dialect), Vec::new());
            cursor.common_moves(|_, span| {
                words.push(&text[span]);
                true
            });
            assert_eq!((words.len(), &text[cursor.offset..]), (count, rest));
            assert!(words.into_iter().eq(text[..cursor.offset].split_whitespace()));
        }
    }
}
