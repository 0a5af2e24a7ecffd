//! The ball problem's fields by name: in JSON, in assignments, and under a table's header.

use turnwise::judge::InputErrorKind::*;
use turnwise::judge::ball;

use super::assert_refused;

/// No two values are alike, so any mix-up gives another case.
const FIELDS: [(&str, &str); 5] =
    [("n", "4"), ("m", "5"), ("x", "0"), ("y", "3"), ("queries", "[[1, 2], [2, 1]]")];

/// All 720 orders of the fields and one more pair.
fn orders(
    other: (&'static str, &'static str),
) -> impl Iterator<Item = Vec<(&'static str, &'static str)>> {
    (0..720_usize).map(move |mut rank| {
        let mut left = [&FIELDS[..], &[other]].concat();
        let mut pick = |count| {
            let index = rank % count;
            rank /= count;
            left.remove(index)
        };
        (1..=6).rev().map(&mut pick).collect()
    })
}

fn assert_read_twice(text: &str) {
    assert_eq!(ball::read(text), ball::read("4 5 0 3 [[1,2],[2,1]]\n".repeat(2)), "{text}");
}

#[test]
fn json_has_its_keys_in_any_order_and_any_others() {
    let others = [
        "7",
        "null",
        r#""see https://a.b/c#d (or #2)""#,
        "[[0, 1], [1, 0]]",
        r#"{"tags": ["a", 1]}"#,
    ];
    for pairs in others.into_iter().flat_map(|other| orders(("other", other))) {
        let members: Vec<_> =
            pairs.iter().map(|(key, value)| format!("\"{key}\": {value}")).collect();
        let object = format!("{{{}}}", members.join(", "));
        assert_read_twice(&format!("{object}\n{object}"));
        let nested = format!(r#"{{"cases": [{{"input": {object}, "expected": 6}}, {object}]}}"#);
        assert_read_twice(&nested);
        let lines = |text: String, mark| text.replace(mark, &format!("{mark}\n  "));
        assert_read_twice(&"[{,".chars().fold(nested, lines));
    }
}

#[test]
fn assignments_come_in_any_order() {
    for pairs in orders(("result", "6")) {
        for (before, [quote, mark], between, after) in [
            ("", ["", " = "], ", ", ""),
            ("", ["", "="], " ", ""),
            ("- ", ["", ": "], "\n  ", ""),
            ("print(solution(", ["", "="], ",\n", "))"),
            ("{", ["'", "': "], ", ", "}"),
        ] {
            let parts: Vec<_> =
                pairs.iter().map(|(name, value)| format!("{quote}{name}{mark}{value}")).collect();
            assert_read_twice(&format!("{before}{}{after}\n", parts.join(between)).repeat(2));
        }
    }
}

#[test]
fn a_header_gives_the_order_of_its_rows() {
    for (delimiter, border, other) in [
        (",", "", "\"a, \"\"b\"\"\""),
        (",", "", ""),
        (";", "", "1,5E+17"),
        ("\t", "", "Case 1: small"),
        (" | ", "|", "#1"),
        ("|", "", "[[0,0]]"),
        ("  ", "", "7"),
    ] {
        for pairs in orders(("id", other)) {
            let (names, values): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
            let [header, row] =
                [names, values].map(|it| format!("{border}{}{border}\r\n", it.join(delimiter)));
            assert_read_twice(&format!("Title\n{header}{row}\nA note\n{row}"));
        }
    }
    assert_read_twice(
        "#,M,N,\"x\",**y**,queries\n1,5,4,0,3,\"[[1,2],\n[2,1]]\"\nf(4,5,0,3,[[1,2],[2,1]])",
    );
    assert_read_twice(
        "y (across) x (down) n m queries\n3 0 4 5 [[1,2],[2,1]]\nn m x y queries\n4,5,0,3,[[1,2],[2,1]]",
    );
}

#[test]
fn a_name_that_is_missing_repeated_or_empty_is_refused() {
    let faults: [(_, &[_]); 3] = [
        (
            Unexpected,
            &[
                r#"{"n": 2, "§n": 3, "x": 0, "y": 0, "queries": []}"#,
                r#"{"n": 2, "m": 2, "x": 0, "y": 0, "queries": [], "n": 3}§"#,
                r#"{"queries": [], "n": 2, "m": 20, "x": 0, "y": 1§"#,
                "n = 2, m = 2, y = 0\n§1 1 0 0 []",
                "n = 1,§000, m = 2, x = 0, y = 0, queries = []",
                "n = 10 §** 9, m = 2, x = 0, y = 0, queries = []",
                "int n = 2;\nint m = 2;\nint x = 0;\nint y = 0;\nint[][] queries = {{0, 1}};§",
                "id,m,x,y,queries\n§7,3,1,1,[]",
                "n,m,x,y,queries,x\n§3,3,1,1,[],2",
                "n;m;x;y;queries\n3;3;1;1;[]§[0,1]",
            ],
        ),
        (
            NotANumber,
            &[
                "n\tm\tx\ty\tqueries\n4\t§\t0\t3\t[]\t1",
                "id,n,m,x,y,queries\na,4,5,0,3,§",
                "n;m;x;y;queries\n3;§1,500;2;2;[]",
                r#"{"m": §null, "n": 2, "x": 0, "y": 0, "queries": []}"#,
            ],
        ),
        (Bracket, &["queries = §[[0, 1], n = 2, m = 2, x = 0, y = 0"]),
    ];
    assert_refused(ball::answer, &faults);
    for (text, name) in [
        ("n = 2, m = 2, y = 0, queries = []", "`x`"),
        ("n|m|x|y|queries\n4|5|0| |[]", "`y`"),
        ("m x y queries\n4 0 0 []", "`n`"),
    ] {
        assert!(ball::answer(text).unwrap_err().to_string().contains(name), "{text}");
    }
}
