//! The 3×3: turning it, its pieces, its rank and its symmetries.

use proptest::collection::vec;
use proptest::prelude::*;
use turnwise::cube::{Algorithm, Corner, Cube, Edge, Face, Move, Parity, Symmetry, Turn, Twist};

use crate::cases;
use crate::model::facelets_after;

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn every_move_is_undone_by_its_inverse(cube: Cube) {
        for any_move in Move::ALL {
            prop_assert_eq!(cube.apply(any_move).apply(any_move.inverse()), cube);
        }
    }

    #[test]
    fn two_faces_commute_just_when_they_share_an_axis(cube: Cube, a: (Face, Turn), b: (Face, Turn)) {
        let commute = cube.apply(a).apply(b) == cube.apply(b).apply(a);
        prop_assert_eq!(commute, a.0.axis() == b.0.axis());
    }

    #[test]
    fn a_sequence_is_the_composition_of_its_moves(start: Cube, moves: Algorithm) {
        let factors: Vec<_> = moves.iter().map(|one| Cube::SOLVED.apply(one)).collect();
        let composed = factors.iter().fold(start, |cube, &factor| cube * factor);
        prop_assert_eq!(start.apply(&moves), composed);
        prop_assert_eq!(start.apply(moves.to_vec()), composed);
        prop_assert_eq!(moves.iter().fold(start, Cube::apply), composed);
        prop_assert_eq!(start * factors.iter().product::<Cube>(), composed);
        prop_assert_eq!(start * factors.into_iter().product::<Cube>(), composed);
    }

    #[test]
    fn a_slice_of_cubes_is_turned_as_each_would_be(
        mut cubes in vec(any::<Cube>(), 0..20),
        moves: Algorithm,
    ) {
        let expected: Vec<_> = cubes.iter().map(|cube| cube.apply(&moves)).collect();
        Cube::apply_to_each(&mut cubes, &moves);
        prop_assert_eq!(cubes, expected);
    }

    #[test]
    fn each_cube_takes_its_own_move_or_none_takes_any(steps in vec(any::<(Cube, Move)>(), 1..20)) {
        let (before, moves): (Vec<_>, Vec<_>) = steps.iter().copied().unzip();
        let mut cubes = before.clone();
        let error = Cube::apply_pairwise(&mut cubes, &moves[1..]).unwrap_err();
        prop_assert_eq!((error.cubes, error.moves), (steps.len(), steps.len() - 1));
        prop_assert!(Cube::apply_pairwise(&mut cubes[1..], &moves).is_err());
        prop_assert_eq!(&cubes, &before);
        Cube::apply_pairwise(&mut cubes, &moves)?;
        prop_assert!(cubes.into_iter().eq(steps.into_iter().map(|(cube, mv)| cube.apply(mv))));
    }

    #[test]
    fn the_children_are_one_face_turn_away(cube: Cube) {
        prop_assert_eq!(cube.children(), Move::FACE_TURNS.map(|mv| cube.apply(mv)));
    }

    #[test]
    fn a_list_of_pairs_turns_the_stickers_of_the_model(pairs in vec(any::<(Face, Turn)>(), 0..700)) {
        for pairs in [&pairs[..pairs.len() % 8], &pairs] {
            let moves: Algorithm = pairs.iter().map(|&pair| Move::from(pair)).collect();
            prop_assert_eq!(Cube::SOLVED.apply(pairs).to_string(), facelets_after(&moves.to_string()));
            prop_assert_eq!(Cube::SOLVED.apply(pairs.to_vec()), Cube::from(&moves));
        }
    }

    #[test]
    fn the_turns_of_a_move_are_the_powers_of_the_first(mv: Move) {
        let [once, twice, thrice] = mv.turns();
        prop_assert_eq!(mv.turns()[mv.turn() as usize], mv);
        prop_assert_eq!(Cube::SOLVED.apply([once; 2]), Cube::SOLVED.apply(twice));
        prop_assert_eq!(Cube::SOLVED.apply([once; 3]), Cube::SOLVED.apply(thrice));
    }

    #[test]
    fn facelets_and_faces_show_the_stickers_of_the_model(moves: Algorithm) {
        let (cube, expected) = (Cube::SOLVED.apply(&moves), facelets_after(&moves.to_string()));
        let letters = |stickers: &[Face]| stickers.iter().map(Face::to_string).collect::<String>();
        let by_face = Face::ALL.map(|face| cube.stickers(face));
        prop_assert_eq!(&letters(&cube.facelets()), &expected);
        prop_assert_eq!(&letters(by_face.as_flattened()), &expected);
    }

    #[test]
    fn the_order_is_the_first_power_that_is_solved(cube: Cube, exponent: i64) {
        let mut powers = vec![Cube::SOLVED];
        for _ in 1..cube.order() {
            powers.push(powers[powers.len() - 1] * cube);
        }
        prop_assert!(!powers[1..].contains(&Cube::SOLVED));
        prop_assert_eq!(powers[powers.len() - 1] * cube, Cube::SOLVED);
        let order = i64::from(cube.order());
        for exponent in [exponent, order, 0, -1, i64::MIN, i64::MAX] {
            prop_assert_eq!(cube.pow(exponent), powers[usize::try_from(exponent.rem_euclid(order))?]);
        }
    }

    #[test]
    fn standard_orientation_is_the_rotation_with_the_centers_home(cube: Cube) {
        let tilts = ["", "x", "x2", "x'", "z", "z'"].into_iter();
        let rotations = tilts.flat_map(|tilt| (0..4).map(move |turns| format!("{tilt} y{turns}")));
        let mut ways = rotations.map(|text| cube.apply(text.parse::<Algorithm>().unwrap()));
        let home = ways.find(|held| held.pieces().centers == Face::ALL);
        prop_assert_eq!(Some(cube.to_standard_orientation()), home);
        prop_assert_eq!(cube.is_solved(), home == Some(Cube::SOLVED));
    }

    #[test]
    fn a_piece_is_found_at_the_place_that_holds_it(cube: Cube) {
        let pieces = cube.pieces();
        for place in Corner::ALL {
            prop_assert_eq!(cube.find_corner(pieces[place].0), (place, pieces[place].1));
        }
        for place in Edge::ALL {
            prop_assert_eq!(cube.find_edge(pieces[place].0), (place, pieces[place].1));
        }
        for place in Face::ALL {
            prop_assert_eq!(cube.find_center(pieces[place]), place);
            prop_assert_eq!(cube.stickers(place)[4], pieces[place]);
        }
    }

    #[test]
    fn a_cycle_brings_its_first_corner_around(cube: Cube) {
        let mut swaps = 0;
        for cycle in &cube.cycles().corners {
            let (first, mut power) = (cycle.places()[0], Cube::SOLVED);
            for &place in cycle.places() {
                prop_assert_eq!(power.find_corner(first).0, place);
                power *= cube;
            }
            prop_assert_eq!(power.find_corner(first), (first, cycle.twist()));
            prop_assert!(cycle.places().len() > 1 || cycle.twist() != Twist::None);
            swaps += cycle.places().len() - 1;
        }
        prop_assert_eq!(cube.corner_parity() == Parity::Odd, swaps % 2 == 1);
    }

    #[test]
    fn a_rank_has_the_documented_digits(cube: Cube) {
        let pieces = cube.to_standard_orientation().pieces();
        let corners = pieces.corners.map(|(corner, twist)| (corner as u8, twist as u8));
        let edges = pieces.edges.map(|(edge, flip)| (edge as u8, flip as u8));
        let ([corners, twists], [edges, flips]) = (digits(&corners, 3), digits(&edges, 2));
        let expected = ((corners * 2_187 + twists) * 239_500_800 + edges / 2) * 2_048 + flips;
        prop_assert_eq!(cube.rank(), expected);
    }

    #[test]
    fn each_position_has_one_rank_and_each_rank_one_position(
        cube: Cube,
        rank in 0..Cube::POSITIONS,
    ) {
        prop_assert_eq!(Cube::from_rank(cube.rank()), Ok(cube.to_standard_orientation()));
        let ranked = Cube::from_rank(rank)?;
        prop_assert_eq!(ranked.rank(), rank);
        prop_assert_eq!(ranked.to_string().parse(), Ok(ranked));
    }

    #[test]
    fn a_symmetry_acts_alike_on_moves_and_cubes(moves: Algorithm) {
        for symmetry in Symmetry::ALL {
            let expected = Cube::SOLVED.apply(moves.transformed(symmetry));
            prop_assert_eq!(Cube::SOLVED.apply(&moves).transformed(symmetry), expected);
        }
    }

    #[test]
    fn all_images_have_one_of_them_as_their_canonical_cube(cube: Cube) {
        let images = Symmetry::ALL.map(|symmetry| cube.transformed(symmetry));
        prop_assert!(images.contains(&cube.canonical()));
        prop_assert_eq!(images.map(Cube::canonical), [cube.canonical(); 48]);
    }
}

/// The Lehmer code of the pieces, and their spins in base `sides`. The last place follows from the
/// others, and counts in neither.
fn digits(places: &[(u8, u8)], sides: u128) -> [u128; 2] {
    let (mut arrangement, mut spins) = (0, 0);
    for (index, &(piece, spin)) in places[..places.len() - 1].iter().enumerate() {
        let smaller = places[index..].iter().filter(|later| later.0 < piece).count();
        arrangement = arrangement * (places.len() - index) as u128 + smaller as u128;
        spins = spins * sides + u128::from(spin);
    }
    [arrangement, spins]
}
