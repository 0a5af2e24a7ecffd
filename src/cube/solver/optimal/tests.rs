//! Checks of the table against distances that are found another way.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::build::{self, EntryLists, Progress};
use super::classes::{COLUMNS, ROWS};
use super::coordinates::{Cubies, FLIPS, Phase1, TWISTS, Tetrad, tetrad};
use super::pruning::{Layout, Scale, Table};
use super::solver::OptimalSolver;
use super::threads::Control;
use super::tree::{Coordinates, may_be_within};
use crate::cube::solver::Solver;
use crate::cube::{Corner, Cube, Edge, Move, Symmetry};
use crate::testing::model::Random;

/// Shallow, so that they are quick to build. The second tells tetrads.
const LAYOUTS: [Layout; 2] = [
    Layout { base: 4, far_cells: 83, near_cells: 9, endgame_depth: 3, endgame_bytes: 40_001 },
    Layout { base: 3, far_cells: 2_201, near_cells: 9, endgame_depth: 2, endgame_bytes: 5_000 },
];

fn build(layout: Layout) -> Table {
    build::build(layout, Control::new()).unwrap()
}

/// One cube for each value of `seen`, by distance, from a breadth-first search.
fn layers<T: Ord>(depth: usize, seen: impl Fn(Cube) -> T) -> Vec<Vec<Cube>> {
    let (mut known, mut layers) = (BTreeSet::from([seen(Cube::SOLVED)]), vec![vec![Cube::SOLVED]]);
    for distance in 0..depth {
        let onward = layers[distance].iter().flat_map(|at| Move::FACE_TURNS.map(|m| at.apply(m)));
        layers.push(onward.filter(|&cube| known.insert(seen(cube))).collect());
    }
    layers
}

fn scrambled(random: &mut Random, moves: usize) -> Cube {
    (0..moves).fold(Cube::SOLVED, |cube, _| cube.apply(random.pick(&Move::FACE_TURNS)))
}

fn assert_no_value_is_too_high(table: &Table, depth: usize, samples: usize) {
    for (distance, layer) in layers(depth, |cube| cube).iter().enumerate() {
        for &cube in layer {
            assert!(may_be_within(table, cube, distance), "{cube} at {distance}");
        }
    }
    let mut random = Random(14);
    for moves in (0..=table.layout.base + 3).flat_map(|moves| vec![moves; samples]) {
        let cube = scrambled(&mut random, moves);
        assert!(may_be_within(table, cube, moves), "{cube} in {moves}");
    }
}

#[test]
fn no_value_exceeds_the_distance_and_few_fall_short() {
    let layers = layers(3, |cube| cube);
    for (layout, checksum) in LAYOUTS.into_iter().zip([1_272_263_023, 3_410_812_467]) {
        let table = build(layout);
        assert_no_value_is_too_high(&table, 4, 500);

        let mut random = Random(1);
        for moves in 0..=layout.base + 1 {
            let mut next = || Coordinates::of(Cube::random(|| random.number()), &table);
            let passing = (0..200).filter(|_| next().pass(&table.within(moves))).count();
            assert!(passing < 5, "{passing} pass for {moves}");
        }
        for moves in 0..layout.endgame_depth {
            let (cell, further) =
                (|cube| layout.endgame_cell(&Cubies::of(cube)), &layers[moves + 1]);
            let passes = |cube: &&Cube| table.endgame_distance(cell(**cube)) <= moves;
            assert!(further.iter().filter(passes).count() * 20 < further.len());
        }
        // What a layout's cells mean is a stored form, whichever layouts are chosen for the budgets.
        assert_eq!(crc32fast::hash(&table.parts.concat()), checksum);
    }
}

#[test]
#[ignore = "takes a minute"]
fn no_value_of_a_real_table_exceeds_the_distance() {
    let (two_phase, mut random) = (Solver::new(), Random(2));
    let shortest = |cube| two_phase.search(cube).keep_shortening().run().unwrap().len();
    let cubes = (8..=15).flat_map(|moves| [moves; 10]).map(|moves| scrambled(&mut random, moves));
    let proved: Vec<_> = cubes.map(|cube| (cube, shortest(cube))).collect();
    for megabytes in [3, 10, 32, 64, 170] {
        let solver = OptimalSolver::new(megabytes * 1_000_000).unwrap();
        assert_no_value_is_too_high(&solver.table, 5, 100_000);
        for &(cube, distance) in &proved {
            assert!(may_be_within(&solver.table, cube, distance));
            assert_eq!(solver.solve(cube).len(), distance);
        }
    }
}

/// The entries at each distance, counting all that a row stands for.
fn listed_counts(has_tetrad: bool, depth: usize) -> Vec<usize> {
    let far_cells = if has_tetrad { TWISTS + 1 } else { 1 };
    let table = Table::blank(Layout { far_cells, ..LAYOUTS[0] }).unwrap();
    let (mut listed, mut progress) =
        (EntryLists::new(&table).unwrap(), Progress { control: Control::new(), done: 0.0 });
    (0..depth).for_each(|_| listed.add_layer(0.0, &mut progress).unwrap());
    let mut counts = vec![0; depth + 1];
    for slice in (0..1 << 12).filter(|set: &u16| set.count_ones() == 4) {
        for flip in 0..FLIPS as u16 {
            for entry in listed.row(table.classes.of(Phase1::of_edges(slice, flip)).row.into()) {
                counts[usize::from(entry.distance)] += 1;
            }
        }
    }
    counts
}

#[test]
fn the_lists_have_the_published_counts_of_the_first_phase() {
    assert_eq!(listed_counts(false, 5), [1, 4, 50, 592, 7_156, 87_236]);
}

#[test]
fn the_lists_with_tetrads_have_the_counts_of_a_plain_search() {
    let seen = |cube: Cube| {
        let corners = Corner::ALL.map(|corner| cube.find_corner(corner));
        let is_in_tetrad = |corner| [0, 2, 5, 7].contains(&corner);
        let last = corners.iter().position(|&(place, _)| place == Corner::Drb).unwrap();
        let mut seen = [(false, 0); 21];
        for (corner, &(place, twist)) in corners.iter().enumerate() {
            seen[place as usize] = (is_in_tetrad(corner) == is_in_tetrad(last), twist as usize);
            seen[20].1 ^= corners[..corner].iter().filter(|other| other.0 > place).count() % 2;
        }
        for (edge, (place, flip)) in Edge::ALL.map(|edge| (edge, cube.find_edge(edge))) {
            seen[8 + place as usize] = (edge >= Edge::Fr, flip as usize);
        }
        seen
    };
    assert_eq!(listed_counts(true, 4), layers(4, seen).iter().map(Vec::len).collect::<Vec<_>>());
}

#[test]
fn the_coordinates_of_turns_and_inverses_are_those_of_the_cubes() {
    let (table, mut random) = (Table::blank(LAYOUTS[1]).unwrap(), Random(3));
    let is_of = |it: Tetrad, cube| [it.0, it.other().0].contains(&Tetrad::of(cube).0);
    for axis in (0..3).cycle().take(300) {
        let cube = Cube::random(|| random.number());
        let (cubies, phase1, own) = (Cubies::of(cube), Phase1::along(axis, cube), Tetrad::of(cube));
        assert!(is_of(own.of_inverse(&cubies), cube.inverse()));
        assert_eq!(table.terms.of_inverse(axis, &cubies), Phase1::along(axis, cube.inverse()));
        for (mv, turn) in Move::FACE_TURNS.into_iter().enumerate() {
            let rest = Cube::SOLVED.apply(turn.inverse()) * cube;
            assert_eq!(cubies.without_first(mv), Cubies::of(rest));
            if mv % 3 == 1 {
                assert_eq!((Phase1::along(axis, rest), tetrad(rest)), (phase1, tetrad(cube)));
            } else {
                assert_eq!(
                    table.terms.turned(mv / 3, axis)(phase1, &cubies),
                    Phase1::along(axis, rest)
                );
                assert!(is_of(own.turned(&cubies)[mv / 3 % 3], rest));
            }
        }
        // Each axis of an image is some axis of the cube.
        let entries = |cube| -> BTreeSet<_> {
            let Coordinates { classes, tetrad, .. } = Coordinates::of(cube, &table);
            let column = |axis| table.classes.column(axis, classes[axis], tetrad);
            (0..3).map(|axis| (classes[axis].row, column(axis))).collect()
        };
        let image = cube.transformed(random.pick(&Symmetry::ALL));
        assert!(entries(cube).intersection(&entries(image)).count() >= 2);
    }
}

#[test]
fn every_budget_is_filled_and_none_is_passed() {
    let mut last = Layout::within(2_000_000).unwrap();
    let budgets = core::iter::successors(Some(2_000_000), |bytes| Some(bytes + bytes / 50));
    for budget in budgets.take_while(|&bytes: &usize| bytes < 1 << 31) {
        let layout = Layout::within(budget).unwrap();
        assert!(layout.is_possible(), "{layout:?}");
        assert!((budget - ROWS..=budget).contains(&layout.kept_bytes()), "{budget}: {layout:?}");
        assert!(layout.far_cells >= last.far_cells && layout.base >= last.base);
        last = layout;
    }
    let (most, usual) = (Layout::within(usize::MAX).unwrap(), Layout::within(32_000_000).unwrap());
    assert!(most.is_possible() && most.kept_bytes() <= 1 << 31);
    assert_eq!((most.far_cells, most.base, most.endgame_depth), (COLUMNS, 9, 6));
    assert_eq!((usual.far_cells, usual.base, usual.endgame_depth), (TWISTS, 8, 5));
    assert!(most.has_tetrad() && !usual.has_tetrad());
}

#[test]
fn scaling_is_exact() {
    for cells in [1, 83, TWISTS, 19_001, COLUMNS - 1, COLUMNS] {
        let (whole, fifths) = (Scale::new(cells, 1), Scale::new(cells, 5));
        for column in 0..COLUMNS as u32 {
            let cell = (u64::from(column) * cells as u64 / COLUMNS as u64) as usize;
            assert_eq!(whole.whole(column), cell);
            assert_eq!(
                (fifths.whole(column), fifths.part(column, 5)),
                (cell / 5, (cell % 5) as u8)
            );
        }
    }
}
