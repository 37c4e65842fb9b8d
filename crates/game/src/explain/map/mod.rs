//! The graph of all three-peg positions, laid out as the Sierpiński triangle.
//!
//! The towers on A, B and C are its top, left and right corners, and every move is one unit long.
//! At 64 disks a side is 2^64 − 1 units, more than a float can tell apart, so places are whole
//! numbers until the [`Camera`] has been subtracted. Only what is in view and large enough to see
//! is worked out, so the cost of a frame does not depend on the number of disks.

mod camera;
mod graph;
mod lattice;
mod trail;

pub use camera::{Camera, Point};
pub use graph::{Edge, Graph, Patch};
pub use trail::{Trail, path_so_far, way_on};
