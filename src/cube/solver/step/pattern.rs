//! Patterns, and their coordinates.
//!
//! A coordinate numbers only what the moves connect with the goal, so few moves make small tables.

use alloc::vec::Vec;
use core::array;

use super::solvability::{Chain, Conjugate};
use super::stickers::{self, PLACE, SPUN_KINDS};
use crate::cube::bit_set::bits;
use crate::cube::geometry::place::{self, FACES};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;
use crate::cube::position::group::{REFERENCE, locate, sift};
use crate::cube::position::mask::Mask;
use crate::cube::solver::engine::ranks::CHOICES;

/// The most cubies that a pattern follows one by one.
pub(super) const MOST_PLACED: usize = 8;

/// Stands for no cubie. Every move leaves it alone.
const NOWHERE: u8 = 63;

/// Some of a goal's cubies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pattern {
    /// These are followed one by one.
    pub(super) placed: u32,
    /// These are not told from one another.
    pub(super) oriented: u32,
}

/// The key of a pattern's coordinate: where its reference stickers lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    placed: [u8; MOST_PLACED],
    oriented: u64,
}

impl From<Key> for u128 {
    fn from(Key { placed, oriented }: Key) -> Self {
        Self::from(oriented) << 64 | Self::from(u64::from_le_bytes(placed))
    }
}

impl Pattern {
    pub(super) const fn union(self, other: Self) -> Self {
        Self { placed: self.placed | other.placed, oriented: self.oriented | other.oriented }
    }

    /// Placed cubies that are among `spinless` count as having no spin.
    #[inline]
    pub(super) fn key(self, cube: &Cube, spinless: u32) -> Key {
        let mut placed = [NOWHERE; MOST_PLACED];
        for (at, cubie) in placed.iter_mut().zip(bits(self.placed)) {
            *at = unspun(locate(cube, cubie), spinless);
        }
        Key { placed, oriented: stickers::locate_all(cube, self.oriented) }
    }

    /// The keys that meet the goal in the holding `held`. Oriented cubies may be in any places.
    pub(super) fn goals(self, held: Cube, spinless: u32) -> impl Iterator<Item = Key> {
        let [corners, edges] = SPUN_KINDS.map(|kind| {
            let count = (self.oriented & stickers::all_of(&kind)).count_ones();
            let sets = (0..if count == 0 { 1 } else { 1_u32 << kind.len() })
                .filter(|set| set.count_ones() == count);
            sets.map(|set| stickers::locate_all(&held, set << kind.start)).collect::<Vec<_>>()
        });
        let placed = self.key(&held, spinless).placed;
        (0..corners.len() * edges.len()).map(move |pair| Key {
            placed,
            oriented: corners[pair / edges.len()] | edges[pair % edges.len()],
        })
    }
}

#[inline]
const fn unspun(sticker: usize, spinless: u32) -> u8 {
    (if spinless >> PLACE[sticker] & 1 == 1 { REFERENCE[PLACE[sticker]] } else { sticker }) as u8
}

/// A move, as what it does to keys.
pub(super) struct KeyMove {
    pub(super) cost: u32,
    placed: [u8; 64],
    oriented: [u8; 64],
    /// The stickers that it moves.
    moved: u64,
}

impl KeyMove {
    fn new(mv: &Cube, cost: u32, spinless: u32) -> Self {
        let image = |at| (at < stickers::COUNT).then(|| stickers::image(mv, at));
        let images =
            |spinless| array::from_fn(|at| image(at).map_or(NOWHERE, |to| unspun(to, spinless)));
        let moved =
            (0..stickers::COUNT).filter(|&at| image(at) != Some(at)).map(|at| 1 << at).sum();
        Self { cost, placed: images(spinless), oriented: images(0), moved }
    }

    #[inline]
    pub(super) fn apply(&self, Key { placed, oriented }: Key) -> Key {
        let carry = |set: u64, at: usize| set | 1 << self.oriented[at];
        Key {
            placed: placed.map(|at| self.placed[usize::from(at & NOWHERE)]),
            oriented: bits(oriented & self.moved).fold(oriented & !self.moved, carry),
        }
    }
}

/// A goal and one conjugate of the moves, in terms of patterns.
pub(super) struct Abstraction {
    pub(super) moves: Vec<KeyMove>,
    pub(super) cheapest: u32,
    pub(super) dearest: u32,
    /// The smallest patterns. Of a cube that can reach the goal, they tell together how far it is.
    pub(super) parts: Vec<Pattern>,
    /// The kinds of cubie that must all be oriented. One part has all their spins, so the others
    /// need only say where a cubie is.
    pub(super) spinless: u32,
    /// The holdings that a search may end in, as solved cubes.
    pub(super) holdings: Vec<Cube>,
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
        let holdings: Vec<_> = Symmetry::rotations().map(Cube::held).filter(can_end_in).collect();
        let orbits = array::from_fn(|cubie| {
            let orbit = stickers::orbit(&cubes, 1 << REFERENCE[cubie]);
            let (places, is_spinless) = (stickers::places(orbit), spinless >> cubie & 1 == 1);
            (places, if is_spinless { 1 } else { orbit.count_ones() / places.count_ones() })
        });
        let ends = holdings.iter().fold(0, |all, held| all | stickers::locate_all(held, spinless));
        let spun_to = stickers::orbit(&cubes, ends);
        let spins = SPUN_KINDS.map(|kind| {
            // The spins add up to whole turns, so one of them follows from the others.
            let spins = kind.map(|at| u64::from((spun_to & stickers::of_place(at)).count_ones()));
            spins.clone().product::<u64>() / spins.fold(1, u64::max)
        });
        let (cheapest, dearest) = (costs.clone().min(), costs.clone().max());
        let moves = cubes.iter().zip(costs).map(|(mv, cost)| KeyMove::new(mv, cost, spinless));
        Self {
            moves: moves.collect(),
            cheapest: cheapest.unwrap_or(1),
            dearest: dearest.unwrap_or(1),
            parts,
            spinless,
            holdings,
            orbits,
            spins,
        }
    }

    /// An upper bound on the values of the coordinate of `pattern`.
    pub(super) fn most_values(&self, pattern: Pattern) -> u64 {
        let mut most = 1_u64;
        for cubie in bits(pattern.placed) {
            let (places, spins) = self.orbits[cubie];
            let taken = pattern.placed & ((1 << cubie) - 1);
            most = most.saturating_mul(((places & !taken).count_ones() * spins).into());
        }
        for (kind, spins) in SPUN_KINDS.iter().zip(self.spins) {
            let count = (pattern.oriented & stickers::all_of(kind)).count_ones();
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
    let [oriented, placed] = stickers::wanted(goal);
    // The last cubie of a kind is oriented once all the others are.
    let kinds = SPUN_KINDS.iter().map(stickers::all_of);
    let whole_kinds = kinds.filter(|kind| (kind & !oriented).count_ones() <= 1);
    let spinless = whole_kinds.clone().sum::<u32>();
    let mut parts: Vec<_> = whole_kinds.map(|kind| Pattern { placed: 0, oriented: kind }).collect();
    for level in &chain.placed {
        // A cubie with one choice is home whenever those before it in the chain are.
        let is_spinless = spinless >> level.cubie & 1 == 1;
        let choices = if is_spinless { stickers::places(level.orbit).into() } else { level.orbit };
        if choices.count_ones() > 1 {
            parts.push(Pattern { placed: 1 << level.cubie, oriented: 0 });
        }
    }
    let loose = bits(oriented & !placed & !spinless);
    parts.extend(loose.map(|cubie| Pattern { placed: 0, oriented: 1 << cubie }));
    (parts, spinless)
}
