//! Sequences of moves.

use alloc::vec::{self, Vec};
use core::borrow::Borrow;
use core::ops::{Add, AddAssign, Deref, Range};
use core::str::FromStr;
use core::{fmt, slice};

use super::metric::Metric;
use super::r#move::{Layers, Move};
use super::simplify;
use crate::cube::geometry::face::Axis;
use crate::cube::geometry::layer_move::write_moves;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::notation::dialect::Dialect;
use crate::cube::notation::error::ParseError;
use crate::cube::notation::parse;

/// A sequence of moves. It derefs to `[Move]`, and `+` joins two.
///
/// It parses SiGN and the forms found in algorithm sheets and reconstructions, with groups,
/// repeats, commutators and comments, in time and memory linear in the text plus the result. It
/// prints as plain moves, which parse back to an equal value. Two algorithms are equal when their
/// moves are; to compare what they do, apply them.
///
/// ```
/// use turnwise::cube::{Algorithm, Metric};
///
/// let algorithm: Algorithm = "[F: (R U R’ U’)2] // two triggers".parse()?;
/// assert_eq!(algorithm.to_string(), "F R U R' U' R U R' U' F'");
/// assert_eq!(algorithm.count(Metric::Htm), 10);
/// assert!((algorithm.inverse() + &algorithm).simplified().is_empty());
///
/// let error = "R U\nR'' U'".parse::<Algorithm>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 3));
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
#[doc(alias("alg", "notation", "scramble", "sequence"))]
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Algorithm(Vec<Move>);

impl Algorithm {
    /// The algorithm with no moves.
    #[must_use]
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Reads `text` in `dialect`. [`str::parse`] reads [`Dialect::Sign`].
    ///
    /// # Errors
    ///
    /// [`ParseError`] with the place and the cause.
    pub fn parse_in(dialect: Dialect, text: &str) -> Result<Self, ParseError> {
        parse::parse(text, 3, dialect).map(Self)
    }

    /// Reads `text`, and gives for each move the bytes where it is written, with its amount.
    ///
    /// A player can highlight the move that it shows, and tell `U2'` from `U2`. Moves that brackets
    /// repeat or invert all point at the one that is written.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Dialect};
    ///
    /// let text = "[r: U2'] // a comment";
    /// let (moves, spans) = Algorithm::parse_with_spans(Dialect::Sign, text)?;
    /// assert_eq!(moves.to_string(), "Rw U2 Rw'");
    /// assert_eq!(spans, [1..2, 4..7, 1..2]);
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ParseError`] with the place and the cause.
    pub fn parse_with_spans(
        dialect: Dialect,
        text: &str,
    ) -> Result<(Self, Vec<Range<usize>>), ParseError> {
        parse::parse_with_spans(text, 3, dialect).map(|(moves, spans)| (Self(moves), spans))
    }

    /// `[a, b]`, which is `a b a' b'`.
    #[must_use]
    pub fn commutator(a: &Self, b: &Self) -> Self {
        Self::conjugate(a, b) + b.inverse()
    }

    /// `[setup: moves]`, which is `setup moves setup'`.
    #[must_use]
    pub fn conjugate(setup: &Self, moves: &Self) -> Self {
        setup.clone() + moves + setup.inverse()
    }

    /// Adds one move to the end.
    pub fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    /// Takes the last move off, if there is one.
    pub fn pop(&mut self) -> Option<Move> {
        self.0.pop()
    }

    /// Keeps the first `len` moves, or all of them if there are fewer.
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// Puts `mv` before the move at `index`, or at the end if `index` is the length.
    ///
    /// # Errors
    ///
    /// [`IndexError`] if `index` is above the length. The algorithm is then unchanged.
    pub fn insert(&mut self, index: usize, mv: Move) -> Result<(), IndexError> {
        IndexError::check(index, self.len()).map(|()| self.0.insert(index, mv))
    }

    /// Takes out the move at `index`, if there is one.
    pub fn remove(&mut self, index: usize) -> Option<Move> {
        (index < self.len()).then(|| self.0.remove(index))
    }

    /// The algorithm that undoes this one.
    #[doc(alias("invert", "reverse", "undo"))]
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.iter().rev().map(|mv| mv.inverse()).collect()
    }

    /// The same turns with neighbors merged and canceled across each axis, in linear time and memory.
    ///
    /// The result gives the same `Cube`, centers included. No [`Metric`] rises, an algorithm of
    /// face turns stays one, and a second pass changes nothing.
    ///
    /// ```
    /// use turnwise::cube::Algorithm;
    ///
    /// let algorithm: Algorithm = "F B' F2 U R R' U' Rw R'".parse()?;
    /// assert_eq!(algorithm.simplified().to_string(), "F' B' M'");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[doc(alias("cancel", "optimize"))]
    #[must_use]
    pub fn simplified(&self) -> Self {
        Self(simplify::simplify(self))
    }

    /// Its length in `metric`.
    #[must_use]
    pub fn count(&self, metric: Metric) -> usize {
        metric.count(self)
    }

    /// The mirror image that swaps the two faces on `axis`. `Axis::X` swaps right and left hands.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Axis};
    ///
    /// let algorithm: Algorithm = "R U R' M".parse()?;
    /// assert_eq!(algorithm.mirrored(Axis::X).to_string(), "L' U' L M");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[doc(alias = "reflect")]
    #[must_use]
    pub fn mirrored(&self, axis: Axis) -> Self {
        self.transformed(Symmetry::mirror(axis))
    }

    /// Each move as it looks under `symmetry`.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        self.iter().map(|mv| mv.transformed(symmetry)).collect()
    }

    /// The same turns without `x`, `y` and `z`. The cube ends the same but for how it is held.
    ///
    /// ```
    /// use turnwise::cube::Algorithm;
    ///
    /// let algorithm: Algorithm = "y R Uw x M".parse()?;
    /// assert_eq!(algorithm.without_rotations().to_string(), "B Uw S");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn without_rotations(&self) -> Self {
        drop_rotations(self.iter().copied())
    }

    /// The same turns as face turns only, for a robot that holds the centers still.
    ///
    /// From solved, it gives the standard orientation of what this algorithm gives.
    ///
    /// ```
    /// use turnwise::cube::Algorithm;
    ///
    /// let algorithm: Algorithm = "Rw U M".parse()?;
    /// assert_eq!(algorithm.to_face_turns().to_string(), "L F L' R");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn to_face_turns(&self) -> Self {
        let parts = self.iter().flat_map(|&mv| {
            let (face, turn) = (mv.face(), mv.turn());
            let near = Move::new(face, turn.inverse());
            let (far, whole) = (Move::new(face.opposite(), turn), Move::rotation(face, turn));
            match mv.layers() {
                Layers::Outer | Layers::Whole => [Some(mv), None, None],
                Layers::Wide => [Some(far), Some(whole), None],
                Layers::Slice => [Some(near), Some(far), Some(whole)],
            }
        });
        drop_rotations(parts.flatten())
    }
}

fn drop_rotations(moves: impl Iterator<Item = Move>) -> Algorithm {
    let (mut undo, mut kept) = (Symmetry::IDENTITY, Algorithm::new());
    for mv in moves {
        if mv.layers() == Layers::Whole {
            undo = Symmetry::rotation(mv.face(), mv.turn().inverse()).compose(undo);
        } else {
            kept.push(mv.transformed(undo));
        }
    }
    kept
}

/// A move was to be inserted past the end of an algorithm.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot insert a move at index {index} of an algorithm of length {len}")]
#[non_exhaustive]
pub struct IndexError {
    /// The index asked for.
    pub index: usize,
    /// The algorithm's length, which is the highest index allowed.
    pub len: usize,
}

impl IndexError {
    pub(crate) const fn check(index: usize, len: usize) -> Result<(), Self> {
        if index <= len { Ok(()) } else { Err(Self { index, len }) }
    }
}

impl Deref for Algorithm {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl AsRef<[Move]> for Algorithm {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl From<Vec<Move>> for Algorithm {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl From<&[Move]> for Algorithm {
    fn from(moves: &[Move]) -> Self {
        Self(moves.to_vec())
    }
}

impl<const N: usize> From<[Move; N]> for Algorithm {
    fn from(moves: [Move; N]) -> Self {
        Self(moves.into())
    }
}

impl From<Algorithm> for Vec<Move> {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.0
    }
}

impl FromIterator<Move> for Algorithm {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(Vec::from_iter(moves))
    }
}

impl<M: Borrow<Move>> Extend<M> for Algorithm {
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        self.0.extend(moves.into_iter().map(|mv| *mv.borrow()));
    }
}

impl IntoIterator for Algorithm {
    type Item = Move;
    type IntoIter = vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Algorithm {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: AsRef<[Move]>> AddAssign<T> for Algorithm {
    fn add_assign(&mut self, moves: T) {
        self.0.extend_from_slice(moves.as_ref());
    }
}

impl<T: AsRef<[Move]>> Add<T> for Algorithm {
    type Output = Self;

    fn add(mut self, moves: T) -> Self {
        self += moves;
        self
    }
}

impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_in(Dialect::Sign, text)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(self, f)
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Algorithm({self})")
    }
}
