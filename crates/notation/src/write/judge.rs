//! The count, then `1 3` a line.

use super::{Entry, Layout};

pub(super) const LAYOUT: Layout = Layout {
    head: |out, list| writeln!(out, "{}", list.count),
    entry: Entry::Bare(|out, step| {
        writeln!(out, "{} {}", step.from.index() + 1, step.to.index() + 1)
    }),
    separator: b"",
    tail: b"",
};
