//! A row for each move. Fields are digits and capital letters, so none needs quotes.

use super::{Entry, Layout};

pub(super) const LAYOUT: Layout = Layout {
    head: |out, _| writeln!(out, "move,disk,from,to,position"),
    entry: Entry::InPlace(|out, step, after| {
        writeln!(out, "{},{},{},{},{}", after.made, step.disk, step.from, step.to, after.position)
    }),
    separator: b"",
    tail: b"",
};
