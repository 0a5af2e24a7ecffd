//! The grid against the textbook reverse loop.

use std::hint::black_box;

use turnwise::grid::{Cell, Direction, Grid, Query};

use crate::model::Random;
use crate::plain;
use crate::timing::{heading, race};

const QUERIES: usize = 200_000;
const SIDE: u32 = 1_000_000_000;

/// Counts each run of `length` queries, and gives the sum. Times are divided by `items`.
pub fn compare(
    work: &str,
    items: usize,
    side: u32,
    target: Cell,
    queries: &[Query],
    length: usize,
) -> u64 {
    let grid = Grid::new(side, side).expect("a side above 0");
    let plain: Vec<_> = queries.iter().map(|query| (query.direction(), query.distance())).collect();
    let count =
        |run: &[Query]| black_box(grid).count_starts(black_box(target), run).expect("on the grid");
    let (ours, theirs) = race(
        work,
        items,
        || queries.chunks(black_box(length)).map(count).sum::<u64>(),
        || {
            plain
                .chunks(black_box(length))
                .map(|run| plain::count_starts(black_box(side), black_box(target), run))
                .sum()
        },
    );
    assert_eq!(ours, theirs);
    ours
}

pub fn run() {
    let mut random = Random(2);
    let queries: Vec<_> = (0..QUERIES)
        .map(|_| Query::new(random.pick(&Direction::ALL), 1 + random.below(1_000)))
        .collect();
    let middle = Cell::new(SIDE / 2, SIDE / 2);
    heading("textbook loop", "ns");

    compare("200,000 queries, per query", QUERIES, SIDE, middle, &queries, QUERIES);
    let reached = Grid::new(500, 500).and_then(|grid| grid.simulate(Cell::default(), &queries));
    let count = compare(
        "The same on a 500 square, hitting walls",
        QUERIES,
        500,
        reached.expect("on the grid"),
        &queries,
        QUERIES,
    );
    assert_ne!(count, 0);
    compare("10 queries, per call", QUERIES / 10, SIDE, middle, &queries, 10);

    // A roll from beyond the grid leaves no start, whatever came before it.
    for (undone, length) in [(1, 100), (10, 100), (100, 1_000)] {
        let mut queries = queries.clone();
        for run in queries.chunks_mut(length) {
            run[length - undone] = Query::new(random.pick(&Direction::ALL), SIDE);
        }
        let work = format!("An exit after {undone} of {length} queries, per call");
        assert_eq!(compare(&work, QUERIES / length, SIDE, middle, &queries, length), 0);
    }
}
