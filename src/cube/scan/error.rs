//! Why a scan is refused, and the hints at a mistake of layout.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::cube::facelets::error::{PositionError, look_at};
use crate::cube::facelets::text::LARGEST;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::geometry::turn::Turn;
use crate::memory::OutOfMemory;

pub(super) const MOST_STICKERS: usize = 6 * LARGEST * LARGEST;

/// Why a text is no [`Scan`](crate::cube::Scan), or a scan no cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The number of symbols, values or colors is that of no size.
    #[error("wrong length: {}", wrong_length(*found))]
    #[non_exhaustive]
    Length {
        /// That number. Values are counted only to one past the stickers of size 255.
        found: usize,
    },
    /// The number of symbols is that of no size, and would be right but for one line.
    #[error("wrong length: line {line} has {found} symbols, where it needs {expected}")]
    #[non_exhaustive]
    LineLength {
        /// The line, from 1.
        line: usize,
        /// The number of symbols on it.
        found: usize,
        /// The number that the other lines call for.
        expected: usize,
    },
    /// A camera's colors do not form six clear groups.
    #[error("the colors do not form six clear groups{}", look_at(stickers))]
    #[non_exhaustive]
    UnclearColors {
        /// The stickers whose colors are in doubt, in facelet order.
        stickers: Vec<Sticker>,
    },
    /// An order of faces has one of them twice.
    #[error("the order of the faces has {face} twice")]
    #[non_exhaustive]
    RepeatedFace {
        /// That face.
        face: Face,
    },
    /// A [`Cube`](crate::cube::Cube) was asked of a scan of another size.
    #[error("wrong length: the scan is of size {size}, where a 3×3 is needed")]
    #[non_exhaustive]
    Size {
        /// The scan's size.
        size: usize,
    },
    /// No turns reach these stickers.
    #[error("{}", impossible(cause.as_ref(), stickers, self.hint()))]
    #[non_exhaustive]
    Impossible {
        /// The first thing wrong with them. It is `None` only where unread stickers hide it.
        cause: Option<PositionError>,
        /// The stickers to look at again. A twist, a flip and a swap have no place.
        stickers: Vec<Sticker>,
        /// An order of the faces, `URFDLB` or `ULFRBD`, in which the scan would be possible.
        order: Option<[Face; 6]>,
        /// Each face whose rotation alone would explain the fault, and how far the scan shows it
        /// turned from the way it stands on the net.
        rotated: Vec<(Face, Turn)>,
        /// Whether the scan would be possible if its stickers were the rows of the cross-shaped net.
        is_net: bool,
    },
    /// So many stickers are unread that several cubes fit.
    #[error("more than one cube fits, since too many stickers are unread{}", look_at(stickers))]
    #[non_exhaustive]
    Ambiguous {
        /// The unread stickers in which two of those cubes differ.
        stickers: Vec<Sticker>,
    },
    /// The memory for so many stickers could not be had.
    #[error("{bytes} bytes of memory could not be had for the scan")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the request that was refused.
        bytes: usize,
    },
}

impl From<OutOfMemory> for ScanError {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> Self {
        Self::OutOfMemory { bytes }
    }
}

impl ScanError {
    /// The stickers to look at again, if the cause has a place.
    #[must_use]
    pub fn stickers(&self) -> &[Sticker] {
        match self {
            Self::Impossible { stickers, .. }
            | Self::Ambiguous { stickers }
            | Self::UnclearColors { stickers } => stickers,
            _ => &[],
        }
    }

    /// Whether the message starts with a mistake of layout that would explain why the scan is
    /// impossible: another order of the faces, one face rotated, or the net on one line.
    ///
    /// Such a scan has no [`repairs`](crate::cube::Scan::repairs).
    #[must_use]
    pub fn has_hint(&self) -> bool {
        self.hint().is_some()
    }

    fn hint(&self) -> Option<String> {
        let Self::Impossible { order, rotated, is_net, .. } = self else { return None };
        let mut hints = Vec::new();
        if let Some(order) = order {
            let order = String::from_iter(order.map(Face::letter));
            hints.push(format!("the faces seem to come in the order {order}"));
        }
        if *is_net {
            hints.push("the stickers seem to be the cross-shaped net on one line".into());
        }
        for (face, turn) in rotated {
            let angle = match turn {
                Turn::Clockwise => "a quarter turn clockwise",
                Turn::Half => "a half turn",
                Turn::CounterClockwise => "a quarter turn counterclockwise",
            };
            hints.push(format!("the stickers of face {face} seem to be rotated {angle}"));
        }
        (!hints.is_empty()).then(|| hints.join(", or "))
    }
}

fn wrong_length(found: usize) -> String {
    let size = (2..=LARGEST).min_by_key(|&size| (6 * size * size).abs_diff(found)).unwrap_or(2);
    let more = if found == MOST_STICKERS + 1 { " or more" } else { "" };
    let reid = if size == 3 { ", or 48 in Reid's 20 names" } else { "" };
    format!(
        "{found}{more} symbols, where a cube has 6 × size² single characters or values, for a size \
         from 2 to 255: {} for size {size}{reid}",
        6 * size * size
    )
}

fn impossible(cause: Option<&PositionError>, stickers: &[Sticker], hint: Option<String>) -> String {
    let fault = match cause {
        Some(cause) if cause.stickers().is_empty() => format!("{cause}{}", look_at(stickers)),
        Some(cause) => format!("{cause}"),
        None => "whatever the unread stickers are, an edge or a corner does not exist or appears \
                 twice"
            .into(),
    };
    match hint {
        Some(hint) => format!("{hint}; as they are taken now, {fault}"),
        None if cause == Some(&PositionError::CENTERS) => {
            fault + "; check the order of the faces too"
        }
        None => fault,
    }
}
