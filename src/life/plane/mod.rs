//! The infinite plane: a quadtree in which equal squares are stored once, and HashLife on top of it.

mod hashlife;
mod quadtree;
mod raster;
mod step;
mod table;

pub use hashlife::Plane;
pub use quadtree::{EMPTY, LEAF_LEVEL, LEAF_SIDE, Leaf, NodeId, Quadtree, Root, Square};
