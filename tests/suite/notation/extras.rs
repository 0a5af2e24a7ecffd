//! Lengths, times, link spelling, powers, slashes and moves on the inverse, and the dialects.

use turnwise::cube::Dialect::{self, Classic, Niss, Prefix, Sign, Superset};
use turnwise::cube::ParseErrorKind::*;
use turnwise::cube::{Algorithm, Move};

use super::{assert_refused, read, refusal};

fn assert_read(size: usize, dialect: Dialect, rows: &[(&str, &str)]) {
    for &(text, expected) in rows {
        assert_eq!(read(size, dialect, text).as_deref(), Ok(expected), "{text} in {dialect}");
    }
}

#[test]
fn a_length_is_skipped_where_it_ends_a_line() {
    let lengths = "(21f)|(18f*)|(24q)|(12s)|(20f, 28q)|(20f*,28q*, 16s)|(17)|(4/9)|(12 HTM)|(3qtm)\
                   |(3 Stm)|(3_etm)|(9 moves)|(1 move)|(0f)|(4f)|(2f*)|(99999999999999999999999)|（７）";
    for (length, dialect) in lengths.split('|').flat_map(|length| Dialect::ALL.map(|d| (length, d)))
    {
        for ending in ["\n", " \r\n", "// c\n", " /* a */ /* b */\u{2028}", " /* a\nb */"] {
            assert_read(3, dialect, &[(&format!("R x {length}{ending}U{length}"), "R x U")]);
        }
    }
    assert_read(3, Sign, &[("[R, (1)\nU (1)\n]", "R U R' U'"), ("R, U, F (3)", "R U F")]);
    assert_refused(3, Sign, NoSuchLayer, &["R («5f») U", "R («21F»)", "(«5f»)2", "(«5f») /**/ U"]);
    let strays = ["(«17») (18)", "(«24»Q)", "(«2» f)", "(«4»/)", "(«20»,)", "(«3» HT)", "^(«17»)"];
    assert_refused(3, Sign, StrayAmount, &strays);
    assert!(refusal("R (5f) U").help().unwrap().contains("last thing on its line"));
    assert!(!refusal("R (5F)").help().unwrap().contains("length"));
}

#[test]
fn a_wide_move_in_brackets_is_a_length_only_after_that_many_face_turns() {
    let lengths = [
        ("L2 (1f)", "L2"),
        ("B3 D1 (2f)", "B' D"),
        ("\u{feff}R’U2'F'2(3f) // solved", "R' U2 F2"),
        ("R .  U (2f)", "R U"),
        ("x D\rR_U_(2f)\nF (1f)", "x D R U F"),
    ];
    let moves = [
        ("(2f) R", "Fw R"),
        ("R U (2f) D", "R U Fw D"),
        ("R U (2f)'", "R U Fw'"),
        ("R U (2F)", "R U S"),
        ("R U (2f2)", "R U Fw2"),
    ];
    assert_read(3, Sign, &[&lengths[..], &moves, &[("R2'-U-F (3f)", "R2 U F")]].concat());
    let wrong = [
        "«(2f)»",
        "R «(2f)»",
        "R U F «(2f)» // a\nD",
        "R\nU «(2f)»",
        "R x «(2f)»",
        "(R U) «(2f)»",
        "R U «(1f)»",
    ];
    assert_refused(3, Sign, Ambiguous, &wrong);
    assert_refused(3, Niss, Ambiguous, &wrong[..5]);
    assert_refused(5, Sign, Ambiguous, &["R «(5f)»"]);
    assert_read(2, Sign, &[("R (3f)", "R")]);
    assert_read(5, Sign, &[("R (6f)", "R"), ("R U F D (4f)", "R U F D")]);
}

#[test]
fn times_links_powers_and_slashes_are_read_in_every_dialect() {
    let rows = [
        ("R@130 U' @1.25s F2@1700000000000ms", "R U' F2"),
        ("@0R@5U@2.5sF@3.D", "R U F D"),
        ("R·U • F_D-_L2", "R U F D' L2"),
        ("[R U]^2 [F D]^-1 [L] ^ -2 [B]^0 [U]_×_2", "R U R U D' F' L' L' U U"),
        ("[U/R F]", "U R F U U F' R' U"),
        ("[D: M'/ /* c */ U2]", "D M' U2 M' M' U2 M' D'"),
        ("D: [ x3 / R]'", "D x R x x R' x D'"),
        ("^(R U) F ^([D, L]) B", "F B L D L' D' U' R'"),
        ("[R]^(U) ^() x2", "R x2 U'"),
        ("^(B) D: [R] ^(U)", "D R D' U' B'"),
    ];
    for dialect in Dialect::ALL {
        assert_read(3, dialect, &rows);
    }
    assert_read(3, Sign, &[("(R U)^2 (F D)^-1", "R U R U D' F'"), ("^((R U)2')", "R U R U")]);
    assert_read(4, Sign, &[("R@1sU@2ms 2R", "R U 2R")]);
    assert_eq!("R2 @130".parse::<Move>(), "R2".parse());
}

#[test]
fn their_faults_are_refused_at_their_place() {
    let unexpected = ["R«@» U", "R«@»s", "R«^»2", "(R)«^»", "(R)«^»-", "«^» (R)", "(R«/»U)"];
    assert_refused(3, Sign, UnexpectedCharacter, &unexpected);
    assert_refused(3, Sign, Ambiguous, &["R«@2m»", "R«@2se»c", "R«@2s2»R", "R«@2M»S", "^(R) «x3»"]);
    assert_refused(4, Sign, Ambiguous, &["R«@132R»", "(R)^«3»U"]);
    assert_refused(3, Sign, StrayAmount, &["(R)^2«'»"]);
    assert_refused(3, Sign, UnexpectedCharacter, &["(R)«*»-2"]);
    assert_refused(3, Sign, StrayAmount, &["^(R)«2»", "^(R)«'»", "^(R)«x2»", "^(R)«^1»"]);
    let slashes =
        ["[R U«/»F]", "[R2«/»F]", "[ «/»F]", "[R4«/»F]", "[(R)«/»F]", "[R/U«/»F]", "[R, U«/»F]"];
    assert_refused(3, Sign, MisplacedSlash, &slashes);
    assert_refused(3, Superset, MisplacedSlash, &["[Rs«/»U]"]);
    assert_refused(3, Sign, MisplacedInverse, &["[R, «^(»U)]", "(«^(»U))", "^(«^(»U))"]);
    assert_refused(3, Sign, TooLong, &["(R)5000000 «^((U)5000001)»"]);
    assert_eq!("^(R)".parse::<Move>().unwrap_err().kind(), NotOneMove);
    for (text, help) in [("R^2", "(R U)^3"), ("TR", "superset"), ("[R2/U]", "quarter turn")] {
        assert!(refusal(text).help().unwrap().contains(help), "{text}");
    }
}

#[test]
fn niss_puts_round_brackets_on_the_inverse() {
    assert_read(3, Niss, &[("R (U F) // a (2/2)\nD [L]2 (B') (1/5)", "R D L L B F' U'")]);
    assert_refused(3, Niss, StrayAmount, &["(R U)«2»", "(R)«'»", "(R)«1»", "(R)« * 2»"]);
    assert_refused(3, Niss, MisplacedInverse, &["[R, «(»U)]", "(R «(»U))", "[F: «(»U)]"]);
}

#[test]
fn a_prefix_makes_a_wide_move() {
    let text = "2L 3B' 1R2 3Rw 3r 2-3U r R";
    assert_read(7, Prefix, &[(text, "Lw 3Bw' R2 3Rw 3Rw 2-3Uw Rw R")]);
    assert_read(3, Prefix, &[("2L 3U", "Lw y")]);
}

#[test]
fn superset_names_turn_what_they_stand_for() {
    for (face, far) in ["RL", "LR", "UD", "DU", "FB", "BF"].map(|pair| pair.split_at(1)) {
        for (amount, back) in [("", "'"), ("2", "2"), ("'", ""), ("-", ""), ("4", "4")] {
            let rows = [
                (format!("M{face}"), format!("2{face}{amount}")),
                (format!("T{face}"), format!("{face}w{amount}")),
                (format!("C{face}"), format!("3{face}w{amount}")),
                (format!("S{face}"), format!("{face}{amount} {far}{back}")),
                (format!("{face}s"), format!("{face}{amount} {far}{back}")),
                (format!("{face}a"), format!("{face}{amount} {far}{amount}")),
            ];
            for (name, meaning) in rows {
                assert_eq!(Algorithm::parse_in(Superset, &(name + amount)), meaning.parse());
            }
        }
    }
    assert_read(3, Superset, &[("M R S U s Rw MRMU", "M R S U S Rw M' E'")]);
    assert_read(3, Superset, &[("Ra, U, Fs", "R L U F B'")]);
    assert_refused(3, Superset, Ambiguous, &["«R2s»", "«TRs»"]);
    assert_refused(3, Superset, UnexpectedCharacter, &["«T» R", "R2«a»", "«C»r"]);
    for size in [2, 4] {
        assert_refused(size, Superset, UnsupportedDialect, &["«MR»", "«R U»"]);
    }
}

#[test]
fn a_label_is_told_from_a_name_of_another_dialect() {
    for text in ["Cross: R2 D", "R U R' OLL", "R U and", "R fit"] {
        assert!(refusal(text).help().unwrap().contains("after `//`"), "{text}");
    }
    for text in ["U TR", "CF2", "U Ra"] {
        assert!(refusal(text).help().unwrap().contains("superset"), "{text}");
    }
}

#[test]
fn a_label_that_consists_of_moves_is_refused() {
    let labels = [
        "«F2L» R U",
        "«f2l»: R",
        "«F2L-1» R U'",
        "R U\n«f2l-4»: R",
        "F («sexy») F'",
        "[«Sexy», D]",
        "«SEXY'»",
        "M U «LSE»\n",
        "R'-«lse»-U",
        "R, «F2L», U",
        "«Ｆ２Ｌ»",
    ];
    for dialect in Dialect::ALL {
        let labels = labels.into_iter().filter(|text| dialect != Superset || !text.contains('-'));
        assert_refused(3, dialect, Ambiguous, &labels.collect::<Vec<_>>());
    }
    assert_refused(4, Sign, Ambiguous, &["«F2L»"]);
    assert!(refusal("F2L").help().unwrap().contains("label"));
    let moves = [
        ("R2F2L", "R2 F2 L"),
        ("D'F2L", "D' F2 L"),
        ("F2L2 F2L' F2LD", "F2 L2 F2 L' F2 L D"),
        ("F2L-1R- F2L-", "F2 L' R' F2 L'"),
        ("L S E // LSE", "L S E"),
    ];
    assert_read(3, Sign, &moves);
}

#[test]
fn the_other_signs_of_a_text_decide_what_hyphens_between_moves_are() {
    let separated = [
        ("R-U'", "R U'"),
        ("R'-U", "R' U"),
        ("R-U-R' F-R", "R U R' F R"),
        ("F R’-U2-Ri-U²_D", "F R' U2 R' U2 D"),
        ("R-U // a + b-\n[F]´ /* R- */", "R U F'"),
        ("[r-U', D]^-1", "D Rw U' D' U Rw'"),
        ("Ｒ－Ｕ＇", "R U'"),
    ];
    let primes = [
        ("R+U-F", "R U' F"),
        ("R-U-F-", "R' U' F'"),
        ("R-U // R'\n[F-]", "R' U F'"),
        ("R-_U-F", "R' U' F"),
        ("R- U'", "R' U'"),
        ("[R U]-F'", "U' R' F'"),
    ];
    let unclear = [
        "«R-U»",
        "«F-R-U2-L»",
        "«R-U-» F'",
        "D+ «R-U'»",
        "«R-U» // F'",
        "«R-U» [F]^-1",
        "[«R-U»]-[F]",
        "[«R-U'»]-[F]",
    ];
    for dialect in [Sign, Classic, Niss, Prefix] {
        assert_read(3, dialect, &[&separated[..], &primes].concat());
        assert_refused(3, dialect, Ambiguous, &unclear);
    }
    assert_read(5, Sign, &[("R-3Rw'-2-3Uw2-Fv", "R 3Rw' 2-3Uw2 z"), ("2-3Rw U", "2-3Rw U")]);
    assert_read(3, Superset, &[("R-U-R' F-R-U2-L", "R' U' R' F' R' U2 L")]);
    assert_refused(3, Sign, NoSuchLayer, &["R-«4L»-U'"]);
    assert_refused(3, Sign, StrayAmount, &["R-U'«'»-F"]);
    let help = refusal("D F-R-U2").help().unwrap().to_owned();
    assert!(help.contains("`F R U2`") && help.contains("`F' R' U2`"), "{help}");
}

#[test]
fn an_x_that_may_mean_times_is_refused() {
    let times = ["(F R)2«x» U", "[R, U]3«x»", "(R)'2«X»", "(R)2«x»U", "(R)*2«x»", "(R)²«x»"];
    assert_refused(3, Sign, Ambiguous, &times);
    let help = refusal("(R U)2x").help().unwrap().to_owned();
    assert!(help.contains("`(A)2`") && help.contains("`(A)2 x`"));
    assert_read(3, Sign, &[("(R)2 x (U)2x' (F)2'x R2x", "R R x U U x' F' F' x R2 x")]);
}

#[test]
fn a_list_of_strings_is_its_moves() {
    let lists = [
        (r#"["R","U'","F2"]"#, "R U' F2"),
        (r#"['R', "U'"]"#, "R U'"),
        ("['r']", "Rw"),
        ("\u{feff}[\r\n  \"R\",\r\n  \"U-\",\r\n] // two\r\n", "R U'"),
    ];
    for dialect in Dialect::ALL {
        assert_read(3, dialect, &lists);
    }
    let faults = [
        r#"["R", «2»]"#,
        r#"["R« »U"]"#,
        r#"["R" «"»U"]"#,
        r#"["«"»]"#,
        r#"["«Q»"]"#,
        r#"["R"] «U»"#,
        r#"U [«"»R"]"#,
        "['R', 'U'«'»]",
    ];
    assert_refused(3, Sign, UnexpectedCharacter, &faults);
    assert_refused(3, Sign, UnmatchedBracket, &[r#"«["R"»"#, r#"«["R]»"#, r#"«["R",»"#]);
}

#[test]
fn moves_in_hyphenated_words_and_in_strings_have_their_own_spans() {
    for text in ["R²-Uv-F'", r#"['R²', 'Uv', "F'"]"#] {
        let (_, spans) = Algorithm::parse_with_spans(Sign, text).unwrap();
        assert!(spans.into_iter().map(|span| &text[span]).eq(["R²", "Uv", "F'"]), "{text}");
    }
}

#[test]
fn a_raised_two_is_a_half_turn_and_v_turns_the_whole_cube() {
    assert_read(3, Sign, &[("R²U²' (F)² (D)x²", "R2 U2 F F D D"), ("R² U (2f)", "R2 U")]);
    assert_refused(3, Sign, UnexpectedCharacter, &["R2«²»", "«²»R", "r«v»", "Rw«v»", "2R«v»"]);
    assert_refused(3, Sign, Ambiguous, &["(R)«x²'»"]);
    for size in [2, 3, 4, 255] {
        assert_read(size, Sign, &[("Rv Uv' Fv2 Lv Dv Bv'", "x y' z2 x' y' z")]);
    }
}

#[test]
fn superset_refuses_what_cubetwister_means_otherwise() {
    let forms = ["«M1R»", "U «S1F»2", "(R U)«*»2", "[R, U] «*» 2", "(R)«*»"];
    assert_refused(3, Superset, Ambiguous, &forms);
    assert_read(3, Superset, &[("M1 R (U)2 (2f*)", "M R U U")]);
    assert_read(3, Sign, &[("M1R S1R", "M R S R")]);
}
