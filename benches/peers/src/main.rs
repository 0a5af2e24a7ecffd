//! Runs turnwise beside its peers, checks that the results agree, and prints the ratios.
//!
//! Arguments pick the parts to run. With none, all run. Each wants `--release`, except `debug`.

mod bare;
mod cube;
mod debug;
mod grid;
mod judge;
#[path = "../../../tests/suite/model.rs"]
mod model;
mod notation;
mod nxn;
mod optimal;
#[path = "../../operations/plain.rs"]
mod plain;
mod robots;
mod scans;
mod sizes;
mod solver;
mod steps;
mod timing;

use std::process::ExitCode;

const PARTS: &[(&str, fn())] = &[
    ("bare", bare::run),
    ("cube", cube::run),
    ("notation", notation::run),
    ("scans", scans::run),
    ("nxn", nxn::run),
    ("grid", grid::run),
    ("debug", debug::run),
    ("judge", judge::run),
    ("solver", solver::run),
    ("robots", robots::run),
    ("steps", steps::run),
    ("sizes", sizes::run),
    ("optimal", optimal::run),
];

fn main() -> ExitCode {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if chosen.iter().any(|name| PARTS.iter().all(|(part, _)| part != name)) {
        let names: Vec<_> = PARTS.iter().map(|&(name, _)| name).collect();
        eprintln!("usage: turnwise-peers [{}]", names.join("] ["));
        return ExitCode::FAILURE;
    }
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|part| part == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
