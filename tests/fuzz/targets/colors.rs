//! Reads the bytes as values, as a camera's colors, or as a palette and edits with which a real cube
//! is painted. Colors take long, so the first byte picks just one of those.
#![no_main]

use turnwise::cube::{Scan, ScanError, nxn};

fn check_error(error: &ScanError, count: usize) {
    assert!(!error.to_string().contains(char::is_control));
    assert!(error.stickers().iter().all(|sticker| sticker.index() < count));
}

fn check_values(values: &[u8]) {
    match Scan::from_values(values) {
        Ok(scan) => {
            assert_eq!(6 * scan.size().pow(2), values.len());
            // A cube has the same pattern as the values that it was read from.
            if let Ok(cube) = nxn::Cube::try_from(&scan) {
                assert_eq!(Scan::from_values(cube.facelets()), Ok(scan));
            }
        }
        Err(error) => check_error(&error, values.len()),
    }
}

fn checked_colors(colors: &[[u8; 3]]) -> Option<Scan> {
    let scan = Scan::from_rgb(colors);
    if let Err(error) = &scan {
        check_error(error, colors.len());
        assert!(matches!(error, ScanError::Length { .. }) || !error.stickers().is_empty());
    }
    scan.ok()
}

/// Mostly the sizes that are quick, and once in 256 times one that takes two batches.
fn painted(form: u8, seed: u8) -> Vec<u8> {
    let size = match form {
        0..160 => 2,
        160..248 => 3,
        248..255 => 4 + usize::from(form % 2),
        255 => 10,
    };
    let mut state = u64::from(seed);
    let random = || {
        state = state.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        state
    };
    let cube = if seed == 0 { nxn::Cube::solved(size) } else { nxn::Cube::random(size, random) };
    cube.unwrap().facelets().iter().map(|&face| face as u8).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [mode, form, seed, rest @ ..] = data else { return };
    match mode % 4 {
        0 => check_values(rest),
        1 => drop(checked_colors(rest.as_chunks().0)),
        2 => {
            let mut values = painted(*form, *seed);
            for &[at, value] in rest.as_chunks().0 {
                let at = usize::from(at) % values.len();
                values[at] = value % 7;
            }
            check_values(&values);
        }
        _ => {
            let Some((palette, edits)) = rest.as_chunks().0.split_at_checked(6) else { return };
            let faces = painted(*form, *seed);
            let mut colors: Vec<_> = faces.iter().map(|&face| palette[usize::from(face)]).collect();
            let edits: &[[u8; 4]] = edits.as_flattened().as_chunks().0;
            for &[at, color @ ..] in edits {
                colors[usize::from(at) % faces.len()] = color;
            }
            let are_distinct = (0..6).all(|at| !palette[..at].contains(&palette[at]));
            if let Some(scan) = checked_colors(&colors).filter(|_| edits.is_empty() && are_distinct)
            {
                assert_eq!(Ok(scan), Scan::from_values(faces));
            }
        }
    }
});
