//! `Robot`, and the solver that searches in its costs.

use core::fmt;

use super::metric::Metric;
use super::search::Tables;
use super::solver::Search;
use crate::cube::geometry::face::Face;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::{Layers, Move};
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{SearchError, certain, stop_options};

/// A machine that turns the faces of a 3×3, and what each turn costs it.
///
/// Only the ratio of the costs matters: for turns that take 250 ms and 400 ms, give 5 and 8.
///
/// ```
/// use turnwise::cube::{Algorithm, Face, solver::Robot};
///
/// let robot = Robot::new(5, 8)?.without(Face::Up).with_opposite_faces_together();
/// assert_eq!(robot.cost(&"R L2 F".parse::<Algorithm>()?), Some(8 + 5));
/// assert_eq!(robot.cost(&"R U".parse::<Algorithm>()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Robot(Metric);

/// The costs that [`Robot::new`] refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a quarter turn must cost at least 1, and a half turn from one to two times as much, but the \
     costs are {quarter} and {half}"
)]
#[non_exhaustive]
pub struct RobotError {
    /// The cost that was given for a quarter turn.
    pub quarter: u8,
    /// The cost that was given for a half turn.
    pub half: u8,
}

impl Robot {
    /// One with a motor on each face, which makes one turn at a time. The arguments are the costs of
    /// a quarter turn, either way, and of a half turn.
    ///
    /// # Errors
    ///
    /// [`RobotError`] unless `1 <= quarter <= half <= 2 * quarter`. A machine can always make a half
    /// turn as two quarter turns.
    pub const fn new(quarter: u8, half: u8) -> Result<Self, RobotError> {
        if quarter == 0 || half < quarter || half - quarter > quarter {
            return Err(RobotError { quarter, half });
        }
        Ok(Self(Metric { quarter, half, ..Metric::FACE_TURN }))
    }

    /// The same with no motor on `face`, as the cube is held.
    ///
    /// Five faces can solve any cube and four cannot, so a later call replaces an earlier one.
    #[must_use]
    pub const fn without(self, face: Face) -> Self {
        Self(Metric { missing: Some(face), ..self.0 })
    }

    /// The same, but two turns of opposite faces in a row are made at once, and cost as much as the
    /// dearer one. Pairs form from the left: in `R L R`, the first two.
    #[must_use]
    #[doc(alias = "axial")]
    pub const fn with_opposite_faces_together(self) -> Self {
        Self(Metric { is_axial: true, ..self.0 })
    }

    /// What `moves` cost as they are written. `None` if one is not a face turn, or has no motor.
    #[must_use]
    pub fn cost(self, moves: &[Move]) -> Option<u64> {
        let has_motor =
            |mv: &Move| mv.layers() == Layers::Outer && Some(mv.face()) != self.0.missing;
        moves.iter().all(has_motor).then(|| self.0.cost(moves))
    }
}

impl fmt::Debug for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Robot")
            .field("quarter", &self.0.quarter)
            .field("half", &self.0.half)
            .field("without", &self.0.missing)
            .field("opposite_faces_together", &self.0.is_axial)
            .finish()
    }
}

/// Solves any 3×3 in the moves of a [`Robot`], and searches for those that cost it least.
///
/// It is the two-phase algorithm of [`Solver`](super::solver::Solver), with tables for the robot's
/// own moves and costs. Make one and keep it; any number of threads can share it.
///
/// ```
/// use std::time::Duration;
/// use turnwise::cube::solver::{Robot, RobotSolver};
/// use turnwise::cube::{Algorithm, Cube, Face};
///
/// let robot = Robot::new(1, 1)?.without(Face::Up);
/// let solver = RobotSolver::new(robot);
/// let cube = Cube::SOLVED.apply("U F2 R' U2 L".parse::<Algorithm>()?);
///
/// let first = solver.solve(cube);
/// assert!(cube.apply(&first).is_solved());
/// # #[cfg(feature = "std")] {
/// let better = solver.search(cube).keep_shortening().timeout(Duration::from_millis(200)).run()?;
/// assert!(robot.cost(&better).is_some());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct RobotSolver {
    tables: Tables,
}

impl RobotSolver {
    /// Builds the tables in memory, in a tenth of a second or two. They take 4 to 20 MB, depending
    /// on the robot.
    #[must_use]
    pub fn new(robot: Robot) -> Self {
        // Far more sequences of axial moves end alike in phase 1, so more of them fit.
        let budgets = [if robot.0.is_axial { 40_000_000 } else { 8_000_000 }, 3_000_000];
        // No table waits, since a search cannot be stopped while it builds one.
        Self { tables: Tables::new(robot.0, budgets, 0) }
    }

    /// A first answer: at most 32 turns that the robot can make, after which `cube`, held as it is,
    /// [`is_solved`](Cube::is_solved). It takes a few milliseconds.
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
        RobotSearch { search: Search::new(&self.tables, cube) }
    }
}

impl fmt::Debug for RobotSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RobotSolver")
            .field("robot", &Robot(self.tables.metric))
            .finish_non_exhaustive()
    }
}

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

    /// Finds turns that the robot can make and that solve the cube.
    ///
    /// # Errors
    ///
    /// [`SearchError::Stopped`] if it is stopped with no solution in hand,
    /// [`SearchError::NoSolution`] once it has proved that none is within the limit, and
    /// [`SearchError::OutOfMemory`] if the few kilobytes of its stack cannot be had.
    pub fn run(self) -> Result<Algorithm, SearchError> {
        self.search.run()
    }
}
