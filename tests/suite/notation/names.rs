//! The vocabulary prints and parses.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use turnwise::cube::{Axis, Corner, Dialect, Edge, Face, Metric, Move, ParseNameError, Turn};

use crate::METRICS;

/// `names` and `refused` are lists with bars between their items.
fn check<T>(values: &[T], names: &str, refused: &str)
where
    T: Display + FromStr<Err = ParseNameError> + PartialEq + Debug,
{
    assert_eq!(values.iter().map(T::to_string).collect::<Vec<_>>().join("|"), names);
    for (value, name) in values.iter().zip(names.split('|')) {
        assert_eq!(name.parse::<T>().as_ref(), Ok(value));
        assert_eq!(format!("{value:>9}"), format!("{name:>9}"));
    }
    for text in refused.split('|') {
        let message = text.parse::<T>().expect_err(text).to_string();
        assert!(message.starts_with(&format!("`{text}` is not a")), "{message}");
    }
}

#[test]
fn each_name_parses_back() {
    check(&Face::ALL, "U|R|F|D|L|B", "|RR|R |M|é");
    check(&Turn::ALL, "|2|'", "4|R|''");
    check(&Axis::ALL, "x|y|z", "|R|xy");
    check(&METRICS, "HTM|QTM|STM|ETM", "|HT");
    check(&Dialect::ALL, "sign|classic|niss|prefix|superset", "|wca");
    check(&Corner::ALL, "URF|UFL|ULB|UBR|DFR|DLF|DBL|DRB", "|UR|URD|UUR|urf|URFU|Ué");
    check(&Edge::ALL, "UR|UF|UL|UB|DR|DF|DL|DB|FR|FL|BL|BR", "|U|UD|UU|ur|URF");
    assert_eq!(
        ("Y".parse(), "qtm".parse(), "NISS".parse()),
        (Ok(Axis::Y), Ok(Metric::Qtm), Ok(Dialect::Niss))
    );
}

#[test]
fn a_piece_is_named_from_its_reference_sticker() {
    for corner in Corner::ALL {
        let [a, b, c] = corner.faces();
        assert_eq!(format!("{a}{c}{b}").parse(), Ok(corner));
        for name in [format!("{b}{c}{a}"), format!("{c}{a}{b}"), format!("{b}{a}{c}")] {
            let message = name.parse::<Corner>().unwrap_err().to_string();
            assert_eq!(message, format!("`{name}` names another sticker of the piece `{corner}`"));
        }
    }
    assert!("RF".parse::<Edge>().unwrap_err().to_string().ends_with("`FR`"));
    assert!(!"\u{1b}[2J".parse::<Edge>().unwrap_err().to_string().contains('\u{1b}'));
}

#[test]
fn a_move_has_a_dense_index_and_is_its_face_and_turn() {
    assert!(Move::ALL.map(Move::index).into_iter().eq(0..54));
    for mv in Move::FACE_TURNS {
        assert_eq!(format!("{}{}", mv.face(), mv.turn()).parse(), Ok(mv));
    }
}
