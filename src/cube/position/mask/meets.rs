//! Whether a cube meets a mask.

use core::ops::Range;

use super::Mask;
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;
use crate::cube::position::kernel::set::PieceSet;

impl Cube {
    /// Whether the pieces of `mask` are right relative to one another, however the cube is held.
    ///
    /// Twists, flips and slices are measured against the pieces that the mask wants solved. If it
    /// has no such corner or edge, they are measured against the centers.
    ///
    /// It takes one comparison, and a product too if some pieces need not be in place.
    #[must_use]
    #[inline]
    pub fn meets(self, mask: Mask) -> bool {
        match self.0.orientation_by(mask.placed) {
            Some(held) if mask.only_places() => self.right_when_held(held).covers(mask.placed),
            by_pieces => self.meets_by_product(mask, by_pieces),
        }
    }

    /// Whether `mask` is met when the color that belongs on `bottom` takes the part of `D`, with
    /// **any** color in front. To tell one F2L slot from another, use
    /// [`Cube::colors_meeting`].
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, Face, Mask};
    ///
    /// // Scrambles start with white on top, so a white cross is on `Face::Up`.
    /// let cube = Cube::from(&"z2 R U R' U".parse::<Algorithm>()?);
    /// assert!(cube.meets_on(Mask::CROSS, Face::Up) && !cube.meets(Mask::CROSS));
    /// assert_eq!(cube.colors_meeting(Mask::X_CROSS).count(), 3); // Three slots are done.
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn meets_on(self, mask: Mask, bottom: Face) -> bool {
        self.meets_renamed(mask, Symmetry::rotations_with_up_on(bottom.opposite()))
    }

    /// Whether it [`meets_on`](Cube::meets_on) any of the six colors.
    #[must_use]
    pub fn meets_on_any_color(self, mask: Mask) -> bool {
        self.meets_renamed(mask, 0..Symmetry::ROTATIONS)
    }

    /// Each `(bottom, front)` for which the [`recolored`](Cube::recolored) cube meets `mask`.
    pub fn colors_meeting(self, mask: Mask) -> impl Iterator<Item = (Face, Face)> + Clone {
        let namings = Symmetry::rotations().filter(move |&naming| self.meets_as(mask, naming));
        namings.map(|naming| (naming.face(Face::Down), naming.face(Face::Front)))
    }

    /// The pieces that lie as on a solved cube that is held in `orientation`.
    #[inline(always)]
    fn right_when_held(&self, orientation: Symmetry) -> PieceSet {
        self.0.alike(&Self::held(orientation).0)
    }

    /// A piece that need not be in place has no one byte to compare, so this takes a product.
    #[inline(never)]
    fn meets_by_product(&self, mask: Mask, orientation: Option<Symmetry>) -> bool {
        let orientation = orientation.unwrap_or_else(|| self.orientation());
        self.right_when_held(orientation).covers(mask.placed) && {
            let upright = (*self * Self::held(orientation.inverse())).0;
            upright.unspun().covers(mask.oriented) && upright.in_own_slice().covers(mask.sliced)
        }
    }

    /// Whether it meets `mask` when one of the rotations numbered `namings` renames its colors.
    ///
    /// Renaming only changes which pieces the mask means, so no product is needed to see whether
    /// those that it places are right.
    fn meets_renamed(&self, mask: Mask, mut namings: Range<usize>) -> bool {
        let has_rest = |naming| mask.only_places() || self.meets_as(mask, Symmetry::ALL[naming]);
        if mask.has_neighboring_centers() {
            let right = self.right_when_held(self.orientation());
            let meant = mask.placed.without_centers().rotated();
            namings.any(|naming| right.covers(meant[naming]) && has_rest(naming))
        } else {
            let fits = |pieces| {
                self.0
                    .orientation_by(pieces)
                    .is_none_or(|way| self.right_when_held(way).covers(pieces))
            };
            let meant = mask.placed.rotated();
            namings.any(|naming| fits(meant[naming]) && has_rest(naming))
        }
    }

    #[inline(never)]
    fn meets_as(&self, mask: Mask, naming: Symmetry) -> bool {
        (Self::held(naming) * *self).meets(mask)
    }
}

impl Mask {
    #[inline]
    fn only_places(self) -> bool {
        self.oriented == self.placed && self.sliced == self.placed
    }

    /// Whether its centers alone say how a cube must be held.
    #[inline]
    pub(in crate::cube::position) fn has_neighboring_centers(self) -> bool {
        let has = |face: Face| self.solves(face.place()) | self.solves(face.opposite().place());
        Axis::ALL.into_iter().filter(|axis| has(axis.face())).count() > 1
    }
}
