//! A puzzle as JSON, with only the keys that differ from their defaults.

use crate::{Cost, Goal, Puzzle};
use serde::ser::{Serialize, SerializeMap, Serializer};

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("capacities", self.capacities())?;
        if let Some(start) = self.stated_start() {
            map.serialize_entry("start", start)?;
        }
        map.serialize_entry("goal", self.goal())?;
        if !self.has_tap() {
            map.serialize_entry("tap", &false)?;
        }
        if !self.has_drain() {
            map.serialize_entry("drain", &false)?;
        }
        if self.minimize() != Cost::Moves {
            map.serialize_entry("minimize", self.minimize().name())?;
        }
        map.end()
    }
}

impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Goal::Amount(amount) => amount.serialize(serializer),
            Goal::Pots(wanted) => wanted.serialize(serializer),
            Goal::Any(amounts) => serializer.collect_map([("any", amounts)]),
            Goal::Total(total) => serializer.collect_map([("total", total)]),
        }
    }
}
