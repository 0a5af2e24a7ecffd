//! Reads text as a scan, and any other bytes as edits of a real cube, which get past the counts.
//! Hints and repairs take long, so each input goes through just one of the checks.
#![no_main]

use turnwise::cube::Face::{Back, Down, Front, Left, Right, Up};
use turnwise::cube::{ColorScheme, Cube, Face, Scan, ScanError, nxn};

fn check_facelets(text: &str) {
    let any_size = text.parse::<nxn::Cube>();
    if let Ok(cube) = &any_size {
        assert_eq!(cube.to_string().parse().as_ref(), Ok(cube));
    }
    let parsed = text.parse::<Cube>();
    assert_eq!(any_size.and_then(Cube::try_from).ok().as_ref(), parsed.as_ref().ok());
    // A space that is not ASCII keeps the text from being read by table.
    assert_eq!(format!("\u{a0}{text}").parse(), parsed);
    match parsed {
        Ok(cube) => {
            assert_eq!(cube.to_string().parse(), Ok(cube));
            assert_eq!(Cube::from_pieces(cube.pieces()), Ok(cube));
            // A rank drops the last twist, flip and swap, so only a possible cube survives this.
            assert_eq!(Cube::from_rank(cube.rank()), Ok(cube.to_standard_orientation()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

fn check_scan(scan: &Scan) {
    let outcome = nxn::Cube::try_from(scan);
    match &outcome {
        Ok(cube) => assert_eq!(prove(&cube.to_string()).as_ref(), Ok(cube)),
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            assert!(error.stickers().iter().all(|it| it.index() < 6 * scan.size().pow(2)));
            assert!(error.has_hint() == error.to_string().contains("as they are taken now"));
            if let ScanError::Impossible { order: Some(order), .. } = error {
                let reordered = nxn::Cube::try_from(&scan.in_order(*order).unwrap());
                assert!(matches!(reordered, Ok(_) | Err(ScanError::Ambiguous { .. })));
            }
        }
    }
    // The search for repairs shares neither the tables nor the proof.
    let repairs = scan.repairs();
    if outcome.as_ref().is_err_and(ScanError::has_hint) {
        return assert_eq!(repairs, []);
    }
    let changes = |&cube: &Cube| scan.corrections(cube).iter().filter(|it| it.from != '?').count();
    let fewest = repairs.first().map(changes);
    assert!(fewest <= Some(2) && repairs.last().map(changes) == fewest);
    assert!(repairs.iter().all(|cube| Cube::from_pieces(cube.pieces()) == Ok(*cube)));
    match Cube::try_from(scan) {
        Ok(cube) => assert_eq!((repairs, outcome), (vec![cube], Ok(cube.into()))),
        Err(ScanError::Ambiguous { .. }) => assert_ne!(repairs.len(), 1),
        Err(_) => assert_ne!(fewest, Some(0)),
    }
}

fn check(text: &str, way: usize) {
    check_facelets(text);
    match text.parse::<Scan>() {
        Ok(scan) => check_scan(&match way % 3 {
            0 => scan,
            1 => scan.with_scheme(ColorScheme::WCA),
            _ => scan.in_order([Back, Left, Down, Front, Right, Up]).unwrap(),
        }),
        Err(error) => assert!(error.to_string().contains("length")),
    }
}

fn prove(text: &str) -> Result<nxn::Cube, ScanError> {
    nxn::Cube::try_from(&text.parse::<Scan>()?)
}

fn net(stickers: &[char], size: usize) -> String {
    let mut net = String::new();
    for faces in [&[0][..], &[4, 2, 1, 5], &[3]] {
        for row in 0..size {
            net.extend(
                faces.iter().flat_map(|face| &stickers[(face * size + row) * size..][..size]),
            );
            net.push('\n');
        }
    }
    net
}

/// A 5×5 with the 3×3's middle layers three times over: the same question, for the general proof.
fn widened(stickers: &[char]) -> String {
    let lines = [0, 1, 1, 1, 2];
    (0..150).map(|at| stickers[at / 25 * 9 + lines[at / 5 % 5] * 3 + lines[at % 5]]).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(text) = str::from_utf8(data) {
        return check(text, text.len());
    }
    let Some((&seed, [form, way, edits @ ..])) = data.split_first_chunk() else { return };
    let size = [3, 3, 3, 3, 3, 2, 4, 5][usize::from(form % 8)];
    let symbols = if form / 8 % 2 == 0 { b"URFDLB?X" } else { b"wrgyob?U" }.map(char::from);
    let mut state = u64::from_le_bytes(seed);
    let random = || {
        state = state.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        state
    };
    let cube = nxn::Cube::random(size, random).unwrap();
    let faces = Face::ALL.into_iter().flat_map(|face| cube.stickers(face));
    let mut stickers: Vec<char> = faces.map(|face| symbols[face as usize]).collect();
    for &[kind, a, b] in edits.as_chunks().0.iter().take(16) {
        let [a, b] =
            [a, b].map(|at| (usize::from(kind / 16) * 256 + usize::from(at)) % stickers.len());
        match symbols.get(usize::from(kind % 16)) {
            Some(&symbol) => stickers[a] = symbol,
            None => stickers.swap(a, b),
        }
    }
    let text = String::from_iter(&stickers);
    assert!(!edits.is_empty() || prove(&text).is_ok());
    match way % 8 {
        way @ 0..3 => check(&text, way.into()),
        3 => assert_eq!(prove(&format!("{stickers:?}")), prove(&text)),
        4 => assert_eq!(prove(&net(&stickers, size)).ok(), prove(&text).ok()),
        5 if size == 3 => {
            assert_eq!(prove(&widened(&stickers)).is_ok(), text.parse::<Cube>().is_ok());
        }
        _ => {
            let Ok(cube) = prove(&text) else { return };
            assert_eq!(prove(&format!("A title: 1234567\n```text\n{text}\n```")), Ok(cube));
            let one_line = prove(&net(&stickers, size).replace('\n', ""));
            assert!(!matches!(one_line, Err(ScanError::Impossible { is_net: false, .. })));
        }
    }
});
