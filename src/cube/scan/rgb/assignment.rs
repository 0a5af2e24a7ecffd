//! The cheapest way to share items equally among kinds, and what any other way costs.
//!
//! This is the transportation problem, solved by successive shortest paths (Ahuja, Magnanti and
//! Orlin, *Network Flows*, chapter 9). Each item starts with its cheapest kind, so clear colors
//! take no path at all.

use alloc::vec;
use alloc::vec::Vec;

/// More than any true cost, and safe to add to itself.
pub(super) const NEVER: i32 = i32::MAX / 4;

pub(super) struct Assignment {
    kinds: usize,
    /// A row for each item, with its cost as each kind.
    costs: Vec<i32>,
    /// The kind of each item.
    pub(super) chosen: Vec<usize>,
}

impl Assignment {
    /// Gives each kind as many items as any other. Each item that must leave its cheapest kind
    /// takes a pass over all the costs.
    pub(super) fn new(costs: Vec<i32>, kinds: usize) -> Self {
        let chosen: Vec<usize> = costs.chunks(kinds).map(cheapest).collect();
        let (share, mut counts) = (chosen.len() / kinds, vec![0; kinds]);
        for &kind in &chosen {
            counts[kind] += 1;
        }
        let mut assignment = Self { kinds, costs, chosen };
        while let Some(full) = counts.iter().position(|&count| count > share) {
            let Some(mut to) = counts.iter().position(|&count| count < share) else { break };
            (counts[full], counts[to]) = (counts[full] - 1, counts[to] + 1);
            let moves = assignment.moves();
            let previous = assignment.paths(&moves, full).1;
            while to != full {
                assignment.chosen[moves[previous[to] * kinds + to].1] = to;
                to = previous[to];
            }
        }
        assignment
    }

    /// At `[from][to]`, the least that it costs for `from` to have one item fewer and `to` one more.
    pub(super) fn exchanges(&self) -> Vec<Vec<i32>> {
        let moves = self.moves();
        (0..self.kinds).map(|from| self.paths(&moves, from).0).collect()
    }

    /// For each kind, the cost of the cheapest chain of `moves` to it from `start`, and the kind
    /// before it in that chain (Bellman–Ford).
    fn paths(&self, moves: &[(i32, usize)], start: usize) -> (Vec<i32>, Vec<usize>) {
        let (mut distances, mut previous) = (vec![NEVER; self.kinds], vec![start; self.kinds]);
        distances[start] = 0;
        let mut changed = 1_u32 << start;
        while changed != 0 {
            let from = changed.trailing_zeros() as usize;
            changed -= 1 << from;
            for (to, &(cost, _)) in moves[from * self.kinds..][..self.kinds].iter().enumerate() {
                if cost < NEVER && distances[from] + cost < distances[to] {
                    (distances[to], previous[to]) = (distances[from] + cost, from);
                    changed |= 1 << to;
                }
            }
        }
        (distances, previous)
    }

    /// At `from * kinds + to`, the least cost of moving one item between those kinds, and that item.
    fn moves(&self) -> Vec<(i32, usize)> {
        let kinds = self.kinds;
        let mut moves = vec![(NEVER, 0); kinds * kinds];
        for (item, (costs, &from)) in self.costs.chunks(kinds).zip(&self.chosen).enumerate() {
            for (best, cost) in moves[from * kinds..].iter_mut().zip(costs) {
                if cost - costs[from] < best.0 {
                    *best = (cost - costs[from], item);
                }
            }
        }
        moves
    }
}

/// The index of the least of `costs`.
pub(super) fn cheapest(costs: &[i32]) -> usize {
    (0..costs.len()).min_by_key(|&index| costs[index]).unwrap_or(0)
}
