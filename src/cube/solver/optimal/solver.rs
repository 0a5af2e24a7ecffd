//! `OptimalSolver`, and the options for building one.

use alloc::boxed::Box;
use core::fmt;

use super::build::build;
use super::pruning::{Layout, Table, TableError};
use super::search::OptimalSearch;
use super::threads::Control;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{certain, stop_options};
use crate::cube::solver::engine::debug::debug_fields;

/// A table for finding the fewest face turns that solve a cube, and proving that there are no
/// fewer. Make one and keep it; any number of threads can share it.
///
/// ```
/// use turnwise::cube::{Algorithm, Cube, solver::OptimalSolver};
///
/// let solver = OptimalSolver::new(2 << 20)?;
/// let t_perm: Algorithm = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
/// assert_eq!(solver.solve(Cube::SOLVED.apply(t_perm)).len(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Each move more in the solution takes about 13 times as long, and more memory makes it quicker.
/// A random cube needs 18 moves or so, and is best given a few hundred MB.
#[doc(alias("Korf", "IDA*", "shortest"))]
pub struct OptimalSolver {
    pub(super) table: Table,
}

impl OptimalSolver {
    /// Builds the best table that fits in `most_bytes`, on every core.
    ///
    /// The least budget is 2,000,000 bytes, and no more than 2 GiB is used. While it is built, the
    /// table takes at most half as much again. That is about a second's work for 32 MB, and some
    /// seconds from 170 MB on.
    ///
    /// # Errors
    ///
    /// [`TableError::Budget`] if the budget is too small, and [`TableError::OutOfMemory`] if the
    /// allocator refuses.
    pub fn new(most_bytes: usize) -> Result<Self, TableError> {
        Self::builder(most_bytes).build()
    }

    /// As [`new`](Self::new), but the build can be watched, stopped, or held to fewer threads.
    pub fn builder<'a>(most_bytes: usize) -> OptimalBuilder<'a> {
        OptimalBuilder { most_bytes, control: Control::new() }
    }

    /// The fewest face turns after which `cube`, held as it is, [`is_solved`](Cube::is_solved).
    ///
    /// It uses every core. The same cube gets the same moves, whatever the table and the cores.
    /// **The hardest cubes can take hours**; [`search`](Self::search) can be limited and stopped.
    #[must_use]
    pub fn solve(&self, cube: Cube) -> Algorithm {
        certain(self.search(cube).run())
    }

    /// Sets up a search that can be limited, aimed at another target, watched or stopped, or can
    /// list every shortest solution.
    pub fn search(&self, cube: Cube) -> OptimalSearch<'_> {
        OptimalSearch::new(&self.table, cube)
    }

    /// The memory that it keeps, rounded up a little. Its saved form is smaller than this.
    #[must_use]
    pub fn bytes(&self) -> usize {
        self.table.layout.kept_bytes()
    }
}

impl fmt::Debug for OptimalSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OptimalSolver").field("bytes", &self.bytes()).finish_non_exhaustive()
    }
}

/// A table that has not been built yet, from [`OptimalSolver::builder`].
///
/// Its closures are called one at a time, from any of the build's threads.
///
/// ```no_run
/// use turnwise::cube::solver::OptimalSolver;
///
/// let solver = OptimalSolver::builder(256 << 20)
///     .on_progress(|share| eprint!("\r{:.0}%", 100.0 * share))
///     .build()?;
/// # Ok::<(), turnwise::cube::solver::TableError>(())
/// ```
#[must_use = "a builder does nothing until it builds"]
pub struct OptimalBuilder<'a> {
    most_bytes: usize,
    control: Control<'a, f64>,
}

impl<'a> OptimalBuilder<'a> {
    /// Uses at most this many threads, the calling one among them. The default, 0, means one for
    /// each core. The table does not depend on it.
    ///
    /// It goes on without those that cannot be started or get no memory. Without `std`, the calling
    /// thread does all the work.
    pub const fn threads(mut self, threads: usize) -> Self {
        self.control.threads = threads;
        self
    }

    stop_options! {
        /// It is asked at the start, and then many times a second.
        control.stops: Send + 'a
    }

    /// Calls `built` some thousands of times with the share of the work that is done. The share
    /// rises from 0, and is 1 only in the last call of a build that succeeds.
    ///
    /// It replaces any earlier callback.
    pub fn on_progress(mut self, built: impl FnMut(f64) + Send + 'a) -> Self {
        self.control.on_progress = Box::new(built);
        self
    }

    /// Builds the table.
    ///
    /// # Errors
    ///
    /// Those of [`OptimalSolver::new`], and [`TableError::Stopped`].
    pub fn build(self) -> Result<OptimalSolver, TableError> {
        Ok(OptimalSolver { table: build(Layout::within(self.most_bytes)?, self.control)? })
    }
}

debug_fields!(OptimalBuilder<'_>: most_bytes, threads in control);
