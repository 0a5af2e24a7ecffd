//! Why stickers are no cube, and how messages point at them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::{Corner, Edge};
use crate::cube::geometry::sticker::Sticker;

/// The symbol of a sticker that could not be read.
pub(crate) const UNREAD: char = '?';

/// Why stickers or pieces are no cube.
///
/// The first cause that applies is given: the length, the counts, the centers, the edges, the
/// corners, and then twist, flip and parity.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are not 54 stickers.
    #[error("wrong length: {found} symbols, where a cube has 54 stickers")]
    #[non_exhaustive]
    Length {
        /// The number of symbols, white space aside.
        found: usize,
    },
    /// A symbol does not fill exactly one face.
    #[error("wrong count: {}{}", list_counts(counts, *expected), look_at(stickers))]
    #[non_exhaustive]
    Count {
        /// Each such symbol, in upper case, and how often it appears; the rarest first.
        counts: Vec<(char, usize)>,
        /// The number of stickers on a face.
        expected: usize,
        /// Where to look: the stickers that show a stray symbol, and those that show one in
        /// surplus on a piece that is wrong.
        stickers: Vec<Sticker>,
    },
    /// The centers repeat, or lie as in none of the 24 ways to hold a cube.
    #[error("{}", wrong_centers(*not_neighbors))]
    #[non_exhaustive]
    Centers {
        /// The two faces given to [`Cube::recolored`](crate::cube::Cube::recolored), if it refused.
        not_neighbors: Option<[Face; 2]>,
    },
    /// No edge has the two stickers in a place.
    #[error("the stickers at {place} make an edge that does not exist")]
    #[non_exhaustive]
    UnknownEdge {
        /// Where they are.
        place: Edge,
    },
    /// An edge is in two places.
    #[error("the {piece} edge appears twice, at {} and {}", places[0], places[1])]
    #[non_exhaustive]
    DuplicateEdge {
        /// The edge.
        piece: Edge,
        /// Where it is.
        places: [Edge; 2],
    },
    /// No corner has the three stickers in a place, in that order.
    #[error("the stickers at {place} make a corner that does not exist")]
    #[non_exhaustive]
    UnknownCorner {
        /// Where they are.
        place: Corner,
    },
    /// A corner is in two places.
    #[error("the {piece} corner appears twice, at {} and {}", places[0], places[1])]
    #[non_exhaustive]
    DuplicateCorner {
        /// The corner.
        piece: Corner,
        /// Where it is.
        places: [Corner; 2],
    },
    /// The twists do not add up to whole turns.
    #[error("impossible twist: one corner is turned in its place")]
    Twist,
    /// An odd number of edges is flipped.
    #[error("impossible flip: one edge is turned in its place")]
    Flip,
    /// Corners, edges and centers together take an odd number of swaps.
    #[error("impossible parity: two pieces are swapped")]
    Parity,
    /// From size 4 up, more than four centers of one kind have the same color.
    #[error(
        "{} centers of one kind have the color of {color}, where a cube has 4{}",
        stickers.len(),
        look_at(stickers)
    )]
    #[non_exhaustive]
    CenterCount {
        /// The face where that color belongs.
        color: Face,
        /// The centers of that kind that show it.
        stickers: Vec<Sticker>,
    },
    /// From size 4 up, no edge has the two stickers in the place of a wing.
    #[error("the stickers of a wing make an edge that does not exist{}", look_at(stickers))]
    #[non_exhaustive]
    UnknownWing {
        /// Where they are.
        stickers: [Sticker; 2],
    },
    /// From size 4 up, a wing is in two places. A flipped wing looks like its twin.
    #[error("a wing of an edge appears twice, or one of the two is flipped{}", look_at(stickers))]
    #[non_exhaustive]
    DuplicateWing {
        /// The stickers of one place, and then those of the other.
        stickers: [Sticker; 4],
    },
}

impl PositionError {
    pub(crate) const CENTERS: Self = Self::Centers { not_neighbors: None };

    /// The stickers that its message names.
    pub(crate) fn stickers(&self) -> &[Sticker] {
        match self {
            Self::Count { stickers, .. } | Self::CenterCount { stickers, .. } => stickers,
            Self::UnknownWing { stickers } => stickers,
            Self::DuplicateWing { stickers } => stickers,
            _ => &[],
        }
    }
}

fn wrong_centers(not_neighbors: Option<[Face; 2]>) -> String {
    match not_neighbors {
        Some([bottom, front]) => format!("the faces {bottom} and {front} are not neighbors"),
        None => "the centers are not those of a cube held in any way".into(),
    }
}

/// Lists as many symbols as a 3×3 can have.
fn list_counts(counts: &[(char, usize)], expected: usize) -> String {
    let mut each = counts.iter().map(|(symbol, count)| format!("{count} of {symbol:?}"));
    let has_unread = counts.iter().any(|&(symbol, _)| symbol == UNREAD);
    let hint = if has_unread { " (only a Scan of a 3×3 takes '?' as unread)" } else { "" };
    format!("{}, where each of six symbols must have {expected}{hint}", in_words(&mut each, 54))
}

/// The end of a message that names `stickers`, or nothing if there are none.
pub(crate) fn look_at(stickers: &[Sticker]) -> String {
    if stickers.is_empty() {
        return String::new();
    }
    format!("; look at {}", in_words(&mut stickers.iter().map(Sticker::to_string), 12))
}

/// `a, b and c`, with a number in place of all after the first `most`.
fn in_words(items: &mut dyn ExactSizeIterator<Item = String>, most: usize) -> String {
    let left_out = items.len().saturating_sub(most);
    let mut words: Vec<String> = items.take(most).collect();
    words.extend((left_out > 0).then(|| format!("{left_out} more")));
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}
