//! How far a move turns.

use core::fmt;

/// How far a move turns, as seen looking at its face.
///
/// It prints as what follows a move's letter: nothing, `2` or `'`. So `{face}{turn}` is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[doc(alias("amount", "angle", "direction", "prime", "twist"))]
pub enum Turn {
    /// A quarter turn clockwise, as in `R`.
    Clockwise,
    /// A half turn, as in `R2`.
    Half,
    /// A quarter turn counterclockwise, as in `R'`.
    CounterClockwise,
}

impl Turn {
    /// The three turns: one, two and three quarters clockwise.
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::CounterClockwise];

    /// The turn that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::ALL[2 - self as usize]
    }

    /// The number of clockwise quarter turns that it amounts to: 1, 2 or 3.
    #[must_use]
    pub const fn quarters(self) -> u8 {
        self as u8 + 1
    }

    /// The quarter turns the short way round, with clockwise positive: 1, 2 or -1.
    #[must_use]
    pub const fn signed_quarters(self) -> i32 {
        [1, 2, -1][self as usize]
    }

    /// The turn that so many clockwise quarter turns amount to, or counterclockwise ones if
    /// `quarters` is negative. A multiple of four turns nothing and gives `None`.
    #[must_use]
    pub const fn from_quarters(quarters: i32) -> Option<Self> {
        match quarters.rem_euclid(4) {
            0 => None,
            1 => Some(Self::Clockwise),
            2 => Some(Self::Half),
            _ => Some(Self::CounterClockwise),
        }
    }

    pub(crate) const fn suffix(self) -> &'static str {
        ["", "2", "'"][self as usize]
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.suffix())
    }
}
