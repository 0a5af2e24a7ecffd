//! Pruning tables: lower bounds on the distance to a goal, for the heuristic of a search.
//!
//! [`distances`] has an exact entry for every state, and suits a few million states. Where there are
//! billions, [`BloomTable`] knows just the states near the goal. A search spends nearly all its time
//! where the bound is that small, and the table is built in a moment and fits in the cache.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem;

use super::deferred::Deferred;
use crate::cube::bit_set::{bits, set_of};

/// The distance of a state that is too far from every goal.
pub(crate) const UNREACHED: u8 = u8::MAX;

/// The entries that are scanned together.
const BLOCK: usize = 64;

/// The distance of each of `count` states from the nearest of `goals`, breadth first. A state
/// further away than `depth` may stay [`UNREACHED`].
///
/// `neighbors` gives the states one move away, each with the cost of that move, from 1 to `dearest`.
/// Each move must have its inverse among them.
pub(crate) fn distances<I: IntoIterator<Item = (usize, u8)>>(
    count: usize,
    goals: impl IntoIterator<Item = usize>,
    depth: u8,
    dearest: u8,
    neighbors: impl Fn(usize) -> I,
) -> Vec<u8> {
    let mut table = vec![UNREACHED; count];
    for goal in goals {
        table[goal] = 0;
    }
    let (mut left, mut furthest) = (count, 0);
    for distance in 0..depth.min(UNREACHED - dearest) {
        let newest: usize = table.chunks(BLOCK).map(|block| occurrences(block, distance)).sum();
        left -= newest;
        if newest > 0 {
            furthest = distance;
        }
        if distance == furthest + dearest || left == 0 {
            break;
        }
        // Once few states are left, it is less work for each to look for a neighbor that is known.
        let is_backward = dearest == 1 && left / 3 < newest;
        let sought = if is_backward { UNREACHED } else { distance };
        for first in (0..count).step_by(BLOCK) {
            let block = &table[first..count.min(first + BLOCK)];
            if occurrences(block, sought) == 0 {
                continue;
            }
            for state in bits(set_of(block, |&entry| entry == sought)).map(|at| first + at) {
                if !is_backward {
                    for (next, cost) in neighbors(state) {
                        table[next] = table[next].min(distance + cost);
                    }
                } else if neighbors(state).into_iter().any(|(next, _)| table[next] == distance) {
                    table[state] = distance + 1;
                }
            }
        }
    }
    table
}

/// Adds in bytes, which compiles to vector code.
#[inline]
fn occurrences(block: &[u8], value: u8) -> usize {
    block.iter().map(|&entry| u8::from(entry == value)).sum::<u8>().into()
}

/// A hash whose high and low bits are both good.
#[inline]
pub(crate) const fn mix(key: u64) -> u64 {
    let product = key as u128 * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

/// A set of keys that errs only by saying yes. All the bits for one key lie in one word, so it
/// answers in one memory access.
#[derive(Clone)]
pub(crate) struct Bloom<Hash = FourBits>(Vec<u64>, PhantomData<Hash>);

/// Where a key lies in a [`Bloom`].
pub(crate) trait BloomHash {
    /// A number that picks the word, and the key's bits in that word.
    fn hash(key: u64) -> (u32, u64);
}

/// With 10 bits a key, a filter wrongly accepts about 2% of other keys; with 24, about 0.2%.
#[derive(Clone)]
pub(crate) struct FourBits;

impl BloomHash for FourBits {
    #[inline(always)]
    fn hash(key: u64) -> (u32, u64) {
        let hash = mix(key);
        ((hash >> 32) as u32, PATTERNS[hash as usize % PATTERNS.len()])
    }
}

/// Patterns of four bits.
static PATTERNS: [u64; 1024] = {
    let mut patterns = [0_u64; 1024];
    let mut random: u64 = 1;
    const_for!(index in 0..patterns.len() => while patterns[index].count_ones() < 4 {
        random = mix(random + 1);
        patterns[index] |= 1 << (random % 64);
    });
    patterns
};

impl<Hash: BloomHash> Bloom<Hash> {
    pub(crate) fn with_words(words: usize) -> Self {
        Self(vec![0; words], PhantomData)
    }

    pub(crate) fn insert_all(&mut self, keys: &[u64]) {
        // With the hashing done first, more cache misses overlap.
        let mut located = [(0, 0); 128];
        for keys in keys.chunks(located.len()) {
            for (located, &key) in located.iter_mut().zip(keys) {
                *located = self.locate(key);
            }
            for &(word, bits) in &located[..keys.len()] {
                self.0[word] |= bits;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn may_contain(&self, key: u64) -> bool {
        let (word, bits) = self.locate(key);
        self.0[word] & bits == bits
    }

    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u64) {
        let (hash, bits) = Hash::hash(key);
        (((u64::from(hash) * self.0.len() as u64) >> 32) as usize, bits)
    }
}

/// The states that a [`BloomTable`] is about, and the moves between them. A move is an index below
/// 64, and has its inverse among the moves at the same cost.
pub(crate) trait Graph {
    type State: Copy;

    fn goal(&self) -> Self::State;

    /// The set of the moves that can lead to something new after `last`, or from the goal.
    fn onward(&self, last: Option<usize>) -> u64;

    fn cost(&self, _mv: usize) -> usize {
        1
    }

    /// Gives the state after each move.
    fn after(&self, state: Self::State) -> impl Fn(usize) -> Self::State;

    /// Two states that share it are images of each other. A [`BloomTable`] wants it below 2^49.
    fn class(&self, state: Self::State) -> u64;

    /// Appends every key that a search may look `state` or one of its images up by.
    fn add_keys(&self, state: Self::State, keys: &mut Vec<u64>);
}

/// For each cost up to its depth, a Bloom filter of the states within that cost of the goal.
///
/// A filter errs only by letting a state through, which takes time and loses no solution.
#[derive(Clone)]
pub(crate) struct BloomTable<State> {
    /// For each cost, the index of its filter. Costs that no moves add up to share the one below.
    levels: Vec<u8>,
    inner: Vec<Bloom>,
    /// The filters within one move of the depth. They take most of the time to build.
    outer: Deferred<Layers<State>, Vec<Bloom>>,
}

/// The filters of a [`BloomTable`] that have been built by now.
#[derive(Clone, Copy)]
pub(crate) struct Filters<'a> {
    levels: &'a [u8],
    inner: &'a [Bloom],
    outer: &'a [Bloom],
}

impl<'a> Filters<'a> {
    /// The filter of the states within `cost`. `None` beyond what is known.
    #[inline(always)]
    pub(crate) fn within(self, cost: usize) -> Option<&'a Bloom> {
        let level = usize::from(*self.levels.get(cost)?);
        self.inner.get(level).or_else(|| self.outer.get(level - self.inner.len()))
    }
}

impl<State: Copy> BloomTable<State> {
    /// The outer filters wait until searches have missed them for `patience` nodes.
    pub(crate) fn new(graph: &impl Graph<State = State>, depth: usize, patience: usize) -> Self {
        let mut layers = Layers::new(graph, depth);
        let cheapest = layers.moves[0].0;
        let mut inner = vec![layers.filter(graph, 0, INNER_BITS)];
        let mut recent = Recent::<u32, 18>::new();
        while let Some(&cost) = layers.costs.get(inner.len())
            && cost + cheapest <= depth
        {
            layers.list_next(graph, |class| recent.is_new(class));
            inner.push(layers.filter(graph, cost, INNER_BITS));
        }
        drop(recent);
        let level = |cost: usize| layers.costs.partition_point(|&other| other <= cost) as u8 - 1;
        let levels = (0..=depth).map(level).collect();
        let outer = Deferred::new(layers, patience, |layers| layers.outer_filters(graph));
        Self { levels, inner, outer }
    }

    /// `missed` counts the nodes whose children the outer filters could have pruned.
    #[inline]
    pub(crate) fn filters(&self, graph: &impl Graph<State = State>, missed: usize) -> Filters<'_> {
        let outer = self.outer.get(missed, |layers| layers.outer_filters(graph));
        Filters { levels: &self.levels, inner: &self.inner, outer: outer.map_or(&[], |it| it) }
    }

    pub(crate) const fn depth(&self) -> usize {
        self.levels.len() - 1
    }
}

/// For a table of a solver's own: hands over the keys of every state within `depth` moves, layer by
/// layer, with that layer's distance. Some come again. Every move must cost 1.
pub(crate) fn for_each_key(graph: &impl Graph, depth: usize, take: &mut dyn FnMut(usize, &[u64])) {
    let (mut layers, mut recent) = (Layers::new(graph, depth), Recent::<u64, 20>::new());
    let mut keys = Vec::new();
    for _ in 1..depth {
        layers.list_next(graph, |class| recent.is_new(class));
    }
    drop(recent);
    for (distance, layer) in layers.listed.iter().enumerate() {
        for states in layer.chunks(BATCH * 8) {
            take(distance, keys_of(graph, states, &mut keys));
        }
    }
    let add = |(state, _), keys: &mut _| graph.add_keys(state, keys);
    layers.expand(graph, depth, add, &mut |keys| take(depth, keys));
}

/// The keys of `states`, in place of what `keys` had.
fn keys_of<'a, G: Graph>(
    graph: &G,
    states: &[Reached<G::State>],
    keys: &'a mut Vec<u64>,
) -> &'a [u64] {
    keys.clear();
    for &(state, _) in states {
        graph.add_keys(state, keys);
    }
    keys
}

/// The bits of a filter for each state. The outer ones are asked most, and are kept tight so that
/// they stay in the cache.
const INNER_BITS: usize = 24;
const OUTER_BITS: usize = 11;

/// The states that are expanded together, so that their cache misses overlap.
const BATCH: usize = 64;

/// A state, and the move that reached it.
type Reached<State> = (State, Option<u8>);

/// Breadth-first layers around the goal, with about one state of each class.
///
/// The last and largest layers are never listed: their states go straight into the filters.
#[derive(Clone)]
struct Layers<State> {
    /// Each cost of a move, ascending, and the set of the moves that have it.
    moves: Vec<(usize, u64)>,
    /// The cost of each layer, listed or not: the sums of moves up to the depth, ascending.
    costs: Vec<usize>,
    listed: Vec<Vec<Reached<State>>>,
}

impl<State: Copy> Layers<State> {
    fn new(graph: &impl Graph<State = State>, depth: usize) -> Self {
        let costing = |cost| bits(graph.onward(None)).filter(move |&mv| graph.cost(mv) == cost);
        let sets = (1..=depth.max(1)).map(|cost| (cost, costing(cost).map(|mv| 1 << mv).sum()));
        let moves: Vec<(usize, u64)> = sets.filter(|&(_, set)| set != 0).collect();
        let mut costs = vec![0];
        for total in 1..=depth {
            if moves.iter().any(|&(cost, _)| total >= cost && costs.contains(&(total - cost))) {
                costs.push(total);
            }
        }
        Self { moves, costs, listed: vec![vec![(graph.goal(), None)]] }
    }

    /// Each listed layer, with its moves that lead beyond the listed ones but not beyond `cost`.
    fn frontier(&self, cost: usize) -> impl Iterator<Item = (&[Reached<State>], u64)> {
        let beyond = self.costs[self.listed.len() - 1] + 1..=cost;
        let layers = self.listed.iter().zip(&self.costs).map(move |(layer, own)| {
            let fitting = self.moves.iter().filter(|(cost, _)| beyond.contains(&(own + cost)));
            (&layer[..], fitting.map(|&(_, set)| set).sum())
        });
        layers.filter(|&(_, moves)| moves != 0)
    }

    /// Lets `add` put what it needs of each child of the [`frontier`](Self::frontier) in a list, and
    /// hands that over a batch at a time.
    fn expand<Item>(
        &self,
        graph: &impl Graph<State = State>,
        cost: usize,
        add: impl Fn(Reached<State>, &mut Vec<Item>),
        take: &mut dyn FnMut(&mut [Item]),
    ) {
        let mut items = Vec::new();
        for (layer, moves) in self.frontier(cost) {
            for parents in layer.chunks(BATCH) {
                items.clear();
                for &(state, last) in parents {
                    let after = graph.after(state);
                    for mv in bits(moves & graph.onward(last.map(usize::from))) {
                        add((after(mv), Some(mv as u8)), &mut items);
                    }
                }
                take(&mut items);
            }
        }
    }

    /// A repeat that slips through only costs time.
    fn list_next(
        &mut self,
        graph: &impl Graph<State = State>,
        mut is_new: impl FnMut(u64) -> bool,
    ) {
        let mut layer = Vec::new();
        let add = |child: Reached<State>, all: &mut Vec<_>| all.push((child, graph.class(child.0)));
        let mut are_new = Vec::new();
        self.expand(graph, self.costs[self.listed.len()], add, &mut |children| {
            are_new.clear();
            are_new.extend(children.iter().map(|&(_, class)| is_new(class)));
            let mut kept = 0;
            for (index, &is_new) in are_new.iter().enumerate() {
                children[kept] = children[index];
                kept += usize::from(is_new);
            }
            layer.extend(children[..kept].iter().map(|&(child, _)| child));
        });
        layer.shrink_to_fit();
        self.listed.push(layer);
    }

    /// The filter of all that is listed, and of what one more move reaches within `cost`.
    #[inline(never)]
    fn filter(&self, graph: &impl Graph<State = State>, cost: usize, bits_each: usize) -> Bloom {
        let children =
            self.frontier(cost).map(|(layer, moves)| layer.len() * moves.count_ones() as usize);
        let count = self.listed.iter().map(Vec::len).chain(children).sum::<usize>();
        let mut filter = Bloom::with_words((bits_each * count).div_ceil(64).max(16));
        let mut keys = Vec::new();
        for states in self.listed.iter().flat_map(|layer| layer.chunks(BATCH * 8)) {
            filter.insert_all(keys_of(graph, states, &mut keys));
        }
        let add = |(state, _), keys: &mut _| graph.add_keys(state, keys);
        self.expand(graph, cost, add, &mut |keys| filter.insert_all(keys));
        filter
    }

    fn outer_filters(&self, graph: &impl Graph<State = State>) -> Vec<Bloom> {
        let costs = &self.costs[self.listed.len()..];
        costs.iter().map(|&cost| self.filter(graph, cost, OUTER_BITS)).collect()
    }
}

/// The last number that was met in each of `2^BITS` buckets. A bucket holds only the bits above the
/// lowest `BITS`, plus one, since those and the bucket's index give the rest.
struct Recent<High, const BITS: u32>(Vec<High>);

impl<High: Copy + Default + PartialEq + TryFrom<u64>, const BITS: u32> Recent<High, BITS> {
    fn new() -> Self {
        Self(vec![High::default(); 1 << BITS])
    }

    /// False only if `number` was met before. One that is too large for a bucket is always new.
    #[inline]
    fn is_new(&mut self, number: u64) -> bool {
        let bucket = (number ^ mix(number >> BITS)) as usize % (1 << BITS);
        let Ok(high) = High::try_from((number >> BITS) + 1) else { return true };
        mem::replace(&mut self.0[bucket], high) != high
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The corners of a cube of twelve dimensions. Flipping a low bit costs 2, and a high one 5.
    struct Hypercube;

    const CORNERS: usize = 1 << 12;

    fn cost(corner: usize) -> usize {
        bits(corner as u64).map(|bit| Hypercube.cost(bit)).sum()
    }

    impl Graph for Hypercube {
        type State = usize;

        fn goal(&self) -> usize {
            0
        }

        fn onward(&self, last: Option<usize>) -> u64 {
            0xFFF ^ last.map_or(0, |bit| 1 << bit)
        }

        fn cost(&self, bit: usize) -> usize {
            if bit < 6 { 2 } else { 5 }
        }

        fn after(&self, corner: usize) -> impl Fn(usize) -> usize {
            move |bit| corner ^ 1 << bit
        }

        fn class(&self, corner: usize) -> u64 {
            corner as u64
        }

        fn add_keys(&self, corner: usize, keys: &mut Vec<u64>) {
            keys.push(corner as u64);
        }
    }

    #[test]
    fn distances_on_a_hypercube_are_the_bits_that_differ() {
        // No move reaches the five states after the corners.
        let flips =
            |state| (0..12).map(move |bit| (state ^ usize::from(state < CORNERS) << bit, 1));
        for goals in [&[0][..], &[1_023, 77, 77, 640], &[]] {
            for depth in [0, 2, 8, UNREACHED] {
                let nearest =
                    |state: usize| goals.iter().map(|goal| (state ^ goal).count_ones() as u8).min();
                let known = |state| nearest(state).filter(|&bits| state < CORNERS && bits <= depth);
                let expected: Vec<u8> =
                    (0..CORNERS + 5).map(|state| known(state).unwrap_or(UNREACHED)).collect();
                assert_eq!(
                    distances(CORNERS + 5, goals.iter().copied(), depth, 1, flips),
                    expected
                );
            }
        }
    }

    #[test]
    fn distances_add_up_the_costs() {
        let flips = |state| (0..12).map(move |bit| (state ^ 1 << bit, Hypercube.cost(bit) as u8));
        let expected: Vec<u8> = (0..CORNERS).map(|corner| cost(corner) as u8).collect();
        assert_eq!(distances(CORNERS, [0], UNREACHED, 5, flips), expected);
    }

    #[test]
    fn a_distance_too_long_for_a_byte_is_unreached() {
        let line = |state: usize| [(state.saturating_sub(1), 1), ((state + 1).min(299), 1)];
        assert_eq!(
            distances(300, [0], UNREACHED, 1, line)[253..257],
            [253, 254, UNREACHED, UNREACHED]
        );
    }

    #[test]
    fn filters_pass_every_near_state_and_few_others() {
        let table = BloomTable::new(&Hypercube, 14, 0);
        let filters = table.filters(&Hypercube, 0);
        for within in 0..=14 {
            let passes =
                |&corner: &usize| filters.within(within).unwrap().may_contain(corner as u64);
            let (near, far): (Vec<_>, Vec<_>) = (0..CORNERS).partition(|&at| cost(at) <= within);
            assert!(near.iter().all(passes));
            assert!(far.into_iter().filter(passes).count() < CORNERS / 50);
        }
        assert!(filters.within(15).is_none());
    }
}
