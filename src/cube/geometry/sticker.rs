//! Where a sticker is: in a facelet string, on the net, and in space.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use super::face::{Axis, Face};

/// The place of one sticker on a cube of one size: a face, a row and a column. Moves take
/// stickers from place to place; see [`nxn::Move::destination`](crate::cube::nxn::Move::destination).
///
/// Up to size 3 it prints as its face and its number there, row by row from 1: `U9`. On larger
/// sizes it prints as `U row 4 column 2`, also from 1.
///
/// ```
/// use turnwise::cube::{Face, Sticker};
///
/// let sticker = Sticker::new(Face::Front, 0, 2, 3)?;
/// assert_eq!((sticker.to_string(), sticker.index()), ("F3".into(), 20));
/// assert_eq!((sticker.position(), sticker.face().normal()), ([2, 2, 2], [0, 0, 1]));
/// # Ok::<(), turnwise::cube::nxn::NxnError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("facelet", "tile"))]
pub struct Sticker {
    size: u8,
    index: u32,
}

impl Sticker {
    pub(crate) const fn at(size: usize, index: usize) -> Self {
        debug_assert!(size <= 255 && index < 6 * size * size);
        Self { size: size as u8, index: index as u32 }
    }

    /// The sticker at `row` and `col` of `face`, seen with its side number `top` uppermost.
    pub(crate) const fn on_face(
        size: usize,
        face: Face,
        top: usize,
        row: usize,
        col: usize,
    ) -> Self {
        Self::at(size, face as usize * size * size + index_on_face(size, top, row, col))
    }

    /// The face that it is on.
    #[must_use]
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / self.size() / self.size()]
    }

    /// Its row on that face as on the net, from 0 at the top.
    #[must_use]
    pub const fn row(self) -> usize {
        self.index() / self.size() % self.size()
    }

    /// Its column, from 0 on the left.
    #[must_use]
    pub const fn col(self) -> usize {
        self.index() % self.size()
    }

    /// Its index in a facelet string.
    #[must_use]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The size of the cube that it is on.
    #[must_use]
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// The middle of its piece, from the middle of the cube. x points right, y up and z at the viewer.
    ///
    /// A piece is 2 wide, so each number is one of -2, 0 and 2 on a 3×3, and of -3, -1, 1 and 3 on
    /// a 4×4. Add its face's [`normal`](Face::normal) to get the middle of the sticker itself.
    #[must_use]
    #[doc(alias("coordinates", "xyz"))]
    pub fn position(self) -> [i32; 3] {
        let along = |face| i32::from(self.size) - 1 - 2 * i32::from(self.depth(face));
        Axis::ALL.map(|axis| along(axis.face()))
    }

    /// The layer that its piece lies in, from 0 at `face`.
    pub(crate) fn depth(self, face: Face) -> u8 {
        let (last, row, col) = (self.size - 1, self.row() as u8, self.col() as u8);
        match self.face().side_toward(face) {
            Some(side) => [row, last - col, last - row, col][side],
            None if face == self.face() => 0,
            None => last,
        }
    }

    /// Where it goes when the whole cube turns clockwise about `about`.
    pub(crate) fn carried(self, about: Face, quarters: u8) -> Self {
        let [face, top] =
            [self.face(), self.face().neighbors()[0]].map(|it| it.carried(about, quarters));
        let top = face.side_toward(top).expect("neighbors stay neighbors");
        Self::on_face(self.size(), face, top, self.row(), self.col())
    }
}

impl fmt::Display for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (face, row, col) = (self.face(), self.row(), self.col());
        f.pad(&if self.size <= 3 {
            format!("{face}{}", row * self.size() + col + 1)
        } else {
            format!("{face} row {} column {}", row + 1, col + 1)
        })
    }
}

impl fmt::Debug for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A [`Cube`](crate::cube::Cube) or an [`nxn::Cube`](crate::cube::nxn::Cube), as pictures take them.
///
/// The trait is sealed: other crates cannot implement it.
pub trait AnyCube: Stickered {}

/// The hidden part of [`AnyCube`].
pub trait Stickered {
    /// The size, and every sticker in the order of a facelet string.
    #[doc(hidden)]
    fn size_and_stickers(&self) -> (usize, Vec<Face>);
}

impl<T: AnyCube> AnyCube for &T {}

impl<T: Stickered> Stickered for &T {
    fn size_and_stickers(&self) -> (usize, Vec<Face>) {
        (**self).size_and_stickers()
    }
}

/// The index within its face of the sticker at `row` and `col`, looking at the face with its side
/// number `top` uppermost. Side 0 is the top on the net, and the others follow clockwise.
pub(crate) const fn index_on_face(size: usize, top: usize, row: usize, col: usize) -> usize {
    let last = size - 1;
    let (row, col) = match top % 4 {
        0 => (row, col),
        1 => (col, last - row),
        2 => (last - row, last - col),
        _ => (last - col, row),
    };
    row * size + col
}
