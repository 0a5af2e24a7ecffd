//! The least of a cube's 48 images, without making them all.
//!
//! An image's *key* is the bytes of its first four corners. Images are ordered by their keys, and
//! then by all their bytes.
//!
//! ```text
//! work out the 48 keys, eight at a time
//! among the images with the least key, nearly always just one, compare all the bytes
//! ```
//!
//! Each rotation is one of six, followed by nothing or by half a turn about an axis. Such a half
//! turn only toggles two bits of a corner's byte. So four keys come from one table, in half a
//! vector, while the other half does the same for the cube's mirror image.

use core::cmp::min_by_key;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x32, u32x8};

use super::arithmetic::{Arithmetic, Portable};
use super::dispatch::with_shuffle;
use super::layout::{MODULI, SPIN, State};
use super::shuffle::{Halves, load, look_up, reduce, store};
use super::symmetry::{INVERSES, SYMMETRIES, image};
use crate::cube::bit_set::{bits, set_of};
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;

const MIRROR: Symmetry = Symmetry::mirror(Axis::X);

const HALF_TURNS: [Symmetry; 4] = [
    Symmetry::IDENTITY,
    Symmetry::rotation(Face::Right, Turn::Half),
    Symmetry::rotation(Face::Up, Turn::Half),
    Symmetry::rotation(Face::Front, Turn::Half),
];

/// A rotation for each arrangement of the axes: `U` goes to `U`, `R` or `F`, each in two ways.
const ROTATIONS: [Symmetry; 6] = {
    let mut rotations = [Symmetry::IDENTITY; 6];
    const_for!(index in 0..6 => rotations[index] = Symmetry::ALL[index / 2 * 4 + index % 2]);
    rotations
};

/// The symmetries in the order in which their keys are made.
static BY_KEY: [Symmetry; 48] = {
    let mut symmetries = Symmetry::ALL;
    const_for!(index in 0..48 => {
        let rotation = ROTATIONS[index / 8].compose(HALF_TURNS[index % 4]);
        symmetries[index] = if index % 8 < 4 { rotation } else { MIRROR.compose(rotation) };
    });
    symmetries
};

/// For each of [`ROTATIONS`] and each half turn, where undoing both takes the corners of a key.
static UNDONE: [[u8; 16]; 6] = {
    let mut undone = [[0; 16]; 6];
    const_for!(row in 0..6 => const_for!(at in 0..16 => {
        undone[row][at] = INVERSES[BY_KEY[8 * row + at / 4].index()].0[1][at % 4];
    }));
    undone
};

/// The bits that each half turn toggles, for each corner of a key.
const TOGGLES: [u8; 16] = {
    let mut toggles = [0; 16];
    const_for!(at in 0..16 => toggles[at] = SYMMETRIES[HALF_TURNS[at / 4].index()].0[1][0]);
    toggles
};

pub(super) fn least_image(level: Level, state: &State) -> State {
    let halves = Halves::of(state);
    with_shuffle!(level, simd => {
        let cube = store(halves.load(simd));
        least_of(simd, cube, with_least_key(simd, cube))
    }, else {
        let keys = BY_KEY.map(|symmetry| image(Portable, *state, symmetry).words()[2] as u32);
        let least = keys.iter().min();
        least_of(Portable, *state, set_of(&keys, |key| Some(key) == least))
    })
}

/// `tied` is a set of indexes into [`BY_KEY`].
#[inline(always)]
fn least_of(math: impl Arithmetic, cube: State, tied: u64) -> State {
    let mut least = image(math, cube, BY_KEY[tied.trailing_zeros() as usize]);
    for index in bits(tied & (tied - 1)) {
        least = min_by_key(least, image(math, cube, BY_KEY[index]), State::words);
    }
    least
}

/// The set of the indexes into [`BY_KEY`] that give the least key.
#[inline(always)]
fn with_least_key<S: Simd>(simd: S, cube: State) -> u64 {
    let mirrored = load(simd, &image(simd, cube, MIRROR));
    let corners = load(simd, &cube).split().1.combine(mirrored.split().1);
    let mut keys = [u32x8::splat(simd, 0); 6];
    for (row, keys) in keys.iter_mut().enumerate() {
        let moved = follow(twice(simd, &UNDONE[row]), corners);
        let rotated = follow(moved, twice(simd, &SYMMETRIES[ROTATIONS[row].index()].0[1]));
        *keys = (rotated ^ twice(simd, &TOGGLES)).bitcast();
    }
    let least =
        keys[0].min(keys[1]).min(keys[2].min(keys[3])).min(keys[4].min(keys[5])).reduce_min();
    let mut tied = 0;
    for (row, keys) in keys.iter().enumerate() {
        tied |= keys.simd_eq(least).to_bitmask() << (8 * row);
    }
    tied
}

/// A product in which both halves hold corners.
#[inline(always)]
fn follow<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    reduce(look_up(next, first) + (first & SPIN), u8x32::splat(first.simd, MODULI[1]))
}

#[inline(always)]
fn twice<S: Simd>(simd: S, half: &[u8; 16]) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array_ref(simd, half))
}
