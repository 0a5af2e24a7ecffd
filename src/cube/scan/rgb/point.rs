//! One sticker as the camera saw it, and whether groups of such are different colors at all.

use super::matrix::{Vector, add, dot, ln, minus, real, scaled, three};

/// Added to each channel, since near black its logarithm would be all noise.
pub(super) const BLACK: f32 = 20.0;

/// From this level up, a channel says only that the light is at least so strong.
const CLIPPED: u8 = 253;

/// Two hues differ if the channels' shares of the whole are so far apart.
const HUE: f32 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct Point {
    /// Where it is among the camera's colors.
    pub(super) index: usize,
    pub(super) face: usize,
    /// How far it is below and to the right of its face's middle, in widths of the face.
    pub(super) offsets: [f32; 2],
    /// Whether it touches that middle, where logos are.
    pub(super) is_central: bool,
    pub(super) is_clipped: [bool; 3],
    /// The logarithm of each channel.
    pub(super) logs: Vector,
    /// How far each of those rises with the logarithm of the light.
    pub(super) by_light: Vector,
    /// How far each rises with one more level of its channel.
    pub(super) by_level: Vector,
}

impl Point {
    pub(super) fn new(size: usize, index: usize, color: [u8; 3]) -> Self {
        let (levels, row, col) = (three(|at| color[at].into()), index / size % size, index % size);
        let offset = |line: usize| (real(line) + 0.5) / real(size) - 0.5;
        let by_level = three(|at| 1.0 / (BLACK + f32::from(color[at])));
        Self {
            index,
            face: index / (size * size),
            offsets: [offset(row), offset(col)],
            is_central: [row, col].iter().all(|line| (2 * line + 1).abs_diff(size) <= 1),
            is_clipped: three(|at| color[at] >= CLIPPED),
            logs: three(|at| ln(levels[at] + BLACK)),
            by_light: scaled(levels, by_level),
            by_level,
        }
    }

    /// Each channel's share of the whole.
    fn hue(&self) -> Vector {
        let levels = three(|at| self.by_light[at] / self.by_level[at] + 1.0);
        scaled(levels, [1.0 / dot(levels, [1.0; 3]); 3])
    }
}

/// For each color, the mean of some vector of its stickers.
pub(super) fn means(labels: &[u8], vector: &dyn Fn(usize) -> Vector) -> [Vector; 6] {
    let (mut means, mut counts) = ([[0.0; 3]; 6], [0.0; 6]);
    for (at, &label) in labels.iter().enumerate() {
        let (mean, count) = (&mut means[usize::from(label)], &mut counts[usize::from(label)]);
        *count += 1.0;
        let step = minus(vector(at), *mean);
        add(mean, &step, 1.0 / *count);
    }
    means
}

/// Whether the groups fall into at least three families with a gap in hue between any two. A plain
/// box in six lights has one family, and so has a ramp of color.
pub(super) fn are_colors(points: &[Point], labels: &[u8]) -> bool {
    let (hues, mut families) = (means(labels, &|at| points[at].hue()), [0, 1, 2, 3, 4, 5]);
    for (one, other) in (0..6).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let step = minus(hues[other], hues[one]);
        let way = |point: &Point| dot(minus(point.hue(), hues[one]), step) / dot(step, step);
        let both = points.iter().zip(labels).filter(|it| [one, other].contains(&(*it.1).into()));
        // A ramp has over a quarter of two groups in this stretch. A gap has under a sixth.
        let between = both.filter(|(point, _)| (0.22..0.78).contains(&way(point))).count();
        if dot(step, step) < HUE * HUE || 6 * between >= points.len() / 3 {
            let (from, to) = (families[one], families[other]);
            families.iter_mut().filter(|it| **it == from).for_each(|it| *it = to);
        }
    }
    (0..6).filter(|family| families.contains(family)).count() >= 3
}
