//! From a camera's colors to six groups of stickers.
//!
//! A *reading* gives each sticker one of six colors. It is *whole* if it shows each piece once, and
//! *loose* if it only has each color equally often. Its cost is minus the logarithm of how likely
//! the camera is to show it so, in *nats*: a reading that costs 3 more is e³ times less likely.
//!
//! 1. k-means splits the stickers into six equal clusters, from a few starts.
//! 2. A model of the colors and lights is fitted to the reading, and the cheapest reading under it
//!    is found exactly, as an assignment problem, until the two agree. This is hard EM.
//! 3. If a loose reading is far cheaper than any whole one, the usual mistakes of layout are tried.
//!    If none helps, the cube is impossible in fact, and is read as it looks.
//! 4. The least certain stickers are forbidden their colors, and step 2 gives the rivals. A sticker
//!    is in doubt unless the best reading is some 50 times as likely as each that differs there.
//!
//! A large cube's model is fitted to one batch of orbits, and then applied batch by batch. No
//! reading is chosen for its twist, flip, parity or fixed centers, so none of those is mended.

mod assignment;
mod matrix;
mod model;
mod pieces;
mod point;
mod search;

use alloc::vec::Vec;

use self::model::nats;
use self::point::Point;
use self::search::{Batch, CLEAR, LOOSE, Reading, total};
use super::error::ScanError;
use super::{Scan, size_of_list};
use crate::cube::geometry::orbit::Orbit;
use crate::cube::geometry::sticker::Sticker;
use crate::memory;

/// A sticker is stained if another color than its own is cheaper by so much.
const STAIN: i32 = nats(6.0);

impl Scan {
    /// A scan from a camera's red, green and blue for each sticker, in facelet order: the faces U,
    /// R, F, D, L and B, each row by row as on the net.
    ///
    /// It needs no calibration and assumes no color scheme, and each face may be in another light.
    /// Colors that lie close, as red and orange do, are told apart by which pieces exist. A cube
    /// that is twisted in fact or has a face rotated stays so, and `try_from` says what is wrong.
    /// The colors are named as by [`from_values`](Scan::from_values). It takes time linear in the
    /// stickers.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Move, Scan};
    ///
    /// let cube = Cube::SOLVED.apply([Move::R, Move::U, Move::F_PRIME]);
    /// let paint: [[u32; 3]; 6] =
    ///     [[640, 820, 700], [330, 90, 50], [60, 330, 120], [580, 650, 150], [480, 210, 70], [50, 150, 210]];
    /// let sensed = cube.facelets().map(|face| paint[face as usize]);
    ///
    /// // A sensor's values may pass 255. Scale them all by the largest.
    /// let largest = sensed.into_iter().flatten().fold(255, u32::max);
    /// let colors = sensed.map(|color| color.map(|value| (value * 255 / largest) as u8));
    /// assert_eq!(Cube::try_from(&Scan::from_rgb(&colors)?)?, cube);
    /// # Ok::<(), turnwise::cube::ScanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ScanError::Length`] unless the colors are as many as the stickers of a size from 2 to
    /// 255. [`ScanError::UnclearColors`] if they do not form six clear groups, naming the stickers
    /// that are in doubt. [`ScanError::OutOfMemory`] if a few megabytes at most cannot be had.
    #[doc(alias("camera", "color", "image"))]
    pub fn from_rgb(colors: &[[u8; 3]]) -> Result<Self, ScanError> {
        let size = size_of_list(colors.len())?;
        let mut verdicts = memory::filled(colors.len(), Verdict::default())?;
        // A batch has fewer than 1,000 stickers, and the work on it takes under 512 bytes for each.
        memory::probe(512 * colors.len().clamp(64, 1_000))?;
        let (sample, readings) = search::readings(size, colors);
        judge(size, colors, &sample, &readings, &mut verdicts);

        let doubtful = (0..verdicts.len()).filter(|&index| verdicts[index].is_doubtful);
        let mut stickers = memory::with_room(doubtful.clone().count())?;
        stickers.extend(doubtful.map(|index| Sticker::at(size, index)));
        let scan = Self::from_values(verdicts.iter().map(|verdict| verdict.label))?;

        // Two doubts have one rival, with them exchanged. It falls if it is both less likely and
        // impossible, unless it is a flipped edge or a spoiled sticker makes its likelihood a guess.
        let is_spoiled = |at| readings[0].model.is_spoiled(&Point::new(size, at, colors[at]));
        if let [one, other] = stickers[..]
            && readings.iter().all(|rival| rival.cost >= readings[0].cost)
            && !(verdicts[one.index()].is_overruled && verdicts[other.index()].is_overruled)
            && one.position() != other.position()
            && !(is_spoiled(one.index()) || is_spoiled(other.index()))
        {
            memory::probe(12 * colors.len())?;
            let is_possible = |scan: &Self| scan.relisted(sample.listing).is_possible();
            let mut rival = scan.clone();
            rival.symbols.swap(one.index(), other.index());
            if is_possible(&scan) && !is_possible(&rival) {
                return Ok(scan);
            }
        }
        if stickers.is_empty() { Ok(scan) } else { Err(ScanError::UnclearColors { stickers }) }
    }
}

/// What is made of one sticker.
#[derive(Clone, Copy, Default)]
struct Verdict {
    label: u8,
    is_doubtful: bool,
    /// Whether it looks more like another color.
    is_overruled: bool,
}

/// Extends the first of the `readings` of `sample` to all the stickers. The others are its rivals.
fn judge(
    size: usize,
    colors: &[[u8; 3]],
    sample: &Batch,
    readings: &[Reading],
    verdicts: &mut [Verdict],
) {
    let best = &readings[0];
    if best.model.is_noise() || !point::are_colors(&sample.points, &best.labels) {
        return verdicts.fill(Verdict { is_doubtful: true, ..Verdict::default() });
    }
    for rival in readings.iter().filter(|rival| rival.cost - best.cost < CLEAR) {
        for at in search::differences(&best.labels, &rival.labels) {
            verdicts[sample.points[at].index].is_doubtful = true;
        }
    }
    let mut orbits = Orbit::all(size).peekable();
    let (mut surplus, mut mending, mut stains) = ([0; 6], 0, 0);
    while orbits.peek().is_some() {
        let batch = Batch::new(colors, sample.listing, &mut orbits.by_ref().take(search::ORBITS));
        let (costs, mut margins) = (best.model.costs(&batch.points), Vec::new());
        let cost = |scheme| total(&costs, &batch.labels(&costs, scheme, None), scheme);
        let scheme = best.scheme.filter(|_| cost(best.scheme) <= cost(None));
        let labels = batch.labels(&costs, scheme, Some(&mut margins));
        for (at, &Point { index, .. }) in batch.points.iter().enumerate() {
            let (own, nearest) = (usize::from(labels[at]), assignment::cheapest(&costs[at]));
            verdicts[index].label = labels[at];
            verdicts[index].is_doubtful |= margins[at] < CLEAR;
            let excess = costs[at][own] - costs[at][nearest];
            verdicts[index].is_overruled = excess > 0;
            (mending, stains) = (mending + excess, stains + usize::from(excess > STAIN));
            surplus[nearest] += 1;
            surplus[own] -= 1;
        }
    }
    // A few stains may be overruled. Something else is wrong if they are many, or if stickers of
    // different batches look as if they had changed places.
    if stains > 1 + colors.len() / 50 || (surplus == [0; 6] && mending > LOOSE - CLEAR) {
        for verdict in verdicts {
            verdict.is_doubtful |= verdict.is_overruled;
        }
    }
}
