use std::hint::black_box;

use allocation_counter::measure;
use turnwise::cube::{Algorithm, Cube, nxn};
use turnwise::grid::{Cell, Direction, Grid, Query};

use crate::alg;

fn peak<T>(work: impl FnOnce() -> T) -> u64 {
    measure(|| drop(black_box(work()))).bytes_max
}

/// Runs the calling test again in a process with that limit, since an abort cannot be caught.
/// In that process it gives `false`, and the test goes on.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "x86")))]
pub fn passed_under_ulimit(limit: &str) -> bool {
    if std::env::var_os("TURNWISE_CAPPED").is_some() {
        return false;
    }
    let ran = std::process::Command::new("sh")
        .args(["-c", &format!("ulimit {limit} && exec \"$0\" --exact \"$1\"")])
        .arg(std::env::current_exe().unwrap())
        .arg(std::thread::current().name().expect("a test's thread has its name"))
        .envs([("TURNWISE_CAPPED", "1"), ("RUST_BACKTRACE", "0")])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&ran.stdout).contains("1 passed"), "{ran:?}");
    true
}

#[test]
fn the_core_operations_allocate_nothing() {
    let moves = alg("(R U M x Fw)100");
    assert_eq!(
        peak(|| (Cube::SOLVED.apply(&moves) * moves.iter().fold(Cube::SOLVED, Cube::apply))
            .inverse()
            .order()),
        0
    );

    let (grid, queries) = (
        Grid::new(9_999, 9_999).unwrap(),
        Direction::ALL.map(|way| Query::new(way, 3)).repeat(999),
    );
    assert_eq!(
        peak(|| (grid.count_starts(Cell::new(500, 500), &queries), grid.route(&queries))),
        0
    );
    assert_eq!(peak(|| grid.route(&[]).extend(queries.iter().cycle().take(1_000_000))), 0);

    let (mut big, wide) =
        (nxn::Cube::solved(17).unwrap(), nxn::Algorithm::parse("5Rw 2-9U x", 17).unwrap());
    assert_eq!(peak(|| big.apply_in_place(&wide)), 0);
}

#[test]
fn numbers_in_a_text_decide_no_allocation() {
    for text in [
        "((R U)4000000)0",
        "(((R4)4000000000)4000000000)4000000000",
        "(R)10000001",
        "((R U)9999)9999",
    ] {
        assert!(peak(|| text.parse::<Algorithm>()) < 2_000, "{text}");
    }
    let needless = "()((R))".repeat(10_000);
    assert!(peak(|| needless.parse::<Algorithm>()) < needless.len() as u64);
}

#[cfg(feature = "judge")]
#[test]
fn the_readers_need_no_more_memory_than_a_multiple_of_their_input() {
    use turnwise::judge;

    assert!(peak(|| judge::cubing::read("999999999\n999999999\nL-")) < 2_000);
    let cubing = format!("1000\n{}", format!("1000\n{}\n", "R+ U- ".repeat(500)).repeat(1_000));
    assert!(peak(|| assert_eq!(judge::cubing::answer(&cubing).unwrap().len(), 12_000)) < 100_000);
    let ball = format!("9 9 0 0 [{}]", "[0,1],".repeat(200_000));
    assert!(
        peak(|| assert_eq!(judge::ball::answer(&ball).unwrap(), "9\n")) < 3 * ball.len() as u64
    );
}

#[cfg(feature = "solver")]
#[test]
fn a_solver_stays_within_its_documented_memory() {
    let mut solver = None;
    let memory = measure(|| {
        let mut random = crate::model::Random(1);
        let solver = solver.insert(turnwise::cube::solver::Solver::new());
        (0..100).for_each(|_| drop(solver.scramble(|| random.number())));
    });
    println!(
        "a solver keeps {} bytes and takes {} while it is built",
        memory.bytes_current, memory.bytes_max
    );
    assert!(memory.bytes_current < 12_000_000 && memory.bytes_max < 16_000_000);
}
