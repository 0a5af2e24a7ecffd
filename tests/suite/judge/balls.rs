use turnwise::grid::{Cell, Query};
use turnwise::judge::InputErrorKind::*;
use turnwise::judge::ball;

use super::assert_refused;
use crate::model::{Random, roll_ball};

#[test]
fn ball_cases_as_people_paste_them() {
    let expected = ball::read("20 5 0 1 [[3,1],[2,1000]]\n".repeat(2)).unwrap();
    let forms = [
        "20,5,0,1,[[3,1],[2,1000]],",
        "20\t5\t0\t1\t[[3, 1], [2, 1000]]\t2",
        "| 20 | 5 | 0 | 1 | [[3,1],[2,1000]] | 18446744073709551616 |",
        "n = 20, m = 5, x = 0, y = 1, queries = [[3,1],[2,1000]], result = 2",
        "N=20\nM=5\nx=0\ny=1\nqueries=[[3,1],[2,1000]]",
        "[20, 5, 0, 1, [[3,1],[2,1000]]]",
        "(20, 5, 0, 1, [[3,1],[2,1000]], 2),",
        "{\n20, 5, 0, 1, [[3,1],[2,1000]],\n} 2",
        "20, 5, 0, 1, new int[][] {{3,1},{2,1000}}",
        "2_0 5 0 1 [\n (3,1),\n (2,1_000,),\n] 7",
    ];
    for form in forms {
        assert_eq!(
            ball::read(format!("| n | m |\n|:-:|---|\n{form}\n{form}")).as_ref(),
            Ok(&expected),
            "{form}"
        );
    }
    assert_eq!(
        ball::answer("(1 1 0 0 []), (2 1 0 0 [[2,1]]), n=3 m=1 x=0 y=0 queries=[]").unwrap(),
        "1\n2\n1\n"
    );
    let largest = "4294967295 4294967295 0 0 [[0,4294967296],[2,99999999999999999999999],[1,0]]";
    assert_eq!(ball::answer(largest).unwrap(), format!("{}\n", u64::from(u32::MAX).pow(2)));
}

#[test]
fn ball_faults() {
    assert_refused(
        ball::answer,
        &[
            (Empty, &["§", "§n m x y queries"]),
            (
                OutOfRange,
                &[
                    "§0 2 0 0 []",
                    "1 §4294967296 0 0 []",
                    "2 5 §2 1 []",
                    "2 5 1 §5 []",
                    "2 2 0 0 [[§4,1]]",
                    "2 2 0 0 [[§4294967296,1]]",
                ],
            ),
            (
                NotANumber,
                &[
                    "§10e9 5 0 1 []",
                    "§NaN 2 0 0 [ [0,1]]\n2 2 0 0 []",
                    "§-2 5 0 1 []\n2 2 0 0 []",
                    "2 2 0 0 [[0,§-1]]",
                    "2 2 0 0 [[0,§1.5]]",
                    "§1__0 1 0 0 []",
                    "§1_ 1 0 0 []",
                    "2 §_1 0 0 []",
                    "2,§,2,0,0,[]",
                    "2 2 0 §[]",
                    "2 2§",
                    "2 2 0 0 []\n4§",
                    "2 2 0 0 [[§[0,1]]]",
                    "§1\u{200b}0 1 0 0 []",
                ],
            ),
            (WrongCount, &["2 2 0 0 [§[0]]", "2 2 0 0 [§[]]", "2 2 0 0 [§[0,1,000]]"]),
            (
                Bracket,
                &[
                    "2 2 0 0 §[[0,1]",
                    "2 2 0 0 [§[0,1",
                    "2 2 0 0 [[0,1§)]",
                    "§[2 2 0 0 []",
                    "2 2 0 0 [§0,1]",
                    "2 2 0 0 §0 []",
                    "2 2 0 0 [[0,1 §[1,1]]",
                    "[2 2 0 0 []\n§2]",
                ],
            ),
            (
                Unexpected,
                &[
                    "2 2 0 0 [] §x",
                    "2 2 0 0 [[0,1]]§]",
                    "2 2 0 0 [[0,1]],§[1,1]]",
                    "2 2 0 0 new §long[][]{}",
                    "2 2 0 0 [] 2 §2 0 0 []",
                ],
            ),
        ],
    );
    assert!(ball::answer("2 5 4 1 []").unwrap_err().to_string().contains("x (the target's row)"));
}

/// A query's text around its two numbers, and what stands between two queries.
const SPELLINGS: [[&str; 4]; 9] = [
    ["[", ",", "]", ","],
    ["[", ", ", "]", ", "],
    ["(", " ", ")", ""],
    ["{", ",\u{a0}", ",}", ",\r\n    "],
    ["[   ", ",   ", "    ]", ",  "],
    ["[    ", ",  ", "]", ", // 1\n"],
    ["[\n      ", ",\n      ", "\n    ]", ",\n    "],
    ["[              ", ",              ", "]", ",                             "],
    ["[               ", ",              ", "]", ",                              "],
];

fn spelled(steps: &[(u32, String)], [open, comma, close, between]: [&str; 4]) -> String {
    let pairs = steps.iter().map(|(command, dx)| format!("{open}{command}{comma}{dx}{close}"));
    format!("[{}]", pairs.collect::<Vec<_>>().join(between))
}

/// Distances of 1 to 12 digits, some with leading zeros.
fn random_steps(random: &mut Random, count: usize) -> Vec<(u32, String)> {
    let step = |_| {
        let digits = (0..=random.below(12)).map(|_| char::from(random.pick(b"0123456789")));
        let digits = digits.collect();
        (random.below(4), digits)
    };
    (0..count).map(step).collect()
}

#[test]
fn long_lists_are_read_in_any_spelling() {
    let mut random = Random(1);
    for count in [1, 2, 30, 1_039, 1_040, 1_041, 2_200] {
        let mut steps = random_steps(&mut random, count);
        for (step, dx) in steps.iter_mut().skip(1).zip(["4294967294", "4294967296", "999999999"]) {
            step.1 = dx.into();
        }
        let query = |(command, dx): &(u32, String)| {
            Query::from_command(*command, dx.parse().unwrap_or(u32::MAX)).unwrap()
        };
        let expected: Vec<_> = steps.iter().map(query).collect();
        let text = SPELLINGS.map(|spelling| format!("9 9 0 0 {}\n", spelled(&steps, spelling)));
        let cases = ball::read(text.concat()).unwrap();
        assert_eq!(cases.len(), SPELLINGS.len());
        for (case, spelling) in cases.iter().zip(SPELLINGS) {
            assert!(case.queries == expected, "{count} queries as {spelling:?}");
        }
    }
}

#[test]
fn long_lists_are_answered_as_the_model_answers_them() {
    let (mut random, sides) = (Random(2), [150, 1]);
    for count in [1_040, 1_041, 3_000] {
        let steps = random.steps(count, 3);
        let ends: Vec<_> = (0..sides[0]).map(|row| roll_ball(sides, [row, 0], &steps)).collect();
        let steps: Vec<_> = steps.iter().map(|&(command, dx)| (command, dx.to_string())).collect();
        for target in [ends[0], ends[75], ends[149]] {
            let text = format!("150 1 {} 0 {}", target[0], spelled(&steps, SPELLINGS[0]));
            let expected = ends.iter().filter(|&&end| end == target).count();
            assert_eq!(ball::answer(&text), Ok(format!("{expected}\n")));
            assert_eq!(ball::read(&text).unwrap()[0].target, Cell::new(target[0], 0));
        }
    }
}

/// The quick loop stays out of the last 80 bytes of the input, so it sees a short list only if
/// something follows.
fn assert_read_as_by_the_general_code(list: &str) {
    assert!(list.len() < 80);
    let text = format!("9 9 0 0 {list}");
    assert_eq!(ball::read(format!("{text}{}", " ".repeat(99))), ball::read(&text), "{text:?}");
}

#[test]
fn any_character_within_a_run_is_judged_as_the_general_code_judges_it() {
    for list in [
        "[[0,1],[1,23],[2,123456789],[3,1234567890],[0,4]]",
        "[(0 1) (1 23) (2 4) (3 5)]",
        "[[0,1],         [1,23],         [2,4],         [3,5]]",
    ] {
        for at in 6..list.len() {
            for stray in (1..=0x7f).chain([0xa0, 0xb1]).map(char::from) {
                let (before, after) = list.split_at(at);
                assert_read_as_by_the_general_code(&format!("{before}{stray}{after}"));
                assert_read_as_by_the_general_code(&format!("{before}{stray}{}", &after[1..]));
            }
        }
    }
}
