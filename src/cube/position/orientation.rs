//! The 24 ways to hold a cube.

use super::cube::Cube;
use super::kernel::layout::State;
use crate::cube::facelets::error::PositionError;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::symmetry::Symmetry;

impl Cube {
    /// Whether each face shows one color, however the cube is held.
    ///
    /// `cube == Cube::SOLVED` is the exact test.
    #[must_use]
    #[inline]
    pub fn is_solved(self) -> bool {
        self.0.is_rotation()
    }

    /// This cube, turned as a whole until every center is on its own face.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Face, Move, Turn};
    ///
    /// let cube = Cube::SOLVED.apply(Move::slice(Face::Left, Turn::Clockwise));
    /// assert_eq!(cube.to_standard_orientation(), Cube::SOLVED.apply([Move::L_PRIME, Move::R]));
    /// ```
    #[doc(alias = "reorient")]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline]
    pub fn to_standard_orientation(self) -> Self {
        self * Self::held(self.orientation().inverse())
    }

    /// The same stickers with the colors renamed, so that those of `bottom` and `front` take the
    /// parts of `D` and `F`. It lets [`Mask`](crate::cube::Mask)s and pictures follow a solve on
    /// any color.
    ///
    /// No sticker moves, so the renamed centers are no longer on their own faces: the result can
    /// leave standard orientation. Call [`to_standard_orientation`](Cube::to_standard_orientation)
    /// on it to hold it with `bottom` below.
    ///
    /// ```
    /// # #[cfg(feature = "render")] {
    /// use turnwise::cube::render::{Layout, Picture};
    /// use turnwise::cube::{Algorithm, ColorScheme, Cube, Face, Mask};
    ///
    /// let cube = Cube::SOLVED.apply("z2 R U R' U R U2 R'".parse::<Algorithm>()?);
    /// let on_white = cube.recolored(Face::Up, Face::Front)?;
    /// assert!(on_white.meets(Mask::FIRST_TWO_LAYERS));
    ///
    /// let picture = Picture::new(on_white).scheme(ColorScheme::YELLOW_TOP);
    /// assert_eq!(picture.text(Layout::Cross), Picture::new(cube).text(Layout::Cross));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`PositionError::Centers`] unless the two faces are neighbors.
    pub fn recolored(self, bottom: Face, front: Face) -> Result<Self, PositionError> {
        let names = Symmetry::rotation_to(bottom.opposite(), front)
            .ok_or(PositionError::Centers { not_neighbors: Some([bottom, front]) })?;
        Ok(Self::held(names) * self)
    }

    /// The rotation that has taken the centers where they are.
    #[inline]
    pub(crate) const fn orientation(self) -> Symmetry {
        Symmetry::rotation_to_neighbors(self.find_center(Face::Up), self.find_center(Face::Front))
    }

    /// The solved cube after `rotation`, which is no reflection.
    #[inline]
    pub(crate) const fn held(rotation: Symmetry) -> Self {
        debug_assert!(!rotation.is_reflection());
        Self(*State::of_symmetry(rotation))
    }
}
