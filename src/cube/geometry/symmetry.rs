//! The 48 symmetries of the cube, each known by what it does to the faces.
//!
//! Rotation number `4 * up + side` takes `U` to face number `up`, and `F` to the neighbor of that
//! face which lies `side` quarter turns on from the one below it on the net. The reflection 24
//! later does the same to `U` and `F`, and swaps where `R` and `L` go.

use core::fmt;
use core::ops::{Mul, Range};

use super::face::{Axis, Face, letters};
use super::layer_move::LayerMove;
use super::place::{FACES, Placement};
use super::turn::Turn;

/// One of the 48 ways to rotate or reflect the cube onto itself.
///
/// Cubes, moves, algorithms and masks each have a `transformed` that takes one, and they agree:
/// transformed moves give the transformed cube.
///
/// ```
/// use turnwise::cube::{Algorithm, Axis, Cube, Face, Symmetry, Turn};
///
/// let y = Symmetry::rotation(Face::Up, Turn::Clockwise);
/// assert_eq!((y.face(Face::Right), y.to_string()), (Face::Front, "UFLDBR".into()));
///
/// let (moves, symmetry) = ("R U R'".parse::<Algorithm>()?, y * Symmetry::mirror(Axis::Z));
/// assert_eq!(moves.transformed(symmetry).to_string(), "B' U' B");
/// assert_eq!(
///     Cube::SOLVED.apply(&moves).transformed(symmetry),
///     Cube::SOLVED.apply(moves.transformed(symmetry)),
/// );
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("reflection", "rotation"))]
pub struct Symmetry(u8);

const COUNT: usize = 48;

/// Where each symmetry takes each face.
static IMAGES: [[Face; 6]; COUNT] = {
    let mut images = [Face::ALL; COUNT];
    const_for!(index in 0..COUNT => {
        let up = Face::ALL[index % Symmetry::ROTATIONS / 4];
        let front = up.neighbors()[(index + 2) % 4];
        let right = up.neighbors()[(index + if index < Symmetry::ROTATIONS { 1 } else { 3 }) % 4];
        images[index] = [up, right, front, up.opposite(), right.opposite(), front.opposite()];
    });
    images
};

/// The rotation that takes `U` and `F` to each two neighbors.
static BY_UP_AND_FRONT: [[Symmetry; 6]; 6] = {
    let mut rotations = [[Symmetry::IDENTITY; 6]; 6];
    const_for!(index in 0..Symmetry::ROTATIONS => {
        let [up, _, front, ..] = IMAGES[index];
        rotations[up as usize][front as usize] = Symmetry::ALL[index];
    });
    rotations
};

static INVERSES: [Symmetry; COUNT] = {
    let mut inverses = Symmetry::ALL;
    const_for!(index in 0..COUNT => {
        let mut sources = Face::ALL;
        const_for!(face in 0..6 => sources[IMAGES[index][face] as usize] = Face::ALL[face]);
        inverses[index] = Symmetry::taking(sources[0], sources[2], index >= Symmetry::ROTATIONS);
    });
    inverses
};

impl Symmetry {
    /// The symmetry that changes nothing. It is also the default.
    pub const IDENTITY: Self = Self(0);

    /// The 24 rotations, starting with [`Symmetry::IDENTITY`], and then the 24 reflections.
    pub const ALL: [Self; COUNT] = {
        let mut all = [Self::IDENTITY; COUNT];
        const_for!(index in 0..COUNT => all[index] = Self(index as u8));
        all
    };

    pub(crate) const ROTATIONS: usize = COUNT / 2;

    /// The rotation of the whole cube that follows `face`, as `y` follows `U`.
    #[must_use]
    #[doc(alias = "rotate")]
    pub const fn rotation(face: Face, turn: Turn) -> Self {
        let quarters = turn.quarters();
        Self::taking(Face::Up.carried(face, quarters), Face::Front.carried(face, quarters), false)
    }

    /// The reflection that swaps the two faces on `axis`.
    #[must_use]
    #[doc(alias = "reflect")]
    pub const fn mirror(axis: Axis) -> Self {
        match axis {
            Axis::X => Self::taking(Face::Up, Face::Front, true),
            Axis::Y => Self::taking(Face::Down, Face::Front, true),
            Axis::Z => Self::taking(Face::Up, Face::Back, true),
        }
    }

    /// This symmetry and then `next`.
    #[must_use]
    #[inline]
    #[doc(alias("multiply", "product"))]
    pub const fn compose(self, next: Self) -> Self {
        let (up, front) = (next.face(self.face(Face::Up)), next.face(self.face(Face::Front)));
        Self::taking(up, front, self.is_reflection() != next.is_reflection())
    }

    /// The symmetry that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        INVERSES[self.index()]
    }

    /// Whether it makes clockwise turns counterclockwise.
    #[must_use]
    #[inline]
    pub const fn is_reflection(self) -> bool {
        self.index() >= Self::ROTATIONS
    }

    /// Where it takes `face`.
    #[must_use]
    #[inline]
    pub const fn face(self, face: Face) -> Face {
        IMAGES[self.index()][face as usize]
    }

    /// The rows of the matrix that does the same to a column vector, such as a [`Face::normal`] or
    /// a [`Sticker::position`](crate::cube::Sticker::position).
    ///
    /// ```
    /// use turnwise::cube::{Face, Symmetry, Turn};
    ///
    /// // `y` takes the right face, [1, 0, 0], to the front, [0, 0, 1].
    /// let y = Symmetry::rotation(Face::Up, Turn::Clockwise);
    /// assert_eq!(y.matrix(), [[0, 0, -1], [0, 1, 0], [1, 0, 0]]);
    /// ```
    #[must_use]
    pub const fn matrix(self) -> [[i32; 3]; 3] {
        // The inverse is the transpose, so its columns are these rows.
        let mut rows = [[0; 3]; 3];
        const_for!(row in 0..3 => rows[row] = self.inverse().face(Axis::ALL[row].face()).normal());
        rows
    }

    /// Where it takes each of [`Face::ALL`].
    pub(crate) const fn images(self) -> &'static [Face; 6] {
        &IMAGES[self.index()]
    }

    /// Its index in [`Symmetry::ALL`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn rotations() -> impl Iterator<Item = Self> + Clone {
        (0..Self::ROTATIONS as u8).map(Self)
    }

    /// The indexes of the four rotations that take `U` to `up`.
    pub(crate) const fn rotations_with_up_on(up: Face) -> Range<usize> {
        4 * up as usize..4 * up as usize + 4
    }

    /// The rotation that takes `U` to `up` and `F` to `front`, if those are neighbors.
    pub(crate) fn rotation_to(up: Face, front: Face) -> Option<Self> {
        (up.axis() != front.axis()).then(|| Self::rotation_to_neighbors(up, front))
    }

    #[inline]
    pub(crate) const fn rotation_to_neighbors(up: Face, front: Face) -> Self {
        debug_assert!(up.axis() as u8 != front.axis() as u8);
        BY_UP_AND_FRONT[up as usize][front as usize]
    }

    /// Where it takes a place and one sticker of it, whose side is the spin.
    pub(crate) const fn placement(self, Placement { place, spin }: Placement) -> Placement {
        let (mut faces, sides) = ([Face::Up; 3], FACES[place].len());
        const_for!(side in 0..sides => {
            // A reflection makes the faces of a corner run the other way round.
            let onward = if self.is_reflection() { sides - side } else { side };
            faces[side] = self.face(FACES[place][(spin as usize + onward) % sides]);
        });
        Placement::of_faces(faces.split_at(sides).0).expect("a place's image is a place")
    }

    pub(crate) const fn layer_move(self, mv: LayerMove) -> LayerMove {
        let turn = if self.is_reflection() { mv.turn.inverse() } else { mv.turn };
        LayerMove::new(mv.size, self.face(mv.face), mv.first, mv.last, turn)
    }

    #[inline]
    const fn taking(up: Face, front: Face, is_reflection: bool) -> Self {
        Self(Self::rotation_to_neighbors(up, front).0 + is_reflection as u8 * Self::ROTATIONS as u8)
    }
}

/// The same as [`Symmetry::compose`].
impl Mul for Symmetry {
    type Output = Self;

    #[inline]
    fn mul(self, next: Self) -> Self {
        self.compose(next)
    }
}

/// The faces that it takes `URFDLB` to, so `UFLDBR` for the rotation `y`.
impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(self.images()))
    }
}

impl fmt::Debug for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symmetry({self})")
    }
}
