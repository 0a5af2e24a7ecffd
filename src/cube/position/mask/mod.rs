//! Partial goals, such as the cross.

mod meets;
mod random;
mod text;

use alloc::string::String;
use core::ops::{BitOr, BitOrAssign, Range};

use super::kernel::layout::State;
use super::kernel::set::PieceSet;
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::Corner::{Dbl, Dfr, Dlf, Drb};
use crate::cube::geometry::piece::Edge::{Bl, Br, Db, Df, Dl, Dr, Fl, Fr};
use crate::cube::geometry::piece::{Corner, Edge};
use crate::cube::geometry::place::{self, CORNERS, EDGES};
use crate::cube::geometry::symmetry::Symmetry;

/// The places of the edges in the slices `M`, `E` and `S`, one bit a place.
pub(crate) const SLICES: [u32; 3] = {
    let mut slices = [0; 3];
    const_for!(edge in EDGES.start..EDGES.end => slices[slice_of(edge)] |= 1 << edge);
    slices
};

/// The index in [`SLICES`] of an edge's slice: that of the axis which neither of its faces is on.
pub(crate) const fn slice_of(edge: usize) -> usize {
    3 - place::FACES[edge][0].axis() as usize - place::FACES[edge][1].axis() as usize
}

/// A set of pieces that make up a step of a solve.
///
/// A mask can ask that a piece be solved, that it be oriented in any place, or that an edge be
/// anywhere in its own slice. A cube [meets](crate::cube::Cube::meets) it when all that holds.
/// A mask names pieces, not places, and the built-in ones start from the `D` pieces.
/// For a solve on another color use [`meets_on`](crate::cube::Cube::meets_on) or
/// [`meets_on_any_color`](crate::cube::Cube::meets_on_any_color).
///
/// ```
/// use turnwise::cube::{Algorithm, Corner, Cube, Edge, Mask};
///
/// const BACK_PAIR: Mask = Mask::EMPTY.with_corners(&[Corner::Dbl]).with_edges(&[Edge::Bl]);
///
/// let cube = Cube::from(&"R U R' z2".parse::<Algorithm>()?);
/// assert!(cube.meets(Mask::CROSS | BACK_PAIR));
/// assert!(!cube.meets(Mask::FIRST_TWO_LAYERS));
/// assert_eq!(BACK_PAIR.with_oriented_edges(&[Edge::Uf]).to_string(), "DBL BL oriented: UF");
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Mask {
    /// The pieces that must be solved.
    placed: PieceSet,
    /// Those that must have no spin. Like the next set it holds all of `placed`, so that masks that
    /// ask the same are equal.
    oriented: PieceSet,
    /// Those that must be in their own slice.
    sliced: PieceSet,
}

/// `$mask` after `$with` has added each of `$pieces`. A `const fn` cannot be generic over their kind.
macro_rules! with_each {
    ($mask:ident.$with:ident($pieces:ident)) => {{
        let mut mask = $mask;
        const_for!(index in 0..$pieces.len() => mask = mask.$with($pieces[index].place()));
        mask
    }};
}

impl Mask {
    /// No pieces; every cube meets it. It is also the default.
    pub const EMPTY: Self =
        Self { placed: PieceSet::EMPTY, oriented: PieceSet::EMPTY, sliced: PieceSet::EMPTY };

    /// Every piece. To meet it is to be [solved](crate::cube::Cube::is_solved).
    pub const SOLVED: Self = Self::CROSS.with_corners(&Corner::ALL).with_edges(&Edge::ALL);

    /// The four `D` edges, matched to the centers.
    pub const CROSS: Self = Self::EMPTY.with_centers(&Face::ALL).with_edges(&[Dr, Df, Dl, Db]);

    /// The cross and the pair in the front right slot.
    pub const X_CROSS: Self = Self::CROSS.with_corners(&[Dfr]).with_edges(&[Fr]);

    /// All edges oriented on the axis of the `F` and `B` centers.
    pub const EO: Self = Self::EMPTY.with_centers(&Face::ALL).with_oriented_edges(&Edge::ALL);

    /// All edges oriented, and `DF` and `DB` matched to the centers: the first step of ZZ.
    pub const EO_LINE: Self = Self::EO.with_edges(&[Df, Db]);

    /// All edges oriented, and the cross.
    pub const EO_CROSS: Self = Self::EO.union(Self::CROSS);

    /// Domino reduction: every piece oriented, and the edges of the `E` slice in it. The cubes that
    /// meet it are those that `U`, `D`, `R2`, `L2`, `F2` and `B2` can solve.
    #[doc(alias("DR", "G1"))]
    pub const DOMINO: Self =
        Self::EO.with_oriented_corners(&Corner::ALL).with_edges_in_slice(&[Fr, Fl, Bl, Br]);

    /// The 2×2×2 block around the corner `DBL`: the first step of Petrus.
    pub const BLOCK_2X2X2: Self = Self::EMPTY
        .with_centers(&[Face::Down, Face::Left, Face::Back])
        .with_edges(&[Dl, Db, Bl])
        .with_corners(&[Dbl]);

    /// The cross and its four pairs.
    pub const FIRST_TWO_LAYERS: Self = Self::CROSS.union(Self::ROUX_BLOCKS);

    /// The first two layers, and the `U` face all of one color.
    pub const LAST_LAYER_ORIENTED: Self =
        Self::FIRST_TWO_LAYERS.with_oriented_corners(&Corner::ALL).with_oriented_edges(&Edge::ALL);

    /// The 1×2×3 block on the `L` center: Roux's first block.
    pub const ROUX_LEFT_BLOCK: Self =
        Self::EMPTY.with_centers(&[Face::Left]).with_edges(&[Dl, Fl, Bl]).with_corners(&[Dlf, Dbl]);

    /// The 1×2×3 block on the `R` center, by itself.
    pub const ROUX_RIGHT_BLOCK: Self = Self::EMPTY
        .with_centers(&[Face::Right])
        .with_edges(&[Dr, Fr, Br])
        .with_corners(&[Dfr, Drb]);

    /// Both Roux blocks, in line with each other. The `M` slice may be turned.
    pub const ROUX_BLOCKS: Self = Self::ROUX_LEFT_BLOCK.union(Self::ROUX_RIGHT_BLOCK);

    /// Also asks for `corners` to be in place and untwisted.
    #[must_use]
    pub const fn with_corners(self, corners: &[Corner]) -> Self {
        with_each!(self.with_solved(corners))
    }

    /// Also asks for `edges` to be in place and unflipped.
    #[must_use]
    pub const fn with_edges(self, edges: &[Edge]) -> Self {
        with_each!(self.with_solved(edges))
    }

    /// Also asks for `centers` to be in place.
    #[must_use]
    pub const fn with_centers(self, centers: &[Face]) -> Self {
        with_each!(self.with_solved(centers))
    }

    /// Also asks for `corners` to have no [`Twist`](crate::cube::Twist), wherever they are.
    #[must_use]
    pub const fn with_oriented_corners(self, corners: &[Corner]) -> Self {
        with_each!(self.with_oriented(corners))
    }

    /// Also asks for `edges` to have no [`Flip`](crate::cube::Flip), wherever they are.
    #[must_use]
    pub const fn with_oriented_edges(self, edges: &[Edge]) -> Self {
        with_each!(self.with_oriented(edges))
    }

    /// Also asks for each of `edges` to be somewhere in its own middle layer, flipped or not.
    #[must_use]
    pub const fn with_edges_in_slice(self, edges: &[Edge]) -> Self {
        with_each!(self.with_sliced(edges))
    }

    /// All that either mask asks for. `a | b` is the same.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self {
            placed: self.placed.union(other.placed),
            oriented: self.oriented.union(other.oriented),
            sliced: self.sliced.union(other.sliced),
        }
    }

    /// The corners that must be in place and untwisted.
    pub fn corners(self) -> impl Iterator<Item = Corner> + Clone {
        Corner::ALL.into_iter().filter(move |corner| self.solves(corner.place()))
    }

    /// The edges that must be in place and unflipped.
    pub fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        Edge::ALL.into_iter().filter(move |edge| self.solves(edge.place()))
    }

    /// The centers that must be in place.
    pub fn centers(self) -> impl Iterator<Item = Face> + Clone {
        Face::ALL.into_iter().filter(move |center| self.solves(center.place()))
    }

    /// The corners that must be untwisted, but may be anywhere.
    pub fn oriented_corners(self) -> impl Iterator<Item = Corner> + Clone {
        Corner::ALL.into_iter().filter(move |corner| self.only_orients(corner.place()))
    }

    /// The edges that must be unflipped, but may be anywhere.
    pub fn oriented_edges(self) -> impl Iterator<Item = Edge> + Clone {
        Edge::ALL.into_iter().filter(move |edge| self.only_orients(edge.place()))
    }

    /// The edges that must be in their own middle layer, but may be anywhere in it.
    pub fn edges_in_slice(self) -> impl Iterator<Item = Edge> + Clone {
        Edge::ALL.into_iter().filter(move |edge| self.only_slices(edge.place()))
    }

    /// The same step elsewhere on the cube: `cube.transformed(symmetry)` meets it exactly when
    /// `cube` meets this one.
    ///
    /// ```
    /// use turnwise::cube::{Axis, Face, Mask, Symmetry, Turn};
    ///
    /// let mirrored = Mask::ROUX_LEFT_BLOCK.transformed(Symmetry::mirror(Axis::X))?;
    /// assert_eq!(mirrored, Mask::ROUX_RIGHT_BLOCK);
    ///
    /// let y = Symmetry::rotation(Face::Up, Turn::Clockwise);
    /// assert_eq!(Mask::LAST_LAYER_ORIENTED.transformed(y)?, Mask::LAST_LAYER_ORIENTED);
    /// assert!(Mask::EO_LINE.transformed(y).is_err());
    /// # Ok::<(), turnwise::cube::MaskError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`MaskError::MovedAxis`] if no mask asks that. Twists are always measured against the up-down
    /// axis and flips against the front-back one, so a symmetry that moves an axis can change
    /// which pieces count as oriented. `cube.transformed(symmetry.inverse()).meets(mask)` works
    /// for every mask and symmetry.
    pub fn transformed(self, symmetry: Symmetry) -> Result<Self, MaskError> {
        let images = State::of_symmetry(symmetry);
        for kind in [CORNERS, EDGES] {
            for piece in kind.clone().filter(|&piece| self.only_orients(piece)) {
                // The image of a piece gains the spin that the symmetry gives its place, and loses
                // the one that it gives its home. These must cancel, wherever it is.
                let mut places = kind.clone().filter(|&place| self.lets_lie(piece, place));
                if places.any(|place| images.find(place).spin != images.find(piece).spin) {
                    return Err(MaskError::MovedAxis { symmetry });
                }
            }
        }
        let image = |asks| bits(self.pieces(asks)).map(|piece| images.find(piece).place);
        let solved = image(Self::solves).fold(Self::EMPTY, Self::with_solved);
        let oriented = image(Self::only_orients).fold(solved, Self::with_oriented);
        Ok(image(Self::only_slices).fold(oriented, Self::with_sliced))
    }

    /// Whether a cube that meets it can have an unsolved `piece` in this `place` of its kind.
    fn lets_lie(self, piece: usize, place: usize) -> bool {
        if CORNERS.contains(&piece) || slice_of(piece) == slice_of(place) {
            return !self.solves(place);
        }
        let may_leave = |edge| !self.sliced.contains(edge);
        let mut others = EDGES.filter(|&edge| slice_of(edge) == slice_of(place));
        !self.solves(place) && may_leave(piece) && others.any(may_leave)
    }

    pub(super) const fn with_solved(self, piece: usize) -> Self {
        Self { placed: self.placed.with(piece), ..self.with_oriented(piece).with_sliced(piece) }
    }

    pub(super) const fn with_oriented(self, piece: usize) -> Self {
        Self { oriented: self.oriented.with(piece), ..self }
    }

    pub(super) const fn with_sliced(self, edge: usize) -> Self {
        Self { sliced: self.sliced.with(edge), ..self }
    }

    /// The pieces of which it `asks` something, such as [`Mask::solves`], one bit a piece.
    pub(crate) fn pieces(self, asks: fn(Self, usize) -> bool) -> u32 {
        (0..place::COUNT).map(|piece| u32::from(asks(self, piece)) << piece).sum()
    }

    /// Whether `piece` must be solved.
    #[inline]
    pub(crate) const fn solves(self, piece: usize) -> bool {
        self.placed.contains(piece)
    }

    /// Whether `piece` must have no spin, but may be anywhere.
    #[inline]
    pub(crate) const fn only_orients(self, piece: usize) -> bool {
        self.oriented.contains(piece) && !self.solves(piece)
    }

    /// Whether `piece` must be in its own slice, but may be anywhere in it.
    #[inline]
    pub(crate) const fn only_slices(self, piece: usize) -> bool {
        self.sliced.contains(piece) && !self.solves(piece)
    }

    /// Whether the mask cares about the sticker on `side` of `piece`. It takes both colors of an
    /// edge to tell its slice.
    #[cfg(feature = "render")]
    pub(crate) const fn shows(self, piece: usize, side: usize) -> bool {
        self.sliced.contains(piece) || side == 0 && self.oriented.contains(piece)
    }
}

/// The same as [`Mask::union`].
impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for Mask {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

/// Why a text or a symmetry gives no [`Mask`](crate::cube::Mask).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaskError {
    /// A word is not the name of a piece.
    #[error("`{word}` at byte {} is not the name of a piece, such as DFR, DF or D", span.start)]
    #[non_exhaustive]
    UnknownPiece {
        /// The bytes of the word.
        span: Range<usize>,
        /// The start of the word, escaped so that it is safe to print.
        word: String,
    },
    /// A center stands after `oriented:`, but centers have no twist or flip.
    #[error("`{word}` at byte {} is a center, which cannot be oriented, only placed", span.start)]
    #[non_exhaustive]
    OrientedCenter {
        /// The bytes of its name.
        span: Range<usize>,
        /// Its name, as written.
        word: String,
    },
    /// A corner or a center stands after `slice:`.
    #[error("`{word}` at byte {} is not an edge, and only edges may follow `slice:`", span.start)]
    #[non_exhaustive]
    NotAnEdge {
        /// The bytes of its name.
        span: Range<usize>,
        /// Its name, as written.
        word: String,
    },
    /// The image would measure twists or flips against another axis, which no mask does.
    #[error(
        "the symmetry moves the axis that this mask's oriented pieces are measured against; \
         transform the cube by its inverse instead"
    )]
    #[non_exhaustive]
    MovedAxis {
        /// The symmetry given.
        symmetry: Symmetry,
    },
}
