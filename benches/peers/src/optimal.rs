//! The optimal solver, in units of min2phase's time.
//!
//! `TURNWISE_LONG=1` adds 17 moves and random cubes, which take minutes and 2 GB.

use turnwise::cube::solver::{OptimalSolver, Solver};
use turnwise::cube::{Algorithm, Cube};

use crate::model::Random;
use crate::timing::{timed, unit};

const MB: usize = 1 << 20;

/// Cubes from `moves` random face turns, none of which merges with the last ones.
fn scrambles(moves: usize, count: usize) -> Vec<Cube> {
    let mut random = Random(moves as u64);
    (0..count).map(|_| Cube::from(&Algorithm::random(moves, || random.number()))).collect()
}

struct Report {
    unit: f64,
    two_phase: Solver,
}

impl Report {
    fn row(&self, megabytes: usize, work: &str, seconds: f64) {
        println!("| {megabytes} MB | {work} | {seconds:.3} | {:.0} |", seconds / self.unit);
    }

    fn build(&self, megabytes: usize) -> OptimalSolver {
        let (solver, seconds) = timed(|| OptimalSolver::new(megabytes * MB).expect("memory"));
        self.row(megabytes, "Building, every core", seconds);
        solver
    }

    fn load(&self, megabytes: usize, solver: &OptimalSolver) {
        let mut saved = Vec::new();
        solver.save(&mut saved).expect("a vector takes it");
        self.row(
            megabytes,
            "Loading from memory",
            timed(|| OptimalSolver::load(&saved[..]).expect("whole")).1,
        );
        self.row(megabytes, "Copying as many bytes", timed(|| saved.clone()).1);
    }

    /// The mean time for `cubes`, on each number of `threads`.
    fn solve(
        &self,
        megabytes: usize,
        solver: &OptimalSolver,
        name: &str,
        cubes: &[Cube],
        threads: &[usize],
    ) {
        let mut answers = Vec::new();
        for &threads in threads {
            let solve =
                |&cube| solver.search(cube).threads(threads).run().expect("20 moves suffice");
            let (solutions, seconds) = timed(|| cubes.iter().map(solve).collect::<Vec<_>>());
            for (&cube, solution) in cubes.iter().zip(&solutions) {
                assert!(cube.apply(solution).is_solved(), "{solution}");
                assert!(solution.len() <= self.two_phase.solve(cube).len(), "{solution}");
            }
            let count = cubes.len() as f64;
            let moves =
                solutions.iter().map(|solution| solution.len()).sum::<usize>() as f64 / count;
            let work = format!("{name}, {moves:.1} moves found, threads: {threads}");
            self.row(megabytes, &work, seconds / count);
            answers.push(solutions);
        }
        assert!(answers.iter().all(|solutions| *solutions == answers[0]));
    }
}

pub fn run() {
    let report = Report { unit: unit(), two_phase: Solver::new() };
    let is_long = std::env::var_os("TURNWISE_LONG").is_some();
    let mut random = Random(18);
    let random_cubes = [(); 4].map(|()| Cube::random(|| random.number()));
    println!("\nA unit is {:.2} ms.", report.unit * 1e3);
    println!("\n| Memory | Work | s | Units |\n|---|---|---|---|");

    for (megabytes, moves, count) in [(32, 15, 20), (256, 16, 10)] {
        let solver = report.build(megabytes);
        report.load(megabytes, &solver);
        report.solve(
            megabytes,
            &solver,
            &format!("Scrambles of {moves}"),
            &scrambles(moves, count),
            &[1, 2],
        );
        if is_long && megabytes == 256 {
            report.solve(megabytes, &solver, "Scrambles of 17", &scrambles(17, 10), &[1]);
            report.solve(megabytes, &solver, "Random cubes", &random_cubes, &[2]);
        }
    }
    if is_long {
        let solver = report.build(2_048);
        report.solve(2_048, &solver, "Scrambles of 17", &scrambles(17, 10), &[1]);
        report.solve(2_048, &solver, "Random cubes", &random_cubes, &[2]);
    }
}
