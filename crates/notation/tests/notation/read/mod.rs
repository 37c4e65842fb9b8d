mod answers;
mod encodings;
mod inference;
mod limits;
mod notations;
mod programs;
mod round_trip;
mod support;
