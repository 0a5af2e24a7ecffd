//! The moves of a search and what they cost.
//!
//! A move is a face turn or, for a robot that turns opposite faces together, an *axial move* of
//! both. Each has a number: the 18 face turns come first, then the 27 axial moves.

use alloc::vec;
use alloc::vec::Vec;
use core::slice;

use super::robot::{MISSING, Robot};
use crate::cube::bit_set::set_of;
use crate::cube::geometry::face::Axis;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::breadth_first::MoveRule;
use crate::cube::solver::engine::moves::may_follow;
use crate::cube::solver::engine::tabulate::tabulate;

const FACE_TURNS: u8 = Move::FACE_TURNS.len() as u8;

/// Stands for the move before the first. It is also the count of all moves.
pub(super) const NO_MOVE: u8 = FACE_TURNS + 27;

/// The one or two face turns of a move.
#[inline]
pub(super) fn turns(mv: u8) -> &'static [Move] {
    static AXIAL: [[Move; 2]; 27] = {
        let mut pairs = [[Move::FACE_TURNS[0]; 2]; 27];
        const_for!(pair in 0..27 => {
            pairs[pair] = [Move::FACE_TURNS[pair / 3], Move::FACE_TURNS[9 + pair / 9 * 3 + pair % 3]];
        });
        pairs
    };
    match mv.checked_sub(FACE_TURNS) {
        None => slice::from_ref(&Move::FACE_TURNS[usize::from(mv)]),
        Some(pair) => &AXIAL[usize::from(pair)],
    }
}

/// The set of the faces that a move turns by a quarter, other than `U` and `D`. It is empty for just
/// the moves of phase 2.
fn side_quarters(mv: u8) -> u8 {
    let quarters =
        turns(mv).iter().filter(|turn| turn.face().axis() != Axis::Y && turn.turn() != Turn::Half);
    quarters.map(|turn| 1 << turn.face() as u8).sum()
}

/// The moves of one phase. A set of them has one bit for each index into `numbers`.
#[derive(Clone)]
pub(super) struct MoveSet {
    /// The missing face's moves are here too, since move tables need every image of a move.
    pub(super) numbers: Vec<u8>,
    /// The cube that each makes.
    pub(super) cubes: Vec<Cube>,
    /// The number and the cost of each, padded so that any bit of a set is an index with no check.
    padded: [(u8, u8); 64],
    pub(super) quarter: u16,
    pub(super) half: u16,
    /// The set of those that cost a quarter turn.
    cheap: u64,
    /// The set of those that phase 2 lacks.
    pub(super) entering: u64,
    /// For each move number, the set that may follow it. For [`NO_MOVE`], all that can be made.
    followers: [u64; NO_MOVE as usize + 1],
    /// For each of the moves, its cost and the set of those that do not merge with it.
    pub(super) rules: Vec<MoveRule>,
    /// For each of the moves, the set of those with the same `side_quarters`.
    pub(super) alike: [u64; 64],
}

impl MoveSet {
    pub(super) fn phase_1(robot: Robot) -> Self {
        Self::new(robot, |_| true)
    }

    pub(super) fn phase_2(robot: Robot) -> Self {
        Self::new(robot, |mv| side_quarters(mv) == 0)
    }

    fn new(robot: Robot, has: fn(u8) -> bool) -> Self {
        let count = if robot.is_axial { NO_MOVE } else { FACE_TURNS };
        let numbers: Vec<u8> = (0..count).filter(|&mv| has(mv)).collect();
        let cost = |mv: u8| robot.total_cost(turns(mv)) as u8;

        let having = |test: &dyn Fn(u8) -> bool| set_of(&numbers, |&mv| test(mv));
        let has_motor = |turn: &Move| robot.missing.is_none() || turn.face() != MISSING;
        let possible = having(&|mv| turns(mv).iter().all(has_motor));
        let after = |last: u8, rule: fn(Move, Move) -> bool| {
            let allows = |last: Move, next: Move| {
                last.face().axis() != next.face().axis() || !robot.is_axial && rule(last, next)
            };
            possible & having(&|next| last == NO_MOVE || allows(turns(last)[0], turns(next)[0]))
        };
        let (mut cubes, mut rules, mut alike, mut padded) = (vec![], vec![], [0; 64], [(0, 0); 64]);
        for (index, &mv) in numbers.iter().enumerate() {
            cubes.push(Cube::SOLVED.apply(turns(mv)));
            let onward = after(mv, |last, next| last.face() != next.face());
            rules.push(MoveRule { cost: cost(mv).into(), onward });
            alike[index] = possible & having(&|other| side_quarters(other) == side_quarters(mv));
            padded[index] = (mv, cost(mv));
        }
        let cheap = having(&|mv| cost(mv) == robot.quarter);
        let entering = having(&|mv| side_quarters(mv) != 0);
        let followers = tabulate(&|last| after(last as u8, may_follow));
        let (quarter, half) = (robot.quarter.into(), robot.half.into());
        Self { numbers, cubes, padded, quarter, half, cheap, entering, followers, rules, alike }
    }

    #[inline(always)]
    pub(super) const fn number(&self, index: usize) -> usize {
        self.padded[index].0 as usize
    }

    #[inline(always)]
    pub(super) const fn cost(&self, index: usize) -> u16 {
        self.padded[index].1 as u16
    }

    #[inline]
    pub(super) fn followers(&self, last: u8) -> u64 {
        self.followers[usize::from(last)]
    }

    /// A set that holds those of the moves that cost at most `left`.
    #[inline]
    pub(super) const fn within(&self, left: u16) -> u64 {
        if left >= self.half {
            u64::MAX
        } else if left >= self.quarter {
            self.cheap
        } else {
            0
        }
    }

    /// For each cost from 0 until they number 2^48, the count of the sequences within that cost.
    ///
    /// It measures work alike for every robot, so that limits tuned for face turns carry over.
    pub(super) fn sequence_counts(&self) -> Vec<u64> {
        // For each cost, the sequences that end with each move.
        let (mut ending, mut counts) = (vec![vec![0; self.numbers.len()]], vec![1]);
        while counts[counts.len() - 1] < 1 << 48 {
            let ending_with = |index: usize| -> u64 {
                let Some(before) = counts.len().checked_sub(self.cost(index).into()) else {
                    return 0;
                };
                let may_precede = |last: u8| self.followers(last) >> index & 1;
                let longer = ending[before].iter().zip(&self.numbers);
                let longer: u64 = longer.map(|(count, &last)| count * may_precede(last)).sum();
                if before == 0 { may_precede(NO_MOVE) } else { longer }
            };
            let newest: Vec<u64> = (0..self.numbers.len()).map(ending_with).collect();
            counts.push(counts[counts.len() - 1] + newest.iter().sum::<u64>());
            ending.push(newest);
        }
        counts
    }
}
