//! `--target`.

use std::time::{Duration, Instant};

use turnwise::cube::solver::NxnSolver;
use turnwise::cube::{Cube, Face, Symmetry, nxn};

use crate::common::Outcome;

/// The 3×3 that is solved by the moves which lead from `cube` to `target`. It suits every solver.
pub fn difference(cube: Cube, target: Cube) -> Cube {
    target.to_standard_orientation().inverse() * cube
}

/// Moves that lead from `cube` to `target`, or to solved if there is none, on any size.
pub fn way(
    cube: &nxn::Cube,
    target: Option<&nxn::Cube>,
    timeout: Duration,
) -> Outcome<nxn::Algorithm> {
    let (solver, began) = (NxnSolver::new(cube.size())?, Instant::now());
    let solve = |cube: &nxn::Cube| {
        solver.search(cube).timeout(timeout.saturating_sub(began.elapsed())).run()
    };
    let mut moves = solve(cube)?;
    let Some(target) = target else { return Ok(moves) };

    // The target's solution is made backwards, renamed for how the cube is held once it is solved.
    let back = solve(target)?;
    let (ours, theirs) = (cube.clone().apply(&moves)?, target.clone().apply(&back)?);
    let color = |solved: &nxn::Cube, face| solved.stickers(face)[0];
    let fits = |turn: &Symmetry| {
        Face::ALL.into_iter().all(|face| color(&ours, turn.face(face)) == color(&theirs, face))
    };
    let renaming = Symmetry::ALL.into_iter().find(fits).expect("both cubes are solved");
    moves.try_extend(back.inverse().transformed(renaming))?;

    // Only a 2×2 has no pieces that look alike, so that any moves with the same effect will do.
    if cube.size() == 2 {
        return Ok(solve(&nxn::Cube::solved(2)?.apply(moves.inverse())?)?);
    }
    Ok(moves.simplified())
}
