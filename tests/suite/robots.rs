use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::sync::LazyLock;

use allocation_counter::measure;
use turnwise::cube::solver::{Robot, RobotSearch, RobotSolver, SearchError};
use turnwise::cube::{Algorithm, Cube, Face, Move};

use crate::model::Random;
use crate::{SUPERFLIP, alg, cube, rotations};

fn robot(quarter: u8, half: u8) -> Robot {
    Robot::new(quarter, half).unwrap()
}

static SOLVERS: LazyLock<[(Robot, RobotSolver); 4]> = LazyLock::new(|| {
    [
        robot(1, 1).without(Face::Up),
        robot(1, 2),
        robot(1, 1).with_opposite_faces_together(),
        robot(5, 8).without(Face::Left).with_opposite_faces_together(),
    ]
    .map(|robot| (robot, RobotSolver::new(robot)))
});

fn checked_cost(robot: Robot, cube: Cube, solution: &Algorithm) -> u32 {
    assert!(cube.apply(solution).is_solved(), "{solution} does not solve {cube}");
    assert_eq!(solution.simplified().len(), solution.len());
    robot.cost(solution).unwrap() as u32
}

fn scramble(robot: Robot, random: &mut Random, moves: &[Move], length: usize) -> Algorithm {
    let mut scramble = Algorithm::new();
    while scramble.len() < length {
        let next = [random.pick(moves)];
        if robot.cost(&next).is_some() {
            scramble = (scramble + next).simplified();
        }
    }
    scramble
}

/// The least cost of every position within `most`, by Dijkstra's algorithm.
fn least_costs(robot: Robot, most: u64) -> HashMap<Cube, u64> {
    let pairs = Move::FACE_TURNS.map(|first| Move::FACE_TURNS.map(|second| [first, second]));
    let opposite = pairs.as_flattened().iter().filter(|[a, b]| a.face() == b.face().opposite());
    let moves = Move::FACE_TURNS.chunks(1).chain(opposite.map(|pair| &pair[..]));
    let moves: Vec<_> =
        moves.filter_map(|moves| Some((robot.cost(moves)?, Cube::SOLVED.apply(moves)))).collect();
    let (mut costs, mut open) = (HashMap::new(), BinaryHeap::from([Reverse((0, Cube::SOLVED))]));
    while let Some(Reverse((cost, cube))) = open.pop() {
        if let Entry::Vacant(unseen) = costs.entry(cube) {
            unseen.insert(cost);
            let within = moves.iter().filter(|(more, _)| cost + more <= most);
            open.extend(within.map(|&(more, moved)| Reverse((cost + more, cube * moved))));
        }
    }
    costs
}

#[test]
fn a_robot_adds_up_what_it_can_make() {
    let together = robot(2, 3).with_opposite_faces_together();
    for (text, apart, at_once) in
        [("", 0, 0), ("R L' U2", 7, 5), ("R L2", 5, 3), ("R2 L R", 7, 5), ("R R", 4, 4)]
    {
        assert_eq!(
            [robot(2, 3), together].map(|it| it.cost(&alg(text))),
            [apart, at_once].map(Some)
        );
    }
    for text in ["M", "Rw", "x", "R U"] {
        assert_eq!(together.without(Face::Up).cost(&alg(text)), None);
    }
    assert_eq!(together.without(Face::Up).without(Face::Down).cost(&alg("U")), Some(2));
}

#[test]
fn a_half_turn_costs_one_to_two_quarter_turns() {
    for (quarter, half) in
        (0..=255_u16).flat_map(|quarter| (0..=255).map(move |half| (quarter, half)))
    {
        let is_fair = quarter >= 1 && (quarter..=2 * quarter).contains(&half);
        assert_eq!(Robot::new(quarter as u8, half as u8).is_ok(), is_fair);
    }
    assert!(Robot::new(2, 5).unwrap_err().to_string().ends_with("the costs are 2 and 5"));
}

#[test]
fn every_robot_solves_any_cube_held_any_way_within_32_turns() {
    let mut random = Random(1);
    for (robot, solver) in &*SOLVERS {
        let held = rotations().step_by(2).map(|held| Cube::random(|| random.number()) * held);
        for start in held.chain(["", "U", "L", "M2 E2 S2", SUPERFLIP].map(cube)) {
            let solution = solver.solve(start);
            assert!(solution.len() <= 32 && checked_cost(*robot, start, &solution) <= 32 * 8);
        }
        assert_eq!(solver.solve(cube("R D2 F'")), alg("F D2 R'"));
    }
}

#[test]
fn the_cheapest_solutions_and_their_proofs_agree_with_dijkstra() {
    let mut random = Random(2);
    for ((robot, solver), most) in SOLVERS.iter().zip([4, 5, 3, 21]) {
        let costs = least_costs(*robot, most);
        // A cheapest way has a point in the middle, if it is a half turn short of twice the table.
        let known = 2 * most + 1 - robot.cost(&alg("R2")).unwrap();
        for length in (1..=9).chain([6, 7, 8]) {
            let start =
                Cube::SOLVED.apply(scramble(*robot, &mut random, &Move::FACE_TURNS, length));
            let ways =
                costs.iter().filter_map(|(&half, cost)| Some(cost + costs.get(&(start * half))?));
            let Some(least) = ways.min().filter(|&least| least <= known) else {
                assert!(solver.search(start).max_cost(known as u32).run().is_err());
                continue;
            };
            let (least, search) = (least as u32, || solver.search(start));
            assert_eq!(
                checked_cost(*robot, start, &search().keep_shortening().run().unwrap()),
                least
            );
            assert_eq!(
                checked_cost(*robot, start, &search().max_cost(least).run().unwrap()),
                least
            );
            let too_cheap = search().max_cost(least - 1).run();
            assert!(matches!(too_cheap, Err(SearchError::NoSolution { .. })));
        }
    }
}

/// These are too long for the endgame table, and split between the phases in every way.
#[test]
fn a_limit_that_a_known_solution_meets_is_never_refused() {
    let (mut random, subgroup) = (Random(3), alg("U U2 U' D D2 D' R2 L2 F2 B2"));
    for (robot, solver) in &*SOLVERS {
        for first in (0..=11).cycle().take(36) {
            let known = scramble(*robot, &mut random, &Move::FACE_TURNS, first)
                + scramble(*robot, &mut random, &subgroup, 11 - first);
            let (start, limit) = (Cube::SOLVED.apply(known.inverse()), robot.cost(&known).unwrap());
            let found = solver.search(start).max_cost(limit as u32).run().unwrap();
            assert!(checked_cost(*robot, start, &found) <= limit as u32);
        }
    }
}

#[test]
fn searching_on_lowers_the_cost_and_a_stop_is_heeded() {
    let mut random = Random(4);
    for (robot, solver) in &*SOLVERS {
        let (start, mut polls) = (Cube::random(|| random.number()), 0..2_000);
        let better = solver.search(start).keep_shortening().stop_when(|| polls.next().is_none());
        let [better, first] = [better.run().unwrap(), solver.solve(start)];
        assert!(checked_cost(*robot, start, &better) < checked_cost(*robot, start, &first));
        assert_eq!(solver.search(start).stop_when(|| true).run(), Err(SearchError::Stopped));
    }
}

#[test]
fn a_generous_limit_changes_neither_the_answer_nor_the_work() {
    let mut random = Random(6);
    for (robot, solver) in SOLVERS.iter().cycle().take(12) {
        let start = Cube::random(|| random.number());
        let run = |limit: Option<u32>| {
            let asks = Cell::new(0);
            let search = solver.search(start).stop_when(|| asks.replace(asks.get() + 1) < 0);
            let moves = limit.into_iter().fold(search, RobotSearch::max_cost).run().unwrap();
            (moves, asks.get())
        };
        let half_turns = 30 * robot.cost(&alg("R2")).unwrap() as u32;
        assert_eq!([run(Some(u32::MAX)), run(Some(half_turns))], [run(None), run(None)]);
    }
}

#[test]
fn a_robot_reaches_a_target_and_shows_each_improvement() {
    let mut random = Random(7);
    for ((robot, solver), held) in SOLVERS.iter().zip(rotations().step_by(5)) {
        let [start, target] = [held, cube("x")].map(|by| Cube::random(|| random.number()) * by);
        let (mut costs, mut polls) = (Vec::new(), 0..2_000);
        let search = solver.search(start).target(target).keep_shortening();
        let search = search.on_improvement(|moves| costs.push(robot.cost(moves).unwrap()));
        let best = search.stop_when(|| polls.next().is_none()).run_with_proof().unwrap();
        let end = start.apply(&best.moves);
        assert_eq!(end.to_standard_orientation(), target.to_standard_orientation());
        assert!(!best.is_shortest && costs.len() > 1 && costs.is_sorted_by(|a, b| a > b));
        assert_eq!(costs.pop(), robot.cost(&best.moves));
    }
}

/// The fewest turns need not be the cheapest, so they prove nothing.
#[test]
fn a_robot_calls_only_the_cheapest_solution_proved() {
    let (_, solver) = &SOLVERS[1];
    let start = cube("R2 U2 F2 R2 U2 F2");
    assert!(!solver.search(start).run_with_proof().unwrap().is_shortest);
    assert!(solver.search(start).keep_shortening().run_with_proof().unwrap().is_shortest);
    assert!(solver.search(cube("R U F'")).run_with_proof().unwrap().is_shortest);
}

fn check_memory(robot: Robot) {
    let mut solver = None;
    let kept = measure(|| solver = Some(RobotSolver::new(robot))).bytes_current;
    assert!(kept < 26_500_000, "{robot:?} keeps {kept}");
    let mut random = Random(5);
    let start = Cube::random(|| random.number());
    checked_cost(robot, start, &solver.unwrap().solve(start));
}

#[test]
fn the_highest_costs_stay_within_the_documented_memory() {
    check_memory(robot(200, 255));
}

#[test]
#[ignore = "builds over a hundred solvers"]
fn every_kind_of_robot_stays_within_the_documented_memory() {
    let small =
        (1..=6).flat_map(|quarter| (quarter..=2 * quarter).map(move |half| (quarter, half)));
    for (quarter, half) in small.chain([(128, 255), (127, 254), (254, 255), (255, 255)]) {
        for robot in [robot(quarter, half), robot(quarter, half).without(Face::Down)] {
            check_memory(robot);
            check_memory(robot.with_opposite_faces_together());
        }
    }
}
