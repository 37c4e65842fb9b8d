//! What is pointed out on the board, by a hint, Show Me, the coach or a lesson.

use hanoi_game::{
    Game, HintStep,
    explain::{Contrast, Mistake, Waypoint},
    puzzles::{Aid, Task},
};
use hanoi_puzzle::{Disk, Move, Peg};

use super::Control;
use crate::{
    Command, Purpose, Session,
    text::{self, Message},
};

/// What is drawn on the board beside the disks.
#[derive(Default)]
pub struct Guidance {
    /// Where disks are going.
    pub ghosts: Vec<Ghost>,
    /// The move to make.
    pub arrow: Option<Move>,
    /// Whether a hand shows that move being made.
    pub has_hand: bool,
    /// How many of the smallest disks are one piece, which is lifted with disk 1.
    pub bundle: u8,
    /// Whether a peg is to be pointed at.
    pub is_asking: bool,
}

/// A disk that is not there yet.
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    /// The disk.
    pub disk: Disk,
    /// The peg that it is going to.
    pub peg: Peg,
    /// The number of disks under it there. With none, a smaller disk is in its way, and it waits
    /// above the peg.
    pub level: Option<u8>,
}

impl Session {
    /// What is drawn on the board beside the disks.
    pub fn guidance(&self) -> Guidance {
        let game = self.game();
        let focus = game.move_in_focus().filter(|_| self.hint_at_the_rhythm().is_none());
        let ghost = focus.and_then(|(way, index, _)| {
            let why = (game.hint() == Some(HintStep::Why))
                .then(|| Contrast::of(&way, index, game.distance()));
            match why.flatten() {
                Some(Contrast::WouldBlock(chain, _)) => {
                    chain.last().map(|next| vec![(next.disk, next.to)])
                }
                _ if game.hinted_move().is_some() => None,
                _ => Some(Waypoint::of(&way, index)?.ghost()),
            }
        });
        // A program has calls where the words have goals.
        let is_wanted = game.hint().is_some() || !self.hides_next() && self.program().is_none();
        let mut ghost: Vec<_> = ghost.filter(|_| is_wanted).unwrap_or_default();

        let arrow = game.hinted_move().or_else(|| self.detour_in_review()?.better);
        let mut guidance = Guidance { arrow, ..Guidance::default() };
        if let Some(sitting) = &self.sitting {
            let step = sitting.step();
            if game.hint().is_none() {
                ghost.clone_from(&sitting.ghost);
            }
            guidance.arrow = match (step.task, step.aid) {
                (Task::BreakTheRule(from, to), _) => {
                    game.position().top(from).map(|disk| Move { disk, from, to })
                }
                (_, Aid::Hand | Aid::Arrow) => {
                    game.way_on().and_then(|(way, made)| way.move_at(made))
                }
                _ => guidance.arrow,
            };
            guidance.has_hand = step.aid == Aid::Hand && game.held().is_none();
            guidance.is_asking = matches!(step.task, Task::Answer(_));
            if let (Task::Bundle(disks), _) | (_, Aid::Piece(disks)) = (step.task, step.aid) {
                guidance.bundle = if game.is_showing() { 0 } else { disks };
            }
        }
        ghost.sort_unstable();
        ghost.dedup();
        guidance.ghosts =
            game.puzzle().each_peg().flat_map(|peg| place(game, &ghost, peg)).collect();
        guidance.ghosts.sort_by_cached_key(|ghost| i64::from(ghost.disk.number()));
        guidance
    }

    /// The buttons that float above the pegs: the course's offer, the coach's, or a lesson's way on.
    pub fn offers(&self) -> Vec<Control> {
        if self.sitting.is_some() {
            return self.ways_on();
        }
        if self.coachs_mistake().is_some() {
            let back = self.keyed(Message::GoBack, Purpose::FirstDetour).primary();
            return vec![back, self.escape(Message::PlayOn, Command::Dismiss)];
        }
        let is_untouched = !self.game().attempt().has_begun() && !self.has_timeline();
        let is_due = self.paused.is_some() || is_untouched;
        let is_in_the_air = self.game().hint().is_some() || self.game().held().is_some();
        let has_room = !is_in_the_air && !self.has_win_card();
        self.course_offer().filter(|_| is_due && has_room).into_iter().collect()
    }

    pub(super) fn course_offer(&self) -> Option<Control> {
        if let Some(paused) = &self.paused {
            let label = if paused.is_kept() { Message::BackToLesson } else { Message::BeginLesson };
            return Some(self.keyed(label(paused.lesson + 1), Purpose::Learn));
        }
        let learn = Control {
            command: Command::Lesson(self.next_lesson()),
            ..self.keyed(Message::LearnTheMethod, Purpose::Learn)
        };
        self.is_offering.then_some(learn)
    }

    /// The first mistake, until it is taken back or the coach is waved away.
    pub(crate) fn coachs_mistake(&self) -> Option<Mistake> {
        let game = Some(self.game())
            .filter(|it| self.is_coached() && !it.is_showing() && !it.is_solved())?;
        let mistake = hanoi_game::explain::mistakes(&game.detours()).next()?;
        (mistake.first.index < game.made() && self.waved_away != Some(mistake.first))
            .then_some(mistake)
    }

    pub(super) fn coachs_word(&self) -> Option<Message> {
        let (first, game) = (self.coachs_mistake()?.first, self.game());
        let last = first.index.checked_sub(1).and_then(|last| game.history().move_at(last));
        let way = game.distance().solve_from(&first.position).ok()?;
        // The reason speaks of the board as it was then.
        let why =
            text::why_not(&way, 0, first.made, last).filter(|_| game.made() == first.index + 1);
        Some(Message::WasADetour(first.index + 1).then(why.or(self.wrong_peg())))
    }
}

/// The ghosts of `peg`, from a `goal` that lists the smallest disk first. A ghost is never drawn
/// where its disk could not lie: while the peg is blocked, only the next to land waits above it.
fn place(game: &Game, goal: &[(Disk, Peg)], peg: Peg) -> Vec<Ghost> {
    // The blindfold must not give away what lies there.
    let (position, is_hidden) = (game.position(), game.are_disks_hidden());
    let coming = goal.iter().rev().filter(|&&(_, to)| to == peg).map(|&(disk, _)| disk);
    let mut coming =
        coming.filter(|&disk| is_hidden || position.peg_of(disk) != Some(peg)).peekable();
    match coming.peek() {
        Some(&disk) if is_hidden || position.top(peg).is_some_and(|top| top < disk) => {
            vec![Ghost { disk, peg, level: None }]
        }
        _ => coming
            .zip(position.height(peg)..)
            .map(|(disk, level)| Ghost { disk, peg, level: Some(level) })
            .collect(),
    }
}
