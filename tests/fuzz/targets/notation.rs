//! The first byte picks the size and the dialect; the rest is the text.
#![no_main]

use turnwise::cube::nxn::{self, Dialect, NxnError};
use turnwise::cube::{Algorithm, Metric};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, Ok(text))) =
        data.split_first().map(|(first, rest)| (first, str::from_utf8(rest)))
    else {
        return;
    };
    let size = [2, 3, 3, 4, 5, 6, 9, 17][usize::from(choice % 8)];
    let dialect = if choice & 8 == 0 { Dialect::Sign } else { Dialect::Classic };
    let parsed = nxn::Algorithm::parse_in(dialect, text, size);
    if size == 3 {
        assert_eq!(
            text.parse::<Algorithm>().map(nxn::Algorithm::from).map_err(NxnError::from),
            parsed
        );
    }
    match parsed {
        Ok(moves) if moves.len() <= 2_000 => {
            assert_eq!(
                nxn::Algorithm::parse_in(dialect, &moves.to_string(), size).as_ref(),
                Ok(&moves)
            );
            let simplified = moves.simplified();
            assert_eq!(simplified.simplified(), simplified);
            for metric in [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm] {
                assert!(simplified.count(metric) <= moves.count(metric));
            }
            let mut cube = nxn::Cube::solved(size).unwrap();
            cube.apply_in_place(&moves)
                .and_then(|()| cube.apply_in_place(simplified.inverse()))
                .unwrap();
            assert_eq!(cube, nxn::Cube::solved(size).unwrap());
        }
        Ok(moves) => assert!(moves.len() <= 10_000_000),
        Err(NxnError::Notation(error)) => {
            assert!(!text[error.span()].is_empty());
            assert!(!error.to_string().contains(char::is_control));
        }
        Err(other) => panic!("{other}"),
    }
});
