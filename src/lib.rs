//! Conway's Game of Life as a website. `docs/architecture.md` is the map.

pub mod formats;
pub mod life;
