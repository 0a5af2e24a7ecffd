//! Serde forms, each checked on the way in. None needs a format that describes itself.

use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::geometry::color::{Color, ColorScheme};
use super::geometry::face::{Axis, Face};
use super::geometry::piece::{Corner, Edge};
use super::geometry::symmetry::Symmetry;
use super::moves::algorithm::Algorithm;
use super::moves::metric::Metric;
use super::moves::r#move::Move;
use super::notation::dialect::Dialect;
use super::notation::parse;
use super::nxn;
use super::nxn::error::{NxnError, checked_size};
use super::position::cube::Cube;
use super::position::mask::Mask;

/// Stores `$type` as the text that it prints, which `$parse` or else its `FromStr` reads back.
macro_rules! stored_as_text {
    ($type:ty) => {
        stored_as_text!($type, str::parse);
    };
    ($type:ty, $parse:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as_text!(Face);
stored_as_text!(Axis);
stored_as_text!(Corner);
stored_as_text!(Edge);
stored_as_text!(Symmetry);
stored_as_text!(Dialect);
stored_as_text!(Metric);
stored_as_text!(Move);
stored_as_text!(Algorithm, |text| parse::parse_stored::<Move>(text, 3).map(Algorithm::from));
stored_as_text!(Mask);
stored_as_text!(Cube);
stored_as_text!(nxn::Cube);

#[derive(Serialize, Deserialize)]
#[serde(rename = "ColorScheme", expecting = "a color for each face", deny_unknown_fields)]
struct StoredScheme {
    up: Color,
    right: Color,
    front: Color,
    down: Color,
    left: Color,
    back: Color,
}

impl Serialize for ColorScheme {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [up, right, front, down, left, back] = Face::ALL.map(|face| self.color(face));
        StoredScheme { up, right, front, down, left, back }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ColorScheme {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredScheme { up, right, front, down, left, back } =
            StoredScheme::deserialize(deserializer)?;
        Self::new([up, right, front, down, left, back]).map_err(D::Error::custom)
    }
}

/// A cube's length tells its size, but moves need theirs beside them. Formats such as RON store
/// this name, so it must stay.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a size and its moves")]
struct SizedMoves {
    size: usize,
    moves: String,
}

/// Stores `$type` as its size and its printed moves, which `$parse` reads back.
macro_rules! stored_with_size {
    ($type:ty, $parse:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                SizedMoves { size: self.size(), moves: self.to_string() }.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let SizedMoves { size, moves } = SizedMoves::deserialize(deserializer)?;
                $parse(&moves, size).map_err(D::Error::custom)
            }
        }
    };
}

stored_with_size!(nxn::Algorithm, parse_stored);
stored_with_size!(nxn::Move, nxn::Move::parse);

fn parse_stored(text: &str, size: usize) -> Result<nxn::Algorithm, NxnError> {
    Ok(nxn::Algorithm::from_checked(parse::parse_stored(text, checked_size(size)?)?, size))
}
