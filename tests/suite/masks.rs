use std::collections::HashMap;

use turnwise::cube::{Axis, Corner, Cube, Edge, Face, Flip, Mask, MaskError, Move, Twist};

use crate::model::Random;
use crate::{SUPERFLIP, T_PERM, cube, rotations};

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
    let error = on_white.recolored(Face::Up, Face::Down).unwrap_err();
    assert_eq!(error.to_string(), "the faces U and D are not neighbors");
}

#[test]
fn masks_that_ask_the_same_are_equal() {
    assert_eq!(
        Mask::CROSS.union(Mask::CROSS).with_oriented_edges(&[Edge::Df, Edge::Df]),
        Mask::CROSS
    );
    assert_eq!(Mask::default(), Mask::EMPTY);
}

/// Each kind of demand is left out of half the masks, and is sparse or dense in the others.
pub fn random_mask(random: &mut Random) -> Mask {
    fn some<T: Copy>(random: &mut Random, all: &[T]) -> Vec<T> {
        let eighths = random.pick(&[0, 0, 0, 0, 1, 2, 4, 7]);
        all.iter().copied().filter(|_| random.below(8) < eighths).collect()
    }
    Mask::EMPTY
        .with_corners(&some(random, &Corner::ALL))
        .with_edges(&some(random, &Edge::ALL))
        .with_centers(&some(random, &Face::ALL))
        .with_oriented_corners(&some(random, &Corner::ALL))
        .with_oriented_edges(&some(random, &Edge::ALL))
        .with_edges_in_slice(&some(random, &Edge::ALL))
}

/// A cube that meets `mask` or is up to two moves from that, held in any way.
pub fn cube_near(mask: Mask, random: &mut Random) -> Cube {
    let start = mask.random(|| random.number());
    let cube = (0..random.below(3)).fold(start, |cube, _| cube.apply(random.pick(&Move::ALL)));
    (0..4).fold(cube, |cube, _| cube.apply(random.pick(&Move::ALL[45..])))
}

/// Whether the pieces are right as the cube is held now.
fn has_right(cube: Cube, mask: Mask) -> bool {
    mask.corners().all(|corner| cube.find_corner(corner) == (corner, Twist::None))
        && mask.edges().all(|edge| cube.find_edge(edge) == (edge, Flip::None))
        && mask.centers().all(|center| cube.find_center(center) == center)
        && mask.oriented_corners().all(|corner| cube.find_corner(corner).1 == Twist::None)
        && mask.oriented_edges().all(|edge| cube.find_edge(edge).1 == Flip::None)
        && mask.edges_in_slice().all(|edge| axes(cube.find_edge(edge).0) == axes(edge))
}

/// The same for just the edges of one slice.
fn axes(edge: Edge) -> [Axis; 2] {
    edge.faces().map(Face::axis)
}

#[test]
fn a_mask_is_met_when_some_rotation_shows_it() {
    let (mut random, mut tally) = (Random(1), [0; 2]);
    let rotations: Vec<_> = rotations().collect();
    for _ in 0..8_000 {
        let mask = random_mask(&mut random);
        let cube = cube_near(mask, &mut random);
        let has_anchor = mask.corners().count() + mask.edges().count() > 0;
        let asked = if has_anchor { mask } else { mask.with_centers(&Face::ALL) };
        let expected = rotations.iter().any(|&rotation| has_right(cube * rotation, asked));
        assert_eq!(cube.meets(mask), expected, "{mask:?} on {cube}");
        tally[usize::from(expected)] += 1;
    }
    assert!(tally.iter().all(|&count| count > 2_000), "{tally:?}");
}

#[test]
fn a_mask_is_met_on_a_color_when_some_recoloring_meets_it() {
    let (mut random, mut tally) = (Random(2), [0; 2]);
    let rotations: Vec<_> = rotations().collect();
    for _ in 0..1_500 {
        let mask = random_mask(&mut random);
        let cube = random.pick(&rotations) * cube_near(mask, &mut random);
        let expected = Face::ALL.map(|bottom| {
            let mut recolored =
                Face::ALL.into_iter().flat_map(|front| cube.recolored(bottom, front));
            recolored.any(|cube| cube.meets(mask))
        });
        assert_eq!(Face::ALL.map(|bottom| cube.meets_on(mask, bottom)), expected, "{mask:?}");
        for (bottom, front) in
            Face::ALL.into_iter().flat_map(|it| Face::ALL.map(|front| (it, front)))
        {
            let is_met = cube.recolored(bottom, front).is_ok_and(|cube| cube.meets(mask));
            let times = cube.colors_meeting(mask).filter(|&it| it == (bottom, front)).count();
            assert_eq!(times, usize::from(is_met), "{mask:?} on {cube}");
        }
        assert_eq!(cube.meets_on_any_color(mask), expected.contains(&true), "{mask:?} on {cube}");
        tally[usize::from(expected.contains(&true))] += 1;
    }
    assert!(tally.iter().all(|&count| count > 200), "{tally:?}");
}

#[test]
fn the_superflip_has_no_edge_oriented_however_it_is_held() {
    let oriented = Mask::EMPTY.with_oriented_edges(&Edge::ALL);
    for centers in [&[][..], &[Face::Front], &[Face::Front, Face::Back], &Face::ALL] {
        let mask = oriented.with_centers(centers);
        assert!(rotations().all(|held| held.meets(mask) && !(cube(SUPERFLIP) * held).meets(mask)));
    }
}

#[test]
fn a_mask_reads_back_what_it_was_given() {
    let mut mask =
        Mask::EMPTY.with_corners(&[Corner::Drb, Corner::Ufl]).with_centers(&[Face::Back]);
    mask |= Mask::EMPTY.with_oriented_corners(&[Corner::Ufl, Corner::Dbl]).with_edges(&[Edge::Br]);
    let mask = mask | Mask::EMPTY.with_oriented_edges(&[Edge::Ur, Edge::Br]);
    assert!(mask.corners().eq([Corner::Ufl, Corner::Drb]) && mask.edges().eq([Edge::Br]));
    assert!(mask.oriented_corners().eq([Corner::Dbl]) && mask.oriented_edges().eq([Edge::Ur]));
    assert!(mask.centers().eq([Face::Back]));
    assert_eq!(format!("{mask:?}"), "Mask(UFL DRB BR B oriented: DBL UR)");
    assert_eq!(format!("{:>4}|", Mask::EMPTY.with_edges(&[Edge::Uf])), "  UF|");
}

/// These texts are stored forms: they must keep opening.
const STORED: [(Mask, &str); 9] = [
    (Mask::EMPTY.with_edges_in_slice(&[Edge::Uf, Edge::Fr]), "slice: UF FR"),
    (
        Mask::DOMINO,
        "U R F D L B oriented: URF UFL ULB UBR DFR DLF DBL DRB UR UF UL UB DR DF DL DB FR FL BL BR \
         slice: FR FL BL BR",
    ),
    (Mask::EMPTY, ""),
    (Mask::X_CROSS, "DFR DR DF DL DB FR U R F D L B"),
    (Mask::BLOCK_2X2X2, "DBL DL DB BL D L B"),
    (Mask::EO_LINE, "DF DB U R F D L B oriented: UR UF UL UB DR DL FR FL BL BR"),
    (Mask::EO_CROSS, "DR DF DL DB U R F D L B oriented: UR UF UL UB FR FL BL BR"),
    (Mask::EMPTY.with_oriented_corners(&[Corner::Urf]), "oriented: URF"),
    (
        Mask::SOLVED,
        "URF UFL ULB UBR DFR DLF DBL DRB UR UF UL UB DR DF DL DB FR FL BL BR U R F D L B",
    ),
];

#[test]
fn a_mask_prints_its_pieces_and_parses_from_them() {
    for (mask, text) in STORED {
        assert_eq!((mask.to_string().as_str(), text.parse()), (text, Ok(mask)));
    }
    let mut random = Random(3);
    for mask in (0..300).map(|_| random_mask(&mut random)) {
        assert_eq!(mask.to_string().parse(), Ok(mask));
    }
    assert_eq!(" B\tL D\nLB BD LD LBD DBL oriented: DL".parse(), Ok(Mask::BLOCK_2X2X2));
}

#[test]
fn a_mask_is_read_as_people_type_it() {
    let mask = Mask::EMPTY.with_centers(&[Face::Down]).with_edges(&[Edge::Df]);
    for text in ["D, DF,oriented: UF", "d fd Oriented:uf", "\u{feff}D\tDF\r\noriented:,UF\r\n"] {
        assert_eq!(text.parse(), Ok(mask.with_oriented_edges(&[Edge::Uf])), "{text:?}");
    }
    assert!("oriented:d".parse::<Mask>().unwrap_err().to_string().contains("`d` at byte 9"));
    assert_eq!("Slice:fr ORIENTED: uf".parse::<Mask>(), "oriented: UF slice: FR".parse());
}

#[test]
fn a_word_that_names_no_piece_is_refused_with_its_place() {
    for word in ["UD", "UU", "UFF", "UFRB", "ud", "UF;", "é", "X", "oriented", "URL"] {
        let error = format!("DF\u{a0}{word} DB").parse::<Mask>().unwrap_err();
        assert!(error.to_string().contains(&format!("`{word}` at byte 4")), "{error}");
        assert!(
            matches!(error, MaskError::UnknownPiece { span, .. } if span == (4..4 + word.len()))
        );
    }
    let error = "U oriented: UF D".parse::<Mask>().unwrap_err();
    assert!(matches!(error, MaskError::OrientedCenter { span, .. } if span == (15..16)));
    for word in ["U", "URF"] {
        let error = format!("slice: FR {word}").parse::<Mask>().unwrap_err();
        assert!(matches!(error, MaskError::NotAnEdge { span, .. } if span.start == 10));
    }
    let hostile = format!("\x1b[2J{}", "U".repeat(10_000)).parse::<Mask>().unwrap_err().to_string();
    assert!(hostile.len() < 200 && !hostile.contains('\x1b'), "{hostile}");
}

#[cfg(feature = "serde")]
#[test]
fn a_mask_is_stored_as_its_text() {
    for (mask, text) in STORED {
        serde_test::assert_tokens(&mask, &[serde_test::Token::Str(text)]);
    }
    assert!(serde_json::from_str::<Mask>(r#""DF UD""#).is_err());
}

#[test]
fn a_random_position_is_possible_and_has_the_pieces_right() {
    let mut random = Random(4);
    for _ in 0..1_000 {
        let mask = random_mask(&mut random) | random_mask(&mut random) | random_mask(&mut random);
        for cube in [mask.random(|| random.number()), mask.random(|| 0), mask.random(|| u64::MAX)] {
            assert!(has_right(cube, mask.with_centers(&Face::ALL)), "{mask:?}");
            assert_eq!(Cube::from_pieces(cube.pieces()), Ok(cube), "{mask:?}");
        }
    }
}

/// Consecutive numbers go through all the positions, and through each equally often.
#[test]
fn random_positions_are_uniform() {
    let all_but = |free: &str, oriented: &str| {
        let text = Mask::SOLVED.to_string();
        let kept = text.split(' ').filter(|&name| free.split(' ').all(|other| other != name));
        format!("{} oriented: {oriented}", kept.collect::<Vec<_>>().join(" ")).parse().unwrap()
    };
    let rows: [(Mask, u64); 8] = [
        (Mask::SOLVED, 1),
        (all_but("URF UF", ""), 1),
        (all_but("URF DBL", ""), 3),
        (all_but("URF DBL UBR FL", "UBR"), 6 / 2 * 3),
        (all_but("UF BR DL DFR", "DL"), 6 / 2 * 2),
        (all_but("URF DBL UF BR", "UF"), 2 * 2 / 2 * 3),
        (Mask::LAST_LAYER_ORIENTED, 288),
        (Mask::FIRST_TWO_LAYERS, 62_208),
    ];
    for (mask, positions) in rows {
        let mut counts = HashMap::new();
        for number in 0..2 * positions {
            let mut halves = [0, number].into_iter();
            *counts.entry(mask.random(|| halves.next().unwrap())).or_insert(0) += 1;
        }
        assert_eq!(counts.len() as u64, positions, "{mask:?}");
        assert!(counts.values().all(|&count| count == 2), "{mask:?}");
    }

    // With slices a position has several numbers, but each has as many. 288 is a whole round.
    let rows: [(Mask, usize); 5] = [
        (all_but("FR FL BL BR", "FR FL BL BR slice: FR FL BL BR"), 12),
        (all_but("FR FL UF", "FR FL UF slice: FR"), 2 * 2 / 2),
        (all_but("FR FL UF UB URF UFL", "FR FL UF UB URF UFL slice: FR UF UB"), 2 * 2 * 2 / 2),
        (all_but("FR UF URF UFL", "URF UFL slice: FR"), 2),
        (all_but("FR FL BL UF UB", "FR FL BL UF UB slice: FR UF"), 3 * 2 * 6 / 2),
    ];
    for (mask, positions) in rows {
        let mut counts = HashMap::new();
        for number in 0..288 {
            let mut halves = [0, number].into_iter();
            *counts.entry(mask.random(|| halves.next().unwrap())).or_insert(0) += 1;
        }
        assert!(counts.values().all(|&count| count * positions == 288), "{mask:?}: {counts:?}");
    }
}
