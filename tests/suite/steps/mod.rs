mod auf;
mod effort;
mod memory;
mod plain;
mod random;

use std::collections::BTreeMap;
use std::thread;

use turnwise::cube::solver::{CostError, SearchError, StepSolutions, StepSolver};
use turnwise::cube::{Algorithm, Corner, Cube, Edge, Face, Mask, Move, Turn};

use crate::model::Random;
use crate::{T_PERM, alg, cube, rotations};

const U_PERM: &str = "R2 U R U R' U' R' U' R' U R'";

/// Stops a search once it has asked this often, so that one that has gone astray fails.
fn budget(mut polls: u32) -> impl FnMut() -> bool + Send {
    move || polls.checked_sub(1).inspect(|&left| polls = left).is_none()
}

/// All three turns of each of `blocks`.
fn turns(blocks: &str) -> Algorithm {
    blocks.split_whitespace().flat_map(|block| alg(&format!("{block} {block}2 {block}'"))).collect()
}

fn solve(solver: &StepSolver, cube: Cube) -> Result<Algorithm, SearchError> {
    solver.search(cube).stop_when(budget(300_000)).run()
}

fn listed(solver: &StepSolver, cube: Cube) -> Vec<String> {
    let all = solver.search(cube).stop_when(budget(10_000)).all();
    all.map(|moves| moves.unwrap().to_string()).collect()
}

fn random_cubes(count: usize) -> Vec<Cube> {
    let mut random = Random(13);
    (0..count).map(|_| Cube::random(|| random.number())).collect()
}

/// Each cross within `most_cost` and what it costs, by Dijkstra's method on whole cubes.
fn crosses(costs: &[(Move, u32)], most_cost: u64) -> Vec<(Cube, u64)> {
    let key = |cube: Cube| {
        let edges = [Edge::Df, Edge::Dr, Edge::Db, Edge::Dl].map(|edge| cube.find_edge(edge));
        edges.iter().fold(0, |key, &(at, flip)| 24 * key + 2 * at as usize + flip as usize)
    };
    let (mut known, mut settled) = (vec![most_cost + 1; 24 * 24 * 24 * 24], Vec::new());
    let mut open = BTreeMap::from([(0, vec![Cube::SOLVED])]);
    known[key(Cube::SOLVED)] = 0;
    while let Some((total, mut cubes)) = open.pop_first() {
        cubes.retain(|&cube| known[key(cube)] == total);
        for cube in cubes {
            settled.push((cube, total));
            for &(mv, cost) in costs {
                let (before, total) = (cube.apply(mv.inverse()), total + u64::from(cost));
                if total < known[key(before)] {
                    known[key(before)] = total;
                    open.entry(total).or_default().push(before);
                }
            }
        }
    }
    settled
}

#[test]
fn every_cross_takes_the_published_number_of_moves() {
    let solver = StepSolver::new(Mask::CROSS, &Move::FACE_TURNS).unwrap();
    let mut counts = [0; 9];
    for (cube, least) in crosses(&Move::FACE_TURNS.map(|mv| (mv, 1)), 9) {
        let moves = solve(&solver, cube).unwrap();
        assert!(moves.len() as u64 == least && cube.apply(&moves).meets(Mask::CROSS), "{moves}");
        counts[moves.len()] += 1;
    }
    assert_eq!(counts, [1, 15, 158, 1_394, 9_809, 46_381, 97_254, 34_966, 102]);
}

#[test]
fn the_superflip_takes_seven_moves_to_orient_its_edges() {
    let goal = Mask::EMPTY.with_oriented_edges(&Edge::ALL);
    let solver = StepSolver::new(goal, &Move::FACE_TURNS).unwrap();
    assert_eq!(solve(&solver, cube(crate::SUPERFLIP)).unwrap().len(), 7);
}

/// A length that is 0 just at the goal, and else one more than the best after a move, is the least.
#[test]
fn a_domino_reduction_is_one_move_longer_than_the_best_after_a_move() {
    let solver = StepSolver::new(Mask::DOMINO, &Move::FACE_TURNS).unwrap();
    for cube in random_cubes(3) {
        let moves = solve(&solver, cube).unwrap();
        let after = cube.children().map(|child| solve(&solver, child).unwrap().len());
        assert!(cube.apply(&moves).meets(Mask::DOMINO));
        assert_eq!(after.into_iter().min(), Some(moves.len() - 1));
    }
}

#[test]
fn costs_of_any_size_give_the_cheapest_cross() {
    let (mut random, mut uneven) = (Random(1), Random(2));
    let graded = Move::FACE_TURNS.map(|mv| (mv, 500_000 + random.below(500_001)));
    let far_apart = Move::FACE_TURNS.map(|mv| (mv, 1 << uneven.below(17)));
    let beyond_a_byte: Vec<_> =
        alg("R U F").iter().map(|&mv| (mv, 12)).chain([(alg("U2")[0], 11)]).collect();
    for (costs, most_cost) in [(&graded[..], 3_000_000), (&far_apart, 300), (&beyond_a_byte, 999)] {
        let solver = StepSolver::with_costs(Mask::CROSS, costs).unwrap();
        let crosses = crosses(costs, most_cost);
        for &(cube, least) in crosses.iter().rev().step_by(crosses.len() / 100) {
            let moves = solve(&solver, cube).unwrap();
            assert!(cube.apply(&moves).meets(Mask::CROSS));
            assert_eq!(solver.cost(&moves), Some(least));
        }
    }
}

#[test]
fn answers_do_not_depend_on_tables_threads_or_holding() {
    let (moves, cubes) = (Move::FACE_TURNS, random_cubes(6));
    for goal in [Mask::X_CROSS, Mask::EO_LINE, Mask::ROUX_LEFT_BLOCK] {
        let small = StepSolver::with_memory(goal, &moves.map(|mv| (mv, 1)), 400_000).unwrap();
        let solver = StepSolver::new(goal, &moves).unwrap();
        let solve_all =
            |solver| cubes.iter().map(|&it| solve(solver, it).unwrap()).collect::<Vec<_>>();
        let expected = solve_all(&small);
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| assert_eq!(solve_all(&solver), expected));
            }
        });
        for ((&cube, moves), held) in
            cubes.iter().zip(&expected).zip(rotations().skip(1).step_by(4))
        {
            let turned = solve(&solver, cube * held).unwrap();
            assert!(cube.apply(moves).meets(goal) && (cube * held).apply(&turned).meets(goal));
            assert_eq!(turned.len(), moves.len());
        }
    }
}

#[test]
fn a_list_goes_on_unbroken_while_the_tables_grow() {
    // The counts are those of twips 0.12.3.
    let solver = StepSolver::new(Mask::SOLVED, &turns("R U")).unwrap();
    let list = || {
        let search = solver.search(cube(U_PERM)).max_cost(15).stop_when(budget(100_000));
        search.all().collect::<Result<Vec<_>, _>>().unwrap()
    };
    let first = list();
    let count = |length| first.iter().filter(|moves| moves.len() == length).count();
    assert_eq!(([11, 12, 13, 14, 15].map(count), first.len()), ([1, 0, 4, 1, 14], 20));
    assert_eq!(first, list());
}

#[test]
fn a_run_has_one_cheapest_spelling() {
    let priced = |moves, costs: &[u32]| {
        StepSolver::with_costs(
            Mask::SOLVED,
            &alg(moves).into_iter().zip(costs.to_vec()).collect::<Vec<_>>(),
        )
    };
    assert_eq!(listed(&priced("R R2", &[1, 2]).unwrap(), cube("R2")), ["R2"]);
    assert_eq!(listed(&priced("R R2", &[1, 3]).unwrap(), cube("R2")), ["R R"]);
    assert_eq!(listed(&priced("R R2 R2", &[2, 3, 9]).unwrap(), cube("R2")), ["R2"]);
    assert_eq!(listed(&priced("R", &[5]).unwrap(), cube("R")), ["R R R"]);
    assert_eq!(listed(&priced("L R", &[1, 1]).unwrap(), cube("L' R'")), ["R L"]);
}

#[test]
fn a_list_ends_when_no_solution_is_left() {
    let solver = StepSolver::new(Mask::SOLVED, &alg("R2 U2")).unwrap();
    let the_other_way_round = alg("(R2 U2)5").to_string();
    assert_eq!(listed(&solver, cube("R2 U2")), ["U2 R2", &the_other_way_round]);
    assert_eq!(listed(&solver, cube("y")), [""]);
    // The first move meets the goal, but its run is not over.
    let solver = StepSolver::new(Mask::CROSS, &alg("U2 D")).unwrap();
    assert_eq!(listed(&solver, cube("D'")), ["D", "U2 D"]);
    assert_eq!(listed(&StepSolver::new(Mask::EMPTY, &[]).unwrap(), cube(T_PERM)), [""]);
}

#[test]
fn a_limit_is_in_the_costs_that_were_given() {
    let solver = StepSolver::with_costs(Mask::CROSS, &Move::FACE_TURNS.map(|it| (it, 10))).unwrap();
    // At first it searches, and later it only reads a table.
    for cube in random_cubes(4) {
        let search = |max_cost| solver.search(cube).max_cost(max_cost).stop_when(budget(100_000));
        let least = 10 * search(80).run().unwrap().len();
        let refusal = search(least as u32 - 1).run();
        assert!(
            matches!(refusal, Err(SearchError::NoSolution { max_moves, .. }) if max_moves == least - 1)
        );
        assert_eq!(search(least as u32 - 1).all().count(), 0);
        assert!(search(least as u32).run().is_ok());
    }
    assert_eq!((solver.cost(&alg("R U2")), solver.cost(&alg("R M"))), (Some(20), None));
}

#[test]
fn what_the_moves_cannot_reach_is_refused_before_any_search() {
    use Corner::{Dfr, Drb, Ubr, Ufl, Ulb, Urf};
    // In the last, the corners' twists cannot add up, however the loose edges lie.
    let loose = Mask::EMPTY.with_centers(&Face::ALL).with_oriented_edges(&Edge::ALL[..8]);
    let loose = loose.with_oriented_corners(&[Urf, Ufl, Ulb, Ubr, Dfr, Drb]);
    for (goal, blocks, scramble) in [
        (Mask::SOLVED, "R U", T_PERM),
        (Mask::CROSS, "", "R"),
        (Mask::EO_LINE, "U R D L", "F"),
        (Mask::DOMINO, "U R F", "B"),
        ("slice: FR FL BL BR".parse().unwrap(), "U R", "L F'"),
        (Mask::LAST_LAYER_ORIENTED, "M U", "R U R' U R U2 R'"),
        (loose, "R U M E S", "[[R' D' R D R' D' R D, U], y] [R U R' U' R U R' U', D2]"),
    ] {
        let solver = StepSolver::new(goal, &turns(blocks)).unwrap();
        let search = || solver.search(cube(scramble)).stop_when(|| true);
        assert_eq!(search().run(), Err(SearchError::Unreachable), "{blocks}");
        assert_eq!(search().all().collect::<Vec<_>>(), [Err(SearchError::Unreachable)]);
    }
}

#[test]
fn a_long_check_for_solvability_can_be_stopped() {
    let goal = "U R F D L B oriented: UR UF UB DR DF DL DB FL BR".parse().unwrap();
    let solver = StepSolver::new(goal, &alg("Fw2 Dw M M2")).unwrap();
    let search = |asks| solver.search(cube("R' L' F2 B' L' U")).stop_when(budget(asks));
    assert_eq!(search(10_000).run(), Err(SearchError::Unreachable));
    assert_eq!(search(2).run(), Err(SearchError::Stopped));
    assert!(search(2).all().eq([Err(SearchError::Stopped)]));
}

#[test]
fn costs_must_be_from_one_to_a_million() {
    let [up, right] = [Face::Up, Face::Right].map(|face| Move::new(face, Turn::Half));
    let refusal = |cost| StepSolver::with_costs(Mask::EMPTY, &[(up, 1), (right, cost)]).err();
    assert!(matches!(refusal(0), Some(CostError::Zero { index: 1, step, .. }) if step == right));
    assert_eq!(refusal(1_000_000), None);
    let message = refusal(1_000_001).unwrap().to_string();
    assert_eq!(message, "R2, at index 1, costs 1000001; the most is 1000000");
}

#[test]
fn a_stop_is_the_last_item() {
    let solver = StepSolver::new(Mask::CROSS, &Move::FACE_TURNS).unwrap();
    let search = solver.search(cube("R")).stop_when(|| false).stop_when(budget(300));
    let items: Vec<_> = thread::scope(|scope| {
        let all: StepSolutions<'_> = search.all();
        scope.spawn(|| all.take(1_000).collect()).join().unwrap()
    });
    let (last, solutions) = items.split_last().unwrap();
    assert!(*last == Err(SearchError::Stopped) && solutions.iter().all(Result::is_ok));
    assert_eq!(solutions[0], Ok(alg("R'")));
    assert_eq!(solver.search(cube("R")).stop_when(|| true).run(), Err(SearchError::Stopped));
}

#[cfg(feature = "std")]
#[test]
fn a_timeout_ends_a_hopeless_search() {
    let solver = StepSolver::new(Mask::SOLVED, &Move::FACE_TURNS).unwrap();
    let (timeout, began) = (std::time::Duration::from_millis(20), std::time::Instant::now());
    let is_late = || began.elapsed() > 500 * timeout;
    let search = solver.search(random_cubes(1)[0]).timeout(timeout).stop_when(is_late);
    assert_eq!(search.run(), Err(SearchError::Stopped));
    assert!(began.elapsed() >= timeout && !is_late());
}

#[test]
fn crosses_of_eight_moves_are_as_rare_as_published() {
    let (cross, mut random) = (StepSolver::new(Mask::CROSS, &Move::FACE_TURNS).unwrap(), Random(8));
    let cubes = std::iter::repeat_with(|| Cube::random(|| random.number())).take(40_000);
    let count = cubes.filter(|&cube| cross.solve(cube).unwrap().len() == 8).count();
    // 102 of the 190,080 crosses do, so 21 are expected.
    assert!((8..40).contains(&count), "{count}");
}
