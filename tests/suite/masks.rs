use proptest::prelude::*;
use turnwise::cube::{Corner, Cube, Edge, Face, Mask};

use crate::{T_PERM, any_cube, cube, rotations, seeded};

const STEPS: [Mask; 6] = [
    Mask::CROSS,
    Mask::FIRST_TWO_LAYERS,
    Mask::LAST_LAYER_ORIENTED,
    Mask::ROUX_LEFT_BLOCK,
    Mask::ROUX_RIGHT_BLOCK,
    Mask::ROUX_BLOCKS,
];

#[test]
fn each_step_is_met_however_the_cube_is_held() {
    // One digit for each of STEPS.
    let rows = [
        ("", "111111"),
        (T_PERM, "111111"),
        ("R U R' U R U2 R'", "110111"),
        ("M' U M U2 M' U M", "110111"),
        ("R U R'", "100100"),
        ("L' U' L", "100010"),
        ("M", "000111"),
        ("M U M2", "000111"),
        ("R", "000110"),
        ("D", "000000"),
        ("E", "000000"),
    ];
    for (text, expected) in rows {
        for held in rotations().map(|rotation| cube(text) * rotation) {
            let met: String =
                STEPS.iter().map(|&mask| if held.meets(mask) { '1' } else { '0' }).collect();
            assert_eq!(met, expected, "{text}");
        }
    }
}

#[test]
fn color_is_a_separate_question() {
    for (hold, bottom) in [
        ("", Face::Down),
        ("y", Face::Down),
        ("z2", Face::Up),
        ("x", Face::Back),
        ("z", Face::Right),
    ] {
        let case = cube(&format!("{hold} R U R' U R U2 R'"));
        let colors: Vec<_> = Face::ALL
            .into_iter()
            .filter(|&face| case.meets_on(Mask::FIRST_TWO_LAYERS, face))
            .collect();
        assert_eq!(colors, [bottom]);
        assert_eq!(case.meets(Mask::FIRST_TWO_LAYERS), bottom == Face::Down);
        assert!(
            case.meets_on_any_color(Mask::FIRST_TWO_LAYERS)
                && !case.meets_on_any_color(Mask::LAST_LAYER_ORIENTED)
        );
    }
    assert!(
        cube("y M U").meets_on(Mask::ROUX_BLOCKS, Face::Down)
            && !cube("y M U").meets(Mask::ROUX_BLOCKS)
    );
}

#[test]
fn recoloring_tells_one_slot_from_another() {
    let pairs = [
        (Corner::Dfr, Edge::Fr),
        (Corner::Dlf, Edge::Fl),
        (Corner::Dbl, Edge::Bl),
        (Corner::Drb, Edge::Br),
    ];
    let on_white = cube("z2 R U R'").recolored(Face::Up, Face::Front).unwrap();
    let done = pairs.map(|(corner, edge)| {
        on_white.meets(Mask::CROSS.with_corners(&[corner]).with_edges(&[edge]))
    });
    assert_eq!(done, [false, true, true, true]);
    assert!(on_white.recolored(Face::Up, Face::Down).is_err());
}

#[test]
fn masks_that_ask_the_same_are_equal() {
    assert_eq!(
        Mask::CROSS.union(Mask::CROSS).with_oriented_edges(&[Edge::Df, Edge::Df]),
        Mask::CROSS
    );
    assert_eq!(Mask::default(), Mask::EMPTY);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mask_is_met_when_some_rotation_shows_it(cube in any_cube(), corner in 0..8usize, edge in 0..12usize) {
        let (corner, edge, solved) = (Corner::ALL[corner], Edge::ALL[edge], Cube::SOLVED);
        let mask = Mask::EMPTY.with_corners(&[corner]).with_oriented_edges(&[edge]);
        let shows = |held: Cube| held.find_corner(corner) == solved.find_corner(corner) && held.find_edge(edge).1 == solved.find_edge(edge).1;
        prop_assert_eq!(cube.meets(mask), rotations().any(|rotation| shows(cube * rotation)));
    }
}
