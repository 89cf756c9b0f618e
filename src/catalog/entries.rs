//! The built-in patterns, the famous ones first. Each one's name, finder and sentence are in its file.

use super::{Entry, Kind};

macro_rules! entry {
    ($id:literal, $kind:ident $(, $period:literal $(, $speed:literal)?)?) => {
        Entry {
            id: $id,
            kind: Kind::$kind,
            period: entry!(@optional $($period)?),
            speed: entry!(@optional $($($speed)?)?),
            rle: include_str!(concat!("patterns/", $id, ".rle")),
        }
    };
    (@optional) => { None };
    (@optional $value:literal) => { Some($value) };
}

pub const ENTRIES: &[Entry] = &[
    entry!("glider", Spaceship, 4, "c/4 diagonal"),
    entry!("gosper-glider-gun", Gun, 30),
    entry!("blinker", Oscillator, 2),
    entry!("block", StillLife, 1),
    entry!("pulsar", Oscillator, 3),
    entry!("r-pentomino", Methuselah),
    entry!("lightweight-spaceship", Spaceship, 4, "c/2 orthogonal"),
    entry!("beacon", Oscillator, 2),
    entry!("acorn", Methuselah),
    entry!("pentadecathlon", Oscillator, 15),
    entry!("loafer", Spaceship, 7, "c/7 orthogonal"),
    entry!("diehard", Methuselah),
    entry!("toad", Oscillator, 2),
    entry!("beehive", StillLife, 1),
    entry!("breeder", Breeder),
    entry!("puffer-1", Puffer),
    entry!("sliding-block", Machine),
    entry!("replicator", Replicator),
    entry!("loaf", StillLife, 1),
    entry!("boat", StillLife, 1),
    entry!("tub", StillLife, 1),
    entry!("ship", StillLife, 1),
    entry!("pond", StillLife, 1),
    entry!("eater", StillLife, 1),
    entry!("long-boat", StillLife, 1),
    entry!("barge", StillLife, 1),
    entry!("mango", StillLife, 1),
    entry!("aircraft-carrier", StillLife, 1),
    entry!("snake", StillLife, 1),
    entry!("clock", Oscillator, 2),
    entry!("figure-eight", Oscillator, 8),
    entry!("koks-galaxy", Oscillator, 8),
    entry!("tumbler", Oscillator, 14),
    entry!("queen-bee-shuttle", Oscillator, 30),
    entry!("twin-bees-shuttle", Oscillator, 46),
    entry!("middleweight-spaceship", Spaceship, 4, "c/2 orthogonal"),
    entry!("heavyweight-spaceship", Spaceship, 4, "c/2 orthogonal"),
    entry!("copperhead", Spaceship, 10, "c/10 orthogonal"),
    entry!("weekender", Spaceship, 7, "2c/7 orthogonal"),
    entry!("canada-goose", Spaceship, 4, "c/4 diagonal"),
    entry!("sir-robin", Spaceship, 6, "(2,1)c/6 oblique"),
    entry!("simkin-glider-gun", Gun, 120),
    entry!("period-46-gun", Gun, 46),
    entry!("period-60-gun", Gun, 60),
    entry!("b-heptomino", Methuselah),
    entry!("pi-heptomino", Methuselah),
    entry!("rabbits", Methuselah),
    entry!("lidka", Methuselah),
    entry!("puffer-2", Puffer),
    entry!("blinker-puffer", Puffer),
    entry!("space-rake", Puffer),
    entry!("max", Breeder),
    entry!("hexagonal-spinner", OtherRule, 4),
    entry!("hexagonal-48", OtherRule, 48),
    entry!("domino", OtherRule, 1),
    entry!("erosion", OtherRule),
];
