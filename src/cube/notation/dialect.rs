//! The ways in which people write moves.

use core::fmt;
use core::str::FromStr;

use crate::cube::geometry::name::{self, ParseNameError};

/// Which meaning to give to the forms that people use in more than one way.
///
/// No text tells its own dialect, so pick it by where the text comes from. Each differs from
/// [`Dialect::Sign`] only as stated. It prints as its name in lower case, and parses in either case.
///
/// ```
/// use turnwise::cube::{Algorithm, Dialect};
///
/// let read = |dialect| Algorithm::parse_in(dialect, "(U) 2L MR").map(|moves| moves.to_string());
/// assert_eq!(read(Dialect::Sign)?, "U M M R");
/// assert_eq!(read(Dialect::Niss)?, "M M R U'");
/// assert_eq!(read(Dialect::Prefix)?, "U Lw M R");
/// assert_eq!(read(Dialect::Superset)?, "U M M'");
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// SiGN, as in cubing.js: `r` is the outer two layers, `M` the middle one, `m` all inner ones.
    #[default]
    Sign,
    /// As in blindfold sheets and the classic parity algorithms. From size 4 up, `r` is the second
    /// layer alone, `M` all inner layers, `m` the middle one.
    Classic,
    /// As in fewest-moves solves: `(A)` holds moves made on the inverse, and takes no amount.
    Niss,
    /// As in older competition scrambles of the 6×6 and 7×7: `2L` is `Lw`, and `3L` is `3Lw`.
    Prefix,
    /// As in `CubeTwister`, for the 3×3 only. With any face for `R`: `MR` is `M'`, `TR` is `Rw`,
    /// `CR` is `x`, and `SR` is `R L'`. It also has two names from other lists of patterns: `Rs` is
    /// `R L'`, and `Ra` is `R L`. A hyphen is always a prime.
    Superset,
}

impl Dialect {
    /// Every dialect, the default first.
    pub const ALL: [Self; 5] =
        [Self::Sign, Self::Classic, Self::Niss, Self::Prefix, Self::Superset];
}

const NAMES: [&str; 5] = ["sign", "classic", "niss", "prefix", "superset"];

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize])
    }
}

impl FromStr for Dialect {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let names = Self::ALL.map(|dialect| (NAMES[dialect as usize], dialect));
        name::find(text, &names, "a dialect: sign, classic, niss, prefix or superset")
    }
}
