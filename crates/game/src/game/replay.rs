//! Watching a finished attempt again, at the pace at which it was played.

use std::{mem, ops::Range, time::Duration};

use super::Game;
use crate::{Deed, Event, Journal};

/// The time to look at the start before the first disk is lifted.
const LEAD_IN: Duration = Duration::from_millis(800);
const RUN_FRAME: Duration = Duration::from_millis(16);

/// While there is one, the game's journal is a copy that grows event by event.
pub(super) struct Replay {
    original: Journal,
    /// The events still to come.
    ahead: Range<usize>,
    now: Duration,
    /// The count of moves at which the first of those began, if it is a run that is under way.
    run_from: Option<u128>,
}

impl Game {
    /// Whether the attempt on the board is finished, and was played over time.
    pub fn can_watch_again(&self) -> bool {
        let journal = self.lasting_journal();
        journal.is_solved() && journal.history().made() > 0 && !journal.is_on_a_list()
    }

    /// Whether a finished attempt is being watched again. Any action ends that.
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// The journal to save, which a replay does not change.
    pub(crate) fn lasting_journal(&self) -> &Journal {
        self.replay.as_ref().map_or(&self.journal, |replay| &replay.original)
    }

    pub(crate) fn watch_again(&mut self) {
        self.end_replay();
        if !self.can_watch_again() {
            return;
        }
        let (events, attempt) = (self.journal.events(), self.attempt());
        let is_play = |event: &Event| !matches!(event.deed, Deed::Blindfold(_) | Deed::Open);
        let first = (attempt.first_event..events.len()).find(|&index| is_play(&events[index]));
        let Some(first) = first else { return };
        let ahead = first..attempt.won_in.map_or(events.len(), |last| last + 1);
        let mut copy = Journal::new(*self.puzzle());
        events[..first].iter().for_each(|event| _ = copy.record(event.clone()));
        let now = events[first].at.saturating_sub(LEAD_IN);
        let original = mem::replace(&mut self.journal, copy);
        self.replay = Some(Replay { original, ahead, now, run_from: None });
        self.let_go();
        self.clear_notice();
    }

    /// Puts the game back as it was, and says whether it was being watched.
    pub(super) fn end_replay(&mut self) -> bool {
        let Some(replay) = self.replay.take() else { return false };
        self.journal = replay.original;
        self.let_go();
        self.notice = None;
        true
    }

    pub(super) fn replay_on(&mut self, passed: Duration) {
        let Some(mut replay) = self.replay.take() else { return };
        replay.now = replay.now.saturating_add(passed);
        while let Some(event) = replay.next().filter(|event| event.at <= replay.now).cloned() {
            if !self.enact(event, &mut replay) {
                break;
            }
            replay.ahead.start += 1;
        }
        self.journal.wait_until(replay.now);
        let is_over = replay.ahead.is_empty();
        self.replay = Some(replay);
        if is_over {
            self.end_replay();
            self.announce(self.status().text);
        }
    }

    pub(super) fn next_replayed_in(&self) -> Option<Duration> {
        let replay = self.replay.as_ref()?;
        Some(replay.next()?.at.saturating_sub(replay.now).max(RUN_FRAME))
    }

    /// Does as much of `event` as is due, and says whether that was all of it.
    fn enact(&mut self, mut event: Event, replay: &mut Replay) -> bool {
        (self.held, self.notice) = (None, None);
        let (at, until, made) = (event.at, event.until, self.made());
        let (Deed::ShowMe { reached, .. } | Deed::Seek(reached)) = &mut event.deed else {
            match event.deed {
                Deed::Lift(peg) => self.held = Some(peg),
                Deed::Refusal(_, reason) => self.say(super::Tone::Refusal, format!("{reason}.")),
                _ => {}
            }
            _ = self.journal.record(event);
            return true;
        };
        let to = mem::replace(reached, made);
        if replay.run_from.is_none() {
            _ = self.journal.record(Event { until: at, ..event });
        }
        let (from, is_over) = (*replay.run_from.get_or_insert(made), until <= replay.now);
        let gap = from.abs_diff(to);
        let gone = match is_over {
            true => gap,
            false => (gap as f64 * (replay.now - at).div_duration_f64(until - at)).ceil() as u128,
        };
        self.journal.wait_until(replay.now.min(until));
        _ = self.journal.run_on(if to < from {
            from - gone.min(gap)
        } else {
            from + gone.min(gap)
        });
        replay.run_from.take_if(|_| is_over);
        is_over
    }
}

impl Replay {
    fn next(&self) -> Option<&Event> {
        self.original.events().get(self.ahead.clone())?.first()
    }
}
