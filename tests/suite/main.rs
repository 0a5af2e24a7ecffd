//! The crate through its public API. One binary, so that it links once.

mod algorithms;
mod cases;
mod grid;
mod group;
#[cfg(feature = "judge")]
mod judge;
mod masks;
mod memory;
mod model;
mod notation;
mod nxn;
#[cfg(feature = "solver")]
mod optimal;
mod permutations;
#[cfg(feature = "render")]
mod pictures;
mod pieces;
#[cfg(feature = "solver")]
mod robots;
mod scans;
mod simulation;
#[cfg(feature = "solver")]
mod sizes;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "solver")]
mod steps;
mod stored;
mod subgroups;
mod symmetry;

use turnwise::cube::{Algorithm, Cube, Metric};

const METRICS: [Metric; 4] = [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm];
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn alg(text: &str) -> Algorithm {
    text.parse().unwrap()
}

fn cube(text: &str) -> Cube {
    Cube::SOLVED.apply(alg(text))
}

/// The 24 ways to hold a cube.
fn rotations() -> impl Iterator<Item = Cube> {
    let tilts = ["", "x", "x2", "x'", "z", "z'"].into_iter();
    tilts.flat_map(|tilt| (0..4).map(move |turns| cube(&format!("{tilt} y{turns}"))))
}

fn hash_of(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(
        &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(),
        value,
    )
}
