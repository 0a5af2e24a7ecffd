//! Turning many cubes in one call, which picks the processor's best instructions once for all.

use super::apply::Moves;
use super::cube::Cube;
use super::kernel::layout::State;
use crate::cube::moves::r#move::Move;

/// [`Cube::apply_pairwise`] was not given one move for each cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("each cube needs one move, but the cubes number {cubes} and the moves {moves}")]
#[non_exhaustive]
pub struct LengthError {
    /// The number of cubes given.
    pub cubes: usize,
    /// The number of moves given.
    pub moves: usize,
}

impl Cube {
    /// Applies `moves` to each of `cubes`, in place.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Move};
    ///
    /// let mut cubes = Cube::SOLVED.children();
    /// Cube::apply_to_each(&mut cubes, Move::U2);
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
        State::compose_each(cubes, |cube| &mut cube.0, &self.0);
    }

    /// Applies to each of `cubes` the move at the same index, in place, as a learning environment
    /// takes a step. Takes linear time and allocates nothing.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Move};
    ///
    /// let mut cubes = [Cube::SOLVED.apply(Move::R); 2];
    /// Cube::apply_pairwise(&mut cubes, &[Move::R, Move::R_PRIME])?;
    /// assert_eq!(cubes, [Cube::SOLVED.apply(Move::R2), Cube::SOLVED]);
    /// # Ok::<(), turnwise::cube::LengthError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`LengthError`] if the two slices differ in length. No cube is then changed.
    #[doc(alias("batch", "step"))]
    pub fn apply_pairwise(cubes: &mut [Self], moves: &[Move]) -> Result<(), LengthError> {
        if cubes.len() != moves.len() {
            return Err(LengthError { cubes: cubes.len(), moves: moves.len() });
        }
        State::turn_each(cubes.iter_mut().zip(moves).map(|(cube, &mv)| (&mut cube.0, mv)));
        Ok(())
    }

    /// This cube after each of [`Move::FACE_TURNS`], as a search expands a position.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Move};
    ///
    /// let children = Cube::SOLVED.apply(Move::F).children();
    /// assert!(children[Move::F_PRIME.index()].is_solved());
    /// ```
    #[doc(alias("expand", "neighbors", "successors"))]
    #[must_use]
    pub fn children(self) -> [Self; 18] {
        self.0.children(Self)
    }
}
