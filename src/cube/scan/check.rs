//! From a `Scan` to a cube, or to a refusal that names the usual mistakes of layout.

use alloc::vec::Vec;

use super::error::ScanError;
use super::fitting::Fitting;
use super::listing::Listing;
use super::{Scan, Shape};
use crate::cube::facelets::error::{PositionError, UNREAD};
use crate::cube::facelets::proof::{Fault, Law};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::nxn;
use crate::cube::position::cube::Cube;
use crate::cube::position::quick;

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
            None if scan.has_unread() => scan.completed(),
            None => scan.proved().map(|stickers| Self::from_checked(&stickers)),
        }
    }
}

/// Proves that turns can reach the scan, in time linear in its stickers.
///
/// Fails with [`ScanError::Impossible`] if they cannot, and with [`ScanError::Ambiguous`] if
/// several cubes fit the unread stickers of a 3×3.
impl TryFrom<&Scan> for nxn::cube::Cube {
    type Error = ScanError;

    fn try_from(scan: &Scan) -> Result<Self, ScanError> {
        if scan.size() == 3 {
            return Cube::try_from(scan).map(Self::from);
        }
        Ok(Self::from_checked(scan.size(), &scan.proved()?))
    }
}

impl Scan {
    /// A 3×3 as an ASCII facelet string, with a space for each symbol that has no place in one.
    fn as_facelets(&self) -> Option<[u8; 54]> {
        let symbols: &[char; 54] = self.symbols[..].try_into().ok()?;
        Some(symbols.map(|symbol| match self.legend {
            _ if symbol == UNREAD => b' ',
            Some(legend) => legend.face(symbol).map_or(b' ', |face| face.letter() as u8),
            None if symbol.is_ascii() => symbol as u8,
            None => b' ',
        }))
    }

    /// The face of every sticker of a scan that has none unread, if turns can reach them.
    fn proved(&self) -> Result<Vec<Face>, ScanError> {
        self.colors().proved().map_err(|fault| self.refusal(Some(fault)))
    }

    /// The cube that fits a 3×3 with unread stickers, if just one does.
    fn completed(&self) -> Result<Cube, ScanError> {
        let fitting = Fitting::new(&self.colors());
        match fitting.cubes(0, 2)[..] {
            [cube] => Ok(cube),
            [one, other] => {
                let (one, other) = (one.facelets(), other.facelets());
                let open = (0..54).filter(|&at| self.symbols[at] == UNREAD && one[at] != other[at]);
                Err(ScanError::Ambiguous { stickers: open.map(|at| Sticker::at(3, at)).collect() })
            }
            _ if fitting.allows(None) => {
                let law = [Law::Twist, Law::Flip].into_iter().find(|&it| !fitting.allows(Some(it)));
                Err(self.refusal(Some(PositionError::from(law.unwrap_or(Law::Parity)).into())))
            }
            _ => Err(self.refusal(self.colors().first_fault())),
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        if self.has_unread() {
            Fitting::new(&self.colors()).allows(Some(Law::Parity))
        } else {
            self.colors().proved().is_ok()
        }
    }

    /// The error for `fault`, with the usual mistakes of layout that would explain it.
    pub(super) fn refusal(&self, fault: Option<Fault>) -> ScanError {
        let (cause, stickers) = fault.map(|fault| (fault.cause, fault.stickers)).unzip();
        let (mut order, mut rotated, mut is_net) = (None, Vec::new(), false);
        // No layout changes a count.
        if self.shape != Shape::Reid && !matches!(cause, Some(PositionError::Count { .. })) {
            // An order and the net are those of the text, whatever `in_order` has made of it.
            let written = self.in_order(Face::ALL).expect("that order has each face once");
            for listing in Listing::all() {
                let helps = |scan: &Self| scan.relisted(listing).is_possible();
                match listing {
                    Listing::Rotated(face, turn) if helps(self) => rotated.push((face, turn)),
                    _ if self.shape == Shape::Net => {}
                    Listing::Faces(it) if order.is_none() && helps(&written) => order = Some(it),
                    Listing::Net => is_net = helps(&written),
                    _ => {}
                }
            }
        }
        let stickers = stickers.unwrap_or_default();
        ScanError::Impossible { cause, stickers, order, rotated, is_net }
    }

    /// With its symbols taken to come as in `listing`.
    pub(super) fn relisted(&self, listing: Listing) -> Self {
        let symbol = |index| self.symbols[listing.position(self.size, index)];
        Self { symbols: (0..self.symbols.len()).map(symbol).collect(), ..*self }
    }
}
