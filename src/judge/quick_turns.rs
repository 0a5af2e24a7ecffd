//! The quick way through Cubing's turns: a run of them with the same gap after each is read
//! without a branch on their contents.
//!
//! The general code has just skipped that gap once, so it is known to be right, whatever it is.

use core::hint::select_unpredictable;

use super::paste::cubing::DASHES;
use crate::cube::{Face, Move, Turn};

/// How many turns in ASCII are checked at once.
const GROUP: usize = 16;

/// A turn with a dash and this gap fill one word.
const LONGEST_GAP: usize = 4;

/// The bits of a letter and of a sign that tell the turns apart.
const DISTINCT: [u8; 2] = [0x1f, b'+' ^ b'-'];

/// The bits that are the same in each turn of a run, and in its gap. `0x20` is the letter's case.
const SHARED: [u8; 4] = [!DISTINCT[0] & !0x20, !DISTINCT[1], 0xff, 0xff];

static TURNS: [Option<Move>; index_of(DISTINCT) + 1] = {
    let mut turns = [None; index_of(DISTINCT) + 1];
    const_for!(index in 0..Face::ALL.len() => {
        let face = Face::ALL[index];
        let letter = face.letter() as u8;
        turns[index_of([letter, b'+'])] = Some(Move::new(face, Turn::Clockwise));
        turns[index_of([letter, b'-'])] = Some(Move::new(face, Turn::CounterClockwise));
    });
    turns
};

const fn index_of(turn: [u8; 2]) -> usize {
    (u16::from_le_bytes(turn) & u16::from_le_bytes(DISTINCT)) as usize
}

/// Reads turns that are each followed by `gap` into `room`. Gives their number and their length.
pub(super) fn read(text: &[u8], gap: &[u8], room: &mut [Move]) -> (usize, usize) {
    let grouped = match *gap {
        [a] => read_groups(text, [b'U', b'+', a], room),
        [a, b] => read_groups(text, [b'U', b'+', a, b], room),
        _ if gap.len() > LONGEST_GAP => return (0, 0),
        _ => 0,
    };
    let length = grouped * (2 + gap.len());
    let (count, rest) = read_singly(&text[length..], gap, &mut room[grouped..]);
    (grouped + count, text.len() - rest.len())
}

/// Takes whole groups of turns that differ from `sample` only as turns in ASCII do.
fn read_groups<const N: usize>(text: &[u8], sample: [u8; N], room: &mut [Move]) -> usize {
    let groups = text.as_chunks::<N>().0.as_chunks::<GROUP>().0;
    let (samples, masks) =
        ([sample; GROUP], [core::array::from_fn::<_, N, _>(|at| SHARED[at]); GROUP]);
    let mut count = 0;
    for (vacancies, group) in room.as_chunks_mut::<GROUP>().0.iter_mut().zip(groups) {
        let bytes =
            group.as_flattened().iter().zip(samples.as_flattened()).zip(masks.as_flattened());
        if bytes.fold(0, |bits, ((byte, sample), mask)| bits | (byte ^ sample) & mask) != 0 {
            break;
        }
        for (vacancy, turn) in vacancies.iter_mut().zip(group) {
            let Some(turn) = TURNS[index_of([turn[0], turn[1]])] else { return count };
            *vacancy = turn;
        }
        count += GROUP;
    }
    count
}

/// Takes turns one at a time, so that a sign may also be a dash of three bytes.
fn read_singly<'a>(mut text: &'a [u8], gap: &[u8], room: &mut [Move]) -> (usize, &'a [u8]) {
    let (gap_bytes, gap_mask) = (word_of(gap), (1 << (8 * gap.len())) - 1);
    let mut count = 0;
    while let (Some(vacancy), Some(&bytes)) = (room.get_mut(count), text.first_chunk::<8>()) {
        let word = u64::from_le_bytes(bytes);
        let is_dash = DASHES
            .iter()
            .fold(false, |is, dash| is | ((word >> 8) & 0xff_ffff == word_of(dash.as_bytes())));
        let (letter, sign) = (bytes[0], select_unpredictable(is_dash, b'-', bytes[1]));
        // The next turn waits for this alone. Any other long sign fails the test below.
        let length = 2 + 2 * usize::from(!bytes[1].is_ascii());
        let is_alike = (letter ^ b'U') & SHARED[0] | (sign ^ b'+') & SHARED[1] == 0
            && (word >> (8 * length)) & gap_mask == gap_bytes;
        let (Some(turn), true) = (TURNS[index_of([letter, sign])], is_alike) else { break };
        *vacancy = turn;
        count += 1;
        text = &text[length + gap.len()..];
    }
    (count, text)
}

#[inline]
fn word_of(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;
    use crate::cube::Algorithm;

    /// The general code would give the same turns, so only these show that the quick one runs.
    #[test]
    fn a_run_takes_every_turn_and_ends_at_another_gap() {
        for gap in [" ", "\r\n", ",\r\n", " , \n"] {
            let run = "U+ u- R+ r- F+ f- d+ D- l+ L- b+ B- U+ U+ U+ U+ R− F– ".replace(' ', gap);
            let (text, mut room) = (run.clone() + "U+\tR+ R+ R+", [Move::ALL[0]; 20]);
            assert_eq!(read(text.as_bytes(), gap.as_bytes(), &mut room), (18, run.len()));
            let turns = Algorithm::from(&room[..18]).to_string();
            assert_eq!(turns, "U U' R R' F F' D D' L L' B B' U U U U R' F'");
        }
    }

    #[test]
    fn groups_take_either_case_and_either_sign() {
        let (text, mut room) = ("b- R+ ".repeat(GROUP + 1), [Move::ALL[0]; 3 * GROUP]);
        assert_eq!(read_groups(text.as_bytes(), *b"U+ ", &mut room), 2 * GROUP);
    }
}
