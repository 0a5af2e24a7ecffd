//! What both phases do: note the positions near the goal, and prune by them.
//!
//! Sets of moves are bits by their index in [`Space::MOVES`].

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::filter::Filter;
use crate::cube::{Cube, Face, Move};

/// A position as one phase sees it.
pub(super) type Node = [u16; 3];

/// The positions of one phase and the `N` moves between them.
pub(super) trait Space<const N: usize> {
    const MOVES: [Move; N];

    /// How far from the goal every position is noted.
    const RADIUS: usize;

    fn node(&self, cube: Cube) -> Node;

    fn is_goal(&self, node: Node) -> bool;

    /// Gives the node after each move, by its index.
    fn children(&self, node: Node) -> impl Fn(usize) -> Node;

    /// The image of `node` under a symmetry that makes its first coordinate the least.
    fn reduced(&self, node: Node) -> Node;

    /// A quick test for [`Space::aliases`], which most nodes lack.
    fn has_aliases(&self, reduced: Node) -> bool;

    /// The other nodes that the same position or its images may be reduced to.
    fn aliases(&self, reduced: Node) -> impl Iterator<Item = Node>;
}

/// The indexes of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The set of the indexes of the `items` that pass `test`.
#[inline]
pub(super) fn set_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> u32 {
    items.iter().enumerate().map(|(index, item)| u32::from(test(item)) << index).sum()
}

/// Turns of one face merge, and opposite faces commute, so only one of their orders is searched.
#[inline]
pub(super) fn may_follow(last: Face, next: Face) -> bool {
    next != last && (next != last.opposite() || last.leads_axis())
}

#[inline(always)]
fn pack([a, b, c]: Node) -> u64 {
    u64::from(a) << 32 | u64::from(c) << 16 | u64::from(b)
}

fn unpack(key: u64) -> Node {
    [(key >> 32) as u16, key as u16, (key >> 16) as u16]
}

/// Room for the lookups of all that lies two moves from a node.
///
/// A search spends most of its time waiting for the filters. So keys are worked out first and
/// then looked up together, with no branch on the answers, and their cache misses overlap.
pub(super) struct Batch([Lookup; 18 * 15]);

/// If the filter has `key`, then `bit` belongs to the set of moves number `owner`.
#[derive(Clone, Copy)]
struct Lookup {
    key: u64,
    owner: u32,
    bit: u32,
}

impl Batch {
    pub(super) const EMPTY: Self = Self([Lookup { key: 0, owner: 0, bit: 0 }; _]);

    #[inline(always)]
    fn look_up<const N: usize>(&self, filter: &Filter, count: usize) -> [u32; N] {
        let mut sets = [0; N];
        for &Lookup { key, owner, bit } in &self.0[..count] {
            sets[owner as usize] |= bit * u32::from(filter.may_contain(key));
        }
        sets
    }
}

#[derive(Clone)]
pub(super) struct Phase<S, const N: usize> {
    pub(super) space: S,
    /// At each index, every node within that many moves of the goal, up to symmetry.
    within: Vec<Filter>,
    /// For each face, the moves worth making after it.
    after_face: [u32; 6],
    after_move: [u32; N],
}

impl<S: Space<N>, const N: usize> Phase<S, N> {
    pub(super) fn new(space: S) -> Self {
        let after_face =
            Face::ALL.map(|last| set_of(&S::MOVES, |next| may_follow(last, next.face())));
        let after_move = S::MOVES.map(|last| after_face[last.face() as usize]);
        Self { within: Self::explore(&space), space, after_face, after_move }
    }

    /// False only if the goal is surely more than `distance` moves away.
    #[inline]
    pub(super) fn may_reach(&self, node: Node, distance: usize) -> bool {
        self.within
            .get(distance)
            .is_none_or(|filter| filter.may_contain(pack(self.space.reduced(node))))
    }

    /// The moves that may follow `last` and leave the goal within `distance` more.
    pub(super) fn promising(
        &self,
        node: Node,
        last: Option<&Move>,
        distance: usize,
        batch: &mut Batch,
    ) -> u32 {
        let allowed = last.map_or((1 << N) - 1, |last| self.after_face[last.face() as usize]);
        let Some(filter) = self.within.get(distance) else { return allowed };
        let count = self.queue(node, allowed, 0, batch, 0);
        batch.look_up::<1>(filter, count)[0]
    }

    /// For each of `moves`, the [`promising`](Self::promising) moves after it.
    pub(super) fn promising_after(
        &self,
        node: Node,
        moves: u32,
        distance: usize,
        batch: &mut Batch,
    ) -> [u32; N] {
        let Some(filter) = self.within.get(distance) else { return self.after_move };
        let (child, mut count) = (self.space.children(node), 0);
        for index in bits(moves) {
            count = self.queue(child(index), self.after_move[index], index, batch, count);
        }
        batch.look_up(filter, count)
    }

    /// Adds the nodes that `moves` lead to after the first `count` of `batch`; gives the new count.
    #[inline(always)]
    fn queue(
        &self,
        node: Node,
        moves: u32,
        owner: usize,
        batch: &mut Batch,
        mut count: usize,
    ) -> usize {
        let child = self.space.children(node);
        for index in bits(moves) {
            batch.0[count] = Lookup {
                key: pack(self.space.reduced(child(index))),
                owner: owner as u32,
                bit: 1 << index,
            };
            count += 1;
        }
        count
    }

    /// Grows the set of nodes around the goal. The last and largest is never listed, only noted.
    fn explore(space: &S) -> Vec<Filter> {
        let mut filters = Vec::new();
        let mut keys = vec![pack(space.reduced(space.node(Cube::SOLVED)))];
        for distance in 0..=S::RADIUS {
            let is_last = distance == S::RADIUS;
            // About two moves in three find a new node. The last filter is kept tight, since it
            // is asked most and must stay in the cache.
            let mut filter =
                Filter::with_bits(keys.len() * N * 2 / 3 * if is_last { 11 } else { 24 });
            let (mut found, mut next) = (Vec::new(), Vec::new());
            for batch in keys.chunks(32) {
                found.clear();
                found.extend(batch);
                for child in
                    batch.iter().filter(|_| distance > 0).map(|&key| space.children(unpack(key)))
                {
                    let mut children = [0; N];
                    for (index, key) in children.iter_mut().enumerate() {
                        *key = pack(space.reduced(child(index)));
                    }
                    found.extend_from_slice(&children);
                }
                // The least of each node's aliases stays in its place, to stand for them all.
                let nodes = found.len();
                for index in 0..nodes {
                    let node = unpack(found[index]);
                    if !space.has_aliases(node) {
                        continue;
                    }
                    space.aliases(node).map(pack).for_each(|alias| {
                        found.push(found[index].max(alias));
                        found[index] = found[index].min(alias);
                    });
                }
                filter.insert_all(&found);
                if !is_last {
                    next.extend_from_slice(&found[..nodes]);
                }
            }
            filters.push(filter);
            next.sort_unstable();
            next.dedup();
            next.shrink_to_fit();
            keys = next;
        }
        filters
    }
}
