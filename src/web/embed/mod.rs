//! Boards that live in other people's pages, as nothing but images and links.

pub mod actions;
mod gates;
pub mod images;
mod settings;
mod snippet;

pub use gates::{Gates, LiveBoard};
pub use settings::{BoardSettings, LONGEST_SIDE, create, update};
pub use snippet::{LONGEST_CLICKABLE_SIDE, PROFILE_CHARACTERS, Snippet, Style};

use crate::life::{Budget, MEGABYTE};

/// Boards are so small that their work needs no queue and no clock.
fn budget() -> Budget {
    Budget::untimed(MEGABYTE)
}
