//! From a camera's colors to six groups of stickers.
//!
//! A *reading* gives each sticker one of six colors. Its cost is minus the logarithm of how likely
//! the camera is to show it so, in *nats*: a reading that costs 3 more is e³ times less likely.
//!
//! ```text
//! split the stickers into six equal clusters, from a few starts
//! by turns fit the colors and lights to the reading, and take the cheapest reading under them:
//!     once with equal counts alone (loose), and once with each piece there once (whole)
//! forbid the least certain stickers their colors and fit again, which gives the rivals
//! take the whole reading, unless the loose one is far cheaper: then the cube is as it looks
//! refuse if a rival is nearly as cheap, or if the groups are not tight
//! ```
//!
//! No reading is ever chosen for its twist, flip or parity, so none of those is mended.

mod assignment;
mod matrix;
mod model;
mod pieces;
mod search;

use alloc::vec;
use alloc::vec::Vec;

use self::model::nats;
use self::search::{Reading, Stickers, total};
use crate::cube::facelets::colors::Colors;
use crate::cube::geometry::orbit::Orbit;
use crate::cube::geometry::sticker::Sticker;

/// The colors and lights of a large cube are fitted to about so many of its orbits.
const SAMPLE: usize = 20;

/// The nats by which a reading must beat each rival.
const CLEAR: f32 = 4.0;

/// The most nats that may be paid to make the pieces exist. A loose reading, which no pieces
/// confirm, must also beat its rivals by as much.
const MENDING: f32 = 10.0;

/// A sticker is overruled if another color than its own is cheaper by so many nats.
const OVERRULED: f32 = 6.0;

/// A color from 0 to 5 for each sticker, or else the stickers that are in doubt.
pub(super) fn groups(size: usize, colors: &[[u8; 3]]) -> Result<Vec<u8>, Vec<Sticker>> {
    let sample = Stickers::new(size, colors, Orbit::all(size).count().div_ceil(SAMPLE));
    let (loose, whole) = sample.readings();
    let all = Stickers::new(size, colors, 1);

    let mut verdict = Verdict::new(size, &all, &sample, &whole);
    if verdict.mending.max(whole[0].cost - loose[0].cost) > nats(MENDING).into() {
        let mended = verdict.groups;
        verdict = Verdict::new(size, &all, &sample, &loose);
        if verdict.is_doubtful.contains(&true) {
            for index in search::differences(&mended, &verdict.groups) {
                verdict.is_doubtful[index] = true;
            }
        }
    }
    match &verdict.doubts()[..] {
        [] => Ok(verdict.groups),
        doubts => Err(doubts.iter().map(|&index| Sticker::at(size, index)).collect()),
    }
}

/// A reading of all the stickers, in facelet order.
struct Verdict {
    groups: Vec<u8>,
    is_doubtful: Vec<bool>,
    /// How much more it costs than a loose reading under the same model.
    mending: i64,
}

impl Verdict {
    /// Extends the first of some `readings` of `sample` to `all`. The others are its rivals.
    fn new(size: usize, all: &Stickers, sample: &Stickers, readings: &[Reading]) -> Self {
        let best = &readings[0];
        let clear = nats(if best.scheme.is_some() { CLEAR } else { MENDING });
        let costs = all.costs(&best.model);
        let (labels, margins) = all.labels_and_margins(&costs, best.scheme);
        let count = labels.len();
        let mending = total(&costs, &labels) - total(&costs, &all.labels(&costs, None));

        let mut verdict = Self { groups: vec![0; count], is_doubtful: vec![false; count], mending };
        for (at, &index) in all.indexes.iter().enumerate() {
            (verdict.groups[index], verdict.is_doubtful[index]) = (labels[at], margins[at] < clear);
        }
        for rival in readings.iter().filter(|rival| rival.cost - best.cost < clear.into()) {
            for at in search::differences(&best.labels, &rival.labels) {
                verdict.is_doubtful[sample.indexes[at]] = true;
            }
        }
        verdict.settle_pair(size);

        let is_overruled = |at: usize| {
            costs[at].iter().any(|cost| cost + nats(OVERRULED) < costs[at][usize::from(labels[at])])
        };
        // A logo or a glare spoils a few stickers. More mean that something else is wrong.
        let are_many = (0..count).filter(|&at| is_overruled(at)).count() > 1 + count / 50;
        for (at, is_scattered) in model::scattered(&all.points, &labels).into_iter().enumerate() {
            verdict.is_doubtful[all.indexes[at]] |= is_scattered || (are_many && is_overruled(at));
        }
        verdict
    }

    fn doubts(&self) -> Vec<usize> {
        (0..self.groups.len()).filter(|&index| self.is_doubtful[index]).collect()
    }

    /// If just two stickers are in doubt, the only rival has their colors exchanged. It is dismissed
    /// if turns cannot reach it, and can reach the reading that is cheaper anyway.
    fn settle_pair(&mut self, size: usize) {
        let [one, other] = self.doubts()[..] else { return };
        let is_possible =
            |symbols: &[char]| Colors::new(size, symbols, None, false).proved().is_ok();
        let own: Vec<char> = self.groups.iter().map(|&group| char::from(b'1' + group)).collect();
        let mut rival = own.clone();
        rival.swap(one, other);
        if is_possible(&own) && !is_possible(&rival) {
            self.is_doubtful.fill(false);
        }
    }
}
