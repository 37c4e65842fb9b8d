//! `Disk 1 from A to C`, a line a move.

use super::{Entry, Layout};

pub(super) const LAYOUT: Layout = Layout {
    head: |_, _| Ok(()),
    entry: Entry::Bare(|out, step| writeln!(out, "{step}")),
    separator: b"",
    tail: b"",
};
