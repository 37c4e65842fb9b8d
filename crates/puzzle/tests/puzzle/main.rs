//! The library, used from outside.

mod judge;
mod published;
mod rules;
mod shortest;
mod solutions;
mod support;
