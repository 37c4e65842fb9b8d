//! Lines beside the moves that name one disk each: `disk: 2` above or below `A -> B`.
//!
//! Those in one wording, with one between every two moves, are a column of the list.

use super::left_over::MOST_LINES;
use crate::read::{
    clause::{Clause, DiskMark},
    meaning::{CONVINCING, DiskColumn},
    text::{class::*, words::class_of},
};

/// The series that was last added to is first.
#[derive(Default)]
pub(super) struct Captions(Vec<Series>);

struct Series {
    words: Vec<String>,
    /// Its lines have no other words, which could be "is blocked from moving".
    is_bare: bool,
    /// For each number of moves so far, the disk named there. Two lines there name none.
    disks: Vec<Option<DiskMark>>,
}

impl Captions {
    /// Takes note of a remark that follows so many moves.
    pub(super) fn add(&mut self, remark: &Clause, after: usize) {
        if remark.subject == DiskMark::None {
            return;
        }
        let is_name = |word| class_of(word).has(SIZE | MIDDLE | COUNT | COLOUR);
        let words = remark.wording.split_whitespace().filter(|&it| !is_name(it));
        let known = self.0.extract_if(.., |it| words.clone().eq(&it.words)).next();
        let new = || Series {
            words: words.map(String::from).collect(),
            is_bare: true,
            disks: Vec::new(),
        };
        let mut series = known.unwrap_or_else(new);
        series.is_bare &= !remark.said.has(PROSE | LETTER | SIZE);
        series.disks.resize(after + 1, None);
        series.disks[after] = Some(series.disks[after].map_or(remark.subject, |_| DiskMark::None));
        self.0.insert(0, series);
        self.0.truncate(MOST_LINES);
    }

    /// Each series as it would be above so many moves, and as it would be below them.
    pub(super) fn columns(&self, moves: usize) -> Vec<DiskColumn> {
        self.0.iter().flat_map(|it| [0, 1].map(|below| it.column(moves, below))).collect()
    }
}

impl Series {
    fn column(&self, moves: usize, below: usize) -> DiskColumn {
        let disk = |at: usize| self.disks.get(at).copied().flatten().unwrap_or_default();
        let marks: Vec<_> = (below..moves + below).map(disk).collect();
        let is_whole = marks.iter().all(|it| !matches!(it, DiskMark::None | DiskMark::Bare(_)))
            && disk(moves * (1 - below)) == DiskMark::None;
        let is_certain = self.is_bare && is_whole && moves >= CONVINCING as usize;
        DiskColumn { marks, is_certain }
    }
}
