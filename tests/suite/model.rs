//! Naive models that expected values come from. They use nothing of the crate.
#![allow(dead_code, reason = "the unit tests and the benchmarks each use a part")]

use std::prelude::rust_2024::*;

/// The `SplitMix64` generator.
pub struct Random(pub u64);

impl Random {
    pub fn number(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = self.0;
        for (shift, factor) in [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)] {
            mixed = (mixed ^ (mixed >> shift)).wrapping_mul(factor);
        }
        mixed
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (self.number() % u64::from(bound)) as u32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Commands with distances below `reach`.
    pub fn steps(&mut self, length: usize, reach: u32) -> Vec<(u32, u32)> {
        (0..length).map(|_| (self.below(4), self.below(reach))).collect()
    }
}

/// Rolls one ball through `(command, distance)` steps.
pub fn roll_ball([rows, cols]: [u32; 2], start: [u32; 2], steps: &[(u32, u32)]) -> [u32; 2] {
    steps.iter().fold(start, |[row, col], &(command, distance)| match command {
        0 => [row, col.saturating_sub(distance)],
        1 => [row, col.saturating_add(distance).min(cols - 1)],
        2 => [row.saturating_sub(distance), col],
        _ => [row.saturating_add(distance).min(rows - 1), col],
    })
}

/// A cube as points in space, x to the right, y up and z to the front, two units to a layer.
#[derive(Clone)]
pub struct StickerCube {
    size: i32,
    stickers: Vec<([i32; 3], char)>,
}

impl StickerCube {
    pub fn solved(size: usize) -> Self {
        let size = i32::try_from(size).unwrap();
        Self { size, stickers: Self::net(size) }
    }

    /// Every sticker's point and face, in the order of a facelet string.
    fn net(n: i32) -> Vec<([i32; 3], char)> {
        let mut points = Vec::new();
        for face in "URFDLB".chars() {
            for index in 0..n * n {
                let (down, across) = (index / n * 2 + 1 - n, index % n * 2 + 1 - n);
                let point = match face {
                    'U' => [across, n, down],
                    'R' => [n, -down, -across],
                    'F' => [across, -down, n],
                    'D' => [across, -n, -down],
                    'L' => [-n, -down, across],
                    _ => [-across, -down, -n],
                };
                points.push((point, face));
            }
        }
        points
    }

    /// Turns layers `first..=last`, counted from 1 at `face`, clockwise as seen from there.
    pub fn turn(&mut self, face: char, first: usize, last: usize, quarters: usize) {
        let index = "RUFLDB".find(face).unwrap();
        let (axis, sign) = (index % 3, if index < 3 { 1 } else { -1 });
        let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
        for (point, _) in &mut self.stickers {
            let layer = ((self.size + 1 - sign * point[axis]) / 2).clamp(1, self.size);
            if (first..=last).contains(&usize::try_from(layer).unwrap()) {
                for _ in 0..quarters {
                    (point[a], point[b]) = (sign * point[b], -sign * point[a]);
                }
            }
        }
    }

    /// Makes 3×3 moves written as the crate prints them.
    pub fn play(&mut self, moves: &str) {
        for word in moves.split_whitespace() {
            let (face, first, last) = match word.chars().next().unwrap() {
                'M' => ('L', 2, 2),
                'E' => ('D', 2, 2),
                'S' => ('F', 2, 2),
                'x' => ('R', 1, 3),
                'y' => ('U', 1, 3),
                'z' => ('F', 1, 3),
                face => (face, 1, if word.contains('w') { 2 } else { 1 }),
            };
            let quarters =
                1 + usize::from(word.ends_with('2')) + 2 * usize::from(word.ends_with('\''));
            self.turn(face, first, last, quarters);
        }
    }

    pub fn facelets(&self) -> String {
        let colors: std::collections::BTreeMap<_, _> = self.stickers.iter().copied().collect();
        Self::net(self.size).iter().map(|(point, _)| colors[point]).collect()
    }
}

/// The facelet string of a solved 3×3 after `moves`.
pub fn facelets_after(moves: &str) -> String {
    let mut cube = StickerCube::solved(3);
    cube.play(moves);
    cube.facelets()
}
