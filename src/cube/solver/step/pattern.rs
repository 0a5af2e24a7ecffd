//! Patterns, and their coordinates.
//!
//! A coordinate numbers only what the moves connect with the goal, so few moves make small tables.

use alloc::vec::Vec;
use core::iter;

use super::solvability::{Chain, Conjugate};
use super::stickers::{self, PLACE, SPUN_KINDS};
use crate::cube::bit_set::{all_of, bits};
use crate::cube::geometry::place::{self, EDGES, FACES};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;
use crate::cube::position::group::{REFERENCE, locate, sift};
use crate::cube::position::mask::{Mask, SLICES};
use crate::cube::solver::engine::ranks::CHOICES;

/// The most cubies that a pattern follows one by one.
const MOST_PLACED: usize = 8;

/// Stands for no cubie. Every move leaves it alone.
const NOWHERE: u8 = 63;

/// An edge's place plus this is its bit in a key, above those of the corners' and edges' stickers.
const SLICED: usize = 48 - EDGES.start;

/// Some of a goal's cubies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pattern {
    /// These are followed one by one.
    placed: u32,
    /// These are not told from one another.
    oriented: u32,
    /// Nor are these edges, and their flips do not count.
    sliced: u32,
}

/// The key of a pattern's coordinate: where its reference stickers lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    placed: [u8; MOST_PLACED],
    /// The stickers of the oriented cubies, and above them the places of the sliced edges.
    loose: u64,
}

impl From<Key> for u128 {
    fn from(Key { placed, loose }: Key) -> Self {
        Self::from(loose) << 64 | Self::from(u64::from_le_bytes(placed))
    }
}

impl Pattern {
    pub(super) const fn union(self, other: Self) -> Self {
        Self {
            placed: self.placed | other.placed,
            oriented: self.oriented | other.oriented,
            sliced: self.sliced | other.sliced,
        }
    }

    /// Whether a [`Key`] has room for it.
    pub(super) fn has_a_key(self) -> bool {
        self.placed.count_ones() as usize <= MOST_PLACED
            && SLICES.iter().any(|slice| self.sliced & !slice == 0)
    }

    /// Placed cubies that are among `spinless` count as having no spin.
    #[inline]
    pub(super) fn key(self, cube: &Cube, spinless: u32) -> Key {
        let mut placed = [NOWHERE; MOST_PLACED];
        for (at, cubie) in placed.iter_mut().zip(bits(self.placed)) {
            *at = unspun(locate(cube, cubie), spinless);
        }
        let sliced = stickers::places(stickers::locate_all(cube, self.sliced));
        Key {
            placed,
            loose: stickers::locate_all(cube, self.oriented) | u64::from(sliced) << SLICED,
        }
    }

    /// The keys that meet the goal on a cube that is `held` so. Oriented cubies may be in any
    /// places, and sliced edges in any of their slice.
    pub(super) fn goals(self, held: Cube, spinless: u32) -> impl Iterator<Item = Key> {
        let loose = |oriented, sliced| Self { placed: 0, oriented, sliced }.key(&held, 0).loose;
        let slice = SLICES.into_iter().find(|slice| self.sliced & slice != 0).unwrap_or(0);
        let (mut corners, mut edges) = (Vec::new(), Vec::new());
        for set in alike(self.oriented, all_of(&SPUN_KINDS[0])) {
            corners.push(loose(set, 0));
        }
        for set in alike(self.oriented, all_of(&EDGES)) {
            edges.extend(alike(self.sliced, slice).map(|sliced| loose(set, sliced)));
        }
        let placed = self.key(&held, spinless).placed;
        (0..corners.len() * edges.len()).map(move |pair| Key {
            placed,
            loose: corners[pair / edges.len()] | edges[pair % edges.len()],
        })
    }
}

/// Each subset of `places` that has as many of them as `cubies` has.
fn alike(cubies: u32, places: u32) -> impl Iterator<Item = u32> {
    let count = (cubies & places).count_ones();
    let largest = if count == 0 { 0 } else { places };
    let subsets = iter::successors(Some(largest), move |set| Some(set.checked_sub(1)? & places));
    subsets.filter(move |set| set.count_ones() == count)
}

#[inline]
const fn unspun(sticker: usize, spinless: u32) -> u8 {
    (if spinless >> PLACE[sticker] & 1 == 1 { REFERENCE[PLACE[sticker]] } else { sticker }) as u8
}

/// A move, as what it does to keys.
pub(super) struct KeyMove {
    pub(super) cost: u32,
    placed: [u8; 64],
    loose: [u8; 64],
    /// The bits of [`Key::loose`] that it moves.
    moved: u64,
}

impl KeyMove {
    fn new(mv: &Cube, cost: u32, spinless: u32) -> Self {
        let (mut placed, mut loose) = ([NOWHERE; 64], [NOWHERE; 64]);
        for sticker in 0..stickers::COUNT {
            let image = stickers::image(mv, sticker);
            (placed[sticker], loose[sticker]) = (unspun(image, spinless), image as u8);
        }
        for edge in EDGES {
            loose[SLICED + edge] = (SLICED + mv.0.find(edge).place) as u8;
        }
        let moved = (0..64).filter(|&at| usize::from(loose[at]) != at).map(|at| 1 << at).sum();
        Self { cost, placed, loose, moved }
    }

    #[inline]
    pub(super) fn apply(&self, Key { placed, loose }: Key) -> Key {
        let carry = |set: u64, at: usize| set | 1 << self.loose[at];
        Key {
            placed: placed.map(|at| self.placed[usize::from(at & NOWHERE)]),
            loose: bits(loose & self.moved).fold(loose & !self.moved, carry),
        }
    }
}

/// A goal and one conjugate of the moves, in terms of patterns.
pub(super) struct Abstraction {
    pub(super) moves: Vec<KeyMove>,
    pub(super) lowest_cost: u32,
    pub(super) highest_cost: u32,
    /// The smallest patterns. A cube that can reach the goal meets it once they are all home.
    pub(super) parts: Vec<Pattern>,
    /// The kinds of cubie that must all be oriented. One part has all their spins, so the others
    /// need only say where a cubie is.
    pub(super) spinless: u32,
    /// The orientations that a search may end in, as solved cubes.
    pub(super) ends: Vec<Cube>,
    /// For each cubie, the places that it can come to, and the spins that it can have in each.
    orbits: [(u32, u32); place::COUNT],
    /// For each kind, the most ways that all its cubies can be spun.
    spins: [u64; 2],
}

impl Abstraction {
    pub(super) fn new(goal: Mask, Conjugate { moves, chain }: &Conjugate) -> Self {
        let cubes: Vec<_> = moves.iter().map(|&(mv, _)| Cube::SOLVED.apply(mv)).collect();
        let costs = moves.iter().map(|&(_, cost)| cost);
        let (parts, spinless) = parts(goal, chain);
        let can_end_in = |&held: &Cube| sift(&chain.placed, held).is_some();
        let ends: Vec<_> = Symmetry::rotations().map(Cube::held).filter(can_end_in).collect();
        let mut orbits = [(0, 0); place::COUNT];
        for (cubie, ways) in orbits.iter_mut().enumerate() {
            let orbit = stickers::orbit(&cubes, 1 << REFERENCE[cubie]);
            let (places, is_spinless) = (stickers::places(orbit), spinless >> cubie & 1 == 1);
            *ways =
                (places, if is_spinless { 1 } else { orbit.count_ones() / places.count_ones() });
        }
        let goals = ends.iter().fold(0, |all, held| all | stickers::locate_all(held, spinless));
        let spun_to = stickers::orbit(&cubes, goals);
        let spins = SPUN_KINDS.map(|kind| {
            // The spins add up to whole turns, so one of them follows from the others.
            let spins = kind.map(|at| u64::from((spun_to & stickers::of_place(at)).count_ones()));
            spins.clone().product::<u64>() / spins.fold(1, u64::max)
        });
        let moves =
            cubes.iter().zip(costs.clone()).map(|(mv, cost)| KeyMove::new(mv, cost, spinless));
        Self {
            moves: moves.collect(),
            lowest_cost: costs.clone().min().unwrap_or(1),
            highest_cost: costs.max().unwrap_or(1),
            parts,
            spinless,
            ends,
            orbits,
            spins,
        }
    }

    /// An upper bound on the values of the coordinate of `pattern`.
    pub(super) fn most_values(&self, pattern: Pattern) -> u64 {
        let mut most = u64::from(CHOICES[EDGES.len()][pattern.sliced.count_ones() as usize]);
        for cubie in bits(pattern.placed) {
            let (places, spins) = self.orbits[cubie];
            let taken = pattern.placed & ((1 << cubie) - 1);
            most = most.saturating_mul(((places & !taken).count_ones() * spins).into());
        }
        for (kind, spins) in SPUN_KINDS.iter().zip(self.spins) {
            let count = (pattern.oriented & all_of(kind)).count_ones();
            let places = u64::from(CHOICES[kind.len()][count as usize]);
            let any_spins = (FACES[kind.start].len() as u64).pow(count);
            let ways = if count as usize == kind.len() { spins } else { places * any_spins };
            most = most.saturating_mul(ways);
        }
        most
    }
}

/// The [`Abstraction::parts`] of `goal`, and its [`Abstraction::spinless`] cubies.
fn parts(goal: Mask, chain: &Chain) -> (Vec<Pattern>, u32) {
    let (placed, none) = (goal.pieces(Mask::solves), Pattern::default());
    let oriented = placed | goal.pieces(Mask::only_orients);
    // The last cubie of a kind is oriented once all the others are.
    let kinds = SPUN_KINDS.iter().map(all_of);
    let whole_kinds = kinds.filter(|kind| (kind & !oriented).count_ones() <= 1);
    let spinless = whole_kinds.clone().sum::<u32>();
    let mut parts: Vec<_> = whole_kinds.map(|kind| Pattern { oriented: kind, ..none }).collect();
    let slices = SLICES.into_iter().map(|slice| slice & goal.pieces(Mask::only_slices));
    parts.extend(slices.filter(|&sliced| sliced != 0).map(|sliced| Pattern { sliced, ..none }));
    for level in &chain.placed {
        // A cubie with one choice is home whenever those before it in the chain are.
        let is_spinless = spinless >> level.cubie & 1 == 1;
        let choices = if is_spinless { stickers::places(level.orbit).into() } else { level.orbit };
        if choices.count_ones() > 1 {
            parts.push(Pattern { placed: 1 << level.cubie, ..none });
        }
    }
    let loose = bits(oriented & !placed & !spinless);
    parts.extend(loose.map(|cubie| Pattern { oriented: 1 << cubie, ..none }));
    (parts, spinless)
}
