//! `Scan`: stickers as they were read, from text, values or a camera's colors.

mod check;
pub(super) mod error;
mod fitting;
mod listing;
pub(super) mod repairs;
#[cfg(feature = "rgb")]
mod rgb;
mod text;

use alloc::vec::Vec;
use core::str::FromStr;

use self::error::{MOST_STICKERS, ScanError};
use crate::cube::facelets::colors::{Colors, Legend};
use crate::cube::facelets::error::{PositionError, UNREAD};
use crate::cube::facelets::text::{Symbols, from_list, from_net, size_with};
use crate::cube::geometry::color::ColorScheme;
use crate::cube::geometry::face::Face;
use crate::memory;

/// The symbols of a list's values, as they first appear.
const NUMERALS: &[u8] = b"123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The symbol of every further kind of value. Those are not told apart, so the time stays linear.
const OTHER: char = '*';

/// The stickers of a cube of any size as a camera or a person gave them, not yet checked.
///
/// It parses from symbols face by face, which may be a JSON list, from the cross-shaped net, or
/// from Reid's 20 names. [`from_rgb`](Scan::from_rgb) takes a camera's colors instead, and
/// [`from_values`](Scan::from_values) any six values.
///
/// `try_from` then makes a [`Cube`](crate::cube::Cube) or an
/// [`nxn::Cube`](crate::cube::nxn::Cube) of it, and proves that turns can reach that cube. Both
/// steps take time linear in the stickers.
///
/// | Symbols, in either case | Named by |
/// |---|---|
/// | After [`with_scheme`](Scan::with_scheme) | The scheme |
/// | `URFDLB` | Themselves |
/// | Any other six, on an odd size | The centers |
/// | Any other six, on an even size | The corner at DBL, which counts as solved |
/// | `?`, on a 3×3 | The other stickers, if exactly one cube fits them |
///
/// ```
/// use turnwise::cube::{Cube, Move, Scan};
///
/// let turned = Cube::SOLVED.apply(Move::R);
/// let scan: Scan = "wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooo?ooooo wbbwbbwbb".parse()?;
/// assert_eq!(Cube::try_from(&scan)?, turned);
///
/// let misread: Scan = "wwgwwgwwg orrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb".parse()?;
/// assert!(Cube::try_from(&misread).unwrap_err().to_string().ends_with("look at R1"));
/// assert_eq!(misread.repairs(), [turned]);
/// assert_eq!(misread.corrections(turned)[0].to_string(), "R1 from 'O' to 'R'");
/// # Ok::<(), turnwise::cube::ScanError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scan {
    size: usize,
    /// In facelet order.
    symbols: Vec<char>,
    shape: Shape,
    legend: Option<Legend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shape {
    /// Face by face, taken to be in this order.
    Faces([Face; 6]),
    Net,
    Reid,
}

impl Scan {
    /// A scan from one value a sticker, in facelet order: the faces U, R, F, D, L and B, each row
    /// by row as on the net. Any six values will do.
    ///
    /// They get the symbols `1` to `6` as they first appear, and messages and
    /// [`corrections`](Scan::corrections) use those. It takes time linear in the stickers.
    ///
    /// Even [`Face`]s are renamed, so a rotated cube comes back upright. No scheme is assumed, so a
    /// mirror image passes for a cube of other colors. [`with_scheme`](Scan::with_scheme) does not
    /// apply, unless the scheme's letters are those numerals.
    ///
    /// ```
    /// use turnwise::cube::{Cube, Scan};
    ///
    /// let colors = ["white", "red", "green", "yellow", "orange", "blue"];
    /// let scan = Scan::from_values(colors.iter().flat_map(|color| [color; 9]))?;
    /// assert_eq!(Cube::try_from(&scan)?, Cube::SOLVED);
    /// # Ok::<(), turnwise::cube::ScanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ScanError::Length`] unless the values are as many as the stickers of a size from 2 to
    /// 255, so also for an endless iterator. [`ScanError::Impossible`] if there are more than six
    /// kinds, naming the stickers of the rarest. [`ScanError::OutOfMemory`] if there is no room.
    pub fn from_values(values: impl IntoIterator<Item: Eq>) -> Result<Self, ScanError> {
        let (mut kinds, mut symbols) = (Vec::new(), Vec::new());
        for value in values.into_iter().take(MOST_STICKERS + 1) {
            let kind = kinds.iter().position(|kind| *kind == value).unwrap_or(kinds.len());
            if kind == kinds.len() && kind < NUMERALS.len() {
                kinds.push(value);
            }
            memory::push(
                &mut symbols,
                NUMERALS.get(kind).map_or(OTHER, |&numeral| numeral.into()),
            )?;
        }
        let size = size_of_list(symbols.len())?;
        let scan = Self { size, symbols, shape: Shape::Faces(Face::ALL), legend: None };
        if kinds.len() > 6
            && let Err(mut cause) = scan.colors().check_counts()
        {
            if let PositionError::Count { counts, .. } = &mut cause {
                counts.retain(|&(symbol, _)| symbol != OTHER);
            }
            return Err(scan.refusal(Some(cause.into())));
        }
        Ok(scan)
    }

    /// The number of layers on each axis, which the number of symbols gives.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The same text, with its faces taken to come in `order` instead of U, R, F, D, L, B. Each
    /// face still stands as on the net.
    ///
    /// A net and Reid's names say themselves which face is which, and stay as they are.
    ///
    /// # Errors
    ///
    /// [`ScanError::RepeatedFace`] unless `order` has each face once.
    pub fn in_order(&self, order: [Face; 6]) -> Result<Self, ScanError> {
        if let Some(at) = (0..6).find(|&at| order[..at].contains(&order[at])) {
            return Err(ScanError::RepeatedFace { face: order[at] });
        }
        let mut scan = self.clone();
        if let Shape::Faces(taken) = self.shape {
            let area = self.size * self.size;
            let on = |face: Face| face as usize * area..(face as usize + 1) * area;
            for (from, to) in taken.into_iter().zip(order) {
                scan.symbols[on(to)].copy_from_slice(&self.symbols[on(from)]);
            }
            scan.shape = Shape::Faces(order);
        }
        Ok(scan)
    }

    /// The same text, with its symbols taken as the letters of `scheme`.
    ///
    /// The cube then comes out as it was held, and a scan of its mirror image is refused. Reid's
    /// names are not colors, and stay as they are.
    #[must_use = "this returns the new scan and leaves the old one as it is"]
    pub fn with_scheme(&self, scheme: ColorScheme) -> Self {
        let mut scan = self.clone();
        if self.shape != Shape::Reid {
            scan.legend = Some(Legend::of_scheme(scheme));
        }
        scan
    }

    fn has_unread(&self) -> bool {
        self.size == 3 && self.symbols.contains(&UNREAD)
    }

    fn colors(&self) -> Colors<'_> {
        Colors::new(self.size, &self.symbols, self.legend, self.has_unread())
    }
}

fn size_of_list(found: usize) -> Result<usize, ScanError> {
    size_with(found).ok_or(ScanError::Length { found })
}

/// Reads a scan in any shape. Case does not matter, and white space, commas, semicolons, quotes
/// and brackets only separate. Markdown's fences and one line above the scan, such as a title, are
/// dropped if the text looks like a cube without them and not with them.
///
/// Fails with [`ScanError::Length`] or [`ScanError::LineLength`] unless the symbols are as many as
/// the stickers of a size from 2 to 255. They are counted before any is stored.
impl FromStr for Scan {
    type Err = ScanError;

    fn from_str(text: &str) -> Result<Self, ScanError> {
        let file = Symbols { text, is_symbol: text::in_scan };
        let found = file.count();
        // Reid's names come first: on two lines, they look like a title and a 2×2.
        if let Some(symbols) = text::from_reid(file, found) {
            let legend = Some(Legend::of_face_letters());
            return Ok(Self { size: 3, symbols, shape: Shape::Reid, legend });
        }
        let (written, found) = match text::without_heading(file, found) {
            Some(scan) => (scan, scan.count()),
            None => (file, found),
        };
        let size = size_with(found).ok_or_else(|| text::wrong_length(file, found))?;
        let (symbols, shape) = match from_net(written, size) {
            Some(symbols) => (symbols, Shape::Net),
            None => (from_list(written, size), Shape::Faces(Face::ALL)),
        };
        Ok(Self { size, symbols, shape, legend: None })
    }
}
