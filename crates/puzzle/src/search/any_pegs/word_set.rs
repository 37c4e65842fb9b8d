use crate::{Error, search::memory};

/// A set of numbers that gives them up in order, and quickly however few it holds.
#[derive(Default)]
pub(super) struct WordSet {
    /// A bit for each number, then a bit for each of those words that is not zero, and so on up
    /// to a single word.
    levels: Vec<Vec<u64>>,
}

impl WordSet {
    /// An empty set, for the numbers below `len`.
    pub(super) fn new(mut len: usize) -> Result<WordSet, Error> {
        let mut levels = Vec::new();
        while levels.is_empty() || len > 1 {
            len = len.div_ceil(64);
            levels.push(memory::zeros(len)?);
        }
        Ok(WordSet { levels })
    }

    #[inline]
    pub(super) fn insert(&mut self, mut number: usize) {
        for level in &mut self.levels {
            let before = level[number / 64];
            level[number / 64] = before | 1 << (number % 64);
            if before != 0 {
                return;
            }
            number /= 64;
        }
    }

    /// Takes out the lowest run of 64 numbers that has any: its first number, and a bit for each.
    pub(super) fn take_lowest(&mut self) -> Option<(usize, u64)> {
        let (numbers, summaries) = self.levels.split_first_mut()?;
        let run = summaries.iter().rev().try_fold(0, |word: usize, level| {
            (level[word] != 0).then(|| word * 64 + level[word].trailing_zeros() as usize)
        })?;
        let mut emptied = run;
        for level in summaries {
            level[emptied / 64] &= !(1 << (emptied % 64));
            emptied /= 64;
            if level[emptied] != 0 {
                break;
            }
        }
        let bits = std::mem::take(&mut numbers[run]);
        (bits != 0).then_some((run * 64, bits))
    }
}
