//! Whatever is read must read the same in every spelling, and on the quick path as off it.
#![no_main]

use turnwise::judge::ball::{self, Case};

/// `@` stands for the five fields with commas, and `$n` to `$q` for one each.
const FORMS: [&str; 9] = [
    "@",
    "print(\"#\", solution(@))  # [[0,1]]",
    "테스트 1\n입력값 〉 @\n기댓값 〉 6",
    "Case #1: [@] // 6",
    "1 ≤ n ≤ 109\n```\n@, 6\n```",
    "n,m,x,y,queries\n`@`\nresult = 6",
    r#"{"id": 7, "m": $m, "n": $n, "queries": $q, "x": $x, "y": $y}"#,
    "y = $y\nx = $x\nm = $m, n = $n, queries = $q",
    "queries\ty\tnote\tx\tm\tn\n$q\t$y\t\t$x\t$m\t$n",
];

fn written(cases: &[Case], form: &str) -> String {
    let line = |Case { grid, target, queries, .. }: &Case| {
        let pairs: Vec<_> =
            queries.iter().map(|query| [query.direction() as u32, query.distance()]).collect();
        let numbers =
            [("$n", grid.rows()), ("$m", grid.cols()), ("$x", target.row), ("$y", target.col)];
        let text = form.replace('@', "$n, $m, $x, $y, $q").replace("$q", &format!("{pairs:?}"));
        numbers.iter().fold(text, |text, (name, value)| text.replace(name, &value.to_string()))
            + "\n"
    };
    cases.iter().map(line).collect()
}

/// The quick loop stays out of the input's last 80 bytes, and takes no query with 32 bytes before
/// its distance. So it sees all of the padded text and nothing of the widened one.
fn compare_paths(list: &str) {
    // Whether a comment's mark is in a string depends on how near the quotes are.
    if list.contains(['"', '\'', '`']) && list.contains(['#', '/']) {
        return;
    }
    let read = |list: &str| {
        ball::read(format!("9 9 0 0 [{list}")).map_err(|error| (error.kind(), error.line()))
    };
    let wide = " ".repeat(32);
    let widen = |text: String, bracket| text.replace(bracket, &format!("{bracket}{wide}"));
    let widened = ['[', '{', '('].into_iter().fold(list.into(), widen);
    assert_eq!(read(&format!("{list}{}", wide.repeat(3))), read(&widened));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    match ball::read(data) {
        Ok(cases) => {
            let count = |case: &Case| case.grid.count_starts(case.target, &case.queries).unwrap();
            let answers = cases.iter().map(|case| format!("{}\n", count(case))).collect();
            assert_eq!(ball::answer(data), Ok(answers));
            for form in FORMS {
                let text = written(&cases, form);
                let escaped = text.replace('[', "\\[").replace(']', "\\]");
                assert_eq!(ball::read(text).as_ref(), Ok(&cases));
                assert_eq!(ball::read(escaped).as_ref(), Ok(&cases));
            }
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            assert_eq!(ball::answer(data), Err(error));
        }
    }
    if let Ok(text) = str::from_utf8(data) {
        compare_paths(text);
        // Whatever stands above it, a last line with a list is never dropped.
        if let Ok(cases) = ball::read(format!("{text}\nsolution(77, 1, 0, 0, [])")) {
            assert_eq!(cases.last().map(|case| case.grid.rows()), Some(77));
        }
    }
});
