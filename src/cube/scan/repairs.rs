//! The nearest cubes to a scan that has misread stickers.

use alloc::vec::Vec;
use core::fmt;

use super::Scan;
use super::fitting::{Fitting, MOST_CHANGES};
use crate::cube::facelets::colors::Legend;
use crate::cube::facelets::error::UNREAD;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::position::cube::Cube;

const MOST_REPAIRS: usize = 1_000;

/// A sticker that a repair changes, from [`Scan::corrections`](crate::cube::Scan::corrections).
///
/// It prints as `U3 from 'O' to 'R'`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Correction {
    /// Where it is.
    pub sticker: Sticker,
    /// The symbol that the scan has there, in upper case.
    pub from: char,
    /// The symbol that it should have, in upper case. `?` is a color that has no symbol, since
    /// none of its stickers was read.
    pub to: char,
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {:?} to {:?}", self.sticker, self.from, self.to)
    }
}

impl Scan {
    /// The cubes that differ from this scan of a 3×3 in the fewest stickers, if that is 2 or fewer.
    ///
    /// A possible scan gives its own cube, and if none is unread, one misread sticker always has
    /// exactly one repair. With two there can be several: any of the twelve edges can undo a flip.
    ///
    /// An unread sticker differs from no cube, so each one makes a misread harder to notice. The
    /// list is empty if so many are unread that it would hold more than 1,000 cubes, and for any
    /// other size. It is empty too if the scan's refusal [has a hint](crate::cube::ScanError::has_hint),
    /// since its layout is then at fault and not its stickers.
    #[must_use]
    pub fn repairs(&self) -> Vec<Cube> {
        if self.size != 3 || Cube::try_from(self).is_err_and(|error| error.has_hint()) {
            return Vec::new();
        }
        let fitting = Fitting::new(&self.colors());
        let mut lists = (0..=MOST_CHANGES).map(|changes| fitting.cubes(changes, MOST_REPAIRS + 1));
        let nearest = lists.find(|cubes| !cubes.is_empty());
        nearest.filter(|cubes| cubes.len() <= MOST_REPAIRS).unwrap_or_default()
    }

    /// The stickers that must change for this scan to show `cube`, the unread ones included, in
    /// facelet order. The list is empty unless the scan is of a 3×3.
    ///
    /// Symbols that have no names of their own get those that change the fewest stickers.
    #[must_use]
    pub fn corrections(&self, cube: Cube) -> Vec<Correction> {
        if self.size != 3 {
            return Vec::new();
        }
        let stickers = cube.facelets();
        let under = |legend: Legend| {
            let pairs = self.symbols.iter().zip(&stickers).enumerate();
            pairs.filter_map(move |(index, (&from, &color))| {
                let (sticker, to) = (Sticker::at(3, index), legend.0[color as usize]);
                (to != Some(from)).then(|| Correction { sticker, from, to: to.unwrap_or(UNREAD) })
            })
        };
        let colors = self.colors();
        let legends = colors.palette.arrangements().take(if colors.is_named { 1 } else { 720 });
        legends.min_by_key(|&legend| under(legend).count()).into_iter().flat_map(under).collect()
    }
}
