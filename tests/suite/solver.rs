use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use turnwise::cube::solver::{SearchError, Solver};
use turnwise::cube::{Algorithm, Cube, Layers, Move};

use crate::model::Random;
use crate::{SUPERFLIP, T_PERM, cube, rotations};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// The distance of every position within five face turns, by breadth-first search.
static NEAR: LazyLock<HashMap<Cube, usize>> = LazyLock::new(|| {
    let (mut distances, mut frontier) = (HashMap::from([(Cube::SOLVED, 0)]), vec![Cube::SOLVED]);
    for distance in 1..=5 {
        let children = frontier.iter().flat_map(|cube| Move::FACE_TURNS.map(|mv| cube.apply(mv)));
        frontier = children
            .filter(|&child| *distances.entry(child).or_insert(distance) == distance)
            .collect();
        frontier.sort_unstable();
        frontier.dedup();
    }
    distances
});

/// The true distance, up to ten, by meeting in the middle.
fn distance(cube: Cube) -> Option<usize> {
    NEAR.iter().filter_map(|(&half, first)| Some(first + NEAR.get(&(cube * half))?)).min()
}

fn checked_length(cube: Cube, solution: &Algorithm) -> usize {
    assert!(cube.apply(solution).is_solved(), "{solution} does not solve {cube}");
    assert!(solution.iter().all(|mv| mv.layers() == Layers::Outer));
    assert_eq!(solution.simplified().len(), solution.len());
    solution.len()
}

fn scrambled(random: &mut Random, moves: &[Move], length: usize) -> Cube {
    let mut scramble = Algorithm::new();
    while scramble.len() < length {
        scramble = (scramble + [random.pick(moves)]).simplified();
    }
    Cube::SOLVED.apply(scramble)
}

#[test]
fn any_cube_held_any_way_is_solved_within_the_limit() {
    let mut random = Random(9);
    for rotation in rotations() {
        let start = Cube::random(|| random.number()) * rotation;
        assert!(checked_length(start, &SOLVER.solve(start)) <= 21);
        assert!(checked_length(start, &SOLVER.search(start).max_moves(20).run().unwrap()) <= 20);
        assert!(
            checked_length(start, &SOLVER.search(start).max_moves(usize::MAX).run().unwrap()) <= 30
        );
        assert!(SOLVER.solve(rotation).is_empty());
    }
}

#[test]
fn symmetric_positions_do_not_stall() {
    let patterns =
        ["", "M2 E2 S2", "F2 B2 U D' R2 L2 U D'", "M2 U M2 U2 M2 U M2", "M E M' E'", T_PERM];
    for start in patterns.into_iter().flat_map(|text| [cube(text), cube(text) * cube(SUPERFLIP)]) {
        let mut polls = 0;
        let over_budget = || {
            polls += 1;
            polls > 50_000
        };
        assert!(
            checked_length(start, &SOLVER.search(start).stop_when(over_budget).run().unwrap())
                <= 21
        );
    }
}

#[test]
fn short_answers_and_proofs_agree_with_breadth_first_search() {
    let mut random = Random(10);
    let subgroup = "U U2 U' D D2 D' R2 L2 F2 B2".parse::<Algorithm>().unwrap();
    for (index, length) in [1, 2, 4, 6, 7, 8, 8, 8, 9, 9, 10, 10, 10, 10].into_iter().enumerate() {
        let start = scrambled(
            &mut random,
            if index % 3 == 0 { &subgroup } else { &Move::FACE_TURNS },
            length,
        );
        let distance = distance(start).unwrap();
        let search = || SOLVER.search(start);
        assert!(checked_length(start, &SOLVER.solve(start)) == distance || distance > 8);
        assert_eq!(checked_length(start, &search().max_moves(distance).run().unwrap()), distance);
        assert_eq!(checked_length(start, &search().keep_shortening().run().unwrap()), distance);
        let too_few = search().max_moves(distance - 1).run();
        assert!(
            matches!(too_few, Err(SearchError::NoSolution { max_moves, .. }) if max_moves == distance - 1)
        );
    }
}

#[test]
fn a_limit_that_a_known_solution_meets_is_never_refused() {
    let mut random = Random(11);
    let subgroup = "U U2 U' D D2 D' R2 L2 F2 B2".parse::<Algorithm>().unwrap();
    // Every split between the phases, with second phases longer than the quick rounds allow.
    for (first, second) in
        (0..200).map(|round| (round % 11, 13 - round % 11)).chain([(0, 14), (1, 14)])
    {
        let start = scrambled(&mut random, &subgroup, second)
            * scrambled(&mut random, &Move::FACE_TURNS, first);
        assert!(
            checked_length(start, &SOLVER.search(start).max_moves(first + second).run().unwrap())
                <= first + second
        );
    }
    for length in (0..300).map(|round| 1 + round % 8) {
        let start = scrambled(&mut random, &Move::FACE_TURNS, length);
        assert!(checked_length(start, &SOLVER.solve(start)) <= length);
    }
}

#[test]
fn a_target_is_reached_up_to_rotation() {
    let mut random = Random(12);
    for (held, aimed) in rotations().zip(rotations().skip(7)) {
        let [start, target] =
            [held, aimed].map(|rotation| Cube::random(|| random.number()) * rotation);
        let end = start.apply(SOLVER.search(start).target(target).run().unwrap());
        assert_eq!(end.to_standard_orientation(), target.to_standard_orientation());
        assert_eq!(SOLVER.search(start).target(start * cube("R U x")).run().unwrap().len(), 2);
    }
}

#[test]
fn a_stopped_search_says_so_or_gives_its_best() {
    let mut random = Random(13);
    let start = Cube::random(|| random.number());
    assert_eq!(
        SOLVER.search(start).stop_when(|| true).stop_when(|| false).run(),
        Err(SearchError::Stopped)
    );
    let mut polls = 0..20_000;
    let best = SOLVER
        .search(start)
        .max_moves(30)
        .keep_shortening()
        .stop_when(|| polls.next().is_none())
        .run();
    assert!(
        checked_length(start, &best.unwrap())
            < SOLVER.search(start).max_moves(30).run().unwrap().len()
    );
}

#[cfg(feature = "std")]
#[test]
fn a_timeout_stops_a_hopeless_search() {
    use std::time::{Duration, Instant};

    let (hopeless, began) = (SOLVER.search(cube(SUPERFLIP)).max_moves(19), Instant::now());
    let hopeless = hopeless.stop_when(|| {
        assert!(began.elapsed() < Duration::from_secs(20), "the timeout has not fired");
        false
    });
    assert_eq!(hopeless.timeout(Duration::from_millis(20)).run(), Err(SearchError::Stopped));
    assert!(
        checked_length(
            cube(T_PERM),
            &SOLVER.search(cube(T_PERM)).timeout(Duration::MAX).run().unwrap()
        ) <= 21
    );
}

#[test]
fn threads_share_a_solver_and_get_the_same_answers() {
    let scramble = || {
        let mut random = Random(14);
        SOLVER.scramble(|| random.number())
    };
    let ((position, moves), other) = std::thread::scope(|scope| {
        let other = scope.spawn(scramble);
        (scramble(), other.join().unwrap())
    });
    assert!(Cube::SOLVED.apply(&moves) == position && moves.len() <= 21);
    assert_eq!((position, moves), other);
}

#[test]
fn a_scramble_is_never_within_one_turn_of_solved() {
    for start in ["", "R", "F'", "R2", "U'"].map(cube) {
        let halves = [(start.rank() >> 64) as u64, start.rank() as u64];
        let mut stuck = halves.into_iter().cycle();
        let (position, moves) = SOLVER.scramble(|| stuck.next().unwrap());
        assert!(moves.len() >= 2 && Cube::SOLVED.apply(moves) == position);
        let mut recovering = halves.into_iter().chain([0, 12_345]);
        assert_eq!(SOLVER.scramble(|| recovering.next().unwrap()).0.rank(), 12_345);
    }
}

#[test]
fn improvements_are_shown_and_only_a_proof_is_called_one() {
    let start = cube(T_PERM);
    let mut seen = Vec::new();
    let search = SOLVER.search(start).max_moves(30).keep_shortening();
    let best = search.on_improvement(|moves| seen.push(moves.clone())).run_with_proof().unwrap();
    assert!(best.is_shortest && seen.last() == Some(&best.moves));
    assert!(seen.is_sorted_by(|a, b| checked_length(start, a) > checked_length(start, b)));

    let mut random = Random(15);
    let far = Cube::random(|| random.number());
    let mut polls = 0..2_000;
    let stopped = SOLVER.search(far).keep_shortening().stop_when(|| polls.next().is_none());
    assert!(!stopped.run_with_proof().unwrap().is_shortest);
    assert!(!SOLVER.search(far).run_with_proof().unwrap().is_shortest);

    // Eight moves are always ruled out first, so that proves nine as well.
    for length in [0, 3, 8, 9, 10] {
        let start = scrambled(&mut random, &Move::FACE_TURNS, length);
        assert_eq!(distance(start), Some(length));
        let solution = SOLVER.search(start).max_moves(length).run_with_proof().unwrap();
        assert_eq!(solution.is_shortest, length <= 9);
    }
}

#[test]
fn answers_do_not_change_as_the_tables_deepen() {
    let mut random = Random(16);
    let cubes: Vec<_> = (0..30).map(|_| Cube::random(|| random.number())).collect();
    let used = Solver::new();
    let answers: Vec<_> = cubes.iter().map(|&cube| used.solve(cube)).collect();
    let partly_built = Solver::new();
    for (&cube, answer) in cubes.iter().zip(&answers).take(8) {
        assert_eq!([&partly_built.clone().solve(cube), &partly_built.solve(cube)], [answer; 2]);
    }
    for (&cube, answer) in cubes.iter().zip(&answers).rev().take(8) {
        assert_eq!([&Solver::new().solve(cube), &used.clone().solve(cube)], [answer; 2]);
    }
}

/// Every solution of up to `most` turns with none that merge, and with `R L` but not `L R`.
fn all_plainly(start: Cube, most: usize, path: &mut Vec<Move>, found: &mut Vec<Algorithm>) {
    if start.is_solved() {
        found.push(path.iter().copied().collect());
    }
    for next in Move::FACE_TURNS {
        let (face, moved) = (next.face(), start.apply(next));
        let follows = |last: &Move| last.face().axis() != face.axis() || last.face() < face;
        let may_solve = |left| left > 5 || NEAR.get(&moved).is_some_and(|&turns| turns <= left);
        if path.len() < most && path.last().is_none_or(follows) && may_solve(most - path.len() - 1)
        {
            path.push(next);
            all_plainly(moved, most, path, found);
            path.pop();
        }
    }
}

#[test]
fn the_list_has_each_solution_once() {
    for (text, most) in [("", 8), ("R U", 9), ("M2 E2 S2", 8), ("F R2 U' L", 9), ("R U F", 2)] {
        let (start, mut expected) = (cube(text).to_standard_orientation(), Vec::new());
        all_plainly(start, most, &mut Vec::new(), &mut expected);
        let mut listed: Vec<_> =
            SOLVER.search(start).max_moves(most).all().map(Result::unwrap).collect();
        expected.sort_by_key(ToString::to_string);
        listed.sort_by_key(ToString::to_string);
        assert_eq!(listed, expected, "{text}");
    }
}

#[test]
fn the_list_starts_no_longer_than_the_plain_answer() {
    let mut random = Random(18);
    for length in (0..=12).chain([30; 4]) {
        let start = scrambled(&mut random, &Move::FACE_TURNS, length);
        for most in [20, 21, 22, usize::MAX] {
            let first = SOLVER.search(start).max_moves(most).all().next().unwrap().unwrap();
            assert!(checked_length(start, &first) <= SOLVER.solve(start).len().min(most));
        }
    }
}

#[test]
fn a_list_shows_its_improvements_and_can_have_only_those() {
    let (start, mut seen) = (cube(T_PERM), Vec::new());
    let search = SOLVER.search(start).on_improvement(|moves| seen.push(moves.clone()));
    let mut records: Vec<_> = search.all().take(100).map(Result::unwrap).collect();
    records.dedup_by(|later, record| later.len() >= record.len());
    assert_eq!(seen, records);

    let mut random = Random(19);
    for (start, shortest) in [(start, 11), (cube("R' U"), 2), (Cube::SOLVED, 0)] {
        let listed = SOLVER.search(start).keep_shortening().all();
        let lengths: Vec<_> = listed.map(|it| checked_length(start, &it.unwrap())).collect();
        assert!(lengths.is_sorted_by(|a, b| a > b) && lengths.last() == Some(&shortest));
    }
    let (far, mut polls) = (Cube::random(|| random.number()), 0..20_000);
    let search = SOLVER.search(far).keep_shortening().stop_when(|| polls.next().is_none());
    let mut listed: Vec<_> = search.all().map(|it| it.map(|it| checked_length(far, &it))).collect();
    assert_eq!(listed.pop(), Some(Err(SearchError::Stopped)));
    assert!(listed.len() > 1 && listed.iter().flatten().is_sorted_by(|a, b| a > b));
}

/// The list remembers only so many of its first solutions.
#[test]
fn a_long_list_has_no_repeats() {
    let listed = SOLVER.search(cube("R U")).max_moves(30).all().take(12_000);
    assert_eq!(listed.map(Result::unwrap).collect::<HashSet<_>>().len(), 12_000);
}

#[test]
fn the_list_is_lazy_and_ends_when_it_is_stopped() {
    let mut random = Random(17);
    let start = Cube::random(|| random.number()) * cube("x y");
    for most in [21, usize::MAX] {
        let mut listed = SOLVER.search(start).max_moves(most).all().map(Result::unwrap);
        assert!(listed.by_ref().take(20).all(|moves| checked_length(start, &moves) <= most));
        assert!(listed.next().is_some());
    }
    let stopped: Vec<_> = SOLVER.search(start).stop_when(|| true).all().collect();
    assert_eq!(stopped, [Err(SearchError::Stopped)]);
}
