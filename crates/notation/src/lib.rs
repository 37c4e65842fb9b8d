//! Tower of Hanoi moves as text, written and read.
