//! What both phases have: moves, three coordinates, and the positions near the goal.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use super::coordinate::Coordinate;
use super::filter::Filter;
use crate::cube::{Cube, Face, Move};

/// A position as one phase sees it.
pub(super) type Node = [u16; 3];

/// The indexes of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Sets of moves are bits by their index in `moves`.
#[derive(Clone)]
pub(super) struct Phase<const MOVES: usize, const SYMMETRIES: usize> {
    pub(super) moves: [Move; MOVES],
    pub(super) goal: Node,
    coordinates: [Coordinate<MOVES, SYMMETRIES>; 3],
    /// For each value of the first coordinate, its least image and the symmetries that give it.
    classes: Vec<(u16, u16)>,
    /// At each index, every node within that many moves of the goal, up to symmetry.
    within: Vec<Filter>,
    /// For each face, the moves worth making after it.
    follow_ups: [u32; 6],
}

impl<const MOVES: usize, const SYMMETRIES: usize> Phase<MOVES, SYMMETRIES> {
    /// Takes each coordinate's limit and reader, and notes the nodes within `radius` of the goal.
    pub(super) fn new(
        moves: [Move; MOVES],
        readers: [(usize, fn(Cube) -> u16); 3],
        radius: usize,
    ) -> Self {
        let coordinates = readers.map(|(limit, read)| Coordinate::new(&moves, limit, read));
        let classes = coordinates[0].after_symmetry.iter().map(|images: &[u16; SYMMETRIES]| {
            let least = images.iter().copied().fold(u16::MAX, u16::min);
            (least, set_of(images, |&image| image == least) as u16)
        });
        // Opposite faces commute, so only one of their two orders is searched.
        let follow_ups = Face::ALL.map(|last| {
            set_of(&moves, |next| {
                next.face() != last && (next.face() != last.opposite() || last.leads_axis())
            })
        });
        let (goal, classes) = (readers.map(|(_, read)| read(Cube::SOLVED)), classes.collect());
        let mut phase = Self { moves, goal, coordinates, classes, within: Vec::new(), follow_ups };
        phase.within = phase.explore(radius);
        phase
    }

    pub(super) fn node(&self, cube: Cube) -> Node {
        self.coordinates.each_ref().map(|coordinate| (coordinate.read)(cube))
    }

    /// The moves that may follow `last`.
    #[inline]
    pub(super) fn moves_after(&self, last: Option<&Move>) -> u32 {
        last.map_or((1 << MOVES) - 1, |last| self.follow_ups[last.face() as usize])
    }

    #[inline]
    pub(super) fn child(&self, node: Node, index: usize) -> Node {
        array::from_fn(|which| self.coordinates[which].after_move[usize::from(node[which])][index])
    }

    /// False only if the goal is surely more than `distance` moves away.
    #[inline]
    pub(super) fn may_reach(&self, node: Node, distance: usize) -> bool {
        self.within.get(distance).is_none_or(|filter| filter.may_contain(self.key(node)))
    }

    /// Those of `candidates` after which the goal may be within `distance` moves. No branch waits
    /// for a lookup, so their cache misses overlap.
    #[inline]
    pub(super) fn promising(&self, node: Node, candidates: u32, distance: usize) -> u32 {
        let Some(filter) = self.within.get(distance) else { return candidates };
        bits(candidates).fold(0, |kept, index| {
            kept | u32::from(filter.may_contain(self.key(self.child(node, index)))) << index
        })
    }

    #[inline]
    fn key(&self, node: Node) -> u64 {
        let (least, symmetries) = self.classes[usize::from(node[0])];
        self.image_key(node, least, symmetries.trailing_zeros() as usize % SYMMETRIES)
    }

    /// The keys of `node` and of all its images; several if its first coordinate is symmetric.
    #[inline]
    fn all_keys(&self, node: Node) -> impl Iterator<Item = u64> {
        let (least, symmetries) = self.classes[usize::from(node[0])];
        bits(symmetries.into()).map(move |symmetry| self.image_key(node, least, symmetry))
    }

    #[inline]
    fn image_key(&self, node: Node, least: u16, symmetry: usize) -> u64 {
        let image = |which: usize| {
            self.coordinates[which].after_symmetry[usize::from(node[which])][symmetry]
        };
        u64::from(least) << 32 | u64::from(image(1)) << 16 | u64::from(image(2))
    }

    /// Grows the set of nodes around the goal. The last and largest is never listed, only noted.
    fn explore(&self, radius: usize) -> Vec<Filter> {
        let unpack = |key: u64| [32, 16, 0].map(|shift| (key >> shift) as u16);
        let around = |key: u64| {
            let node = unpack(key);
            (0..MOVES).map(move |index| self.child(node, index)).chain([node])
        };
        let mut keys = vec![self.key(self.goal)];
        let mut filters = vec![Filter::with_capacity(1)];
        filters[0].insert(keys[0]);
        for distance in 1..=radius {
            let mut filter = Filter::with_capacity(keys.len() * MOVES * 2 / 3);
            for &key in &keys {
                around(key).for_each(|node| self.all_keys(node).for_each(|key| filter.insert(key)));
            }
            filters.push(filter);
            if distance < radius {
                let nodes = keys.iter().flat_map(|&key| around(key));
                keys = nodes.filter_map(|node| self.all_keys(node).min()).collect();
                keys.sort_unstable();
                keys.dedup();
                keys.shrink_to_fit();
            }
        }
        filters
    }
}

/// The set of the indexes of the `items` that pass `test`.
pub(super) fn set_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> u32 {
    items.iter().enumerate().map(|(index, item)| u32::from(test(item)) << index).sum()
}
