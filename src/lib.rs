//! Conway's Game of Life as a website. `docs/architecture.md` is the map.

pub mod catalog;
pub mod cli;
pub mod config;
pub mod export;
pub mod formats;
pub mod life;
pub mod render;
pub mod store;
pub mod web;
