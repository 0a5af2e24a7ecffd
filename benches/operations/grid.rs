//! Counting the balls that end on a target.

use std::hint::black_box;

use criterion::Criterion;
use turnwise::grid::{Cell, Direction, Grid, Query};

use crate::model::Random;
use crate::{LONG, per_item, plain};

const SIDE: u32 = 1_000_000_000;
const MIDDLE: Cell = Cell::new(SIDE / 2, SIDE / 2);

/// So short that a ball in the middle meets no wall, and no count ends early.
pub fn random_queries(count: usize) -> Vec<Query> {
    let mut random = Random(4);
    (0..count).map(|_| Query::new(random.pick(&Direction::ALL), 1 + random.below(1_000))).collect()
}

fn square(side: u32) -> Grid {
    Grid::new(side, side).expect("a side above 0")
}

fn count(side: u32, target: Cell, queries: &[Query]) -> u64 {
    square(black_box(side)).count_starts(black_box(target), queries).expect("a target on the grid")
}

pub fn count_starts(criterion: &mut Criterion) {
    let queries = || random_queries(LONG);
    per_item(criterion, "count_starts/one query/turnwise", LONG, queries, |queries| {
        count(SIDE, MIDDLE, queries)
    });
    let pairs = || queries().iter().map(|it| (it.direction(), it.distance())).collect::<Vec<_>>();
    per_item(criterion, "count_starts/one query/plain", LONG, pairs, |pairs| {
        plain::count_starts(black_box(SIDE), black_box(MIDDLE), pairs)
    });
    for (name, length) in [("10", 10), ("1,000", 1_000), ("10,000,000", 10_000_000)] {
        let (name, total) = (format!("count_starts/one query of {name}"), LONG.max(length));
        let work = |queries: &mut Vec<Query>| {
            queries.chunks(black_box(length)).map(|run| count(SIDE, MIDDLE, run)).sum::<u64>()
        };
        per_item(criterion, &name, total, || random_queries(total), work);
    }
    let reached = || {
        let queries = queries();
        (square(500).simulate(Cell::default(), &queries).expect("a start on the grid"), queries)
    };
    per_item(
        criterion,
        "count_starts/one query among walls",
        LONG,
        reached,
        |(target, queries)| count(500, *target, queries),
    );
}

pub fn routes(criterion: &mut Criterion) {
    let queries = || random_queries(LONG);
    per_item(criterion, "route/one query", LONG, queries, |queries| square(SIDE).route(queries));
    let route = || square(SIDE).route(&queries());
    per_item(criterion, "route/one count", 1, route, |route| {
        route.count_starts(black_box(MIDDLE)).expect("a target on the grid")
    });
}
