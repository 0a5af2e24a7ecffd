//! Reading what people write: stickers, notation and the judges' formats.

use proptest::prelude::*;
use turnwise::cube::{Algorithm, Corner, Cube, Face, PositionError};
#[cfg(feature = "judge")]
use turnwise::judge::{ball, cubing};

use crate::cases;

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn case_and_white_space_do_not_change_a_cube(cube: Cube) {
        let lower = cube.to_string().to_lowercase();
        let spaced: String = lower.chars().flat_map(|c| [c, '\u{a0}', '\n']).collect();
        prop_assert_eq!(format!("\u{feff}{spaced}").parse(), Ok(cube));
    }

    #[test]
    fn a_cube_is_rebuilt_from_its_stickers_or_its_pieces(cube: Cube) {
        prop_assert_eq!(Cube::from_stickers(Face::ALL.map(|face| cube.stickers(face))), Ok(cube));
        prop_assert_eq!(Cube::from_pieces(cube.pieces()), Ok(cube));
        prop_assert_eq!(cube.pieces().try_into(), Ok(cube));
    }

    #[test]
    fn other_symbols_are_named_by_the_centers(cube: Cube) {
        let facelets: Vec<char> = cube.to_string().chars().collect();
        let recolor = |name: &dyn Fn(char) -> usize, symbols: &str| -> String {
            facelets.iter().map(|&c| symbols.chars().nth(name(c)).unwrap()).collect()
        };
        let face_with_center = |c| (0..6).find(|face| facelets[9 * face + 4] == c).unwrap();
        let as_held = recolor(&face_with_center, "URFDLB");
        for symbols in ["wrgyob", "012345", "白赤緑黄橙青", "URFDLX", "ßst.,ä"] {
            let scan = recolor(&|c| "URFDLB".find(c).unwrap(), symbols);
            prop_assert_eq!(&scan.parse::<Cube>()?.to_string(), &as_held);
        }
    }

    #[test]
    fn a_cube_with_swapped_stickers_is_refused_with_the_cause(cube: Cube) {
        let refusal = |swaps: &[(usize, usize)]| {
            let mut stickers: Vec<_> = cube.to_string().chars().collect();
            for &(a, b) in swaps {
                stickers.swap(a, b);
            }
            String::from_iter(stickers).parse::<Cube>().unwrap_err()
        };
        // In a facelet string the corner URF is 8, 9 and 20, the edge UR is 5 and 10, the edge UF
        // is 7 and 19, and the centers U, F, D and B are 4, 22, 31 and 49.
        prop_assert_eq!(refusal(&[(8, 9), (9, 20)]), PositionError::Twist);
        prop_assert_eq!(refusal(&[(5, 10)]), PositionError::Flip);
        prop_assert_eq!(refusal(&[(5, 7), (10, 19)]), PositionError::Parity);
        prop_assert_eq!(refusal(&[(4, 22), (22, 31), (31, 49)]), PositionError::Parity);
        prop_assert!(refusal(&[(4, 31)]).to_string().contains("centers"));
        let mirrored = refusal(&[(8, 9)]);
        let is_named = matches!(mirrored, PositionError::UnknownCorner { place: Corner::Urf, .. });
        prop_assert!(is_named, "{mirrored}");
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn any_text_is_read_as_moves_or_refused_at_a_place(
        text in "[RUrMxw0-4'’ ()\\[\\],:*/\n×Ｒ^@f_-]{0,12}",
    ) {
        match text.parse::<Algorithm>() {
            Ok(moves) => prop_assert_eq!(moves.to_string().parse(), Ok(moves)),
            Err(error) => prop_assert!(!text[error.span()].is_empty()),
        }
    }
}

#[cfg(feature = "judge")]
proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_cubing_case_has_just_the_announced_number_of_turns(
        turns in "([URFDLBurfdlb][+-] ){1,40}",
        less in 0..3usize,
    ) {
        let count = turns.split_whitespace().count();
        let announced = count + 1 - less;
        let text = format!("2 {announced} {turns}1 R+ ");
        let read = |text: &str| cubing::read(text).map_err(|error| (error.kind(), error.line()));
        prop_assert_eq!(read(&text).is_ok(), announced == count);
        // Wide gaps keep the quick reader out, and the general one must agree with it.
        prop_assert_eq!(read(&text), read(&text.replace(' ', "     ")));
    }

    #[test]
    fn the_quick_and_the_general_reader_agree_on_queries_in_mixed_spellings(
        pairs in prop::collection::vec(r"\[[0-3],[0-9]{1,2}\],|[\[(][0-4], ?[0-9_]{1,3},?[\])],? ?", 0..7),
    ) {
        // The quick reader stays out of the last 80 bytes, so it sees the list only if padded.
        let list = format!("[{}]", pairs.concat());
        prop_assert!(list.len() < 80);
        let text = format!("9 9 0 0 {list}");
        prop_assert_eq!(ball::read(format!("{text}{}", " ".repeat(99))), ball::read(&text));
    }
}
