use std::collections::BTreeSet;

use turnwise::cube::{ColorScheme, Corner, Cube, Edge, ScanError};

use super::{cycled, indexes, overwritten, recolored, scan, scrambled};
use crate::model::Random;

const FACES: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];
const COLORS: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];

/// Every cube that `text` reads as with any of `symbols` at each of `open`.
fn filled(text: &mut [u8], open: &[usize], symbols: [char; 6], cubes: &mut BTreeSet<Cube>) {
    let count =
        |text: &[u8], symbol| text.iter().filter(|&&byte| char::from(byte) == symbol).count();
    let [at, rest @ ..] = open else {
        if symbols.iter().all(|&symbol| count(text, symbol) == 9) {
            cubes.extend(str::from_utf8(text).unwrap().parse::<Cube>());
        }
        return;
    };
    let before = text[*at];
    for symbol in symbols {
        text[*at] = symbol as u8;
        filled(text, rest, symbols, cubes);
    }
    text[*at] = before;
}

fn repairs_by_brute_force(text: &str, symbols: [char; 6]) -> Vec<Cube> {
    let unread: Vec<_> = text.match_indices('?').map(|(at, _)| at).collect();
    let singles = (0..54).map(|at| vec![at]).collect();
    let pairs = (0..54).flat_map(|a| (0..a).map(move |b| vec![a, b])).collect();
    let (mut text, mut cubes) = (text.as_bytes().to_vec(), BTreeSet::new());
    for choices in [vec![vec![]], singles, pairs] {
        if cubes.is_empty() {
            for changed in choices {
                filled(&mut text, &[&unread[..], &changed].concat(), symbols, &mut cubes);
            }
        }
    }
    cubes.into_iter().collect()
}

#[test]
fn one_misread_sticker_has_one_repair() {
    for (symbols, then) in [(FACES, "x y"), (COLORS, "")] {
        let facelets = scrambled(3, 10, then);
        let (cube, good) =
            (facelets.parse().unwrap(), recolored(&facelets, &String::from_iter(symbols)));
        for (at, right) in good.char_indices() {
            for symbol in symbols.into_iter().chain(['X', '?']) {
                let scan = scan(&overwritten(&good, [at], symbol));
                assert_eq!(scan.repairs(), [cube], "{symbol} at {at}");
                if at % 4 == 0 {
                    let changes = scan.corrections(cube).into_iter();
                    let changes =
                        changes.map(|it| (it.sticker.index(), it.from, it.to)).collect::<Vec<_>>();
                    assert_eq!(
                        changes,
                        Vec::from_iter((symbol != right).then_some((at, symbol, right)))
                    );
                }
            }
        }
    }
}

#[test]
fn repairs_are_those_that_trying_every_change_finds() {
    let (mut random, mut lengths) = (Random(12), BTreeSet::new());
    for round in 0..36 {
        let symbols = if round % 2 == 0 { FACES } else { COLORS };
        let mut text = recolored(&scrambled(3, round, "z"), &String::from_iter(symbols));
        let [ur, uf] = [Edge::Ur, Edge::Uf].map(Edge::facelets);
        text = match round / 2 {
            0 => cycled(&text, &[&ur]),
            1 => cycled(&text, &[&[ur[0], uf[0]], &[ur[1], uf[1]]]),
            2 => cycled(&text, &[&Corner::Urf.facelets()]),
            3 => cycled(&text, &[&[4, 13]]),
            4 => cycled(&text, &[&[4, 31]]),
            5 => overwritten(&overwritten(&text, [22], 'X'), [random.below(54) as usize], '?'),
            kind => (0..2 + kind % 2).fold(text, |text, _| {
                overwritten(&text, [random.below(54) as usize], random.pick(&symbols))
            }),
        };
        let mut repairs = scan(&text).repairs();
        repairs.sort_unstable();
        assert_eq!(repairs, repairs_by_brute_force(&text, symbols), "{text}");
        assert!(repairs.iter().all(|&cube| scan(&text).corrections(cube).len() <= 2));
        lengths.insert(repairs.len());
    }
    assert!([0, 1, 12].iter().all(|length| lengths.contains(length)), "{lengths:?}");
}

#[test]
fn a_rotated_face_gets_a_hint_and_no_repair() {
    // With U5 still, each sticker of U goes to the place opposite.
    let half_turn: [&[usize]; 4] = [&[0, 8], &[1, 7], &[2, 6], &[3, 5]];
    let mut near_a_cube = 0;
    for seed in 0..150 {
        let facelets = scrambled(3, seed, "");
        let rotated = cycled(&facelets, &half_turn);
        let Err(error) = Cube::try_from(&scan(&rotated)) else { continue };
        assert!(error.has_hint() && scan(&rotated).repairs().is_empty(), "{rotated}");
        let changed = rotated.chars().zip(facelets.chars()).filter(|(a, b)| a != b).count();
        near_a_cube += usize::from(changed == 2);
    }
    assert!(near_a_cube > 0);
}

#[test]
fn unread_stickers_are_filled_in_when_exactly_one_cube_fits() {
    let (mut random, mut outcomes) = (Random(13), [0; 3]);
    for round in 0..300 {
        let symbols = if round % 2 == 0 { FACES } else { COLORS };
        let mut text = recolored(&scrambled(3, round % 20, "y"), &String::from_iter(symbols));
        let [a, b] = [(); 2].map(|()| random.pick(&Edge::ALL).facelets());
        let [c, d] = [(); 2].map(|()| random.below(54) as usize);
        let open = match round / 2 % 4 {
            0 => [a[0], a[1], b[0], b[1]],
            1 => [a[0], b[1], c, d],
            2 => [4, 13, 31, c],
            _ => {
                text = cycled(&text, &[&[c, d]]);
                [a[0], a[1], b[0], c]
            }
        };
        let (text, mut fitting) = (overwritten(&text, open, '?'), BTreeSet::new());
        filled(&mut text.clone().into_bytes(), &open, symbols, &mut fitting);
        match (Cube::try_from(&scan(&text)), fitting.len()) {
            (Ok(cube), 1) => assert!(fitting.contains(&cube)),
            (Err(ScanError::Impossible { .. }), 0) => {}
            (Err(ref error @ ScanError::Ambiguous { .. }), 2..) => {
                let stickers = indexes(error.stickers());
                assert!(stickers.len() > 1 && stickers.iter().all(|at| open.contains(at)));
            }
            (outcome, count) => panic!("{text}: {outcome:?}, where {count} fit"),
        }
        outcomes[fitting.len().min(2)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn a_color_may_be_wholly_unread() {
    let facelets = scrambled(3, 14, "");
    let (cube, colors) = (facelets.parse().unwrap(), scan(&recolored(&facelets, "wrg?ob")));
    let by_scheme = colors.with_scheme(ColorScheme::WCA);
    assert_eq!((Cube::try_from(&colors), Cube::try_from(&by_scheme)), (Ok(cube), Ok(cube)));
    for (scan, symbol) in [(colors, '?'), (by_scheme, 'Y')] {
        assert_eq!(scan.corrections(cube).iter().map(|it| it.to).collect::<Vec<_>>(), [symbol; 9]);
    }
}

#[test]
fn unread_stickers_hide_no_cause_that_the_others_show() {
    let solved = Cube::SOLVED.to_string();
    let [ur, uf, ul] = [Edge::Ur, Edge::Uf, Edge::Ul].map(Edge::facelets);
    let (urf, dbl) = (Corner::Urf.facelets(), Corner::Dbl.facelets());
    let five_edges_of_u = overwritten(&overwritten(&solved, [7, 8, 28], '?'), [25], 'U');
    for (text, open, words) in [
        (cycled(&solved, &[&urf, &ur]), &dbl[..1], "twist"),
        (cycled(&solved, &[&ur]), &dbl[..], "flip"),
        (cycled(&solved, &[&[ur[1], uf[1]]]), &ul[..], "parity"),
        (
            cycled(&solved, &[&urf[..2]]),
            &ul[..],
            "corner that does not exist; look at U9, R1 and F3",
        ),
        (cycled(&solved, &[&[4, 13]]), &[22], "centers"),
        (overwritten(&solved, [0], 'R'), &[1], "count: 10 of 'R', where"),
        (
            overwritten(&solved, [0], 'X'),
            &[1],
            "count: 1 of 'X', where each of six symbols must have 9; look at U1",
        ),
        (overwritten(&five_edges_of_u, [7], 'U'), &[], "whatever the unread stickers are"),
    ] {
        let scan = scan(&overwritten(&text, open.iter().copied(), '?'));
        let message = Cube::try_from(&scan).unwrap_err().to_string();
        assert!(message.contains(words), "{message} lacks {words}");
    }
}

#[test]
fn repairs_are_listed_only_while_they_are_few() {
    let solved = Cube::SOLVED.to_string();
    let without = |edges: usize| {
        scan(&overwritten(&solved, Edge::ALL[..edges].iter().flat_map(|edge| edge.facelets()), '?'))
    };
    // Half the arrangements of the unread edges fit, with half their flips.
    assert_eq!([3, 4, 5].map(|edges| without(edges).repairs().len()), [3 * 4, 12 * 8, 60 * 16]);
    for scan in [without(6), scan(&"?".repeat(54)), scan(&overwritten(&"?".repeat(54), [0], 'w'))] {
        assert!(matches!(Cube::try_from(&scan), Err(ScanError::Ambiguous { .. })));
        assert_eq!(scan.repairs(), []);
    }
    let larger = scan(&scrambled(4, 15, ""));
    assert!(larger.repairs().is_empty() && larger.corrections(Cube::SOLVED).is_empty());
}

#[test]
fn only_the_unread_stickers_that_are_in_doubt_are_named() {
    // Either of UR and UF may be in either place, and then so may URF and UBR. D5 is no question.
    let (open, solved) = ([5, 7, 8, 2, 9, 10, 11, 19, 20, 45], Cube::SOLVED.to_string());
    let error = Cube::try_from(&scan(&overwritten(&solved, open.into_iter().chain([31]), '?')));
    let named = indexes(error.unwrap_err().stickers());
    assert!(!named.is_empty() && named.iter().all(|index| open.contains(index)), "{named:?}");
}
