//! The table that ends a run of several attempts.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use hanoi_headless::{Judged, verdict};
use hanoi_notation::read::{Attempt, Place, Verdict};

const VERDICTS: [&str; 6] =
    ["solved", "illegal", "unfinished", "wrong-peg", "no-moves", "unreadable"];
const PUZZLES_NAMED: usize = 4;
/// So many show that the puzzles differ, and keep the memory flat.
const PUZZLES_COUNTED: usize = 1000;

/// The disks, start and goal of a puzzle, as far as they were inferred.
type Inferred = [Option<String>; 3];

#[derive(Default)]
pub struct Totals {
    verdicts: HashMap<&'static str, u64>,
    shortest: u64,
    /// How often each puzzle was assumed, and what of it was.
    assumed: HashMap<String, (u64, Inferred)>,
}

/// Whether it is proven that no solution is shorter.
pub fn is_shortest(attempt: &Attempt) -> bool {
    attempt.verdict == Verdict::Solved && attempt.proven && !attempt.has_spare_move()
}

impl Totals {
    pub fn add(&mut self, judged: &Judged) {
        *self.verdicts.entry(verdict(judged)).or_default() += 1;
        let Ok(attempt) = judged else { return };
        self.shortest += u64::from(is_shortest(attempt));
        if let (Some(words), Some(puzzle)) = (attempt.assumption(), attempt.puzzle)
            && (self.assumed.len() < PUZZLES_COUNTED || self.assumed.contains_key(&words))
        {
            let inferred = [
                attempt.assumed.disks.then(|| puzzle.disks().to_string()),
                attempt.assumed.from.then(|| Place::of(puzzle.start()).to_string()),
                attempt.assumed.to.then(|| Place::of(puzzle.goal()).to_string()),
            ];
            self.assumed.entry(words).or_insert((0, inferred)).0 += 1;
        }
    }

    /// Half of a solution solves a smaller puzzle, so a grader must know when puzzles differ.
    pub fn warning(&self) -> Option<String> {
        let differs = |part: usize| {
            let mut values = self.assumed.values().filter_map(|(_, parts)| parts[part].as_ref());
            values.next().is_some_and(|first| values.any(|value| value != first))
        };
        let mut puzzles: Vec<_> = self.assumed.iter().map(|(words, (n, _))| (*n, words)).collect();
        puzzles.sort_by_key(|&(count, words)| (std::cmp::Reverse(count), words));
        let named =
            puzzles.iter().take(PUZZLES_NAMED).map(|(count, words)| format!("{words} ({count})"));
        let more = (puzzles.len() > PUZZLES_NAMED).then(|| "others".to_string());
        (0..3).any(differs).then(|| {
            format!(
                "warning: the attempts were taken for different puzzles: {}. \
                 To hold them to one, give --disks, --from and --to",
                named.chain(more).collect::<Vec<_>>().join("; ")
            )
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let total: u64 = self.verdicts.values().sum();
        let width = total.to_string().len().max("attempts".len());
        writeln!(out, "\n{:<12} {:>width$}  share", "verdict", "attempts")?;
        let mut row = |name: &str, count: u64| {
            let share = 100.0 * count as f64 / total.max(1) as f64;
            // Only all are 100%, and only none are 0%.
            let share = if (1..total).contains(&count) { share.clamp(0.1, 99.9) } else { share };
            writeln!(out, "{name:<12} {count:>width$} {share:>5.1}%")
        };
        for verdict in VERDICTS {
            row(verdict, self.verdicts.get(verdict).copied().unwrap_or(0))?;
            if verdict == Verdict::Solved.name() {
                row("  shortest", self.shortest)?;
            }
        }
        writeln!(out, "{:<12} {total:>width$}", "total")?;
        self.warning().iter().try_for_each(|warning| writeln!(out, "\n{warning}"))
    }
}
