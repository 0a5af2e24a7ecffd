//! The 4×4, by Chen Shuang's three-phase reduction (<https://github.com/cs0x7f/TPR-4x4x4-Solver>),
//! which builds on Charles Tsai's eight-step method.
//!
//! A *reduction* solves the centers and pairs the wings, which leaves a 3×3. Each phase hands many
//! solutions to the next, which looks for the shortest totals among them. The phases and that
//! idea are theirs; no code is taken.
//!
//! | Phase | Leads to | Without |
//! |---|---|---|
//! | 1 | The centers of two opposite colors on one axis | |
//! | 2 | Every center on its axis, and a cube that phase 3 can finish | Wide quarter turns off that axis |
//! | 3 | Solved centers and paired wings, with no parity | Wide quarter turns, and quarter turns on one axis |
//!
//! What we do differently:
//!
//! - Phase 2 ends in an endgame table, which is tested against the wings 64 entries at a time.
//! - Phase 3 prunes by centers and wings together, with Bloom filters of the states near its goal.
//! - Several reductions are finished as a 3×3, and the shortest total wins.
//! - A cube that is a few moves from solved gets an optimal solution instead.

mod coordinates;
mod cubies;
mod optimal;
mod phase1;
mod phase2;
mod phase3;

use alloc::vec::Vec;

use super::sizes::{after, enlarged, shrunk};
use super::two_by_two::TwoByTwo;
use crate::cube::nxn::cube::Cube;
use crate::cube::nxn::r#move::Move;
use crate::cube::position::cube as small;
use crate::cube::solver::engine::control::{LocalStops, SearchError};
use crate::cube::solver::engine::ida::Ida;
use crate::cube::solver::two_phase::solver::Solver;
use cubies::{Cubies, NO_MOVE, Path, WIDE, contains, to_moves};
use phase1::Phase1;
use phase2::Phase2;
use phase3::{CentersAndWings, Phase3};

/// No solution is longer.
const LONGEST: usize = 50;

/// Enough for any 3×3.
const LONGEST_FINISH: usize = 20;

/// The 3×3's solver finds, or rules out, a solution of this length at once.
const SHORT_FINISH: usize = 8;

/// A random cube takes about 24 moves to reduce. One that takes fewer than this is a pattern, or
/// was nearly solved.
const USUAL_REDUCTION: usize = 20;

/// An optimal solution of this length is always found.
const CERTAIN_OPTIMAL: usize = 6;

/// The longest optimal solution that is looked for. Each further move takes twenty times as long.
const LONGEST_OPTIMAL: usize = 9;

/// The batches that that search may expand beyond [`CERTAIN_OPTIMAL`]. Where the corners and centers
/// are already solved, they prune so little that all of it would take a minute.
const OPTIMAL_BATCHES: u64 = 8_000;

/// How much work goes into a short solution. It is counted and not timed, so answers repeat.
#[derive(Clone, Copy)]
struct Effort {
    /// The solutions of phase 1 that phase 2 goes on from.
    phase1: usize,
    /// The solutions of phase 2 that phase 3 goes on from.
    phase2: usize,
    /// The batches that phase 3 may expand once it has a solution.
    phase3: u64,
    /// The reductions that are finished as a 3×3.
    finishes: usize,
}

impl Effort {
    const USUAL: Self = Self { phase1: 8_000, phase2: 400, phase3: 240, finishes: 4 };
}

#[derive(Clone)]
pub(super) struct FourByFour {
    phase1: Phase1,
    phase2: Phase2,
    phase3: Phase3,
    corners: TwoByTwo,
    pub(super) finisher: Solver,
}

impl FourByFour {
    pub(super) fn new() -> Self {
        // In this sequence, what a table needs only while it is built adds least to the peak.
        Self {
            phase3: Phase3::new(),
            phase2: Phase2::new(),
            phase1: Phase1::new(),
            finisher: Solver::new(),
            corners: TwoByTwo::new(),
        }
    }

    /// Takes a possible 4×4.
    pub(super) fn solve(
        &self,
        cube: &Cube,
        stops: &mut LocalStops<'_>,
    ) -> Result<Vec<Move>, SearchError> {
        let mut attempt = Attempt { solver: self, cube, effort: Effort::USUAL, stops };
        attempt.optimally()?.map_or_else(|| attempt.within(LONGEST), Ok)
    }
}

/// The work on one cube.
struct Attempt<'a, 'stops> {
    solver: &'a FourByFour,
    cube: &'a Cube,
    effort: Effort,
    stops: &'a mut LocalStops<'stops>,
}

impl Attempt<'_, '_> {
    fn after(&self, path: &[u8]) -> Cube {
        after(self.cube.clone(), &to_moves(path))
    }

    /// `None` unless the cube is a few moves from solved. The phases would take such a cube apart.
    fn optimally(&mut self) -> Result<Option<Vec<Move>>, SearchError> {
        let (cubies, mut path) = (Cubies::of(self.cube), Vec::new());
        let beyond = CERTAIN_OPTIMAL + 1..=LONGEST_OPTIMAL;
        for (lengths, batches) in [(0..=CERTAIN_OPTIMAL, u64::MAX), (beyond, OPTIMAL_BATCHES)] {
            let mut search = Ida::new(self.solver, optimal::Node::of(self.cube), NO_MOVE, lengths);
            search.give_up_after(batches);
            while search.next_leaf(self.stops)?.is_some() {
                path.clear();
                search.trace(&mut path);
                if cubies.after(&path).has_paired_wings() && self.after(&path).is_solved() {
                    return Ok(Some(to_moves(&path)));
                }
            }
        }
        Ok(None)
    }

    /// Doubles the choices of phases 1 and 2 until a solution has at most `longest` moves.
    fn within(&mut self, longest: usize) -> Result<Vec<Move>, SearchError> {
        let FourByFour { phase1, phase2, phase3, .. } = self.solver;
        loop {
            let starts =
                phase1.solutions(&Cubies::of(self.cube), self.effort.phase1, self.stops)?;
            let starts = phase2.solutions(&starts, phase3, self.effort.phase2, self.stops)?;
            if let Some(best) = self.best(&starts, longest - LONGEST_FINISH)? {
                return Ok(best);
            }
            self.effort.phase1 *= 2;
            self.effort.phase2 *= 2;
        }
    }

    /// Finishes the shortest reductions, of `longest` moves at most, and gives the best total.
    fn best(
        &mut self,
        starts: &[(Path, CentersAndWings)],
        longest: usize,
    ) -> Result<Option<Vec<Move>>, SearchError> {
        // The longest starts come first, since they leave the least to search.
        let mut sorted = Vec::new();
        for alike in starts.chunk_by(|(a, _), (b, _)| a.moves.len() == b.moves.len()).rev() {
            sorted.extend(alike);
        }
        let mut search = self.solver.phase3.search(&sorted, longest);
        let (mut best, mut tried) = (None::<Vec<Move>>, Vec::new());
        while search.next_leaf(self.stops)?.is_some() {
            // The 3×3s that a pattern leaves differ more in length than random ones.
            let factor = if search.bound() < USUAL_REDUCTION { 32 } else { 1 };
            self.stops.ask()?;
            if best.is_none() {
                search.give_up_after(factor as u64 * self.effort.phase3);
            }
            let mut onward = Vec::new();
            let (start, _) = sorted[search.trace(&mut onward)];
            let mut reduction = start.then(&onward, 0).moves;
            // Outer moves at its end are the 3×3's to make, so that nothing is left to merge.
            while reduction.pop_if(|mv| !contains(WIDE, *mv)).is_some() {}

            let reduced = small::Cube::try_from(&shrunk(&self.after(&reduction), &[0, 1, 3]));
            let reduced = reduced.expect("a reduction leaves no parity");
            let to_beat = best.as_ref().map_or(usize::MAX, Vec::len);
            if reduction.len() < to_beat && !tried.contains(&reduced) {
                tried.push(reduced);
                if let Some(solution) = self.finish(&reduction, reduced, to_beat - 1)? {
                    search.limit(solution.len().saturating_sub(1));
                    best = Some(solution);
                }
            }
            if tried.len() >= factor * self.effort.finishes {
                break;
            }
        }
        Ok(best)
    }

    /// `reduction` and then a solution of the 3×3 that it leaves, if the total is within `longest`.
    fn finish(
        &mut self,
        reduction: &[u8],
        reduced: small::Cube,
        longest: usize,
    ) -> Result<Option<Vec<Move>>, SearchError> {
        let search = self.solver.finisher.search_under(reduced, self.stops);
        let left = longest - reduction.len();
        let search = match left {
            ..=SHORT_FINISH => search.max_moves(left),
            // A pattern may leave one of the symmetric 3×3s that take seconds within 20 moves.
            _ if reduction.len() < USUAL_REDUCTION => search,
            _ => search.max_moves(LONGEST_FINISH),
        };
        match search.run() {
            Ok(finish) if finish.len() <= left => {
                Ok(Some([to_moves(reduction), enlarged(&finish, 4)].concat()))
            }
            Ok(_) | Err(SearchError::NoSolution { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::model::Random;

    #[test]
    fn a_missed_bound_widens_the_search() {
        let (solver, mut random) = (FourByFour::new(), Random(3));
        let least = Effort { phase1: 1, phase2: 1, phase3: 0, finishes: 1 };
        let mut missed = 0;
        for _ in 0..3 {
            let (cube, stops) =
                (Cube::random(4, || random.number()).unwrap(), &mut LocalStops::new());
            let mut attempt = Attempt { solver: &solver, cube: &cube, effort: least, stops };
            missed += usize::from(attempt.within(LONGEST).unwrap().len() > 45);
            let solution = attempt.within(45).unwrap();
            assert!(solution.len() <= 45 && after(cube, &solution).is_solved());
        }
        assert!(missed > 0);
    }
}
