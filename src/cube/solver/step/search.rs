//! The search: solutions by rising cost.
//!
//! The cube itself decides what meets the goal, and the tables only prune. So the solutions and
//! their sequence are the same with any tables, or none.
//!
//! The walk is the engine's, but not the loop that deepens it, which adds 1 to the bound. Here an
//! iteration goes on to the least cost that the last one cut off. With finely graded costs even
//! that adds only a few nodes, so while iterations grow too slowly they are *widened*: they cover
//! more and more costs, and sort what they find. One that turns out too large is tried again half
//! as wide.

use alloc::vec::Vec;

use super::moves::NO_RUN;
use super::start::Start;
use super::tree::{CostTree, Node};
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::solver::engine::control::{SearchError, SendStops};
use crate::cube::solver::engine::ida::Walk;

/// The most solutions that a widened iteration may hold back.
const MOST_HELD: usize = 4_096;

/// A widened iteration may do this many times the work of the one before.
const MOST_GROWTH: u64 = 8;

impl Start<'_> {
    /// The solution that a search would find first, and its cost, if a whole table shows the way:
    /// at each position, the first move that lowers the distance by all that it costs.
    pub(super) fn descend(&self) -> Option<(Algorithm, u32)> {
        let Self { problem, cube, orientation, is_up_to_auf, .. } = *self;
        let database = problem.databases.best(orientation.conjugate);
        let table = database.tables.first().filter(|_| database.is_whole && !is_up_to_auf)?;
        let mut cell = table.cell(&(cube * orientation.rotation));
        let total = table.distance(cell);
        let (mut moves, mut left, mut run) = (Vec::with_capacity(16), total, NO_RUN);
        while left > 0 {
            let (after, successors) = (table.after(cell), &problem.moves.run(run).successors);
            let (next, child) = (successors.iter())
                .map(|next| (next, after(orientation.indexes[next.mv.index()])))
                .find(|&(next, child)| table.distance(child) + next.cost == left)?;
            moves.push(next.mv);
            (cell, left, run) = (child, left - next.cost, next.run);
        }
        Some((moves.into(), total))
    }
}

/// A search in progress.
///
/// An iteration walks the tree within a bound. Solutions that cost just the tree's *floor* are the
/// cheapest left, and are given at once. Those above it, which only a widened iteration finds, are
/// held back and given in order when it ends.
pub(super) struct Deepening<'a> {
    tree: CostTree<'a>,
    walk: Walk<Node>,
    is_walking: bool,
    max_cost: u64,
    wants_one: bool,
    /// The least bound of the next iteration. `None` if there is to be none.
    threshold: Option<u64>,
    /// How far above the threshold the bound is set.
    width: u64,
    last_work: u64,
    /// How many solutions at the floor were given, and how many this iteration has come to. One
    /// that starts again comes to the same ones, and skips those that were given.
    given: u64,
    passed: u64,
    /// The solutions above the floor and their costs, with the next one last.
    held: Vec<(u64, Algorithm)>,
}

impl<'a> Deepening<'a> {
    /// With `wants_one`, only the first solution is right.
    pub(super) fn new(start: Start<'a>, max_cost: u64, wants_one: bool) -> Self {
        let is_met = start.roots().any(|cube| start.is_end(cube));
        Self {
            tree: CostTree::new(start),
            walk: Walk::new(),
            is_walking: false,
            max_cost,
            wants_one,
            threshold: (!is_met).then_some(1),
            width: 0,
            last_work: 0,
            given: 0,
            passed: 0,
            held: is_met.then(|| (0, Algorithm::new())).into_iter().collect(),
        }
    }

    /// The next solution, or `None` if there are no more.
    pub(super) fn next(
        &mut self,
        stops: &mut SendStops<'_>,
    ) -> Result<Option<Algorithm>, SearchError> {
        loop {
            if self.is_walking {
                let solution = self.walk_on(stops);
                self.tree.report();
                if let Some(solution) = solution? {
                    return Ok(Some(solution));
                }
            } else if let Some((_, solution)) = self.held.pop() {
                return Ok(Some(solution));
            } else if let Some(threshold) = self.threshold {
                self.begin_iteration(threshold);
            } else {
                return Ok(None);
            }
        }
    }

    fn begin_iteration(&mut self, mut threshold: u64) {
        let tree = &mut self.tree;
        let mut floor = threshold;
        if let Some(distance) = tree.take_better_database() {
            // It may know less of this cube than the last did. Then the bound in hand would leave
            // room for paths of any length, so the deepening starts over.
            threshold = distance;
            floor = floor.max(distance);
            (self.width, self.last_work) = (0, 0);
        }
        if floor > tree.floor {
            tree.floor = floor;
            self.given = 0;
        }
        self.is_walking = tree.floor <= self.max_cost;
        self.threshold = self.is_walking.then_some(threshold);
        self.passed = 0;

        let bound = self.max_cost.min(threshold + self.width);
        let is_widened = bound > threshold;
        tree.begin(bound, if is_widened { MOST_GROWTH * self.last_work } else { u64::MAX });
        self.walk.start(0, tree.roots());
    }

    /// Goes on to the next solution that is due, or else to the end of the iteration.
    fn walk_on(&mut self, stops: &mut SendStops<'_>) -> Result<Option<Algorithm>, SearchError> {
        while let Some(leaf) = self.walk.next_leaf(&mut self.tree, stops)? {
            if self.tree.is_abandoned {
                break;
            }
            if let Some(solution) = self.accept(leaf.cost) {
                return Ok(Some(solution));
            }
        }
        self.is_walking = false;
        if self.tree.is_abandoned {
            self.held.clear();
            self.width /= 2;
        } else {
            let has_graded_costs = self.tree.start.problem.moves.all().iter().any(|it| it.cost > 1);
            if has_graded_costs && self.tree.work < 2 * self.last_work {
                self.width = u64::from(u32::MAX).min(2 * self.width + 1);
            }
            self.threshold = self.tree.least_cut_off();
            self.last_work = self.tree.work;
        }
        Ok(None)
    }

    /// Deals with the leaf that the walk gave last, and gives its moves if they are due now.
    fn accept(&mut self, cost: u64) -> Option<Algorithm> {
        let (tree, mut runs) = (&mut self.tree, Vec::new());
        let root = self.walk.trace(&mut runs);
        let solution: Algorithm =
            runs.iter().filter_map(|&run| tree.start.problem.moves.run(run).last).collect();
        if !self.wants_one {
            tree.allow_laps_in(solution.len());
        }
        tree.is_abandoned |= self.held.len() == MOST_HELD;
        if tree.is_abandoned || cost > tree.bound || !tree.start.is_wanted(root, &solution) {
            return None;
        }
        if cost == tree.floor {
            self.passed += 1;
            let is_new = self.passed > self.given;
            self.given = self.given.max(self.passed);
            return is_new.then_some(solution);
        }
        if self.wants_one {
            // Only a cheaper one is still of use.
            self.held.clear();
            tree.bound = cost - 1;
        }
        let costlier = self.held.partition_point(|&(other, _)| other > cost);
        self.held.insert(costlier, (cost, solution));
        None
    }
}
