//! Where a search starts and what counts as its end, with or without free turns of `U`.
//!
//! Up to AUF, the turns before are four roots of one tree, and a node meets the goal if it does
//! after some turn. The tables count that last turn, so they overstate a distance by its cost at
//! most. If the allowed moves cannot make it, they say nothing, and the search does without them.

use super::database::Databases;
use super::moves::{MoveSet, NO_RUN};
use super::solvability::{Orientation, Solvability};
use crate::cube::bit_set::bits;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{SearchError, SendStops};

/// By their number of quarter turns.
const TOP_TURNS: [Move; 3] = Move::U.turns();

/// A [`Start::slack`] for a search that cannot use the tables.
pub(super) const NO_TABLES: u32 = u32::MAX;

/// All that a solver keeps.
pub(super) struct Problem {
    pub(super) moves: MoveSet,
    pub(super) solvability: Solvability,
    pub(super) databases: Databases,
}

/// What one search begins with.
pub(super) struct Start<'a> {
    pub(super) problem: &'a Problem,
    pub(super) cube: Cube,
    /// One bit for each number of quarter turns of `U` after which the cube can reach the goal.
    roots: u32,
    /// One that every root can end in, unless there are [`NO_TABLES`].
    pub(super) orientation: &'a Orientation,
    /// The most by which the tables may overstate a distance.
    pub(super) slack: u32,
    pub(super) is_up_to_auf: bool,
}

impl<'a> Start<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        cube: Cube,
        is_up_to_auf: bool,
        stops: &mut SendStops<'_>,
    ) -> Result<Self, SearchError> {
        let Problem { moves, solvability, .. } = problem;
        let (mut roots, mut orientation, mut slack) = (0_u32, None::<&Orientation>, 0);
        for quarters in 0..if is_up_to_auf { 4 } else { 1 } {
            if let Some(end) = solvability.orientation(turned(cube, quarters), stops)? {
                roots |= 1 << quarters;
                if orientation.get_or_insert(end).rotation != end.rotation {
                    slack = NO_TABLES;
                }
            }
        }
        if is_up_to_auf {
            let cubes = [cube, turned(cube, 1), turned(cube, 2), turned(cube, 3)];
            let is_moot = cubes.iter().all(|&cube| solvability.ignores_last_turn(cube));
            for turn in TOP_TURNS {
                if let Some(cost) = moves.cost_of(NO_RUN, Cube::SOLVED.apply(turn)) {
                    slack = slack.max(if is_moot { 0 } else { cost });
                } else if let more @ 1.. = solvability.can_meet_before(turn, &cubes, stops)? {
                    (roots, slack) = (roots | more, NO_TABLES);
                }
            }
        }
        if roots == 0 {
            return Err(SearchError::Unreachable);
        }
        let orientation = orientation.unwrap_or(&solvability.orientations[0]);
        Ok(Self { problem, cube, roots, orientation, slack, is_up_to_auf })
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = Cube> {
        bits(self.roots).map(|quarters| turned(self.cube, quarters))
    }

    /// Whether `cube` meets the goal, or is a free turn from that.
    #[inline]
    pub(super) fn is_end(&self, cube: Cube) -> bool {
        let goal = self.problem.solvability.goal;
        let last_turns: &[Move] = if self.is_up_to_auf { &TOP_TURNS } else { &[] };
        cube.meets(goal) || last_turns.iter().any(|turn| cube.apply(turn).meets(goal))
    }

    /// Whether a solution from `root` is one to give. Up to AUF, it is not if it starts or ends with
    /// a turn that is free, or if an earlier root has it too.
    pub(super) fn is_wanted(&self, root: usize, solution: &[Move]) -> bool {
        let runs = || solution.chunk_by(|a, b| a.face().axis() == b.face().axis());
        let turns_top = |run: &[Move]| run.iter().any(|mv| TOP_TURNS.contains(mv));
        let has_it = |mut cube: Cube| {
            let mut rest = runs();
            let ends = rest.any(|run| {
                cube = cube.apply(run);
                self.is_end(cube)
            });
            ends && rest.next().is_none()
        };
        !self.is_up_to_auf
            || !(runs().next().is_some_and(turns_top)
                || runs().next_back().is_some_and(turns_top)
                || self.roots().take(root).any(has_it))
    }
}

fn turned(cube: Cube, quarters: usize) -> Cube {
    if quarters == 0 { cube } else { cube.apply(TOP_TURNS[quarters - 1]) }
}
