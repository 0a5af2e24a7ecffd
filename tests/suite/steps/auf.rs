//! Searches in which `U` is free before and after.

use std::collections::BTreeSet;

use super::plain::{Plain, Runs};
use super::*;

fn top_turns() -> [Cube; 4] {
    ["", "U", "U2", "U'"].map(cube)
}

#[test]
fn the_z_permutation_has_ten_algorithms_from_other_angles() {
    let solver = StepSolver::new(Mask::SOLVED, &turns("R U")).unwrap();
    let start = cube("M' U M2 U M2 U M' U2 M2");
    assert_eq!(solver.search(start).max_cost(15).all().count(), 0);

    let angles = top_turns().into_iter().flat_map(|a| top_turns().map(|b| a * start * b));
    let mut expected: BTreeSet<_> =
        angles.flat_map(|it| solver.search(it).max_cost(15).all()).map(Result::unwrap).collect();
    expected.retain(|moves| moves[0].face() != Face::Up && moves[14].face() != Face::Up);
    let all = solver.search(start).up_to_auf().max_cost(15).all();
    let mut found: Vec<_> = all.map(Result::unwrap).collect();
    found.sort();
    assert!(found.len() == 10 && found.iter().eq(&expected), "{found:?}");
}

#[test]
fn a_skip_has_only_the_empty_solution() {
    for blocks in ["", "U", "R U", "R F"] {
        let solver = StepSolver::new(Mask::SOLVED, &turns(blocks)).unwrap();
        assert!(solver.search(cube("U y")).up_to_auf().all().eq([Ok(Algorithm::new())]));
    }
}

#[test]
fn the_free_turns_need_not_be_among_the_moves() {
    let solver = StepSolver::new(Mask::SOLVED, &turns("R D")).unwrap();
    let run = |text| solver.search(cube(text)).up_to_auf().stop_when(budget(100_000)).run();
    assert_eq!(run("U R D2 U2"), Ok(alg("D2 R'")));
    assert_eq!(run("R U R"), Err(SearchError::Unreachable));
}

/// Compares a list with those of a plain search from each angle, and counts its solutions.
fn compare(seed: u64, nodes: usize) -> usize {
    let random = &mut Random(seed);
    let usual = [Mask::SOLVED, Mask::LAST_LAYER_ORIENTED, Mask::ROUX_BLOCKS, Mask::DOMINO];
    let goals = [random.pick(&usual), random::goal(random).mask()];
    let (mask, mut costs) = (random.pick(&goals), random::costs(random, 6));
    let price = costs.first().map_or(1, |&(_, cost)| cost);
    costs.extend(alg(random.pick(&["", "U", "U2", "U U2 U'"])).iter().map(|&mv| (mv, price)));
    let solver = StepSolver::with_memory(mask, &costs, 1_000_000).unwrap();
    let plain = Plain::new(mask, &costs).with_last_turns(&top_turns());

    let held = random.pick(&rotations().collect::<Vec<_>>());
    let mut undone = random.pick(&[Cube::SOLVED, held]) * random.pick(&top_turns());
    let (mut max_cost, mut compared) = (0, 0);
    for _ in 0..8 * costs.len().min(1) {
        let (mv, cost) = random.pick(&costs);
        (undone, max_cost) = (undone.apply(mv.inverse()), max_cost + cost);
        let start = undone * random.pick(&top_turns());
        let lists = top_turns().map(|turn| plain.all(start * turn, max_cost.into(), nodes));
        let Some(lists) = lists.into_iter().collect::<Option<Vec<_>>>() else { break };
        let expected = BTreeSet::from_iter(lists.concat());
        // Where spellings of a run tie, with `U` and without, the solver may take either.
        let may_turn_top = |run: &Cube| plain.can_be_spelled_with(*run, &Move::U.turns(), &costs);
        let is_due =
            |(_, runs): &Runs| !runs.first().into_iter().chain(runs.last()).any(may_turn_top);

        let search = || solver.search(start).up_to_auf().stop_when(budget(300_000));
        let all: Vec<_> = search().max_cost(max_cost).all().map(Result::unwrap).collect();
        let mut found: Vec<_> = all.iter().map(|moves| random::runs(&solver, moves)).collect();
        assert!(found.is_sorted_by_key(|solution| solution.0), "seed {seed}");
        found.sort();
        assert!(
            found.is_sorted_by(|a, b| a < b) && found.iter().all(|it| expected.contains(it)),
            "seed {seed}"
        );
        assert!(expected.iter().all(|it| !is_due(it) || found.contains(it)), "seed {seed}");
        let mut ends = all.iter().flat_map(|moves| moves.first().into_iter().chain(moves.last()));
        assert!(ends.all(|mv| !Move::U.turns().contains(mv)), "seed {seed}");
        assert!(all.iter().all(|moves| start.auf(moves, mask).is_some()), "seed {seed}");
        assert_eq!(search().run().as_ref(), Ok(&all[0]), "seed {seed}");
        compared += all.len();
    }
    compared
}

#[test]
fn a_list_is_that_of_plain_searches_from_every_angle() {
    let solutions: usize = (0..30).map(|seed| compare(seed, 1_000)).sum();
    assert!(solutions > 100, "{solutions}");
}

#[test]
#[ignore = "takes a minute"]
fn many_more_lists_agree() {
    for seed in 1_000..1_200 {
        compare(seed, 2_000);
    }
}
