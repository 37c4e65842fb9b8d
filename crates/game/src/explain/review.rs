//! Looking back over an attempt.

use hanoi_puzzle::{Detour, Distance, Judge};

use crate::{Game, History, Segment, history::Entry, words};

/// A depth-first run has thousands of detours. Past this many, nobody reads on.
pub const MOST_DETOURS: usize = 200;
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

/// What was played, and then what it cost and what was better.
pub fn describe_detour(detour: &Detour) -> (String, String) {
    let cost = words::moves(detour.cost);
    let lesson = match detour.better {
        Some(better) => format!("Cost {cost}. Better: disk {} to {}.", better.disk, better.to),
        None => format!("Cost {cost}. The puzzle was solved already."),
    };
    (format!("Move {}: {}", words::number(detour.index + 1), detour.made), lesson)
}

/// Figures about the attempt, each with its name.
pub fn figures(game: &Game) -> Vec<(String, String)> {
    let (attempt, count) = (game.attempt(), |count| words::short_number(count, 12));
    let mut figures = Vec::new();
    if let Some(left) = game.left().filter(|_| !game.is_solved()) {
        let name = if left.is_proven { "Moves left" } else { "Moves left, best known" };
        figures.push((name.into(), count(left.moves)));
    }
    if let (Some(fewest), Some(left)) = (game.fewest(), game.left()) {
        let over = game.made().saturating_add(left.moves).saturating_sub(fewest.moves);
        figures.push((format!("Moves over the {}", fewest.name()), count(over)));
    }
    if let Some(time) = attempt.time_to_first_move {
        figures.push(("Time to the first move".into(), words::span(time)));
        figures.push(("Longest pause".into(), words::span(attempt.longest_pause)));
    }
    figures.push(("Refused moves".into(), count(attempt.refused.into())));
    figures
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
