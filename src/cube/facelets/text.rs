//! Stickers as text: which characters are symbols, each standing for one sticker, and the two shapes
//! of a facelet string: face by face, and as a net.

use alloc::vec;
use alloc::vec::Vec;

use super::error::UNREAD;
use crate::cube::geometry::face::Face::{self, Back, Down, Front, Left, Right, Up};
use crate::text;

/// The largest size.
pub(crate) const LARGEST: usize = 255;

/// The faces as one reads them off the net.
pub(crate) const NET_ORDER: [Face; 6] = [Up, Left, Front, Right, Back, Down];

/// Whether `c` is a symbol in a facelet string.
pub(crate) const fn in_facelets(c: char) -> bool {
    !text::is_blank(c)
}

/// A text, and the rule for which of its characters count.
#[derive(Clone, Copy)]
pub(crate) struct Symbols<'a> {
    pub(crate) text: &'a str,
    pub(crate) is_symbol: fn(char) -> bool,
}

impl Symbols<'_> {
    pub(crate) fn count(self) -> usize {
        self.written().count()
    }

    /// Each symbol in upper case, and in its ASCII form if it is of full width.
    pub(crate) fn iter(self) -> impl Iterator<Item = char> {
        self.written().map(|c| if c.is_ascii() { c.to_ascii_uppercase() } else { folded(c) })
    }

    fn written(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(move |&c| c.is_ascii_alphanumeric() || (self.is_symbol)(c))
    }
}

fn folded(c: char) -> char {
    let mut upper = text::narrow(c).to_uppercase();
    if upper.len() == 1 { upper.next().unwrap_or(c) } else { c }
}

/// The size that has `count` stickers.
pub(crate) fn size_with(count: usize) -> Option<usize> {
    let size = (count / 6).isqrt();
    (6 * size * size == count && (2..=LARGEST).contains(&size)).then_some(size)
}

/// The symbols of a cube of `size`, as they come.
pub(crate) fn from_list(symbols: Symbols<'_>, size: usize) -> Vec<char> {
    let mut stickers = Vec::with_capacity(6 * size * size);
    stickers.extend(symbols.iter());
    stickers
}

/// The symbols in facelet order, if the lines are those of a net of `size`.
pub(crate) fn from_net(symbols: Symbols<'_>, size: usize) -> Option<Vec<char>> {
    let widths = (0..3 * size).map(|line| net_width(size, line));
    // The first test only saves counting the one long line of a facelet string.
    let first_line = symbols.text.trim_start().chars().take_while(|&c| !text::ends_line(c));
    if first_line.filter(char::is_ascii_alphanumeric).nth(size).is_some()
        || !lines(symbols).map(|(_, count)| count).eq(widths)
    {
        return None;
    }
    let (mut written, mut stickers) = (symbols.iter(), vec![UNREAD; 6 * size * size]);
    for band in [&NET_ORDER[..1], &NET_ORDER[1..5], &NET_ORDER[5..]] {
        for row in 0..size {
            for &face in band {
                let start = (face as usize * size + row) * size;
                stickers[start..start + size].fill_with(|| written.next().unwrap_or(UNREAD));
            }
        }
    }
    Some(stickers)
}

pub(crate) fn net_width(size: usize, line: usize) -> usize {
    if (size..2 * size).contains(&line) { 4 * size } else { size }
}

/// Where each line that has symbols starts, and how many it has.
pub(crate) fn lines(symbols: Symbols<'_>) -> impl Iterator<Item = (usize, usize)> {
    let mut end = 0;
    symbols.text.split_inclusive(text::ends_line).filter_map(move |text| {
        end += text.len();
        let count = Symbols { text, ..symbols }.count();
        (count > 0).then_some((end - text.len(), count))
    })
}
