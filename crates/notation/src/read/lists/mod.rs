//! From events to lists of moves, and the choice of the one that is the answer.
//!
//! Phrases, rows and positions each have a lane of their own, since programs print a move in one
//! notation and the board in another.

mod choice;
mod gap;
mod lane;
mod list;
mod repeats;
mod sketch;
mod targets;

use std::rc::Rc;

use hanoi_puzzle::{Distance, Puzzle};

use self::{choice::Choice, lane::Lane, repeats::Repeats, targets::Targets};
use super::{
    Attempt, Options, ReadError,
    event::{Event, Form, Remark, RemarkKind},
    meaning,
};

/// What every stage needs.
pub(super) struct Job<'a> {
    pub(super) options: &'a Options,
    pub(super) keeps_moves: bool,
    pub(super) distance: &'a mut dyn FnMut(&Puzzle) -> Distance,
}

/// What the input holds beside its lists.
#[derive(Default)]
struct Surroundings {
    prose: u64,
    plans: u64,
    first_aside: Option<u64>,
    /// The broken moves: their number, and the first.
    broken: u64,
    first_broken: Option<Rc<Remark>>,
}

pub(super) struct Lists<'a> {
    job: Job<'a>,
    lanes: [Lane; 3],
    around: Surroundings,
    repeats: Repeats,
    targets: Targets,
    /// The lane of the latest move.
    active: usize,
}

impl<'a> Lists<'a> {
    pub(super) fn new(job: Job<'a>) -> Lists<'a> {
        let (lanes, around, repeats, targets) = Default::default();
        Lists { job, lanes, around, repeats, targets, active: 0 }
    }

    /// Takes a segment's events. `whole_line` is the text from its start, if it is exactly one line.
    pub(super) fn take(&mut self, events: &mut Vec<Event>, whole_line: Option<&str>) {
        let is_single = matches!(events[..], [Event::Entry(_)]);
        let mut is_routine = is_single;
        for event in events.drain(..) {
            match event {
                Event::Remark(remark) => self.take_remark(Rc::new(remark)),
                Event::Entry(entry) => {
                    let lane = match entry.form {
                        Form::Phrase => 0,
                        Form::Row(_) | Form::Joined => 1,
                        Form::Board => 2,
                    };
                    is_routine &= std::mem::replace(&mut self.active, lane) == lane;
                    let others = self.lanes.iter_mut().enumerate().filter(|&(at, _)| at != lane);
                    others.for_each(|(_, other)| other.pass(&entry));
                    is_routine &= self.lanes[lane].push(entry, &mut self.job);
                }
            }
        }
        match (whole_line, self.lanes[self.active].ready()) {
            (Some(text), Some(list)) if is_routine => self.repeats.learn(text, list),
            _ => self.repeats.forget(),
        }
    }

    fn take_remark(&mut self, remark: Rc<Remark>) {
        let around = &mut self.around;
        match remark.kind {
            RemarkKind::Prose | RemarkKind::Answer | RemarkKind::Naming(None) => around.prose += 1,
            RemarkKind::Plan => around.plans += 1,
            RemarkKind::Aside => _ = around.first_aside.get_or_insert(remark.line),
            RemarkKind::Broken | RemarkKind::Naming(Some(_)) => {
                around.broken += 1;
                around.first_broken.get_or_insert_with(|| remark.clone());
            }
            _ => {}
        }
        self.targets.add(&remark);
        for lane in &mut self.lanes {
            lane.remark(&remark, &mut self.job);
        }
    }

    /// Plays the lines at the start of `text` that have been seen before, the first of which is
    /// line `number`. Gives their length and their count.
    pub(super) fn take_repeats(&mut self, text: &str, number: u64) -> (usize, u64) {
        let list = self.lanes[self.active].ready();
        list.map_or((0, 0), |list| self.repeats.play(text, number, list))
    }

    pub(super) fn finish(mut self) -> Result<Attempt, ReadError> {
        let choices = self.lanes.map(|lane| lane.finish(&mut self.job));
        let mut choice = Choice::merge(choices, self.job.options);
        let mut notes = Vec::new();
        let mut list = choice.answer(&self.around, &mut notes);
        if list.is_none()
            && notes.is_empty()
            && let Some(mut choice) =
                self.targets.finish(self.around.broken, &mut self.job, &mut notes)
        {
            list = choice.answer(&self.around, &mut notes);
        }
        let mut attempt = match (list, self.around.first_broken) {
            (Some(list), _) => list.judge(&mut self.job)?,
            // A text of nothing but broken moves is no refusal.
            (None, Some(first)) if self.around.broken > self.around.prose => {
                return Err(ReadError::all_garbled(first.line, &first.text));
            }
            (None, _) => meaning::judge_nothing(&mut self.job)?,
        };
        attempt.notes.splice(0..0, notes);
        Ok(attempt)
    }
}
