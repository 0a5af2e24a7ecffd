//! Serde forms. A cube's length tells its size; moves are stored with theirs beside them.

use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::checked_size;
use super::{Algorithm, Cube, Dialect, Move};
use crate::cube::notation;
use crate::cube::stored::stored_as_text;

stored_as_text!(Cube);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SizedMoves {
    size: usize,
    moves: String,
}

impl Serialize for Algorithm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SizedMoves { size: self.size(), moves: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Algorithm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SizedMoves { size, moves } = SizedMoves::deserialize(deserializer)?;
        Self::parse(&moves, size).map_err(D::Error::custom)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SizedMoves { size: self.size(), moves: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SizedMoves { size, moves } = SizedMoves::deserialize(deserializer)?;
        let size = checked_size(size).map_err(D::Error::custom)?;
        notation::parse_one(&moves, size, Dialect::Sign).map_err(D::Error::custom)
    }
}
