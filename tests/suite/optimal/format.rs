//! The saved form against a plain reading of the rustdoc of `OptimalSolver::save`.

use std::array;
use std::collections::BTreeSet;

use turnwise::cube::{Corner, Edge, Face, Flip, Pieces, Symmetry};

use super::with_std::{HEADER, saved};
use super::*;

const ROWS: usize = 64_430;
const COLUMNS: usize = 153_090;

fn set(members: impl Iterator<Item = bool>) -> usize {
    members.enumerate().map(|(place, is_member)| usize::from(is_member) << place).sum()
}

/// The slice's places, and the flips.
fn pair(cube: Cube) -> (usize, usize) {
    let edges = cube.pieces().edges;
    let flips = edges[..11].iter().map(|&(_, flip)| flip == Flip::Flipped);
    (set(edges.iter().map(|&(edge, _)| edge >= Edge::Fr)), set(flips))
}

fn least_image(cube: Cube) -> Cube {
    let is_upright = |by: &Symmetry| by.face(Face::Up).axis() == Face::Up.axis();
    let images = Symmetry::ALL.into_iter().filter(is_upright).map(|by| cube.transformed(by));
    images.min_by_key(|&image| pair(image)).unwrap()
}

fn with_pair(slice: usize, flips: usize) -> Cube {
    let (mut inside, mut outside) = (Edge::ALL[8..].iter(), Edge::ALL[..8].iter());
    let flips = flips + ((flips.count_ones() as usize % 2) << 11);
    let edges = array::from_fn(|place| {
        let edge = if slice >> place & 1 == 1 { inside.next() } else { outside.next() };
        (*edge.unwrap(), [Flip::None, Flip::Flipped][flips >> place & 1])
    });
    let mut pieces = Pieces { edges, ..Pieces::default() };
    Cube::from_pieces(pieces).unwrap_or_else(|_| {
        pieces.corners.swap(0, 1);
        Cube::from_pieces(pieces).unwrap()
    })
}

fn least_pairs() -> Vec<(usize, usize)> {
    let slices = (0..1_usize << 12).filter(|slice| slice.count_ones() == 4);
    let least = slices.filter(|&slice| pair(least_image(with_pair(slice, 0))).0 == slice);
    let pairs = least.flat_map(|slice| (0..1 << 11).map(move |flips| (slice, flips)));
    pairs
        .filter(|&(slice, flips)| pair(least_image(with_pair(slice, flips))) == (slice, flips))
        .collect()
}

fn column(cube: Cube, has_tetrad: bool) -> usize {
    let corners = cube.pieces().corners;
    let twists =
        corners[..7].iter().rev().fold(0, |digits, &(_, twist)| 3 * digits + twist as usize);
    let tetrad = |corner| [Corner::Urf, Corner::Ulb, Corner::Dlf, Corner::Drb].contains(&corner);
    let places = set(corners.iter().map(|&(corner, _)| tetrad(corner) != tetrad(corners[7].0)));
    let rank = (0..places).filter(|set| set.count_ones() == 4).count();
    let later_and_less = |at: usize| corners[at..].iter().filter(|it| it.0 < corners[at].0).count();
    let parity = (0..8).map(later_and_less).sum::<usize>() % 2;
    70 * twists + if has_tetrad { 2 * rank + parity } else { 0 }
}

fn end_cell(cube: Cube, bytes: usize) -> usize {
    let corners =
        Corner::ALL.map(|it| cube.find_corner(it)).map(|(at, by)| at as u8 + 8 * by as u8);
    let edges = Edge::ALL.map(|it| cube.find_edge(it)).map(|(at, by)| at as u8 + 12 * by as u8);
    let hash = [&corners[..], &edges].concat().as_chunks().0.iter().fold(0_u64, |hash, &word| {
        (hash.rotate_left(32) ^ u64::from(u32::from_le_bytes(word)))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
    });
    (((hash >> 32) * 2 * bytes as u64) >> 32) as usize
}

fn digit(bytes: &[u8], cell: usize, radix: usize, per_byte: usize) -> usize {
    usize::from(bytes[cell / per_byte]) / radix.pow((cell % per_byte) as u32) % radix
}

fn assert_as_documented(solver: &OptimalSolver) {
    let bytes = saved(solver);
    let number = |at: usize| u32::from_le_bytes(bytes[20..].as_chunks().0[at]) as usize;
    let [base, far_cells, near_cells, end_moves, end_bytes] = array::from_fn(number);
    let (far, rest) = bytes[HEADER..].split_at(ROWS * far_cells.div_ceil(5));
    let (near, ends) = rest.split_at(ROWS * near_cells.div_ceil(2));
    let pairs = least_pairs();
    assert_eq!((pairs.len(), ends.len()), (ROWS, end_bytes + 4));

    let values = |cube| {
        let image = least_image(cube);
        let row = pairs.binary_search(&pair(image)).unwrap();
        let cell = |cells: usize| column(image, far_cells > 2_187) * cells / COLUMNS;
        let far = digit(&far[row * far_cells.div_ceil(5)..], cell(far_cells), 3, 5);
        let near = digit(&near[row * near_cells.div_ceil(2)..], cell(near_cells), 16, 2);
        (far, near, digit(ends, end_cell(cube, end_bytes), 16, 2))
    };
    let (mut random, mut seen) = (Random(5), BTreeSet::new());
    for moves in (0..=base + 2).chain([40]).flat_map(|moves| [moves; 300]) {
        let (far, near, end) = values(scrambled(&mut random, &Move::FACE_TURNS, moves));
        assert!(far <= moves.saturating_sub(base) && near.max(end) <= moves, "{moves} moves");
        seen.extend((moves == 40).then_some((far, near, end)));
    }
    // So the bounds above do not hold just anywhere.
    assert!(seen.contains(&(2, base, end_moves + 1)), "{seen:?}");
}

#[test]
fn the_cells_are_where_the_docs_say() {
    assert_as_documented(&SOLVER);
}

#[test]
#[ignore = "builds a table of 64 MB"]
fn the_cells_with_tetrads_are_where_the_docs_say() {
    assert_as_documented(&OptimalSolver::new(64_000_000).unwrap());
}
