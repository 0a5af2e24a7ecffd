//! The first byte picks the size and the dialect; the rest is the text.
#![no_main]

use std::ops::Range;

use turnwise::cube::nxn::{self, NxnError};
use turnwise::cube::{Algorithm, Dialect, Metric, ParseErrorKind};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, Ok(text))) =
        data.split_first().map(|(first, rest)| (first, str::from_utf8(rest)))
    else {
        return;
    };
    let size = [2, 3, 3, 4, 5, 6, 9, 17][usize::from(choice % 8)];
    let dialect = Dialect::ALL[usize::from(choice / 8) % Dialect::ALL.len()];
    let parsed = nxn::Algorithm::parse_in(dialect, text, size);
    match &parsed {
        Ok(moves) if moves.len() > 2_000 => return assert!(moves.len() <= 10_000_000),
        Ok(moves) => {
            check_simplifying_and_printing(moves);
            check_lists(moves);
        }
        Err(NxnError::Notation(error)) => {
            assert!(!text[error.span()].is_empty() || text.is_empty());
            assert!(!error.to_string().contains(char::is_control));
        }
        Err(other) => panic!("{other}"),
    }
    if size == 3 {
        let small = Algorithm::parse_in(dialect, text);
        assert_eq!(small.map(nxn::Algorithm::from).map_err(NxnError::from), parsed);
    }

    // Every quick path declines full-width characters.
    let general =
        nxn::Algorithm::parse_in(dialect, &text.chars().map(widen).collect::<String>(), size);
    assert_eq!(general.as_ref().map_err(place), parsed.as_ref().map_err(place));

    // Spans always take the second walk, which most other texts are spared.
    let with_spans = nxn::Algorithm::parse_with_spans(dialect, text, size);
    assert_eq!(with_spans.as_ref().map(|(moves, _)| moves), parsed.as_ref());
    if let Ok((moves, spans)) = with_spans {
        check_spans(dialect, text, &moves, spans);
    }
});

fn widen(c: char) -> char {
    char::from_u32(u32::from(c) + 0xfee0).filter(|_| c.is_ascii_graphic()).unwrap_or(c)
}

fn place(error: &NxnError) -> Option<(ParseErrorKind, usize, usize)> {
    let NxnError::Notation(error) = error else { return None };
    Some((error.kind(), error.line(), error.column()))
}

/// Each span, read alone, gives its move or that move's inverse.
fn check_spans(dialect: Dialect, text: &str, moves: &nxn::Algorithm, spans: Vec<Range<usize>>) {
    assert_eq!(spans.len(), moves.len());
    for (mv, span) in moves.iter().zip(spans) {
        let alone = nxn::Algorithm::parse_in(dialect, &text[span], moves.size()).unwrap();
        assert!(alone.len() <= 2 && (alone.contains(mv) || alone.contains(&mv.inverse())));
    }
}

/// A list of strings is its moves. So is a hyphenated word with a prime, and one without is refused.
fn check_lists(moves: &nxn::Algorithm) {
    let read = |text: &str| nxn::Algorithm::parse(text, moves.size()).ok();
    let words: Vec<_> = moves.iter().map(ToString::to_string).collect();
    assert_eq!(read(&format!("{words:?}")).as_ref(), Some(moves));
    if words.len() >= 2 {
        let word = words.join("-");
        assert_eq!(read(&word).as_ref(), word.contains('\'').then_some(moves));
    }
}

fn check_simplifying_and_printing(moves: &nxn::Algorithm) {
    for dialect in [Dialect::Sign, Dialect::Classic, Dialect::Niss] {
        let again = nxn::Algorithm::parse_in(dialect, &moves.to_string(), moves.size());
        assert_eq!(again.as_ref(), Ok(moves));
    }
    let simplified = moves.simplified();
    assert_eq!(simplified.simplified(), simplified);
    for metric in [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm] {
        assert!(simplified.count(metric) <= moves.count(metric));
    }
    let solved = nxn::Cube::solved(moves.size()).unwrap();
    let mut cube = solved.clone();
    cube.apply_in_place(moves).and_then(|()| cube.apply_in_place(simplified.inverse())).unwrap();
    assert_eq!(cube, solved);
}
