//! Brackets and spans against a plain model, and each quick path against the general code.

use std::ops::Range;

use turnwise::cube::Dialect::{Classic, Niss, Prefix, Sign, Superset};
use turnwise::cube::{Algorithm, Move, nxn};

use super::read;
use crate::model::Random;

type Spanned = Vec<(Move, Range<usize>)>;

fn undone(moves: &Spanned) -> Spanned {
    moves.iter().rev().map(|(mv, span)| (mv.inverse(), span.clone())).collect()
}

/// Writes random notation, and works out its moves and their spans without the parser.
struct Writer {
    text: String,
    random: Random,
}

impl Writer {
    fn one_of(&mut self, choices: &[Move]) -> Spanned {
        let (mv, start) = (self.random.pick(choices), self.text.len());
        self.text += &mv.to_string().replace('\'', self.random.pick(&["'", "'", "1i", "’"]));
        let span = start..self.text.len();
        self.text += self.random.pick(&[" ", " ", " ", "", "\n", " // é)\n", "@1 "]);
        vec![(mv, span)]
    }

    fn after(&mut self, mark: &str, depth: u32) -> Spanned {
        self.text += mark;
        let part = |writer: &mut Self| match writer.random.below(2 * depth + 1) {
            0 => writer.one_of(&Move::ALL),
            _ => writer.group(depth - 1),
        };
        (0..self.random.below(4)).flat_map(|_| part(self)).collect()
    }

    fn group(&mut self, depth: u32) -> Spanned {
        let form = self.random.below(4);
        let a = if form == 3 {
            self.text += "[";
            self.one_of(&[Move::ALL[0], Move::ALL[20]])
        } else {
            self.after(if form == 0 { "(" } else { "[" }, depth)
        };
        let b =
            if form == 0 { vec![] } else { self.after([":", ",", "/"][form as usize - 1], depth) };
        let once = match form {
            0 => a,
            1 => [a.clone(), b, undone(&a)].concat(),
            2 => [a.clone(), b.clone(), undone(&a), undone(&b)].concat(),
            _ => [a.clone(), b.clone(), a.clone(), a.clone(), undone(&b), a].concat(),
        };
        let amounts = [("", 1), ("", 1), ("'", -1), ("^-1", -1), ("0", 0), ("3", 3), ("2'", -2_i8)];
        let (amount, times) = self.random.pick(&amounts);
        self.text.extend([if form == 0 { ")" } else { "]" }, amount, " "]);
        vec![if times < 0 { undone(&once) } else { once }; times.unsigned_abs().into()].concat()
    }
}

#[test]
fn brackets_expand_as_the_model_does_and_each_move_knows_its_place() {
    let mut writer = Writer { text: String::new(), random: Random(3) };
    for round in 0..1_500 {
        writer.text.clear();
        let (mut expected, mut on_inverse) = (writer.after("", round % 4), Vec::new());
        for _ in 0..round % 5 / 2 {
            on_inverse.extend(writer.after("^(", 2));
            expected.extend(writer.after(") ", 1));
        }
        expected.extend(undone(&on_inverse));

        let (text, (moves, spans)): (_, (Vec<_>, _)) = (&writer.text, expected.into_iter().unzip());
        let moves = Algorithm::from(moves);
        assert_eq!(text.parse().as_ref(), Ok(&moves), "{text}");
        let both = Algorithm::parse_with_spans(Sign, text).unwrap();
        assert_eq!(both, (moves, spans), "{text}");
        assert_eq!(nxn::Algorithm::parse_with_spans(Sign, text, 3), Ok((both.0.into(), both.1)));
    }
}

#[test]
fn both_moves_of_one_name_have_its_span() {
    let (moves, spans) = Algorithm::parse_with_spans(Superset, "U R4 Ra2").unwrap();
    assert_eq!((moves.to_string().as_str(), &spans[..]), ("U R2 L2", &[0..1, 5..8, 5..8][..]));
}

/// The same text in full-width characters, which every quick path declines.
fn widened(text: &str) -> String {
    let widen = |c: char| char::from_u32(u32::from(c) + 0xfee0).filter(|_| c.is_ascii_graphic());
    text.chars().map(|c| widen(c).unwrap_or(c)).collect()
}

fn assert_read_as_by_the_general_code(text: &str, random: &mut Random) {
    let size = random.pick(&[2, 3, 3, 3, 4, 5]);
    let dialect = random.pick(&[Sign, Sign, Classic, Niss, Prefix, Superset]);
    let [quick, general] = [text, &widened(text)].map(|text| {
        read(size, dialect, text).map_err(|error| (error.kind(), error.line(), error.column()))
    });
    assert_eq!(quick, general, "{text:?} on size {size} in {dialect}");
}

#[test]
fn quick_paths_agree_with_the_general_code_whatever_follows() {
    let mut random = Random(4);
    let starts =
        ["", "R", "Lw", "f2", "Uw'", "U ", "(R)", "(R) ", "(", "[R, M", "// ", "//1234567"];
    for (start, next) in starts.iter().flat_map(|s| ('\0'..='\u{a0}').map(move |c| (s, c))) {
        for end in ["", " F D L B", "2 F D L B", "R) F D L B", "U] F D L B"] {
            for before in ["", "D "] {
                assert_read_as_by_the_general_code(
                    &format!("{before}{start}{next}{end}"),
                    &mut random,
                );
            }
        }
    }
}

#[test]
fn quick_paths_agree_with_the_general_code_on_every_name() {
    let mut random = Random(5);
    for _ in 0..5_000 {
        let word = |_| {
            let letter = char::from(random.pick(b"URFDLBURFDLBurfdlbMESxyz"));
            let wide = if "URFDLB".contains(letter) { random.pick(&["", "w"]) } else { "" };
            let amount = random.pick(&["", "2", "'", "2'"]);
            format!("{letter}{wide}{amount}{}", random.pick(&[" ", " ", " ", "\n", "\r\n"]))
        };
        let text: String = (0..6).map(word).collect();
        assert_read_as_by_the_general_code(&text, &mut random);
    }
}
