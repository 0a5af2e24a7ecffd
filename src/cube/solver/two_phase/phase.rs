//! What both phases do alike: expanding nodes, pruned by the positions near the phase's goal.

use core::mem;

use super::bloom_table::BloomTable;
use super::move_set::MoveSet;
use super::node::{Node, Values};
use crate::cube::bit_set::{bits, set_of};
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::bloom::Bloom;
use crate::cube::solver::engine::breadth_first::Graph;
use crate::cube::solver::engine::ida::{Branch, Children};

/// The most lookups that are in flight together.
const LOOKUPS: usize = 128;

/// The coordinates of a phase, with their move tables. A move is an index into its [`MoveSet`],
/// and a key has at most 48 bits.
pub(super) trait Coordinates: Graph<Node = Values> {
    fn state(&self, cube: Cube) -> Values;

    fn is_goal(&self, state: Values) -> bool;

    /// A weak heuristic for beyond the pruning table: false only if the goal costs more.
    #[inline(always)]
    fn may_reach(&self, _state: Values, _cost: u16) -> bool {
        true
    }
}

#[derive(Clone)]
pub(super) struct Phase<C> {
    pub(super) coordinates: C,
    pub(super) moves: MoveSet,
    pub(super) pruning: BloomTable,
}

impl<C: Coordinates> Phase<C> {
    /// `depth` and `defers` are those of the pruning table.
    pub(super) fn new(coordinates: C, moves: MoveSet, depth: usize, defers: bool) -> Self {
        let pruning =
            BloomTable::new(&coordinates, coordinates.state(Cube::SOLVED), &moves, depth, defers);
        Self { coordinates, moves, pruning }
    }

    /// False only if the goal surely costs more than is left.
    #[inline]
    pub(super) fn may_reach(&self, Node { state, left }: Node) -> bool {
        self.pruning.within(left.into()).map_or_else(
            || self.coordinates.may_reach(state, left),
            |filter| filter.may_contain(self.coordinates.key(state)),
        )
    }

    /// Adds the children by `allowed` moves, which must be within what is left, that may reach the goal.
    #[inline(always)]
    pub(super) fn expand(
        &self,
        parents: &[Branch<Node>],
        allowed: impl Fn(Node) -> u64,
        children: &mut Children<'_, Node>,
    ) {
        let Self { coordinates, moves, pruning } = self;
        let is_uniform = moves.quarter == moves.half;
        // Where all turns cost the same, all the parents have as much left.
        let differing = if is_uniform { &parents[..1] } else { parents };
        let least = differing.iter().fold(u16::MAX, |least, parent| least.min(parent.node.left));
        let least = usize::from(least.saturating_sub(moves.half));
        let moves_of = |parent: &Branch<Node>| moves.followers(parent.mv) & allowed(parent.node);

        match pruning.within(least) {
            Some(filter) if is_uniform => {
                self.push_passing(parents, moves_of, |_, _| Some(filter), children);
            }
            Some(_) => {
                let filter = |parent: usize, mv| {
                    pruning.within((parents[parent].node.left - moves.cost(mv)).into())
                };
                self.push_passing(parents, moves_of, filter, children);
            }
            None => {
                #[cfg(feature = "std")]
                if least == pruning.depth() {
                    pruning.miss(coordinates, parents.len());
                }
                for (index, parent) in parents.iter().enumerate() {
                    let child = self.children(parent.node);
                    for mv in bits(moves_of(parent)) {
                        let child = child(mv);
                        let keep = coordinates.may_reach(child.state, child.left);
                        children.push_if(keep, index, moves.number(mv), child);
                    }
                }
            }
        }
    }

    /// Gives the child by each move.
    #[inline(always)]
    fn children(&self, Node { state, left }: Node) -> impl Fn(usize) -> Node {
        let after = self.coordinates.after(state);
        #[inline(always)]
        move |mv| Node { state: after(mv), left: left - self.moves.cost(mv) }
    }

    /// Adds the children that pass their `filter`, which is chosen by the parent's index and the move.
    ///
    /// Unlike [`Children::prune`], it stores no child before its lookup. Nine in ten fail, so that
    /// saves a tenth of a search's time.
    #[inline(never)]
    fn push_passing<'a>(
        &self,
        parents: &[Branch<Node>],
        moves_of: impl Fn(&Branch<Node>) -> u64,
        filter: impl Fn(usize, usize) -> Option<&'a Bloom>,
        children: &mut Children<'_, Node>,
    ) {
        // Each is a key, and below it a byte for the parent's index and one for the move.
        let (mut lookups, mut count) = ([0; LOOKUPS], 0);
        let origin = |lookup: u64| (usize::from((lookup >> 8) as u8), lookup as usize % 64);
        let passes = |&lookup: &u64| {
            let (parent, mv) = origin(lookup);
            filter(parent, mv).is_none_or(|filter| filter.may_contain(lookup >> 16))
        };
        for (index, parent) in parents.iter().enumerate() {
            let after = self.coordinates.after(parent.node.state);
            for mv in bits(moves_of(parent)) {
                let key = self.coordinates.key(after(mv));
                lookups[count % LOOKUPS] = key << 16 | (index << 8 | mv) as u64;
                count += 1;
            }
            let has_room = count + self.moves.numbers.len() <= LOOKUPS;
            if has_room && index + 1 < parents.len() {
                continue;
            }
            for lookups in lookups[..mem::take(&mut count)].chunks(64) {
                for (parent, mv) in bits(set_of(lookups, passes)).map(|at| origin(lookups[at])) {
                    let child = self.children(parents[parent].node)(mv);
                    children.push(parent, self.moves.number(mv), child);
                }
            }
        }
    }
}
