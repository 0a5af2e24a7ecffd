//! `Solver`, and the options of its searches.

use alloc::boxed::Box;
use core::fmt;

use super::endgame;
use super::metric::Metric;
use super::search::Tables;
use super::solutions::Solutions;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{LocalStops, SearchError, certain, stop_options};
use crate::cube::solver::engine::moves::difference;

/// The budgets that give pruning tables 7 and 9 moves deep. One move more in phase 1 would take
/// eleven times the memory and the time to build.
const BUDGETS: [u64; 2] = [8_000_000, 4_000_000];

/// The deepest filters are built once this many nodes have been expanded without them, which takes
/// about as long as a few solves.
const PATIENCE: usize = 2_000;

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
    /// With `std`, the two largest are left until searches have missed them for a while. One of the
    /// first few searches then takes about as long again. The answers do not depend on that.
    #[must_use]
    pub fn new() -> Self {
        Self { tables: Tables::new(Metric::FACE_TURN, BUDGETS, PATIENCE) }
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
        Search::new(&self.tables, cube).max_moves(21)
    }

    /// A uniform random position, and at most 21 face turns that lead to it from solved.
    ///
    /// The position comes from [`Cube::random`]. One that is solved or a turn from it is redrawn;
    /// if `numbers` gives four such in a row, three fixed turns are added to the last.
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
        let mut cube = Cube::SOLVED;
        let is_fair = (0..4).any(|_| {
            cube = Cube::random(&mut numbers);
            !cube.is_solved() && Move::FACE_TURNS.iter().all(|turn| !cube.apply(turn).is_solved())
        });
        if !is_fair {
            cube = cube
                .apply([Face::Right, Face::Up, Face::Front].map(|f| Move::new(f, Turn::Clockwise)));
        }
        (cube, self.solve(cube).inverse())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// What [`Search::run_with_proof`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// The face turns.
    pub moves: Algorithm,
    /// Whether the search has proved that no fewer will do. If not, they may still be the fewest.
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
    tables: &'a Tables,
    start: Cube,
    target: Cube,
    /// `None` only for a robot.
    max_moves: Option<usize>,
    keep_shortening: bool,
    pub(super) stops: LocalStops<'a>,
    on_improvement: Box<dyn FnMut(&Algorithm) + 'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(tables: &'a Tables, start: Cube) -> Self {
        let (target, stops) = (Cube::SOLVED, LocalStops::new());
        let on_improvement = Box::new(|_: &Algorithm| ());
        Self {
            tables,
            start,
            target,
            max_moves: None,
            keep_shortening: false,
            stops,
            on_improvement,
        }
    }

    /// Accepts no solution longer than this. The default is 21, and 20 is enough for any cube.
    ///
    /// **A limit below 20 can take hours** without a timeout or a stop condition, since the
    /// search ends only with a solution or a proof that there is none.
    pub const fn max_moves(mut self, max_moves: usize) -> Self {
        self.max_moves = Some(max_moves);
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
        let (cube, max_moves) = (difference(self.start, self.target), self.max_moves);
        let mut best = None;
        let mut found = |moves: Algorithm| {
            (self.on_improvement)(&moves);
            best = Some(moves);
            self.keep_shortening
        };
        let outcome = self.tables.shorten(cube, max_moves, &mut self.stops, &mut found);
        let Some(moves) = best else {
            let max_moves = max_moves.unwrap_or(usize::MAX);
            return Err(outcome.err().unwrap_or(SearchError::NoSolution { max_moves }));
        };
        Ok(Solution {
            is_shortest: outcome.is_ok() || moves.len() <= endgame::MOST_TURNS + 1,
            moves,
        })
    }

    /// Lists every solution within [`max_moves`](Self::max_moves) once, in no promised order, and
    /// searches only as far as the iterator is read. Use it to choose by a cost of your own.
    ///
    /// No two turns of a solution merge, and turns of opposite faces count once: the list has `R L`
    /// or `L R`, but never both. A solution may still hold a longer run of turns that does nothing.
    /// `keep_shortening` and `on_improvement` have no effect on the list.
    ///
    /// A random cube has thousands of solutions within 21 turns, and they come ever more slowly. The
    /// first 200 take under a second, but the whole list is out of reach, so take as many as you have
    /// time for. If the list is cut short, its last item is the error, as for [`run`](Self::run).
    /// A timeout counts the time between items too.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, Face, solver::Solver};
    ///
    /// let solver = Solver::new();
    /// let cube = Cube::SOLVED.apply("R U2 F' L D2 B R' U F2 L' D B2".parse::<Algorithm>()?);
    /// let solutions = solver.search(cube).all().take(50).collect::<Result<Vec<_>, _>>()?;
    ///
    /// let turns_of_b = |moves: &&Algorithm| moves.iter().filter(|it| it.face() == Face::Back).count();
    /// assert!(cube.apply(solutions.iter().min_by_key(turns_of_b).unwrap()).is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(self) -> Solutions<'a> {
        let cube = difference(self.start, self.target);
        Solutions::new(self.tables, cube, self.max_moves.unwrap_or(usize::MAX), self.stops)
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("start", &self.start)
            .field("target", &self.target)
            .field("max_moves", &self.max_moves)
            .field("keep_shortening", &self.keep_shortening)
            .finish_non_exhaustive()
    }
}
