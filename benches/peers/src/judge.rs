//! Both problems from text to answer, against a contestant's plain programs.

use std::hint::black_box;

use turnwise::grid::{Cell, Direction, Grid, Query};
use turnwise::judge::{ball, cubing};

use crate::model::Random;
use crate::plain;
use crate::timing::{heading, race};

const QUERIES: usize = 200_000;
const SIDE: u32 = 1_000_000_000;
const CASES: usize = 100;
const TURNS: usize = 1_000;

/// One pass over the bytes that checks nothing, then the textbook loop.
fn plain_ball(text: &str) -> String {
    let mut bytes = text.bytes();
    let mut number = || {
        let mut value = u32::from(bytes.find(u8::is_ascii_digit)? - b'0');
        for digit in bytes.by_ref().take_while(u8::is_ascii_digit) {
            value = 10 * value + u32::from(digit - b'0');
        }
        Some(value)
    };
    let [side, _, row, col] = [(); 4].map(|()| number().expect("four fields"));
    let mut queries = Vec::with_capacity(QUERIES);
    while let (Some(command), Some(distance)) = (number(), number()) {
        queries.push((Direction::ALL[command as usize % 4], distance));
    }
    format!("{}\n", plain::count_starts(side, Cell::new(row, col), &queries))
}

/// For each turn, the 20 stickers that it moves, in five cycles.
struct StickerTable([[[u8; 4]; 5]; 12]);

impl StickerTable {
    const FACES: &str = "URFDLB";

    fn new() -> Self {
        // Places are those of a facelet string.
        const CYCLES: [[[u8; 4]; 5]; 6] = [
            [[0, 2, 8, 6], [1, 5, 7, 3], [18, 36, 45, 9], [19, 37, 46, 10], [20, 38, 47, 11]],
            [[9, 11, 17, 15], [10, 14, 16, 12], [20, 2, 51, 29], [23, 5, 48, 32], [26, 8, 45, 35]],
            [[18, 20, 26, 24], [19, 23, 25, 21], [6, 9, 29, 44], [7, 12, 28, 41], [8, 15, 27, 38]],
            [
                [27, 29, 35, 33],
                [28, 32, 34, 30],
                [24, 15, 51, 42],
                [25, 16, 52, 43],
                [26, 17, 53, 44],
            ],
            [[36, 38, 44, 42], [37, 41, 43, 39], [0, 18, 27, 53], [3, 21, 30, 50], [6, 24, 33, 47]],
            [[45, 47, 53, 51], [46, 50, 52, 48], [2, 36, 33, 17], [1, 39, 34, 14], [0, 42, 35, 11]],
        ];
        Self(std::array::from_fn(|turn| {
            let quarters = 1 + 2 * (turn % 2);
            let turned = |cycle: [u8; 4]| std::array::from_fn(|at| cycle[at * quarters % 4]);
            CYCLES[turn / 2].map(turned)
        }))
    }

    /// Splits the text into words, and moves the stickers.
    fn plain_cubing(&self, text: &str) -> String {
        let mut faces = [0; 256];
        (0..).zip(Self::FACES.bytes()).for_each(|(face, letter)| faces[usize::from(letter)] = face);
        let mut words = text.split_ascii_whitespace();
        let mut next = || words.next().expect("a word");
        let mut output = String::new();
        for _ in 0..next().parse().expect("a count") {
            // Room for any index, so that none is checked.
            let mut stickers = [0; 256];
            (0..54).for_each(|at| stickers[at] = b"wbrygo"[at / 9]);
            for _ in 0..next().parse().expect("a count") {
                let word = next().as_bytes();
                let moved = &self.0[2 * faces[usize::from(word[0])] + usize::from(word[1] != b'+')];
                for cycle in moved {
                    let [a, b, c, d] = cycle.map(usize::from);
                    (stickers[b], stickers[c], stickers[d], stickers[a]) =
                        (stickers[a], stickers[b], stickers[c], stickers[d]);
                }
            }
            for row in stickers[..9].chunks(3) {
                output.extend(row.iter().map(|&color| char::from(color)).chain(['\n']));
            }
        }
        output
    }
}

fn race_balls() {
    let mut random = Random(5);
    let queries: Vec<_> = (0..QUERIES)
        .map(|_| {
            let least = 10_u32.pow(random.below(9));
            Query::new(random.pick(&Direction::ALL), least + random.below(9 * least))
        })
        .collect();
    let grid = Grid::new(SIDE, SIDE).expect("a side above 0");
    let reached = grid.simulate(Cell::default(), &queries).expect("on the grid");
    let unreached = Cell::new(reached.row ^ 1, reached.col ^ 1);

    heading("byte loop", "ns");
    for (work, target, comma, between) in [
        ("200,000 queries of 1 to 9 digits, per query", reached, ",", ","),
        ("The same with spaces after commas", reached, ", ", ", "),
        ("The same with a query a line, in CRLF", reached, ", ", ",\r\n    "),
        ("No spaces, and a target that lets the loop exit early", unreached, ",", ","),
    ] {
        let pair =
            |query: &Query| format!("[{}{comma}{}]", query.direction() as u8, query.distance());
        let list = queries.iter().map(pair).collect::<Vec<_>>().join(between);
        let text = format!("{SIDE} {SIDE} {} {} [{list}]\n", target.row, target.col);
        let (ours, theirs) =
            race(work, QUERIES, || ball::answer(black_box(&text)), || plain_ball(black_box(&text)));
        assert_eq!(theirs == "0\n", target == unreached);
        assert_eq!(ours, Ok(theirs));
    }
}

fn race_cubes() {
    let (mut random, table) = (Random(6), StickerTable::new());
    let mut text = format!("{CASES}\n");
    for _ in 0..CASES {
        let mut turn =
            || String::from_iter([&b"URFDLB"[..], b"+-"].map(|set| char::from(random.pick(set))));
        text += &format!("{TURNS}\n{}\n", (0..TURNS).map(|_| turn()).collect::<Vec<_>>().join(" "));
    }

    heading("sticker table", "ns");
    for (work, text) in [
        ("100 cases of 1,000 turns, per turn", text.clone()),
        ("The same in CRLF", text.replace('\n', "\r\n")),
        ("The same with a turn a line, in CRLF", text.replace([' ', '\n'], "\r\n")),
        ("The same with − for -", text.replace('-', "−")),
    ] {
        let (ours, theirs) = race(
            work,
            CASES * TURNS,
            || cubing::answer(black_box(&text)),
            || table.plain_cubing(black_box(&text)),
        );
        assert_eq!(ours, Ok(theirs));
    }
}

pub fn run() {
    race_balls();
    race_cubes();
}
