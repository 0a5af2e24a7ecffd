//! The allowed moves, their costs, and which may follow which.
//!
//! All turns about an axis commute, so a *run* of them is known by what it does: one of 63 things
//! at most. Each gets its cheapest spelling, and among those the first, with moves sorted costliest
//! first so that `R2` wins a tie with `R R`. The start of such a spelling is again one, so the
//! spellings form a tree, and a search takes them a move at a time.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::cube::moves::r#move::Move;
use crate::cube::permutation::least_common_multiple;
use crate::cube::position::cube::Cube;
use crate::cube::sort::sort_few_by_key;

/// The most that one move may cost. Thousands of moves at this price still fit a table's entry.
const MOST_COST: u32 = 1_000_000;

/// A move was given a cost that a [`StepSolver`](crate::cube::solver::StepSolver) cannot use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// With a free move, there could be no end to the solutions of one cost.
    #[error("{step}, at index {index}, costs 0; a move must cost at least 1")]
    #[non_exhaustive]
    Zero {
        /// Where it stands in the list.
        index: usize,
        /// The move.
        step: Move,
    },
    /// The cost is above 1,000,000.
    #[error("{step}, at index {index}, costs {cost}; the most is {MOST_COST}")]
    #[non_exhaustive]
    TooHigh {
        /// Where it stands in the list.
        index: usize,
        /// The move.
        step: Move,
        /// The cost that it was given.
        cost: u32,
    },
}

/// The run that a sequence with no moves ends in.
pub(super) const NO_RUN: u8 = 0;

/// A move that may come next.
#[derive(Clone, Copy)]
pub(super) struct Successor {
    pub(super) mv: Move,
    /// In [`MoveSet::unit`]s, as are all costs inside the solver.
    pub(super) cost: u32,
    /// The run that the sequence then ends in.
    pub(super) run: u8,
}

#[derive(Default)]
pub(super) struct Run {
    pub(super) last: Option<Move>,
    /// The moves that make it longer.
    pub(super) longer: Vec<Successor>,
    /// Those, and the moves that start a run on another axis, costliest first.
    pub(super) successors: Vec<Successor>,
}

pub(super) struct MoveSet {
    /// The least cost that the caller gave to each of the 54 moves.
    pub(super) prices: [Option<u32>; Move::ALL.len()],
    /// The greatest common divisor of the costs that matter.
    pub(super) unit: u32,
    runs: Vec<Run>,
}

impl MoveSet {
    pub(super) fn new(costs: &[(Move, u32)]) -> Result<Self, CostError> {
        let mut prices = [None; Move::ALL.len()];
        for (index, &(mv, cost)) in costs.iter().enumerate() {
            match cost {
                0 => return Err(CostError::Zero { index, step: mv }),
                1..=MOST_COST => {}
                _ => return Err(CostError::TooHigh { index, step: mv, cost }),
            }
            let price: &mut Option<u32> = &mut prices[mv.index()];
            *price = Some(price.map_or(cost, |known| known.min(cost)));
        }
        let allowed = Move::ALL.into_iter().filter_map(|mv| Some((mv, prices[mv.index()]?)));
        let mut moves: Vec<_> = allowed.map(|(mv, cost)| (Reverse(cost), mv)).collect();
        sort_few_by_key(&mut moves, |&costliest_first| costliest_first);
        let mut runs = spell(&moves);

        let firsts = runs[0].longer.iter().map(|next| u64::from(next.cost));
        let unit = firsts.reduce(|a, b| a * b / least_common_multiple(a, b)).unwrap_or(1) as u32;
        for next in runs.iter_mut().flat_map(|run| &mut run.longer) {
            next.cost /= unit;
        }
        let firsts = runs[0].longer.clone();
        for run in &mut runs {
            let axis = run.last.map(|last| last.face().axis());
            let successor = |first: &Successor| {
                let longer = run.longer.iter().find(|next| next.mv == first.mv);
                if Some(first.mv.face().axis()) == axis { longer.copied() } else { Some(*first) }
            };
            run.successors = firsts.iter().filter_map(successor).collect();
        }
        Ok(Self { prices, unit, runs })
    }

    #[inline]
    pub(super) fn run(&self, number: u8) -> &Run {
        &self.runs[usize::from(number)]
    }

    /// The cost of the moves that make `run` longer by `effect`, if it can be.
    pub(super) fn cost_of(&self, run: u8, effect: Cube) -> Option<u32> {
        let through = |next: &Successor| {
            Some(next.cost + self.cost_of(next.run, effect.apply(next.mv.inverse()))?)
        };
        if effect == Cube::SOLVED { Some(0) } else { self.run(run).longer.iter().find_map(through) }
    }

    /// The moves that no others can stand in for at a lower cost, costliest first.
    pub(super) fn all(&self) -> &[Successor] {
        &self.run(NO_RUN).successors
    }
}

/// The tree of spellings, by Dijkstra's method.
fn spell(moves: &[(Reverse<u32>, Move)]) -> Vec<Run> {
    let mut runs = vec![Run::default()];
    let mut spelled = vec![Cube::SOLVED];
    // A cost, a spelling as indexes of moves, the run before its last move, and what that does.
    let single = |(index, &(Reverse(cost), _))| Reverse((cost, vec![index], 0, Cube::SOLVED));
    let mut open: BinaryHeap<_> = moves.iter().enumerate().map(single).collect();
    while let Some(Reverse((total, spelling, shorter, before))) = open.pop() {
        let (Reverse(cost), mv) = moves[spelling[spelling.len() - 1]];
        let effect = before.apply(mv);
        if spelled.contains(&effect) {
            continue;
        }
        spelled.push(effect);
        let run = runs.len();
        let longer = &mut runs[shorter].longer;
        let earlier = longer.partition_point(|next| (cost, next.mv) < (next.cost, mv));
        longer.insert(earlier, Successor { mv, cost, run: run as u8 });
        runs.push(Run { last: Some(mv), ..Run::default() });
        for (index, &(Reverse(cost), next)) in moves.iter().enumerate() {
            if next.face().axis() == mv.face().axis() {
                open.push(Reverse((total + cost, [&spelling[..], &[index]].concat(), run, effect)));
            }
        }
    }
    runs
}
