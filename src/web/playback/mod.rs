//! Playing a pattern for a client. A request carries the whole truth: a pattern, the edits made to
//! it and when, and the generations wanted. What is remembered here only makes the answer quicker.

mod cache;
mod source;
mod timeline;

pub use cache::Cache;
pub use source::{Count, Source};
pub use timeline::{Edit, Playback, Timeline};
