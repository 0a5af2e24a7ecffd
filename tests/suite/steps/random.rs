//! Random goals, moves and costs, against the plain search.

use turnwise::cube::solver::StepSolver;
use turnwise::cube::{Algorithm, Corner, Cube, Edge, Face, Move};

use super::plain::{Goal, Plain, Runs, Verdict};
use super::{budget, solve};
use crate::model::Random;
use crate::rotations;

/// Some of `pieces` to place, and some others to orient.
fn split<T: Copy>(random: &mut Random, pieces: &[T]) -> [Vec<T>; 2] {
    let [placed, oriented] =
        random.pick(&[[0, 0], [2, 0], [2, 2], [0, 5], [2, 8], [0, 10], [6, 2], [10, 0]]);
    let mut lists = [Vec::new(), Vec::new()];
    for &piece in pieces {
        match random.below(10) {
            roll if roll < placed => lists[0].push(piece),
            roll if roll < placed + oriented => lists[1].push(piece),
            _ => {}
        }
    }
    lists
}

pub fn goal(random: &mut Random) -> Goal {
    let ([centers, _], [_, sliced]) = (split(random, &Face::ALL), split(random, &Edge::ALL));
    Goal { corners: split(random, &Corner::ALL), edges: split(random, &Edge::ALL), centers, sliced }
}

pub fn costs(random: &mut Random, most_moves: u32) -> Vec<(Move, u32)> {
    let among = random.pick(&[18, 27, 54]);
    let (least, spread) =
        random.pick(&[(1, 1), (1, 1), (1, 3), (7, 1), (5, 8), (90, 200), (400_000, 600_001)]);
    let count = random.below(most_moves + 1);
    (0..count).map(|_| (random.pick(&Move::ALL[..among]), least + random.below(spread))).collect()
}

pub fn runs(solver: &StepSolver, moves: &Algorithm) -> Runs {
    let runs = moves.chunk_by(|a, b| a.face().axis() == b.face().axis());
    (solver.cost(moves).unwrap(), runs.map(|run| Cube::SOLVED.apply(run)).collect())
}

/// Compares lists as long as the plain search can make in `nodes`, and counts their solutions.
fn compare_lists(seed: u64, nodes: usize) -> usize {
    let random = &mut Random(seed);
    let most_moves = random.pick(&[4, 8, 16]);
    let (mask, costs) = (goal(random).mask(), costs(random, most_moves));
    let solver = StepSolver::with_memory(mask, &costs, random.pick(&[50_000, 1_000_000])).unwrap();
    let (plain, held) = (Plain::new(mask, &costs), random.pick(&rotations().collect::<Vec<_>>()));

    let (mut cube, mut max_cost, mut compared) = (held, 0, 0);
    for _ in 0..12 * costs.len().min(1) {
        let (mv, cost) = random.pick(&costs);
        max_cost += cost;
        if random.below(3) > 0 {
            cube = cube.apply(mv.inverse());
        }
        let Some(expected) = plain.all(cube, max_cost.into(), nodes) else { break };
        let list = || {
            let search = solver.search(cube).max_cost(max_cost).stop_when(budget(100_000));
            search.all().collect::<Result<Vec<_>, _>>().unwrap()
        };
        let all = list();
        let mut found: Vec<_> = all.iter().map(|moves| runs(&solver, moves)).collect();
        assert!(found.is_sorted_by_key(|solution| solution.0), "seed {seed}");
        found.sort();
        assert_eq!(found, expected, "seed {seed}");
        assert_eq!(solve(&solver, cube).as_ref(), Ok(&all[0]), "seed {seed}");

        // A longer search makes the tables grow.
        solver.search(cube).stop_when(budget(nodes as u32 / 100)).all().for_each(drop);
        assert_eq!(list(), all, "seed {seed}");
        compared += all.len();
    }
    compared
}

/// Compares least costs where the plain search needs at most `most` positions, and gives those.
fn compare_costs(seed: u64, most: usize) -> Vec<Verdict> {
    let random = &mut Random(seed);
    let (goal, costs) = (goal(random), costs(random, 4));
    let solver = StepSolver::with_memory(goal.mask(), &costs, 2_000_000).unwrap();
    let compare = |_| {
        // A few foreign moves, and then some of its own, make the close calls.
        let foreign: Vec<_> = (0..random.below(3)).map(|_| random.pick(&Move::ALL)).collect();
        let own: Vec<_> = (0..4 * costs.len()).map(|_| random.pick(&costs).0).collect();
        let cube = Cube::SOLVED.apply(foreign).apply(own);
        let expected = goal.least_cost(cube, &costs, most)?;
        let found = solve(&solver, cube).inspect(|it| assert!(cube.apply(it).meets(goal.mask())));
        let cost = found.map(|moves| solver.cost(&moves).unwrap());
        assert_eq!(cost, expected, "seed {seed}: {goal:?} in {costs:?}");
        Some(expected)
    };
    (0..4).filter_map(compare).collect()
}

#[test]
fn all_lists_what_a_plain_search_finds() {
    let solutions: usize = (0..60).map(|seed| compare_lists(seed, 3_000)).sum();
    assert!(solutions > 1_000, "{solutions}");
}

#[test]
fn least_costs_and_refusals_are_those_of_a_plain_search() {
    let verdicts = (0..150).flat_map(|seed| compare_costs(seed, 600));
    let (solved, refused): (Vec<_>, Vec<_>) = verdicts.partition(Result::is_ok);
    assert!(solved.len() > 100 && refused.len() > 100, "{} and {}", solved.len(), refused.len());
}

#[test]
#[ignore = "takes a minute"]
fn many_more_agree_with_the_plain_search() {
    for seed in 1_000..2_000 {
        compare_lists(seed, 20_000);
        compare_costs(seed, 10_000);
    }
}
