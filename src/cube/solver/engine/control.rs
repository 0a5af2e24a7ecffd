//! How a search ends early.
//!
//! Every solver keeps one rule. Each long loop asks the stop conditions. What a search allocates in
//! proportion to its options comes from [`crate::memory`], and so fails with an error; tables of a
//! fixed size are allocated as any Rust collection is.

use alloc::alloc::{Layout, handle_alloc_error};
use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::cube::nxn::error::NxnError;
use crate::memory::OutOfMemory;

/// Why a search gave no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The timeout or the stop condition ended the search. A solution may still exist.
    #[error("the search was stopped before it found a solution")]
    Stopped,
    /// A complete search has proved that no solution is that short.
    #[error("no solution is within the limit of {max_moves}")]
    #[non_exhaustive]
    NoSolution {
        /// The limit that was set: on the moves, or on their cost where they have one.
        max_moves: usize,
    },
    /// No number of the allowed moves reaches the goal.
    #[error("the allowed moves cannot reach the goal from this position")]
    Unreachable,
    /// The allocator refused memory. A solution may still exist.
    #[error("{bytes} bytes of memory could not be had for the search")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the request that failed.
        bytes: usize,
    },
    /// An [`NxnSolver`](crate::cube::solver::NxnSolver) was given a cube of another size, or one
    /// that no turns reach.
    #[error(transparent)]
    InvalidCube(NxnError),
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<OutOfMemory> for SearchError {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> Self {
        Self::OutOfMemory { bytes }
    }
}

/// The result of work that has no options, and so nothing to stop it and nowhere to put an error.
/// Without memory, it fails as Rust's own collections do.
pub(crate) fn certain<T>(result: Result<T, impl Into<SearchError>>) -> T {
    result.unwrap_or_else(|error| match error.into() {
        SearchError::OutOfMemory { bytes } => {
            handle_alloc_error(Layout::array::<u8>(bytes).unwrap_or(Layout::new::<u8>()))
        }
        _ => unreachable!("a search without limits ends with a solution"),
    })
}

/// A condition has ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Conditions of which any one stops a search.
pub(crate) struct Stops<Condition: ?Sized> {
    conditions: Vec<Box<Condition>>,
    polls: u32,
}

/// Those of a search that can be sent to another thread.
pub(crate) type SendStops<'a> = Stops<dyn FnMut() -> bool + Send + 'a>;

/// Those of a search that stays on its thread.
pub(crate) type LocalStops<'a> = Stops<dyn FnMut() -> bool + 'a>;

impl<Condition: FnMut() -> bool + ?Sized> Stops<Condition> {
    /// The conditions are asked at the first poll, and then once in this many.
    const INTERVAL: u32 = 8;

    pub(crate) const fn new() -> Self {
        Self { conditions: Vec::new(), polls: 0 }
    }

    pub(crate) fn add(&mut self, condition: Box<Condition>) {
        self.conditions.push(condition);
    }

    /// Cheap enough to call every microsecond.
    #[inline]
    pub(crate) fn poll(&mut self) -> Result<(), Stopped> {
        let is_due = self.polls.is_multiple_of(Self::INTERVAL);
        self.polls = self.polls.wrapping_add(1);
        if is_due { self.ask() } else { Ok(()) }
    }

    /// Asks the conditions now.
    pub(crate) fn ask(&mut self) -> Result<(), Stopped> {
        if self.conditions.iter_mut().any(|stop| stop()) { Err(Stopped) } else { Ok(()) }
    }
}

/// Gives a public builder its `timeout` and `stop_when`.
///
/// It takes the docs of `stop_when`, which say when the condition is asked; the path from `self` to
/// the [`Stops`]; and the bounds of the condition.
macro_rules! stop_options {
    ($(#[$doc:meta])* $($field:ident).+: $($bounds:tt)+) => {
        /// Stops once `timeout` has passed. The clock starts when the stop conditions are first
        /// asked; see [`stop_when`](Self::stop_when).
        ///
        /// It needs a clock, so it is absent without `std` and on `wasm32-unknown-unknown`.
        #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
        pub fn timeout(self, timeout: core::time::Duration) -> Self {
            let mut began = None;
            self.stop_when(move || {
                began.get_or_insert_with(std::time::Instant::now).elapsed() >= timeout
            })
        }

        /// Stops once `stop` returns true.
        ///
        $(#[$doc])*
        ///
        /// Conditions and timeouts add up: the first that fires stops the work.
        pub fn stop_when(mut self, stop: impl FnMut() -> bool + $($bounds)+) -> Self {
            self.$($field).+.add(alloc::boxed::Box::new(stop));
            self
        }
    };
}
pub(crate) use stop_options;
