//! The step solver and `Group`. By itself this part prints only our times for the steps;
//! `twips.rs` runs them with the peer.

use std::hint::black_box;

use kewb::{CubieCube, FaceCube};
use turnwise::cube::solver::StepSolver;
use turnwise::cube::{Algorithm, Corner, Cube, Edge, Face, Group, Mask, Move};

use crate::model::Random;
use crate::timing::{heading, quantile, race, row, timed, unit};

const CUBES: usize = 200;
const ROUNDS: usize = 3;
const U_PERMUTATION: &str = "R2 U R U R' U' R' U' R' U R'";

/// A goal, in terms that both sides can take.
pub struct Step {
    pub name: &'static str,
    pub centers: &'static [Face],
    pub corners: &'static [Corner],
    pub edges: &'static [Edge],
    pub orients_edges: bool,
}

const CROSS: Step = Step {
    name: "Cross",
    centers: &Face::ALL,
    corners: &[],
    edges: &[Edge::Df, Edge::Dr, Edge::Db, Edge::Dl],
    orients_edges: false,
};

const STEPS: [Step; 4] = [
    CROSS,
    Step { name: "EOLine", edges: &[Edge::Df, Edge::Db], orients_edges: true, ..CROSS },
    Step {
        name: "Roux block",
        centers: &[Face::Left],
        corners: &[Corner::Dlf, Corner::Dbl],
        edges: &[Edge::Dl, Edge::Fl, Edge::Bl],
        ..CROSS
    },
    Step {
        name: "X-cross",
        corners: &[Corner::Dfr],
        edges: &[Edge::Df, Edge::Dr, Edge::Db, Edge::Dl, Edge::Fr],
        ..CROSS
    },
];

pub const WHOLE: Step = Step { name: "Solved", corners: &Corner::ALL, edges: &Edge::ALL, ..CROSS };

impl Step {
    fn mask(&self) -> Mask {
        let oriented = if self.orients_edges { &Edge::ALL[..] } else { &[] };
        let mask = Mask::EMPTY.with_centers(self.centers).with_corners(self.corners);
        mask.with_edges(self.edges).with_oriented_edges(oriented)
    }
}

/// The lengths of the solutions, and the seconds for each part of the work.
pub type Outcome<const PARTS: usize> = (Vec<usize>, [f64; PARTS]);

/// Makes a solver and solves the first half of `cubes`, and then the second half.
pub fn cold_and_warm<Solver, Position>(
    make: impl FnOnce() -> Solver,
    cubes: &[Position],
    solve: impl Fn(&mut Solver, &Position) -> usize,
) -> Outcome<2> {
    let (mut solver, making) = timed(make);
    let [cold, warm] = [&cubes[..CUBES], &cubes[CUBES..]]
        .map(|cubes| timed(|| Vec::from_iter(cubes.iter().map(|cube| solve(&mut solver, cube)))));
    ([cold.0, warm.0].concat(), [making + cold.1, warm.1])
}

fn our_shortest(step: &Step, cubes: &[Cube]) -> Outcome<2> {
    let make = || StepSolver::new(step.mask(), &Move::FACE_TURNS).expect("valid moves");
    cold_and_warm(make, cubes, |solver, &cube| solver.solve(cube).expect("a solution").len())
}

fn our_list(cube: Cube) -> Outcome<1> {
    let (lengths, seconds) = timed(|| {
        let solver = StepSolver::new(WHOLE.mask(), &Move::FACE_TURNS[..6]).expect("valid moves");
        let all = solver.search(cube).max_cost(15).all();
        all.map(|moves| moves.expect("a solution").len()).collect()
    });
    (lengths, [seconds])
}

/// Runs both by turns, checks that they agree, and prints the median for each part.
fn compare<const PARTS: usize>(
    parts: [String; PARTS],
    items: usize,
    ours: impl Fn() -> Outcome<PARTS>,
    theirs: impl Fn() -> Option<Outcome<PARTS>>,
) {
    let round = |_| {
        let ((our_lengths, ours), theirs) = (ours(), theirs());
        let (their_lengths, theirs) = theirs.unwrap_or((our_lengths.clone(), [f64::NAN; PARTS]));
        assert_eq!(our_lengths, their_lengths);
        [ours, theirs]
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    for (part, name) in parts.iter().enumerate() {
        let [ours, theirs] = [0, 1].map(|side| {
            let times: Vec<_> = rounds.iter().map(|round| round[side][part]).collect();
            quantile(&times, 0.5) * 1e6 / items as f64
        });
        row(name, ours, theirs);
    }
}

pub fn run() {
    run_against("twips (not run)", |_, _| None, |_| None);
    domino();
    groups();
}

/// Each round has cubes of its own, and the first pays for the tables.
fn domino() {
    let solver = StepSolver::new(Mask::DOMINO, &Move::FACE_TURNS).expect("valid moves");
    let mut random = Random(15);
    let mut mean_seconds = || {
        let cubes: Vec<_> = (0..CUBES).map(|_| Cube::random(|| random.number())).collect();
        let reduce = |&cube: &Cube| cube.apply(solver.solve(cube).expect("a solution"));
        let (reduced, seconds) = timed(|| Vec::from_iter(cubes.iter().map(reduce)));
        assert!(reduced.iter().all(|cube| cube.meets(Mask::DOMINO)));
        seconds / CUBES as f64
    };
    let cold = mean_seconds();
    let warm: Vec<_> = (0..ROUNDS).map(|_| mean_seconds()).collect();
    heading("One min2phase solve", "µs");
    row("Domino reduction, from nothing", cold * 1e6, unit() * 1e6);
    row("Domino reduction, warm", quantile(&warm, 0.5) * 1e6, unit() * 1e6);
}

fn groups() {
    let build =
        || Group::generated_by(black_box(Move::FACE_TURNS).map(|mv| Cube::SOLVED.apply(mv)));
    let seconds: Vec<_> = (0..101).map(|_| timed(build).1).collect();
    heading("One min2phase solve", "µs");
    row("Build the whole cube's group", quantile(&seconds, 0.5) * 1e6, unit() * 1e6);

    let (group, mut random) = (build(), Random(14));
    assert_eq!(group.order(), 43_252_003_274_489_856_000);
    let cubes: Vec<_> = (0..5_000).map(|_| Cube::random(|| random.number())).collect();
    let to_kewb = |cube: &Cube| {
        let facelets = FaceCube::try_from(cube.to_string().as_str()).expect("a facelet string");
        CubieCube::try_from(&facelets).expect("a valid cube")
    };
    let theirs: Vec<_> = cubes.iter().map(to_kewb).collect();
    heading("One kewb `*`", "ns");
    let (members, _) = race(
        "Test a member of the whole cube's group",
        cubes.len(),
        || black_box(&cubes).iter().filter(|&&cube| group.contains(cube)).count(),
        || black_box(&theirs).iter().fold(CubieCube::default(), |product, &cube| product * cube),
    );
    assert_eq!(members, cubes.len());
}

pub fn run_against(
    peer: &str,
    shortest: fn(&Step, &[Cube]) -> Option<Outcome<2>>,
    list: fn(Cube) -> Option<Outcome<1>>,
) {
    let mut random = Random(13);
    let cubes: Vec<Cube> = (0..2 * CUBES).map(|_| Cube::random(|| random.number())).collect();
    heading(peer, "µs");
    for step in &STEPS {
        let parts = ["from nothing", "warm"].map(|part| format!("{}, {part}", step.name));
        compare(parts, CUBES, || our_shortest(step, &cubes), || shortest(step, &cubes));
    }
    let cube = Cube::SOLVED.apply(U_PERMUTATION.parse::<Algorithm>().expect("notation"));
    let name = "All U permutations in R and U within 15 moves, from nothing";
    compare([name.into()], 1, || our_list(cube), || list(cube));
}
