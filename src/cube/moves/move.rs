//! The 54 moves of the 3×3.

use core::fmt;
use core::str::FromStr;

use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::{AnyMove, COMMON, LayerMove, write_moves};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::notation::dialect::Dialect;
use crate::cube::notation::error::ParseError;
use crate::cube::notation::parse;

/// Which layers a [`Move`] turns, counted from its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layers {
    /// The first, as in `R`.
    Outer,
    /// The second, as in `M`.
    Slice,
    /// The first two, as in `Rw`.
    Wide,
    /// All three, as in `x`.
    Whole,
}

/// A face, wide, slice or whole-cube turn of the 3×3, in one byte.
///
/// ```
/// use turnwise::cube::{Face, Layers, Move, Turn};
///
/// assert_eq!(Move::R_PRIME, Move::new(Face::Right, Turn::CounterClockwise));
///
/// let slice = Move::slice(Face::Right, Turn::Clockwise);
/// assert_eq!(slice, "M'".parse()?);
/// assert_eq!(slice.layers(), Layers::Slice);
/// assert_eq!((slice.face(), slice.turn()), (Face::Left, Turn::CounterClockwise));
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
#[doc(alias = "twist")]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

/// A move is its index in `COMMON`, which is `3 * block + turn`. These are the first blocks of
/// each kind after the six faces.
const SLICES: u8 = 6;
const WIDES: u8 = 9;
const ROTATIONS: u8 = 15;

/// Names the three turns of each face.
macro_rules! face_turns {
    ($($face:ident: $clockwise:ident $half:ident $back:ident,)*) => {$(
        #[doc = concat!("`", stringify!($clockwise), "`: a quarter turn clockwise.")]
        pub const $clockwise: Self = Self::new(Face::$face, Turn::Clockwise);
        #[doc = concat!("`", stringify!($half), "`: a half turn.")]
        pub const $half: Self = Self::new(Face::$face, Turn::Half);
        #[doc = concat!("`", stringify!($clockwise), "'`: a quarter turn counterclockwise.")]
        pub const $back: Self = Self::new(Face::$face, Turn::CounterClockwise);
    )*};
}

impl Move {
    /// All 54 moves, starting with [`Move::FACE_TURNS`].
    pub const ALL: [Self; 54] = Self::first();

    /// The 18 turns of an outer layer, by [`Face::ALL`] and within a face by [`Turn::ALL`].
    pub const FACE_TURNS: [Self; 18] = Self::first();

    face_turns! {
        Up: U U2 U_PRIME,
        Right: R R2 R_PRIME,
        Front: F F2 F_PRIME,
        Down: D D2 D_PRIME,
        Left: L L2 L_PRIME,
        Back: B B2 B_PRIME,
    }

    /// A turn of the outer layer, such as `R`.
    #[must_use]
    #[inline(always)]
    pub const fn new(face: Face, turn: Turn) -> Self {
        Self::of_block(face as u8, turn)
    }

    /// A turn of the outer two layers, such as `Rw`.
    #[must_use]
    pub const fn wide(face: Face, turn: Turn) -> Self {
        Self::of_block(WIDES + face as u8, turn)
    }

    /// A turn of the middle layer as seen from `face`. `M`, `E` and `S` follow `L`, `D` and `F`.
    #[must_use]
    pub const fn slice(face: Face, turn: Turn) -> Self {
        Self::of_block(SLICES + face.axis() as u8, LayerMove::new(3, face, 2, 2, turn).turn)
    }

    /// A turn of the whole cube as seen from `face`. `x`, `y` and `z` follow `R`, `U` and `F`.
    #[doc(alias = "rotate")]
    #[must_use]
    pub const fn rotation(face: Face, turn: Turn) -> Self {
        Self::of_block(ROTATIONS + face.axis() as u8, LayerMove::new(3, face, 1, 3, turn).turn)
    }

    /// The face that it is seen from. For a slice or a rotation, the face that its letter follows.
    #[must_use]
    pub const fn face(self) -> Face {
        COMMON[self.index()].face
    }

    /// How far it turns, as seen from [`Move::face`].
    #[must_use]
    pub const fn turn(self) -> Turn {
        Turn::ALL[self.0 as usize % 3]
    }

    /// The three moves of the same layers, by [`Turn::ALL`]: for `R2`, they are `R`, `R2` and `R'`.
    #[must_use]
    pub const fn turns(self) -> [Self; 3] {
        let clockwise = self.0 - self.0 % 3;
        [Self(clockwise), Self(clockwise + 1), Self(clockwise + 2)]
    }

    /// Which layers it turns.
    #[must_use]
    pub const fn layers(self) -> Layers {
        match self.0 / 3 {
            ..SLICES => Layers::Outer,
            SLICES..WIDES => Layers::Slice,
            WIDES..ROTATIONS => Layers::Wide,
            ROTATIONS.. => Layers::Whole,
        }
    }

    /// The move that undoes this one.
    #[doc(alias = "prime")]
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self(self.0 + 2 - 2 * (self.0 % 3))
    }

    /// This move as it looks under `symmetry`. A reflection reverses it.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self::from_layer_move(symmetry.layer_move(self.to_layer_move()))
    }

    /// Its index in [`Move::ALL`], for tables by move: below 54, and below 18 for a face turn.
    #[must_use]
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first and last layer turned, from 1 at its face.
    pub(crate) const fn depths(self) -> (u8, u8) {
        (COMMON[self.index()].first, COMMON[self.index()].last)
    }

    #[inline(always)]
    const fn of_block(block: u8, turn: Turn) -> Self {
        Self(3 * block + turn as u8)
    }

    const fn first<const N: usize>() -> [Self; N] {
        let mut moves = [Self(0); N];
        const_for!(index in 0..N => moves[index] = Self(index as u8));
        moves
    }
}

impl AnyMove for Move {
    #[inline]
    fn from_layer_move(LayerMove { face, first, last, turn, .. }: LayerMove) -> Self {
        match (first, last) {
            (1, 1) => Self::new(face, turn),
            (1, 2) => Self::wide(face, turn),
            (1, _) => Self::rotation(face, turn),
            _ => Self::slice(face, turn),
        }
    }

    #[inline]
    fn to_layer_move(self) -> LayerMove {
        COMMON[self.index()]
    }

    #[inline]
    fn reversed(self) -> Self {
        self.inverse()
    }

    #[inline]
    fn common(index: u8, _: u8) -> Self {
        Self(index)
    }
}

impl From<(Face, Turn)> for Move {
    fn from((face, turn): (Face, Turn)) -> Self {
        Self::new(face, turn)
    }
}

/// A sequence of one, so that `algorithm + mv` works.
impl AsRef<[Self]> for Move {
    fn as_ref(&self) -> &[Self] {
        core::slice::from_ref(self)
    }
}

/// Reads exactly one move, in any spelling that [`Algorithm`](crate::cube::Algorithm) reads.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::parse_one(text, 3, Dialect::Sign)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(&[*self], f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
