//! The stickers of a cube of any size, and how a turn moves them.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::array;
use core::hash::{Hash, Hasher};
use core::iter::repeat_n;

use super::NxnError;
use super::error::checked_size;
use crate::cube::layer_move::LayerMove;
use crate::cube::net::index_on_face;
use crate::cube::{Face, Turn};

/// A cube of any size, as stickers. Two are equal when they look the same.
///
/// It prints as a facelet string of `6 * size * size` letters and parses from one.
#[derive(Clone)]
pub struct Cube {
    size: usize,
    stickers: Box<[Face]>,
    /// For each face, which side of its stored square is the top on the net. A face turns by
    /// changing this, so that only the rows around it are copied.
    tops: [u8; 6],
    /// How to walk a stored square with each of its sides on top.
    walks: [Walk; 4],
}

/// An index and the steps from it. A step backward is a wrapping addition.
#[derive(Clone, Copy)]
struct Walk {
    start: usize,
    down: usize,
    across: usize,
}

/// For each face, its neighbors clockwise, each with the side by which it touches that face.
const RINGS: [[(Face, u8); 4]; 6] = {
    let mut rings = [[(Face::Up, 0); 4]; 6];
    const_for!(face in 0..6 => const_for!(side in 0..4 => {
        let neighbor = Face::ALL[face].neighbors()[side];
        let back = neighbor.side_toward(Face::ALL[face]).expect("neighbors are mutual");
        rings[face][side] = (neighbor, back as u8);
    }));
    rings
};

impl Cube {
    /// The solved cube with `size` layers on each axis.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn solved(size: usize) -> Result<Self, NxnError> {
        checked_size(size)?;
        let stickers = Face::ALL.into_iter().flat_map(|face| repeat_n(face, size * size));
        Ok(Self::from_checked(size, stickers.collect()))
    }

    /// The number of layers on each axis.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Whether each face shows one color, however the cube is held.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        let mut faces = self.stickers.chunks(self.size * self.size);
        faces.all(|face| face.iter().all(|&sticker| sticker == face[0]))
    }

    /// The `size * size` stickers on `face`, row by row as on the usual net.
    #[must_use]
    pub fn stickers(&self, face: Face) -> Vec<Face> {
        self.stickers_on(face).collect()
    }

    /// Takes a supported size and its stickers in facelet order.
    pub(super) fn from_checked(size: usize, stickers: Vec<Face>) -> Self {
        let walks = array::from_fn(|top| {
            let index = |row, col| index_on_face(size, top, row, col);
            let start = index(0, 0);
            Walk {
                start,
                down: index(1, 0).wrapping_sub(start),
                across: index(0, 1).wrapping_sub(start),
            }
        });
        Self { size, stickers: stickers.into(), tops: [0; 6], walks }
    }

    /// Every sticker, in facelet order.
    pub(super) fn facelets(&self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().flat_map(|face| self.stickers_on(face))
    }

    fn stickers_on(&self, face: Face) -> impl Iterator<Item = Face> {
        let (size, top) = (self.size, usize::from(self.tops[face as usize]));
        let stored = &self.stickers[face as usize * size * size..];
        (0..size).flat_map(move |row| {
            (0..size).map(move |col| stored[index_on_face(size, top, row, col)])
        })
    }

    /// Takes a move for this size.
    pub(super) fn turn(&mut self, LayerMove { size, face, first, last, turn }: LayerMove) {
        let mut rows = RINGS[face as usize].map(|(neighbor, side)| {
            let walk = self.walks[usize::from(self.tops[neighbor as usize] + side) % 4];
            let skipped = walk.down.wrapping_mul(usize::from(first - 1));
            let start =
                (neighbor as usize * self.size * self.size + walk.start).wrapping_add(skipped);
            Walk { start, ..walk }
        });
        if turn == Turn::CounterClockwise {
            rows.swap(1, 3);
        }
        let layers = last - first + 1;
        if turn == Turn::Half {
            self.cycle(rows, layers, |[a, b, c, d]| [c, d, a, b]);
        } else {
            self.cycle(rows, layers, |[a, b, c, d]| [d, a, b, c]);
        }

        for (end, turns, turn) in
            [(face, first == 1, turn.inverse()), (face.opposite(), last == size, turn)]
        {
            let top = &mut self.tops[end as usize];
            *top = (*top + u8::from(turns) * turn.quarters()) % 4;
        }
    }

    /// Walks the four sides together and rearranges each four stickers that it meets.
    #[inline(always)]
    fn cycle(
        &mut self,
        mut rows: [Walk; 4],
        layers: u8,
        rearrange: impl Fn([Face; 4]) -> [Face; 4],
    ) {
        for _ in 0..layers {
            let mut indexes = rows.map(|row| row.start);
            for _ in 0..self.size {
                let moved = rearrange(indexes.map(|index| self.stickers[index]));
                for side in 0..4 {
                    self.stickers[indexes[side]] = moved[side];
                    indexes[side] = indexes[side].wrapping_add(rows[side].across);
                }
            }
            for row in &mut rows {
                row.start = row.start.wrapping_add(row.down);
            }
        }
    }
}

impl PartialEq for Cube {
    fn eq(&self, other: &Self) -> bool {
        self.facelets().eq(other.facelets())
    }
}

impl Eq for Cube {}

impl Hash for Cube {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.size.hash(hasher);
        self.facelets().for_each(|sticker| hasher.write_u8(sticker as u8));
    }
}
