//! A cube's 54 stickers, by shuffles.
//!
//! ```text
//! find the piece in each place, and look up the colors of its sides
//! pass those colors round by the piece's spin, which gives the color on each side of each place
//! move the colors to where a facelet string has them
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x32};

use super::dispatch::with_shuffle;
use super::layout::{self, SPIN, State};
use super::shuffle::{Halves, occupants};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, FACES, STICKERS};

/// The color on each side of each piece, at the piece's offset. An edge's third side is its second
/// again, so that it passes its colors round as a corner does.
const COLORS: [[u8; 32]; 3] = {
    let mut colors = [[0; 32]; 3];
    const_for!(piece in 0..place::COUNT => const_for!(side in 0..3 => {
        let last = FACES[piece].len() - 1;
        colors[side][layout::offset(piece)] = FACES[piece][if side < last { side } else { last }] as u8;
    }));
    colors
};

/// For each side and each facelet, the offset of the place that has it there. The other indexes
/// are out of range, and so give 0.
const SOURCES: [[u8; 64]; 3] = {
    let mut sources = [[u8::MAX; 64]; 3];
    const_for!(place in 0..place::COUNT => const_for!(side in 0..FACES[place].len() => {
        sources[side][STICKERS[place][side]] = layout::offset(place) as u8;
    }));
    sources
};

#[inline(always)]
pub(super) fn facelets(
    level: Level,
    state: &State,
    portable: impl FnOnce() -> [Face; 54],
) -> [Face; 54] {
    let state = Halves::of(state);
    with_shuffle!(level, simd => gather(sides(state.load(simd))), else portable())
}

/// The color on each side of each place.
#[inline(always)]
fn sides<S: Simd>(cube: u8x32<S>) -> [u8x32<S>; 3] {
    let pieces = occupants(cube);
    let mut colors = [cube; 3];
    for (colors, table) in colors.iter_mut().zip(&COLORS) {
        *colors = u8x32::load_array_ref(cube.simd, table).swizzle_dyn_within_blocks(pieces);
    }
    let [a, b, c] = colors;
    let spins = (cube & SPIN).swizzle_dyn_within_blocks(pieces);
    let (none, once) = (spins.simd_eq(0), spins.simd_eq(layout::ONE_SPIN));
    [
        none.select(a, once.select(c, b)),
        none.select(b, once.select(a, c)),
        none.select(c, once.select(b, a)),
    ]
}

#[inline(always)]
fn gather<S: Simd>(sides: [u8x32<S>; 3]) -> [Face; 54] {
    let mut numbers = [0; 64];
    for (half, numbers) in numbers.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let mut colors = u8x32::splat(sides[0].simd, 0);
        for (side, sources) in sides.iter().zip(&SOURCES) {
            colors |=
                side.swizzle_dyn_precise(u8x32::from_slice(side.simd, &sources[32 * half..][..32]));
        }
        colors.store_array(numbers);
    }
    let mut faces = [Face::Up; 64];
    for (face, number) in faces.iter_mut().zip(numbers) {
        // The compiler sees in this a minimum of 32 bytes at once, and not in `Face::ALL[number]`.
        *face = match number {
            0 => Face::Up,
            1 => Face::Right,
            2 => Face::Front,
            3 => Face::Down,
            4 => Face::Left,
            _ => Face::Back,
        };
    }
    faces.as_chunks().0[0]
}
