//! Table lookup, a byte at a time: the kernel for processors without a byte shuffle, and for
//! unoptimized builds.
//!
//! An unoptimized build pays for every call, iterator and loop counter. So this file has none in
//! its inner loops, and what is left is one bounds check a piece.

use super::layout::{self, LANE, MODULI, MOVES, SPIN, State};
use crate::cube::geometry::place::{self, FACES, Placement};
use crate::cube::moves::r#move::Move;

/// A loop over the lanes of one kind of piece, written out. The edges have one half of a [`State`]
/// to themselves, and the others, corners and centers, share the other.
macro_rules! for_each {
    ($lane:ident in edges => $body:expr) => {
        for_each!($lane in [0 1 2 3 4 5 6 7 8 9 10 11] => $body)
    };
    ($lane:ident in corners => $body:expr) => {
        for_each!($lane in [0 1 2 3 4 5 6 7] => $body)
    };
    ($lane:ident in centers => $body:expr) => {
        for_each!($lane in [8 9 10 11 12 13] => $body)
    };
    ($lane:ident in [$($index:literal)+] => $body:expr) => {$({
        const $lane: usize = $index;
        $body;
    })+};
}

pub(super) use for_each;

/// The lane that a byte names. Widening it first keeps one lookup from waiting for the last.
macro_rules! lane {
    ($byte:expr) => {
        $byte as usize & LANE as usize
    };
}

/// The turn table: what each move makes of each byte, in either half.
static TURNED: [[[u8; 128]; 2]; Move::ALL.len()] = {
    let mut turned = [[[0; 128]; 2]; Move::ALL.len()];
    const_for!(index in 0..turned.len() => const_for!(place in 0..place::COUNT => {
        let (half, sides) = (layout::half(place), FACES[place].len());
        let to = MOVES[index].find(place);
        const_for!(spin in 0..sides => {
            let before = Placement { place, spin: spin as u8 };
            let after = Placement { spin: (to.spin + before.spin) % sides as u8, ..to };
            turned[index][half][layout::byte(before) as usize] = layout::byte(after);
        });
    }));
    turned
};

pub(super) fn turn_all(state: &State, mut moves: &[Move]) -> State {
    const FACE_TURNS: usize = Move::FACE_TURNS.len();
    let State([mut edges, mut others]) = *state;
    while let [mv, later @ ..] = moves {
        let [edge_after, other_after] = &TURNED[mv.index()];
        for_each!(AT in edges => edges[AT] = edge_after[edges[AT] as usize]);
        for_each!(AT in corners => others[AT] = other_after[others[AT] as usize]);
        if mv.index() >= FACE_TURNS {
            for_each!(AT in centers => others[AT] = other_after[others[AT] as usize]);
        }
        moves = later;
    }
    State([edges, others])
}

/// Each piece goes where `next` takes its place, and the two spins add up.
///
/// The product is not made in place: unoptimized, each byte would then wait for the one before it.
/// It is out of line for the call sites that have it beside the vector code.
#[inline(never)]
pub(super) const fn compose(first: &State, next: &State) -> State {
    const FULL_TWIST: u8 = MODULI[1];
    let State([edges, others]) = *first;
    let State([next_edges, next_others]) = *next;
    let mut product = State::SOLVED;
    for_each!(AT in edges => product.0[0][AT] = next_edges[lane!(edges[AT])] ^ (edges[AT] & SPIN));
    for_each!(AT in corners => {
        product.0[1][AT] = (next_others[lane!(others[AT])] + (others[AT] & SPIN)) % FULL_TWIST;
    });
    for_each!(AT in centers => product.0[1][AT] = next_others[lane!(others[AT])]);
    product
}

/// Each place sends the piece that lies there home, and undoes its spin.
pub(super) fn inverse(state: &State) -> State {
    let State([edges, others]) = *state;
    let mut inverse = State::SOLVED;
    for_each!(AT in edges => {
        let home = const { State::SOLVED.0[0][AT] };
        inverse.0[0][lane!(edges[AT])] = home | (edges[AT] & SPIN);
    });
    for_each!(AT in corners => {
        let home = const { State::SOLVED.0[1][AT] };
        inverse.0[1][lane!(others[AT])] = home | untwist(others[AT]);
    });
    for_each!(AT in centers => inverse.0[1][lane!(others[AT])] = AT as u8);
    inverse
}

/// A flip is its own reverse, so only the corners change.
pub(super) fn reverse_spins(mut state: State) -> State {
    let others = &mut state.0[1];
    for_each!(AT in corners => others[AT] = (others[AT] & !SPIN) | untwist(others[AT]));
    state
}

/// The twist that undoes that of `corner`: the same two bits, swapped.
#[inline(always)]
const fn untwist(corner: u8) -> u8 {
    ((corner & SPIN) << 1 | (corner & SPIN) >> 1) & SPIN
}
