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
//!
//! A tree that branches cannot get deep in anyone's lifetime. But where two half turns are far
//! cheaper than all other moves, it has a bare branch `R2 U2 R2 U2 ...` as long as a cost is large.
//! That goes round in circles, so a solution that has it is a cheaper solution with a [`LAP`] put
//! in. So it is cut off once it is a lap longer than any solution so far.

use alloc::vec::Vec;
use core::ptr;

use super::database::{Databases, EMPTY, Heuristic, PatternDatabase};
use super::moves::{MoveSet, NO_RUN, Successor};
use super::pruning::Entries;
use super::solvability::{Holding, Solvability};
use crate::cube::bit_set::bits;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{SearchError, SendStops};
use crate::cube::solver::engine::ida::{Branch, Children, Tree, Walk};

/// This many moves that alternate between any two half turns leave the cube as it was.
const LAP: u32 = 24;

/// The most solutions that a widened iteration may hold back.
const MOST_HELD: usize = 4_096;

/// A widened iteration may do this many times the work of the one before.
const MOST_GROWTH: u64 = 8;

/// Work is counted in lookups. The databases hear of it after this many.
const REPORT: u64 = 2_048;

/// Reading all tables for a child takes about as long as this many lookups.
const CHILD_WORK: u64 = 8;

/// More would overlap more cache misses, but waste more on the way to a first solution.
const BATCH: usize = 2;

/// An excess this large is a difference that has wrapped around.
const NO_EXCESS: u64 = 1 << 62;

/// All that a solver keeps.
pub(super) struct Problem {
    pub(super) moves: MoveSet,
    pub(super) solvability: Solvability,
    pub(super) databases: Databases,
}

impl Problem {
    /// The solution that a search would find first, and its cost, if a whole table shows the way:
    /// at each position, the first move that lowers the distance by all that it costs.
    pub(super) fn descend(&self, holding: &Holding, cube: Cube) -> Option<(Algorithm, u32)> {
        let database = self.databases.best(holding.conjugate);
        let table = database.tables.first().filter(|_| database.is_whole)?;
        let mut cell = table.cell(&(cube * holding.rotation));
        let total = table.distance(cell);
        let (mut moves, mut left, mut run) = (Vec::with_capacity(16), total, NO_RUN);
        while left > 0 {
            let (after, successors) = (table.after(cell), &self.moves.run(run).successors);
            let (next, child) = (successors.iter())
                .map(|next| (next, after(holding.indexes[next.mv.index()])))
                .find(|&(next, child)| table.distance(child) + next.cost == left)?;
            moves.push(next.mv);
            (cell, left, run) = (child, left - next.cost, next.run);
        }
        Some((moves.into(), total))
    }
}

/// A search in progress.
pub(super) struct Deepening<'a> {
    tree: CostTree<'a>,
    walk: Walk<Node>,
    is_walking: bool,
    root: Node,
    max_cost: u64,
    wants_one: bool,
    /// The least bound of the next iteration. `None` if nothing was cut off.
    threshold: Option<u64>,
    /// How far above the threshold the bound is set.
    width: u64,
    last_work: u64,
    /// How many solutions at the tree's floor were given, and how many this iteration has come to.
    /// One that starts again comes to the same ones.
    given: u64,
    passed: u64,
    /// The solutions above the floor, with the next one last.
    held: Vec<(u64, Algorithm)>,
}

impl<'a> Deepening<'a> {
    /// The cube can reach the goal in `holding`. With `wants_one`, only the first solution is right.
    pub(super) fn new(
        problem: &'a Problem,
        holding: &'a Holding,
        cube: Cube,
        max_cost: u64,
        wants_one: bool,
    ) -> Self {
        let is_met = cube.meets(problem.solvability.goal);
        Self {
            tree: CostTree::new(problem, holding),
            walk: Walk::new(),
            is_walking: false,
            root: Node { cube, ..Node::default() },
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

    pub(super) fn next(
        &mut self,
        stops: &mut SendStops<'_>,
    ) -> Result<Option<Algorithm>, SearchError> {
        let next = self.search(stops);
        self.tree.report();
        next
    }

    fn search(&mut self, stops: &mut SendStops<'_>) -> Result<Option<Algorithm>, SearchError> {
        loop {
            if !self.is_walking {
                if let Some((_, solution)) = self.held.pop() {
                    return Ok(Some(solution));
                }
                if self.begin_iteration().is_none() {
                    return Ok(None);
                }
            }
            match self.walk.next_leaf(&mut self.tree, stops)? {
                _ if self.tree.is_abandoned => self.abandon_iteration(),
                None => self.end_iteration(),
                Some(leaf) => {
                    if let Some(solution) = self.accept(leaf.cost) {
                        return Ok(Some(solution));
                    }
                }
            }
        }
    }

    /// Gives `None` if no cost is left to look for.
    fn begin_iteration(&mut self) -> Option<()> {
        let (tree, mut threshold) = (&mut self.tree, self.threshold?);
        let mut floor = threshold;
        tree.report();
        if let Some(database) = tree.better_database() {
            // It may know less of this cube than the last did. Then the bound in hand would leave
            // room for paths of any length, so the deepening starts over.
            let seen = self.root.cube * tree.holding.rotation;
            self.root.heuristic = database.read(|_, table| table.cell(&seen));
            (tree.database, threshold) = (database, self.root.heuristic.distance.into());
            (self.threshold, self.width, self.last_work) = (Some(threshold), 0, 0);
            floor = floor.max(threshold);
        }
        if floor > tree.floor {
            (tree.floor, self.given) = (floor, 0);
        }
        if tree.floor > self.max_cost {
            return None;
        }
        tree.bound = self.max_cost.min(threshold + self.width);
        tree.most_work =
            if tree.bound > threshold { MOST_GROWTH * self.last_work } else { u64::MAX };
        (tree.excess, tree.work, tree.reported) = (NO_EXCESS, 0, 0);
        (tree.is_abandoned, tree.has_cut_a_lap) = (false, false);
        self.walk.start(0, [(self.root, NO_RUN)]);
        (self.is_walking, self.passed) = (true, 0);
        Some(())
    }

    fn abandon_iteration(&mut self) {
        self.held.clear();
        (self.is_walking, self.width) = (false, self.width / 2);
    }

    fn end_iteration(&mut self) {
        let CostTree { problem, bound, excess, work, .. } = self.tree;
        if work < 2 * self.last_work && problem.moves.all()[0].cost > 1 {
            self.width = u64::from(u32::MAX).min(2 * self.width + 1);
        }
        self.threshold = (excess < NO_EXCESS).then(|| bound + excess + 1);
        (self.is_walking, self.last_work) = (false, work);
    }

    /// Deals with the leaf that the walk gave last, and gives its moves if they are due now.
    fn accept(&mut self, cost: u64) -> Option<Algorithm> {
        let (tree, mut runs) = (&mut self.tree, Vec::new());
        self.walk.trace(&mut runs);
        let solution = runs.iter().filter_map(|&run| tree.problem.moves.run(run).last).collect();
        let is_longest = !self.wants_one && runs.len() as u32 > tree.longest;
        if is_longest {
            tree.longest = runs.len() as u32;
        }
        if is_longest && tree.has_cut_a_lap || self.held.len() == MOST_HELD {
            self.abandon_iteration();
        } else if cost == tree.floor {
            self.passed += 1;
            if self.passed > self.given {
                self.given = self.passed;
                return Some(solution);
            }
        } else if cost <= tree.bound {
            if self.wants_one {
                self.held.clear();
                tree.bound = cost - 1;
            }
            let dearer = self.held.partition_point(|&(other, _)| other > cost);
            self.held.insert(dearer, (cost, solution));
        }
        None
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Open,
    /// It meets the goal, so only its last run may go on.
    Finishing,
    Solution,
}

#[derive(Clone, Copy, Default)]
struct Node {
    cube: Cube,
    heuristic: Heuristic,
    cost: u64,
    role: Role,
    /// The run that its parent ends in.
    earlier_run: u8,
    /// How many moves in a row were half turns that repeated the move before the last.
    alternations: u32,
}

/// The sequences whose cost can stay within a bound. A branch is numbered by the run that it ends in.
struct CostTree<'a> {
    problem: &'a Problem,
    holding: &'a Holding,
    database: &'a PatternDatabase,
    /// Cheaper solutions than this are no leaves, since they have been given.
    floor: u64,
    bound: u64,
    /// One less than the least amount by which anything that was cut off exceeds the bound.
    excess: u64,
    /// The moves of the longest solution so far.
    longest: u32,
    has_cut_a_lap: bool,
    work: u64,
    reported: u64,
    most_work: u64,
    /// Set by better tables or too much work. Every node is then a leaf, so the walk returns at once.
    is_abandoned: bool,
}

impl<'a> CostTree<'a> {
    const fn new(problem: &'a Problem, holding: &'a Holding) -> Self {
        Self {
            problem,
            holding,
            database: &EMPTY,
            floor: 0,
            bound: 0,
            excess: NO_EXCESS,
            longest: 0,
            has_cut_a_lap: false,
            work: 0,
            reported: 0,
            most_work: u64::MAX,
            is_abandoned: false,
        }
    }

    fn better_database(&self) -> Option<&'a PatternDatabase> {
        let best = self.problem.databases.best(self.holding.conjugate);
        (!ptr::eq(best, self.database)).then_some(best)
    }

    /// Tells the databases of the work that they do not know of yet.
    fn report(&mut self) {
        let Problem { solvability, databases, .. } = self.problem;
        databases.report(solvability, self.holding.conjugate, self.work - self.reported);
        self.reported = self.work;
    }

    fn successors(&self, parent: &Branch<Node>) -> &'a [Successor] {
        let run = self.problem.moves.run(parent.mv);
        if parent.node.role == Role::Open { &run.successors } else { &run.longer }
    }

    /// Whether `next` and then `distance` stay within the bound, which may have dropped since
    /// `parent` was made. It takes no branch, so that the cache misses of many calls overlap.
    #[inline]
    fn admits(&mut self, parent: &Node, next: Successor, distance: u32) -> bool {
        let total = parent.cost + u64::from(next.cost) + u64::from(distance);
        let excess = total.wrapping_sub(self.bound + 1);
        self.excess = self.excess.min(excess);
        excess >= NO_EXCESS
    }

    /// The set of the parent's successors that pass the table that has it farthest from the goal.
    /// Most fail there, and are spared the other tables.
    fn screen(&mut self, parent: &Branch<Node>) -> u64 {
        let tightest = usize::from(parent.node.heuristic.tightest);
        match self.database.tables.get(tightest).map(|table| &table.entries) {
            Some(Entries::Narrow(entries)) => self.screen_by(parent, tightest, entries),
            Some(Entries::Wide(entries)) => self.screen_by(parent, tightest, entries),
            None => (1 << self.successors(parent).len()) - 1,
        }
    }

    #[inline]
    fn screen_by(
        &mut self,
        parent: &Branch<Node>,
        tightest: usize,
        entries: &[impl Copy + Into<u32>],
    ) -> u64 {
        let (table, successors) = (&self.database.tables[tightest], self.successors(parent));
        let (after, mut passed) = (table.after(parent.node.heuristic.cells[tightest]), 0);
        for &next in successors.iter().rev() {
            let entry = entries[table.offset(after(self.holding.indexes[next.mv.index()]))];
            let is_within = self.admits(&parent.node, next, entry.into().min(table.depth));
            passed = 2 * passed + u64::from(is_within);
        }
        self.work += successors.len() as u64;
        passed
    }

    /// `None` if a table or a lap rules it out.
    #[inline]
    fn child(&mut self, parent: &Branch<Node>, next: Successor) -> Option<Node> {
        let (node, mv) = (&parent.node, self.holding.indexes[next.mv.index()]);
        let cells = &node.heuristic.cells;
        let heuristic = self.database.read(|number, table| table.after(cells[number])(mv));
        self.work += CHILD_WORK;
        if !self.admits(node, next, heuristic.distance) {
            return None;
        }
        let alternates = next.run == node.earlier_run && next.mv.turn() == Turn::Half;
        let alternations = if alternates { node.alternations + 1 } else { 0 };
        if alternations >= self.longest + LAP {
            self.has_cut_a_lap = true;
            return None;
        }
        let (cube, cost) = (node.cube.apply(next.mv), node.cost + u64::from(next.cost));
        let meets = heuristic.distance == 0 && cube.meets(self.problem.solvability.goal);
        let role = if meets { Role::Finishing } else { Role::Open };
        Some(Node { cube, heuristic, cost, role, earlier_run: parent.mv, alternations })
    }
}

impl Tree for CostTree<'_> {
    type Node = Node;

    const BATCH: usize = BATCH;

    /// A child that meets the goal is there twice: to be given, and to go on with its run.
    fn branching(&self) -> usize {
        2 * self.problem.moves.all().len()
    }

    fn is_leaf(&self, node: &Node, _: usize) -> bool {
        node.role == Role::Solution || self.is_abandoned
    }

    fn expand(&mut self, parents: &[Branch<Node>], _: usize, children: &mut Children<'_, Node>) {
        let mut screened = [0; BATCH];
        for (passed, parent) in screened.iter_mut().zip(parents) {
            *passed = self.screen(parent);
        }
        for (index, (parent, passed)) in parents.iter().zip(screened).enumerate() {
            let successors = self.successors(parent);
            for next in bits(passed).map(|at| successors[at]) {
                let Some(child) = self.child(parent, next) else { continue };
                if child.role == Role::Finishing && child.cost >= self.floor {
                    children.push(index, next.run.into(), Node { role: Role::Solution, ..child });
                }
                children.push(index, next.run.into(), child);
            }
        }

        if self.work - self.reported >= REPORT {
            self.report();
            self.is_abandoned = self.work > self.most_work || self.better_database().is_some();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::moves::r#move::Move;

    #[test]
    fn a_lap_of_any_two_half_turns_changes_nothing() {
        let half_turns = || Move::ALL.into_iter().filter(|mv| mv.turn() == Turn::Half);
        for pair in half_turns().flat_map(|a| half_turns().map(move |b| [a, b])) {
            assert_eq!(Cube::SOLVED.apply(pair.repeat(LAP as usize / 2)), Cube::SOLVED);
        }
    }
}
