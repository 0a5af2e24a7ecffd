//! Phase 2: the other centers go to their axes, and the wings split into high and low.
//!
//! Phase 3 needs one wing of each pair high and the other low. No pruning table can hold that
//! condition, and only one cube in 1,320 meets it. But whether a sequence brings it about depends
//! only on which twelve slots the sequence makes high. So the search is pruned by the centers alone,
//! and takes its last moves from an endgame table. That lists the sequences that separate the
//! centers, by the centers that they start from, with those slots as one bit plane each:
//!
//! ```text
//! fitting = all 64 sequences of a block
//! for each pair of wings:  fitting &= plane[slot of one] ^ plane[slot of the other]
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::coordinates::Centers;
use super::cubies::{
    Cubies, HIGH, MOVES, PHASE2_MOVES, Path, QUARTER, SLOTS, Slots, WIDE, WING_MOVES, contains,
    followers, inverse, phase3_moves,
};
use super::phase3::{CentersAndWings, Phase3};
use crate::cube::bit_set::{bits, set_of};
use crate::cube::solver::engine::control::{LocalStops, SearchError};
use crate::cube::solver::engine::ida::{Branch, Children, Ida, Tree};
use crate::cube::solver::engine::tabulate::tabulate;

/// The ways to split 16 slots into two sets of eight, times two parities.
const CENTER_VALUES: usize = 12_870;

/// The most moves of an endgame. One more would take 17 times the memory.
const ENDGAME_DEPTH: usize = 5;

#[derive(Clone)]
pub(super) struct Phase2 {
    /// Where two of the four colors off the X axis are, whichever two, and the wings' parity.
    centers: Centers,
    endgames: EndgameTable,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    wings: Slots,
    centers: u16,
    /// The moves that are left to the endgame table.
    endgame_length: u8,
}

impl Phase2 {
    pub(super) fn new() -> Self {
        let representative = |set: u32| set.min(set ^ 0xFF_FF_00);
        let centers =
            Centers::new(0x00_FF_00, CENTER_VALUES, PHASE2_MOVES, WIDE & QUARTER, representative);
        Self { endgames: EndgameTable::new(&centers), centers }
    }

    /// About `count` shortest ways on from `starts` to a state of phase 3, shortest first.
    pub(super) fn solutions(
        &self,
        starts: &[(Path, Cubies)],
        phase3: &Phase3,
        count: usize,
        stops: &mut LocalStops<'_>,
    ) -> Result<Vec<(Path, CentersAndWings)>, SearchError> {
        let roots = starts.iter().map(|(path, cubies)| path.root(self.node(cubies)));
        let mut search = Ida::from_roots(self, roots.collect(), 0..=usize::MAX);
        let (mut solutions, mut moves) = (Vec::new(), Vec::new());
        while solutions.len() < count
            && let Some(leaf) = search.next_leaf(stops)?
        {
            // Most leaves are roots, for which the search expands nothing and so asks nothing.
            stops.poll()?;
            let length = usize::from(leaf.endgame_length);
            self.endgames.for_each_fitting(&leaf, |endgame| {
                moves.clear();
                let (path, cubies) = &starts[search.trace(&mut moves)];
                let last = moves.last().copied().unwrap_or_else(|| path.last());
                if length > 0 && !contains(followers(last), endgame.mv(0)) {
                    return;
                }
                moves.extend((0..length).map(|index| endgame.mv(index)));
                let axis = endgame.axis(length);
                if let Some(state) = phase3.state(&cubies.after(&moves).seen_from(axis)) {
                    solutions.push((path.then(&moves, axis), state));
                }
            });
        }
        Ok(solutions)
    }

    fn node(&self, cubies: &Cubies) -> Node {
        // The pair on the X axis has the lowest slots.
        let set = cubies.center_pairs().into_iter().fold(0, u32::max);
        let centers = self.centers.value(set, cubies.has_odd_wings);
        let centers = centers.expect("phase 2 can separate any centers");
        Node { wings: cubies.wings, centers, endgame_length: 0 }
    }
}

/// The moves before the endgame.
impl Tree for &Phase2 {
    type Node = Node;
    const BATCH: usize = 8;

    fn branching(&self) -> usize {
        MOVES
    }

    fn root(&self, node: Node, left: usize) -> Option<Node> {
        let endgame_length = left.min(ENDGAME_DEPTH) as u8;
        let distance = usize::from(self.centers.row(node.centers).distance);
        (distance <= left).then_some(Node { endgame_length, ..node })
    }

    fn is_leaf(&self, _: &Node, left: usize) -> bool {
        left <= ENDGAME_DEPTH
    }

    fn expand(&mut self, parents: &[Branch<Node>], left: usize, children: &mut Children<'_, Node>) {
        for (parent, &Branch { node, mv: last, .. }) in parents.iter().enumerate() {
            let row = self.centers.row(node.centers);
            for mv in bits(PHASE2_MOVES & followers(last) & row.moves_within(left)) {
                let mut child = Node { centers: row.next[mv], ..node };
                WING_MOVES[mv].apply(&mut child.wings);
                children.push(parent, mv, child);
            }
        }
    }
}

/// The last moves of phase 2, five bits each from the lowest, and above them an axis.
#[derive(Clone, Copy)]
struct Endgame(u32);

impl Endgame {
    const fn mv(self, index: usize) -> u8 {
        (self.0 >> (5 * index) & 31) as u8
    }

    /// The axis whose faces make only half turns in phase 3.
    const fn axis(self, length: usize) -> usize {
        (self.0 >> (5 * length)) as usize
    }
}

#[derive(Clone)]
struct EndgameTable {
    /// For each length and each value of the centers, the index of its first endgame.
    offsets: Vec<u32>,
    endgames: Vec<Endgame>,
    /// For each block of 64 endgames and each slot, those that make that slot high.
    planes: Vec<[u64; SLOTS]>,
}

/// An index into [`EndgameTable::offsets`].
const fn list(length: usize, centers: u16) -> usize {
    length * CENTER_VALUES + centers as usize
}

impl EndgameTable {
    fn new(centers: &Centers) -> Self {
        let mut offsets = vec![0; list(ENDGAME_DEPTH + 1, 0) + 1];
        for_each_endgame(centers, &mut |list, _, _| offsets[list] += 1);
        let mut count = 0;
        for end in &mut offsets {
            count += *end;
            *end = count;
        }
        // Each list is filled from its end, which leaves its first index.
        let mut endgames = vec![Endgame(0); count as usize];
        let mut high_sets = vec![0_u32; count as usize];
        for_each_endgame(centers, &mut |list, endgame, high| {
            offsets[list] -= 1;
            endgames[offsets[list] as usize] = endgame;
            high_sets[offsets[list] as usize] = high;
        });
        let planes = |block| tabulate(&|slot| set_of(block, |high| high >> slot & 1 == 1));
        Self { offsets, endgames, planes: high_sets.chunks(64).map(planes).collect() }
    }

    /// Gives `found` each endgame that separates the centers of `node` and splits its wings, with an
    /// even number of pairs the wrong way around.
    #[inline]
    fn for_each_fitting(&self, node: &Node, mut found: impl FnMut(Endgame)) {
        let list = list(node.endgame_length.into(), node.centers);
        let indexes = self.offsets[list] as usize..self.offsets[list + 1] as usize;
        if indexes.is_empty() {
            return;
        }
        for block in indexes.start / 64..indexes.end.div_ceil(64) {
            let (planes, mut split, mut odd) = (&self.planes[block], u64::MAX, 0);
            for &[one, other] in node.wings.as_chunks().0 {
                split &= planes[usize::from(one)] ^ planes[usize::from(other)];
                odd ^= planes[usize::from(other)];
            }
            for index in bits(split & !odd).map(|bit| 64 * block + bit) {
                if indexes.contains(&index) {
                    found(self.endgames[index]);
                }
            }
        }
    }
}

/// Makes moves backward from the goal. `visit` gets each endgame's [`list`], the endgame, and the
/// set of the slots that it makes high.
fn for_each_endgame(centers: &Centers, visit: &mut dyn FnMut(usize, Endgame, u32)) {
    let high = |axis: u8| HIGH.iter().map(|slot| 1 << ((slot + 8 * axis) % 24)).sum();
    let goal = |axis: u8| (Endgame(axis.into()), 0, 0, high(axis));
    let mut waiting = vec![goal(0), goal(1), goal(2)];
    while let Some((endgame, length, value, high)) = waiting.pop() {
        visit(list(length, value), endgame, high);
        if length == ENDGAME_DEPTH {
            continue;
        }
        // A last move that phase 3 has belongs to phase 3.
        let leads_in = |&mv: &usize| match length {
            0 => !contains(phase3_moves(endgame.axis(0)), mv as u8),
            _ => contains(followers(mv as u8), endgame.mv(0)),
        };
        for mv in bits(PHASE2_MOVES).filter(leads_in) {
            let (longer, back) = (Endgame(endgame.0 << 5 | mv as u32), inverse(mv));
            let earlier = centers.row(value).next[back];
            waiting.push((longer, length + 1, earlier, WING_MOVES[back].set(high)));
        }
    }
}
