//! The baselines: what a program without this crate would do. `benches/peers` races them too.
//!
//! The sticker loops are `while` loops, which cost the least in a debug build.
#![allow(dead_code, reason = "each of the two benchmarks uses a part")]

use turnwise::cube::{Corner, Cube, Edge, Face};
use turnwise::grid::{Cell, Direction};

/// For each place on the net, the place where the sticker that is there belongs.
pub type Stickers = [u8; 54];

pub fn compose(first: &Stickers, next: &Stickers) -> Stickers {
    let (mut product, mut place) = ([0; 54], 0);
    while place < 54 {
        product[place] = first[next[place] as usize];
        place += 1;
    }
    product
}

pub fn inverse(stickers: &Stickers) -> Stickers {
    let (mut inverse, mut place) = ([0; 54], 0);
    while place < 54 {
        inverse[stickers[place] as usize] = place as u8;
        place += 1;
    }
    inverse
}

/// No two pieces show the same faces, so a sticker is known by its own face and its piece's.
pub fn stickers(cube: Cube) -> Stickers {
    let mut pieces: Vec<Vec<usize>> = (0..6).map(|face| vec![9 * face + 4]).collect();
    pieces.extend(Corner::ALL.map(|corner| corner.facelets().to_vec()));
    pieces.extend(Edge::ALL.map(|edge| edge.facelets().to_vec()));
    let name = |faces: [Face; 54], place: usize| {
        let piece = pieces.iter().find(|piece| piece.contains(&place)).expect("one has it");
        (faces[place], piece.iter().map(|&other| 1 << faces[other] as u8).sum::<u8>())
    };
    let homes: Vec<_> = (0..54).map(|place| name(Cube::SOLVED.facelets(), place)).collect();
    std::array::from_fn(|place| {
        let sticker = name(cube.facelets(), place);
        homes.iter().position(|&home| home == sticker).expect("a real sticker") as u8
    })
}

/// The textbook reverse loop, on a square grid.
pub fn count_starts(side: u32, target: Cell, queries: &[(Direction, u32)]) -> u64 {
    let last = i64::from(side) - 1;
    let (mut top, mut left) = (i64::from(target.row), i64::from(target.col));
    let (mut bottom, mut right) = (top, left);
    let undo_back =
        |low: i64, high: i64, by: i64| (if low == 0 { 0 } else { low + by }, (high + by).min(last));
    let undo_on = |low: i64, high: i64, by: i64| {
        ((low - by).max(0), if high == last { last } else { high - by })
    };
    for &(direction, distance) in queries.iter().rev() {
        match direction {
            Direction::Left => (left, right) = undo_back(left, right, distance.into()),
            Direction::Right => (left, right) = undo_on(left, right, distance.into()),
            Direction::Up => (top, bottom) = undo_back(top, bottom, distance.into()),
            Direction::Down => (top, bottom) = undo_on(top, bottom, distance.into()),
        }
        if left > right || top > bottom {
            return 0;
        }
    }
    ((bottom - top + 1) * (right - left + 1)).unsigned_abs()
}
