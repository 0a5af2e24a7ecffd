//! Phase 1: the eight centers of two opposite colors go to any one axis.
//!
//! Its one coordinate is the set of their slots, and its pruning table is exact.

use alloc::vec;
use alloc::vec::Vec;

use super::cubies::{
    ALL_MOVES, CENTER_MOVES, Cubies, MOVES, NO_MOVE, Path, QUARTER, WIDE, followers,
};
use crate::cube::bit_set::bits;
use crate::cube::solver::engine::control::{LocalStops, SearchError};
use crate::cube::solver::engine::ida::{Branch, Children, Ida, Root, Tree};
use crate::cube::solver::engine::pruning::{UNREACHED, distances};
use crate::cube::solver::engine::ranks::{CHOICES, subset_rank};

#[derive(Clone)]
pub(super) struct Phase1 {
    ranks: Ranks,
    pruning: Vec<u8>,
}

impl Phase1 {
    pub(super) fn new() -> Self {
        let (ranks, count) = (Ranks::new(), CHOICES[24][8] as usize);
        let mut sets = vec![0xFF; count];
        const_for!(rank in 1..count => sets[rank] = next_set(sets[rank - 1]));
        let goals = [ranks.of(0xFF), ranks.of(0xFF << 8), ranks.of(0xFF << 16)];
        let neighbors = |rank: usize| {
            let (set, ranks) = (sets[rank], &ranks);
            CENTER_MOVES.iter().map(move |mv| (ranks.of(mv.set(set)), 1))
        };
        Self { pruning: distances(count, goals, UNREACHED, 1, neighbors), ranks }
    }

    /// The moves that it takes to bring the centers in `set` to one axis.
    #[inline]
    pub(super) fn distance(&self, set: u32) -> usize {
        self.pruning[self.ranks.of(set)].into()
    }

    /// The `count` shortest solutions, shortest first. Each leaves its centers on its X axis.
    pub(super) fn solutions(
        &self,
        cubies: &Cubies,
        count: usize,
        stops: &mut LocalStops<'_>,
    ) -> Result<Vec<(Path, Cubies)>, SearchError> {
        let roots =
            cubies.center_pairs().into_iter().map(|node| Root { node, last: NO_MOVE, spent: 0 });
        let mut search = Ida::from_roots(self, roots.collect(), 0..=usize::MAX);
        let mut solutions = Vec::with_capacity(count);
        while solutions.len() < count
            && let Some(set) = search.next_leaf(stops)?
        {
            let (mut moves, axis) = (Vec::new(), set.ilog2() as usize / 8);
            search.trace(&mut moves);
            let cubies = cubies.after(&moves).seen_from(axis);
            solutions.push((Path { moves, axis }, cubies));
        }
        Ok(solutions)
    }
}

/// The sequences that reach the goal by their last move.
impl Tree for &Phase1 {
    type Node = u32;
    const BATCH: usize = 16;

    fn branching(&self) -> usize {
        MOVES
    }

    fn root(&self, set: u32, left: usize) -> Option<u32> {
        (self.distance(set) <= left).then_some(set)
    }

    fn expand(&mut self, parents: &[Branch<u32>], left: usize, children: &mut Children<'_, u32>) {
        let useful = if left == 1 { WIDE & QUARTER } else { ALL_MOVES };
        for (parent, &Branch { node: set, mv: last, .. }) in parents.iter().enumerate() {
            // A last move that starts at the goal belongs to phase 2.
            if left > 1 || self.distance(set) > 0 {
                for mv in bits(useful & followers(last)) {
                    children.push(parent, mv, CENTER_MOVES[mv].set(set));
                }
            }
        }
        children.prune(
            |child| self.ranks.of(child.node),
            |rank| self.pruning[rank],
            |_, distance| usize::from(distance) < left,
        );
    }
}

/// What the low and the high twelve bits of a set of eight add to its [`subset_rank`].
#[derive(Clone)]
struct Ranks(Vec<[u32; 2]>);

impl Ranks {
    fn new() -> Self {
        let parts = |half: u32| {
            // The lowest bits have rank 0, and so can stand in for the rest of the set.
            let Some(rest) = 8_u32.checked_sub(half.count_ones()) else { return [0; 2] };
            [subset_rank(half) as u32, subset_rank(half << 12 | ((1 << rest) - 1)) as u32]
        };
        Self((0..1 << 12).map(parts).collect())
    }

    #[inline]
    fn of(&self, set: u32) -> usize {
        (self.0[set as usize & 0xFFF][0] + self.0[set as usize >> 12][1]) as usize
    }
}

/// The next larger number with as many bits set, by Gosper's method.
const fn next_set(set: u32) -> u32 {
    let carried = set + (1 << set.trailing_zeros());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}
