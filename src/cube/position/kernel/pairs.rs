//! Compare and toggle: one layer's turn, for x86 builds that can count on SSE2 but on no shuffle.
//!
//! Reaching a shuffle there takes a dispatch and two trips through memory, which cost more than
//! the turn. But in each half, the four pieces that a layer moves form two pairs, and both bytes
//! of a pair change alike. So a turn is two comparisons a half, inlined and kept in registers:
//!
//! ```text
//! for each byte, all at once:
//!     for each of the two pairs of its half:
//!         if byte & mask == pair.key:
//!             toggle the bits of its place that the pair says, and add the pair's spin
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16};

use super::layout::{self, CODES, MOVES, SPIN, State, lane};
use super::shuffle::load_halves;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, FACES};
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::r#move::Move;

/// Moves with a lower index turn one layer.
const ONE_LAYER: usize = Move::wide(Face::Up, Turn::Clockwise).index();

/// One byte, repeated across the lanes.
type Row = [u8; 16];

/// Two places whose pieces a turn changes alike.
#[derive(Clone, Copy)]
struct Pair {
    /// What their bytes read under the mask.
    key: Row,
    /// The bits of the place that toggle, and above them the spin that is added.
    change: Row,
}

/// What a turn does to one half of the bytes.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Effect {
    /// The bits of a byte that say whether it is in a pair.
    mask: Row,
    pairs: [Pair; 2],
}

static EFFECTS: [[Effect; 2]; ONE_LAYER] = {
    let mut effects = [[Effect::NONE; 2]; ONE_LAYER];
    const_for!(index in 0..ONE_LAYER => {
        effects[index] = [Effect::of(Move::ALL[index], 0), Effect::of(Move::ALL[index], 1)];
    });
    effects
};

/// `None` for a move of several layers, or where even SSE2 is not certain.
#[inline(always)]
pub(super) fn turn(state: State, mv: Move) -> Option<State> {
    let simd = Level::baseline().as_sse2()?;
    // Copied, or the compiler forgets that the rows are aligned, and loads each by itself.
    let [on_edges, on_corners] = *EFFECTS.get(mv.index())?;
    let [edges, corners] = load_halves(simd, &state);

    let edges = edges ^ on_edges.changes(edges);
    let moved = (corners & !SPIN) ^ on_corners.changes(corners);
    // `SPIN` is also three twists, so the second sum is the first less a full turn.
    let corners = (moved + (corners & SPIN)).min(moved - (!corners & SPIN));
    Some(State([edges.to_array(), corners.to_array()]))
}

impl Effect {
    const NONE: Self = Self { mask: [0; 16], pairs: [Pair { key: [0; 16], change: [0; 16] }; 2] };

    /// For each byte, the change of its pair, or 0 if it is in neither pair.
    #[inline(always)]
    fn changes<S: Simd>(&self, bytes: u8x16<S>) -> u8x16<S> {
        let load = |row: &Row| u8x16::load_array_ref(bytes.simd, row);
        let keys = bytes & load(&self.mask);
        let of =
            |pair: &Pair| keys.simd_eq(load(&pair.key)).to_vector().to_bytes() & load(&pair.change);
        of(&self.pairs[0]) ^ of(&self.pairs[1])
    }

    /// Reads the pairs off what `mv` does to the solved cube.
    const fn of(mv: Move, half: usize) -> Self {
        let (mut effect, mut members) = (Self::NONE, [0; 2]);
        const_for!(piece in 0..place::COUNT => {
            let (before, after) = (CODES[piece], MOVES[mv.index()].0[half][lane(CODES[piece])]);
            if layout::half(piece) == half && after != before {
                let mask = mask(piece, mv);
                let (key, change) = (before & mask, before ^ after);

                // The first piece to move founds the first pair, and any other key the second.
                let index = (members[0] > 0 && effect.pairs[0].key[0] != key) as usize;
                let pair = &mut effect.pairs[index];
                debug_assert!(
                    members[index] == 0 || pair.key[0] == key && pair.change[0] == change,
                    "both bytes of a pair change alike"
                );
                *pair = Pair { key: [key; 16], change: [change; 16] };
                effect.mask = [mask; 16];
                members[index] += 1;
            }
        });
        debug_assert!(members[0] == 2 && members[1] == 2, "a layer moves two pairs in each half");
        effect
    }
}

/// The bits that `piece` shares with its partner in `mv` and with no other piece.
const fn mask(piece: usize, mv: Move) -> u8 {
    let axis = mv.face().axis() as usize;
    match FACES[piece].len() {
        1 => 0b0_1110,
        2 => [0b0_1101, 0b0_1110, 0b1_1100][axis],
        _ => [0b1_1001, 0b1_1010, 0b1_1100][axis],
    }
}
