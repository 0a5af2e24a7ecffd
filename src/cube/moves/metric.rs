//! Ways to count moves.

use core::fmt;
use core::str::FromStr;

use crate::cube::geometry::layer_move::AnyMove;
use crate::cube::geometry::name::{self, ParseNameError};
use crate::cube::geometry::turn::Turn;

/// A way to count moves.
///
/// | Metric | Outer or wide move | Slice | Rotation | Half turn |
/// |---|---|---|---|---|
/// | `Htm` | 1 | 2 | 0 | the same |
/// | `Qtm` | 1 | 2 | 0 | doubles |
/// | `Stm` | 1 | 1 | 0 | the same |
/// | `Etm` | 1 | 1 | 1 | the same |
///
/// On a larger cube, any block of inner layers counts as a slice. A metric prints in capitals, as
/// `HTM`, and parses in either case.
#[doc(alias("ETM", "HTM", "QTM", "STM"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// The half turn metric.
    Htm,
    /// The quarter turn metric.
    Qtm,
    /// The slice turn metric.
    Stm,
    /// The execution turn metric.
    Etm,
}

impl Metric {
    /// Every metric, in the order of the table above.
    pub const ALL: [Self; 4] = [Self::Htm, Self::Qtm, Self::Stm, Self::Etm];

    pub(crate) fn count<M: AnyMove>(self, moves: &[M]) -> usize {
        let layer_moves = moves.iter().map(|mv| mv.to_layer_move());
        layer_moves.map(|mv| self.cost(mv.cuts(), mv.turn == Turn::Half)).sum()
    }

    /// The cost of a move that slides layers along `cuts` planes.
    #[inline]
    pub(super) fn cost(self, cuts: usize, is_half_turn: bool) -> usize {
        match self {
            Self::Htm => cuts,
            Self::Qtm => cuts * (1 + usize::from(is_half_turn)),
            Self::Stm => cuts.min(1),
            Self::Etm => 1,
        }
    }

    const fn name(self) -> &'static str {
        ["HTM", "QTM", "STM", "ETM"][self as usize]
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Metric {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let names = Self::ALL.map(|metric| (metric.name(), metric));
        name::find(text, &names, "a metric: HTM, QTM, STM or ETM")
    }
}
