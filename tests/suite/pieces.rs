use turnwise::cube::{Cube, Cycle, Edge, Flip, Parity, Twist};

use crate::model::Random;
use crate::{SUPERFLIP, T_PERM, cube};

#[test]
fn pieces_follow_kociembas_published_arrays() {
    let pieces = cube("F").pieces();
    assert_eq!(pieces.corners.map(|(corner, _)| corner as u8), [1, 5, 2, 3, 0, 4, 6, 7]);
    assert_eq!(pieces.corners.map(|(_, twist)| twist as u8), [1, 2, 0, 0, 2, 1, 0, 0]);
    assert_eq!(pieces.edges.map(|(edge, _)| edge as u8), [0, 9, 2, 3, 4, 8, 6, 7, 1, 5, 10, 11]);
    assert_eq!(pieces.edges.map(|(_, flip)| flip as u8), [0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0]);
}

#[test]
fn twists_flips_and_parities_print_as_words() {
    let twists = Twist::ALL.map(|twist| twist.to_string());
    assert_eq!(twists, ["none", "clockwise", "counterclockwise"]);
    assert_eq!(Flip::ALL.map(|flip| format!("{flip:5}")), ["none ", "flipped"]);
    assert_eq!(format!("{} {}", Parity::Even, Parity::Odd), "even odd");
}

#[test]
fn known_cycles() {
    assert_eq!(cube("").cycles().to_string(), "()");
    assert_eq!(cube(T_PERM).cycles().to_string(), "(URF UBR) (UR UL)");
    assert_eq!(cube("M").cycles().to_string(), "(UF DF DB UB) (U F D B)");
    assert_eq!(cube("(R' D' R D)2 U (R' D' R D)4 U'").cycles().to_string(), "(URF)- (UBR)+");
    let superflip = cube(SUPERFLIP).cycles();
    assert!(
        superflip.corners.is_empty()
            && superflip.edges.iter().map(Cycle::flip).eq([Flip::Flipped; 12])
    );
    let parities =
        ["", "R", "M", "x"].map(|text| (cube(text).corner_parity(), cube(text).edge_parity()));
    let (even, odd) = (Parity::Even, Parity::Odd);
    assert_eq!(parities, [(even, even), (odd, odd), (even, odd), (even, odd)]);
}

#[test]
fn ranks_run_from_solved_to_the_published_number() {
    assert_eq!((Cube::SOLVED.rank(), Cube::POSITIONS), (0, 43_252_003_274_489_856_000));
    assert_eq!(Cube::from_rank(Cube::POSITIONS - 1).unwrap().rank(), Cube::POSITIONS - 1);
    assert_eq!(Cube::from_rank(Cube::POSITIONS).unwrap_err().rank, Cube::POSITIONS);
}

#[test]
fn a_biased_draw_is_redrawn_but_not_for_ever() {
    let draw = |values: &[u128]| {
        let mut halves = values.iter().flat_map(|value| [(value >> 64) as u64, *value as u64]);
        Cube::random(|| halves.next().unwrap()).rank()
    };
    let first_biased = u128::MAX / Cube::POSITIONS * Cube::POSITIONS;
    assert_eq!(draw(&[first_biased - 1]), Cube::POSITIONS - 1);
    assert_eq!(draw(&[first_biased, 7]), 7);
    assert_eq!(draw(&[u128::MAX; 4]), u128::MAX % Cube::POSITIONS);
    assert_eq!(Cube::random(|| 0), Cube::SOLVED);
}

#[test]
fn random_cubes_put_a_piece_anywhere_equally_often() {
    let (mut random, mut tally) = (Random(5), [0; 24]);
    for _ in 0..12_000 {
        let (place, flip) = Cube::random(|| random.number()).find_edge(Edge::Br);
        tally[2 * place as usize + flip as usize] += 1;
    }
    assert!(tally.iter().all(|count| (400..600).contains(count)), "{tally:?}");
}
