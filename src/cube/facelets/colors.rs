//! From symbols to faces: counting them, and finding which stands for which.

use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::array;

use super::error::{PositionError, UNREAD};
use super::proof::{self, Fault};
use super::text::{self, Symbols};
use crate::cube::bit_set::set_of;
use crate::cube::geometry::color::ColorScheme;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::orbit::{Orbit, PieceKind};
use crate::cube::geometry::piece::Corner;
use crate::cube::geometry::place::Content;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::permutation;

/// The symbol of each face, in upper case, or `None` where that is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Legend(pub(crate) [Option<char>; 6]);

impl Legend {
    pub(crate) fn of_face_letters() -> Self {
        Self(Face::ALL.map(|face| Some(face.letter())))
    }

    pub(crate) fn of_scheme(scheme: ColorScheme) -> Self {
        Self(Face::ALL.map(|face| Some(scheme.color(face).letter.to_ascii_uppercase())))
    }

    pub(crate) fn face(&self, symbol: char) -> Option<Face> {
        // Without a branch for each face, which random stickers would make unpredictable.
        let faces = set_of(&self.0, |&own| own == Some(symbol));
        Face::ALL.get(faces.trailing_zeros() as usize).copied()
    }

    /// Its symbols given to the faces in each of the 720 ways, starting with its own.
    pub(crate) fn arrangements(self) -> impl Iterator<Item = Self> {
        (0..720).map(move |rank| self.arrangement(rank))
    }

    #[inline(never)]
    fn arrangement(&self, rank: usize) -> Self {
        let mut indexes = permutation::identity::<6>();
        permutation::unrank(&mut indexes, rank);
        Self(indexes.map(|index| self.0[usize::from(index)]))
    }

    /// The arrangement of its symbols under which the corner at DBL is solved and all eight exist.
    ///
    /// If there is none, it is one under which the most corners exist, so that the faulty ones
    /// get the blame even if DBL is among them.
    fn fitted_to_corners(self, size: usize, symbols: &[char]) -> Self {
        let orbit = Orbit { size, kind: PieceKind::Corner };
        let mut corners = [[UNREAD; 3]; 8];
        for (index, seen) in corners.as_flattened_mut().iter_mut().enumerate() {
            *seen = symbols[orbit.sticker(index / 3, index % 3)];
        }

        // The first six arrangements vary only the last three symbols, which go to U, R and F.
        let [down, back, left] = corners[Corner::Dbl as usize].map(Some);
        let mut others = self.0.into_iter().filter(|other| ![down, back, left].contains(other));
        let mut next = || others.next().flatten();
        let from_below = Self([down, left, back, next(), next(), next()]);
        let mut anchored = from_below
            .arrangements()
            .take(6)
            .map(|Self([d, l, b, u, r, f])| Self([u, r, f, d, l, b]));
        let best = || self.arrangements().max_by_key(|it| it.fit(&corners));
        anchored.find(|it| it.fit(&corners).0 == 8).or_else(best).unwrap_or(self)
    }

    /// How many of the `corners` exist under these names, and whether the one at DBL is solved.
    #[inline(never)]
    fn fit(&self, corners: &[[char; 3]]) -> (usize, bool) {
        let content = |&[a, b, c]: &[char; 3]| {
            Content::of_colors(&[self.face(a)?, self.face(b)?, self.face(c)?])
        };
        let anchor = Corner::Dbl.place();
        let is_anchored = content(&corners[anchor]) == Some(Content::solved(anchor));
        (corners.iter().filter_map(content).count(), is_anchored)
    }
}

/// The symbols of a cube in facelet order, with what is known of the colors they stand for.
pub(crate) struct Colors<'a> {
    size: usize,
    pub(crate) symbols: &'a [char],
    /// Whether `?` is among the symbols and means an unread sticker.
    has_unread: bool,
    /// Each symbol that stands for a color and how often it appears, the commonest first.
    counts: Vec<(char, usize)>,
    /// The six symbols that the cube should have. Any other is a stray.
    pub(crate) palette: Legend,
    /// Whether the palette also says which face each symbol is.
    pub(crate) is_named: bool,
}

impl<'a> Colors<'a> {
    pub(crate) fn new(
        size: usize,
        symbols: &'a [char],
        legend: Option<Legend>,
        has_unread: bool,
    ) -> Self {
        let mut counts = tally(symbols);
        counts.retain(|&(symbol, _)| !(has_unread && symbol == UNREAD));
        sort_by_count(&mut counts, |count| usize::MAX - count);
        let commonest = Legend(array::from_fn(|rank| counts.get(rank).map(|&(symbol, _)| symbol)));
        let are_faces = commonest.0.iter().flatten().all(|&it| Face::from_letter(it).is_some());
        let legend = legend.or_else(|| are_faces.then(Legend::of_face_letters));
        let (palette, is_named) = (legend.unwrap_or(commonest), legend.is_some());
        Self { size, symbols, has_unread, counts, palette, is_named }
    }

    /// The face of every sticker, if each of six symbols fills a face and can be named.
    pub(crate) fn named(&self) -> Result<Vec<Face>, Fault> {
        debug_assert!(!self.has_unread);
        self.check_counts()?;
        let faces: Option<_> = self.faces().into_iter().collect();
        // A symbol is left without a name only where two centers are alike.
        faces.ok_or_else(|| self.first_fault().unwrap_or(PositionError::CENTERS.into()))
    }

    /// The face of every sticker, if turns can reach them.
    pub(crate) fn proved(&self) -> Result<Vec<Face>, Fault> {
        let stickers = self.named()?;
        proof::check(self.size, &stickers)?;
        Ok(stickers)
    }

    /// The first wrong count or wrong piece, among the stickers that can be named.
    pub(crate) fn first_fault(&self) -> Option<Fault> {
        let count = self.check_counts().err().map(Fault::from);
        count.or_else(|| proof::first_fault(self.size, &self.faces()))
    }

    pub(crate) fn check_counts(&self) -> Result<(), PositionError> {
        let expected = self.size * self.size;
        let count_of = |symbol| self.counts.iter().find(|entry| entry.0 == symbol);
        let absent = self.palette.0.into_iter().flatten().filter(|&it| count_of(it).is_none());
        let is_off = |&(symbol, count): &(char, usize)| {
            if self.has_unread {
                count > expected || self.is_stray(symbol)
            } else {
                count != expected
            }
        };
        let all = self.counts.iter().copied().chain(absent.map(|symbol| (symbol, 0)));
        let mut counts: Vec<_> = all.filter(is_off).collect();
        if counts.is_empty() {
            return Ok(());
        }
        sort_by_count(&mut counts, |count| count);
        Err(PositionError::Count { counts, expected, stickers: self.suspects() })
    }

    /// The stickers that show a stray symbol, or one in surplus on a piece that is wrong.
    fn suspects(&self) -> Vec<Sticker> {
        let surplus = self.counts.iter().take_while(|entry| entry.1 > self.size * self.size);
        let is_surplus = |symbol| surplus.clone().any(|entry| entry.0 == symbol);
        let mut is_suspect: Vec<bool> = self.symbols.iter().map(|&it| self.is_stray(it)).collect();
        let faces = self.faces();
        for orbit in Orbit::all(self.size).rev() {
            let faults = proof::faults(orbit, &faces);
            for sticker in faults.iter().flat_map(|fault| &fault.stickers) {
                is_suspect[sticker.index()] |= is_surplus(self.symbols[sticker.index()]);
            }
            // Names that come from wrong centers would make sound pieces look wrong.
            if orbit.kind == PieceKind::FixedCenter && !faults.is_empty() && !self.is_named {
                break;
            }
        }
        let indexes = (0..is_suspect.len()).filter(|&index| is_suspect[index]);
        indexes.map(|index| Sticker::at(self.size, index)).collect()
    }

    fn is_stray(&self, symbol: char) -> bool {
        self.palette.face(symbol).is_none() && !(self.has_unread && symbol == UNREAD)
    }

    fn faces(&self) -> Vec<Option<Face>> {
        let legend = self.legend();
        self.symbols.iter().map(|&symbol| legend.face(symbol)).collect()
    }

    fn legend(&self) -> Legend {
        let area = self.size * self.size;
        if self.is_named {
            self.palette
        } else if area % 2 == 1 {
            let center = |face: usize| self.symbols[face * area + area / 2];
            let is_color = |&symbol: &char| self.palette.face(symbol).is_some();
            Legend(array::from_fn(|face| Some(center(face)).filter(is_color)))
        } else {
            self.palette.fitted_to_corners(self.size, self.symbols)
        }
    }
}

/// The symbols of a facelet string or a net of `size`, in facelet order.
///
/// A facelet string may be broken into lines anywhere, even where a net's lines end. It stays a
/// facelet string if that is the only reading that turns can reach.
pub(crate) fn in_facelet_order(symbols: Symbols<'_>, size: usize) -> Vec<char> {
    let is_possible = |symbols: &[char]| Colors::new(size, symbols, None, false).proved().is_ok();
    let listed = text::from_list(symbols, size);
    match text::from_net(symbols, size) {
        Some(net) if is_possible(&net) || !is_possible(&listed) => net,
        _ => listed,
    }
}

/// By a heap, which compiles to far less code than the standard sorts.
fn sort_by_count(counts: &mut [(char, usize)], key: fn(usize) -> usize) {
    let keyed = counts.iter().map(|&(symbol, count)| (key(count), symbol, count));
    let mut heap = BinaryHeap::from(keyed.collect::<Vec<_>>());
    while let Some((_, symbol, count)) = heap.pop() {
        counts[heap.len()] = (symbol, count);
    }
}

/// Each symbol and how often it appears.
fn tally(symbols: &[char]) -> Vec<(char, usize)> {
    let (mut ascii, mut others) = ([0_u32; 128], BTreeMap::new());
    for &symbol in symbols {
        match ascii.get_mut(symbol as usize) {
            Some(count) => *count += 1,
            None => *others.entry(symbol).or_insert(0_u32) += 1,
        }
    }
    let present = (0..128).map(char::from).zip(ascii).filter(|&(_, count)| count > 0);
    present.chain(others).map(|(symbol, count)| (symbol, count as usize)).collect()
}
