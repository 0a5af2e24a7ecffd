//! Partial goals, such as the cross.

mod meets;
mod random;

use alloc::string::String;
use core::fmt;
use core::ops::{BitOr, BitOrAssign, Range};
use core::str::FromStr;

use super::kernel::layout::State;
use super::kernel::set::PieceSet;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::Corner::{Dbl, Dfr, Dlf, Drb};
use crate::cube::geometry::piece::Edge::{Bl, Br, Db, Df, Dl, Dr, Fl, Fr};
use crate::cube::geometry::piece::{Corner, Edge};
use crate::cube::geometry::place::{self, CENTERS, CORNERS, EDGES, FACES};
use crate::cube::geometry::symmetry::Symmetry;
use crate::text;

/// A set of pieces that make up a step of a solve.
///
/// A cube [meets](crate::cube::Cube::meets) a mask when some way of holding it has all those
/// pieces right. A mask names pieces, not places, and the built-in ones start from the `D` pieces.
/// For a solve on another color use [`meets_on`](crate::cube::Cube::meets_on) or
/// [`meets_on_any_color`](crate::cube::Cube::meets_on_any_color).
///
/// ```
/// use turnwise::cube::{Algorithm, Corner, Cube, Edge, Mask};
///
/// const BACK_PAIR: Mask = Mask::EMPTY.with_corners(&[Corner::Dbl]).with_edges(&[Edge::Bl]);
///
/// let cube = Cube::SOLVED.apply("R U R' z2".parse::<Algorithm>()?);
/// assert!(cube.meets(Mask::CROSS | BACK_PAIR));
/// assert!(!cube.meets(Mask::FIRST_TWO_LAYERS));
/// assert_eq!(BACK_PAIR.with_oriented_edges(&[Edge::Uf]).to_string(), "DBL BL oriented: UF");
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
///
/// **A mask without centers may be met in any holding.** Twists and flips are measured against
/// faces in space, so they depend on the holding: the superflip meets a mask that only asks for
/// all edges to be oriented, because after a `z` they all are. Add the centers to measure against
/// them, as [`Mask::EO`] does.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Mask {
    /// The pieces that must be solved.
    placed: PieceSet,
    /// Those that must have no spin. Holds all of `placed`, so that masks that ask the same are
    /// equal.
    oriented: PieceSet,
}

/// The set of `$pieces`.
macro_rules! set_of {
    ($pieces:expr) => {{
        let mut set = PieceSet::EMPTY;
        const_for!(index in 0..$pieces.len() => set = set.with($pieces[index].place()));
        set
    }};
}

impl Mask {
    /// No pieces; every cube meets it. It is also the default.
    pub const EMPTY: Self = Self { placed: PieceSet::EMPTY, oriented: PieceSet::EMPTY };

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
        self.with_solved(set_of!(corners))
    }

    /// Also asks for `edges` to be in place and unflipped.
    #[must_use]
    pub const fn with_edges(self, edges: &[Edge]) -> Self {
        self.with_solved(set_of!(edges))
    }

    /// Also asks for `centers` to be in place.
    #[must_use]
    pub const fn with_centers(self, centers: &[Face]) -> Self {
        self.with_solved(set_of!(centers))
    }

    /// Also asks for `corners` to have no [`Twist`](crate::cube::Twist), wherever they are. Ask for
    /// the centers too, or any holding in which they have none will do.
    #[must_use]
    pub const fn with_oriented_corners(self, corners: &[Corner]) -> Self {
        self.with_oriented(set_of!(corners))
    }

    /// Also asks for `edges` to have no [`Flip`](crate::cube::Flip), wherever they are. Ask for the
    /// centers too, as [`Mask::EO`] does, or any holding in which they have none will do.
    #[must_use]
    pub const fn with_oriented_edges(self, edges: &[Edge]) -> Self {
        self.with_oriented(set_of!(edges))
    }

    /// All that either mask asks for. `a | b` is the same.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self {
            placed: self.placed.union(other.placed),
            oriented: self.oriented.union(other.oriented),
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
    /// Never for a mask whose pieces must all be solved. But a mask measures twists against the
    /// up-down axis and flips against the front-back one. Where pieces need only be oriented, and
    /// `symmetry` moves their axis so that this changes in some place that they can be in, the
    /// error is [`MaskError::MovedAxis`]. `cube.transformed(symmetry.inverse()).meets(mask)` asks
    /// the same question for every mask and symmetry.
    pub fn transformed(self, symmetry: Symmetry) -> Result<Self, MaskError> {
        let images = State::of_symmetry(symmetry);
        // The image of a piece gains the spin that the symmetry gives its place, and loses the one
        // that it gives its home. These must cancel, wherever it is.
        let keeps_spins = |kind: Range<usize>| {
            let open = kind.clone().filter(|&place| !self.solves(place));
            let mut spins = open.map(|place| images.find(place).spin);
            let first = spins.next();
            spins.all(|spin| Some(spin) == first)
                || !kind.into_iter().any(|piece| self.only_orients(piece))
        };
        if !(keeps_spins(CORNERS) && keeps_spins(EDGES)) {
            return Err(MaskError::MovedAxis { symmetry });
        }
        let image = |piece| images.find(piece).place;
        Ok(Self { placed: self.placed.map(image), oriented: self.oriented.map(image) })
    }

    const fn with_solved(self, pieces: PieceSet) -> Self {
        self.union(Self { placed: pieces, oriented: pieces })
    }

    const fn with_oriented(self, pieces: PieceSet) -> Self {
        self.union(Self { placed: PieceSet::EMPTY, oriented: pieces })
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

    /// Whether the mask cares about the sticker on `side` of `piece`.
    #[inline]
    pub(crate) const fn shows(self, piece: usize, side: usize) -> bool {
        if side == 0 { self.oriented.contains(piece) } else { self.solves(piece) }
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

/// The word before the pieces that need only be oriented.
const ORIENTED: &str = "oriented:";

/// Prints the corners, edges and centers that must be solved, and then `oriented:` and the pieces
/// that need only be that, if there are any. [`Mask::EMPTY`] prints nothing.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |asks: fn(Self, usize) -> bool| {
            let pieces = (0..place::COUNT).filter(move |&piece| asks(*self, piece));
            pieces.flat_map(|piece| FACES[piece].iter().map(|face| face.letter()).chain([' ']))
        };
        let mut text: String = names(Self::solves).collect();
        if self.oriented != self.placed {
            text.extend([ORIENTED, " "]);
            text.extend(names(Self::only_orients));
        }
        f.pad(text.trim_end())
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({self})")
    }
}

/// Reads what a mask prints, in any case. White space and commas separate the names. They may come
/// in any sequence, and so may the letters within one: `FRD` is `DFR`.
///
/// ```
/// use turnwise::cube::Mask;
///
/// assert_eq!("DBL DB DL BL D B L".parse(), Ok(Mask::BLOCK_2X2X2));
/// assert!("UD".parse::<Mask>().is_err());
/// ```
impl FromStr for Mask {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        let (mut mask, mut is_only_oriented) = (Self::EMPTY, false);
        for mut word in text.split(|c| c == ',' || text::is_blank(c)) {
            if let Some((label, rest)) = word.split_at_checked(ORIENTED.len())
                && label.eq_ignore_ascii_case(ORIENTED)
            {
                (is_only_oriented, word) = (true, rest);
            }
            if word.is_empty() {
                continue;
            }
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            let span = start..start + word.len();
            mask = match piece_named(word) {
                None => return Err(MaskError::UnknownPiece { span }),
                Some(piece) if !is_only_oriented => mask.with_solved(PieceSet::EMPTY.with(piece)),
                Some(piece) if CENTERS.contains(&piece) => {
                    return Err(MaskError::OrientedCenter { span });
                }
                Some(piece) => mask.with_oriented(PieceSet::EMPTY.with(piece)),
            };
        }
        Ok(mask)
    }
}

fn piece_named(word: &str) -> Option<usize> {
    let mut faces = [Face::Up; 3];
    let faces = faces.get_mut(..word.len())?;
    for (face, letter) in faces.iter_mut().zip(word.bytes()) {
        *face = Face::from_letter(letter.to_ascii_uppercase().into())?;
    }
    place::with_faces(faces)
}

#[cfg(feature = "serde")]
crate::cube::moves::serde_text::stored_as_text!(Mask);

/// Why a text or a symmetry gives no [`Mask`](crate::cube::Mask).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaskError {
    /// A word is not the name of a piece.
    #[error("the word at byte {} is not the name of a piece, such as DFR, DF or D", span.start)]
    #[non_exhaustive]
    UnknownPiece {
        /// The bytes of the word.
        span: Range<usize>,
    },
    /// A center stands after `oriented:`, but centers have no twist or flip.
    #[error("the center at byte {} cannot be oriented, only placed", span.start)]
    #[non_exhaustive]
    OrientedCenter {
        /// The bytes of its name.
        span: Range<usize>,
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
