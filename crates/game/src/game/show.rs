//! Hint, Show Me and the timeline.

use std::time::Duration;

use hanoi_puzzle::{Position, Puzzle, Solution, search::Method};

use super::{Action, Game, Tone};
use crate::{Deed, Settings, explain::Watch};

/// After a longer gap between frames, as when the window was hidden, Show Me does not catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(2500);
/// Seeks that follow one another this closely are one drag along the timeline, and one event.
const DRAG_GAP: Duration = Duration::from_millis(300);
/// Faster than this, a screen reader could not keep up.
const FASTEST_ANNOUNCED: f64 = 1.0;

#[derive(Default)]
pub(super) struct Playback {
    is_playing: bool,
    /// The part of the next move that the time since the last one has paid for.
    credit: f64,
    /// Whether the disks last went one move forward, so that this is the move to talk about.
    pub(super) has_stepped: bool,
    last_seek: Option<Duration>,
}

impl Game {
    /// Whether Show Me is on, playing or paused.
    pub fn is_showing(&self) -> bool {
        self.journal.shown_from().is_some() || self.watch.is_some()
    }

    /// Whether moves, or a search, are being played.
    pub fn is_playing(&self) -> bool {
        self.playback.is_playing
    }

    /// Whether this attempt's history goes on past the present position.
    pub fn has_moves_ahead(&self) -> bool {
        self.made() < self.history().len()
    }

    /// Whether a step forward would do anything.
    pub fn can_step_forward(&self) -> bool {
        self.has_moves_ahead() || !self.is_solved()
    }

    /// The moves on the timeline: the history, and after it the way on where Show Me is off.
    pub fn timeline_len(&self) -> u128 {
        let history = self.history();
        let way_on = || match history.made() == history.len() {
            true => self.way().map(|way| way.left()),
            false => {
                self.guide.solution_from(history.position_after(history.len())).map(|s| s.len())
            }
        };
        history.len().saturating_add(if self.is_showing() { 0 } else { way_on().unwrap_or(0) })
    }

    pub(super) fn give_hint(&mut self) {
        self.take_over();
        if let Some(way) = self.way_for(Action::Hint)
            && let Some(step) = way.solution.move_at(way.made)
        {
            self.note(Deed::Hint);
            self.hint = Some(step);
            self.announce(self.status().text);
        }
    }

    pub(super) fn show_me(&mut self, settings: &Settings) {
        if self.is_solved() && self.made() > 0 {
            self.go_by(Deed::Restart, "Restarted");
        }
        if self.begin_show(Action::ShowMe, settings) {
            self.play();
        }
    }

    pub(super) fn show_way_to(&mut self, goal: Position) {
        let puzzle =
            Puzzle::new(self.puzzle().pegs(), self.puzzle().rules(), self.position(), goal);
        if let Ok(solution) = puzzle.and_then(|puzzle| Solution::without_search(&puzzle)) {
            self.take_over();
            if self.begin_run(solution, 0) {
                self.play();
            }
        }
    }

    pub(super) fn take_over(&mut self) {
        self.let_go();
        if self.journal.shown_from().is_some() {
            self.note(Deed::TakeOver);
        }
    }

    pub(super) fn play_or_pause(&mut self, settings: &Settings) {
        if self.playback.is_playing {
            self.playback.is_playing = false;
        } else if self.is_searching() || self.has_moves_ahead() {
            self.play();
        } else if self.is_solved() {
            self.seek(0);
            self.play();
        } else {
            self.show_me(settings);
        }
    }

    pub(super) fn step_back(&mut self) {
        self.playback.last_seek = None;
        self.seek(self.made().saturating_sub(1));
    }

    pub(super) fn step_forward(&mut self, settings: &Settings) {
        let has_next = self.is_searching() || self.has_moves_ahead();
        if has_next || self.begin_show(Action::StepForward, settings) {
            self.playback.is_playing = false;
            self.go_forward(1, false, true);
        }
    }

    pub(super) fn seek(&mut self, to: u128) {
        if self.is_searching() {
            self.watch = None;
        }
        let (now, last_seek) = (self.journal.now(), self.playback.last_seek);
        let mut is_drag = last_seek.is_some_and(|last| now - last <= DRAG_GAP);
        if to > self.history().len() && !self.is_showing() {
            self.go_to(self.history().len(), is_drag);
            is_drag = self.begin_way(Action::Seek(to));
        }
        self.go_to(to.min(self.history().len()), is_drag);
        self.playback = Playback { last_seek: Some(now), ..Playback::default() };
        let place = format!("After {}.", crate::words::moves(self.made()));
        self.announce_with_news(place);
    }

    pub(super) fn seek_on_way(&mut self, to: u128) {
        // Moves that were taken back lie ahead on the timeline, but are not the way on.
        if to <= self.made() || self.shown_way().is_some() || self.begin_way(Action::SeekOnWay(to))
        {
            self.seek(to);
        }
    }

    pub(super) fn retry_first_detour(&mut self) {
        if let Some(index) = self.first_detour().map(|detour| detour.index) {
            self.seek(index);
            self.take_over();
        }
    }

    pub(super) fn play_on(&mut self, passed: Duration, settings: &Settings) {
        if self.playback.is_playing {
            let pace = self.pace(settings);
            let credit = self.playback.credit + passed.min(LONGEST_CATCH_UP).as_secs_f64() * pace;
            self.playback.credit = credit.fract();
            if credit >= 1.0 {
                self.go_forward(credit as u128, true, pace <= FASTEST_ANNOUNCED);
            }
        }
    }

    pub(super) fn next_move_in(&self, settings: &Settings) -> Option<Duration> {
        let wait = (1.0 - self.playback.credit) / self.pace(settings);
        self.playback.is_playing.then(|| Duration::from_secs_f64(wait))
    }

    pub(super) fn is_searching(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| !watch.is_done())
    }

    /// Moves a second or, during a search, visits.
    fn pace(&self, settings: &Settings) -> f64 {
        let speed = settings.speed.moves_per_second();
        match &self.watch {
            Some(watch) if !watch.is_done() => watch.pace(speed, settings.is_explaining),
            _ => speed,
        }
    }

    /// Starts playing, with the first move at once.
    fn play(&mut self) {
        let is_fresh_run = self.journal.shown_from() == Some(self.made())
            && self.journal.events().last().is_some_and(|event| {
                matches!(event.deed, Deed::ShowMe { .. }) && event.until == self.journal.now()
            });
        self.playback = Playback { is_playing: true, ..Playback::default() };
        self.go_forward(1, is_fresh_run, true);
    }

    fn go_forward(&mut self, count: u128, is_same_run: bool, is_announced: bool) {
        if let Some(watch) = self.watch.as_mut().filter(|watch| !watch.is_done()) {
            if let Some(solution) = watch.visit(count) {
                self.begin_run(solution, 0);
            }
            return;
        }
        let end = self.history().len();
        self.go_to(self.made().saturating_add(count).min(end), is_same_run);
        self.playback.has_stepped = true;
        self.playback.is_playing &= self.made() < end;
        if is_announced || self.made() == end {
            self.announce(self.status().text);
        }
    }

    fn go_to(&mut self, made: u128, is_same_run: bool) {
        (self.held, self.hint, self.notice) = (None, None, None);
        if made != self.made() {
            let gone = match is_same_run {
                true => self.journal.run_on(made),
                false => self.journal.record_now(Deed::Seek(made)),
            };
            debug_assert_eq!(gone, Ok(()));
        }
    }

    /// Puts a solution on the timeline, or starts the search for one.
    fn begin_show(&mut self, wish: Action, settings: &Settings) -> bool {
        self.take_over();
        // A search is chosen to be watched. With Explain closed, Show Me is always the best way.
        let is_search = !matches!(settings.method, Method::Auto | Method::Recursive);
        if !is_search || !settings.is_explaining || self.is_solved() {
            return self.begin_way(wish);
        }
        let from_here = self.puzzle().starting_at(self.position());
        match from_here.and_then(|puzzle| Watch::new(&puzzle, settings.method)) {
            Ok(watch) => {
                self.note(Deed::Peek);
                self.watch = Some(watch);
            }
            Err(refusal) => {
                let way_out = "Or choose another method.";
                self.say(Tone::Refusal, format!("Too large to watch: {refusal}. {way_out}"));
            }
        }
        self.watch.is_some()
    }

    fn begin_way(&mut self, wish: Action) -> bool {
        self.way_for(wish).is_some_and(|way| self.begin_run(way.solution, way.made))
    }

    fn begin_run(&mut self, solution: Solution, skip: u128) -> bool {
        let run = Deed::ShowMe { solution: Box::new(solution), skip, reached: self.made() };
        self.journal.record_now(run).is_ok()
    }
}
