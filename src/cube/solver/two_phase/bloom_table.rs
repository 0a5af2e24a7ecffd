//! A pruning table that is a Bloom filter for each cost up to its depth.

use alloc::vec;
use alloc::vec::Vec;

#[cfg(feature = "std")]
use super::deferred::Deferred;
use super::move_set::MoveSet;
use super::node::Values;
use crate::cube::solver::engine::bloom::Bloom;
use crate::cube::solver::engine::breadth_first::{BreadthFirst, Graph};

/// The bits of a filter for each node. The outer filters, those within one move of the depth, are
/// asked most. They are kept tight so that they stay in the cache.
const INNER_BITS: usize = 24;
const OUTER_BITS: usize = 11;

#[derive(Clone)]
pub(super) struct BloomTable {
    /// For each cost, the index of its filter. Costs that no moves add up to share the one below.
    levels: Vec<u8>,
    filters: Vec<Bloom>,
    /// The deepest filter, if it is not among the others. Clones of a solver share it.
    #[cfg(feature = "std")]
    deferred: Option<alloc::sync::Arc<Deferred>>,
}

impl BloomTable {
    /// If it `defers`, searches build the deepest filter, which takes most of the time. Without
    /// `std` there is no lock for that, so all are built now.
    pub(super) fn new(
        graph: &impl Graph<Node = Values>,
        goal: Values,
        moves: &MoveSet,
        depth: usize,
        defers: bool,
    ) -> Self {
        let (costs, levels) = levels(moves, depth);
        let inner = usize::from(levels[depth - usize::from(moves.quarter)]) + 1;
        let listed = BreadthFirst::new(graph, goal, &moves.rules, &costs[1..inner], 18);
        let (defers, mut filters) = (defers && cfg!(feature = "std"), Vec::new());
        for &cost in &costs[..costs.len() - usize::from(defers)] {
            let bits_each = if filters.len() < inner { INNER_BITS } else { OUTER_BITS };
            filters.push(listed.filter(graph, cost, bits_each));
        }
        Self {
            levels,
            filters,
            #[cfg(feature = "std")]
            deferred: defers.then(|| Deferred::new(listed, depth, OUTER_BITS).into()),
        }
    }

    /// The filter of the nodes within `cost`. `None` beyond what is known by now.
    #[inline(always)]
    pub(super) fn within(&self, cost: usize) -> Option<&Bloom> {
        let filter = self.filters.get(usize::from(*self.levels.get(cost)?));
        #[cfg(feature = "std")]
        let filter = filter.or_else(|| self.deferred.as_ref()?.get());
        filter
    }

    /// Tells the table that its deepest filter was not there to prune the children of some `nodes`.
    #[cfg(feature = "std")]
    pub(super) fn miss(&self, graph: &impl Graph<Node = Values>, nodes: usize) {
        if let Some(deferred) = &self.deferred {
            deferred.miss(graph, nodes);
        }
    }

    pub(super) const fn depth(&self) -> usize {
        self.levels.len() - 1
    }
}

/// The costs up to `depth` that moves add up to, and [`BloomTable::levels`].
fn levels(moves: &MoveSet, depth: usize) -> (Vec<usize>, Vec<u8>) {
    let (mut costs, mut levels) = (vec![0], vec![0]);
    for cost in 1..=depth {
        let can_end =
            |last: u16| cost.checked_sub(last.into()).is_some_and(|it| costs.contains(&it));
        if can_end(moves.quarter) || can_end(moves.half) {
            costs.push(cost);
        }
        levels.push((costs.len() - 1) as u8);
    }
    (costs, levels)
}
