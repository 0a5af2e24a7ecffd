//! A filter that is built bit by bit, by the searches that miss it.
//!
//! So a program that solves one cube does not wait for it, and a search can be stopped at any time.
//! A filter only prunes, so the answers are the same with and without it.

use alloc::vec::Vec;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::cube::solver::engine::bloom::Bloom;
use crate::cube::solver::engine::breadth_first::{Batch, BreadthFirst, Graph, empty_filter};

/// Building starts once this many nodes have missed the filter, which takes a few solves.
const MISSES_BEFORE_BUILDING: usize = 2_000;

/// The work that each later miss does: about half a millisecond's.
const BATCHES_A_MISS: usize = 64;

pub(super) struct Deferred<Node> {
    unfinished: Mutex<Option<Unfinished<Node>>>,
    finished: OnceLock<Bloom>,
}

#[derive(Clone)]
struct Unfinished<Node> {
    listed: BreadthFirst<Node>,
    /// Those that are not in the filter yet.
    batches: Vec<Batch>,
    filter: Bloom,
    misses: usize,
}

impl<Node: Copy> Deferred<Node> {
    pub(super) fn new(batches: Vec<Batch>, listed: BreadthFirst<Node>, bits_each: usize) -> Self {
        let filter = empty_filter(&batches, bits_each);
        let unfinished = Unfinished { listed, batches, filter, misses: 0 };
        Self { unfinished: Mutex::new(Some(unfinished)), finished: OnceLock::new() }
    }

    #[inline]
    pub(super) fn get(&self) -> Option<&Bloom> {
        self.finished.get()
    }

    /// While one thread builds, the others go on without the filter.
    #[cold]
    pub(super) fn miss(&self, graph: &impl Graph<Node = Node>, nodes: usize) {
        let Ok(mut unfinished) = self.unfinished.try_lock() else { return };
        let Some(Unfinished { listed, batches, filter, misses }) = &mut *unfinished else { return };
        *misses += nodes;
        if *misses >= MISSES_BEFORE_BUILDING {
            let left = batches.len().saturating_sub(BATCHES_A_MISS);
            listed.keys(graph, &batches[left..], &mut |keys| filter.insert_all(keys));
            batches.truncate(left);
        }
        if let Some(done) = unfinished.take_if(|it| it.batches.is_empty()) {
            self.finished.get_or_init(|| done.filter);
        }
    }
}

impl<Node: Clone> Clone for Deferred<Node> {
    fn clone(&self) -> Self {
        // The lock is held over both copies, so a clone has the one or the other.
        let unfinished = self.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        Self { unfinished: Mutex::new(unfinished.clone()), finished: self.finished.clone() }
    }
}
