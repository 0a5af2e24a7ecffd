//! Phase 3: the centers are solved and the wings paired, with the parity of a 3×3.
//!
//! The pruning table knows the states within 8 moves, up to symmetry, in a Bloom filter for each
//! distance. Of those within 9 there are too many, so it has only their pairings, exactly. One more
//! move would take five to ten times as long to fill.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::coordinates::{Centers, Class, Pairing, Pairings, SYMMETRIES};
use super::cubies::{Cubies, HALVES, NO_MOVE, Path, WIDE, followers, phase3_moves};
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::permutation::is_odd;
use crate::cube::solver::engine::bloom::{Bloom, mix};
use crate::cube::solver::engine::breadth_first::{BreadthFirst, Graph, MoveRule};
use crate::cube::solver::engine::ida::{Branch, Children, Ida, Tree};
use crate::cube::solver::engine::tabulate::tabulate;

const MOVES: u32 = phase3_moves(0);

const CENTER_VALUES: usize = 35 * 35 * 12 * 2;

/// The depth of the pruning table for whole states, and for their pairings.
const STATE_DEPTH: usize = 8;
const PAIRING_DEPTH: usize = 9;

/// The bits of a filter for each state. The deepest counts each state about twice, and so gets half.
const FILTER_BITS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CentersAndWings {
    pairing: Pairing,
    centers: u16,
}

impl CentersAndWings {
    const SOLVED: Self = Self { pairing: Pairing::SOLVED, centers: 0 };
}

/// A state as its parent's pairing and a move. Few are kept, so the pairing is turned only for those.
#[derive(Clone, Copy)]
pub(super) struct Node {
    before: Pairing,
    mv: u8,
    class: Class,
    centers: u16,
}

#[derive(Clone)]
pub(super) struct Phase3 {
    /// Where the three colors of one corner are, and whether corners and high wings differ in parity.
    centers: Centers,
    center_images: Vec<[u16; SYMMETRIES]>,
    pairings: Pairings,
    /// For each distance up to [`STATE_DEPTH`], the states within it.
    filters: Vec<Bloom>,
    /// A bit for each index of a pairing, set if it is within [`PAIRING_DEPTH`].
    pairing_bits: Vec<u64>,
}

impl Phase3 {
    pub(super) fn new() -> Self {
        // The opposite colors on any two axes make a corner too.
        let representative = |set: u32| {
            let flips = [0x00_FF_FF, 0xFF_00_FF, 0xFF_FF_00];
            flips.into_iter().fold(set, |least, flip| least.min(set ^ flip))
        };
        let centers = Centers::new(0x0F_0F_0F, CENTER_VALUES, MOVES, WIDE, representative);
        let (center_images, pairings) = (centers.images(), Pairings::new());
        let phase =
            Self { centers, center_images, pairings, filters: vec![], pairing_bits: vec![] };

        Self { pairing_bits: phase.near_pairings(), filters: phase.near_states(), ..phase }
    }

    fn near_pairings(&self) -> Vec<u64> {
        let graph = KeyGraph { phase: self, has_centers: false };
        let (listed, mut set) =
            (graph.list(PAIRING_DEPTH), vec![0; Pairings::INDEXES.div_ceil(64)]);
        listed.keys(&graph, &listed.batches(PAIRING_DEPTH), &mut |indexes| {
            for &index in indexes {
                set[index as usize / 64] |= 1 << (index % 64);
            }
        });
        set
    }

    fn near_states(&self) -> Vec<Bloom> {
        let graph = KeyGraph { phase: self, has_centers: true };
        let listed = graph.list(STATE_DEPTH);
        let bits = |distance| if distance < STATE_DEPTH { FILTER_BITS } else { FILTER_BITS / 2 };
        (0..=STATE_DEPTH).map(|distance| listed.filter(&graph, distance, bits(distance))).collect()
    }

    /// Takes a cube with separated centers and split wings. `None` if the centers on the X axis
    /// need quarter turns.
    pub(super) fn state(&self, cubies: &Cubies) -> Option<CentersAndWings> {
        let color_on = |axis: usize| {
            let is_there = |color: &Face| cubies.centers_of(*color) >> (8 * axis) & 0xFF != 0;
            [Face::Right, Face::Up, Face::Front].into_iter().find(is_there)
        };
        let (up, front) = (color_on(1)?, color_on(2)?);
        let right = Symmetry::rotation_to_neighbors(up, front).face(Face::Right);
        let set = cubies.centers_of(up) | cubies.centers_of(front) | cubies.centers_of(right);

        let (mut pairing, mut highs) = (Pairing(0), [0; 12]);
        for (high, pair) in highs.iter_mut().zip(cubies.wings.as_chunks::<2>().0) {
            let (one, other) = (HALVES[usize::from(pair[0])], HALVES[usize::from(pair[1])]);
            debug_assert!(one % 2 != other % 2);
            let low;
            (*high, low) = if one % 2 == 0 { (one / 2, other / 2) } else { (other / 2, one / 2) };
            pairing.0 |= u64::from(low) << (4 * *high);
        }
        // A solved cube that is held with two axes swapped has odd edges.
        let is_held_odd = !right.leads_axis();
        let is_odd = is_odd(&highs) ^ cubies.has_odd_corners ^ is_held_odd;
        Some(CentersAndWings { pairing, centers: self.centers.value(set, is_odd)? })
    }

    /// The reductions of up to `longest` moves that go on from `starts`, shortest first.
    pub(super) fn search(
        &self,
        starts: &[&(Path, CentersAndWings)],
        longest: usize,
    ) -> Ida<Phase3Tree<'_>> {
        let roots = starts.iter().map(|(path, state)| path.root(self.node(*state)));
        let tree = Phase3Tree { phase: self, transpositions: vec![0; TRANSPOSITIONS] };
        Ida::from_roots(tree, roots.collect(), 0..=longest)
    }

    fn node(&self, CentersAndWings { pairing, centers }: CentersAndWings) -> Node {
        let class = self.pairings.class(pairing, NO_MOVE.into());
        Node { before: pairing, mv: NO_MOVE, class, centers }
    }

    #[inline(always)]
    fn child(&self, CentersAndWings { pairing, centers }: CentersAndWings, mv: usize) -> Node {
        let (class, centers) =
            (self.pairings.class(pairing, mv), self.centers.row(centers).next[mv]);
        Node { before: pairing, mv: mv as u8, class, centers }
    }

    #[inline]
    fn state_of(&self, node: Node) -> CentersAndWings {
        let pairing = self.pairings.after(node.before, node.mv.into());
        CentersAndWings { pairing, centers: node.centers }
    }

    /// A number that only symmetric states share, by one of the symmetries of the node's class.
    #[inline(always)]
    fn state_key(&self, node: Node, symmetry: usize) -> u64 {
        let centers = self.center_images[usize::from(node.centers)][symmetry];
        let pairing = self.pairings.key(node.before, node.mv.into(), node.class, symmetry);
        pairing << 15 | u64::from(centers)
    }

    /// The same for the pairing alone.
    #[inline(always)]
    fn pairing_index(&self, node: Node, symmetry: usize) -> u64 {
        self.pairings.index(node.before, node.mv.into(), node.class, symmetry)
    }

    #[inline(always)]
    fn has_pairing(&self, index: u64) -> bool {
        self.pairing_bits[index as usize / 64] >> (index % 64) & 1 == 1
    }

    /// False only if the goal is further than `distance`.
    fn may_reach(&self, node: Node, distance: usize) -> bool {
        let symmetry = node.class.symmetry();
        match distance {
            ..=STATE_DEPTH => self.filters[distance].may_contain(self.state_key(node, symmetry)),
            PAIRING_DEPTH => self.has_pairing(self.pairing_index(node, symmetry)),
            _ => true,
        }
    }
}

/// The states, as far as a key tells them apart.
struct KeyGraph<'a> {
    phase: &'a Phase3,
    has_centers: bool,
}

impl KeyGraph<'_> {
    /// All that are nearer than `depth`.
    fn list(&self, depth: usize) -> BreadthFirst<Node> {
        // All but the turns of the same block lead to something new.
        let rule =
            |mv: usize| MoveRule { cost: 1, onward: u64::from(MOVES) & !(0b111 << (mv / 3 * 3)) };
        let rules: [_; NO_MOVE as usize] = tabulate(&rule);
        let costs: Vec<_> = (1..depth).collect();
        BreadthFirst::new(self, self.phase.node(CentersAndWings::SOLVED), &rules, &costs, 20)
    }

    #[inline(always)]
    fn key(&self, node: Node, symmetry: usize) -> u64 {
        if self.has_centers {
            self.phase.state_key(node, symmetry)
        } else {
            self.phase.pairing_index(node, symmetry)
        }
    }
}

impl Graph for KeyGraph<'_> {
    type Node = Node;

    #[inline(always)]
    fn after(&self, node: Node) -> impl Fn(usize) -> Node {
        let state = self.phase.state_of(node);
        #[inline(always)]
        move |mv| self.phase.child(state, mv)
    }

    #[inline(always)]
    fn class(&self, node: Node) -> u64 {
        self.key(node, node.class.symmetry())
    }

    #[inline(always)]
    fn add_keys(&self, node: Node, keys: &mut Vec<u64>) {
        keys.push(self.class(node));
        for symmetry in node.class.other_symmetries() {
            keys.push(self.key(node, symmetry));
        }
    }
}

const TRANSPOSITIONS: usize = 1 << 14;

/// The sequences that finish a reduction by their last move.
pub(super) struct Phase3Tree<'a> {
    phase: &'a Phase3,
    /// Some of the states that were expanded, each with the moves that it had left. Where few cubies
    /// are wrong, outer moves lead to the same few states in very many ways.
    transpositions: Vec<u64>,
}

impl Phase3Tree<'_> {
    fn is_transposition(&mut self, state: CentersAndWings, left: usize) -> bool {
        // This shifts out the last entry of the pairing, which follows from the others.
        let key = state.pairing.0 << 20 | u64::from(state.centers) << 5 | left as u64;
        let bucket = mix(key) as usize % TRANSPOSITIONS;
        mem::replace(&mut self.transpositions[bucket], key) == key
    }
}

impl Tree for Phase3Tree<'_> {
    type Node = Node;
    const BATCH: usize = 16;

    fn branching(&self) -> usize {
        MOVES.count_ones() as usize
    }

    fn root(&self, node: Node, left: usize) -> Option<Node> {
        let is_open = match left {
            0 => self.phase.state_of(node) == CentersAndWings::SOLVED,
            _ => self.phase.may_reach(node, left),
        };
        is_open.then_some(node)
    }

    fn expand(&mut self, parents: &[Branch<Node>], left: usize, children: &mut Children<'_, Node>) {
        let (phase, useful) = (self.phase, if left == 1 { MOVES & WIDE } else { MOVES });
        // In a loop of their own, the parents' cache misses overlap.
        let mut opened = [(CentersAndWings::SOLVED, 0); Self::BATCH];
        for ((state, moves), parent) in opened.iter_mut().zip(parents) {
            *state = phase.state_of(parent.node);
            *moves =
                useful & followers(parent.mv) & phase.centers.row(state.centers).moves_within(left);
            // Nearer the goal little is wasted, and each way to a state leaves another 3×3.
            if left > STATE_DEPTH && self.is_transposition(*state, left) {
                *moves = 0;
            }
        }
        for (parent, (state, moves)) in opened.into_iter().enumerate() {
            for mv in bits(moves) {
                let child = phase.child(state, mv);
                let keep = left > 1 || phase.state_of(child) == CentersAndWings::SOLVED;
                children.push_if(keep, parent, mv, child);
            }
        }
        if let Some(filter) = phase.filters.get(left - 1) {
            let key = |at: &Branch<Node>| phase.state_key(at.node, at.node.class.symmetry());
            children.prune(key, |key| filter.may_contain(key), |_, keep| keep);
        } else if left - 1 == PAIRING_DEPTH {
            let index = |at: &Branch<Node>| phase.pairing_index(at.node, at.node.class.symmetry());
            children.prune(index, |index| phase.has_pairing(index), |_, keep| keep);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::model::Random;

    #[test]
    fn pruning_passes_what_some_moves_reach_and_little_else() {
        let (phase, mut random) = (Phase3::new(), Random(8));
        let moves: Vec<_> = bits(MOVES).collect();
        let mut passed = [0; PAIRING_DEPTH + 1];
        for _ in 0..2_000 {
            let mut node = phase.node(CentersAndWings::SOLVED);
            for made in 0..100 {
                assert!((made..=PAIRING_DEPTH).all(|distance| phase.may_reach(node, distance)));
                node = phase.child(phase.state_of(node), random.pick(&moves));
            }
            for (distance, count) in passed.iter_mut().enumerate() {
                *count += usize::from(phase.may_reach(node, distance));
            }
        }
        // About one pairing in eleven is within nine moves.
        assert!(passed[..=STATE_DEPTH].iter().all(|&count| count < 60), "{passed:?}");
        assert!((130..240).contains(&passed[PAIRING_DEPTH]), "{passed:?}");

        // Symmetries keep the distance of the centers.
        assert_eq!(phase.center_images.len(), CENTER_VALUES);
        for (value, images) in (0..).zip(&phase.center_images) {
            let distance = phase.centers.row(value).distance;
            assert!(images.iter().all(|&image| phase.centers.row(image).distance == distance));
        }
    }
}
