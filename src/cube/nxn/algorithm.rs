//! Sequences of moves for one size.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::ops::{Deref, Range};
use core::{fmt, slice};

use super::error::{NxnError, checked_size, same_size};
use super::r#move::Move;
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::layer_move::{AnyMove, LayerMove, write_moves};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::algorithm::{self as small, IndexError};
use crate::cube::moves::metric::Metric;
use crate::cube::moves::simplify::simplify;
use crate::cube::notation::dialect::Dialect;
use crate::cube::notation::parse;

/// A sequence of moves for cubes of one size. It derefs to `[Move]`.
///
/// It prints in SiGN, in forms that parse back to an equal value in [`Dialect::Classic`] too.
/// Whatever could bring in a move of another size returns a `Result`.
///
/// ```
/// use turnwise::cube::nxn::{Algorithm, Dialect};
///
/// let parity = Algorithm::parse_in(Dialect::Classic, "r2 U2 r2 Uw2 r2 u2", 4)?;
/// assert_eq!(parity.to_string(), "2R2 U2 2R2 Uw2 2R2 2U2");
/// assert_eq!(Algorithm::parse("3Rw Rw'", 7)?.simplified().to_string(), "3R");
///
/// let mut moves = Algorithm::commutator(&Algorithm::parse("2R", 4)?, &Algorithm::parse("U", 4)?)?;
/// moves.try_extend(&parity[..2])?;
/// assert_eq!(moves.to_string(), "2R U 2R' U' 2R2 U2");
/// assert!(moves.try_extend(Algorithm::parse("U", 5)?).is_err());
/// # Ok::<(), turnwise::cube::nxn::NxnError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("alg", "sequence"))]
pub struct Algorithm {
    size: usize,
    moves: Vec<Move>,
}

impl Algorithm {
    /// The algorithm of these moves.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`], or [`NxnError::SizeMismatch`] for a move of another size.
    pub fn from_moves(
        moves: impl IntoIterator<Item = Move>,
        size: usize,
    ) -> Result<Self, NxnError> {
        checked_size(size)?;
        let mut algorithm = Self::from_checked(Vec::new(), size);
        algorithm.try_extend(moves)?;
        Ok(algorithm)
    }

    /// Takes a supported size and moves for it.
    pub(crate) fn from_checked(moves: Vec<Move>, size: usize) -> Self {
        debug_assert!(checked_size(size).is_ok() && moves.iter().all(|mv| mv.size() == size));
        Self { size, moves }
    }

    /// Reads `text` as [`Dialect::Sign`], in time linear in the text plus the result.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`], or [`NxnError::Notation`] with the place and the cause.
    pub fn parse(text: &str, size: usize) -> Result<Self, NxnError> {
        Self::parse_in(Dialect::Sign, text, size)
    }

    /// Reads `text` in `dialect`.
    ///
    /// # Errors
    ///
    /// As for [`Algorithm::parse`].
    pub fn parse_in(dialect: Dialect, text: &str, size: usize) -> Result<Self, NxnError> {
        Ok(Self { size, moves: parse::parse(text, checked_size(size)?, dialect)? })
    }

    /// Reads `text`, and gives for each move the bytes where it is written, as
    /// [`cube::Algorithm::parse_with_spans`](crate::cube::Algorithm::parse_with_spans) does.
    ///
    /// # Errors
    ///
    /// As for [`Algorithm::parse`].
    pub fn parse_with_spans(
        dialect: Dialect,
        text: &str,
        size: usize,
    ) -> Result<(Self, Vec<Range<usize>>), NxnError> {
        let (moves, spans) = parse::parse_with_spans(text, checked_size(size)?, dialect)?;
        Ok((Self { size, moves }, spans))
    }

    /// `[a, b]`, which is `a b a' b'`.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] unless both are for one size.
    pub fn commutator(a: &Self, b: &Self) -> Result<Self, NxnError> {
        let mut commutator = Self::conjugate(a, b)?;
        commutator.moves.extend(b.inverse());
        Ok(commutator)
    }

    /// `[setup: moves]`, which is `setup moves setup'`.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] unless both are for one size.
    pub fn conjugate(setup: &Self, moves: &Self) -> Result<Self, NxnError> {
        same_size(setup.size, moves.size)?;
        Ok(Self { size: setup.size, moves: [&setup[..], moves, &setup.inverse()].concat() })
    }

    /// Adds one move to the end.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a move of another size.
    pub fn push(&mut self, mv: Move) -> Result<(), NxnError> {
        same_size(self.size, mv.size()).map(|()| self.moves.push(mv))
    }

    /// Adds moves to the end, all or none.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a move of another size. The algorithm is then unchanged.
    pub fn try_extend(
        &mut self,
        moves: impl IntoIterator<Item: Borrow<Move>>,
    ) -> Result<(), NxnError> {
        let length = self.len();
        let outcome = moves.into_iter().try_for_each(|mv| self.push(*mv.borrow()));
        outcome.inspect_err(|_| self.moves.truncate(length))
    }

    /// Takes the last move off, if there is one.
    pub fn pop(&mut self) -> Option<Move> {
        self.moves.pop()
    }

    /// Keeps the first `len` moves and drops any others.
    pub fn truncate(&mut self, len: usize) {
        self.moves.truncate(len);
    }

    /// Puts `mv` before the move at `index`, or at the end if `index` is the length.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a move of another size, or [`NxnError::Index`] if
    /// `index` is greater than the length. The algorithm is then unchanged.
    pub fn insert(&mut self, index: usize, mv: Move) -> Result<(), NxnError> {
        same_size(self.size, mv.size())?;
        IndexError::check(index, self.len())?;
        self.moves.insert(index, mv);
        Ok(())
    }

    /// Takes out the move at `index`, if there is one.
    pub fn remove(&mut self, index: usize) -> Option<Move> {
        (index < self.len()).then(|| self.moves.remove(index))
    }

    /// The size of the cubes that it is for.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The algorithm that undoes this one.
    #[must_use]
    #[doc(alias("invert", "reverse", "undo"))]
    pub fn inverse(&self) -> Self {
        Self { size: self.size, moves: self.iter().rev().map(|mv| mv.inverse()).collect() }
    }

    /// The mirror image that swaps the two faces on `axis`. `Axis::X` swaps right and left hands.
    #[must_use]
    pub fn mirrored(&self, axis: Axis) -> Self {
        self.transformed(Symmetry::mirror(axis))
    }

    /// Each move as it looks under `symmetry`.
    #[must_use]
    #[doc(alias = "rotate")]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let moves = self.iter().map(|mv| mv.transformed(symmetry));
        Self { size: self.size, moves: moves.collect() }
    }

    /// The same turns merged and canceled, with the promises of
    /// [`cube::Algorithm::simplified`](crate::cube::Algorithm::simplified).
    #[must_use]
    #[doc(alias = "cancel")]
    pub fn simplified(&self) -> Self {
        Self { size: self.size, moves: simplify(self) }
    }

    /// Its length in `metric`.
    #[must_use]
    pub fn count(&self, metric: Metric) -> usize {
        metric.count(self)
    }
}

impl Deref for Algorithm {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves
    }
}

impl AsRef<[Move]> for Algorithm {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

/// Adds turns of outer layers, which every size has. A [`Move`] may be for another size, and
/// `extend` has no way to say so: add those with [`Algorithm::try_extend`].
impl Extend<(Face, Turn)> for Algorithm {
    fn extend<I: IntoIterator<Item = (Face, Turn)>>(&mut self, turns: I) {
        let outer = |(face, turn)| Move(LayerMove::outer(self.size as u8, face, turn));
        self.moves.extend(turns.into_iter().map(outer));
    }
}

impl IntoIterator for Algorithm {
    type Item = Move;
    type IntoIter = alloc::vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.into_iter()
    }
}

impl<'a> IntoIterator for &'a Algorithm {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.iter()
    }
}

impl From<small::Algorithm> for Algorithm {
    fn from(algorithm: small::Algorithm) -> Self {
        Self { size: 3, moves: algorithm.into_iter().map(Move::from).collect() }
    }
}

/// Refuses an algorithm for any size but 3.
impl TryFrom<&Algorithm> for small::Algorithm {
    type Error = NxnError;

    fn try_from(algorithm: &Algorithm) -> Result<Self, NxnError> {
        same_size(3, algorithm.size)?;
        Ok(algorithm.iter().map(|mv| AnyMove::from_layer_move(mv.0)).collect())
    }
}

/// Refuses an algorithm for any size but 3.
impl TryFrom<Algorithm> for small::Algorithm {
    type Error = NxnError;

    fn try_from(algorithm: Algorithm) -> Result<Self, NxnError> {
        Self::try_from(&algorithm)
    }
}

impl From<Algorithm> for Vec<Move> {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.moves
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(&self.moves, f)
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Algorithm({self} on size {})", self.size)
    }
}
