//! Looking back over an attempt.

use hanoi_puzzle::{Detour, Distance, Judge};

use crate::{Game, History, Segment, journal::Entry};

/// Enough for a whole tower of 12 disks that is built on the wrong peg.
pub const MOST_DETOURS: usize = 4096;
/// Judging this many segments takes about a millisecond. A longer history takes several frames.
const SEGMENTS_AT_ONCE: usize = 128;

/// The detours of a history, kept up as it changes. Each segment is judged once.
#[derive(Default)]
pub(crate) struct DetourFinder {
    /// The id of each segment judged, and the number of detours before it.
    judged: Vec<(u64, usize)>,
    found: Vec<Detour>,
}

impl DetourFinder {
    pub(crate) fn found(&self) -> &[Detour] {
        &self.found
    }

    pub(crate) fn has_caught_up(&self, history: &History, distance: &Distance) -> bool {
        let last_judged = self.judged.last().map(|&(id, _)| id);
        let is_at_end = last_judged == history.entries().last().map(|entry| entry.id);
        is_at_end || !distance.is_exact() || self.found.len() >= MOST_DETOURS
    }

    pub(crate) fn catch_up(&mut self, history: &History, distance: &Distance) {
        let entries = history.entries();
        while let Some(&(id, before)) = self.judged.last()
            && entries.get(self.judged.len() - 1).is_none_or(|entry| entry.id != id)
        {
            self.judged.pop();
            self.found.truncate(before);
        }
        for entry in entries[self.judged.len()..].iter().take(SEGMENTS_AT_ONCE) {
            if !distance.is_exact() || self.found.len() >= MOST_DETOURS {
                return;
            }
            self.judged.push((entry.id, self.found.len()));
            self.judge(entry, distance);
        }
    }

    fn judge(&mut self, entry: &Entry, distance: &Distance) -> Option<()> {
        let from_here = distance.starting_at(entry.before).ok()?;
        let mut judge = Judge::keeping_detours(from_here, MOST_DETOURS - self.found.len());
        match &entry.segment {
            Segment::Move(step) => judge.play(*step).ok()?,
            Segment::Run(solution, run) => judge.play_run(solution, run.clone()).ok()?,
        }
        self.found.extend(judge.detours().iter().copied().map(|mut detour| {
            detour.index += entry.first;
            detour
        }));
        Some(())
    }
}

/// Moves made and distance to the goal, at up to `samples` + 1 even steps from the start to the
/// present position. It is empty where distances are not proven.
pub fn distance_curve(game: &Game, samples: u32) -> Vec<(u128, u128)> {
    let (made, distance) = (game.made(), game.distance());
    let steps = made.min(samples.into());
    let sample = |step: u128| {
        let at = made / steps.max(1) * step + made % steps.max(1) * step / steps.max(1);
        Some((at, distance.moves_left(&game.history().position_after(at))?))
    };
    (0..=steps).filter(|_| distance.is_exact()).filter_map(sample).collect()
}
