//! Listing the nodes near a goal, breadth first, with about one node of each symmetry class.
//!
//! The last layer would be by far the largest, so it is never listed. Its keys are worked out from
//! the layers before it, a batch at a time, and go straight into a table.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::bloom::{Bloom, mix};
use crate::cube::bit_set::{bits, set_of};

/// Nodes and the moves between them. A move is an index below 64.
pub(crate) trait Graph {
    type Node: Copy;

    /// Gives the node after each move.
    fn after(&self, node: Self::Node) -> impl Fn(usize) -> Self::Node;

    /// Two nodes that share it are images of each other. It should be below 2^49.
    fn class(&self, node: Self::Node) -> u64;

    /// What a search looks `node` up by. Other nodes may share it.
    #[inline(always)]
    fn key(&self, node: Self::Node) -> u64 {
        self.class(node)
    }

    /// Appends every key that a search may look `node` or one of its images up by.
    #[inline(always)]
    fn add_keys(&self, node: Self::Node, keys: &mut Vec<u64>) {
        keys.push(self.key(node));
    }
}

/// What is known of a move without making it. Its inverse must be a move of the same cost.
#[derive(Clone, Copy)]
pub(crate) struct MoveRule {
    pub(crate) cost: usize,
    /// The set of the moves that can lead to something new after it.
    pub(crate) onward: u64,
}

/// Listed nodes that are expanded together, so that their cache misses overlap.
#[derive(Clone)]
pub(crate) struct Batch {
    nodes: Range<usize>,
    /// The set of the moves that lead from them to nodes that are wanted and not listed.
    moves: u64,
}

#[derive(Clone)]
pub(crate) struct BreadthFirst<Node> {
    /// Each with the move that reached it. The goal has the last of `moves`.
    nodes: Vec<(Node, u8)>,
    /// Each cost that is listed, and where its nodes are.
    layers: Vec<(usize, Range<usize>)>,
    /// The graph's, and then one that every move that can be made may follow.
    moves: Vec<MoveRule>,
}

impl<Node: Copy> BreadthFirst<Node> {
    /// Lists a layer for each of `costs`: the first few sums of moves above 0, ascending.
    ///
    /// It tells repeats by a cache of `2^cache_bits` classes. One that slips through only costs time.
    pub(crate) fn new(
        graph: &impl Graph<Node = Node>,
        goal: Node,
        moves: &[MoveRule],
        costs: &[usize],
        cache_bits: u32,
    ) -> Self {
        let onward = moves.iter().fold(0, |all, rule| all | rule.onward);
        let mut listed = Self {
            nodes: vec![(goal, moves.len() as u8)],
            layers: vec![(0, 0..1)],
            moves: [moves, &[MoveRule { cost: 0, onward }]].concat(),
        };
        let (mut recent, mut children, mut classes) = (vec![0; 1 << cache_bits], vec![], vec![]);
        for &cost in costs {
            let start = listed.nodes.len();
            for batch in listed.batches(cost).into_iter().filter(|it| it.moves != 0) {
                for &(node, last) in &listed.nodes[batch.nodes] {
                    let after = graph.after(node);
                    for mv in bits(batch.moves & listed.moves[usize::from(last)].onward) {
                        let child = after(mv);
                        children.push((child, mv as u8));
                        classes.push(graph.class(child));
                    }
                }
                let mut kept = 0;
                for (index, is_new) in enter(&mut recent, &classes).into_iter().enumerate() {
                    children[kept] = children[index];
                    kept += usize::from(is_new);
                }
                listed.nodes.extend_from_slice(&children[..kept]);
                children.clear();
                classes.clear();
            }
            listed.layers.push((cost, start..listed.nodes.len()));
        }
        listed.nodes.shrink_to_fit();
        listed
    }

    /// The batches whose [`keys`](Self::keys) are those of every node within `most`. That must be at
    /// most one move beyond the listed layers.
    pub(crate) fn batches(&self, most: usize) -> Vec<Batch> {
        const NODES: usize = 64;

        let wanted = self.layers[self.layers.len() - 1].0 + 1..=most;
        let (possible, mut batches) = (self.moves[self.moves.len() - 1].onward, Vec::new());
        for (cost, nodes) in self.layers.iter().filter(|layer| layer.0 <= most) {
            let moves = possible & set_of(&self.moves, |rule| wanted.contains(&(cost + rule.cost)));
            for first in nodes.clone().step_by(NODES) {
                batches.push(Batch { nodes: first..nodes.end.min(first + NODES), moves });
            }
        }
        batches
    }

    /// Hands over the keys of each batch: those of its nodes and of their children. Some come again.
    #[inline(never)]
    pub(crate) fn keys(
        &self,
        graph: &impl Graph<Node = Node>,
        batches: &[Batch],
        take: &mut dyn FnMut(&[u64]),
    ) {
        let mut keys = Vec::new();
        for batch in batches {
            for &(node, last) in &self.nodes[batch.nodes.clone()] {
                graph.add_keys(node, &mut keys);
                if batch.moves == 0 {
                    continue;
                }
                let after = graph.after(node);
                for mv in bits(batch.moves & self.moves[usize::from(last)].onward) {
                    graph.add_keys(after(mv), &mut keys);
                }
            }
            take(&keys);
            keys.clear();
        }
    }

    /// The filter of every node within `cost`. For `bits_each`, see [`empty_filter`].
    pub(crate) fn filter(
        &self,
        graph: &impl Graph<Node = Node>,
        cost: usize,
        bits_each: usize,
    ) -> Bloom {
        let batches = self.batches(cost);
        let mut filter = empty_filter(&batches, bits_each);
        self.keys(graph, &batches, &mut |keys| filter.insert_all(keys));
        filter
    }
}

/// It has `bits_each` for every node of the `batches` and every move from one, repeats included.
pub(crate) fn empty_filter(batches: &[Batch], bits_each: usize) -> Bloom {
    let reached = |batch: &Batch| batch.nodes.len() * (1 + batch.moves.count_ones() as usize);
    Bloom::with_bits(bits_each * batches.iter().map(reached).sum::<usize>())
}

/// Enters `classes` in the cache, and gives false only for those that were met before.
///
/// A bucket holds just the high bits of its last class, plus one, since its index gives the rest.
/// A class that is too large for that is always new.
fn enter(buckets: &mut [u32], classes: &[u64]) -> Vec<bool> {
    let low_bits = buckets.len().ilog2();
    let is_new = |class: &u64| {
        let bucket = (class ^ mix(class >> low_bits)) as usize & (buckets.len() - 1);
        let Ok(high) = u32::try_from((class >> low_bits) + 1) else { return true };
        mem::replace(&mut buckets[bucket], high) != high
    };
    classes.iter().map(is_new).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The corners of a cube of twelve dimensions.
    struct Hypercube;

    impl Graph for Hypercube {
        type Node = u64;

        fn after(&self, corner: u64) -> impl Fn(usize) -> u64 {
            move |bit| corner ^ 1 << bit
        }

        fn class(&self, corner: u64) -> u64 {
            corner
        }
    }

    #[test]
    fn filters_pass_every_near_node_and_few_others() {
        let rule =
            |bit: usize| MoveRule { cost: if bit < 6 { 2 } else { 5 }, onward: 0xFFF ^ 1 << bit };
        let cost = |corner: u64| bits(corner).map(|bit| rule(bit).cost).sum::<usize>();
        let moves: Vec<_> = (0..12).map(rule).collect();
        let listed =
            BreadthFirst::new(&Hypercube, 0, &moves, &[2, 4, 5, 6, 7, 8, 9, 10, 11, 12], 6);
        for within in 0..=14 {
            let filter = listed.filter(&Hypercube, within, 16);
            let (near, far): (Vec<_>, Vec<_>) = (0..1 << 12).partition(|&at| cost(at) <= within);
            assert!(near.into_iter().all(|corner| filter.may_contain(corner)));
            assert!(far.into_iter().filter(|&corner| filter.may_contain(corner)).count() < 80);
        }
    }
}
