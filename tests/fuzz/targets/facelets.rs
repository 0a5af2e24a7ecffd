//! Reads the bytes as a scan, and also as sticker swaps on a real cube, which get past the counts.
#![no_main]

use turnwise::cube::{Cube, nxn};

fn check(scan: &str) {
    let any_size = scan.parse::<nxn::Cube>();
    if let Ok(cube) = &any_size {
        assert_eq!(cube.to_string().parse().as_ref(), Ok(cube));
    }
    let parsed = scan.parse::<Cube>();
    assert_eq!(any_size.and_then(Cube::try_from).ok().as_ref(), parsed.as_ref().ok());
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

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(&String::from_utf8_lossy(data));
    if let Some((&seed, swaps)) = data.split_first_chunk() {
        let mut stickers: Vec<char> =
            Cube::random(|| u64::from_le_bytes(seed)).to_string().chars().collect();
        for &[a, b] in swaps.as_chunks().0 {
            stickers.swap(usize::from(a % 54), usize::from(b % 54));
        }
        check(&String::from_iter(stickers));
    }
});
