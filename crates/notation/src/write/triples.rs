//! One JSON array of `[disk,from,to]`.

use super::{Entry, Layout};

pub(super) const LAYOUT: Layout = Layout {
    head: |out, _| out.write_all(b"["),
    entry: Entry::Bare(|out, step| {
        write!(out, "[{},{},{}]", step.disk, step.from.index(), step.to.index())
    }),
    separator: b",",
    tail: b"]\n",
};
