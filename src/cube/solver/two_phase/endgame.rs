//! The endgame table: the fewest turns for a position near solved.
//!
//! The two phases could find these too, but slowly for a cube that is in the subgroup on every
//! axis, such as an H permutation. Meeting in the middle on whole cubes has no such case:
//!
//! ```text
//! for each length up to 8, walk every sequence of that length, and drop a node
//!     if phase 1 cannot end in the turns that are left,
//!     or if at most 4 are left, and the table does not have the cube
//! ```

use alloc::vec::Vec;

use super::move_set::{MoveSet, NO_MOVE};
use super::node::{Node, Values};
use super::phase::{Coordinates, Phase};
use super::phase1::Phase1;
use super::robot::Robot;
use crate::cube::bit_set::bits;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::bloom::{Bloom, mix};
use crate::cube::solver::engine::breadth_first::{BreadthFirst, Graph};
use crate::cube::solver::engine::ida::{Branch, Children, Ida, Tree};

/// The longest solution that is looked for.
pub(super) const MOST_TURNS: usize = 8;

/// Whole cubes, under face turns.
struct Cubes;

impl Graph for Cubes {
    type Node = Cube;

    fn after(&self, cube: Cube) -> impl Fn(usize) -> Cube {
        move |index| cube.apply(Move::FACE_TURNS[index])
    }

    fn class(&self, cube: Cube) -> u64 {
        mix(cube.0.fingerprint()) >> 16
    }
}

#[derive(Clone)]
pub(super) struct Endgame {
    /// The face turns that the robot has, each at a cost of 1.
    moves: MoveSet,
    /// For each distance up to half of [`MOST_TURNS`], the cubes within it.
    filters: Vec<Bloom>,
}

impl Endgame {
    pub(super) fn new(robot: Robot) -> Self {
        let moves = MoveSet::phase_1(Robot { missing: robot.missing, ..Robot::FACE_TURN });
        let listed = BreadthFirst::new(&Cubes, Cube::SOLVED, &moves.rules, &[1, 2, 3], 14);
        let filters = (0..=MOST_TURNS / 2).map(|turns| listed.filter(&Cubes, turns, 16));
        Self { filters: filters.collect(), moves }
    }

    /// Solves one of `cubes`, which all need equally many turns, in the fewest, if `most` are enough.
    /// Gives its index and the moves.
    pub(super) fn solve(
        &self,
        phase: &Phase<Phase1>,
        cubes: &[Cube],
        most: usize,
    ) -> Option<(usize, Vec<u8>)> {
        let tree = Sequences { endgame: self, phase };
        // The cube that is furthest from the subgroup is pruned best.
        let (mut least, mut index) = (0, 0);
        for (other, &cube) in cubes.iter().enumerate() {
            let state = phase.coordinates.state(cube);
            let enough = (0..MOST_TURNS - 1).find(|&turns| tree.may_enter_subgroup(state, turns));
            (least, index) = (least, index).max((enough.unwrap_or(MOST_TURNS - 1), other));
        }
        let root = (cubes[index], phase.coordinates.state(cubes[index]));
        let (mut ida, mut path) =
            (Ida::new(tree, root, NO_MOVE, least..=most.min(MOST_TURNS)), Vec::new());
        ida.find(|&(cube, _)| cube == Cube::SOLVED)?;
        ida.trace(&mut path);
        Some((index, path))
    }
}

struct Sequences<'a> {
    endgame: &'a Endgame,
    phase: &'a Phase<Phase1>,
}

impl Sequences<'_> {
    #[inline]
    fn may_enter_subgroup(&self, state: Values, turns: usize) -> bool {
        self.phase.may_reach(Node { state, left: turns as u16 * self.phase.moves.half })
    }
}

impl Tree for Sequences<'_> {
    type Node = (Cube, Values);
    const BATCH: usize = 4;

    fn branching(&self) -> usize {
        Move::FACE_TURNS.len()
    }

    fn expand(
        &mut self,
        parents: &[Branch<Self::Node>],
        left: usize,
        children: &mut Children<'_, Self::Node>,
    ) {
        let filter = self.endgame.filters.get(left - 1);
        for (parent, &Branch { node: (cube, state), mv: last, .. }) in parents.iter().enumerate() {
            let after = self.phase.coordinates.after(state);
            for mv in bits(self.endgame.moves.followers(last)) {
                let next = cube.apply(Move::FACE_TURNS[mv]);
                let may_solve = match filter {
                    Some(filter) => filter.may_contain(Cubes.class(next)),
                    None => self.may_enter_subgroup(after(mv), left - 1),
                };
                if may_solve {
                    children.push(parent, mv, (next, after(mv)));
                }
            }
        }
    }
}
