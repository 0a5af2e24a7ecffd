//! Reading text.

use std::fmt::Write;
use std::hint::black_box;

use criterion::Criterion;
use turnwise::cube::{Algorithm, Cube, Face, Move};
use turnwise::grid::Query;
use turnwise::judge;

use crate::grid::random_queries;
use crate::model::Random;
use crate::{CUBES, LONG, per_item, random_cubes, random_moves};

pub fn notation(criterion: &mut Criterion) {
    let moves = || Algorithm::from(random_moves(&Move::ALL));
    let text = || moves().to_string();
    per_item(criterion, "parse/one move", LONG, text, |text| {
        text.parse::<Algorithm>().expect("printed moves")
    });
    let texts = || random_cubes(CUBES).iter().map(Cube::to_string).collect::<Vec<_>>();
    per_item(criterion, "parse/one facelet string", CUBES, texts, |texts| {
        for text in texts {
            black_box(text.parse::<Cube>().expect("a printed cube"));
        }
    });
    per_item(criterion, "simplified/one move", LONG, moves, |moves| moves.simplified());
}

pub fn judges(criterion: &mut Criterion) {
    let cubing = || {
        let (mut random, mut text) = (Random(5), String::from("100"));
        for _ in 0..100 {
            text += "\n1000\n";
            for _ in 0..1_000 {
                let (face, sign) = (random.pick(&Face::ALL), random.pick(&['+', '-']));
                write!(text, "{face}{sign} ").expect("a string takes it");
            }
        }
        text
    };
    per_item(criterion, "judge/one turn of Cubing", 100_000, cubing, |text| {
        judge::cubing::answer(&*text).expect("the problem's format")
    });
    let ball = || {
        let pair = |query: Query| format!("[{},{}]", query.direction() as u8, query.distance());
        let pairs: Vec<_> = random_queries(LONG).into_iter().map(pair).collect();
        format!("1000000000 1000000000 500000000 500000000 [{}]", pairs.join(","))
    };
    per_item(criterion, "judge/one query of Ball movement", LONG, ball, |text| {
        judge::ball::answer(&*text).expect("the problem's format")
    });
}
