//! The crate through its public API. One binary, so that it links once.

mod grid;
mod model;

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2520), failure_persistence: None, ..Config::default() }
}
