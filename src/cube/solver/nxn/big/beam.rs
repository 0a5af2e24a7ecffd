//! A beam search over sets of insertions.
//!
//! A candidate's *penalty* says how far its orbit is from solved, and its *cost* is the moves that it
//! has added. Each insertion lowers the penalty, by one or by several. So the beam has a level for
//! each penalty, keeps the cheapest few candidates on each, and works from the highest level down.

use alloc::vec::Vec;

use super::arrangement::Arrangement;
use super::stage::{PLACES, Places};
use crate::cube::solver::engine::control::{LocalStops, Stopped};

/// How often a search that is stuck tries harder.
const RETRIES: usize = 4;

/// The limit of a level that has room, and its negative that of a level that takes no more.
const OPEN: i32 = i32::MAX / 2;

pub(super) struct Candidate<T> {
    pub(super) penalty: usize,
    pub(super) cost: i32,
    /// By the place where each piece starts.
    pub(super) targets: Places,
    pub(super) moves: T,
}

pub(super) trait BeamSearch {
    /// A skeleton with its insertions.
    type Moves;
    /// How to make such moves. Most candidates drop out of the beam before theirs are needed.
    type Recipe;

    fn make(&self, recipe: Self::Recipe) -> Self::Moves;

    fn width(&self, retry: usize) -> usize;

    /// Offers the beam what one more insertion makes of `candidate`.
    fn expand(
        &self,
        candidate: &Candidate<Self::Moves>,
        retry: usize,
        beam: &mut Beam<Self::Recipe>,
    );

    /// The cheapest candidate found among those with the least penalty.
    fn best(
        &self,
        mut best: Candidate<Self::Moves>,
        stops: &mut LocalStops<'_>,
    ) -> Result<Candidate<Self::Moves>, Stopped> {
        let mut retry = 0;
        while best.penalty > 0 && retry <= RETRIES {
            // When nothing gains, an insertion that loses nothing may open the way.
            let mut beam = Beam::new(best.penalty + usize::from(retry > 0), self.width(retry));
            stops.ask()?;
            self.expand(&best, retry, &mut beam);
            retry += 1;
            while let Some(Candidate { penalty, cost, targets, moves }) = beam.pop() {
                let candidate = Candidate { penalty, cost, targets, moves: self.make(moves) };
                if penalty > 0 {
                    stops.ask()?;
                    self.expand(&candidate, 0, &mut beam);
                }
                if penalty < best.penalty {
                    (best, retry) = (candidate, 1);
                }
            }
        }
        Ok(best)
    }
}

pub(super) struct Beam<T> {
    width: usize,
    /// By penalty, each with its cheapest candidate last.
    levels: Vec<Vec<Candidate<T>>>,
    limits: [i32; 2 * PLACES],
}

impl<T> Beam<T> {
    /// An empty beam for candidates below `penalty`.
    fn new(penalty: usize, width: usize) -> Self {
        let mut limits = [-OPEN; 2 * PLACES];
        limits[..penalty].fill(OPEN);
        Self { width, levels: (0..penalty).map(|_| Vec::new()).collect(), limits }
    }

    /// What a candidate with `penalty` must cost less than. A full level also shuts costlier
    /// candidates out of the levels above it, since they have more left to do.
    pub(super) const fn limit(&self, penalty: usize) -> i32 {
        self.limits[penalty]
    }

    /// Considers inserting `motion` into `candidate` for `cost`, at the gap where `pieces` are.
    #[inline]
    pub(super) fn offer<Moves>(
        &mut self,
        candidate: &Candidate<Moves>,
        pieces: &Arrangement<'_>,
        motion: &[[u8; 2]],
        cost: i32,
        recipe: impl FnOnce() -> T,
    ) {
        let (penalty, cost) =
            (pieces.penalty_with(motion, candidate.penalty), candidate.cost + cost);
        if cost < self.limit(penalty) {
            let targets = pieces.targets_with(motion, candidate.targets);
            self.add(Candidate { penalty, cost, targets, moves: recipe() });
        }
    }

    #[cold]
    fn add(&mut self, candidate: Candidate<T>) {
        let penalty = candidate.penalty;
        let level = &mut self.levels[penalty];
        if let Some(same) = level.iter().position(|other| other.targets == candidate.targets) {
            if level[same].cost <= candidate.cost {
                return;
            }
            level.remove(same);
        }
        level.insert(level.partition_point(|other| other.cost > candidate.cost), candidate);
        let width = if penalty == 0 { 1 } else { self.width };
        if level.len() > width {
            level.remove(0);
        }
        if level.len() == width {
            for limit in &mut self.limits[penalty..] {
                *limit = level[0].cost.min(*limit);
            }
        }
    }

    /// The next candidate to go on from, which closes its level. A solved one comes last.
    fn pop(&mut self) -> Option<Candidate<T>> {
        loop {
            let candidate = self.levels.iter_mut().rev().find_map(Vec::pop)?;
            self.limits[candidate.penalty..].fill(-OPEN);
            if candidate.penalty == 0 || candidate.cost < self.limit(candidate.penalty - 1) {
                return Some(candidate);
            }
        }
    }
}
