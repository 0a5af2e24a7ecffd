//! `StepSolver`, the options of its searches, and their lists of solutions.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::database::{DEFAULT_BYTES, Databases};
use super::moves::{CostError, MoveSet};
use super::search::Deepening;
use super::solvability::Solvability;
use super::start::{Problem, Start};
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::position::mask::Mask;
use crate::cube::solver::engine::control::{SearchError, SendStops, stop_options};

/// Finds the cheapest ways to meet a [`Mask`] with some set of moves.
///
/// Make one and keep it; any number of threads can share it. It chooses its own tables, and builds
/// larger ones as it is used, up to 62 MB. They change how soon an answer comes, never which.
///
/// ```
/// use turnwise::cube::{Algorithm, Cube, Mask, Move, solver::StepSolver};
///
/// let cross = StepSolver::new(Mask::CROSS, &Move::FACE_TURNS)?;
/// let cube = Cube::from(&"F2 L' U B2 R D' U2".parse::<Algorithm>()?);
/// let moves = cross.solve(cube)?;
/// assert!(moves.len() <= 6 && cube.apply(&moves).meets(Mask::CROSS));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Time grows exponentially with a solution's length. A cross or a block takes microseconds, and a
/// whole random cube in face turns days: that is work for [`Solver`](crate::cube::solver::Solver).
///
/// Without the `std` feature tables cannot grow, and 4 MB of them at most are built at once.
#[doc(alias = "cross", alias = "pattern database", alias = "algorithm generator")]
pub struct StepSolver {
    problem: Problem,
}

impl StepSolver {
    /// A solver for `goal` that may make only `moves`, each at a cost of 1.
    ///
    /// Any of the 54 moves will do, and `R` brings neither `R2` nor `R'` with it.
    ///
    /// # Errors
    ///
    /// None, since a cost of 1 is valid. The type is that of [`StepSolver::with_costs`].
    pub fn new(goal: Mask, moves: &[Move]) -> Result<Self, CostError> {
        Self::with_costs(goal, &moves.iter().map(|&mv| (mv, 1)).collect::<Vec<_>>())
    }

    /// A solver whose moves each have a cost. One that is listed twice has the lower.
    ///
    /// # Errors
    ///
    /// [`CostError`] for a cost of 0, or above 1,000,000.
    pub fn with_costs(goal: Mask, costs: &[(Move, u32)]) -> Result<Self, CostError> {
        Self::with_memory(goal, costs, DEFAULT_BYTES)
    }

    /// A solver whose tables take at most `most_bytes`, while they are built too.
    ///
    /// Any amount gives the same answers. If the system has no more memory for a larger table, the
    /// solver goes on with those that it has.
    ///
    /// # Errors
    ///
    /// As for [`StepSolver::with_costs`].
    pub fn with_memory(
        goal: Mask,
        costs: &[(Move, u32)],
        most_bytes: usize,
    ) -> Result<Self, CostError> {
        let moves = MoveSet::new(costs)?;
        let solvability = Solvability::new(goal, &moves);
        let databases = Databases::new(&solvability, most_bytes);
        Ok(Self { problem: Problem { moves, solvability, databases } })
    }

    /// The cheapest moves after which `cube` [`meets`](Cube::meets) the goal. They are made on the
    /// cube as it is held. Within one release, the same cube always gets the same moves.
    ///
    /// # Errors
    ///
    /// [`SearchError::Unreachable`], without a search, if no number of the moves reaches the goal,
    /// and [`SearchError::OutOfMemory`] if the system refuses the little that a search needs.
    pub fn solve(&self, cube: Cube) -> Result<Algorithm, SearchError> {
        self.search(cube).run()
    }

    /// Sets up a search with a limit or a way to stop, or for all solutions.
    pub const fn search(&self, cube: Cube) -> StepSearch<'_> {
        StepSearch {
            problem: &self.problem,
            cube,
            max_cost: None,
            is_up_to_auf: false,
            stops: SendStops::new(),
        }
    }

    /// What `moves` cost together, or `None` if one of them is not allowed.
    #[must_use]
    pub fn cost(&self, moves: &[Move]) -> Option<u64> {
        moves.iter().map(|mv| self.problem.moves.prices[mv.index()].map(u64::from)).sum()
    }
}

impl fmt::Debug for StepSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = self.problem.solvability.goal;
        f.debug_struct("StepSolver").field("goal", &goal).finish_non_exhaustive()
    }
}

/// A search that has not run yet, from [`StepSolver::search`]. It is `Send`.
///
/// ```
/// use turnwise::cube::{Algorithm, Cube, Mask, solver::StepSolver};
///
/// let two_faces: Algorithm = "R R2 R' U U2 U'".parse()?;
/// let solver = StepSolver::new(Mask::SOLVED, &two_faces)?;
/// let cube = Cube::from(&"R2 U R U R' U' R' U' R' U R'".parse::<Algorithm>()?);
///
/// let solutions = solver.search(cube).max_cost(13).all().collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(solutions.iter().map(|moves| moves.len()).collect::<Vec<_>>(), [11, 13, 13, 13, 13]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a search does nothing until it is run"]
pub struct StepSearch<'a> {
    problem: &'a Problem,
    cube: Cube,
    max_cost: Option<u32>,
    is_up_to_auf: bool,
    stops: SendStops<'a>,
}

impl<'a> StepSearch<'a> {
    /// Accepts no solution that costs more than this. By default there is no limit.
    pub const fn max_cost(mut self, max_cost: u32) -> Self {
        self.max_cost = Some(max_cost);
        self
    }

    /// Makes a turn of `U` free before a solution and after it, whether or not the solver may make
    /// it. No solution then has `U` in its first or last run, and each comes once.
    /// [`Cube::auf`] gives the turns that one needs.
    ///
    /// If `U` is not among the solver's moves and a turn after could help, the search has no tables
    /// to go by, and is far slower.
    #[doc(alias = "AUF")]
    pub const fn up_to_auf(mut self) -> Self {
        self.is_up_to_auf = true;
        self
    }

    stop_options! {
        /// It is first asked once the cube is known to be solvable, or sooner if that takes long to
        /// find out. Then it is asked before each solution and many times a millisecond, also while
        /// tables grow.
        stops: Send + 'a
    }

    /// Finds a cheapest solution: the first that [`StepSearch::all`] would give.
    ///
    /// # Errors
    ///
    /// [`SearchError::Unreachable`] if no number of the moves reaches the goal,
    /// [`SearchError::NoSolution`] if every solution costs more than the limit,
    /// [`SearchError::Stopped`] if it is stopped first, and [`SearchError::OutOfMemory`] if the
    /// system refuses memory for the search itself.
    pub fn run(mut self) -> Result<Algorithm, SearchError> {
        let (limit, start) = (self.limit(), self.start()?);
        self.stops.ask()?;
        let solution = match start.descend() {
            Some((solution, cost)) => (u64::from(cost) <= limit).then_some(solution),
            None => Deepening::new(start, limit, true).next(&mut self.stops)?,
        };
        let max_moves = self.max_cost.and_then(|cost| usize::try_from(cost).ok());
        solution.ok_or(SearchError::NoSolution { max_moves: max_moves.unwrap_or(usize::MAX) })
    }

    /// Lists the solutions, cheapest first, and searches only as far as they are asked for.
    ///
    /// A run of moves on one axis counts as one move. Each run comes in one spelling, a cheapest
    /// one, so the list has `R L` or `L R` but never both. No solution goes on after a run that
    /// has met the goal, so a cube that meets it has only the empty one.
    ///
    /// The list ends when no solution within [`StepSearch::max_cost`] is left, and is empty if
    /// there was none. With no limit it is most often endless. A timeout counts the time between
    /// items too.
    ///
    /// # Errors
    ///
    /// An error is the last item: any of those of [`StepSearch::run`] but `NoSolution`.
    pub fn all(self) -> StepSolutions<'a> {
        StepSolutions { search: self, deepening: None, has_ended: false }
    }

    fn start(&mut self) -> Result<Start<'a>, SearchError> {
        Start::new(self.problem, self.cube, self.is_up_to_auf, &mut self.stops)
    }

    /// The most that a solution may cost, in the solver's own unit.
    fn limit(&self) -> u64 {
        self.max_cost.map_or(u64::MAX, |cost| (cost / self.problem.moves.unit).into())
    }
}

impl fmt::Debug for StepSearch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StepSearch")
            .field("cube", &self.cube)
            .field("max_cost", &self.max_cost)
            .field("up_to_auf", &self.is_up_to_auf)
            .finish_non_exhaustive()
    }
}

/// The iterator of [`StepSearch::all`]. It is `Send`.
#[must_use = "it searches only as far as it is read"]
pub struct StepSolutions<'a> {
    search: StepSearch<'a>,
    /// `None` until the first solution is asked for.
    deepening: Option<Deepening<'a>>,
    has_ended: bool,
}

impl StepSolutions<'_> {
    fn find_next(&mut self) -> Result<Option<Algorithm>, SearchError> {
        let search = &mut self.search;
        let deepening = match &mut self.deepening {
            Some(deepening) => deepening,
            none => none.insert(Deepening::new(search.start()?, search.limit(), false)),
        };
        search.stops.ask()?;
        deepening.next(&mut search.stops)
    }
}

impl Iterator for StepSolutions<'_> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = if self.has_ended { None } else { self.find_next().transpose() };
        self.has_ended = !matches!(next, Some(Ok(_)));
        next
    }
}

impl FusedIterator for StepSolutions<'_> {}

impl fmt::Debug for StepSolutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StepSolutions").field("search", &self.search).finish_non_exhaustive()
    }
}
