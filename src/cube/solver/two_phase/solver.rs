//! `Solver`, and the options of its searches.

use alloc::boxed::Box;

use super::robot::Robot;
use super::search::Tables;
use crate::cube::draw::until_fair;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{LocalStops, SearchError, certain, stop_options};
use crate::cube::solver::engine::debug::debug_fields;
use crate::cube::solver::engine::moves::difference;

/// The budgets that give pruning tables 7 and 9 moves deep. One move more in phase 1 would take
/// eleven times the memory and the time to build.
const BUDGETS: [u64; 2] = [8_000_000, 4_000_000];

/// The default limit. One turn less takes four times as long, and far more for some patterns.
pub(super) const USUAL_MOVES: usize = 21;

/// Solves any 3×3 at once in at most 21 face turns, by Kociemba's two-phase algorithm.
///
/// It holds the tables that searches use. Make one and keep it; any number of threads can share it.
#[doc(alias = "kociemba", alias = "two-phase")]
#[derive(Clone)]
pub struct Solver {
    tables: Tables,
}

impl Solver {
    /// Builds the tables in memory, under 16 MB, in a few hundredths of a second.
    ///
    /// With `std`, the two largest are built bit by bit during the first few searches, which
    /// takes about as long again. The answers do not depend on that.
    #[must_use]
    pub fn new() -> Self {
        Self { tables: Tables::new(Robot::FACE_TURN, BUDGETS, false) }
    }

    /// At most 21 face turns after which `cube`, held as it is, [`is_solved`](Cube::is_solved).
    ///
    /// A position within 8 turns of solved gets a shortest solution. Within one release, the same
    /// cube always gets the same moves.
    #[must_use]
    pub fn solve(&self, cube: Cube) -> Algorithm {
        certain(self.search(cube).run())
    }

    /// Sets up a search with a move limit, another target or a way to stop.
    pub fn search(&self, cube: Cube) -> Search<'_> {
        Search::new(&self.tables, cube, USUAL_MOVES)
    }

    /// A search that is a part of a larger one, and stops when that does.
    pub(crate) fn search_under<'a>(
        &'a self,
        cube: Cube,
        stops: &'a mut LocalStops<'_>,
    ) -> Search<'a> {
        self.search(cube).stop_when(|| stops.ask().is_err())
    }

    /// A uniform random position, and at most 21 face turns that lead to it from solved.
    ///
    /// The position comes from [`Cube::random`]. One that is solved or a turn from it is redrawn;
    /// if `numbers` gives four such in a row, a fixed position takes their place.
    ///
    /// ```
    /// use rand::{Rng, SeedableRng, rngs::StdRng}; // rand 0.10
    /// use turnwise::cube::{Cube, solver::Solver};
    ///
    /// let mut rng = StdRng::seed_from_u64(7);
    /// let (cube, moves) = Solver::new().scramble(|| rng.next_u64());
    /// assert_eq!(Cube::SOLVED.apply(&moves), cube);
    /// ```
    #[must_use]
    pub fn scramble(&self, mut numbers: impl FnMut() -> u64) -> (Cube, Algorithm) {
        let is_far = |cube: &Cube| {
            !cube.is_solved() && Move::FACE_TURNS.iter().all(|turn| !cube.apply(turn).is_solved())
        };
        let cube = until_fair(&mut numbers, |numbers| Some(Cube::random(numbers)).filter(is_far));
        (cube, self.solve(cube).inverse())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

debug_fields!(Solver:);

/// What [`Search::run_with_proof`] gives, and the same call of a robot's search.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// The face turns.
    pub moves: Algorithm,
    /// Whether the search has proved that no fewer will do or, for a robot, that none cost less. If
    /// not, they may still be the best.
    pub is_shortest: bool,
}

/// A search that has not run yet, from [`Solver::search`].
///
/// It takes any closure and so is not `Send`: share the solver, and search on each thread.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use turnwise::cube::{Algorithm, Cube, solver::Solver};
///
/// let checkerboard = Cube::SOLVED.apply("M2 E2 S2".parse::<Algorithm>()?);
/// let canceled = AtomicBool::new(false);
/// let moves = Solver::new()
///     .search(Cube::SOLVED)
///     .target(checkerboard)
///     .max_moves(20)
///     .stop_when(|| canceled.load(Ordering::Relaxed))
///     .run()?;
/// assert_eq!(Cube::SOLVED.apply(moves), checkerboard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a search does nothing until it is run"]
pub struct Search<'a> {
    pub(super) tables: &'a Tables,
    start: Cube,
    target: Cube,
    /// For a robot, the most that they may cost.
    pub(super) max_moves: usize,
    pub(super) keep_shortening: bool,
    pub(super) stops: LocalStops<'a>,
    pub(super) on_improvement: Box<dyn FnMut(&Algorithm) + 'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(tables: &'a Tables, start: Cube, max_moves: usize) -> Self {
        Self {
            tables,
            start,
            target: Cube::SOLVED,
            max_moves,
            keep_shortening: false,
            stops: LocalStops::new(),
            on_improvement: Box::new(|_| ()),
        }
    }

    /// What is to be solved, with its centers home.
    pub(super) fn cube(&self) -> Cube {
        difference(self.start, self.target)
    }

    /// Accepts no solution longer than this. The default is 21, and 20 is enough for any cube.
    ///
    /// **A limit below 20 can take hours** without a timeout or a stop condition, since the
    /// search ends only with a solution or a proof that there is none.
    pub const fn max_moves(mut self, max_moves: usize) -> Self {
        self.max_moves = max_moves;
        self
    }

    /// Leads to `target` instead of the solved cube. Face turns leave the centers alone, so the
    /// cube ends as `target` but for how it is held.
    pub const fn target(mut self, target: Cube) -> Self {
        self.target = target;
        self
    }

    /// Goes on for shorter solutions until stopped, then gives the best one.
    ///
    /// If nothing stops it, the answer is a shortest one, which for a random cube can take hours.
    pub const fn keep_shortening(mut self) -> Self {
        self.keep_shortening = true;
        self
    }

    stop_options! {
        /// It is first asked after the check for a solution within 8 turns, which takes about a
        /// millisecond at most, and then many times a millisecond.
        stops: 'a
    }

    /// Calls `improved` with each solution as it is found. Each is shorter than the one before, and
    /// the last is the answer.
    ///
    /// It replaces any earlier callback.
    pub fn on_improvement(mut self, improved: impl FnMut(&Algorithm) + 'a) -> Self {
        self.on_improvement = Box::new(improved);
        self
    }

    /// Finds face turns that lead to the target; a shortest way if 8 turns are enough.
    ///
    /// # Errors
    ///
    /// [`SearchError::Stopped`] if it is stopped with no solution in hand,
    /// [`SearchError::NoSolution`] once it has proved that none is within the limit, and
    /// [`SearchError::OutOfMemory`] if the few kilobytes of its stack cannot be had.
    pub fn run(self) -> Result<Algorithm, SearchError> {
        self.run_with_proof().map(|solution| solution.moves)
    }

    /// Runs the search, and also tells whether it has proved its answer shortest.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, solver::Solver};
    ///
    /// let t_perm: Algorithm = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
    /// let mut lengths = Vec::new();
    /// let solution = Solver::new()
    ///     .search(Cube::SOLVED.apply(t_perm))
    ///     .keep_shortening()
    ///     .on_improvement(|moves| lengths.push(moves.len()))
    ///     .run_with_proof()?;
    /// assert!(solution.is_shortest);
    /// assert_eq!((solution.moves.len(), lengths.pop()), (11, Some(11)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Search::run`].
    pub fn run_with_proof(mut self) -> Result<Solution, SearchError> {
        let (cube, max_moves) = (self.cube(), self.max_moves);
        let mut found = |moves: &Algorithm| {
            (self.on_improvement)(moves);
            self.keep_shortening
        };
        let best = self.tables.shorten(cube, max_moves, &mut self.stops, &mut found)?;
        let (moves, is_shortest) = best.ok_or(SearchError::NoSolution { max_moves })?;
        Ok(Solution { moves, is_shortest })
    }
}

debug_fields!(Search<'_>: start, target, max_moves, keep_shortening);
