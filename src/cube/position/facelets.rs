//! The 3×3's stickers, and its facelet string.

use alloc::vec::Vec;
use core::fmt;

use super::cube::Cube;
use super::kernel::layout::ByPlacement;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, CENTERS, CORNERS, EDGES, FACES, Placement, STICKERS};
use crate::cube::geometry::sticker::{AnyCube, Stickered};

/// For a piece in each place with each spin, the facelet that each of its sides shows on.
static SPUN_STICKERS: ByPlacement<[u8; 4]> = {
    let mut table = ByPlacement::filled([0; 4]);
    const_for!(place in 0..place::COUNT => const_for!(spin in 0..FACES[place].len() => {
        let (mut indexes, sides) = ([0; 4], FACES[place].len());
        const_for!(side in 0..sides => indexes[side] = STICKERS[place][(side + spin) % sides] as u8);
        table.set(Placement { place, spin: spin as u8 }, indexes);
    }));
    table
};

impl Cube {
    /// The stickers on `face`, row by row as on the usual net. Each is the face where it belongs.
    ///
    /// ```
    /// use turnwise::cube::{ColorScheme, Cube, Face, Turn};
    ///
    /// let top = Cube::SOLVED.apply((Face::Right, Turn::Clockwise)).stickers(Face::Up);
    /// assert_eq!(top[2], Face::Front);
    /// let letters = top.map(|sticker| ColorScheme::WCA.color(sticker).letter);
    /// assert_eq!(String::from_iter(letters), "wwgwwgwwg");
    /// ```
    #[must_use]
    #[inline]
    pub fn stickers(self, face: Face) -> [Face; 9] {
        self.facelets().as_chunks().0[face as usize]
    }

    /// All 54 stickers, as in a facelet string: the [`stickers`](Cube::stickers) of U, R, F, D, L
    /// and B. [`Corner::facelets`](crate::cube::Corner::facelets) and
    /// [`Edge::facelets`](crate::cube::Edge::facelets) give indexes into it.
    #[must_use]
    pub fn facelets(self) -> [Face; 54] {
        // Unoptimized, each use of the constant itself would copy it.
        let colors = &FACES;
        self.0.facelets(|| self.map_stickers(|piece, side| colors[piece][side]))
    }

    /// Describes each sticker, as in a facelet string, from its piece and its side of that piece.
    #[inline]
    pub(crate) fn map_stickers<T: Copy>(self, describe: impl Fn(usize, usize) -> T) -> [T; 54] {
        // Longer than needed, so that an index modulo the length needs no bounds check.
        let mut stickers = [describe(0, 0); 64];
        let mut paint = |piece: usize, sides: usize| {
            let indexes = SPUN_STICKERS.get(&self.0, piece);
            for (side, &index) in indexes[..sides].iter().enumerate() {
                stickers[usize::from(index) % 64] = describe(piece, side);
            }
        };
        CORNERS.for_each(|piece| paint(piece, 3));
        EDGES.for_each(|piece| paint(piece, 2));
        CENTERS.for_each(|piece| paint(piece, 1));
        stickers.as_chunks().0[0]
    }
}

/// The facelet string: the [`facelets`](Cube::facelets) as face letters.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.facelets().map(|sticker| sticker.letter() as u8);
        f.pad(str::from_utf8(&letters).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}

impl AnyCube for Cube {}

impl Stickered for Cube {
    fn size_and_stickers(&self) -> (usize, Vec<Face>) {
        (3, self.facelets().into())
    }
}
