//! Serde forms: values go as the text that they print, and come back through their parser.

use super::algorithm::Algorithm;
use super::metric::Metric;
use super::r#move::Move;
use crate::cube::notation::parse::parse_stored;

/// Stores `$type` by its `Display`, and reads it by `$parse` or else its `FromStr`.
macro_rules! stored_as_text {
    ($type:ty) => {
        $crate::cube::moves::serde_text::stored_as_text!($type, str::parse);
    };
    ($type:ty, $parse:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text =
                    <alloc::string::String as serde::Deserialize>::deserialize(deserializer)?;
                $parse(&text).map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use stored_as_text;

stored_as_text!(Metric);
stored_as_text!(Move);
stored_as_text!(Algorithm, |text| parse_stored::<Move>(text, 3).map(Algorithm::from));
