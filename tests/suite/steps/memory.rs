//! The memory that a solver keeps, and that a search takes.

use allocation_counter::measure;

use super::plain::Plain;
use super::*;

/// Two half turns at 1, which go round in circles, and `F` at `cost`.
fn lopsided(half_turns: &str, cost: u32) -> Vec<(Move, u32)> {
    alg(half_turns).into_iter().chain(alg("F")).zip([1, 1, cost]).collect()
}

#[test]
fn memory_does_not_grow_with_a_cost() {
    for (half_turns, solution) in [("R2 U2", "F"), ("R2 U2", "F U2 F"), ("M2 u2", "M2 F F")] {
        let start = cube(solution).inverse();
        let peak = |cost| {
            let solver = StepSolver::with_memory(Mask::SOLVED, &lopsided(half_turns, cost), 0);
            let solver = solver.unwrap();
            let search = || {
                assert_eq!(solve(&solver, start), Ok(alg(solution)));
                let list = solver.search(start).stop_when(budget(300_000)).all();
                let first_two: Vec<_> = list.take(2).map(Result::unwrap).collect();
                assert!(first_two.len() == 2 && first_two[0] == alg(solution));
            };
            measure(search).bytes_max
        };
        let [small, large] = [1_000, 1_000_000].map(peak);
        assert!(large <= small && small < 150_000, "{solution}: {small} and {large}");
    }
}

#[test]
fn a_list_has_the_solutions_that_go_round_in_circles() {
    let (costs, start) = (lopsided("R2 U2", 100), cube("F'"));
    let expected = Plain::new(Mask::SOLVED, &costs).all(start, 190, 100_000).unwrap();
    assert!(expected.last().unwrap().1.len() > 80);
    for most_bytes in [0, 100_000] {
        let solver = StepSolver::with_memory(Mask::SOLVED, &costs, most_bytes).unwrap();
        let all = solver.search(start).max_cost(190).all().map(Result::unwrap);
        let mut found: Vec<_> = all.map(|moves| random::runs(&solver, &moves)).collect();
        assert!(found.is_sorted_by_key(|solution| solution.0));
        found.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn besides_its_tables_a_solver_keeps_under_a_megabyte() {
    // All the moves, at costs that differ in every holding.
    let mut random = Random(7);
    let costs = Move::ALL.map(|mv| (mv, 100 + random.below(50)));
    let loose = Mask::EMPTY.with_oriented_corners(&Corner::ALL).with_oriented_edges(&Edge::ALL);
    for goal in [Mask::SOLVED, loose.with_centers(&Face::ALL)] {
        let mut kept = None;
        let used = measure(|| {
            let solver = kept.insert(StepSolver::with_memory(goal, &costs, 0).unwrap());
            for held in rotations() {
                solve(solver, cube("R") * held).unwrap();
            }
        });
        assert!(used.bytes_max < 1_000_000, "{used:?}");
    }
}

#[test]
fn tables_grow_to_fill_the_memory_that_is_allowed_and_no_more() {
    let peak = |costs: &[(Move, u32)], most_bytes| {
        let search = || {
            let solver = StepSolver::with_memory(Mask::SOLVED, costs, most_bytes).unwrap();
            for held in rotations().step_by(5) {
                let search = solver.search(random_cubes(1)[0] * held).stop_when(budget(700));
                assert_eq!(search.run(), Err(SearchError::Stopped));
            }
        };
        measure(search).bytes_max
    };
    let mut random = Random(5);
    for spread in [1, 200] {
        let costs = Move::FACE_TURNS.map(|mv| (mv, 100 + random.below(spread)));
        let tables = peak(&costs, 1_000_000) - peak(&costs, 0);
        assert!((100_000..1_000_000).contains(&tables), "{tables}");
    }
}

#[cfg(all(feature = "std", target_os = "linux", target_arch = "x86_64"))]
#[test]
fn a_solver_goes_on_without_a_table_that_the_system_refuses() {
    if crate::memory::passed_under_ulimit("-d 32768") {
        return;
    }
    let solver = StepSolver::new(Mask::CROSS, &Move::FACE_TURNS).unwrap();
    let (start, mut ballast) = (cube("F R D"), Vec::with_capacity(2_000));
    let block = || {
        let mut block = Vec::<u8>::new();
        block.try_reserve_exact(32_000).ok().map(|()| block)
    };
    ballast.extend(std::iter::from_fn(block).take(2_000));
    // That leaves room for the search, but not for the 279 kB of the table.
    ballast.truncate(ballast.len() - 7);
    let solutions = [(); 30].map(|()| solver.solve(start));
    // With the table it would not search, and so ask only once.
    let hurried = solver.search(start).stop_when(budget(1)).run();
    drop(ballast);
    assert!(solutions.iter().all(|moves| *moves == Ok(alg("D' R' F'"))), "{solutions:?}");
    assert_eq!(hurried, Err(SearchError::Stopped));
}
