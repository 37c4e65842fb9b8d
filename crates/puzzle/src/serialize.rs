//! The `serde` feature. Whatever is read is checked, as it is by the constructors.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Disk, MAX_DISKS, Peg, Position, Puzzle, Rules};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Peg, Position, Rules);

impl Serialize for Disk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Disk {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Disk, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Disk::new(number)
            .ok_or_else(|| D::Error::custom(format!("a disk is 1 to {MAX_DISKS}, not {number}")))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", expecting = "a puzzle's pegs, rules, start and goal")]
struct Fields {
    pegs: u8,
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pegs, rules) = (self.pegs(), self.rules());
        Fields { pegs, rules, start: self.start(), goal: self.goal() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let Fields { pegs, rules, start, goal } = Fields::deserialize(deserializer)?;
        Puzzle::new(pegs, rules, start, goal).map_err(D::Error::custom)
    }
}
