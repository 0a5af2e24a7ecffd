//! The tables and the trees against plain searches on whole cubes.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use std::sync::LazyLock;

use super::move_set::{MoveSet, NO_MOVE};
use super::node::Node;
use super::phase::{Coordinates, Phase};
use super::phase1::Phase1Tree;
use super::phase2::Phase2Tree;
use super::robot::Robot;
use super::search::{Premoves, Tables, View};
use crate::cube::bit_set::bits;
use crate::cube::solver::engine::control::LocalStops;
use crate::cube::solver::engine::ida::{Tree, Walk};
use crate::cube::{Algorithm, Cube, Edge, Face, Flip, Twist};
use crate::testing::model::Random;

/// Small tables for face turns, and for a robot that differs from them in every way.
static TABLES: LazyLock<[Tables; 2]> = LazyLock::new(|| {
    let other = Robot { quarter: 2, half: 3, missing: Some(Face::Back), is_axial: true };
    [Robot::FACE_TURN, other].map(|robot| Tables::new(robot, [100_000; 2], true))
});

fn after(text: &str) -> Cube {
    Cube::SOLVED.apply(text.parse::<Algorithm>().unwrap())
}

fn is_in_subgroup(cube: Cube) -> bool {
    let is_right = |edge: Edge| {
        let (place, flip) = cube.find_edge(edge);
        flip == Flip::None && (place >= Edge::Fr) == (edge >= Edge::Fr)
    };
    Edge::ALL.into_iter().all(is_right) && cube.pieces().corners.iter().all(|c| c.1 == Twist::None)
}

/// Every way to take `cube` to a `goal` that leaves less than `slack` unspent, with no pruning.
fn plainly(
    moves: &MoveSet,
    cube: Cube,
    (left, slack): (u16, u16),
    goal: fn(Cube) -> bool,
    path: &mut Vec<u8>,
) -> Vec<Vec<u8>> {
    let mut found = Vec::from_iter((left < slack && goal(cube)).then(|| path.clone()));
    for index in bits(moves.followers(path.last().copied().unwrap_or(NO_MOVE))) {
        if let Some(left) = left.checked_sub(moves.cost(index)) {
            path.push(moves.numbers[index]);
            found.extend(plainly(moves, cube * moves.cubes[index], (left, slack), goal, path));
            path.pop();
        }
    }
    found
}

fn leaves<T: Tree>(mut tree: T, root: T::Node) -> Vec<(T::Node, Vec<u8>)> {
    let (mut walk, mut found) = (Walk::new(), Vec::new());
    walk.start(0, [(root, NO_MOVE)]);
    while let Some(leaf) = walk.next_leaf(&mut tree, &mut LocalStops::new()).unwrap() {
        let mut path = Vec::new();
        walk.trace(&mut path);
        found.push((leaf, path));
    }
    found
}

/// From the subgroup itself, this fails if the search's shortest return is too long.
#[test]
fn no_phase_1_is_pruned_away() {
    for (Tables { robot, phase_1: phase, .. }, most) in TABLES.iter().zip([5, 9]) {
        for cube in ["", "R U F'"].map(after) {
            let mut count = 0;
            for left in robot.quarter.into()..=most {
                let (moves, state) = (&phase.moves, phase.coordinates.state(cube));
                let mut expected =
                    plainly(moves, cube, (left, moves.quarter), is_in_subgroup, &mut Vec::new());
                expected.retain(|path| moves.entering >> path[path.len() - 1] & 1 == 1);
                let mut found = leaves(Phase1Tree::new(phase, *robot), Node { state, left });
                found.retain(|(node, _)| phase.coordinates.is_goal(node.state));
                assert_eq!(found.into_iter().map(|(_, path)| path).collect::<Vec<_>>(), expected);
                count += expected.len();
            }
            assert!(count > 0);
        }
    }
}

#[test]
fn no_phase_2_is_pruned_away() {
    let cube = after("R2 F2 R2 F2 R2 F2");
    for Tables { phase_2: phase, .. } in &*TABLES {
        let root = Node { state: phase.coordinates.state(cube), left: 6 * phase.moves.half };
        let expected =
            plainly(&phase.moves, cube, (root.left, 1), Cube::is_solved, &mut Vec::new());
        let found = leaves(Phase2Tree { phase, is_exact: true }, root);
        assert!(expected.len() > 1);
        assert_eq!(found.into_iter().map(|(_, path)| path).collect::<Vec<_>>(), expected);
    }
}

/// Walks out from the goal, and gives the share of far nodes that the deepest filter lets through.
fn check_pruning<C: Coordinates>(phase: &Phase<C>) -> f64 {
    let Phase { coordinates, moves, pruning } = phase;
    let (possible, depth) =
        (bits(moves.followers(NO_MOVE)).collect::<Vec<_>>(), pruning.depth() as u16);
    let (mut random, mut passed) = (Random(1), 0.0);
    for _ in 0..1_000 {
        let (mut cube, mut state, mut cost) = (Cube::SOLVED, coordinates.state(Cube::SOLVED), 0);
        for _ in 0..40 {
            for state in [state, coordinates.state(cube)] {
                let mut lefts = cost..=cost.max(depth + 1);
                assert!(lefts.all(|left| phase.may_reach(Node { state, left })), "{cube}");
            }
            let index = random.pick(&possible);
            (cube, state) = (cube * moves.cubes[index], coordinates.after(state)(index));
            cost += moves.cost(index);
        }
        passed += f64::from(phase.may_reach(Node { state, left: depth })) / 1_000.0;
    }
    passed
}

#[test]
fn pruning_passes_every_near_node_and_few_others() {
    for tables in &*TABLES {
        assert!(check_pruning(&tables.phase_1) < 0.1 && check_pruning(&tables.phase_2) < 0.1);
    }
}

#[test]
fn face_turns_are_counted_as_published() {
    let counts = MoveSet::phase_1(Robot::FACE_TURN).sequence_counts();
    assert_eq!(counts[..5], [1, 1 + 18, 19 + 243, 262 + 3_240, 3_502 + 43_254]);
}

#[test]
fn premoves_are_made_before_the_scramble() {
    let (cube, moves) = (after("R U F"), &MoveSet::phase_1(Robot::FACE_TURN));
    let found = leaves(Premoves { moves }, (cube, 2));
    // One of four first moves, and then another face; after L or B, not the opposite one either.
    let starts: BTreeSet<_> = found.iter().map(|&(start, _)| start).collect();
    assert_eq!(starts.len(), 2 * 15 + 2 * 12);
    for ((start, _), backward) in found {
        let [second, first] = [0, 1].map(|index| moves.cubes[usize::from(backward[index])]);
        assert_eq!(start, first * second * cube);
    }
}

#[test]
fn a_symmetric_cube_or_a_missing_face_leaves_fewer_views() {
    let views = |text| TABLES.each_ref().map(|tables| View::all(after(text), tables.robot).len());
    assert_eq!([views("R U F2 L"), views("M2 E2 S2")], [[6, 4], [1, 1]]);
    assert_eq!([views("R2")[0], views("R")[0]], [2, 4]);
}
