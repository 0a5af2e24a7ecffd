//! A cube of any size: its stickers, and its conversions from text and the 3×3.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::error::{NxnError, checked_size, same_size};
use super::tiles::Stickers;
use crate::cube::facelets::colors::{Colors, in_facelet_order};
use crate::cube::facelets::text::{self, Symbols, size_with};
use crate::cube::geometry::face::{Face, letters};
use crate::cube::geometry::sticker::{AnyCube, Sticker, Stickered};
use crate::cube::position::cube;

/// A cube of any size, as stickers. Two are equal when they look the same.
///
/// It prints as a facelet string of `6 * size * size` letters and parses from one.
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("NxNxN", "pocket", "professor", "revenge"))]
pub struct Cube(pub(super) Stickers);

impl Cube {
    /// The solved cube with `size` layers on each axis.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn solved(size: usize) -> Result<Self, NxnError> {
        checked_size(size)?;
        Ok(Self(Stickers::marked(size, |quadrant| quadrant / 4)))
    }

    /// The number of layers on each axis.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.0.size()
    }

    /// Whether each face shows one color, however the cube is held.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        Face::ALL.iter().all(|&face| {
            let (color, lines) = (self.0.mark(face, 0, 0), || 0..self.size());
            lines().all(|row| lines().all(|col| self.0.mark(face, row, col) == color))
        })
    }

    /// The `size * size` stickers on `face`, row by row as on the usual net.
    #[must_use]
    pub fn stickers(&self, face: Face) -> Vec<Face> {
        self.stickers_on(&[face])
    }

    /// All stickers, as in a facelet string: the [`stickers`](Cube::stickers) of U, R, F, D, L and
    /// B. [`Sticker::index`] gives an index into it.
    #[must_use]
    pub fn facelets(&self) -> Vec<Face> {
        self.stickers_on(&Face::ALL)
    }

    /// The color of the sticker `at` one place, as the face where it belongs. Takes constant time.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a sticker of another size.
    pub fn sticker(&self, at: Sticker) -> Result<Face, NxnError> {
        same_size(self.size(), at.size())?;
        Ok(Face::ALL[self.0.mark(at.face(), at.row(), at.col())])
    }

    /// Takes a supported size and its stickers in facelet order.
    pub(crate) fn from_checked(size: usize, stickers: &[Face]) -> Self {
        Self(Stickers::new(size, stickers))
    }

    fn stickers_on(&self, faces: &[Face]) -> Vec<Face> {
        let size = self.size();
        let mut stickers = Vec::with_capacity(faces.len() * size * size);
        for &face in faces {
            for row in 0..size {
                stickers.extend((0..size).map(|col| Face::ALL[self.0.mark(face, row, col)]));
            }
        }
        stickers
    }
}

impl Sticker {
    /// The sticker at `row` and `col` of `face` on a cube of `size`. Both count from 0 at the top
    /// left, as the face lies on the usual net.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`], or [`NxnError::NoSuchSticker`] unless `row` and `col` are
    /// below `size`.
    pub fn new(face: Face, row: usize, col: usize, size: usize) -> Result<Self, NxnError> {
        checked_size(size)?;
        if row >= size || col >= size {
            return Err(NxnError::NoSuchSticker { size, row, col });
        }
        Ok(Self::on_face(size, face, 0, row, col))
    }

    /// Every sticker of a cube of `size`, in the order of a facelet string.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn all(
        size: usize,
    ) -> Result<impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone, NxnError> {
        checked_size(size)?;
        Ok((0..6 * size * size).map(move |index| Self::at(size, index)))
    }
}

/// Reads a facelet string or a cross-shaped net, whose length gives the size.
///
/// Each symbol must fill a face. The stickers need not be those of a cube that turns reach: any
/// can be turned and drawn. A [`Scan`](crate::cube::Scan) and the solvers refuse the impossible ones.
///
/// White space and case do not matter. On odd sizes any six symbols do, named by the centers.
/// Even sizes have no fixed centers, so they need the letters `URFDLB`.
impl FromStr for Cube {
    type Err = NxnError;

    fn from_str(text: &str) -> Result<Self, NxnError> {
        let symbols = Symbols { text, is_symbol: text::in_facelets };
        let found = symbols.count();
        let size = size_with(found).ok_or(NxnError::Length { found })?;
        let symbols = in_facelet_order(symbols, size);
        let colors = Colors::new(size, &symbols, None, false);
        if size.is_multiple_of(2) && !colors.is_named {
            colors.check_counts()?;
            return Err(NxnError::UnnamedColors { size });
        }
        Ok(Self::from_checked(size, &colors.named().map_err(|fault| fault.cause)?))
    }
}

/// The facelet string: the [`stickers`](Cube::stickers) of U, R, F, D, L and B, as face letters.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&self.facelets()))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}

impl From<cube::Cube> for Cube {
    fn from(cube: cube::Cube) -> Self {
        Self::from_checked(3, &cube.facelets())
    }
}

/// Fails with [`NxnError::SizeMismatch`] unless the size is 3, and with [`NxnError::Position`] if
/// no turns reach such a cube.
impl TryFrom<&Cube> for cube::Cube {
    type Error = NxnError;

    fn try_from(cube: &Cube) -> Result<Self, NxnError> {
        same_size(3, cube.size())?;
        Ok(Self::from_facelets(&cube.facelets())?)
    }
}

/// As for a reference.
impl TryFrom<Cube> for cube::Cube {
    type Error = NxnError;

    fn try_from(cube: Cube) -> Result<Self, NxnError> {
        Self::try_from(&cube)
    }
}

impl AnyCube for Cube {}

impl Stickered for Cube {
    fn size_and_stickers(&self) -> (usize, Vec<Face>) {
        (self.size(), self.facelets())
    }
}
