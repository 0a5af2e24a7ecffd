//! Serde forms. Each is read through the constructor that validates it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::geometry::{Cell, Grid, Region};
use super::query::{Direction, Query};

/// Stores `$type` as a struct of its accessors' values, which `$build` takes in the same order.
/// Some formats store `$name`. Errors say `$expected`, where they would name the private `$form`.
macro_rules! stored_as_fields {
    ($type:ident, $form:ident, $name:literal, $expected:literal, { $($field:ident: $kind:ty),+ }, $build:expr) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename = $name, expecting = $expected, deny_unknown_fields)]
        struct $form {
            $($field: $kind),+
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $form { $($field: self.$field()),+ }.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let form = $form::deserialize(deserializer)?;
                $build($(form.$field),+).map_err(D::Error::custom)
            }
        }
    };
}

stored_as_fields!(Grid, StoredGrid, "Grid", "struct Grid", { rows: u32, cols: u32 }, Grid::new);
stored_as_fields!(Region, StoredRegion, "Region", "struct Region", { top_left: Cell, bottom_right: Cell }, Region::new);
stored_as_fields!(Query, StoredQuery, "Query", "struct Query", { direction: Direction, distance: u32 }, |direction, distance| {
    Query::from_command(direction as u32, distance)
});
