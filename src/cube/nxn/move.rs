//! A turn of any block of layers.

use core::fmt;
use core::ops::RangeInclusive;

use super::error::{NxnError, checked_size, same_size};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::{AnyMove, LayerMove, write_moves};
use crate::cube::geometry::sticker::Sticker;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::r#move as small;
use crate::cube::notation::dialect::Dialect;
use crate::cube::notation::parse;

/// A turn of a block of layers on a cube of one size. It prints in SiGN.
///
/// A move is described from the face nearer to its layers, so moves that do the same are equal.
///
/// ```
/// use turnwise::cube::{Face, Turn, nxn::Move};
///
/// let mv = Move::new(Face::Right, 4..=5, Turn::Clockwise, 6)?;
/// assert_eq!(mv.to_string(), "2-3Lw'");
/// assert_eq!(mv, Move::parse("4-5r", 6)?);
/// assert_eq!((mv.face(), mv.layers()), (Face::Left, 2..=3));
/// # Ok::<(), turnwise::cube::nxn::NxnError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("twist", "slice"))]
pub struct Move(pub(crate) LayerMove);

impl Move {
    /// A turn of `layers`, counted from 1 at `face`, on a cube of `size`.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`], or [`NxnError::NoSuchLayers`] unless `layers` is a part of
    /// `1..=size` with at least one layer.
    pub fn new(
        face: Face,
        layers: RangeInclusive<usize>,
        turn: Turn,
        size: usize,
    ) -> Result<Self, NxnError> {
        let (checked, (first, last)) = (checked_size(size)?, layers.into_inner());
        if first == 0 || first > last || last > size {
            return Err(NxnError::NoSuchLayers { size, first, last });
        }
        Ok(Self(LayerMove::new(checked, face, first as u8, last as u8, turn)))
    }

    /// Reads exactly one move for a cube of `size`, in any spelling of [`Dialect::Sign`].
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`], or [`NxnError::Notation`] with the place and the cause.
    pub fn parse(text: &str, size: usize) -> Result<Self, NxnError> {
        Ok(parse::parse_one(text, checked_size(size)?, Dialect::Sign)?)
    }

    /// The quarter turn of one layer that carries `sticker` onto the face `toward`. This is the
    /// move that a user means who drags the sticker that way.
    ///
    /// `None` if `toward` is the sticker's own face or the opposite one.
    ///
    /// ```
    /// use turnwise::cube::{Face, Sticker, nxn::Move};
    ///
    /// let top_right = Sticker::new(Face::Front, 0, 2, 3)?;
    /// assert_eq!(Move::from_drag(top_right, Face::Up), Some(Move::parse("R", 3)?));
    /// assert_eq!(Move::from_drag(top_right, Face::Right), Some(Move::parse("U'", 3)?));
    /// # Ok::<(), turnwise::cube::nxn::NxnError>(())
    /// ```
    #[must_use]
    #[doc(alias("gesture", "swipe"))]
    pub fn from_drag(sticker: Sticker, toward: Face) -> Option<Self> {
        let side = sticker.face().side_toward(toward)?;
        let about = sticker.face().neighbors()[(side + 1) % 4];
        let layer = sticker.depth(about) + 1;
        Some(Self(LayerMove::new(sticker.size() as u8, about, layer, layer, Turn::Clockwise)))
    }

    /// The size of the cube that it is for.
    #[must_use]
    pub const fn size(self) -> usize {
        self.0.size as usize
    }

    /// The face that it is seen from.
    #[must_use]
    pub const fn face(self) -> Face {
        self.0.face
    }

    /// The layers that it turns, from 1 at [`Move::face`].
    #[must_use]
    pub const fn layers(self) -> RangeInclusive<usize> {
        self.0.first as usize..=self.0.last as usize
    }

    /// How far it turns, as seen from [`Move::face`].
    #[must_use]
    pub const fn turn(self) -> Turn {
        self.0.turn
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self(LayerMove { turn: self.0.turn.inverse(), ..self.0 })
    }

    /// The move as it looks under `symmetry`.
    #[must_use]
    #[doc(alias("mirror", "rotate"))]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self(symmetry.layer_move(self.0))
    }

    /// Whether `sticker` is on one of the layers that it turns. Takes constant time.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a sticker of another size.
    pub fn carries(self, sticker: Sticker) -> Result<bool, NxnError> {
        same_size(self.size(), sticker.size())?;
        Ok((self.0.first..=self.0.last).contains(&(sticker.depth(self.face()) + 1)))
    }

    /// Where it takes `sticker`. One that it does not carry stays. Takes constant time.
    ///
    /// ```
    /// use turnwise::cube::{Face, Sticker, nxn::Move};
    ///
    /// let (from, mv) = (Sticker::new(Face::Front, 0, 2, 4)?, Move::parse("Rw", 4)?);
    /// assert_eq!(mv.destination(from)?, Sticker::new(Face::Up, 0, 2, 4)?);
    /// # Ok::<(), turnwise::cube::nxn::NxnError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a sticker of another size.
    pub fn destination(self, sticker: Sticker) -> Result<Sticker, NxnError> {
        let quarters = if self.carries(sticker)? { self.turn().quarters() } else { 0 };
        Ok(sticker.carried(self.face(), quarters))
    }
}

/// A sequence of one.
impl AsRef<[Self]> for Move {
    fn as_ref(&self) -> &[Self] {
        core::slice::from_ref(self)
    }
}

impl AnyMove for Move {
    fn from_layer_move(layer_move: LayerMove) -> Self {
        Self(layer_move)
    }

    fn to_layer_move(self) -> LayerMove {
        self.0
    }

    fn reversed(self) -> Self {
        self.inverse()
    }
}

impl From<small::Move> for Move {
    fn from(mv: small::Move) -> Self {
        Self(mv.to_layer_move())
    }
}

/// Refuses a move for any size but 3.
impl TryFrom<Move> for small::Move {
    type Error = NxnError;

    fn try_from(mv: Move) -> Result<Self, NxnError> {
        same_size(3, mv.size()).map(|()| Self::from_layer_move(mv.0))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(&[*self], f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} on size {}", self.size())
    }
}
