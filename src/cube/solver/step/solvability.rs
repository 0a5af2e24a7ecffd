//! Whether the moves can meet the goal at all, and with the cube held which way.
//!
//! A goal is met in any of 24 *holdings*. A search finds one that it can end in, and looks at the
//! cube and the moves rotated so that this one is the standard holding. The moves and their costs,
//! seen that way, are a *conjugate* of the move set. Each conjugate has its own stabilizer chain and
//! pruning tables; the 18 face turns have only one.
//!
//! The chain starts with the cubies that must be in place, and one sift decides those. *Loose*
//! cubies, which need only be oriented, may end in many ways, so that the goal need not be a
//! subgroup. For them it backtracks through the chain:
//!
//! ```text
//! for each cubie that the level can bring to its place, if it is not loose or arrives oriented:
//!     bring it there, and go on to the next level
//! ```
//!
//! Only the set of stickers where loose cubies lie matters, so a set that has failed is not tried
//! again; and counting them in each orbit refuses most sets before they are tried at all.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::{array, iter};

use super::moves::MoveSet;
use super::stickers::{self, PLACE, SPUN_KINDS};
use crate::cube::bit_set::bits;
use crate::cube::geometry::place::{self, CORNERS};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::position::group::{Group, Level, sift};
use crate::cube::position::mask::Mask;
use crate::cube::solver::engine::control::{SearchError, SendStops, Stopped};
use crate::cube::sort::sort_few_by_key;

/// Backtracking asks the stop conditions after this many failures. Most checks end sooner, and so
/// give their verdict whatever the conditions say.
const FAILURES_BETWEEN_ASKS: usize = 256;

/// How a search that ends in one holding sees the cube.
pub(super) struct Holding {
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
    /// That of the standard holding is first.
    pub(super) conjugates: Vec<Conjugate>,
    holdings: Vec<Holding>,
}

impl Solvability {
    pub(super) fn new(goal: Mask, allowed: &MoveSet) -> Self {
        let mut all = Self { goal, conjugates: Vec::new(), holdings: Vec::new() };
        for back in Symmetry::rotations().map(Symmetry::inverse) {
            let images = Move::ALL.map(|mv| mv.transformed(back));
            let mut moves: Vec<_> =
                allowed.all().iter().map(|next| (images[next.mv.index()], next.cost)).collect();
            sort_few_by_key(&mut moves, |&(mv, _)| mv);
            let indexes = images.map(|image| moves.partition_point(|&(mv, _)| mv < image) as u8);
            let conjugate = all.conjugate_of(moves);
            all.holdings.push(Holding { conjugate, rotation: Cube::held(back), indexes });
        }
        all
    }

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

    /// A holding in which `cube` can meet the goal.
    #[inline]
    pub(super) fn holding(
        &self,
        cube: Cube,
        stops: &mut SendStops<'_>,
    ) -> Result<&Holding, SearchError> {
        let as_held = &self.holdings[cube.orientation().index()];
        for holding in iter::once(as_held).chain(&self.holdings) {
            let chain = &self.conjugates[holding.conjugate].chain;
            if chain.solves_all || chain.can_meet(cube * holding.rotation, stops)? {
                return Ok(holding);
            }
        }
        Err(SearchError::Unreachable)
    }
}

/// The part of a stabilizer chain that a goal looks at.
#[derive(Clone)]
pub(super) struct Chain {
    /// The levels of the cubies that must be in place.
    pub(super) placed: Vec<Level>,
    /// The levels of the other places where a loose cubie may be, corners first.
    open: Vec<Level>,
    /// For each of those, its subgroup's orbits, and how many oriented cubies each can hold.
    capacities: Vec<Vec<(u64, u32)>>,
    loose: u32,
    /// Whether the moves solve every cube whose centers are home. Then all conjugates do.
    solves_all: bool,
}

impl Chain {
    fn new(goal: Mask, generators: &mut dyn Iterator<Item = Cube>) -> Self {
        let [oriented, placed] = stickers::wanted(goal);
        let loose = oriented & !placed;
        let kinds = SPUN_KINDS.iter().map(stickers::all_of).filter(|kind| kind & loose != 0);
        let open = kinds.sum::<u32>() & !placed;
        let rest = stickers::all_of(&(0..place::COUNT)) & !placed & !open;
        // Centers come first, since they say the most about the other cubies.
        let firsts = (0..place::COUNT).rev().filter(|cubie| placed >> cubie & 1 == 1);
        let base: Vec<_> = firsts.chain(bits(open)).chain(bits(rest)).collect();

        let group = Group::with_base(&array::from_fn(|level| base[level]), generators);
        let solves_all = Move::FACE_TURNS.iter().all(|mv| group.contains(Cube::SOLVED.apply(mv)));
        let mut levels = group.levels;
        levels.truncate((placed | open).count_ones() as usize);
        let mut open = levels.split_off(placed.count_ones() as usize);
        spare_edges(&mut open);
        let capacities = open.iter().map(capacities).collect();
        Self { placed: levels, open, capacities, loose, solves_all }
    }

    fn can_meet(&self, cube: Cube, stops: &mut SendStops<'_>) -> Result<bool, Stopped> {
        let Some(cube) = sift(&self.placed, cube) else { return Ok(false) };
        self.can_orient(0, cube, &mut BTreeSet::new(), stops)
    }

    fn can_orient(
        &self,
        depth: usize,
        cube: Cube,
        failed: &mut BTreeSet<(usize, u64)>,
        stops: &mut SendStops<'_>,
    ) -> Result<bool, Stopped> {
        let Some(level) = self.open.get(depth) else { return Ok(true) };
        let lying = stickers::locate_all(&cube, self.loose);
        let is_crowded = |&(orbit, most): &(u64, u32)| (lying & orbit).count_ones() > most;
        if self.capacities[depth].iter().any(is_crowded) || failed.contains(&(depth, lying)) {
            return Ok(false);
        }
        let fits =
            |&sticker: &usize| lying & stickers::of_place(PLACE[sticker]) & !(1 << sticker) == 0;
        for home in bits(level.orbit).filter(fits).filter_map(|sticker| level.home_from(sticker)) {
            if self.can_orient(depth + 1, cube * home, failed, stops)? {
                return Ok(true);
            }
        }
        failed.insert((depth, lying));
        if failed.len().is_multiple_of(FAILURES_BETWEEN_ASKS) {
            stops.ask()?;
        }
        Ok(false)
    }
}

/// Leaves out the orbits that cannot be crowded.
fn capacities(level: &Level) -> Vec<(u64, u32)> {
    let references = stickers::locate_all(&Cube::SOLVED, stickers::all_of(&(0..place::COUNT)));
    let (mut capacities, mut seen) = (Vec::new(), 0_u64);
    while let Some(sticker) = bits(!seen).next().filter(|&sticker| sticker < stickers::COUNT) {
        let orbit = stickers::orbit(&level.generators, 1 << sticker);
        seen |= orbit;
        let most = (orbit & references).count_ones();
        if most < stickers::places(orbit).count_ones() {
            capacities.push((orbit, most));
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
