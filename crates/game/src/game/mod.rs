//! One puzzle in play.

mod hand;
mod lesson;
mod replay;
mod show;
mod status;
mod way;

use std::{cell::RefCell, time::Duration};

use hanoi_puzzle::{Disk, Distance, Move, Peg, Position, Puzzle};

pub use self::status::{Notice, Tone, Win};
use self::{replay::Replay, show::Playback, way::Way};
use crate::{
    Attempt, Deed, History, Journal, Settings,
    explain::{DetourFinder, Watch},
    guide::Guide,
};

/// Something that the player does. Any action may come at any time; one that makes no sense just
/// then does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lift the top disk of this peg or, with a disk held, drop it there.
    Touch(Peg),
    /// Let go of the held disk without moving it. With none held, end Show Me.
    PutBack,
    /// Point at the peg to the left.
    PointLeft,
    /// Point at the peg to the right.
    PointRight,
    /// Touch the peg that is pointed at.
    TouchPointed,
    /// Take back a move, a run of Show Me or a restart.
    Undo,
    /// Do again what was taken back.
    Redo,
    /// Begin a fresh attempt.
    Restart,
    /// Show the next move.
    Hint,
    /// Play a solution from here, or from the start on a solved board.
    ShowMe,
    /// Play the shortest way from here to this position.
    ShowWayTo(Position),
    /// End Show Me, and leave the disks where they are.
    TakeOver,
    /// Pause, or play on along the timeline.
    PlayPause,
    /// Go back one move.
    StepBack,
    /// Go forward one move.
    StepForward,
    /// Go to this count of moves on the timeline.
    Seek(u128),
    /// Go to this count of moves along the way on, which the outline of goals is of.
    SeekOnWay(u128),
    /// Go to just before the first detour, and play on by hand.
    RetryFirstDetour,
}

/// One puzzle in play: its journal, and the passing state that is not worth saving.
pub struct Game {
    journal: Journal,
    guide: Guide,
    held: Option<Peg>,
    pointed: Option<Peg>,
    hint: Option<Move>,
    playback: Playback,
    /// Help that was asked for while the search for it was still running.
    wish: Option<Action>,
    watch: Option<Watch>,
    replay: Option<Replay>,
    /// Whether Explain was open since the last move of a game under way.
    has_peeked: bool,
    notice: Option<Notice>,
    announcement: String,
    way: RefCell<Option<Way>>,
    detours: RefCell<DetourFinder>,
    /// Time that has passed but is less than the millisecond that the journal counts in.
    spare_time: Duration,
}

impl Game {
    /// A game at the start of `puzzle`.
    pub fn new(puzzle: Puzzle) -> Game {
        Game::from_journal(Journal::new(puzzle))
    }

    /// The game that stands where `journal` ends, with Show Me paused if it was on.
    pub fn from_journal(journal: Journal) -> Game {
        Game {
            guide: Guide::new(journal.puzzle()),
            journal,
            held: None,
            pointed: None,
            hint: None,
            playback: Playback::default(),
            wish: None,
            watch: None,
            replay: None,
            has_peeked: false,
            notice: None,
            announcement: String::new(),
            way: RefCell::default(),
            detours: RefCell::default(),
            spare_time: Duration::ZERO,
        }
    }

    /// Everything that has been done.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.journal.puzzle()
    }

    /// The attempt on the board.
    pub fn attempt(&self) -> &Attempt {
        self.journal.attempt()
    }

    /// The moves of the attempt on the board.
    pub fn history(&self) -> &History {
        self.journal.history()
    }

    /// Where the disks are. A held disk is still on its peg.
    pub fn position(&self) -> Position {
        self.history().position()
    }

    /// The number of moves made.
    pub fn made(&self) -> u128 {
        self.history().made()
    }

    /// Whether the disks are at the goal.
    pub fn is_solved(&self) -> bool {
        self.journal.is_solved()
    }

    /// The disk in the player's hand, and the peg that it came from.
    pub fn held(&self) -> Option<(Disk, Peg)> {
        self.held.and_then(|peg| Some((self.position().top(peg)?, peg)))
    }

    /// The peg that the arrow keys point at, once they have been used.
    pub fn pointed(&self) -> Option<Peg> {
        self.pointed
    }

    /// The move that Hint is showing.
    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    /// The search that Show Me is making, or made for the run that it is playing.
    pub fn watch(&self) -> Option<&Watch> {
        self.watch.as_ref()
    }

    /// What is known of each position's distance from the goal.
    pub fn distance(&self) -> &Distance {
        self.guide.distance()
    }

    /// Whether a restart would change anything.
    pub fn can_restart(&self) -> bool {
        let attempt = self.attempt();
        attempt.has_begun() || attempt.is_helped || attempt.refused > 0
    }

    /// Does what the player asked for.
    pub fn act(&mut self, action: Action, settings: &Settings) {
        (self.notice, self.wish) = (None, None);
        if self.end_replay() && action != Action::Restart {
            return;
        }
        self.follow_blindfold(settings);
        match action {
            Action::Touch(peg) => self.touch(peg, settings),
            Action::PutBack if self.held.is_some() => self.put_back(),
            Action::PointLeft => self.point(self.puzzle().pegs() - 1),
            Action::PointRight => self.point(1),
            Action::TouchPointed => self.touch_pointed(settings),
            Action::Undo => self.go_by(Deed::Undo, "Undone"),
            Action::Redo => self.go_by(Deed::Redo, "Redone"),
            Action::Restart if self.can_restart() => self.go_by(Deed::Restart, "Restarted"),
            Action::Restart | Action::PutBack | Action::TakeOver => self.take_over(),
            Action::Hint => self.give_hint(),
            Action::ShowMe => self.show_me(settings),
            Action::ShowWayTo(position) => self.show_way_to(position),
            Action::PlayPause => self.play_or_pause(settings),
            Action::StepBack => self.step_back(),
            Action::StepForward => self.step_forward(settings),
            Action::Seek(made) => self.seek(made),
            Action::SeekOnWay(made) => self.seek_on_way(made),
            Action::RetryFirstDetour => self.retry_first_detour(),
        }
    }

    /// Lets time pass: the clock, Show Me and searches go on.
    pub fn advance(&mut self, passed: Duration, settings: &Settings) {
        if self.is_replaying() {
            return self.replay_on(passed);
        }
        self.follow_blindfold(settings);
        let unspent = self.spare_time.saturating_add(passed);
        let whole = Duration::new(unspent.as_secs(), unspent.subsec_millis() * 1_000_000);
        self.spare_time = unspent - whole;
        self.journal.wait_until(self.journal.now().saturating_add(whole));
        self.has_peeked |= settings.is_explaining && self.journal.is_clock_running();
        // At once where a record is at stake, so that neither quitting nor a restart forgets it.
        let attempt = self.attempt();
        if self.has_peeked && !attempt.is_helped && !attempt.is_borrowed && attempt.won_in.is_none()
        {
            self.note(Deed::Peek);
        }
        if self.guide.poll() {
            self.way.take();
            if let Some(wish) = self.wish {
                self.act(wish, settings);
            }
        }
        self.play_on(passed, settings);
    }

    /// How soon something will change by itself, if anything will.
    pub fn next_change_in(&self, settings: &Settings) -> Option<Duration> {
        let into_second = Duration::new(0, self.attempt().clock.subsec_nanos());
        let tick = self.journal.is_clock_running().then(|| Duration::from_secs(1) - into_second);
        [tick, self.guide.poll_in(), self.next_move_in(settings), self.next_replayed_in()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Undo, redo or restart.
    fn go_by(&mut self, deed: Deed, done: &str) {
        self.let_go();
        let is_restart = matches!(deed, Deed::Restart);
        if self.journal.record_now(deed).is_ok() {
            self.has_peeked &= !is_restart;
            self.announce(format!("{done}. {} made.", crate::words::moves(self.made())));
        }
    }

    /// Stops whatever is going on, short of what the journal knows about.
    fn let_go(&mut self) {
        (self.held, self.hint, self.watch) = (None, None, None);
        self.playback = Playback::default();
    }
}
