//! A filter that is built bit by bit, by the searches that miss it.
//!
//! So a program that solves one cube does not wait for it, and a search can be stopped at any time.
//! A filter only prunes, so the answers are the same with and without it.

use alloc::vec::Vec;
use std::sync::{Mutex, OnceLock};

use super::node::Values;
use crate::cube::solver::engine::bloom::Bloom;
use crate::cube::solver::engine::breadth_first::{Batch, BreadthFirst, Graph, empty_filter};

/// Building starts once this many nodes have missed the filter, which takes a few solves.
const MISSES_BEFORE_BUILDING: usize = 2_000;

/// The work that each later miss does: about half a millisecond's. With less, searches spend
/// longer without the filter, and with more they are slow to stop.
const BATCHES_A_MISS: usize = 64;

pub(super) struct Deferred {
    unfinished: Mutex<Option<Unfinished>>,
    finished: OnceLock<Bloom>,
}

struct Unfinished {
    listed: BreadthFirst<Values>,
    /// Those that are not in the filter yet.
    batches: Vec<Batch>,
    bits_each: usize,
    /// Made when building starts.
    filter: Option<Bloom>,
    misses: usize,
}

impl Deferred {
    pub(super) fn new(listed: BreadthFirst<Values>, depth: usize, bits_each: usize) -> Self {
        let batches = listed.batches(depth);
        let unfinished = Unfinished { listed, batches, bits_each, filter: None, misses: 0 };
        Self { unfinished: Mutex::new(Some(unfinished)), finished: OnceLock::new() }
    }

    #[inline]
    pub(super) fn get(&self) -> Option<&Bloom> {
        self.finished.get()
    }

    /// While one thread builds, the others go on without the filter.
    #[cold]
    pub(super) fn miss(&self, graph: &impl Graph<Node = Values>, nodes: usize) {
        let Ok(mut unfinished) = self.unfinished.try_lock() else { return };
        let Some(work) = &mut *unfinished else { return };
        work.misses += nodes;
        if work.misses < MISSES_BEFORE_BUILDING {
            return;
        }
        let filter = work.filter.get_or_insert_with(|| empty_filter(&work.batches, work.bits_each));
        let left = work.batches.len().saturating_sub(BATCHES_A_MISS);
        work.listed.keys(graph, &work.batches[left..], &mut |keys| filter.insert_all(keys));
        work.batches.truncate(left);
        if let Some(filter) = unfinished.take_if(|_| left == 0).and_then(|done| done.filter) {
            self.finished.get_or_init(|| filter);
        }
    }
}
