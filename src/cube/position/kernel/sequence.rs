//! The product of a sequence of moves, by shuffles.
//!
//! Face turns, which is what most sequences hold, are looked up two at a time. A long sequence is
//! multiplied in eight parts side by side, so that no product waits for the one before it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x32};

use super::dispatch::with_shuffle;
use super::layout::{MOVES, State};
use super::portable;
use super::shuffle::{self, Delta, load, multiply};
use crate::cube::moves::r#move::Move;

const CHAINS: usize = 8;

/// Below this many lookups, joining the parts costs more than it saves.
const LONG: usize = 32;

const FACE_TURNS: usize = Move::FACE_TURNS.len();

/// Each face turn followed by each.
static TWO_TURNS: [Delta; 512] = {
    let mut products = [Delta::NONE; 512];
    const_for!(first in 0..FACE_TURNS => const_for!(next in 0..FACE_TURNS => {
        let index = index_of_two([Move::ALL[first], Move::ALL[next]]);
        products[index] = Delta::of(&portable::compose(&MOVES[first], &MOVES[next]));
    }));
    products
};

/// `18 * first + next`. One multiplication makes it from both bytes, so that they take one load.
#[inline(always)]
const fn index_of_two([first, next]: [Move; 2]) -> usize {
    let both = u16::from_le_bytes([first.index() as u8, next.index() as u8]) as usize;
    ((both * (256 * FACE_TURNS + 1)) >> 8) % 512
}

#[inline(always)]
pub(super) fn turn_all(level: Level, state: State, moves: &[Move]) -> State {
    shuffle::around_look_up(
        state,
        #[inline(always)]
        |lanes| look_up_in_product(level, moves, lanes),
    )
}

/// Out of line, or each call site would hold a copy of the whole loop.
#[inline(never)]
fn look_up_in_product(level: Level, moves: &[Move], lanes: &State) -> State {
    with_shuffle!(level, simd => shuffle::look_up_halves(product(simd, moves).split().into(), lanes),
        else portable::compose(lanes, &portable::turn_all(&State::SOLVED, moves)))
}

#[inline(always)]
fn product<S: Simd>(simd: S, moves: &[Move]) -> u8x32<S> {
    let Some((first, rest)) = moves.split_first() else { return load(simd, &State::SOLVED) };
    let first = load(simd, &MOVES[first.index()]);
    if !are_many_face_turns(simd, rest) {
        return follow_by_all(first, rest, Delta::of_move);
    }
    let (twos, odd) = rest.as_chunks();
    let product = follow_by_all(first, twos, |two| &TWO_TURNS[index_of_two(two)]);
    if let [last] = *odd { Delta::of_move(last).after(product) } else { product }
}

#[inline(always)]
fn are_many_face_turns<S: Simd>(simd: S, moves: &[Move]) -> bool {
    let Some(last) = moves.last_chunk::<16>() else { return false };
    let mut highest = u8x16::from_fn(simd, |at| last[at].index() as u8);
    for chunk in moves.as_chunks::<16>().0 {
        highest = highest.max(u8x16::from_fn(simd, |at| chunk[at].index() as u8));
    }
    highest.simd_lt(FACE_TURNS as u8).all_true()
}

#[inline(always)]
fn follow_by_all<S: Simd, T: Copy>(
    mut cube: u8x32<S>,
    mut items: &[T],
    delta: impl Fn(T) -> &'static Delta,
) -> u8x32<S> {
    if items.len() >= LONG {
        let length = items.len() / CHAINS;
        let mut parts = [load(cube.simd, &State::SOLVED); CHAINS];
        #[expect(clippy::needless_range_loop, reason = "the index goes through all the parts")]
        for index in 0..length {
            for (chain, part) in parts.iter_mut().enumerate() {
                *part = delta(items[chain * length..][..length][index]).after(*part);
            }
        }
        for part in parts {
            cube = multiply(cube, part);
        }
        items = &items[CHAINS * length..];
    }
    for &item in items {
        cube = delta(item).after(cube);
    }
    cube
}
