//! `Cube`, its group operations and its images under symmetry.

use core::iter::Product;
use core::ops::{Mul, MulAssign};

use super::kernel::layout::State;
use crate::cube::geometry::symmetry::Symmetry;

/// A position of the 3×3, and equally the permutation that leads to it from the solved cube.
///
/// Start from [`Cube::SOLVED`], and turn it with [`apply`](Cube::apply):
///
/// ```
/// use turnwise::cube::{Cube, Face, Turn};
///
/// let cube = Cube::SOLVED.apply((Face::Right, Turn::Clockwise));
/// assert_eq!(cube.stickers(Face::Up)[2], Face::Front);
/// assert_eq!(cube.to_string(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
/// ```
///
/// A `Cube` is always one that turns can reach, so no operation on it fails. It is `Copy`, takes
/// 32 bytes, and its group operations take constant time and allocate nothing.
///
/// It knows how it is held: turning the whole cube gives another `Cube`. Where that does not
/// matter, use [`is_solved`](Cube::is_solved) or
/// [`to_standard_orientation`](Cube::to_standard_orientation).
///
/// It prints as a facelet string and parses from one: a letter for each of the 54 stickers, which
/// names the face where that sticker belongs.
#[doc(alias("3x3", "CubieCube", "Rubik", "state"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube(pub(crate) State);

impl Cube {
    /// The solved cube, with every center on its own face. It is also the default.
    #[doc(alias("identity", "new"))]
    pub const SOLVED: Self = Self(State::SOLVED);

    /// This cube and then `next`, as cubers read. `a * b` is the same.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Move};
    ///
    /// let (right, up) = (Cube::SOLVED.apply(Move::R), Cube::SOLVED.apply(Move::U));
    /// assert_eq!(right.compose(up), right.apply(Move::U));
    /// assert_eq!((right * up).inverse(), up.inverse() * right.inverse());
    /// assert_eq!((right * up).pow(105), Cube::SOLVED);
    /// ```
    #[doc(alias("multiply", "product"))]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline]
    pub fn compose(self, next: Self) -> Self {
        Self(self.0.compose(next.0))
    }

    /// The cube that undoes this one.
    #[doc(alias("invert", "undo"))]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline]
    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// This cube `exponent` times over, or its inverse that often if `exponent` is negative.
    /// Takes time logarithmic in `exponent`.
    #[doc(alias = "repeat")]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    pub fn pow(self, exponent: i64) -> Self {
        let mut square = if exponent.is_negative() { self.inverse() } else { self };
        let (mut power, mut bits) = (Self::SOLVED, exponent.unsigned_abs());
        while bits != 0 {
            if bits % 2 == 1 {
                power *= square;
            }
            square *= square;
            bits /= 2;
        }
        power
    }

    /// The cube that this one's moves give when each is transformed by `symmetry`.
    ///
    /// The colors are renamed as the cube is rotated or reflected, so a cube in standard
    /// orientation stays in it, and is just as far from solved.
    ///
    /// ```
    /// use turnwise::cube::{Axis, Cube, Move, Symmetry};
    ///
    /// let cube = Cube::SOLVED.apply([Move::R, Move::U]);
    /// let mirrored = Cube::SOLVED.apply([Move::L_PRIME, Move::U_PRIME]);
    /// assert_eq!(cube.transformed(Symmetry::mirror(Axis::X)), mirrored);
    /// assert_eq!(cube.canonical(), mirrored.canonical());
    /// ```
    #[doc(alias("conjugate", "mirror", "reflect"))]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self(self.0.transformed(symmetry))
    }

    /// One of this cube's 48 [images](Cube::transformed), the same for all of them. As the key of
    /// a set or a map, it keeps one entry for positions that are solved alike.
    ///
    /// Every platform picks the same image, but a later release may pick another.
    #[doc(alias = "normalize")]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline]
    pub fn canonical(self) -> Self {
        Self(self.0.least_image())
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl Mul for Cube {
    type Output = Self;

    #[inline]
    fn mul(self, next: Self) -> Self {
        self.compose(next)
    }
}

impl MulAssign for Cube {
    #[inline]
    fn mul_assign(&mut self, next: Self) {
        *self = self.compose(next);
    }
}

/// Composes from the first to the last. The product of none is [`Cube::SOLVED`].
impl Product for Cube {
    fn product<I: Iterator<Item = Self>>(cubes: I) -> Self {
        cubes.fold(Self::SOLVED, Self::compose)
    }
}

impl<'a> Product<&'a Self> for Cube {
    fn product<I: Iterator<Item = &'a Self>>(cubes: I) -> Self {
        cubes.copied().product()
    }
}
