//! `Cube::apply` and all that it takes.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::cube::Cube;
use super::kernel::layout::State;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;

/// What [`Cube::apply`] takes: a `(Face, Turn)`, a [`Move`], or a slice, array, `Vec` or
/// [`Algorithm`] of moves, each by value or by reference.
///
/// A list of pairs is not among them, and goes to [`Cube::apply_turns`]:
///
/// ```compile_fail,E0277
/// use turnwise::cube::{Cube, Face, Turn};
///
/// let cube = Cube::SOLVED.apply([(Face::Right, Turn::Half), (Face::Up, Turn::Half)]);
/// ```
///
/// The trait is sealed: other crates cannot implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not implement `Moves`",
    label = "not a `(Face, Turn)`, a `Move` or a list of `Move`s",
    note = "for a list of `(Face, Turn)` pairs, use `Cube::apply_turns`",
    note = "for an iterator of `Move`s, use `Cube::apply_iter`",
    note = "for text, parse it into an `Algorithm` first"
)]
pub trait Moves: Apply {}

#[diagnostic::do_not_recommend]
impl<T: Apply + ?Sized> Moves for T {}

/// The hidden part of [`Moves`].
pub trait Apply {
    #[doc(hidden)]
    fn apply_to(&self, cube: Cube) -> Cube;
}

impl Cube {
    /// The cube after `moves`: a `(Face, Turn)`, a [`Move`], an [`Algorithm`] or a list of moves.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, Face, Move, Turn};
    ///
    /// let cube = Cube::SOLVED.apply((Face::Right, Turn::Clockwise));
    /// assert!(!cube.is_solved());
    /// assert!(cube.apply((Face::Right, Turn::CounterClockwise)).is_solved());
    ///
    /// let up = Move::new(Face::Up, Turn::Clockwise);
    /// let algorithm: Algorithm = "R U2".parse()?;
    /// assert_eq!(cube.apply([up, up]), Cube::SOLVED.apply(&algorithm));
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    ///
    /// Takes time linear in the moves and allocates nothing. A sequence is several times faster
    /// in one call than a move at a time. For a list of pairs, see [`Cube::apply_turns`].
    #[doc(alias("move", "rotate", "scramble", "turn", "twist"))]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline(always)]
    pub fn apply(self, moves: impl Moves) -> Self {
        moves.apply_to(self)
    }

    /// The cube after a list of face turns: an array, a slice, a `Vec` or an iterator of
    /// `(Face, Turn)` pairs. Takes time linear in the turns and allocates nothing.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Face, Turn};
    ///
    /// let turns = [(Face::Right, Turn::Clockwise), (Face::Up, Turn::Half)];
    /// let undo = turns.iter().rev().map(|&(face, turn)| (face, turn.inverse()));
    /// assert_eq!(Cube::SOLVED.apply_turns(&turns).apply_turns(undo), Cube::SOLVED);
    /// ```
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    pub fn apply_turns(self, turns: impl IntoIterator<Item: Borrow<(Face, Turn)>>) -> Self {
        self.apply_iter(turns.into_iter().map(|turn| Move::from(*turn.borrow())))
    }

    /// The cube after the moves that an iterator gives. Takes linear time and allocates nothing.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube};
    ///
    /// let moves: Algorithm = "R U F'".parse()?;
    /// let undo = moves.iter().rev().map(|mv| mv.inverse());
    /// assert_eq!(Cube::SOLVED.apply(&moves).apply_iter(undo), Cube::SOLVED);
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    pub fn apply_iter(mut self, moves: impl IntoIterator<Item: Borrow<Move>>) -> Self {
        // In batches, since a sequence is faster in one call.
        let (mut batch, mut length) = ([Move::ALL[0]; 128], 0);
        for mv in moves {
            batch[length] = *mv.borrow();
            length += 1;
            if length == batch.len() {
                (self, length) = (self.apply(batch.as_slice()), 0);
            }
        }
        self.apply(&batch[..length])
    }

    /// Applies `moves` to each of `cubes`, in place.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Face, Move, Turn};
    ///
    /// let mut cubes = Move::FACE_TURNS.map(|mv| Cube::SOLVED.apply(mv));
    /// Cube::apply_to_each(&mut cubes, (Face::Up, Turn::Half));
    /// assert_eq!(cubes.iter().filter(|cube| cube.is_solved()).count(), 1);
    /// ```
    ///
    /// Takes time linear in the moves plus the cubes: the moves are multiplied once, and each cube
    /// then costs less than one [`apply`](Cube::apply) of a single move.
    #[doc(alias = "batch")]
    pub fn apply_to_each(cubes: &mut [Self], moves: impl Moves) {
        Self::SOLVED.apply(moves).follow_each(cubes);
    }

    /// Not generic, so that its vector code is compiled once.
    fn follow_each(&self, cubes: &mut [Self]) {
        State::compose_each(cubes.iter_mut().map(|cube| &mut cube.0), &self.0);
    }
}

// Left to itself, the compiler stops inlining these once a program has a few calls. The cube then
// goes through memory, and a turn takes two to three times as long.
impl Apply for Move {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        Cube(cube.0.turn(*self))
    }
}

impl Apply for (Face, Turn) {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        Cube(cube.0.turn(Move::new(self.0, self.1)))
    }
}

impl Apply for [Move] {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        Cube(cube.0.turn_all(self))
    }
}

impl<const N: usize> Apply for [Move; N] {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        self[..].apply_to(cube)
    }
}

impl Apply for Vec<Move> {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        self[..].apply_to(cube)
    }
}

impl Apply for Algorithm {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        self[..].apply_to(cube)
    }
}

impl<T: Apply + ?Sized> Apply for &T {
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        (**self).apply_to(cube)
    }
}
