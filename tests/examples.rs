//! The examples, run as a user runs them.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use turnwise::cube::{Algorithm, Cube, Face, Mask, nxn};

fn start(example: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Child {
    let features: &[&str] = if cfg!(feature = "serde") { &["--all-features"] } else { &[] };
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--profile", "test", "--example", example]).args(features);
    command.arg("--").args(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    child
}

fn output(example: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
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
    let mut child = start("cubing", &[], format!("50000\n{}", "0\n".repeat(50_000)));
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
    assert!(
        output("inspect", &["--size", "4", "--dialect", "classic", "r"], "")
            .starts_with("    wwgw\n")
    );
    assert!(refusal("inspect", &["R\nU \x1b[2J"], "").ends_with("  U \u{fffd}[2J\n    ^\n"));
    assert!(refusal("inspect", &["--size", "1", "R"], "").contains("2 to 255"));
}

#[test]
fn the_animation_in_the_readme_is_current() {
    let svg = output("inspect", &["--animate", "F L F U' R U F2 L2 U' L' B D' B' L2 U"], "");
    assert_eq!(svg, include_str!("../docs/animation.svg").replace("\r\n", "\n"));
    assert!(svg.len() < 100_000);
}

#[test]
fn an_animation_ends_on_the_colors_of_the_three_faces_in_view() {
    let moves = "3Rw 2-4Uw' 4F2 x L'";
    let cube = nxn::Cube::solved(7).unwrap().apply(nxn::Algorithm::parse(moves, 7).unwrap());
    let svg = output("inspect", &["--animate", "--size", "7", moves], "");
    let last_scene = svg.rsplit_once(r#"to="none""#).unwrap().1;
    let mut drawn: Vec<_> = last_scene.split(r##"href="#"##).skip(1).map(|at| &at[..1]).collect();
    let facelets = cube.unwrap().to_string();
    let mut expected: Vec<_> = (0..3 * 49).map(|index| &facelets[index..=index]).collect();
    drawn.chunks_mut(49).chain(expected.chunks_mut(49)).for_each(<[_]>::sort_unstable);
    assert_eq!(drawn, expected);

    assert!(refusal("inspect", &["--animate", "--size", "8", "R"], "").contains("up to 7"));
    assert!(refusal("inspect", &["--animate", "(R)301"], "").contains("up to 300"));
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
}

#[test]
fn solve_takes_no_damaged_scan_for_moves() {
    let scan = "UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB";
    for text in [
        &scan[..36],
        "ULDFBFRFRDRRUDBFDLBLLUB",
        &format!("{scan} // 2026-12-22"),
        &format!("{scan}2"),
        &format!("{:?}", scan[1..].chars().collect::<Vec<_>>()),
        "UU-UU-FF-FU-BB-RR-RR-RR-RR-",
        "wwgwwgwwg rrrrrrrrr",
    ] {
        let error = refusal("solve", &[text], "");
        assert!(error.contains("--moves or --facelets") && error.contains("length"), "{error}");
    }
    let small = |arguments: &[&str]| output("solve", &[&["--size", "2"], arguments].concat(), "");
    assert_eq!(small(&["--moves", "RRRRUUUUF"]), "F'\n");
    assert_eq!(small(&["(R U)105 F- F+ F- F+ F- F+ F"]), "F'\n");
}

#[test]
fn solve_reads_utf_16_and_refuses_empty_input() {
    let utf16: Vec<u8> = "\u{feff}F D’\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output("solve", &["--size", "2", "-"], utf16).split(' ').count(), 2);
    assert!(refusal("solve", &["-"], "F\0 \0D\0").contains("byte-order mark"));
    assert!(refusal("solve", &["-"], "// nothing\n").contains("no moves and no stickers"));
    assert!(refusal("solve", &["--moves", ""], "").contains("no moves and no stickers"));
}

#[test]
fn solve_refuses_options_that_do_not_go_together() {
    for (options, cause) in [
        ("--together --optimal", "does not go with"),
        ("--without U --max-moves 20", "does not go with"),
        ("--shorten --goal cross", "does not go with"),
        ("--costs 5,8 --size 4", "size 3"),
        ("--costs 5", "as in 5,8"),
        ("--rgb --scheme wca", "do not go with"),
        ("--optimal --tables --moves", "a file's name"),
        ("--seed 1", "--seed"),
    ] {
        let error = refusal("solve", &options.split(' ').chain(["R"]).collect::<Vec<_>>(), "");
        assert!(error.contains(cause), "{options}: {error}");
    }
}

#[test]
fn solve_goes_from_a_camera_to_a_robot() {
    let cube = Cube::SOLVED.apply("R U F' D2 B".parse::<Algorithm>().unwrap());
    let paint = [
        [230, 230, 220],
        [170, 30, 30],
        [30, 150, 70],
        [220, 200, 40],
        [220, 80, 30],
        [20, 60, 170],
    ];
    let faces = [0, 4, 2, 1, 5, 3].map(|face| cube.stickers(Face::ALL[face]));
    let colors: Vec<_> = faces.as_flattened().iter().map(|&face| paint[face as usize]).collect();
    let options = "--rgb --order ULFRBD --without U --costs 5,8 --together -";
    let printed = output("solve", &options.split(' ').collect::<Vec<_>>(), format!("{colors:?}"));
    assert!(!printed.contains('U'), "{printed}");
    assert!(cube.apply(printed.parse::<Algorithm>().unwrap()).is_solved());
}

#[test]
fn solve_takes_a_sensors_numbers() {
    let paint = [
        [640, 820, 700],
        [330, 90, 50],
        [60, 330, 120],
        [580, 650, 150],
        [480, 210, 70],
        [50, 150, 210],
    ];
    let colors =
        Cube::from(&"R U".parse::<Algorithm>().unwrap()).facelets().map(|it| paint[it as usize]);
    let lines = |unit: f64, separator: &str| {
        let line =
            |color: [i32; 3]| color.map(|it| (f64::from(it) / unit).to_string()).join(separator);
        colors.map(line).join("\r\n")
    };
    let json = format!("{colors:?}").replace(' ', "\n");
    let tuples = format!("```\n# Scan 1\n{:?}\n```", colors.map(<(_, _, _)>::from));
    let sheet = format!("red;green;blue\n{}\n;;\n", lines(8.0, ";").replace('.', ","));
    for text in [json, tuples, lines(8.0, ", "), lines(1e3, " "), sheet] {
        assert_eq!(output("solve", &["--rgb", "-"], &text), "U' R'\n", "{text}");
    }
    for (text, cause) in [
        ("[[1, 2, 3], [1, 2]]", "line 1 column 18"),
        ("[[1, 2, 3], [1, -2, 3]]", "color 2 has a number below 0"),
        ("1 2 3\r\n\r\n1 2 3 4", "line 3: 4 numbers"),
        ("1 2 inf", "line 1: \"inf\" is no number"),
        ("1 2 3\n4 5 6", "2 colors"),
    ] {
        assert!(refusal("solve", &["--rgb", "-"], text).contains(cause), "{text}");
    }
}

#[test]
fn solve_repairs_no_scan_that_a_rotated_face_explains() {
    // The edges UF and FR are flipped, and the top was read upside down.
    let scan = "UFUUUUUUU RRRFRRRRR FUFFFRFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB";
    let error = refusal("solve", &["--repair", scan], "");
    assert!(error.contains("face U seem to be rotated") && !error.contains("changing"), "{error}");
}

/// The lengths of the lines that `solve` prints, each of which must lead to a cube that is `right`.
fn solutions(options: &[&str], scramble: &str, right: impl Fn(Cube) -> bool) -> Vec<usize> {
    let start = Cube::SOLVED.apply(scramble.parse::<Algorithm>().unwrap());
    let printed = output("solve", &[options, &[scramble]].concat(), "");
    let lines = printed.lines().map(|line| line.parse::<Algorithm>().unwrap());
    lines.inspect(|moves| assert!(right(start.apply(moves)), "{moves}")).map(|m| m.len()).collect()
}

#[test]
fn the_examples_take_a_dialect() {
    assert!(output("inspect", &["--dialect", "niss", "(U) R"], "").contains("moves:    R U'"));
    assert_eq!(output("solve", &["--dialect", "niss", "(U) R"], ""), "U R'\n");
}

#[test]
fn solve_reads_any_scan_and_offers_its_repair() {
    let faces = "wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb";
    let list = format!("{:?}", faces.replace(' ', "").chars().collect::<Vec<_>>());
    assert_eq!(output("solve", &["-"], &list), "R'\n");
    let misread = list.replacen('r', "o", 1);
    assert!(refusal("solve", &[&misread], "").contains("changing R1 from 'O' to 'R'"));
    assert_eq!(output("solve", &["--repair", &misread], ""), "R'\n");
    assert!(refusal("solve", &["LDLUBFRUURRDDBLFBFBFLURR"], "").contains("count"));
    let reordered = "wwgwwgwwg ooooooooo ggyggyggy rrrrrrrrr wbbwbbwbb yybyybyyb";
    assert!(refusal("solve", &[reordered], "").contains("ULFRBD"));
    assert_eq!(output("solve", &["--order", "ULFRBD", reordered], ""), "R'\n");
}

#[test]
fn solve_finds_and_lists_steps() {
    assert_eq!(solutions(&["--goal", "cross"], "R F U", |cube| cube.meets(Mask::CROSS)), [2]);
    assert_eq!(solutions(&["--goal", "domino"], "U R2 F D", |cube| cube.meets(Mask::DOMINO)), [2]);
    let u_perm = "R2 U R U R' U' R' U' R' U R'";
    let options = ["--with", "<R,U>", "--all", "--max-moves", "15"];
    assert_eq!(solutions(&options, u_perm, Cube::is_solved).len(), 20);
    assert_eq!(solutions(&options[..3], u_perm, Cube::is_solved), [11]);
    assert!(refusal("solve", &["--with", "R2 U", "R"], "").contains("cannot reach"));
}

#[test]
fn solve_leads_to_a_target_in_every_mode() {
    let pattern = Cube::SOLVED.apply("R F y".parse::<Algorithm>().unwrap());
    let (scan, goal) =
        (pattern.to_standard_orientation().to_string(), pattern.to_standard_orientation());
    for mode in ["--moves", "--without B", "--optimal --memory 2", "--with R,U,F"] {
        for target in ["R F y", &scan] {
            let options: Vec<_> = mode.split(' ').chain(["--target", target]).collect();
            assert_eq!(solutions(&options, "R U", |cube| cube == goal), [2], "{mode}");
        }
    }
    assert_eq!(output("solve", &["--goal", "cross", "--target", "D", "U"], ""), "D\n");

    for (size, scramble, target) in
        [(2, "R U2 F' R2 U", "L D B2"), (4, "Rw U Lw' x F", "2R2 2U2 y")]
    {
        let after = |text: &str| {
            nxn::Cube::solved(size).unwrap().apply(nxn::Algorithm::parse(text, size).unwrap())
        };
        let way = output("solve", &["--size", &size.to_string(), "--target", target, scramble], "");
        let ways = ["", "x", "x2", "x'", "z", "z'"]
            .map(|tilt| (0..4).map(move |turns| format!("{tilt} y{turns}")));
        assert!(
            ways.into_iter()
                .flatten()
                .any(|held| after(&format!("{scramble} {way} {held}")) == after(target))
        );
    }
    assert!(refusal("solve", &["--target", "R Q", "R"], "").contains("--target"));
    assert!(
        refusal("solve", &["--size", "2", "--target", &scan, "R"], "").contains("size 3, not 2")
    );
    assert!(refusal("solve", &["--size", "2", "--timeout", "0", "R"], "").contains("stopped"));
}

#[test]
fn solve_keeps_the_optimal_table_in_a_file_and_replaces_no_other() {
    let file = format!("{}/optimal.tables", env!("CARGO_TARGET_TMPDIR"));
    let options = ["--optimal", "--memory", "2", "--tables", &file];
    std::fs::write(&file, "a letter that must not be lost").unwrap();
    assert!(refusal("solve", &[&options[..], &["R"]].concat(), "").contains("not a saved table"));
    std::fs::remove_file(&file).unwrap();
    for _ in ["built", "loaded"] {
        assert_eq!(solutions(&options, "M2 U M U2 M' U M2", Cube::is_solved), [9]);
        assert!(std::fs::metadata(&file).unwrap().len() > 1_000_000);
    }
}

#[test]
fn solve_builds_no_table_past_the_timeout_or_for_a_file_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| {
        let file = format!("{}/{name}", folder.path().display());
        refusal("solve", &["--optimal", "--timeout", "0", "--tables", &file, "R"], "")
    };
    assert!(refusal("table").contains("stopped"));
    assert!(refusal("missing/table").contains("cannot write"));
    assert!(refusal("missing/").contains("cannot write"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_examples_take_other_sizes() {
    assert!(output("inspect", &["--size", "4", "2R"], "").contains("order:    4"));
    for size in [2, 5] {
        let mut cube = nxn::Cube::solved(size).unwrap();
        let mut play = |arguments: &[&str]| {
            let moves = nxn::Algorithm::parse(&output("solve", arguments, ""), size).unwrap();
            cube.apply_in_place(&moves).unwrap();
            cube.clone()
        };
        let scrambled = play(&["--size", &size.to_string(), "--scrambles", "1", "--seed", "1"]);
        assert!(!scrambled.is_solved() && play(&[&scrambled.to_string()]).is_solved());
    }
    assert!(refusal("solve", &["--size", "2", "--optimal", "R"], "").contains("size 3"));
}
