//! `NxnSolver`: solutions and scrambles of each size.

use std::collections::HashSet;
use std::sync::LazyLock;

use turnwise::cube::nxn::{Algorithm, Cube, Dialect, Move, NxnError};
use turnwise::cube::solver::{NxnSolver, SearchError, Solver};
use turnwise::cube::{self, Face, Scan};

use crate::SUPERFLIP;
use crate::model::{Random, StickerCube};

/// The 2×2's positions by distance, from OEIS A079761.
const POCKET_COUNTS: [usize; 12] =
    [1, 9, 54, 321, 1_847, 9_992, 50_136, 227_536, 870_072, 1_887_748, 623_800, 2_644];

const OLL_PARITY: &str = "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2";
const PLL_PARITY: &str = "r2 U2 r2 Uw2 r2 u2";

fn solver(size: usize) -> &'static NxnSolver {
    static SOLVERS: [LazyLock<NxnSolver>; 4] = [
        LazyLock::new(|| NxnSolver::new(2).unwrap()),
        LazyLock::new(|| NxnSolver::new(3).unwrap()),
        LazyLock::new(|| NxnSolver::new(4).unwrap()),
        LazyLock::new(|| NxnSolver::new(5).unwrap()),
    ];
    &SOLVERS[size - 2]
}

fn then(cube: &Cube, moves: &[Move]) -> Cube {
    let mut cube = cube.clone();
    cube.apply_in_place(moves).unwrap();
    cube
}

fn after(text: &str, size: usize) -> Cube {
    then(&Cube::solved(size).unwrap(), &Algorithm::parse_in(Dialect::Classic, text, size).unwrap())
}

/// Nothing cancels or merges. Up to size 4 only outer blocks turn, half of a cube from R, U and F.
fn assert_plain(moves: &Algorithm) {
    if moves.size() > 4 {
        return assert_eq!(moves.simplified().len(), moves.len(), "{moves}");
    }
    for run in moves.chunk_by(|a, b| a.face().axis() == b.face().axis()) {
        let blocks: HashSet<_> = run.iter().map(|mv| (mv.face(), mv.layers())).collect();
        assert_eq!(blocks.len(), run.len(), "{moves}");
        for (face, layers) in blocks {
            let is_leading = [Face::Right, Face::Up, Face::Front].contains(&face);
            let widest = (moves.size() - usize::from(!is_leading)) / 2;
            assert!(*layers.start() == 1 && *layers.end() <= widest, "{moves}");
        }
    }
}

/// The length of the solution, once it is checked.
fn solved_in(cube: &Cube) -> usize {
    let solution = solver(cube.size()).solve(cube).unwrap();
    assert!(then(cube, &solution).is_solved(), "{cube}: {solution}");
    assert_plain(&solution);
    solution.len()
}

/// A scramble, checked on the model.
fn scrambled(size: usize, numbers: impl FnMut() -> u64) -> (Cube, Algorithm) {
    let (cube, moves) = solver(size).scramble(numbers);
    let mut model = StickerCube::solved(size);
    for mv in &moves {
        let face = mv.face().to_string().parse().unwrap();
        let (first, last) = mv.layers().into_inner();
        model.turn(face, first, last, mv.turn().quarters().into());
    }
    assert_eq!(model.facelets(), cube.to_string());
    assert_plain(&moves);
    (cube, moves)
}

fn held_every_way(cube: &Cube) -> impl Iterator<Item = Cube> {
    let tilts = ["", "x", "x2", "x'", "z", "z'"].into_iter();
    let ways = tilts.flat_map(|tilt| (0..4).map(move |turns| format!("{tilt} y{turns}")));
    ways.map(|way| then(cube, &Algorithm::parse(&way, cube.size()).unwrap()))
}

/// Visits the 2×2's positions level by level, by turning stickers.
fn each_pocket_position(levels: usize, mut visit: impl FnMut(&Cube, usize)) {
    let turns = Algorithm::parse("U U2 U' R R2 R' F F2 F'", 2).unwrap();
    let mut level = vec![Cube::solved(2).unwrap()];
    let mut seen: HashSet<_> = level.iter().map(Cube::to_string).collect();
    for (distance, &count) in POCKET_COUNTS[..levels].iter().enumerate() {
        if distance > 0 {
            let next = level.iter().flat_map(|cube| turns.iter().map(|&turn| then(cube, &[turn])));
            level = next.filter(|cube| seen.insert(cube.to_string())).collect();
        }
        assert_eq!(level.len(), count);
        for cube in &level {
            visit(cube, distance);
        }
    }
}

#[test]
fn near_pocket_cubes_get_the_fewest_moves() {
    each_pocket_position(6, |cube, distance| assert_eq!(solved_in(cube), distance, "{cube}"));
}

#[test]
#[ignore = "solves all 3,674,160 positions"]
fn every_pocket_cube_gets_the_fewest_moves() {
    each_pocket_position(12, |cube, distance| assert_eq!(solved_in(cube), distance, "{cube}"));
}

#[test]
fn pocket_scrambles_have_eleven_moves_and_the_published_distances() {
    const DRAWS: u32 = 10_000;
    let (mut random, mut counts, mut endings) = (Random(1), [0_u32; 12], HashSet::new());
    for _ in 0..DRAWS {
        let (cube, moves) = scrambled(2, || random.number());
        assert_eq!(moves.len(), 11);
        counts[solved_in(&cube)] += 1;
        endings.insert([moves[9], moves[10]]);
    }
    assert_eq!((&counts[..4], endings.len() > 40), (&[0; 4][..], true));
    for (count, published) in counts.into_iter().zip(POCKET_COUNTS) {
        let expected = f64::from(DRAWS) * f64::from(published as u32) / 3_674_160.0;
        assert!((f64::from(count) - expected).abs() < 4.0 * expected.sqrt() + 1.0, "{counts:?}");
    }
}

/// Gives the first seed whose random 2×2 is `distance` from solved.
fn seed_at(distance: usize) -> u64 {
    let drawn = |mut random: Random| Cube::random(2, || random.number()).unwrap();
    let length = |seed| solver(2).solve(&drawn(Random(seed))).unwrap().len();
    (0..200_000).find(|&seed| length(seed) == distance).unwrap()
}

#[test]
fn a_pocket_cube_is_redrawn_only_within_three_moves() {
    for (distance, redraws) in [(3, 1), (4, 0)] {
        let [mut ours, mut theirs] = [seed_at(distance); 2].map(Random);
        let mut draws = std::iter::repeat_with(|| Cube::random(2, || theirs.number()).unwrap());
        assert_eq!(Some(scrambled(2, || ours.number()).0), draws.nth(redraws));
    }
}

#[test]
fn a_broken_source_still_gets_a_fair_scramble() {
    for (size, nearest) in [(2, 4), (3, 2), (4, 2), (5, 2)] {
        for constant in [0, 1, 1 << 63, u64::MAX] {
            let mut calls = 0..10_000;
            let (cube, moves) = scrambled(size, || calls.next().map(|_| constant).unwrap());
            assert!(solved_in(&cube) >= nearest && (size > 2 || moves.len() == 11), "{moves}");
        }
    }
}

#[test]
fn size_three_is_the_usual_solver() {
    let (usual, mut ours, mut theirs) = (Solver::new(), Random(2), Random(2));
    let (cube, moves) = usual.scramble(|| theirs.number());
    assert_eq!(scrambled(3, || ours.number()), (cube.into(), moves.into()));
    let held = cube.apply("x y".parse::<cube::Algorithm>().unwrap());
    assert_eq!(solver(3).solve(&held.into()), Ok(usual.solve(held).into()));
}

#[test]
fn a_cube_may_be_held_any_way() {
    for (size, moves, length) in
        [(2, "R U' F2 L", 4), (2, "", 0), (4, "Rw U' Bw2 D", 4), (4, "", 0)]
    {
        assert!(held_every_way(&after(moves, size)).all(|cube| solved_in(&cube) == length));
    }
    let parity = after(&format!("{PLL_PARITY} {SUPERFLIP}"), 4);
    assert!(held_every_way(&parity).step_by(11).all(|cube| solved_in(&cube) <= 30));
}

#[test]
fn random_four_by_fours_take_about_44_moves() {
    let mut random = Random(3);
    let cubes: Vec<_> = (0..12).map(|_| Cube::random(4, || random.number()).unwrap()).collect();
    let lengths: Vec<_> = cubes.iter().map(solved_in).collect();
    assert!(lengths.iter().sum::<usize>() * 2 <= 89 * lengths.len(), "{lengths:?}");
    assert_eq!(solver(4).solve(&cubes[0]), solver(4).clone().solve(&cubes[0]));
}

#[test]
#[ignore = "solves 1,000 cubes"]
fn many_four_by_fours_take_44_moves_or_fewer_on_average() {
    let mut random = Random(4);
    let mut draw = || Cube::random(4, || random.number()).unwrap();
    let lengths: Vec<_> = (0..1_000).map(|_| solved_in(&draw())).collect();
    assert!(lengths.iter().sum::<usize>() <= 44_000 && lengths.iter().all(|&length| length <= 50));
}

#[test]
fn a_four_by_four_scramble_leads_to_the_position_drawn() {
    let (mut ours, mut theirs) = (Random(5), Random(5));
    for _ in 0..4 {
        let (cube, moves) = scrambled(4, || ours.number());
        let drawn = Cube::random(4, || theirs.number()).unwrap();
        assert!(moves.len() <= 50 && held_every_way(&drawn).any(|held| held == cube), "{moves}");
    }
}

#[test]
fn a_nearly_solved_four_by_four_gets_no_more_moves_than_it_took() {
    let mut random = Random(6);
    for length in (0..=9).cycle().take(60) {
        let moves = Algorithm::scramble(4, || random.number()).unwrap();
        let cube = then(&Cube::solved(4).unwrap(), &moves[..length]);
        assert!(solved_in(&cube) <= length, "the first {length} of {moves}");
    }
    // The corners say little or nothing about these.
    for (moves, most) in [("r2 u2 f2", 6), ("Rw2 F2 U2 Rw2 U2 F2", 6), ("r u2 f", 6)] {
        assert!(solved_in(&after(moves, 4)) <= most, "{moves}");
    }
    for block in ["R", "U", "F", "L", "D", "B", "Rw", "Uw", "Fw", "Lw", "Dw", "Bw"] {
        assert_eq!(
            ["", "2", "'"].map(|turn| solved_in(&after(&format!("{block}{turn}"), 4))),
            [1; 3]
        );
    }
}

#[test]
fn parities_and_patterns_get_short_solutions() {
    let both = format!("{OLL_PARITY} {PLL_PARITY}");
    let cycles = [("[r, U' l' U]", 14), ("[r U r', D]", 14), ("[r' d r, U]", 16)];
    for (moves, most) in
        [(PLL_PARITY, 8), (OLL_PARITY, 34), (&both, 34), (SUPERFLIP, 21)].into_iter().chain(cycles)
    {
        let length = solved_in(&after(moves, 4));
        assert!(length <= most, "{moves}: {length} in place of {most}");
    }
    let outer = Algorithm::parse(SUPERFLIP, 4).unwrap();
    let solution = solver(4).solve(&then(&Cube::solved(4).unwrap(), &outer[..15])).unwrap();
    assert!(solution.len() <= 21, "{solution}");
}

#[test]
fn a_five_by_five_scramble_leads_to_the_position_drawn_in_about_70_moves() {
    let (mut ours, mut theirs, mut total) = (Random(7), Random(7), 0);
    for _ in 0..4 {
        let (cube, moves) = scrambled(5, || ours.number());
        let drawn = Cube::random(5, || theirs.number()).unwrap();
        assert!(held_every_way(&drawn).any(|held| held == cube), "{moves}");
        total += moves.len();
    }
    assert!(total <= 4 * 74, "{total}");
}

#[test]
fn a_five_by_five_that_is_one_move_from_solved_gets_that_move() {
    for (first, last) in (1..=5).flat_map(|first| (first..=5).map(move |last| (first, last))) {
        for turn in ["Rw", "Uw2", "Fw'"] {
            let cube = after(&format!("x y' {first}-{last}{turn} z"), 5);
            assert_eq!(solved_in(&cube), usize::from((first, last) != (1, 5)), "{cube}");
        }
    }
}

#[test]
fn a_five_by_five_that_needs_only_its_outer_layers_gets_at_most_21_moves() {
    let cube = after("R U2 F' L D2 B R' U F2 L' D B2 R U' F L2 D' B' R2 U F' L D R B U2", 5);
    assert!(held_every_way(&cube).step_by(5).all(|cube| solved_in(&cube) <= 21));
}

#[test]
#[ignore = "solves the largest sizes"]
fn big_cubes_take_fewer_moves_than_the_published_solvers() {
    // Daniel Walton's solver up to size 10, and RCube beyond.
    let peers = [(6, 156), (7, 214), (10, 543), (33, 24_733), (100, 133_703), (255, 636_900)];
    let mut random = Random(8);
    for (size, theirs) in peers {
        let (cube, moves) = NxnSolver::new(size).unwrap().scramble(|| random.number());
        assert!(moves.len() < theirs && cube == then(&Cube::solved(size).unwrap(), &moves));
        assert_plain(&moves);
    }
}

#[test]
fn an_impossible_cube_is_refused_with_its_cause() {
    // Each swaps some stickers of the solved cube.
    let faults: [(_, &[_], _); 10] = [
        (2, &[(3, 4), (3, 9)], "twist"),
        (2, &[(3, 4)], "corner"),
        (3, &[(5, 10)], "flip"),
        (4, &[(15, 16), (15, 35)], "twist"),
        (4, &[(13, 33)], "edge"),
        (4, &[(5, 33)], "center"),
        (4, &[(15, 16)], "corner"),
        (5, &[(24, 25), (24, 54)], "twist"),
        (5, &[(22, 52)], "flip"),
        (5, &[(6, 57)], "center"),
    ];
    for (size, swaps, cause) in faults {
        let mut stickers = Cube::solved(size).unwrap().to_string().into_bytes();
        for &(one, other) in swaps {
            stickers.swap(one, other);
        }
        let text = String::from_utf8(stickers).unwrap();
        let error = solver(size).solve(&text.parse().unwrap()).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        let searched = solver(size).search(&text.parse().unwrap()).run();
        assert_eq!(searched, Err(SearchError::InvalidCube(error)));
        assert!(Cube::try_from(&text.parse::<Scan>().unwrap()).is_err());
    }
}

#[test]
fn a_search_gives_the_plain_answer_or_stops_whenever_it_is_told() {
    let mut random = Random(9);
    for size in 2..=5 {
        let cube = Cube::random(size, || random.number()).unwrap();
        let (plain, mut asks) = (solver(size).solve(&cube).unwrap(), 0);
        let count = || {
            asks += 1;
            false
        };
        assert_eq!(solver(size).search(&cube).stop_when(count).run(), Ok(plain));
        // Tables that were built meanwhile may spare the second search some of its asks.
        for share in 0..if size < 4 { 1 } else { 8 } {
            let mut asked = 0;
            let just_once = || {
                asked += 1;
                asked == 1 + asks * share / 10
            };
            let outcome = solver(size).search(&cube).stop_when(just_once).run();
            assert_eq!(outcome, Err(SearchError::Stopped), "size {size}, {share} tenths");
        }
    }
}

#[test]
fn other_sizes_are_refused() {
    for size in [0, 1, 256, 261, usize::MAX] {
        let error = NxnSolver::new(size).unwrap_err();
        assert!(
            matches!(error, NxnError::UnsupportedSize { size: asked, .. } if asked == size)
                && error.to_string().contains(&format!("size {size} "))
        );
    }
    for (size, other) in [(2, 3), (3, 4), (4, 2), (4, 5)] {
        let error = solver(size).solve(&after("R", other)).unwrap_err();
        assert!(
            matches!(error, NxnError::SizeMismatch { expected, found, .. } if (expected, found) == (size, other))
        );
        assert_eq!(format!("{:?}", solver(size)), format!("NxnSolver {{ size: {size}, .. }}"));
    }
}
