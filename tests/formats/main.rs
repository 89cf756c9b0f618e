//! Pattern files and pictures.
#![allow(clippy::unwrap_used)]

mod pictures;
mod reading;
mod refusals;
mod writing;

use lifeboard::formats::{self, FormatError, Pattern};
use lifeboard::life::{Budget, Cell, MEGABYTE, World};

fn budget() -> Budget {
    Budget::untimed(64 * MEGABYTE)
}

fn try_read(file: impl AsRef<[u8]>) -> Result<Pattern, FormatError> {
    formats::parse(&formats::decode(file.as_ref())?, None, &budget())
}

fn read(file: impl AsRef<[u8]>) -> Pattern {
    try_read(&file).unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(file.as_ref())))
}

fn cells(world: &World) -> Vec<Cell> {
    world.cells(&budget()).unwrap().iter().collect()
}
