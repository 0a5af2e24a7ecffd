//! `Cube::apply` and all that it takes.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::cube::Cube;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;

/// What [`Cube::apply`] takes: a `(Face, Turn)` pair, a [`Move`], an [`Algorithm`], or a slice,
/// array or `Vec` of pairs or of moves, each by value or by reference.
///
/// The trait is sealed: other crates cannot implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move or a list of moves",
    label = "expected a `(Face, Turn)`, a `Move`, or a list of either",
    note = "a face and its turn are one argument: `cube.apply((Face::Right, Turn::Half))`",
    note = "to follow one cube by another, write `cube * other`",
    note = "for an iterator, use `Cube::apply_iter` or `Cube::apply_turns`",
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
    /// The cube after `moves`: a `(Face, Turn)`, a [`Move`], a list of either, or an [`Algorithm`].
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, Face, Move, Turn};
    ///
    /// let cube = Cube::SOLVED.apply([(Face::Right, Turn::Half), (Face::Up, Turn::Clockwise)]);
    /// assert_eq!(cube, Cube::SOLVED.apply(Move::R2).apply(Move::U));
    /// assert!(cube.apply("U' R2".parse::<Algorithm>()?).is_solved());
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    ///
    /// Takes time linear in the moves and allocates nothing. A sequence is several times faster
    /// in one call than a move at a time, and so are many cubes: see [`Cube::apply_to_each`],
    /// [`Cube::apply_pairwise`] and [`Cube::children`].
    #[doc(alias("move", "rotate", "scramble", "turn", "twist"))]
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    #[inline(always)]
    pub fn apply(self, moves: impl Moves) -> Self {
        moves.apply_to(self)
    }

    /// The cube after the `(Face, Turn)` pairs that an iterator gives. Takes linear time and
    /// allocates nothing.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Face, Turn};
    ///
    /// let turns = [(Face::Right, Turn::Clockwise), (Face::Up, Turn::Half)];
    /// let undo = turns.iter().rev().map(|&(face, turn)| (face, turn.inverse()));
    /// assert_eq!(Cube::SOLVED.apply(turns).apply_turns(undo), Cube::SOLVED);
    /// ```
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    pub fn apply_turns(self, turns: impl IntoIterator<Item: Borrow<(Face, Turn)>>) -> Self {
        self.apply_iter(turns.into_iter().map(|turn| Move::from(*turn.borrow())))
    }

    /// The cube after the moves that an iterator gives. Takes linear time and allocates nothing.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Move};
    ///
    /// let moves = [Move::R, Move::U, Move::F_PRIME];
    /// let undo = moves.iter().rev().map(|mv| mv.inverse());
    /// assert_eq!(Cube::SOLVED.apply(moves).apply_iter(undo), Cube::SOLVED);
    /// ```
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    pub fn apply_iter(mut self, moves: impl IntoIterator<Item: Borrow<Move>>) -> Self {
        // In batches, since a sequence is faster in one call.
        let (mut batch, mut length) = ([Move::U; 128], 0);
        for mv in moves {
            batch[length] = *mv.borrow();
            length += 1;
            if length == batch.len() {
                (self, length) = (self.apply(batch.as_slice()), 0);
            }
        }
        self.apply(&batch[..length])
    }

    /// A slice can be converted many pairs at once, which an iterator cannot.
    fn apply_pairs(mut self, pairs: &[(Face, Turn)]) -> Self {
        let mut batch = [Move::U; 512];
        for pairs in pairs.chunks(batch.len()) {
            for (mv, &(face, turn)) in batch.iter_mut().zip(pairs) {
                *mv = Move::new(face, turn);
            }
            self = self.apply(&batch[..pairs.len()]);
        }
        self
    }
}

/// The solved cube after these moves.
impl From<&Algorithm> for Cube {
    fn from(moves: &Algorithm) -> Self {
        Self::SOLVED.apply(moves)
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

impl Apply for [(Face, Turn)] {
    #[inline(always)]
    fn apply_to(&self, mut cube: Cube) -> Cube {
        // A few are quicker one by one than gathered for one call.
        if self.len() > 4 {
            return cube.apply_pairs(self);
        }
        for pair in self {
            cube = pair.apply_to(cube);
        }
        cube
    }
}

impl<T, const N: usize> Apply for [T; N]
where
    [T]: Apply,
{
    #[inline(always)]
    fn apply_to(&self, cube: Cube) -> Cube {
        self[..].apply_to(cube)
    }
}

impl<T> Apply for Vec<T>
where
    [T]: Apply,
{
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
