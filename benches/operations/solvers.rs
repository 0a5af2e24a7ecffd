//! Each solver, with its tables built.

use criterion::Criterion;
use turnwise::cube::solver::{NxnSolver, OptimalSolver, Robot, RobotSolver, Solver, StepSolver};
use turnwise::cube::{Algorithm, Cube, Face, Mask, Move, nxn};

use crate::model::Random;
use crate::{per_item, random_cubes};

pub fn all(criterion: &mut Criterion) {
    // A solver's first searches build the rest of its tables.
    let warmed = || {
        let solver = Solver::new();
        for cube in random_cubes(500) {
            _ = solver.solve(cube);
        }
        (solver, random_cubes(200))
    };
    per_item(criterion, "Solver/one random cube", 200, warmed, |(solver, cubes)| {
        assert!(cubes.iter().all(|&cube| cube.apply(solver.solve(cube)).is_solved()));
    });

    let five_faces = || {
        let robot = Robot::new(1, 1).expect("fair costs").without(Face::Up);
        (RobotSolver::new(robot), random_cubes(50))
    };
    per_item(criterion, "RobotSolver/one random cube", 50, five_faces, |(solver, cubes)| {
        assert!(cubes.iter().all(|&cube| cube.apply(solver.solve(cube)).is_solved()));
    });

    let smallest = || {
        let mut random = Random(6);
        let scramble = |_| Cube::from(&Algorithm::random(13, || random.number()));
        (OptimalSolver::new(32 << 20).expect("32 MiB"), (0..20).map(scramble).collect::<Vec<_>>())
    };
    per_item(criterion, "OptimalSolver/one cube of 13 moves", 20, smallest, |(solver, cubes)| {
        assert!(cubes.iter().all(|&cube| cube.apply(solver.solve(cube)).is_solved()));
    });

    steps(criterion, "cross", Mask::CROSS, 5_000);
    steps(criterion, "x-cross", Mask::X_CROSS, 100_000);
    steps(criterion, "domino reduction", Mask::DOMINO, 10_000);
    for (size, count) in [(2, 200), (4, 4), (7, 1)] {
        other_size(criterion, size, count);
    }
}

/// The tables grow with use, and have their full size well before so many `searches`.
fn steps(criterion: &mut Criterion, step: &str, goal: Mask, searches: usize) {
    let solve_all = |solver: &StepSolver, cubes: &[Cube]| {
        for &cube in cubes {
            assert!(cube.apply(solver.solve(cube).expect("face turns reach it")).meets(goal));
        }
    };
    let warmed = || {
        let solver = StepSolver::new(goal, &Move::FACE_TURNS).expect("fair costs");
        solve_all(&solver, &random_cubes(searches));
        (solver, random_cubes(200))
    };
    let name = format!("StepSolver/one {step}");
    per_item(criterion, &name, 200, warmed, |(solver, cubes)| solve_all(solver, cubes));
}

fn other_size(criterion: &mut Criterion, size: usize, count: usize) {
    let solve_all = |(solver, cubes): &mut (NxnSolver, Vec<nxn::Cube>)| {
        for cube in &*cubes {
            let moves = solver.solve(cube).expect("a possible cube");
            assert!(cube.clone().apply(moves).expect("one size").is_solved());
        }
    };
    let warmed = || {
        let mut random = Random(7);
        let cube = |_| nxn::Cube::random(size, || random.number()).expect("a size");
        let mut input = (NxnSolver::new(size).expect("a size"), (0..count).map(cube).collect());
        solve_all(&mut input);
        input
    };
    let name = format!("NxnSolver/one random cube of size {size}");
    per_item(criterion, &name, count, warmed, solve_all);
}
