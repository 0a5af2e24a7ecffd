//! Turning cubes, and asking about them.

use std::hint::black_box;

use criterion::Criterion;
use turnwise::cube::{Case, Cube, Face, Mask, Move, Turn, nxn};

use crate::model::Random;
use crate::plain::{self, Stickers};
use crate::{CUBES, LONG, per_item, random_cubes, random_moves};

fn face_turns() -> Vec<Move> {
    random_moves(&Move::FACE_TURNS)
}

fn plain_cubes(cubes: &[Cube]) -> Vec<Stickers> {
    cubes.iter().map(|&cube| plain::stickers(cube)).collect()
}

pub fn apply(criterion: &mut Criterion) {
    let singly = |moves: &mut Vec<Move>| moves.iter().fold(Cube::SOLVED, Cube::apply);
    per_item(criterion, "apply/one turn/turnwise", LONG, face_turns, singly);
    per_item(
        criterion,
        "apply/one turn/plain",
        LONG,
        || (face_turns(), plain_cubes(&Cube::SOLVED.children()), plain::stickers(Cube::SOLVED)),
        |(moves, turns, solved)| {
            moves.iter().fold(*solved, |cube, mv| plain::compose(&cube, &turns[mv.index()]))
        },
    );
    per_item(criterion, "apply/one move of all 54", LONG, || random_moves(&Move::ALL), singly);
    for (name, length) in [("apply/one turn of 20", 20), ("apply/one turn of 200,000", LONG)] {
        per_item(criterion, name, LONG, face_turns, |moves| {
            moves.chunks(black_box(length)).fold(Cube::SOLVED, Cube::apply)
        });
    }
}

pub fn compose(criterion: &mut Criterion) {
    let cubes = || random_cubes(CUBES);
    per_item(criterion, "compose/one product/turnwise", CUBES, cubes, |cubes| {
        cubes.iter().fold(cubes[0], |product, &next| product.compose(next))
    });
    let stickers = || plain_cubes(&cubes());
    per_item(criterion, "compose/one product/plain", CUBES, stickers, |cubes| {
        cubes.iter().fold(cubes[0], |product, next| plain::compose(&product, next))
    });
}

pub fn many_cubes(criterion: &mut Criterion) {
    let input = || (random_cubes(CUBES), face_turns()[..100 * CUBES].to_vec());
    per_item(criterion, "apply_to_each/one cube", 100 * CUBES, input, |(cubes, moves)| {
        for &mv in &moves[..100] {
            Cube::apply_to_each(cubes, mv);
        }
    });
    per_item(criterion, "apply_pairwise/one cube", 100 * CUBES, input, |(cubes, moves)| {
        for moves in moves.chunks(CUBES) {
            Cube::apply_pairwise(cubes, moves).expect("a move for each cube");
        }
    });
    per_cube(criterion, "children/all 18 of one cube", Cube::children);
}

fn per_cube<T>(criterion: &mut Criterion, name: &str, ask: impl Fn(Cube) -> T) {
    const ASKED: usize = 1_000;
    let work = |cubes: &mut Vec<Cube>| cubes.iter().for_each(|&cube| _ = black_box(ask(cube)));
    per_item(criterion, name, ASKED, || random_cubes(ASKED), work);
}

pub fn questions(criterion: &mut Criterion) {
    per_cube(criterion, "inverse/one cube/turnwise", Cube::inverse);
    let stickers = || plain_cubes(&random_cubes(CUBES));
    per_item(criterion, "inverse/one cube/plain", CUBES, stickers, |cubes| {
        for cube in cubes {
            black_box(plain::inverse(cube));
        }
    });
    per_cube(criterion, "is_solved/one cube", Cube::is_solved);
    per_cube(criterion, "meets/one cube", |cube| cube.meets(black_box(Mask::CROSS)));
    per_cube(criterion, "facelets/one cube", Cube::facelets);
    per_cube(criterion, "canonical/one cube", Cube::canonical);
    per_cube(criterion, "order/one cube", Cube::order);
    per_cube(criterion, "Case::new/one cube", |cube| Case::new(cube, Mask::LAST_LAYER_ORIENTED));
    per_cube(criterion, "rank/one cube", Cube::rank);
    let ranks = || random_cubes(CUBES).into_iter().map(Cube::rank).collect::<Vec<_>>();
    per_item(criterion, "from_rank/one cube", CUBES, ranks, |ranks| {
        for &mut rank in ranks {
            black_box(Cube::from_rank(rank).expect("a cube's rank"));
        }
    });
}

pub fn other_sizes(criterion: &mut Criterion) {
    const MOVES: usize = 20_000;
    for size in [4, 7, 17, 255] {
        let set_up = || {
            let mut random = Random(3);
            let moves = (0..MOVES).map(|_| {
                let layer = 1 + random.below(size as u32) as usize;
                let (face, turn) = (random.pick(&Face::ALL), random.pick(&Turn::ALL));
                nxn::Move::new(face, layer..=layer, turn, size).expect("a layer of that size")
            });
            let moves = nxn::Algorithm::from_moves(moves, size).expect("one size");
            (nxn::Cube::solved(size).expect("a size"), moves)
        };
        per_item(
            criterion,
            &format!("nxn/one turn of size {size}"),
            MOVES,
            set_up,
            |(cube, moves)| {
                cube.apply_in_place(&*moves).expect("one size");
            },
        );
    }
}
