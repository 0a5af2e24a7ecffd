//! What cubes of any size refuse.

use crate::cube::facelets::error::PositionError;
use crate::cube::moves::algorithm::IndexError;
use crate::cube::notation::error::ParseError;

/// Why a size, a move, a sticker, a text or a facelet string was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NxnError {
    /// The size is not from 2 to 255.
    #[error("size {size} is not from 2 to 255")]
    #[non_exhaustive]
    UnsupportedSize {
        /// The size asked for.
        size: usize,
    },
    /// A range of layers is empty or leaves the cube.
    #[error("layers {first} to {last} are not among the layers 1 to {size}, in that order")]
    #[non_exhaustive]
    NoSuchLayers {
        /// The cube's size.
        size: usize,
        /// The first layer asked for.
        first: usize,
        /// The last layer asked for.
        last: usize,
    },
    /// A move, algorithm, sticker or cube is of another size than is needed.
    #[error("size {found} was given where size {expected} is needed")]
    #[non_exhaustive]
    SizeMismatch {
        /// The size needed.
        expected: usize,
        /// The size given.
        found: usize,
    },
    /// The number of stickers is that of no size.
    #[error("wrong length: {found} stickers, where a cube has 6 × size² for a size from 2 to 255")]
    #[non_exhaustive]
    Length {
        /// The number of symbols, white space aside.
        found: usize,
    },
    /// A facelet string of an even size is not in the letters `URFDLB`. A
    /// [`Scan`](crate::cube::Scan) can name other symbols.
    #[error("size {size} has no fixed centers to name colors by; use URFDLB, or a Scan")]
    #[non_exhaustive]
    UnnamedColors {
        /// The size that the string's length gives.
        size: usize,
    },
    /// The stickers are no cube's.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The text is not notation for this size.
    #[error(transparent)]
    Notation(#[from] ParseError),
    /// A row or a column lies outside the face.
    #[error("row {row}, column {col} is not on a face of size {size}; both count from 0")]
    #[non_exhaustive]
    NoSuchSticker {
        /// The cube's size.
        size: usize,
        /// The row asked for.
        row: usize,
        /// The column asked for.
        col: usize,
    },
    /// A move was to be inserted beyond the end of an algorithm.
    #[error(transparent)]
    Index(#[from] IndexError),
    /// A [`Permutation`](super::Permutation) was applied to a [`Supercube`](super::Supercube) of
    /// an odd size. It does not say how the fixed centers turn.
    #[error("a permutation does not say how the fixed centers of size {size} turn; apply moves")]
    #[non_exhaustive]
    UnknownCenterTurns {
        /// The supercube's size.
        size: usize,
    },
}

pub(crate) fn checked_size(size: usize) -> Result<u8, NxnError> {
    u8::try_from(size).ok().filter(|&size| size >= 2).ok_or(NxnError::UnsupportedSize { size })
}

#[inline]
pub(crate) const fn same_size(expected: usize, found: usize) -> Result<(), NxnError> {
    if expected == found { Ok(()) } else { Err(NxnError::SizeMismatch { expected, found }) }
}
