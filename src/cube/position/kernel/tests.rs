use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::layout::State;
use super::{arithmetic, canonical, dispatch, portable, sequence, shuffle, stickers, symmetry};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::FACES;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::testing::levels;
use crate::testing::model::{Random, facelets_after};

fn assert_matches_model(states: &[State], moves: &[Move]) {
    let text = Algorithm::from(moves.to_vec()).to_string();
    let expected = facelets_after(&text);
    for (kernel, &state) in states.iter().enumerate() {
        assert_eq!(Cube(state).to_string(), expected, "kernel {kernel} after {text}");
        assert_eq!(state, states[0], "kernel {kernel} after {text}");
    }
}

fn portably(moves: &[Move]) -> State {
    portable::turn_all(&State::SOLVED, moves)
}

fn random_moves(random: &mut Random, length: usize) -> Vec<Move> {
    (0..length).map(|_| random.pick(&Move::ALL)).collect()
}

#[test]
fn every_kernel_turns_and_composes_as_the_sticker_model_does() {
    let mut random = Random(1);
    for length in 0..200 {
        // Face turns alone take another path, which one other move anywhere must rule out.
        let mut moves: Vec<_> = (0..10 + length).map(|_| random.pick(&Move::FACE_TURNS)).collect();
        if length % 3 == 0 {
            moves = random_moves(&mut random, moves.len());
        } else if length % 3 == 1 {
            let at = 10 + random.number() as usize % length;
            moves[at] = random.pick(&Move::ALL[18..]);
        }
        let (start, rest) = (portably(&moves[..10]), &moves[10..]);
        let mut states = Vec::from([portably(&moves), start.turn_all(rest)]);
        states.push(rest.iter().fold(start, |state, &mv| state.turn(mv)));
        states.push(portable::compose(&start, &portably(rest)));
        for level in levels() {
            states.push(sequence::turn_all(level, start, rest));
            states.push(shuffle::compose(level, start, portably(rest)));
            states.push(shuffle::compose_by_call(level, start, &portably(rest)));
        }
        assert_matches_model(&states, &moves);
    }
}

#[test]
fn every_kernel_turns_many_cubes_as_the_portable_one_turns_each() {
    let mut random = Random(6);
    for (count, level) in (0..40).flat_map(|count| levels().map(move |level| (count, level))) {
        let before: Vec<_> = (0..count).map(|_| portably(&random_moves(&mut random, 30))).collect();
        let (moves, next) =
            (random_moves(&mut random, count), portably(&random_moves(&mut random, 30)));
        let (mut composed, mut turned) = (before.clone(), before.clone());
        arithmetic::compose_each(level, &mut composed, |state| state, &next);
        arithmetic::turn_each(level, turned.iter_mut().zip(moves.iter().copied()));
        for (at, state) in before.iter().enumerate() {
            assert_eq!(composed[at], portable::compose(state, &next), "{level:?}");
            assert_eq!(turned[at], portable::turn_all(state, &[moves[at]]), "{level:?}");
        }
        let children = Move::FACE_TURNS.map(|mv| portable::turn_all(&next, &[mv]));
        assert_eq!(arithmetic::children(level, &next, |state| state), children, "{level:?}");
    }
}

#[test]
fn every_kernel_gives_the_stickers_of_the_model() {
    let mut random = Random(7);
    for length in 0..200 {
        let moves = Algorithm::from(random_moves(&mut random, length % 40));
        let (state, expected) = (portably(&moves), facelets_after(&moves.to_string()));
        let portable = || Cube(state).map_stickers(|piece, side| FACES[piece][side]);
        for faces in levels().map(|level| stickers::facelets(level, &state, portable)) {
            assert_eq!(String::from_iter(faces.map(Face::letter)), expected, "{moves}");
        }
    }
}

#[test]
fn every_kernel_inverts_as_the_sticker_model_does() {
    let mut random = Random(2);
    // Enough for cycles of every length.
    for length in 0..400 {
        let moves = random_moves(&mut random, length % 40);
        let state = portably(&moves);
        let mut states = Vec::from([portable::inverse(&state), state.inverse()]);
        states.extend(levels().map(|level| shuffle::inverse(level, &state)));
        assert_matches_model(&states, &Algorithm::from(moves).inverse());
    }
}

#[test]
fn every_kernel_gives_the_images_that_transformed_moves_give() {
    let mut random = Random(4);
    for length in [0, 1, 1, 2, 2, 3, 4, 30, 30, 30].repeat(20) {
        let moves = Algorithm::from(random_moves(&mut random, length));
        let expected = Symmetry::ALL.map(|symmetry| portably(&moves.transformed(symmetry)));
        let least =
            expected.into_iter().min_by_key(|image| (image.words()[2] as u32, image.words()));
        for level in levels() {
            let found = Symmetry::ALL.map(|each| symmetry::transformed(level, &expected[0], each));
            assert_eq!(found, expected, "{level:?} after {moves}");
            assert_eq!(
                Some(canonical::least_image(level, &expected[0])),
                least,
                "{level:?} after {moves}"
            );
        }
    }
}

#[test]
fn every_kernel_finds_the_first_power_that_is_solved() {
    let mut random = Random(5);
    for length in 0..300 {
        let state = portably(&random_moves(&mut random, length % 30));
        let mut power = State::SOLVED;
        let order = (1..=2520).find(|_| {
            power = power.compose(state);
            power == State::SOLVED
        });
        assert!(levels().all(|level| Some(arithmetic::order(level, &state)) == order));
    }
}

/// Whatever the build's flags, no short operation settles for less than the processor has.
#[test]
#[cfg_attr(unoptimized, ignore = "no vector code runs in this build")]
fn a_shuffle_is_used_wherever_there_is_one() {
    let has_shuffle = |level| dispatch::with_shuffle!(level, _simd => true, else false);
    assert_eq!(dispatch::build_has_shuffle(), has_shuffle(fearless_simd::Level::baseline()));
    let is_offered = levels().any(has_shuffle);
    assert_eq!(has_shuffle(dispatch::best()), is_offered);
    assert_eq!(dispatch::may_shuffle() && has_shuffle(dispatch::nearest()), is_offered);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_pairs_kernel_takes_every_move_of_one_layer() {
    use crate::cube::moves::r#move::Layers;

    let mut random = Random(3);
    for mv in Move::ALL.repeat(20) {
        let start = portably(&random_moves(&mut random, 30));
        let one_layer = matches!(mv.layers(), Layers::Outer | Layers::Slice);
        let expected = one_layer.then(|| portable::compose(&start, &State::of_move(mv)));
        assert_eq!(super::pairs::turn(start, mv), expected, "{mv}");
    }
}
