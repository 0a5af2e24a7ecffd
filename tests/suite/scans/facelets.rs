use turnwise::cube::nxn::{self, NxnError};
use turnwise::cube::{Corner, Cube, Edge, Face, Flip, Pieces, PositionError, Twist};

use super::{cycled, overwritten, recolored, scan, scrambled};
use crate::cube;
use crate::model::Random;

/// A facelet string with the stickers at `cycle` moved round.
fn tampered(cube: Cube, cycles: &[&[usize]]) -> PositionError {
    cycled(&cube.to_string(), cycles).parse::<Cube>().unwrap_err()
}

// Kociemba's indexes of the stickers of a few places.
const URF: [usize; 3] = [8, 9, 20];
const UR: [usize; 2] = [5, 10];
const UF: [usize; 2] = [7, 19];

#[test]
fn the_first_cause_is_given_with_its_word() {
    let solved = Cube::SOLVED.to_string();
    let error = |scan: &str| scan.parse::<Cube>().unwrap_err();
    let causes = [
        (error(""), "length: 0 "),
        (error(&solved[1..]), "length: 53 "),
        (error(&solved.repeat(2)), "length: 108 "),
        (error(&"w".repeat(54)), "count: 54 of 'W'"),
        (error(&solved.replacen('U', "\u{1b}", 1)), "count: 1 of '\\u{1b}'"),
        (error(&solved.replacen('U', "R", 1)), "count: 8 of 'U' and 10 of 'R'"),
        (error(&solved.replace('U', "R")), "count: 0 of 'U' and 18 of 'R'"),
        (error(&solved.replacen('U', "?", 1)), "takes '?' as unread); look at U1"),
        (
            error(&solved.replacen("UUUUUUU", "1234567", 1)),
            "1 of '6', 1 of '7' and 2 of 'U', where",
        ),
        (error(&solved.replacen("RF", "FF", 1)), "must have 9; look at R9"),
        (error(&"abcdef".repeat(9)), "centers"),
        (tampered(Cube::SOLVED, &[&[4, 13], &URF]), "centers"),
        (tampered(Cube::SOLVED, &[&[UF[0], UR[1]], &URF[..2]]), "at UR make an edge"),
        (tampered(Cube::SOLVED, &[&URF[..2], &UR]), "at URF make a corner"),
        (tampered(Cube::SOLVED, &[&URF, &UR]), "twist"),
        (tampered(Cube::SOLVED, &[&[UR[0], UF[0], UR[1], UF[1]]]), "flip"),
        (tampered(cube("R"), &[&[4, 22, 31, 49]]), "parity"),
    ];
    for (error, words) in causes {
        assert!(error.to_string().contains(words), "{error} lacks {words}");
    }
}

#[test]
fn places_know_their_stickers() {
    assert_eq!((Corner::Urf.facelets(), Edge::Ur.facelets(), Edge::Uf.facelets()), (URF, UR, UF));
}

#[test]
fn piece_arrays_are_checked_too() {
    let error = |edit: fn(&mut Pieces)| {
        let mut pieces = Pieces::default();
        edit(&mut pieces);
        Cube::from_pieces(pieces).unwrap_err().to_string()
    };
    assert_eq!(
        error(|p| p[Edge::Br] = (Edge::Uf, Flip::Flipped)),
        "the UF edge appears twice, at UF and BR"
    );
    assert_eq!(
        error(|p| p[Corner::Urf].0 = Corner::Drb),
        "the DRB corner appears twice, at URF and DRB"
    );
    assert!(error(|p| p[Face::Up] = Face::Down).contains("centers"));
    assert!(error(|p| p[Corner::Dbl].1 = Twist::CounterClockwise).contains("twist"));
    assert!(error(|p| p.corners.swap(0, 1)).contains("parity"));
    assert!(error(|p| p[Edge::Ur].1 = Flip::Flipped).contains("flip"));
    assert!(error(|p| p.centers.swap(1, 4)).contains("centers"), "a mirror image");
}

#[test]
fn reading_other_sizes_checks_length_and_counts_only() {
    let faces = |symbols: &str, each| {
        symbols.chars().map(|c| c.to_string().repeat(each)).collect::<String>()
    };
    for scan in [
        String::new(),
        faces("URFDLB", 1),
        faces("URFDLB", 5),
        faces("URFDLB", 4) + "U",
        faces("URFDLB", 256 * 256),
    ] {
        assert!(matches!(scan.parse::<nxn::Cube>(), Err(NxnError::Length { .. })));
    }
    assert!(matches!(
        faces("URFDLL", 4).parse::<nxn::Cube>(),
        Err(NxnError::Position(PositionError::Count { .. }))
    ));
    assert!(matches!(
        faces("wrgyob", 16).parse::<nxn::Cube>(),
        Err(NxnError::UnnamedColors { size: 4, .. })
    ));
    assert!(matches!(
        "abcdef".repeat(9).parse::<nxn::Cube>(),
        Err(NxnError::Position(PositionError::Centers { .. }))
    ));
    assert!(faces("wrgyob", 4).parse::<nxn::Cube>().is_err());
    assert_eq!(faces("wrgyob", 25).parse(), nxn::Cube::solved(5));
    let mirrored: nxn::Cube = faces("ULFDRB", 9).parse().unwrap();
    assert!(matches!(
        Cube::try_from(mirrored),
        Err(NxnError::Position(PositionError::Centers { .. }))
    ));
}

/// A 5×5 whose three inner layers are all like this 3×3's middle one. It is possible just when the
/// 3×3 is, and no table reads it.
fn widened(facelets: &str) -> String {
    let lines = [0, 1, 1, 1, 2];
    let index = |at: usize| at / 25 * 9 + lines[at / 5 % 5] * 3 + lines[at % 5];
    (0..150).map(|at| &facelets[index(at)..][..1]).collect()
}

#[test]
fn the_tables_agree_with_the_general_code() {
    let (mut random, mut possible) = (Random(11), 0);
    for round in 0..3_000 {
        let mut text = scrambled(3, round % 40, random.pick(&["", "x", "y z", "M"]));
        for _ in 0..random.below(4) {
            let [a, b] = [(); 2].map(|()| random.pick(&Corner::ALL).facelets());
            let [c, d] = [(); 2].map(|()| random.pick(&Edge::ALL).facelets());
            let [here, there] = [(); 2].map(|()| random.below(54) as usize);
            text = match random.below(7) {
                0 => cycled(&text, &[&a, &b]),
                1 => cycled(&text, &[&c, &d]),
                2 => cycled(&text, &[&[a[0], b[0]], &[a[1], b[1]], &[a[2], b[2]]]),
                3 => cycled(&text, &[&[c[0], d[0]], &[c[1], d[1]]]),
                4 => cycled(&text, &[&[4, 22, 31, 49]]),
                5 => cycled(&text, &[&[here, there]]),
                _ => overwritten(&text, [here], random.pick(&['U', 'R', 'B', 'X', '~', '\0'])),
            };
        }
        let text = recolored(&text, random.pick(&["URFDLB", "urfdlb", "wrgYOB", "@`1{QF"]));
        let quick = text.parse::<Cube>();
        assert_eq!(quick, format!("\u{a0}{text}").parse(), "{text}");
        let (head, tail) = text.split_at(random.below(55) as usize);
        let gap = random.pick(&[" ", "\r\n", "\t\u{c}\n ", "\u{b}", "\u{1f}", "U", " U "]);
        let parted = format!("{head}{gap}{tail}");
        assert_eq!(parted.parse::<Cube>(), format!("\u{a0}{parted}").parse(), "{parted:?}");
        let general = widened(&text).parse::<nxn::Cube>().ok().map(|cube| cube.to_string());
        let proven = general.filter(|text| nxn::Cube::try_from(&scan(text)).is_ok());
        assert_eq!(quick.as_ref().ok().map(|cube| widened(&cube.to_string())), proven, "{text}");
        possible += usize::from(quick.is_ok());
    }
    assert!((800..2_000).contains(&possible), "{possible}");
}

#[test]
fn white_space_is_no_color() {
    let solved = Cube::SOLVED.to_string();
    let error = recolored(&solved, "wr yob").parse::<Cube>().unwrap_err();
    assert!(matches!(error, PositionError::Length { found: 45, .. }));
    let error = recolored(&solved, "wrWyob").parse::<Cube>().unwrap_err();
    assert!(matches!(error, PositionError::Count { .. }));
}
