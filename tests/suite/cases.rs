use std::collections::{HashMap, HashSet};

use turnwise::cube::{Case, Corner, Cube, Edge, Face, Mask, Turn};

use crate::masks::{cube_near, random_mask};
use crate::model::Random;
use crate::{T_PERM, alg, cube, rotations};

/// A well-known algorithm for each of OLL 1 to 57.
const OLL: [&str; 57] = [
    "R U2 R2 F R F' U2 R' F R F'",
    "F R U R' U' F' f R U R' U' f'",
    "f R U R' U' f' U' F R U R' U' F'",
    "f R U R' U' f' U F R U R' U' F'",
    "r' U2 R U R' U r",
    "r U2 R' U' R U' r'",
    "r U R' U R U2 r'",
    "r' U' R U' R' U2 r",
    "R U R' U' R' F R2 U R' U' F'",
    "R U R' U R' F R F' R U2 R'",
    "r U R' U R' F R F' R U2 r'",
    "M' R' U' R U' R' U2 R U' M",
    "F U R U' R2 F' R U R U' R'",
    "R' F R U R' F' R F U' F'",
    "r' U' r R' U' R U r' U r",
    "r U r' R U R' U' r U' r'",
    "R U R' U R' F R F' U2 R' F R F'",
    "r U R' U R U2 r2 U' R U' R' U2 r",
    "M U R U R' U' M' R' F R F'",
    "r U R' U' M2 U R U' R' U' M'",
    "R U2 R' U' R U R' U' R U' R'",
    "R U2 R2 U' R2 U' R2 U2 R",
    "R2 D' R U2 R' D R U2 R",
    "r U R' U' r' F R F'",
    "F' r U R' U' r' F R",
    "R U2 R' U' R U' R'",
    "R U R' U R U2 R'",
    "r U R' U' M U R U' R'",
    "R U R' U' R U' R' F' U' F R U R'",
    "F R' F R2 U' R' U' R U R' F2",
    "R' U' F U R U' R' F' R",
    "L U F' U' L' U L F L'",
    "R U R' U' R' F R F'",
    "R U R2 U' R' F R U R U' F'",
    "R U2 R2 F R F' R U2 R'",
    "L' U' L U' L' U L U L F' L' F",
    "F R' F' R U R U' R'",
    "R U R' U R U' R' U' R' F R F'",
    "L F' L' U' L U F U' L'",
    "R' F R U R' U' F' U R",
    "R U R' U R U2 R' F R U R' U' F'",
    "R' U' R U' R' U2 R F R U R' U' F'",
    "F' U' L' U L F",
    "F U R U' R' F'",
    "F R U R' U' F'",
    "R' U' R' F R F' U R",
    "F' L' U' L U L' U' L U F",
    "F R U R' U' R U R' U' F'",
    "r U' r2 U r2 U r2 U' r",
    "r' U r2 U' r2 U' r2 U r'",
    "F U R U' R' U R U' R' F'",
    "R U R' U R U' B U' B' R'",
    "r' U' R U' R' U R U' R' U2 r",
    "r U R' U R U' R' U R U2 r'",
    "R U2 R2 U' R U' R' U2 F R F'",
    "r U r' U R U' R' U R U' R' r U' r'",
    "R U R' U' M' U R U' r'",
];

const PLL: [(&str, &str); 21] = [
    ("Aa", "x R' U R' D2 R U' R' D2 R2 x'"),
    ("Ab", "x R2 D2 R U R' D2 R U' R x'"),
    ("E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
    ("F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    ("Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
    ("Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
    ("Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
    ("Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
    ("H", "M2 U M2 U2 M2 U M2"),
    ("Ja", "R' U L' U2 R U' R' U2 R L"),
    ("Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
    ("Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
    ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
    ("Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
    ("Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"),
    ("T", T_PERM),
    ("Ua", "M2 U M U2 M' U M2"),
    ("Ub", "M2 U' M U2 M' U' M2"),
    ("V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"),
    ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    ("Z", "M' U M2 U M2 U M' U2 M2"),
];

fn turns_of_the_top() -> [Cube; 4] {
    ["", "U", "U2", "U'"].map(cube)
}

/// Every position of the last layer.
fn last_layers() -> Vec<Cube> {
    let generators = ["U", OLL[26], OLL[44], T_PERM].map(cube);
    let (mut all, mut seen, mut next) = (vec![Cube::SOLVED], HashSet::from([Cube::SOLVED]), 0);
    while let Some(&found) = all.get(next) {
        all.extend(generators.map(|next| found * next).into_iter().filter(|&new| seen.insert(new)));
        next += 1;
    }
    all
}

#[test]
fn a_case_has_the_name_of_the_algorithms_that_solve_it() {
    let oll = OLL.iter().zip(1..).map(|(text, number)| (format!("OLL {number}"), *text));
    let oll = oll.map(|named| (named, Mask::LAST_LAYER_ORIENTED));
    let pll = PLL.map(|(name, text)| ((name.to_string(), text), Mask::SOLVED));
    let (turns, mut holdings) =
        (turns_of_the_top(), rotations().collect::<Vec<_>>().into_iter().cycle());
    for ((name, text), mask) in oll.chain(pll) {
        for (before, after) in turns.iter().flat_map(|&before| turns.map(|after| (before, after))) {
            let seen = before * cube(text).inverse() * after * holdings.next().unwrap();
            assert_eq!(Case::new(seen, mask).name(), Some(name.as_str()));
        }
        for ending in ["", "U", "x", "y' z"] {
            assert_eq!(
                Case::solved_by(&alg(&format!("y {text} {ending}")), mask).to_string(),
                name
            );
        }
    }
}

#[test]
fn other_cases_have_no_name() {
    let rows = [
        ("U", Mask::SOLVED),
        (T_PERM, Mask::LAST_LAYER_ORIENTED),
        (T_PERM, Mask::FIRST_TWO_LAYERS.with_corners(&Corner::ALL)),
        (OLL[26], Mask::SOLVED),
        (OLL[26], Mask::FIRST_TWO_LAYERS),
        (OLL[26], Mask::FIRST_TWO_LAYERS.with_oriented_corners(&Corner::ALL)),
        (&format!("{} D", OLL[26]), Mask::LAST_LAYER_ORIENTED),
        (&format!("{T_PERM} D"), Mask::SOLVED),
    ];
    for (text, mask) in rows {
        assert_eq!(Case::new(cube(text), mask).name(), None, "{text} under {mask:?}");
    }
}

/// OLL, PLL, COLL, ZBLL and one-look last layer, each with its solved case.
#[test]
fn the_well_known_sets_have_their_published_sizes() {
    let (all, two_layers) = (last_layers(), Mask::FIRST_TWO_LAYERS);
    let edges_oriented = two_layers.with_oriented_edges(&Edge::ALL);
    let rows = [
        (two_layers, Mask::LAST_LAYER_ORIENTED, 58, 57),
        (Mask::LAST_LAYER_ORIENTED, Mask::SOLVED, 22, 21),
        (edges_oriented, edges_oriented.with_corners(&Corner::ALL), 43, 0),
        (edges_oriented, Mask::SOLVED, 494, 21),
        (two_layers, Mask::SOLVED, 3_916, 21),
    ];
    for (stage, mask, count, named) in rows {
        let cubes = all.iter().filter(|cube| cube.meets(stage));
        let cases: HashSet<_> = cubes.map(|&cube| Case::new(cube, mask)).collect();
        assert_eq!(
            (cases.len(), cases.iter().filter_map(|case| case.name()).count()),
            (count, named)
        );
    }
}

#[test]
fn the_last_pair_has_41_cases_and_the_solved_one() {
    let three_pairs = Mask::CROSS | Mask::ROUX_LEFT_BLOCK | "DRB BR".parse().unwrap();
    let mut random = Random(1);
    let cubes = (0..3_000).map(|_| three_pairs.random(|| random.number()));
    let cases: HashSet<_> = cubes.map(|cube| Case::new(cube, Mask::FIRST_TWO_LAYERS)).collect();
    assert_eq!(cases.len(), 42);
}

#[test]
fn a_case_depends_only_on_what_the_mask_sees() {
    let mut random = Random(2);
    for _ in 0..1_000 {
        let mask = random_mask(&mut random).with_centers(&Face::ALL);
        let cube = Cube::random(|| random.number());
        let solved = Mask::EMPTY
            .with_corners(&mask.corners().chain(mask.oriented_corners()).collect::<Vec<_>>())
            .with_edges(&mask.edges().chain(mask.oriented_edges()).collect::<Vec<_>>())
            .with_edges(&mask.edges_in_slice().collect::<Vec<_>>());
        let alike = solved.random(|| random.number()) * cube * random.pick(&turns_of_the_top());
        assert_eq!(Case::new(alike, mask), Case::new(cube, mask), "{mask:?}");
    }
}

/// One edge is on top with either flip; two opposite ones are also exchanged by a half turn.
#[test]
fn a_turn_before_counts_only_where_the_mask_allows_it() {
    let all = last_layers();
    for (edges, sizes) in [("UF", &[1, 1][..]), ("UF UB", &[1, 1, 2, 2, 2, 2, 2])] {
        let (mask, mut counts) = (edges.parse().unwrap(), HashMap::new());
        for &cube in &all {
            *counts.entry(Case::new(cube, mask)).or_insert(0) += 1;
        }
        let mut found: Vec<_> = counts.into_values().collect();
        found.sort_unstable();
        assert_eq!(found.iter().map(|count| count / found[0]).collect::<Vec<_>>(), sizes);
    }
}

#[test]
fn roux_has_43_corner_cases_however_the_middle_layer_is_turned() {
    let (mask, mut random) = (Mask::ROUX_BLOCKS.with_corners(&Corner::ALL), Random(4));
    let (rotations, mut cases) = (rotations().collect::<Vec<_>>(), HashSet::new());
    for _ in 0..3_000 {
        let blocks = Mask::ROUX_BLOCKS.random(|| random.number());
        let turned =
            blocks * cube(random.pick(&["M", "M2 U", "U' M' U"])) * random.pick(&rotations);
        assert_eq!(Case::new(turned, mask), Case::new(blocks, mask.with_centers(&Face::ALL)));
        cases.insert(Case::new(turned, mask));
    }
    assert_eq!(cases.len(), 43);

    let sune = Case::solved_by(&alg(OLL[26]), mask);
    assert_eq!(Case::solved_by(&alg("r U R' U R U2 R' y"), mask), sune);
    assert!(!sune.is_solved() && Case::solved_by(&alg("M U M2"), mask).is_solved());
}

/// The pair is among the pieces below the top layer, but the others outnumber it.
#[test]
fn the_last_roux_pair_is_held_by_the_rest_of_the_blocks() {
    let (rest, mut random) = (Mask::ROUX_LEFT_BLOCK | "R DR DRB BR".parse().unwrap(), Random(5));
    for _ in 0..300 {
        let start = rest.random(|| random.number());
        // The same pieces in the same places, but for the centers and with a swap for parity.
        let mut pieces = start.pieces();
        pieces.centers = cube("M").pieces().centers;
        let mut spare = (0..12).filter(|&at| [Edge::Uf, Edge::Ub].contains(&pieces.edges[at].0));
        let (a, b) = (spare.next().unwrap(), spare.next().unwrap());
        pieces.edges.swap(a, b);
        let by_centers = Case::new(start, Mask::ROUX_BLOCKS.with_centers(&Face::ALL));
        assert_eq!(Case::new(Cube::from_pieces(pieces).unwrap(), Mask::ROUX_BLOCKS), by_centers);
    }
}

#[test]
fn a_case_is_solved_when_a_turn_of_the_top_meets_the_mask() {
    let (mut random, mut tally) = (Random(6), [0; 2]);
    for _ in 0..3_000 {
        let mask = random_mask(&mut random).with_centers(&Face::ALL);
        let cube = cube_near(mask, &mut random).to_standard_orientation();
        let expected = turns_of_the_top().into_iter().any(|turn| (cube * turn).meets(mask));
        assert_eq!(Case::new(cube, mask).is_solved(), expected, "{mask:?} on {cube}");
        tally[usize::from(expected)] += 1;
    }
    assert!(tally.iter().all(|&count| count > 500), "{tally:?}");
}

#[test]
fn the_turn_after_is_of_the_layer_that_the_algorithm_works_on() {
    let corners = Mask::ROUX_BLOCKS.with_corners(&Corner::ALL);
    // How the cube is held, the algorithm, and one that does the same but ends as it began.
    for (held, text, plain, mask) in [
        ("", "x R' U R' D2 R U' R' D2 R2", PLL[0].1, Mask::SOLVED),
        ("z2", "l' U R' D2 R U' R' D2 R2", PLL[0].1, Mask::SOLVED),
        ("", "r U R' U R U2 R'", OLL[26], corners),
    ] {
        let start = cube(held) * (cube("U") * cube(plain) * cube("U2")).inverse();
        let expected = (Some(Turn::Clockwise), Some(Turn::Half));
        assert_eq!(start.auf(&alg(text), mask), Some(expected), "{text}");
    }
    assert_eq!(cube("U").auf(&[], Mask::SOLVED), Some((None, Some(Turn::CounterClockwise))));
}

#[test]
fn a_case_prints_its_name_or_its_pieces() {
    let shown = |moves, mask: &str| Case::new(cube(moves), mask.parse().unwrap()).to_string();
    assert_eq!(format!("{:?}", Case::new(cube(T_PERM), Mask::SOLVED)), "Case(T)");
    assert_eq!(shown("U", "UF DF"), "solved");
    let corners = "*? *? *? *? *? *? *? *?";
    assert_eq!(
        shown("F", "U F DF oriented: FR slice: BL"),
        format!("{corners} *? *? *? *? *? *+ *? *? *? DF+ E? *?"),
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_case_comes_back_under_any_mask() {
    let mut random = Random(3);
    // Masks that treat the top pieces almost alike, and that leave few pieces to make up parity.
    let close = [
        "URF UFL ULB UBR oriented: UF",
        "UF UB oriented: UR",
        "oriented: URF UFL UR UL",
        "URF UFL ULB UBR slice: UF DF",
        "UR UL oriented: UF DF slice: UB DB",
    ];
    let nearly_all = Mask::FIRST_TWO_LAYERS | "URF UFL ULB UR UF oriented: UL".parse().unwrap();
    // With no centers, a case may have a parity that no cube in standard orientation has.
    let no_centers = Mask::EMPTY.with_corners(&Corner::ALL).with_edges(&Edge::ALL);
    for _ in 0..1_000 {
        let dense = (0..5).fold(Mask::EMPTY, |all, _| all | random_mask(&mut random));
        let close = random.pick(&close).parse().unwrap();
        let masks = [
            random_mask(&mut random),
            close,
            close | random_mask(&mut random),
            nearly_all,
            no_centers,
            dense,
        ];
        for mask in masks {
            let case = Case::new(Cube::random(|| random.number()), mask);
            let json = serde_json::to_string(&case).unwrap();
            assert_eq!(serde_json::from_str::<Case>(&json).unwrap(), case, "{mask:?} {json}");
        }
    }
}
