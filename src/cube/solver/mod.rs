//! Solvers and fair scrambles.
//!
//! | To get | Use |
//! |---|---|
//! | At most 21 or 20 face turns for a 3×3, at once, or a scramble | [`Solver`] |
//! | The turns that cost a machine least | [`RobotSolver`] |
//! | The fewest face turns for a 3×3 | [`OptimalSolver`] |
//! | The cheapest cross, block or other step, in any moves | [`StepSolver`] |
//! | A solution or a scramble for any size from 2 to 255 | [`NxnSolver`] |
//!
//! Each holds tables, so make one and keep it; threads can share it. `solve` gives the answer, and
//! `search` takes options before it is `run`. A thread that makes or uses one needs 256 KB of stack.
//!
//! ```
//! use turnwise::cube::{Algorithm, Cube, solver::Solver};
//!
//! let solver = Solver::new();
//! let cube = Cube::SOLVED.apply("R U2 F' L D2 B".parse::<Algorithm>()?);
//! assert_eq!(solver.solve(cube).to_string(), "B' D2 L' F U2 R'");
//! assert!(solver.search(cube).max_moves(5).run().is_err());
//! # Ok::<(), turnwise::cube::ParseError>(())
//! ```
//!
//! Unoptimized, the solvers are many times slower. To keep them fast in debug builds, add this to your
//! `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.turnwise]
//! opt-level = 3
//! ```

mod engine;
mod nxn;
mod optimal;
mod step;
mod two_phase;

pub use engine::control::SearchError;
pub use nxn::{NxnSearch, NxnSolver};
pub use optimal::pruning::TableError;
#[cfg(feature = "std")]
pub use optimal::saved_table::LoadError;
pub use optimal::search::{OptimalSearch, OptimalSolutions};
pub use optimal::solver::{OptimalBuilder, OptimalSolver};
pub use step::moves::CostError;
pub use step::solver::{StepSearch, StepSolutions, StepSolver};
pub use two_phase::robot::{Robot, RobotError};
pub use two_phase::robot_solver::{RobotSearch, RobotSolver};
pub use two_phase::solutions::Solutions;
pub use two_phase::solver::{Search, Solution, Solver};
