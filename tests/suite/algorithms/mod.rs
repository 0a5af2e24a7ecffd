mod other_sizes;

use turnwise::cube::{Algorithm, Axis, Cube, Face, Layers, Move, Turn};

use crate::{METRICS, alg};

fn effect(moves: &Algorithm) -> Cube {
    Cube::SOLVED.apply(moves)
}

fn only(layers: &[Layers], moves: &Algorithm) -> bool {
    moves.iter().all(|mv| layers.contains(&mv.layers()))
}

fn check_simplified(moves: &Algorithm) {
    let simplified = moves.simplified();
    assert_eq!(effect(&simplified), effect(moves), "{moves}");
    assert_eq!(simplified.simplified(), simplified, "{moves}");
    assert!(
        METRICS.iter().all(|&metric| simplified.count(metric) <= moves.count(metric)),
        "{moves}"
    );
    assert!(only(&[Layers::Outer], &simplified) || !only(&[Layers::Outer], moves), "{moves}");
}

#[test]
fn every_short_run_on_an_axis_becomes_as_short_as_it_can() {
    let on_x: Vec<Move> = Move::ALL.into_iter().filter(|mv| mv.face().axis() == Axis::X).collect();
    let mut runs = vec![Algorithm::new()];
    for index in 0..1 + 18 + 18 * 18 {
        runs.extend(on_x.iter().map(|&mv| runs[index].clone() + [mv]).collect::<Vec<_>>());
    }
    let shorter: Vec<_> =
        runs.iter().filter(|run| run.len() < 3).map(|run| (effect(run), run)).collect();
    for run in &runs {
        check_simplified(run);
        let (cube, best) = (effect(run), run.simplified());
        for (_, other) in
            shorter.iter().filter(|(same, other)| *same == cube && other.len() < best.len())
        {
            assert!(
                METRICS.iter().any(|&m| other.count(m) > best.count(m)),
                "{run} could be {other}"
            );
        }
    }
}

#[test]
fn simplifying_merges_across_an_axis_and_leaves_the_rest() {
    let cases = [
        ("F B' F2", "F' B'"),
        ("R U D U' D' R", "R2"),
        ("L R", "L R"),
        ("R L'", "R L'"),
        ("R M' L'", "x"),
    ];
    for (text, expected) in cases {
        assert_eq!(alg(text).simplified(), alg(expected));
    }
}

#[test]
fn an_algorithm_grows_and_shrinks_at_its_end() {
    let mv = Move::from((Face::Up, Turn::Half));
    let mut moves = Algorithm::from([mv]) + alg("R")[0];
    moves.extend(&alg("F D"));
    assert_eq!((moves.pop(), moves), (Some(alg("D")[0]), alg("U2 R F")));
}

#[test]
fn metrics_follow_their_table() {
    let rows = [
        ("R", [1, 1, 1, 1]),
        ("Rw2", [1, 2, 1, 1]),
        ("M", [2, 2, 1, 1]),
        ("E2", [2, 4, 1, 1]),
        ("x2", [0, 0, 0, 1]),
    ];
    for (text, counts) in rows {
        assert_eq!(METRICS.map(|metric| alg(text).count(metric)), counts, "{text}");
    }
}

#[test]
fn editing_takes_every_index_up_to_the_end_and_no_other() {
    let (mut moves, mv) = (alg("R U"), "F".parse().unwrap());
    let error = moves.insert(3, mv).unwrap_err();
    assert_eq!(error.to_string(), "cannot insert a move at index 3 of an algorithm of length 2");
    assert_eq!((moves.remove(2), moves.remove(usize::MAX)), (None, None));
    moves.truncate(3);
    assert_eq!(moves, alg("R U"));

    for index in [2, 1, 0] {
        moves.insert(index, mv).unwrap();
    }
    assert_eq!(moves, alg("F R F U F"));
    assert_eq!(moves.remove(1), "R".parse().ok());
    moves.truncate(3);
    assert_eq!(moves, alg("F F U"));
}

#[test]
fn a_list_of_pairs_is_applied_in_order_however_long() {
    let pairs = [(Face::Right, Turn::Clockwise), (Face::Up, Turn::Half), (Face::Back, Turn::Half)];
    for times in [0, 1, 43, 100] {
        let expected = effect(&alg(&"R U2 B2 ".repeat(times)));
        assert_eq!(Cube::SOLVED.apply_turns(pairs.repeat(times)), expected);
    }
}

#[test]
fn each_named_face_turn_prints_as_its_name() {
    use turnwise::cube::Move as M;
    #[rustfmt::skip]
    let named = [
        M::U, M::U2, M::U_PRIME, M::R, M::R2, M::R_PRIME, M::F, M::F2, M::F_PRIME,
        M::D, M::D2, M::D_PRIME, M::L, M::L2, M::L_PRIME, M::B, M::B2, M::B_PRIME,
    ];
    assert_eq!(alg("U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'")[..], named);
}

#[test]
fn random_moves_are_face_turns_that_neither_cancel_nor_merge() {
    let mut random = crate::model::Random(1);
    let moves = Algorithm::random(18_000, || random.number());
    assert_eq!(moves.simplified().len(), 18_000);
    for turn in Move::FACE_TURNS {
        assert!((850..1_150).contains(&moves.iter().filter(|&&mv| mv == turn).count()), "{turn}");
    }
    for stuck in [0, 1, u64::MAX] {
        assert_eq!(Algorithm::random(30, || stuck).simplified().len(), 30);
    }
}
