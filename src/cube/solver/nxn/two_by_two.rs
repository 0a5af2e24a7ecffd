//! The 2×2, by IDA* with a pruning table of whole positions (Richard Korf, "Finding optimal
//! solutions to Rubik's Cube using pattern databases", 1997).
//!
//! Turns of `U`, `R` and `F` leave the corner at `DBL` still, and reach 3,674,160 positions. The
//! usual table has the distance of each. Ours stops at 7 moves, and the search makes up for the rest.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::sizes::enlarged;
use crate::cube::bit_set::bits;
use crate::cube::geometry::orbit::{Orbit, PieceKind};
use crate::cube::geometry::piece::Corner;
use crate::cube::geometry::place::Content;
use crate::cube::geometry::sticker::Stickered;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::r#move::Move as SmallMove;
use crate::cube::nxn::cube::Cube;
use crate::cube::nxn::r#move::Move;
use crate::cube::position::cube as small;
use crate::cube::solver::engine::coordinate::{Coordinate, MoveTable};
use crate::cube::solver::engine::ida::{Branch, Children, Ida, Tree};
use crate::cube::solver::engine::moves::{face_turns, followers};
use crate::cube::solver::engine::pruning::distances;
use crate::cube::solver::engine::ranks::rank;
use crate::cube::solver::engine::tabulate::tabulate;

/// No position needs more moves, and each that is four or more from solved can take this many.
const DIAMETER: usize = 11;

/// The depth of the pruning table. The rest would take ten times as long to fill.
const DEPTH: u8 = 7;

/// The turns of `U`, `R` and `F`, which come first among the face turns.
const MOVES: usize = 9;
const PERMUTATIONS: usize = 5_040;
const TWISTS: usize = 729;

const STILL: usize = Corner::Dbl as usize;

/// The corners of a possible cube of any size, with its colors named so that the still one is solved.
pub(super) fn corners(cube: &Cube) -> [Content; 8] {
    let (size, stickers) = cube.size_and_stickers();
    let orbit = Orbit { size, kind: PieceKind::Corner };
    let color = |corner, side| stickers[orbit.sticker(corner, side)];
    let (up, front) = (color(STILL, 0).opposite(), color(STILL, 1).opposite());
    let naming = Symmetry::rotation_to_neighbors(up, front).inverse();
    tabulate(&|corner| {
        let name = |side| naming.face(color(corner, side));
        orbit.piece(&[name(0), name(1), name(2)]).expect("a possible cube has real corners")
    })
}

/// The two coordinates of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct CornerValues {
    permutation: u16,
    twist: u16,
}

impl CornerValues {
    pub(super) fn of(cube: &Cube) -> Self {
        let corners = corners(cube);
        Self { permutation: permutation(&corners), twist: twist(&corners) }
    }

    fn index(self) -> usize {
        usize::from(self.permutation) * TWISTS + usize::from(self.twist)
    }
}

fn permutation(corners: &[Content]) -> u16 {
    let mut moving = [0; 7];
    const_for!(at in 0..7 => moving[at] = corners[at + usize::from(at >= STILL)].piece as u8);
    rank(&moving) as u16
}

/// The first six twists in base 3. They settle the seventh.
fn twist(corners: &[Content]) -> u16 {
    corners[..6].iter().rfold(0, |value, corner| 3 * value + u16::from(corner.spin))
}

/// The move table of the coordinate that `read` gives, which has `count` values.
fn move_table(count: usize, read: fn(&[Content]) -> u16) -> MoveTable {
    let after = |cube: small::Cube, mv: usize| cube.apply(SmallMove::FACE_TURNS[mv]);
    let key = |cube: small::Cube| {
        let mut corners = [Content::solved(0); 8];
        for piece in 0..corners.len() {
            let at = cube.0.find(piece);
            corners[at.place] = Content { piece, spin: at.spin };
        }
        read(&corners).into()
    };
    Coordinate::explore(small::Cube::SOLVED, count, MOVES, &after, &key).0.move_table_of_keys()
}

#[derive(Clone)]
pub(super) struct TwoByTwo {
    /// The moves that may follow each, and last those that may come first.
    followers: [u64; MOVES + 1],
    permutations: MoveTable,
    twists: MoveTable,
    pruning: Vec<u8>,
}

impl TwoByTwo {
    pub(super) fn new() -> Self {
        let moves = &SmallMove::FACE_TURNS[..MOVES];
        let followers = tabulate(&|last| followers(moves.get(last).copied(), moves));
        let permutations = move_table(PERMUTATIONS, permutation);
        let twists = move_table(TWISTS, twist);
        let mut solver = Self { followers, permutations, twists, pruning: Vec::new() };
        solver.pruning = distances(PERMUTATIONS * TWISTS, [0], DEPTH, 1, |index| {
            let (permutation, twist) = ((index / TWISTS) as u16, (index % TWISTS) as u16);
            let after = solver.after(CornerValues { permutation, twist });
            (0..MOVES).map(move |mv| (after(mv).index(), 1))
        });
        solver
    }

    /// A shortest solution of a possible 2×2.
    pub(super) fn solve(&self, cube: &Cube) -> Vec<Move> {
        let state = CornerValues::of(cube);
        self.search(state, self.heuristic(state)..=DIAMETER).expect("11 moves solve any 2×2")
    }

    /// [`DIAMETER`] moves that solve a possible 2×2, unless fewer than `nearest` do.
    pub(super) fn solve_at_length(&self, cube: &Cube, nearest: usize) -> Option<Vec<Move>> {
        let state = CornerValues::of(cube);
        (self.heuristic(state) >= nearest).then(|| self.search(state, DIAMETER..=DIAMETER))?
    }

    /// No fewer moves solve `state`.
    #[inline]
    pub(super) fn heuristic(&self, state: CornerValues) -> usize {
        self.pruning[state.index()].min(DEPTH + 1).into()
    }

    /// Gives the state after move `3 * face + turn`, where the face is `U`, `R` or `F`.
    #[inline]
    pub(super) fn after(&self, state: CornerValues) -> impl Fn(usize) -> CornerValues {
        let permutations = &self.permutations.row(state.permutation)[..MOVES];
        let twists = &self.twists.row(state.twist)[..MOVES];
        |mv| CornerValues { permutation: permutations[mv], twist: twists[mv] }
    }

    /// A solution of the first of `lengths` that has one, no two moves in a row on one face.
    fn search(&self, state: CornerValues, lengths: RangeInclusive<usize>) -> Option<Vec<Move>> {
        let mut search = Ida::new(self, state, MOVES as u8, lengths);
        search.next()?;
        let mut path = Vec::with_capacity(DIAMETER);
        search.trace(&mut path);
        Some(enlarged(&face_turns(&path).collect::<Vec<_>>(), 2))
    }
}

impl Tree for &TwoByTwo {
    type Node = CornerValues;
    const BATCH: usize = 1;

    fn branching(&self) -> usize {
        MOVES
    }

    fn expand(
        &mut self,
        parents: &[Branch<CornerValues>],
        left: usize,
        children: &mut Children<'_, CornerValues>,
    ) {
        for (parent, &Branch { node, mv: last, .. }) in parents.iter().enumerate() {
            // Nearly any first moves lead to a long solution. With a fixed sequence of trying them,
            // all scrambles would end alike.
            let earlier = (1 << (node.index() % MOVES)) - 1;
            let (open, after) = (self.followers[usize::from(last)], self.after(node));
            for mv in bits(open & !earlier).chain(bits(open & earlier)) {
                let child = after(mv);
                children.push_if(self.heuristic(child) < left, parent, mv, child);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pruning_table_has_the_published_counts() {
        let mut counts = [0; DEPTH as usize + 1];
        for distance in TwoByTwo::new().pruning.into_iter().filter(|&distance| distance <= DEPTH) {
            counts[usize::from(distance)] += 1;
        }
        assert_eq!(counts, [1, 9, 54, 321, 1_847, 9_992, 50_136, 227_536]);
    }

    #[test]
    #[ignore = "searches from all 3,674,160 positions"]
    fn every_fair_position_has_a_solution_of_eleven_moves() {
        let solver = TwoByTwo::new();
        for permutation in 0..PERMUTATIONS as u16 {
            for state in (0..TWISTS as u16).map(|twist| CornerValues { permutation, twist }) {
                let is_fair = solver.heuristic(state) >= 4;
                assert!(!is_fair || solver.search(state, DIAMETER..=DIAMETER).is_some());
            }
        }
    }
}
