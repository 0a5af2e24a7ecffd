//! Times the crate's calls, the main ones beside the plain code that does the same.
//!
//! Each time is for one turn, cube or query, as its name says. To run some, give a part of their
//! name: `cargo bench apply`. Only those are then set up.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

mod cube;
mod grid;
#[path = "../../tests/suite/model.rs"]
mod model;
mod plain;
mod solvers;
mod text;

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use model::Random;
use turnwise::cube::{Cube, Move};

/// Too many for a branch predictor to learn.
const LONG: usize = 200_000;

/// Few enough to stay in the first cache.
const CUBES: usize = 256;

fn random_moves(choices: &[Move]) -> Vec<Move> {
    let mut random = Random(1);
    (0..LONG).map(|_| random.pick(choices)).collect()
}

fn random_cubes(count: usize) -> Vec<Cube> {
    let mut random = Random(2);
    (0..count).map(|_| Cube::random(|| random.number())).collect()
}

/// Reports the time for one of the `items` that each call of `work` goes through.
fn per_item<I, T>(
    criterion: &mut Criterion,
    name: &str,
    items: usize,
    set_up: impl FnOnce() -> I,
    mut work: impl FnMut(&mut I) -> T,
) {
    let mut input = LazyCell::new(set_up);
    criterion.bench_function(name, |bencher| {
        let input = &mut *input;
        bencher.iter_custom(|wanted| {
            let (calls, began) = (wanted.div_ceil(items as u64), Instant::now());
            for _ in 0..calls {
                black_box(work(black_box(input)));
            }
            #[expect(clippy::cast_precision_loss, reason = "it is a ratio")]
            began.elapsed().mul_f64(wanted as f64 / (calls * items as u64) as f64)
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(400))
        .measurement_time(Duration::from_millis(1_500));
    targets = cube::apply, cube::compose, grid::count_starts, cube::many_cubes, cube::questions,
        cube::other_sizes, grid::routes, text::notation, text::judges, solvers::all
}
criterion_main!(benches);
