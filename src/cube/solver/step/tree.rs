//! The tree of the sequences whose cost can stay within a bound.
//!
//! A node's moves are first checked in the table that has it farthest from the goal. All tables are
//! read for the few that pass.
//!
//! A tree that branches cannot get deep in anyone's lifetime. But where two half turns are far
//! cheaper than all other moves, it has a bare branch `R2 U2 R2 U2 ...` as long as a cost is large.
//! That goes round in circles, so a solution that has it is a cheaper solution with a [`LAP`] put
//! in. So it is cut off once it is a lap longer than any solution so far.

use core::ptr;

use super::database::{EMPTY, Heuristic, PatternDatabase};
use super::moves::{NO_RUN, Successor};
use super::pruning::Entries;
use super::start::{NO_TABLES, Problem, Start};
use crate::cube::bit_set::bits;
use crate::cube::geometry::turn::Turn;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::ida::{Branch, Children, Tree};

/// This many moves that alternate between any two half turns leave the cube as it was.
const LAP: u32 = 24;

/// Work is counted in lookups. The databases hear of it after this many.
const REPORT: u64 = 2_048;

/// Reading all tables for a child takes about as long as this many lookups.
const CHILD_WORK: u64 = 8;

/// More would overlap more cache misses, but waste more on the way to a first solution.
const BATCH: usize = 2;

/// An excess this large is a difference that has wrapped around.
const NO_EXCESS: u64 = 1 << 62;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Open,
    /// It meets the goal, so only its last run may go on.
    Finishing,
    Solution,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    cube: Cube,
    heuristic: Heuristic,
    pub(super) cost: u64,
    role: Role,
    /// The run that its parent ends in.
    earlier_run: u8,
    /// How many moves in a row were half turns that repeated the move before the last.
    alternations: u32,
}

/// A branch is numbered by the run that it ends in.
pub(super) struct CostTree<'a> {
    pub(super) start: Start<'a>,
    database: &'a PatternDatabase,
    /// What it says of each root.
    at_roots: [Heuristic; 4],
    /// Cheaper solutions than this are no leaves, since they have been given.
    pub(super) floor: u64,
    pub(super) bound: u64,
    /// One less than the least amount by which anything that was cut off exceeds the bound.
    excess: u64,
    /// The moves of the longest solution so far.
    longest: u32,
    has_cut_a_lap: bool,
    pub(super) work: u64,
    reported: u64,
    most_work: u64,
    /// Whether the iteration must start again. Every node is then a leaf, so the walk returns at once.
    pub(super) is_abandoned: bool,
}

impl<'a> CostTree<'a> {
    pub(super) fn new(start: Start<'a>) -> Self {
        Self {
            start,
            database: &EMPTY,
            at_roots: Default::default(),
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

    /// Readies it for an iteration, which is abandoned if it takes more than `most_work`.
    pub(super) const fn begin(&mut self, bound: u64, most_work: u64) {
        (self.bound, self.excess) = (bound, NO_EXCESS);
        (self.work, self.reported, self.most_work) = (0, 0, most_work);
        (self.is_abandoned, self.has_cut_a_lap) = (false, false);
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = (Node, u8)> {
        let roots = self.start.roots().zip(&self.at_roots);
        roots.map(|(cube, &heuristic)| (Node { cube, heuristic, ..Node::default() }, NO_RUN))
    }

    /// The least cost that the iteration found to be beyond its bound.
    pub(super) fn least_cut_off(&self) -> Option<u64> {
        (self.excess < NO_EXCESS).then(|| self.bound + self.excess + 1)
    }

    /// Takes note of a solution of this `length`. If a lap was cut too soon, the iteration is void.
    pub(super) fn allow_laps_in(&mut self, length: usize) {
        self.is_abandoned |= self.has_cut_a_lap && length as u32 > self.longest;
        self.longest = self.longest.max(length as u32);
    }

    /// Switches to better tables if there are any, and gives the least cost that they allow.
    pub(super) fn take_better_database(&mut self) -> Option<u64> {
        self.report();
        self.database = self.better_database()?;
        let mut distance = u32::MAX;
        for (heuristic, cube) in self.at_roots.iter_mut().zip(self.start.roots()) {
            let seen = cube * self.start.orientation.rotation;
            *heuristic = self.database.read(|_, table| table.cell(&seen));
            distance = distance.min(heuristic.distance);
        }
        Some(distance.saturating_sub(self.start.slack).into())
    }

    fn better_database(&self) -> Option<&'a PatternDatabase> {
        let best = self.start.problem.databases.best(self.start.orientation.conjugate);
        (self.start.slack != NO_TABLES && !ptr::eq(best, self.database)).then_some(best)
    }

    /// Tells the databases of the work that they do not know of yet.
    pub(super) fn report(&mut self) {
        let Problem { solvability, databases, .. } = self.start.problem;
        if self.start.slack != NO_TABLES {
            let work = self.work - self.reported;
            databases.report(solvability, self.start.orientation.conjugate, work);
        }
        self.reported = self.work;
    }

    fn successors(&self, parent: &Branch<Node>) -> &'a [Successor] {
        let run = self.start.problem.moves.run(parent.mv);
        if parent.node.role == Role::Open { &run.successors } else { &run.longer }
    }

    /// The least that a move and the distance after it cannot cost together from `parent`. The bound
    /// may have dropped since that was made, and this has then wrapped around.
    #[inline]
    const fn too_much(&self, parent: &Node) -> u64 {
        (self.bound + 1).wrapping_sub(parent.cost)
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
        let (indexes, depth) = (&self.start.orientation.indexes, table.depth);
        let too_much = self.too_much(&parent.node).wrapping_add(self.start.slack.into());
        let mut least = self.excess;
        // It takes no branch, so that the cache misses overlap.
        for &next in successors.iter().rev() {
            let distance = entries[table.offset(after(indexes[next.mv.index()]))].into().min(depth);
            let excess = (u64::from(next.cost) + u64::from(distance)).wrapping_sub(too_much);
            least = least.min(excess);
            passed = 2 * passed + u64::from(excess >= NO_EXCESS);
        }
        self.excess = least;
        self.work += successors.len() as u64;
        passed
    }

    /// `None` if a table or a lap rules it out.
    #[inline]
    fn child(&mut self, parent: &Branch<Node>, next: Successor) -> Option<Node> {
        let (node, mv) = (&parent.node, self.start.orientation.indexes[next.mv.index()]);
        let cells = &node.heuristic.cells;
        let heuristic = self.database.read(|number, table| table.after(cells[number])(mv));
        self.work += CHILD_WORK;
        let distance = heuristic.distance.saturating_sub(self.start.slack);
        let excess = (u64::from(next.cost) + u64::from(distance)).wrapping_sub(self.too_much(node));
        if excess < NO_EXCESS {
            self.excess = self.excess.min(excess);
            return None;
        }
        let alternates = next.run == node.earlier_run && next.mv.turn() == Turn::Half;
        let alternations = if alternates { node.alternations + 1 } else { 0 };
        if alternations >= self.longest + LAP {
            self.has_cut_a_lap = true;
            return None;
        }
        let (cube, cost) = (node.cube.apply(next.mv), node.cost + u64::from(next.cost));
        let meets = distance == 0 && self.start.is_end(cube);
        let role = if meets { Role::Finishing } else { Role::Open };
        Some(Node { cube, heuristic, cost, role, earlier_run: parent.mv, alternations })
    }
}

impl Tree for CostTree<'_> {
    type Node = Node;

    const BATCH: usize = BATCH;

    /// A child that meets the goal is there twice: to be given, and to go on with its run.
    fn branching(&self) -> usize {
        2 * self.start.problem.moves.all().len()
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
