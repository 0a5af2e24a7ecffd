//! The solver that searches in the costs of a `Robot`.

use super::robot::Robot;
use super::search::Tables;
use super::solver::{Search, Solution};
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{SearchError, certain, stop_options};
use crate::cube::solver::engine::debug::debug_fields;

/// Solves any 3×3 in the moves of a [`Robot`], and searches for those that cost it least.
///
/// It is the two-phase algorithm of [`Solver`](super::solver::Solver), with tables for the robot's
/// own moves and costs. Make one and keep it; any number of threads can share it.
///
/// ```
/// use turnwise::cube::solver::{Robot, RobotSolver};
/// use turnwise::cube::{Algorithm, Cube, Face};
///
/// let robot = Robot::new(5, 8)?.without(Face::Up);
/// let solver = RobotSolver::new(robot);
/// let cube = Cube::SOLVED.apply("F2 R' D2 L".parse::<Algorithm>()?);
///
/// let first = solver.solve(cube);
/// assert!(cube.apply(&first).is_solved());
///
/// let cheapest = solver.search(cube).keep_shortening().run()?;
/// assert_eq!(robot.cost(&cheapest), Some(8 + 5 + 8 + 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct RobotSolver {
    tables: Tables,
}

impl RobotSolver {
    /// Builds the tables in memory, in a tenth of a second or two. They take 4 to 26 MB, depending
    /// on the robot.
    #[must_use]
    pub fn new(robot: Robot) -> Self {
        // Far more sequences of axial moves end alike in phase 1, so more of them fit.
        let budgets = [if robot.is_axial { 40_000_000 } else { 8_000_000 }, 3_000_000];
        Self { tables: Tables::new(robot, budgets, true) }
    }

    /// A first answer: at most 32 turns that the robot can make, after which `cube`, held as it is,
    /// [`is_solved`](Cube::is_solved). It takes a few milliseconds, and up to about 70 with
    /// costs that have no small ratio, such as 66 and 109.
    ///
    /// A cube that the robot can solve in 8 turns gets the fewest turns. For a cheaper answer, use
    /// [`search`](Self::search) with [`keep_shortening`](RobotSearch::keep_shortening) and a timeout.
    /// Within one release, the same cube always gets the same moves.
    #[must_use]
    pub fn solve(&self, cube: Cube) -> Algorithm {
        certain(self.search(cube).run())
    }

    /// Sets up a search with a limit on the cost, or one that goes on for cheaper answers.
    pub fn search(&self, cube: Cube) -> RobotSearch<'_> {
        RobotSearch { search: Search::new(&self.tables, cube, usize::MAX) }
    }
}

debug_fields!(RobotSolver: robot in tables);

/// A search that has not run yet, from [`RobotSolver::search`].
///
/// It takes any closure and so is not `Send`: share the solver, and search on each thread.
#[derive(Debug)]
#[must_use = "a search does nothing until it is run"]
pub struct RobotSearch<'a> {
    search: Search<'a>,
}

impl<'a> RobotSearch<'a> {
    /// Accepts no solution that costs more than this. By default there is no limit.
    ///
    /// **A low limit can take hours** without a timeout or a stop condition, since the search ends
    /// only with a solution or a proof that there is none.
    pub fn max_cost(self, max_cost: u32) -> Self {
        Self { search: self.search.max_moves(max_cost.try_into().unwrap_or(usize::MAX)) }
    }

    /// Leads to `target` instead of the solved cube. Face turns leave the centers alone, so the
    /// cube ends as `target` but for how it is held.
    pub fn target(self, target: Cube) -> Self {
        Self { search: self.search.target(target) }
    }

    /// Goes on for cheaper solutions until stopped, then gives the best one.
    ///
    /// If nothing stops it, the answer is a cheapest one, which for a random cube can take days.
    pub fn keep_shortening(self) -> Self {
        Self { search: self.search.keep_shortening() }
    }

    stop_options! {
        /// It is first asked after the check for a solution within 8 turns, which takes about a
        /// millisecond, and then many times a millisecond.
        search.stops: 'a
    }

    /// Calls `improved` with each solution as it is found. Each is cheaper than the one before, and
    /// the last is the answer.
    ///
    /// It replaces any earlier callback.
    pub fn on_improvement(self, improved: impl FnMut(&Algorithm) + 'a) -> Self {
        Self { search: self.search.on_improvement(improved) }
    }

    /// Finds turns that the robot can make and that lead to the target.
    ///
    /// # Errors
    ///
    /// As for [`Search::run`].
    pub fn run(self) -> Result<Algorithm, SearchError> {
        self.search.run()
    }

    /// Runs the search, and also tells whether it has proved that no solution costs less.
    ///
    /// # Errors
    ///
    /// As for [`Search::run`].
    pub fn run_with_proof(self) -> Result<Solution, SearchError> {
        self.search.run_with_proof()
    }
}
