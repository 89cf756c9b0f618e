//! The JSON API. Each handler's documentation is also the public reference, by way of OpenAPI.

pub mod boards;
pub mod description;
pub mod files;
pub mod generations;
pub mod insight;
pub mod patterns;
