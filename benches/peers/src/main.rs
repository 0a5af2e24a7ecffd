//! Runs turnwise beside its peers, checks that the results agree, and prints the ratios.
//!
//! Arguments pick the parts to run: `cube`, `grid`, `nxn` and `solver`. With none, all run.

mod cube;
mod grid;
#[path = "../../../tests/suite/model.rs"]
mod model;
mod nxn;
mod solver;
mod timing;

use std::process::ExitCode;

const PARTS: [(&str, fn()); 4] =
    [("cube", cube::run), ("grid", grid::run), ("nxn", nxn::run), ("solver", solver::run)];

fn main() -> ExitCode {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if chosen.iter().any(|name| PARTS.iter().all(|(part, _)| part != name)) {
        eprintln!("usage: turnwise-peers [cube] [grid] [nxn] [solver]");
        return ExitCode::FAILURE;
    }
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|part| part == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
