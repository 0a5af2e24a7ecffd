//! From stickers, pieces and scans to a `Cube`. What `quick` turns down, `scan` checks.

use alloc::vec::Vec;
use core::ops::ControlFlow;
use core::str::FromStr;

use super::cube::Cube;
use super::pieces::Pieces;
use super::quick;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, Placement};
use crate::cube::geometry::sticker::Sticker;
use crate::cube::geometry::sticker::Stickered;
use crate::cube::scan::colors::{Colors, Legend, in_facelet_order};
use crate::cube::scan::error::{Correction, PositionError, ScanError, UNREAD};
use crate::cube::scan::fitting::{Fitting, MOST_CHANGES};
use crate::cube::scan::proof;
use crate::cube::scan::text::{self, Symbols};
use crate::cube::scan::unchecked::Scan;

const MOST_REPAIRS: usize = 1_000;

impl Cube {
    /// The cube with these [`stickers`](Cube::stickers) on the faces of [`Face::ALL`].
    ///
    /// # Errors
    ///
    /// The first [`PositionError`] that applies, if no turns reach such a cube.
    pub fn from_stickers(faces: [[Face; 9]; 6]) -> Result<Self, PositionError> {
        let stickers = faces.as_flattened();
        let letters = || stickers.iter().map(|face| face.letter()).collect::<Vec<_>>();
        quick::from_faces(stickers).map_or_else(|| from_symbols(&letters()), Ok)
    }

    /// The cube that has these pieces.
    ///
    /// # Errors
    ///
    /// The first [`PositionError`] that applies, if no turns reach such a cube.
    pub fn from_pieces(pieces: Pieces) -> Result<Self, PositionError> {
        let corners = pieces.corners.map(|(corner, twist)| (corner.place(), twist as u8));
        let edges = pieces.edges.map(|(edge, flip)| (edge.place(), flip as u8));
        let centers = pieces.centers.map(|center| (center.place(), 0));
        let mut contents = [Placement::home(0); place::COUNT];
        for (content, &(place, spin)) in
            contents.iter_mut().zip(corners.iter().chain(&edges).chain(&centers))
        {
            *content = Placement { place, spin };
        }
        let stickers = proof::stickers_of(&contents);
        if let Some(cube) = quick::from_faces(&stickers) {
            return Ok(cube);
        }
        proof::check(3, &stickers)
            .map(|contents| Self::from_contents(&contents))
            .map_err(|fault| fault.cause)
    }
}

/// Takes 54 symbols in facelet order.
fn from_symbols(symbols: &[char]) -> Result<Cube, PositionError> {
    let stickers = Colors::new(3, symbols, None, false).proved().map_err(|fault| fault.cause)?;
    Ok(from_checked(&stickers))
}

fn from_checked(stickers: &[Face]) -> Cube {
    quick::from_faces(stickers).expect("the tables read every possible cube")
}

/// The same as [`Cube::from_pieces`].
impl TryFrom<Pieces> for Cube {
    type Error = PositionError;

    fn try_from(pieces: Pieces) -> Result<Self, PositionError> {
        Self::from_pieces(pieces)
    }
}

/// Reads 54 symbols, in the order that [`Cube`] prints them or laid out as the cross-shaped net.
///
/// White space and case do not matter. The letters `URFDLB` name the face where each sticker
/// belongs, however the cube is held. Any other six symbols, such as color letters, are named by
/// the centers. An impossible cube gets the first [`PositionError`] that applies. For lists,
/// other orders, color schemes and repairs, parse a [`Scan`](crate::cube::Scan).
///
/// ```
/// use turnwise::cube::{Cube, Face, Turn};
///
/// let scan = "wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb";
/// assert_eq!(scan.parse(), Ok(Cube::SOLVED.apply((Face::Right, Turn::Clockwise))));
/// assert!("w".repeat(54).parse::<Cube>().is_err());
/// ```
impl FromStr for Cube {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if let Some(cube) = quick::from_text(text) {
            return Ok(cube);
        }
        let symbols = Symbols { text, is_symbol: text::in_facelets };
        match symbols.count() {
            54 => from_symbols(&in_facelet_order(symbols, 3)),
            found => Err(PositionError::Length { found }),
        }
    }
}

#[cfg(feature = "serde")]
crate::cube::moves::serde_text::stored_as_text!(Cube);

impl Scan {
    /// The cubes that differ from this scan of a 3×3 in the fewest stickers, if that is 2 or fewer.
    ///
    /// **First see whether the scan's refusal [has a hint](ScanError::has_hint).** A scan with one
    /// face rotated can lie within two stickers of some other cube, and that repair is wrong.
    ///
    /// A possible scan gives its own cube, and if none is unread, one misread sticker always has
    /// exactly one repair. With two there can be several: any of the twelve edges can undo a flip.
    ///
    /// An unread sticker differs from no cube, so each one makes a misread harder to notice. The
    /// list is empty if so many are unread that it would hold more than 1,000 cubes, and for any
    /// other size.
    #[must_use]
    pub fn repairs(&self) -> Vec<Cube> {
        if self.size() != 3 {
            return Vec::new();
        }
        let (fitting, mut cubes) = (Fitting::new(&self.colors()), Vec::new());
        for changes in 0..=MOST_CHANGES {
            let search = fitting.cubes(changes, &mut |contents| {
                let cube = Cube::from_contents(contents);
                if let Err(at) = cubes.binary_search(&cube) {
                    cubes.insert(at, cube);
                }
                if cubes.len() > MOST_REPAIRS {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            if search.is_break() {
                return Vec::new();
            } else if !cubes.is_empty() {
                break;
            }
        }
        cubes
    }

    /// The stickers that must change for this scan to show `cube`, the unread ones included, in
    /// facelet order. The list is empty unless the scan is of a 3×3.
    ///
    /// Symbols that have no names of their own get those that change the fewest stickers.
    #[must_use]
    pub fn corrections(&self, cube: Cube) -> Vec<Correction> {
        let (size, stickers) = cube.size_and_stickers();
        if self.size() != size {
            return Vec::new();
        }
        let under = |legend: Legend| {
            let pairs = self.symbols().iter().zip(&stickers).enumerate();
            pairs.filter_map(move |(index, (&from, &color))| {
                let (sticker, to) = (Sticker::at(size, index), legend.0[color as usize]);
                (to != Some(from)).then(|| Correction { sticker, from, to: to.unwrap_or(UNREAD) })
            })
        };
        let colors = self.colors();
        let legends = colors.palette.arrangements().take(if colors.is_named { 1 } else { 720 });
        legends.min_by_key(|&legend| under(legend).count()).into_iter().flat_map(under).collect()
    }
}

/// Proves that turns can reach the scan, and fills in its unread stickers.
///
/// Fails with [`ScanError::Size`] unless the scan is of a 3×3, with [`ScanError::Impossible`] if no
/// cube fits it, and with [`ScanError::Ambiguous`] if several do.
impl TryFrom<&Scan> for Cube {
    type Error = ScanError;

    fn try_from(scan: &Scan) -> Result<Self, ScanError> {
        let facelets = scan.as_facelets().ok_or(ScanError::Size { size: scan.size() })?;
        match quick::from_symbols(&facelets) {
            Some(cube) => Ok(cube),
            None => scan.checked().map(|stickers| from_checked(&stickers)),
        }
    }
}
