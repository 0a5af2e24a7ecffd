//! The examples, run as a user runs them.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use turnwise::cube::{Algorithm, Cube};

fn start(example: &str, arguments: &[&str], input: &str) -> Child {
    let features: &[&str] = if cfg!(feature = "serde") { &["--all-features"] } else { &[] };
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--example", example]).args(features).arg("--").args(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn output(example: &str, arguments: &[&str], input: &str) -> String {
    let ended = start(example, arguments, input).wait_with_output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    String::from_utf8(ended.stdout).unwrap()
}

fn refusal(example: &str, arguments: &[&str], input: &str) -> String {
    let ended = start(example, arguments, input).wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stdout.len()), (Some(1), 0));
    String::from_utf8(ended.stderr).unwrap()
}

#[test]
fn the_problems_print_answers_or_an_error() {
    assert_eq!(output("cubing", &[], "1\n1\nL-"), "rww\nrww\nrww\n");
    assert!(refusal("cubing", &[], "2\n1\nL-").contains("line 3, column 3"));
    assert!(refusal("ball", &["no such file"], "").contains("cannot read"));

    let file = format!("{}/ball.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "1 3 0 0 [[0,1]]\n1 3 0 2 [[0,1]]").unwrap();
    assert_eq!(output("ball", &[&file], ""), "2\n0\n");
    let explained = output("ball", &["--explain", &file], "");
    assert!(explained.contains("left 1: rows 0..=0, columns 0..=1, area 2\n   # # .\nAnswer: 2"));
    assert!(explained.contains("no cell leads there"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start("cubing", &[], &format!("50000\n{}", "0\n".repeat(50_000)));
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && !String::from_utf8_lossy(&ended.stderr).contains("panicked"));
}

#[test]
fn the_tour_answers_both_samples() {
    let tour = output("tour", &[], "");
    assert!(
        tour.contains("rww rww rww bbb www ggg gwg owr bwb gwo www rww")
            && tour.contains(": 4 2\n")
    );
}

#[test]
fn inspect_describes_moves_or_points_at_the_fault() {
    let report = output("inspect", &["R U R' U'"], "");
    assert!(report.contains("4 HTM") && report.contains("order:    6") && !report.contains('\x1b'));
    assert!(output("inspect", &["--size", "4", "--classic", "r"], "").starts_with("    wwgw\n"));
    assert!(refusal("inspect", &["R\nU \x1b[2J"], "").ends_with("  U \u{fffd}[2J\n    ^\n"));
    assert!(refusal("inspect", &["--size", "1", "R"], "").contains("2 to 255"));
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let svg = output(
        "inspect",
        &["--svg", "-", "--view", "perspective", "F L F U' R U F2 L2 U' L' B D' B' L2 U"],
        "",
    );
    assert_eq!(svg, include_str!("../docs/cube-in-a-cube.svg").replace("\r\n", "\n"));
}

#[test]
fn solve_takes_scrambles_and_scans_and_makes_scrambles() {
    let scrambles = output("solve", &["--scrambles", "2", "--seed", "1"], "");
    assert_eq!(scrambles, output("solve", &["--scrambles", "2", "--seed", "1"], ""));
    let [first, second] = scrambles.lines().collect::<Vec<_>>()[..] else { panic!("{scrambles}") };
    assert_ne!(first, second);
    let cube = Cube::SOLVED.apply(first.parse::<Algorithm>().unwrap());
    for text in [first, &cube.to_string()] {
        assert!(cube.apply(output("solve", &[text], "").parse::<Algorithm>().unwrap()).is_solved());
    }
    assert!(refusal("solve", &[&format!("{cube}.")], "").contains("length"));
    assert!(refusal("solve", &[&cube.to_string()[1..]], "").contains("length"));
}
