//! What a camera makes of six colors under six lights.
//!
//! ```text
//! log(channel) = the color's mean + the light at that spot of the face + the color's own scatter
//! ```
//!
//! The scatter follows Student's t distribution, whose long tails keep a glare or a logo from
//! dragging a color along. A 2×2 has only four stickers of a color, so each estimate is drawn
//! toward what cameras usually do.

use alloc::vec;
use alloc::vec::Vec;

use super::assignment::cheapest;
use super::matrix::{
    Matrix, Vector, add, diagonal, dot, exp, inverse, ln, minus, real, scaled, solve, square,
    three, times,
};
use super::point::{BLACK, Point, means};

// The usual standard deviations of a sticker: in levels of a channel, the white that its gloss adds
// and the noise; as parts of a channel, the shade on all three and the tint of each.
const GLOSS: f32 = 5.0;
const NOISE: f32 = 2.5;
const SHADE: f32 = 0.1;
const TINT: f32 = 0.02;

// The same for a face's light, and for its change from one side of the face to the other.
const FACE_SHADE: f32 = 0.15;
const FACE_TINT: f32 = 0.04;
const FACE_SLOPE: f32 = 0.15;

/// Many cameras saturate before 255. A color's channel is saturated if it is above this level and
/// varies by less than this part. Its gain falls with its variance, until half a level is left.
const BRIGHT: f32 = 235.0;
const SATURATED: f32 = 0.012;
const LEAST_GAIN: f32 = 0.08;

/// In the scatter that all colors share, the usual one counts as much as so many stickers.
const USUAL_WEIGHT: f32 = 3.0;

/// In a color's own scatter, the shared one counts as much as so many.
const SHARED_WEIGHT: f32 = 20.0;

/// The most that colors may scatter, as a part of a channel. Photographs have under a tenth.
const WIDEST: f32 = 0.22;

/// The degrees of freedom of the t distribution.
const FREEDOM: f32 = 5.0;

// In nats: what a glare adds to a sticker's cost, what a logo costs more than a perfect sticker of
// any color, and the cost of a sticker that nothing explains.
const GLARE: f32 = 6.0;
const LOGO: f32 = 7.0;
const STRAY: f32 = 5.0;

/// Two colors cost up to `ALIKE` nats if they are less than `APART` standard deviations apart.
/// Otherwise a red face and an orange one would pass for one color in two lights.
const ALIKE: f32 = 10.0;
const APART: f32 = 3.0;

/// The cost of a sticker as each color: minus the logarithm of its likelihood.
pub(super) type Costs = [i32; 6];

/// The cost of being `e^count` times less likely. Costs are whole numbers, so that sums are exact.
pub(super) const fn nats(count: f32) -> i32 {
    (count * 64.0) as i32
}

/// The unknowns of a face's light: its logarithm in each channel at the middle, and the rise of
/// that downward and to the right.
const LIGHT: usize = 5;

/// Those of the six faces come first, and then the three of each color's mean.
const UNKNOWNS: usize = 6 * LIGHT + 6 * 3;

#[derive(Default)]
pub(super) struct Model {
    lights: [[f32; LIGHT]; 6],
    means: [Vector; 6],
    /// For each color, how much each channel follows the light and scatters: 1 unless saturated.
    gains: [Vector; 6],
    /// For each color, the inverse of the covariance of its scatter.
    precisions: [Matrix; 6],
    /// For each color, the cost of a sticker at its mean, in nats.
    bases: [f32; 6],
}

impl Model {
    /// The model under which `points` are likeliest to have the colors `labels`, by iteratively
    /// reweighted least squares. More than three rounds change next to nothing.
    pub(super) fn fit(points: &[Point], labels: &[u8]) -> Self {
        let mut model = Self { means: means(labels, &|at| points[at].logs), ..Self::default() };
        let step = |at: usize| minus(points[at].logs, model.means[usize::from(labels[at])]);
        model.gains = means(labels, &|at| scaled(step(at), step(at)));
        for (gain, &log) in
            model.gains.as_flattened_mut().iter_mut().zip(model.means.as_flattened())
        {
            let least = if log > ln(BRIGHT + BLACK) { LEAST_GAIN } else { 1.0 };
            *gain = (*gain / (SATURATED * SATURATED)).clamp(least, 1.0);
        }
        let mut scatter = Scatter::usual(points, labels, &model.gains);
        for (color, precision) in model.precisions.iter_mut().enumerate() {
            *precision = inverse(&scatter.covariance(color)).0;
        }
        for _ in 0..3 {
            let weight = |(point, &label): (_, &u8)| {
                (FREEDOM + 3.0) / (FREEDOM + model.distance(point, label.into()))
            };
            let weights: Vec<f32> = points.iter().zip(labels).map(weight).collect();
            model.fit_lights_and_means(points, labels, &weights);
            model.fit_scatter(points, labels, &weights, &mut scatter);
        }
        model
    }

    /// A sticker costs as a color what the likeliest explanation does: scatter, a glare or a logo.
    pub(super) fn costs(&self, points: &[Point]) -> Vec<Costs> {
        // Light adds up as about the square of the levels.
        let linear = |logs: Vector| three(|at| exp(2.0 * (logs[at] - 5.0)));
        let colors = self.means.map(linear);
        let white = cheapest(&self.means.map(|logs| -nats(dot(logs, [1.0; 3]))));
        let logo = LOGO + self.bases.into_iter().fold(f32::MIN, f32::max);
        let mut all = vec![[0; 6]; points.len()];
        for (costs, point) in all.iter_mut().zip(points) {
            let seen = linear(minus(point.logs, self.light(point)));
            let known = three(|at| if point.is_clipped[at] { f32::EPSILON } else { 1.0 });
            for (color, cost) in costs.iter_mut().enumerate() {
                let at_distance = |distance: f32| {
                    self.bases[color] + 0.5 * (FREEDOM + 3.0) * ln(1.0 + distance / FREEDOM)
                };
                let mut least = at_distance(self.distance(point, color)).min(STRAY);
                // A glare adds the same part of white to each channel. A logo darkens white.
                let added = three(|at| (seen[at] - colors[color][at]) / colors[white][at]);
                if added.iter().all(|&part| part > 0.0) {
                    let glare = dot(known, added) / dot(known, [1.0; 3]);
                    let rest = three(|at| (added[at] - glare) * colors[white][at] / seen[at] / 2.0);
                    least = least.min(GLARE + at_distance(self.length(scaled(rest, known), color)));
                } else if color == white && point.is_central && dot(added, [1.0; 3]) < 0.0 {
                    least = least.min(logo);
                }
                *cost = nats(least);
            }
        }
        all
    }

    /// Whether a sticker lies where logos do, and is over four standard deviations from every color.
    pub(super) fn is_spoiled(&self, point: &Point) -> bool {
        point.is_central && (0..6).all(|it| self.distance(point, it) > 4.0 * 4.0)
    }

    /// Whether the colors scatter so widely that a fit to a few stickers is mostly chance.
    pub(super) fn is_noise(&self) -> bool {
        self.bases.iter().sum::<f32>() / 6.0 > 3.0 * ln(WIDEST)
    }

    /// The cost of the lights being as uneven as they are, and the colors as alike.
    pub(super) fn cost(&self) -> i32 {
        let (usual, mut sum) = (usual_light(), 0.0);
        for light in &self.lights {
            for (row, factor) in usual.iter().zip(light) {
                sum += factor * row.iter().zip(light).map(|(a, b)| a * b).sum::<f32>() / 2.0;
            }
        }
        for (color, &mean) in self.means.iter().enumerate() {
            for other in 0..color {
                let distance = self.length(minus(mean, self.means[other]), other);
                sum += ALIKE * (1.0 - distance / (APART * APART)).max(0.0);
            }
        }
        nats(sum.min(1e6))
    }

    /// How far the light at its spot raises a sticker's logarithms.
    fn light(&self, point: &Point) -> Vector {
        let light @ [.., down, right] = self.lights[point.face];
        let rise = down * point.offsets[0] + right * point.offsets[1];
        three(|at| point.by_light[at] * (light[at] + rise))
    }

    /// How far a sticker's logarithms lie above those of `color` in the same light.
    fn residual(&self, point: &Point, color: usize) -> Vector {
        let light = scaled(self.light(point), self.gains[color]);
        let step = minus(minus(point.logs, light), self.means[color]);
        three(|at| if point.is_clipped[at] { step[at].max(0.0) } else { step[at] })
    }

    /// The square of a sticker's distance from a color, in standard deviations.
    fn distance(&self, point: &Point, color: usize) -> f32 {
        self.length(self.residual(point, color), color)
    }

    fn length(&self, step: Vector, color: usize) -> f32 {
        dot(step, times(&self.precisions[color], step))
    }

    /// One Gauss–Newton step for all at once: on a cube that is nearly solved, few stickers tell a
    /// light from a color, and fitting them by turns would hardly move.
    fn fit_lights_and_means(&mut self, points: &[Point], labels: &[u8], weights: &[f32]) {
        let (mut normal, mut sums) = (vec![[0.0; UNKNOWNS]; UNKNOWNS], [0.0; UNKNOWNS]);
        let usual = usual_light();
        for (at, &light) in self.lights.as_flattened().iter().enumerate() {
            add(&mut normal[at][at - at % LIGHT..], &usual[at % LIGHT], 1.0);
            add(&mut sums[at - at % LIGHT..], &usual[at % LIGHT], -light);
        }
        for ((point, &label), &weight) in points.iter().zip(labels).zip(weights) {
            let (color, residual) = (usize::from(label), self.residual(point, label.into()));
            let (light, mean) = (LIGHT * point.face, 6 * LIGHT + 3 * color);
            let precision = three(|row| scaled(self.precisions[color][row], [weight; 3]));
            // How the logarithms rise with each unknown of the light. With the mean, each rises alike.
            let by_light = scaled(point.by_light, self.gains[color]);
            let ([red, green, blue], [down, right]) = (diagonal(by_light), point.offsets);
            let rises =
                [red, green, blue, scaled(by_light, [down; 3]), scaled(by_light, [right; 3])];
            for (at, &rise) in rises.iter().enumerate() {
                let (pull, row) = (times(&precision, rise), &mut normal[light + at]);
                add(&mut row[light..], &rises.map(|other| dot(pull, other)), 1.0);
                add(&mut row[mean..], &pull, 1.0);
                sums[light + at] += dot(pull, residual);
            }
            for (at, pull) in precision.into_iter().enumerate() {
                add(&mut normal[mean + at][mean..], &pull, 1.0);
                sums[mean + at] += dot(pull, residual);
            }
        }
        solve(normal.as_flattened_mut(), &mut sums);
        add(self.lights.as_flattened_mut(), &sums, 1.0);
        add(self.means.as_flattened_mut(), &sums[6 * LIGHT..], 1.0);
    }

    fn fit_scatter(&mut self, points: &[Point], labels: &[u8], weights: &[f32], all: &mut Scatter) {
        let mut squares = [Matrix::default(); 6];
        for ((point, &label), &weight) in points.iter().zip(labels).zip(weights) {
            let own = square(self.residual(point, label.into()));
            add(squares[usize::from(label)].as_flattened_mut(), own.as_flattened(), weight);
        }
        // The means and the lights use up some of the stickers.
        let free = real(points.len()) / 6.0 - 1.5;
        all.rescale(&squares, free);
        for (color, own) in squares.into_iter().enumerate() {
            let shared = all.covariance(color);
            let blend = |row: usize, col: usize| {
                (own[row][col] + SHARED_WEIGHT * shared[row][col]) / (free + SHARED_WEIGHT)
            };
            let (precision, determinant) = inverse(&three(|row| three(|col| blend(row, col))));
            (self.precisions[color], self.bases[color]) = (precision, ln(determinant) / 2.0);
        }
    }
}

/// The scatter that all colors share, as variance components: shade, gloss, and noise with tint.
struct Scatter {
    /// For each color, the covariance that each cause usually gives it.
    causes: [[Matrix; 3]; 6],
    /// How much stronger than usual each cause is.
    scales: Vector,
}

impl Scatter {
    fn usual(points: &[Point], labels: &[u8], gains: &[Vector; 6]) -> Self {
        let by_light = means(labels, &|at| points[at].by_light);
        let by_level = means(labels, &|at| points[at].by_level);
        let mut causes = [[Matrix::default(); 3]; 6];
        for (color, &gain) in gains.iter().enumerate() {
            let (by_light, by_level) =
                (scaled(by_light[color], gain), scaled(by_level[color], gain));
            let noise = three(|at| [NOISE * by_level[at], TINT * gain[at], 0.0]);
            causes[color] = [
                square(scaled(by_light, [SHADE; 3])),
                square(scaled(by_level, [GLOSS; 3])),
                diagonal(three(|at| dot(noise[at], noise[at]))),
            ];
        }
        Self { causes, scales: [1.0; 3] }
    }

    fn covariance(&self, color: usize) -> Matrix {
        let causes = &self.causes[color];
        three(|row| three(|col| dot(self.scales, three(|cause| causes[cause][row][col]))))
    }

    /// One step toward the likeliest scales for these sums of `squares`, each of `free` stickers.
    fn rescale(&mut self, squares: &[Matrix; 6], free: f32) {
        let mut seen = three(|cause| USUAL_WEIGHT / self.scales[cause]);
        let mut expected = [USUAL_WEIGHT; 3];
        for (color, squares) in squares.iter().enumerate() {
            let precision = inverse(&self.covariance(color)).0;
            let whitened = three(|row| times(&precision, times(squares, precision[row])));
            for (cause, covariance) in self.causes[color].iter().enumerate() {
                let along = |matrix: &Matrix| -> f32 {
                    (0..3).map(|row| self.scales[cause] * dot(matrix[row], covariance[row])).sum()
                };
                seen[cause] += along(&whitened);
                expected[cause] += free * along(&precision);
            }
        }
        let [shade, gloss, noise] = three(|at| self.scales[at] * seen[at] / expected[at]);
        // With less noise, as in a drawing, the matrices would be too near singular for an `f32`.
        self.scales = [shade, gloss, noise.max(0.05).max(shade.max(gloss) / 30.0)];
    }
}

/// The inverse of the covariance that a face's light usually has.
fn usual_light() -> [[f32; LIGHT]; LIGHT] {
    let mut covariance = diagonal([FACE_TINT * FACE_TINT; 3]);
    add(covariance.as_flattened_mut(), square([FACE_SHADE; 3]).as_flattened(), 1.0);
    let [red, green, blue] = inverse(&covariance).0.map(|[a, b, c]| [a, b, c, 0.0, 0.0]);
    let slope = 1.0 / (FACE_SLOPE * FACE_SLOPE);
    [red, green, blue, [0.0, 0.0, 0.0, slope, 0.0], [0.0, 0.0, 0.0, 0.0, slope]]
}
