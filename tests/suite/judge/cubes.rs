use turnwise::judge::InputErrorKind::*;
use turnwise::judge::cubing;

use super::{CUBING, CUBING_ANSWER, assert_refused};
use crate::model::{Random, facelets_after};

#[test]
fn cubing_as_people_type_it() {
    for text in [
        CUBING.to_lowercase(),
        CUBING.replace('-', "−"),
        CUBING.replace('-', "–"),
        CUBING.replace(' ', "\n"),
    ] {
        assert_eq!(cubing::answer(text).unwrap(), CUBING_ANSWER);
    }
    assert_eq!(cubing::answer("0").unwrap() + &cubing::answer("1\n0").unwrap(), "www\nwww\nwww\n");
    assert_eq!(cubing::read(CUBING).unwrap()[2].to_string(), "U' D' L R");
}

#[test]
fn cubing_faults() {
    assert_refused(
        cubing::answer,
        &[
            (Empty, &["§", "§Title\n\n"]),
            (NotANumber, &["§-1\n1\nL-", "§1.5", "1\n§L-", "§１\n0"]),
            (
                WrongCount,
                &[
                    "2\n1\nL-§\n",
                    "1\n2\nL-§",
                    "2\n2\nL-\n§1\nR+",
                    "1\n1\nL- §R+",
                    "1\n0\n§0",
                    "99999999999999999999999\n0§",
                    "1\n99999999999999\nL-§",
                ],
            ),
            (
                UnknownTurn,
                &["1\n1\n§Q+", "1\n1\n§L", "1\n1\n§L'", "1\n2\n§L+R+", "1\n1\n§\u{1b}[2J"],
            ),
        ],
    );
}

#[test]
fn cubing_from_a_spreadsheet_or_a_page() {
    let each_line = |spell: fn(&str) -> String| CUBING.lines().map(spell).collect::<String>();
    for text in [
        each_line(|line| format!("{},,\r\n", line.replace(' ', ","))),
        each_line(|line| format!("\"{}\";\r\n", line.replace(' ', "\";\""))),
        each_line(|line| format!("`{line}`\n")),
        format!("```{CUBING}```"),
        format!("Seconds: 1\nInput: {CUBING}"),
        format!("입력값 〉 {CUBING}"),
        format!("5373번: 큐빙\nSample: 1\n{CUBING}"),
        format!("{CUBING}{CUBING_ANSWER}"),
        format!("예제 입력 1\n{CUBING}예제 출력 1  복사\n{CUBING_ANSWER}"),
        format!("{CUBING}\n**Output:**\n```\nr w w\nb,b,b\nWWW\n```\nA note\nBack row first\nC++"),
    ] {
        assert_eq!(cubing::answer(&text).as_deref(), Ok(CUBING_ANSWER), "{text}");
    }
}

#[test]
fn nothing_below_the_last_case_is_dropped() {
    assert_refused(
        cubing::answer,
        &[
            (
                WrongCount,
                &[
                    "1\n1\nL+\n§D-",
                    "1\n1\nL+\n§Q+",
                    "1\n1\nL+\n§D",
                    "1\n1\nL+\n§d2",
                    "1\n1\nL+\n§D' R'",
                    "1\n1\nL+\n§D—",
                    "Input: 2\n1\nL+§",
                    "1\n1\nL+\nOutput\n§1\nD-",
                    "1\n1\nL+\nwww\n§-1",
                    "1\n1\nL+\nAlso §D-",
                    "1\n1\nL+ §www",
                    "1\n1\nL+,§www",
                ],
            ),
            (NotANumber, &["2\n1\nL+\n§Output\n1\nD-"]),
            (Empty, &["§Input:\nL+", "§Sample 1"]),
        ],
    );
}

fn random_turns(random: &mut Random, count: usize) -> Vec<String> {
    let mut turn = || [&b"URFDLBurfdlb"[..], b"+-"].map(|set| char::from(random.pick(set)));
    (0..count).map(|_| String::from_iter(turn())).collect()
}

#[test]
fn long_cases_give_the_models_top_face_with_any_gap() {
    let mut random = Random(1);
    for count in [1, 2, 3, 17, 1_023, 1_024, 1_025, 2_100] {
        let turns = random_turns(&mut random, count);
        let moves = turns.join(" ").to_uppercase().replace('+', "").replace('-', "'");
        let color = |face| char::from(b"wbrygo"["URFDLB".find(face).unwrap()]);
        let top: String = facelets_after(&moves)[..9].chars().map(color).collect();
        let top = format!("{}\n{}\n{}\n", &top[..3], &top[3..6], &top[6..]);
        for gap in [" ", "\n", "\r\n", "\u{a0}", ", ", "#\n", " \r\n", "     "] {
            let case = format!("{count}{gap}{}{gap}", turns.join(gap));
            let text = format!("2\n{case}{case}");
            assert_eq!(cubing::answer(&text), Ok(top.repeat(2)), "{count} {gap:?}");
            assert_eq!(cubing::read(&text).unwrap()[1].to_string(), moves);
        }
    }
}

/// The quick loops take no gap of more than four bytes.
fn assert_read_as_with_wide_spaces(text: &str) {
    let read = |text: &str| cubing::read(text).map_err(|error| (error.kind(), error.line()));
    assert_eq!(read(text), read(&text.replace(' ', "     ")), "{text:?}");
}

#[test]
fn any_character_within_a_run_is_judged_as_the_general_code_judges_it() {
    let mut turns = random_turns(&mut Random(2), 24);
    turns[19] = "R−".into();
    for gap in [" ", "  ", "    "] {
        let text: Vec<char> = format!("1\n24\n{}", turns.join(gap)).chars().collect();
        let unit = 2 + gap.len();
        // Both ends of a group, and the single turns after it.
        for at in
            [1, 16, 18, 19].into_iter().flat_map(|turn| 5 + turn * unit..5 + (turn + 1) * unit)
        {
            for stray in ('\u{1}'..='\u{7f}').chain("\u{a0}Òë–—∓\u{2192}\u{3212}".chars()) {
                let damaged = [&text[..at], &[stray], &text[at + 1..]].concat();
                assert_read_as_with_wide_spaces(&String::from_iter(damaged));
            }
        }
    }
}

#[test]
fn the_sample_and_its_output_may_stand_in_a_table() {
    let table = "| Input |\n|---|\n| 1 |\n| 1 |\n| L- |\n| Output |\n| rww |\n| rww |\n| rww |";
    assert_eq!(cubing::answer(table).unwrap(), "rww\nrww\nrww\n");
    assert!(cubing::answer(format!("{table}\n| 1 |")).is_err());
    assert!(cubing::answer("1\n1\nL-\nOutput\nand L+").is_err());
}
