use allocation_counter::measure;
use turnwise::cube::{ColorScheme, Cube, Face, Scan, ScanError, Turn, nxn};

use super::{cycled, net, read, recolored, reordered, scan, scrambled};
use crate::model::facelets_after;

const REID: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

fn faces(order: &str) -> [Face; 6] {
    std::array::from_fn(|at| Face::ALL["URFDLB".find(&order[at..=at]).unwrap()])
}

#[test]
fn every_shape_reads_as_the_same_cube() {
    for size in 2..=8 {
        let facelets = scrambled(size, 1, "");
        for symbols in ["URFDLB", "urfdlb", "wrgyob", "403152", "白赤緑黄橙青", "ＵＲＦＤＬＢ"]
        {
            let stickers: Vec<char> = recolored(&facelets, symbols).chars().collect();
            let by_face: Vec<_> = stickers.chunks(size * size).collect();
            let lines = recolored(&net(&facelets), symbols);
            for text in [
                String::from_iter(&stickers),
                format!("{by_face:?}"),
                serde_json::to_string_pretty(&by_face).unwrap(),
                stickers
                    .iter()
                    .flat_map(|&c| ['（', '“', c, '”', ')', ';', '{', '`', '}'])
                    .collect(),
                format!("\u{feff}\n{}", lines.replace('\n', "\r\n\r\n")),
                lines.replace(' ', ",").replace('\n', "],\r["),
            ] {
                let scan = scan(&text);
                assert_eq!((scan.size(), read(&scan)), (size, Ok(facelets.clone())), "{text}");
            }
        }
    }
}

#[test]
fn a_scheme_keeps_how_the_cube_is_held_and_other_symbols_do_not() {
    for size in 2..=5 {
        let held = scrambled(size, 2, "x");
        let colors = scan(&recolored(&held, "wRgYob"));
        assert_eq!(read(&colors.with_scheme(ColorScheme::WCA)), Ok(held.clone()));

        // The stickers that name the others: the centers, or those of DBL.
        let (area, renamed) = (size * size, read(&colors).unwrap());
        let anchors = match size % 2 {
            1 => (0..6).map(|face| face * area + area / 2).collect::<Vec<_>>(),
            _ => vec![4 * area - size, 5 * area - size, 6 * area - 1],
        };
        assert!(anchors.iter().all(|&at| renamed.as_bytes()[at] == b"URFDLB"[at / area]));
        assert_ne!(renamed, held);
        let mut pairs: Vec<_> = held.chars().zip(renamed.chars()).collect();
        pairs.sort_unstable();
        pairs.dedup();
        assert_eq!(pairs.len(), 6);

        let mirrored = scan(&recolored(&held, "wogyrb"));
        assert_eq!(read(&mirrored), Ok(renamed));
        assert!(read(&mirrored.with_scheme(ColorScheme::WCA)).is_err());
        let error = read(&scan(&held).with_scheme(ColorScheme::WCA)).unwrap_err().to_string();
        assert!(error.contains("count: 0 of 'G', 0 of 'O', 0 of 'W' and 0 of 'Y'"), "{error}");
    }
}

#[test]
fn faces_come_in_any_order() {
    for size in [2, 3, 4, 7] {
        let facelets = scrambled(size, 3, "");
        for order in ["URFDLB", "ULFRBD", "FBUDLR", "BURFDL"] {
            let given = scan(&reordered(&facelets, order));
            let twice = given.in_order(faces("DLBURF")).unwrap().in_order(faces(order));
            assert_eq!(twice, given.in_order(faces(order)));
            assert_eq!(read(&twice.unwrap()), Ok(facelets.clone()));
        }
        let laid_out = scan(&net(&facelets));
        assert_eq!(laid_out.in_order(faces("FBUDLR")), Ok(laid_out.clone()));
        let error = laid_out.in_order(faces("URFDLR")).unwrap_err();
        assert_eq!(error.to_string(), "the order of the faces has R twice");
    }
}

#[test]
fn a_usual_order_that_would_fit_is_named() {
    let named = |scan: &Scan| match read(scan).unwrap_err() {
        ref error @ ScanError::Impossible { order, .. } => (order, error.to_string()),
        error => panic!("{error}"),
    };
    let mut texts: Vec<_> = (2..=6).map(|size| scrambled(size, 4, "")).collect();
    texts.push(texts[1].replacen('U', "?", 2));
    for text in texts.iter().flat_map(|text| [text.clone(), recolored(text, "wrgyob")]) {
        for (written, taken) in [("ULFRBD", "URFDLB"), ("URFDLB", "ULFRBD"), ("ULFRBD", "FBUDLR")] {
            let (order, message) =
                named(&scan(&reordered(&text, written)).in_order(faces(taken)).unwrap());
            assert!(order == Some(faces(written)) && message.contains(written), "{message}");
        }
        assert_eq!(named(&scan(&reordered(&text, "FBUDLR"))).0, None);
        assert_eq!(named(&scan(&net(&reordered(&text, "ULFRBD")))).0, None);
    }
}

#[test]
fn a_rotated_face_is_named_with_its_angle() {
    for size in 2..=5 {
        let (facelets, area) = (scrambled(size, 8, ""), size * size);
        let mut refusals = 0;
        for face in Face::ALL {
            let (mut stickers, first) = (facelets.clone().into_bytes(), face as usize * area);
            for turn in [Turn::Clockwise, Turn::Half, Turn::CounterClockwise] {
                // The left column, from the bottom up, becomes the top row.
                let old = stickers.clone();
                for at in 0..area {
                    stickers[first + at] = old[first + (size - 1 - at % size) * size + at / size];
                }
                let text = str::from_utf8(&stickers).unwrap();
                for text in [recolored(text, "wrgyob"), net(text)] {
                    // A face can look the same when rotated.
                    let Err(error) = read(&scan(&text)) else { continue };
                    refusals += 1;
                    let ScanError::Impossible { rotated, .. } = &error else { panic!("{error}") };
                    assert!(rotated.contains(&(face, turn)), "{error}");
                    let words = format!("face {face} seem to be rotated");
                    assert!(error.has_hint() && error.to_string().contains(&words), "{error}");
                }
            }
        }
        assert!(refusals >= 30, "only {refusals} of 36 scans of size {size} were refused");
    }
}

#[test]
fn a_net_on_one_line_is_named_and_a_twist_gets_no_hint() {
    for size in 2..=5 {
        let (facelets, area) = (scrambled(size, 9, ""), size * size);
        let error = read(&scan(&net(&facelets).replace('\n', " "))).unwrap_err();
        assert!(matches!(error, ScanError::Impossible { is_net: true, .. }));
        assert!(error.to_string().contains("net on one line"), "{error}");
        let twisted = cycled(&facelets, &[&[area - 1, area, 2 * area + size - 1]]);
        assert!(!read(&scan(&twisted)).unwrap_err().has_hint());
    }
}

#[test]
fn fences_and_one_line_above_are_dropped_only_if_that_leaves_a_cube() {
    for size in 2..=4 {
        let facelets = scrambled(size, 10, "");
        for body in [facelets.clone() + "\n", net(&facelets)] {
            for file in [
                format!("My cube\n\n{body}"),
                format!("\u{feff}sep=;\r\n{body}"),
                format!("```text\n{body}```\n"),
                format!("~~~\n{body}~~~"),
                format!("# Scan 7\n```text\n{body}```"),
                format!("```\nScan 7\n{body}```"),
            ] {
                assert_eq!(read(&scan(&file)), Ok(facelets.clone()), "{file}");
            }
            for file in [
                format!("My\ncube\n{body}"),
                format!("{body}My cube"),
                format!("{facelets}\n{body}"),
                format!("```\n{facelets}\n{body}```"),
            ] {
                assert!(file.parse::<Scan>().is_err(), "{file}");
            }
        }
    }
    // Without its first line this is as long as a 2×2, but it is a cube as it stands.
    let facelets = scrambled(3, 10, "");
    assert_eq!(read(&scan(&format!("{}\n{}", &facelets[..30], &facelets[30..]))), Ok(facelets));
    // With its title this is as long as a 3×3, but has too many kinds of symbols.
    let small = scrambled(2, 10, "");
    assert_eq!(read(&scan(&format!("{}\n{small}", "My cube".repeat(5)))), Ok(small));
}

#[test]
fn reids_names_say_what_stands_in_each_place() {
    let after_r = "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR";
    let after_f = "LF UR UB UL RF DR DB DL FU FD BR BL LFU URB UBL LDF RUF RFD DLB DBR";
    for (names, moves) in [(REID, ""), (after_r, "R"), (after_f, "F")] {
        let listed = format!("{:#?}", names.to_lowercase().split(' ').collect::<Vec<_>>());
        let unmoved = scan(names).in_order(faces("ULFRBD")).unwrap().with_scheme(ColorScheme::WCA);
        for scan in [scan(names), scan(&listed), scan(&names.replace("DLB", "D??")), unmoved] {
            assert_eq!(read(&scan), Ok(facelets_after(moves)));
        }
    }
    for (from, to, word) in [("UF ", "FU ", "flip"), ("UFR", "URF", "corner"), ("UF ", "UX ", "F2")]
    {
        let error = read(&scan(&REID.replace(from, to))).unwrap_err().to_string();
        assert!(error.contains(word), "{error}");
    }
    assert!(REID.replace("UF UR", "UFU R").parse::<Scan>().is_err());
}

#[test]
fn both_cubes_parse_their_net() {
    for size in 2..=7 {
        let facelets = scrambled(size, 5, "");
        let cube: nxn::Cube = facelets.parse().unwrap();
        assert_eq!(net(&facelets).parse(), Ok(cube.clone()));
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::from_value(net(&facelets).into()).ok(), Some(cube.clone()));
        let printed = recolored(&net(&facelets), "wrgyob");
        assert_eq!(printed.parse().ok(), (size % 2 == 1).then_some(cube));

        // An impossible cube is still read as a net, and a possible one as it always was.
        let impossible = cycled(&facelets, &[&[0, 4 * size * size]]);
        assert_eq!(net(&impossible).parse::<nxn::Cube>().unwrap().to_string(), impossible);
        let mut letters = facelets.chars();
        let refill = |c: char| if c.is_whitespace() { c } else { letters.next().unwrap() };
        let broken_like_a_net: String = net(&facelets).chars().map(refill).collect();
        assert_eq!(broken_like_a_net.parse::<nxn::Cube>().unwrap().to_string(), facelets);
        if size == 3 {
            for text in [printed, net(&facelets), broken_like_a_net] {
                assert_eq!(text.parse::<Cube>().unwrap().to_string(), facelets);
            }
        }
    }
    let listed = format!("[{}]", Cube::SOLVED);
    assert!(listed.parse::<Cube>().is_err() && listed.parse::<nxn::Cube>().is_err());
}

#[test]
fn a_wrong_length_names_its_line_or_the_nearest_size() {
    let lines = |widths: &[usize]| -> String {
        widths.iter().map(|&width| "U".repeat(width) + "\r\n").collect()
    };
    for (text, words) in [
        (
            String::new(),
            "0 symbols, where a cube has 6 × size² single characters or values, for a size from 2 to 255: 24 for size 2",
        ),
        ("URFDLB".into(), "6 symbols"),
        (lines(&[95]), "96 for size 4"),
        (REID[1..].into(), "54 for size 3, or 48 in Reid's 20 names"),
        (lines(&[6 * 256 * 256]), "390150 for size 255"),
        (lines(&[0, 3, 3, 3, 0, 12, 11, 12, 3, 3, 3]), "line 7 has 11 symbols, where it needs 12"),
        (lines(&[2, 2, 8, 8, 2, 3]), "line 6 has 3 symbols, where it needs 2"),
        (lines(&[10, 9, 9, 9, 9, 9]), "line 1 has 10 symbols, where it needs 9"),
        (lines(&[9, 9, 8, 9, 9, 9]), "line 3 has 8 symbols, where it needs 9"),
        (lines(&[9, 9, 8, 9, 9, 8]), "52 symbols"),
        (lines(&[9, 9, 8, 9, 9]), "44 symbols"),
    ] {
        let error = text.parse::<Scan>().unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with("wrong length") && message.contains(words), "{message}");
        assert_eq!(error.stickers(), []);
    }
    let error = Cube::try_from(&scan(&scrambled(2, 6, ""))).unwrap_err();
    assert!(matches!(error, ScanError::Size { size: 2, .. }));
}

#[test]
fn memory_is_a_small_multiple_of_the_text_and_none_for_an_overlong_one() {
    let peak = |text: &str, is_cube: bool| {
        let work = || {
            let scanned = text.parse::<Scan>().and_then(|scan| nxn::Cube::try_from(&scan));
            assert_eq!((scanned.is_ok(), text.parse::<nxn::Cube>().is_ok()), (is_cube, is_cube));
            assert!(text.parse::<Cube>().is_err());
        };
        measure(work).bytes_max as usize
    };
    assert!(peak(&"U\n".repeat(500_000), false) < 50_000);
    let facelets = scrambled(60, 7, "");
    assert!(peak(&net(&facelets), true) < 12 * facelets.len());
    let all_different: String =
        ('\u{10000}'..).filter(|c| !c.is_lowercase()).take(21_600).collect();
    assert!(peak(&all_different, false) < 40 * all_different.len());
}
