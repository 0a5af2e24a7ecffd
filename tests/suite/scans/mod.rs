#[cfg(feature = "rgb")]
mod colors;
mod facelets;
mod proof;
mod repairs;
mod shapes;

use turnwise::cube::nxn::{self, Algorithm};
use turnwise::cube::{Scan, ScanError, Sticker};

use crate::model::Random;

/// The facelet string after a scramble. It moves neither the fixed centers nor, on an even size,
/// the corner at DBL, unless `then` does.
fn scrambled(size: usize, seed: u64, then: &str) -> String {
    let (mut random, mut moves) = (Random(seed), String::new());
    for _ in 0..60 {
        let layer = 1 + random.below(size as u32 / 2);
        moves.extend([layer.to_string().as_str(), random.pick(&["U ", "R ", "F "])]);
    }
    let mut cube = nxn::Cube::solved(size).unwrap();
    cube.apply_in_place(Algorithm::parse(&(moves + then), size).unwrap()).unwrap();
    cube.to_string()
}

fn scan(text: &str) -> Scan {
    text.parse().unwrap()
}

fn read(scan: &Scan) -> Result<String, ScanError> {
    nxn::Cube::try_from(scan).map(|cube| cube.to_string())
}

/// With `symbols` in place of `URFDLB`.
fn recolored(facelets: &str, symbols: &str) -> String {
    let symbol = |c| "URFDLB".find(c).and_then(|face| symbols.chars().nth(face)).unwrap_or(c);
    facelets.chars().map(symbol).collect()
}

/// With the stickers of each cycle moved round.
fn cycled(facelets: &str, cycles: &[&[usize]]) -> String {
    let mut stickers: Vec<char> = facelets.chars().collect();
    for pair in cycles.iter().flat_map(|cycle| cycle.windows(2)) {
        stickers.swap(pair[0], pair[1]);
    }
    String::from_iter(stickers)
}

fn overwritten(facelets: &str, indexes: impl IntoIterator<Item = usize>, symbol: char) -> String {
    let mut stickers: Vec<char> = facelets.chars().collect();
    for index in indexes {
        stickers[index] = symbol;
    }
    String::from_iter(stickers)
}

/// With the faces in `order`.
fn reordered(facelets: &str, order: &str) -> String {
    let area = facelets.len() / 6;
    order.chars().map(|face| &facelets["URFDLB".find(face).unwrap() * area..][..area]).collect()
}

fn indexes(stickers: &[Sticker]) -> Vec<usize> {
    let mut indexes: Vec<_> = stickers.iter().map(|sticker| sticker.index()).collect();
    indexes.sort_unstable();
    indexes
}

/// A facelet string laid out as the cross, with spaces between the faces.
fn net(facelets: &str) -> String {
    let size = (facelets.len() / 6).isqrt();
    let row = |face: usize, row: usize| &facelets[(face * size + row) * size..][..size];
    let band = |faces: &[usize]| -> String {
        let line = |at| faces.iter().map(|&face| row(face, at)).collect::<Vec<_>>().join(" ");
        (0..size).map(|at| line(at) + "\n").collect()
    };
    band(&[0]) + &band(&[4, 2, 1, 5]) + &band(&[3])
}
