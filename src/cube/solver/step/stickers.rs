//! The 54 stickers as numbers, and sets of them as bits: the corners', the edges', the centers'.
//!
//! A cubie is known by where its reference sticker lies. A set of cubies is one bit a place.

use core::ops::Range;

use crate::cube::bit_set::bits;
use crate::cube::geometry::place::{self, CORNERS, EDGES, FACES, Placement};
use crate::cube::position::cube::Cube;
use crate::cube::position::group::{REFERENCE, locate};

pub(super) const COUNT: usize = 54;

/// The kinds of cubie that have a spin.
pub(super) const SPUN_KINDS: [Range<usize>; 2] = [CORNERS, EDGES];

/// The place of each sticker.
pub(super) const PLACE: [usize; COUNT] = {
    let mut places = [0; COUNT];
    const_for!(place in 0..place::COUNT => const_for!(side in 0..FACES[place].len() => {
        places[REFERENCE[place] + side] = place;
    }));
    places
};

/// The stickers of `place`.
pub(super) const fn of_place(place: usize) -> u64 {
    ((1 << FACES[place].len()) - 1) << REFERENCE[place]
}

/// The places that have any of `stickers`.
pub(super) fn places(stickers: u64) -> u32 {
    bits(stickers).fold(0, |places, sticker| places | 1 << PLACE[sticker])
}

/// Where the reference stickers of `cubies` lie.
#[inline]
pub(super) fn locate_all(cube: &Cube, cubies: u32) -> u64 {
    bits(cubies).fold(0, |stickers, cubie| stickers | 1 << locate(cube, cubie))
}

/// Where `cube` takes `sticker`.
pub(super) fn image(cube: &Cube, sticker: usize) -> usize {
    let home = PLACE[sticker];
    let Placement { place, spin } = cube.0.find(home);
    REFERENCE[place] + (usize::from(spin) + sticker - REFERENCE[home]) % FACES[home].len()
}

/// All the stickers that products of `generators` take any of `stickers` to.
pub(super) fn orbit(generators: &[Cube], stickers: u64) -> u64 {
    let (mut orbit, mut done) = (stickers, 0_u64);
    while let Some(sticker) = bits(orbit & !done).next() {
        done |= 1 << sticker;
        orbit = generators.iter().fold(orbit, |orbit, cube| orbit | 1 << image(cube, sticker));
    }
    orbit
}
