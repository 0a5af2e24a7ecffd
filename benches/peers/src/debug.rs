//! The core in a debug build, against the plain code that a beginner would write in its place.
//!
//! ```sh
//! cargo run --manifest-path benches/peers/Cargo.toml -- debug
//! ```
//!
//! Without `--release` both sides pay for the loop around them too, so those loops are `while`
//! loops, which cost the least. To see what optimizing turnwise alone does, add
//! `--config profile.dev.package.turnwise.opt-level=3` after `run`.

use std::hint::black_box;

use turnwise::cube::{Cube, Face, Move, Turn};
use turnwise::grid::{Cell, Direction, Query};

use crate::grid::compare;
use crate::model::Random;
use crate::plain::{self, Stickers};
use crate::timing::{heading, race};

const COUNT: usize = 10_000;

/// Starts with `$value` as `$start`, and replaces it by `$next` for each `$item` of `$items`.
macro_rules! chain {
    ($start:expr, $items:expr, |$value:ident, $item:pat_param| $next:expr) => {
        || {
            let (mut $value, mut items) = ($start, black_box(&$items[..]));
            while let [$item, rest @ ..] = items {
                ($value, items) = ($next, rest);
            }
            $value
        }
    };
}

fn assert_same((ours, plain): (Cube, Stickers)) {
    assert_eq!(plain::stickers(ours), plain);
}

pub fn run() {
    let mut random = Random(5);
    heading("A `while` loop over 54 stickers", "ns");
    turning(&mut random);
    multiplying(&mut random);

    heading("textbook loop", "ns");
    let queries: Vec<_> = (0..COUNT)
        .map(|_| Query::new(random.pick(&Direction::ALL), 1 + random.below(1_000)))
        .collect();
    let (side, middle) = (1_000_000_000, Cell::new(500_000_000, 500_000_000));
    compare("`count_starts`, per query", COUNT, side, middle, &queries, COUNT);
    compare("`count_starts` of 10 queries, per call", COUNT / 10, side, middle, &queries, 10);
}

fn turning(random: &mut Random) {
    let turns: Vec<(Face, Turn)> =
        (0..COUNT).map(|_| (random.pick(&Face::ALL), random.pick(&Turn::ALL))).collect();
    let moves: Vec<Move> = turns.iter().copied().map(Move::from).collect();
    let table = Face::ALL
        .map(|face| Turn::ALL.map(|turn| plain::stickers(Cube::SOLVED.apply((face, turn)))));
    let solved = plain::stickers(Cube::SOLVED);
    let plain = chain!(solved, turns, |stickers, (face, turn)| {
        plain::compose(&stickers, &table[*face as usize][*turn as usize])
    });

    let singly = chain!(Cube::SOLVED, turns, |cube, turn| cube.apply(*turn));
    assert_same(race("One `apply` a turn", COUNT, singly, plain));
    assert_same(race("One sequence, per turn", COUNT, || Cube::SOLVED.apply(&moves), plain));
    let scrambles: Vec<_> = moves.chunks(20).collect();
    let in_twenties = chain!(Cube::SOLVED, scrambles, |cube, scramble| cube.apply(scramble));
    assert_same(race("Sequences of 20, per turn", COUNT, in_twenties, plain));
    assert_same(race("`apply_turns`, per turn", COUNT, || Cube::SOLVED.apply_turns(&turns), plain));
}

fn multiplying(random: &mut Random) {
    let few: Vec<_> = (0..100).map(|_| Cube::random(|| random.number())).collect();
    let plain =
        few.iter().map(|&cube| plain::stickers(cube)).collect::<Vec<_>>().repeat(COUNT / 100);
    let (ours, solved) = (few.repeat(COUNT / 100), plain::stickers(Cube::SOLVED));
    assert_same(race(
        "`compose`",
        COUNT,
        chain!(Cube::SOLVED, ours, |cube, next| cube.compose(*next)),
        chain!(solved, plain, |stickers, next| plain::compose(&stickers, next)),
    ));
    assert_same(race(
        "`inverse`",
        COUNT,
        chain!(Cube::SOLVED, ours, |_last, cube| cube.inverse()),
        chain!(solved, plain, |_last, stickers| plain::inverse(stickers)),
    ));
}
