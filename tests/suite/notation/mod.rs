mod expansion;
mod extras;
mod memory;
mod names;

use turnwise::cube::ParseErrorKind::{self, *};
use turnwise::cube::nxn::{self, Dialect, NxnError};
use turnwise::cube::{Algorithm, Move, ParseError};

use crate::alg;

fn read(size: usize, dialect: Dialect, text: &str) -> Result<String, ParseError> {
    match nxn::Algorithm::parse_in(dialect, text, size) {
        Ok(moves) => Ok(moves.to_string()),
        Err(NxnError::Notation(error)) => Err(error),
        Err(other) => panic!("{other}"),
    }
}

fn refusal(text: &str) -> ParseError {
    text.parse::<Algorithm>().expect_err(text)
}

/// In each of `texts` the fault stands between « and ».
fn assert_refused(size: usize, dialect: Dialect, kind: ParseErrorKind, texts: &[&str]) {
    for marked in texts {
        let (before, rest) = marked.split_once('«').unwrap();
        let (fault, after) = rest.split_once('»').unwrap();
        let error = read(size, dialect, &format!("{before}{fault}{after}")).expect_err(marked);
        let span = before.len()..before.len() + fault.len();
        assert_eq!((error.kind(), error.span()), (kind, span), "{marked}");
    }
}

#[test]
fn every_form_is_read() {
    let forms = [
        ("r 3Rw 3r 2R 1Rw 3L 2-3Rw 2-3r 2-3R 2-2U", "Rw x x M' R R' Lw' Lw' Lw' E'"),
        ("M E S m e s x y z X Y Z", "M E S M E S x y z x y z"),
        ("R’ R‘ R′ R´ R` Ri R- R+", "R' R' R' R' R' R' R' R"),
        ("R2' R'2 R3 R3' R'3 R0 R4 R5 R4294967295 R2+", "R2 R2 R' R R R R' R2"),
        ("RUR'U' D2R R'(y) R3U R'2U", "R U R' U' D2 R R' y R' U R2 U"),
        ("(R U) [F] () []", "R U F"),
        ("(D)0 (R U) (F)0 L", "R U L"),
        ("(D)0 R", "R"),
        ("[(D)0, R] ((F)0)4000000000", "R R'"),
        ("R\nU2\nF'\n\nD L ", "R U2 F' D L"),
        ("(R)3 (U)x3 (F)*3", "R R R U U U F F F"),
        ("(R) * 2 (U)×2 [F] × 2 (D)x2 (L)0 (B)x0", "R R U U F F D D"),
        ("(R U)' (R U)2' (R U)'2", "U' R' U' R' U' R' U' R' U' R'"),
        (
            "(R) x2 (R)x' (R)x F (R) x2' (R)2x2 (R) y3 (R)X (R) (x3)",
            "R x2 R x' R x F R x2 R R x2 R y' R x R x'",
        ),
        ("[R, U] [R: U] [R,]", "R U R' U' R U R' R R'"),
        ("[F: R, U]", "F R U R' U' F'"),
        ("D F: /* c */ [R, U] B", "D F R U R' U' B F' D'"),
        ("[D: F: R] (U: [L])", "D F R F' D' U L U'"),
        ("[r, U] [r U] [Rw] [2r] [m]", "Rw U Rw' U' Rw U Rw Rw M"),
        ("R, U2 ,R' /* c */, F0", "R U2 R'"),
        ("R, U, F", "R U F"),
        ("\u{feff}R\u{a0}U\u{200b}F\t.D.\r\nL", "R U F D L"),
        ("R // U: (\rU // a\nF /* * / **/ D /**/ L //", "R U F D L"),
        ("（Ｒ\u{3000}Ｕ＇）２ ／／ Ｆ", "R U' R U'"),
        (" \n", ""),
    ];
    for (text, expected) in forms {
        assert_eq!(alg(text).to_string(), expected, "{text}");
    }
}

#[test]
fn other_forms_are_refused_at_their_place() {
    let faults: [(ParseErrorKind, &[&str]); 10] = [
        (
            UnexpectedCharacter,
            &[
                "R «→» F",
                "«w»",
                "r«w»",
                "M«w»",
                "R«\0»",
                "R «/» U",
                "R«*»3",
                "(R) «*» U",
                "(R)\n«*» 2R",
                "R «i»",
                "R«−»",
            ],
        ),
        (
            StrayAmount,
            &[
                "R U «2»'",
                "R'«'»",
                "R'2«'»",
                "R2'«2»U",
                "«2x»",
                "«2M»",
                "R «'»",
                "«2»-R",
                "(R) x «3»",
                "(R)*2«'»",
                "R+«'»",
            ],
        ),
        (NumberTooLarge, &["R«4294967296»", "(R)«99999999999999999999»", "«4294967296»R"]),
        (NoSuchLayer, &["«4L»", "«0R»", "«0Rw»", "«3-2Rw»", "U «2-4r»'", "«259R»"]),
        (
            Ambiguous,
            &[
                "(R U) «x3»",
                "(R)«x2'»",
                "(R)' «x4'»",
                "[R]\n«x3»",
                "(R)«X2»",
                "(R)«x'2»",
                "(R) «x'3»",
                "(R)*2 «x3»",
                "«[r]»",
                "U «[ u2' ]» F",
                "«[f4]»",
            ],
        ),
        (UnmatchedBracket, &["R U«)»", "«(»R U", "«[»R, U", "(R U«]»", "[R«)»", "«(»(R)"]),
        (UnclosedComment, &["R «/*» U", "«/*»/", "«/*» *"]),
        (
            MisplacedComma,
            &[
                "[R, U«,» F]",
                "R U R'«,» D",
                "R«,» U",
                "R, U, F«,» ",
                "R«,» U, F D",
                "(R«,» U, F)",
                "«,»R, U, F",
                "R«,» U, (F)",
            ],
        ),
        (MisplacedColon, &["F2«:» R U R'", "[R, U«:» F]", "[(R«:» U)]", "R«:»"]),
        (
            TooLong,
            &[
                "U «(R)»10000000",
                "(F) «((R U)9999)»9999 (D)",
                "«[(R)5000000, U]»",
                "«[(R)5000000: U]»",
            ],
        ),
    ];
    for (kind, texts) in faults {
        assert_refused(3, Dialect::Sign, kind, texts);
    }
}

#[test]
fn errors_give_line_column_and_help() {
    let error = refusal("R\r\nU\rF\n\u{2028}Ｒ ’ Q");
    assert_eq!((error.line(), error.column()), (5, 3));
    assert_eq!(refusal("\u{feff}Q").to_string(), "line 1, column 1: unexpected character: `Q`");
    let helps = [
        ("R U R', D", "`[R U R', D]`"),
        ("(R, U)", "`[A, B]`"),
        ("R U, D\nL", "`[A, B]`"),
        ("R U, D, F", "`[A, B]`"),
        ("(R U) x3", "`(A)3`"),
        ("[l]", "`x'`"),
        ("RW", "`Rw`"),
        ("R\"", "`R2`"),
        ("R−", "prime"),
        ("R*2", "(R U)*3"),
        ("{R}", "`(`"),
        ("R # cross", "`//`"),
    ];
    for (text, help) in helps {
        let error = refusal(text);
        assert!(
            error.help().unwrap().contains(help) && error.to_string().contains(help),
            "{error}"
        );
    }
    assert_eq!(refusal("R, U, Q").kind(), UnexpectedCharacter);
}

#[test]
fn messages_stay_short_and_harmless() {
    for text in ["\u{1b}[2J", "\u{202e}", "R \u{9b}, D", "[r /* \u{1b} */]", &"9".repeat(9_999)] {
        let message = refusal(text).to_string();
        assert!(
            message.len() < 200
                && message.chars().all(|c| c == ' ' || c == '…' || c.is_ascii_graphic()),
            "{message}"
        );
    }
}

#[test]
fn a_single_move_is_exactly_one() {
    assert_eq!(" r2' ".parse::<Move>().unwrap().to_string(), "Rw2");
    for text in ["", "R U", "R4", "(R)", "R,"] {
        assert_eq!(text.parse::<Move>().unwrap_err().kind(), NotOneMove, "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    let colons = |count| format!("[{}U]", "R:".repeat(count));
    assert_eq!((alg(&nested(64)).len(), alg(&colons(63)).len()), (1, 127));
    assert_eq!((refusal(&nested(65)).kind(), refusal(&colons(64)).kind()), (TooDeep, TooDeep));
    assert_eq!(alg("((R U F D L)1000)2000").len(), 10_000_000);
    assert_eq!(
        refusal(&format!("{}R{}", "[".repeat(64), ", U]4294967295".repeat(64))).kind(),
        TooLong
    );
}

#[test]
fn plain_moves_have_no_cap() {
    assert_eq!(alg(&"R ".repeat(10_000_001)).len(), 10_000_001);
}

#[test]
fn sizes_and_dialects_choose_the_layers() {
    let rows = [
        (2, "r 2R", "x L'", "x L'"),
        (3, "r M m", "Rw M M", "Rw M M"),
        (4, "r M m 3Rw 4r", "Rw 2-3Rw' 2-3Rw' 3Rw x", "2R 2-3Rw' 2-3Rw' 3Rw x"),
        (5, "u' Uw E e 3r", "Uw' Uw 3U' 2-4Uw' 3Rw", "2U' Uw 2-4Uw' 3U' 3Rw"),
        (
            7,
            "S s 6R U2R R'2U (R)2U R3' 3-7Rw",
            "4F 2-6Fw 2L' U2 R R2 U R R U R 5Lw'",
            "2-6Fw 4F 2L' U2 R R2 U R R U R 5Lw'",
        ),
    ];
    for (size, text, sign, classic) in rows {
        assert_eq!(read(size, Dialect::Sign, text).unwrap(), sign);
        assert_eq!(read(size, Dialect::Classic, text).unwrap(), classic);
    }
    assert_eq!(read(6, Dialect::Classic, "M").unwrap(), "2-5Rw'");
    assert_eq!(read(6, Dialect::Classic, "m").unwrap_err().kind(), NoSuchLayer);
    for (size, text) in [(2, "M"), (2, "m"), (6, "M"), (4, "5Rw"), (255, "256R")] {
        assert_eq!(read(size, Dialect::Sign, text).unwrap_err().kind(), NoSuchLayer, "{text}");
    }
    assert!(read(2, Dialect::Sign, "M").unwrap_err().to_string().contains("no inner layers"));
    for text in ["y3Rw", "U'3R", "U22R", "(R U)3Rw", "(R U)x3Rw", "(R)*3U"] {
        assert_eq!(read(4, Dialect::Sign, text).unwrap_err().kind(), Ambiguous, "{text}");
    }
}
