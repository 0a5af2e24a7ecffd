//! Whether the moves can meet the goal at all, and with the cube held which way.
//!
//! A goal is met in any of the cube's 24 orientations. A search finds one that it can end in, and
//! looks at the cube and the moves rotated so that this one is the standard orientation. The moves
//! and their costs, seen that way, are a *conjugate* of the move set. Each conjugate has its own
//! stabilizer chain and pruning tables; the 18 face turns have only one.
//!
//! The chain starts with the cubies that must be in place, and one sift decides those. *Loose*
//! cubies, which need only be oriented or in their slice, may end in many ways, so that the goal
//! need not be a subgroup. For them it backtracks through the chain:
//!
//! ```text
//! for each cubie that the level can bring to its place, if it is not loose or is right there:
//!     bring it there, and go on to the next level
//! ```
//!
//! Only the set of spots where loose cubies lie matters, so a set that has failed is not tried
//! again; and counting them in each orbit refuses most sets before they are tried at all.

use alloc::vec::Vec;
use core::{iter, mem};

use super::moves::MoveSet;
use super::stickers::{self, PLACE, SPUN_KINDS};
use crate::cube::bit_set::{all_of, bits};
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::place::{self, CENTERS, CORNERS, EDGES};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::position::group::{Group, Level, sift};
use crate::cube::position::mask::{Mask, SLICES};
use crate::cube::solver::engine::control::{SearchError, SendStops};
use crate::cube::solver::engine::coordinate::hash;
use crate::cube::sort::sort_few_by_key;
use crate::memory::{OutOfMemory, filled};

/// Backtracking asks the stop conditions after this many failures. Most checks end sooner, and so
/// give their verdict whatever the conditions say.
const FAILURES_BETWEEN_ASKS: usize = 256;

/// How a search that ends in one orientation sees the cube.
pub(super) struct Orientation {
    pub(super) conjugate: usize,
    /// What to multiply the cube by.
    pub(super) rotation: Cube,
    /// For each allowed move, the index of its image among the conjugate's moves.
    pub(super) indexes: [u8; Move::ALL.len()],
}

pub(super) struct Conjugate {
    /// The moves and their costs, sorted.
    pub(super) moves: Vec<(Move, u32)>,
    pub(super) chain: Chain,
}

pub(super) struct Solvability {
    pub(super) goal: Mask,
    /// That of the standard orientation is first.
    pub(super) conjugates: Vec<Conjugate>,
    pub(super) orientations: Vec<Orientation>,
}

impl Solvability {
    pub(super) fn new(goal: Mask, allowed: &MoveSet) -> Self {
        // A mask that solves no corner or edge measures against the centers.
        let is_unanchored = goal.pieces(Mask::solves) & !all_of(&CENTERS) == 0;
        let goal = if is_unanchored { goal.with_centers(&Face::ALL) } else { goal };
        let mut all = Self { goal, conjugates: Vec::new(), orientations: Vec::new() };
        for back in Symmetry::rotations().map(Symmetry::inverse) {
            let images = allowed.all().iter().map(|next| (next.mv.transformed(back), next.cost));
            let (mut moves, mut indexes): (Vec<_>, _) = (images.collect(), [0; Move::ALL.len()]);
            sort_few_by_key(&mut moves, |&(mv, _)| mv);
            for (index, (image, _)) in moves.iter().enumerate() {
                indexes[image.transformed(back.inverse()).index()] = index as u8;
            }
            let conjugate = all.conjugate_of(moves);
            all.orientations.push(Orientation { conjugate, rotation: Cube::held(back), indexes });
        }
        all
    }

    /// The number of the conjugate with these moves, which is added if it is new.
    fn conjugate_of(&mut self, moves: Vec<(Move, u32)>) -> usize {
        if let Some(known) = self.conjugates.iter().position(|known| known.moves == moves) {
            return known;
        }
        let turns = || moves.iter().map(|&(mv, _)| mv);
        let differs_in_costs = |known: &&Conjugate| known.moves.iter().map(|it| it.0).eq(turns());
        let chain = match self.conjugates.iter().find(differs_in_costs) {
            Some(known) => known.chain.clone(),
            None => Chain::new(self.goal, &mut turns().map(|mv| Cube::SOLVED.apply(mv))),
        };
        self.conjugates.push(Conjugate { moves, chain });
        self.conjugates.len() - 1
    }

    /// An orientation in which `cube` can meet the goal, if there is one.
    #[inline]
    pub(super) fn orientation(
        &self,
        cube: Cube,
        stops: &mut SendStops<'_>,
    ) -> Result<Option<&Orientation>, SearchError> {
        let as_held = &self.orientations[cube.orientation().index()];
        for orientation in iter::once(as_held).chain(&self.orientations) {
            let chain = &self.conjugates[orientation.conjugate].chain;
            if chain.solves_all || chain.can_meet(cube * orientation.rotation, stops)? {
                return Ok(Some(orientation));
            }
        }
        Ok(None)
    }

    /// Whether a cube that meets the goal in `orientation` still does after a turn of `U`.
    fn ignores_top(&self, orientation: &Orientation) -> bool {
        let is_wanted_on_top = |piece| self.goal.solves(piece) && place::touches(piece, Face::Up);
        orientation.rotation.find_center(Face::Up) == Face::Up
            && !(0..CENTERS.start).any(is_wanted_on_top)
            && self.goal.pieces(Mask::only_slices) & !SLICES[Axis::Y as usize] == 0
    }

    /// Whether it [ignores the top](Self::ignores_top) in each orientation that `cube` may end in.
    pub(super) fn ignores_last_turn(&self, cube: Cube) -> bool {
        self.orientations.iter().all(|end| {
            let placed = &self.conjugates[end.conjugate].chain.placed;
            self.ignores_top(end) || sift(placed, cube * end.rotation).is_none()
        })
    }

    /// The set of those `cubes` that can meet the goal by a `last` turn of `U` after the moves. It
    /// builds chains of its own, so it is far slower than [`Self::orientation`].
    pub(super) fn can_meet_before(
        &self,
        last: Move,
        cubes: &[Cube],
        stops: &mut SendStops<'_>,
    ) -> Result<u32, SearchError> {
        let mut set = 0;
        for orientation in self.orientations.iter().filter(|end| !self.ignores_top(end)) {
            stops.ask()?;
            let end = Cube::SOLVED.apply(last) * orientation.rotation;
            let conjugated = |&(mv, _): &(Move, u32)| end.inverse().apply(mv) * end;
            let chain = Chain::new(self.goal, &mut self.conjugates[0].moves.iter().map(conjugated));
            for (index, &cube) in cubes.iter().enumerate() {
                set |= u32::from(chain.can_meet(cube * end, stops)?) << index;
            }
        }
        Ok(set)
    }
}

/// A set of spots where loose cubies can lie. The low half has a bit for each sticker, for the
/// oriented cubies. The high half has a bit for each place, once for the edges of each slice.
type Spots = u128;

/// The spots for the edges of `slice` in these `places`.
const fn slice_spots(slice: usize, places: u32) -> Spots {
    (places as Spots) << (64 + EDGES.end * slice)
}

/// The part of a stabilizer chain that a goal looks at.
#[derive(Clone)]
pub(super) struct Chain {
    /// The levels of the cubies that must be in place.
    pub(super) placed: Vec<Level>,
    /// The levels of the other places where a loose cubie may be, corners first.
    open: Vec<Level>,
    /// For each of those, its subgroup's orbits, and how many loose cubies can be right in each.
    capacities: Vec<Vec<(Spots, u32)>>,
    /// The loose cubies.
    oriented: u32,
    sliced: u32,
    /// Whether the moves solve every cube whose centers are home. Then all conjugates do.
    solves_all: bool,
}

impl Chain {
    fn new(goal: Mask, generators: &mut dyn Iterator<Item = Cube>) -> Self {
        let (oriented, sliced) = (goal.pieces(Mask::only_orients), goal.pieces(Mask::only_slices));
        let (placed, loose) = (goal.pieces(Mask::solves), oriented | sliced);
        let kinds = SPUN_KINDS.iter().map(all_of).filter(|kind| kind & loose != 0);
        let open = kinds.sum::<u32>() & !placed;
        let rest = all_of(&(0..place::COUNT)) & !placed & !open;
        // Centers come first, since they say the most about the other cubies.
        let firsts = (0..place::COUNT).rev().filter(|cubie| placed >> cubie & 1 == 1);
        let mut base = [0; place::COUNT];
        for (level, cubie) in firsts.chain(bits(open)).chain(bits(rest)).enumerate() {
            base[level] = cubie;
        }

        let group = Group::with_base(&base, generators);
        let solves_all = Move::FACE_TURNS.iter().all(|mv| group.contains(Cube::SOLVED.apply(mv)));
        let mut levels = group.levels;
        levels.truncate((placed | open).count_ones() as usize);
        let mut open = levels.split_off(placed.count_ones() as usize);
        spare_edges(&mut open);
        let capacities = open.iter().map(|level| capacities(level, sliced)).collect();
        Self { placed: levels, open, capacities, oriented, sliced, solves_all }
    }

    fn can_meet(&self, cube: Cube, stops: &mut SendStops<'_>) -> Result<bool, SearchError> {
        let Some(cube) = sift(&self.placed, cube) else { return Ok(false) };
        self.can_finish(0, cube, &mut Failures::default(), stops)
    }

    fn can_finish(
        &self,
        depth: usize,
        cube: Cube,
        failed: &mut Failures,
        stops: &mut SendStops<'_>,
    ) -> Result<bool, SearchError> {
        let Some(level) = self.open.get(depth) else { return Ok(true) };
        let oriented = stickers::locate_all(&cube, self.oriented);
        // The foreign edges are those that must go to a slice which this level's place is not in.
        let (mut lying, mut foreign) = (Spots::from(oriented), 0);
        for (slice, edges) in SLICES.into_iter().enumerate() {
            let places = stickers::places(stickers::locate_all(&cube, self.sliced & edges));
            lying |= slice_spots(slice, places);
            foreign |= if edges >> level.cubie & 1 == 0 { places } else { 0 };
        }
        // No sticker has the bits where the depth goes, and with it no key is 0.
        let key = lying | (depth as Spots + 1) << stickers::COUNT;
        let is_crowded = |&(orbit, most): &(Spots, u32)| (lying & orbit).count_ones() > most;
        if self.capacities[depth].iter().any(is_crowded) || failed.contains(key) {
            return Ok(false);
        }
        let fits = |&sticker: &usize| {
            let place = PLACE[sticker];
            oriented & stickers::of_place(place) & !(1 << sticker) == 0 && foreign >> place & 1 == 0
        };
        for home in bits(level.orbit).filter(fits).filter_map(|sticker| level.home_from(sticker)) {
            if self.can_finish(depth + 1, cube * home, failed, stops)? {
                return Ok(true);
            }
        }
        failed.insert(key)?;
        if failed.count.is_multiple_of(FAILURES_BETWEEN_ASKS) {
            stops.ask()?;
        }
        Ok(false)
    }
}

/// A hash set of keys other than 0. Unlike `BTreeSet`, it gives an error if memory is refused.
#[derive(Default)]
struct Failures {
    /// Never more than half full.
    slots: Vec<u128>,
    count: usize,
}

impl Failures {
    fn contains(&self, key: u128) -> bool {
        self.count > 0 && self.slots[self.slot(key)] == key
    }

    fn insert(&mut self, key: u128) -> Result<(), OutOfMemory> {
        self.count += 1;
        if 2 * self.count > self.slots.len() {
            let larger = filled(4 * self.count, 0)?;
            let known = mem::replace(&mut self.slots, larger);
            known.into_iter().filter(|&key| key != 0).for_each(|key| self.put(key));
        }
        self.put(key);
        Ok(())
    }

    fn put(&mut self, key: u128) {
        let slot = self.slot(key);
        self.slots[slot] = key;
    }

    fn slot(&self, key: u128) -> usize {
        let mut slot = (hash(key) >> 32) as usize % self.slots.len();
        while ![0, key].contains(&self.slots[slot]) {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }
}

/// A level's [`Chain::capacities`], without the orbits that cannot be crowded.
fn capacities(level: &Level, sliced: u32) -> Vec<(Spots, u32)> {
    let references = stickers::locate_all(&Cube::SOLVED, all_of(&(0..place::COUNT)));
    let (mut capacities, mut seen) = (Vec::new(), 0_u64);
    while let Some(sticker) = bits(!seen).next().filter(|&sticker| sticker < stickers::COUNT) {
        let orbit = stickers::orbit(&level.generators, 1 << sticker);
        seen |= orbit;
        let (places, most) = (stickers::places(orbit), (orbit & references).count_ones());
        if most < places.count_ones() {
            capacities.push((orbit.into(), most));
        }
        for (slice, edges) in SLICES.into_iter().enumerate() {
            let most = (places & edges).count_ones();
            if most < (places & all_of(&EDGES)).count_ones().min((sliced & edges).count_ones()) {
                capacities.push((slice_spots(slice, places), most));
            }
        }
    }
    capacities
}

/// Makes the corners' transversals disturb the edges as little as they can. Otherwise every set of
/// corners would be tried with thousands of sets of edges.
fn spare_edges(levels: &mut [Level]) {
    let (corners, edges) = levels.split_at_mut(levels.partition_point(|at| at.cubie < CORNERS.end));
    for member in corners.iter_mut().flat_map(|level| &mut level.transversal) {
        for edge in &*edges {
            let back = member.inverse();
            let least = bits(edge.orbit).min_by_key(|&sticker| stickers::image(&back, sticker));
            *member *= least.and_then(|sticker| edge.home_from(sticker)).unwrap_or_default();
        }
    }
}
