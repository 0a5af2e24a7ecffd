//! Masks, and the turns of the top layer around an algorithm.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use turnwise::cube::{Algorithm, Case, Cube, Face, Group, Mask, Move, Turn};

use crate::cases;
use crate::model::Random;

const MASKS: [Mask; 4] = [Mask::SOLVED, Mask::LAST_LAYER_ORIENTED, Mask::CROSS, Mask::DOMINO];

fn top(turn: Option<Turn>) -> Cube {
    Cube::SOLVED.apply_turns(turn.map(|turn| (Face::Up, turn)))
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn auf_agrees_with_trying_all_16_turns(
        moves: Algorithm,
        (before, after) in any::<(Option<Turn>, Option<Turn>)>(),
        slip in vec(select(&Move::FACE_TURNS[..]), 0..2),
        mask in select(&MASKS[..]),
    ) {
        let effect = Cube::from(&moves.to_face_turns());
        let cube = (top(before) * effect * top(after)).inverse().apply(slip);
        let turns = || Turn::ALL.map(Some).into_iter().chain([None]);
        let mut pairs: Vec<_> = turns().flat_map(|a| turns().map(move |b| (a, b))).collect();
        pairs.retain(|&(a, b)| (cube * top(a) * effect * top(b)).meets(mask));

        let count = |(a, b): (Option<Turn>, Option<Turn>)| a.iter().chain(&b).count();
        let found = cube.auf(&moves.to_face_turns(), mask);
        prop_assert_eq!(found.map(count), pairs.iter().copied().map(count).min());
        if let Some(pair) = found {
            prop_assert!(pairs.contains(&pair));
            prop_assert_eq!(cube.auf(&moves, mask), found);
            prop_assert_eq!(Case::new(cube, mask).is_solved(), cube.auf(&[], mask).is_some());
        }
    }

    #[test]
    fn the_domino_mask_is_met_by_just_the_domino_group(seed: u64, slip in vec(any::<Move>(), 0..3)) {
        let turns = [Move::U, Move::D, Move::R2, Move::L2, Move::F2, Move::B2];
        let group = Group::generated_by(turns.map(|mv| Cube::SOLVED.apply(mv)));
        let mut random = Random(seed);
        let cube = group.random(|| random.number()).apply(slip);
        prop_assert_eq!(cube.meets(Mask::DOMINO), group.contains(cube.to_standard_orientation()));
        prop_assert!(group.contains(Mask::DOMINO.random(|| random.number())));
    }
}
