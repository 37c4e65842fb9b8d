//! Feeds a list to the judge.
//!
//! With the puzzle stated, each move is judged as it comes. Otherwise the moves are checked on a
//! stand-in with every disk that there could be, and kept, to be judged once the puzzle is known.

use hanoi_puzzle::{Distance, Illegal, Judge, MAX_DISKS, Peg, Puzzle};

use super::{
    inference::{self, Ending, Outline},
    reading::{Reading, Step},
    settle::settle,
};
use crate::read::{
    Assumed, Attempt, MAX_UNSTATED_MOVES, Options, Place, ReadError, Spot, Verdict, event::Entry,
    lists::Job, text::excerpt,
};

pub(crate) struct Follower {
    reading: Reading,
    outline: Outline,
    judge: Judge,
    /// The moves made on the stand-in, if there is one.
    trail: Option<Trail>,
    place: u64,
    largest: u8,
    /// The moves to the same peg: how many, and the line of the first.
    idle: (u64, u64),
    illegal: Option<(Spot, String)>,
    detour: Option<Spot>,
    notes: Vec<String>,
}

/// Five bytes a move, where a move to the same peg has the same peg twice.
#[derive(Default)]
struct Trail {
    pegs: Vec<u8>,
    lines: Vec<u32>,
    is_full: bool,
}

impl Trail {
    #[inline]
    fn push(&mut self, from: Peg, to: Peg, line: u64) {
        self.is_full |= self.pegs.len() == MAX_UNSTATED_MOVES;
        if !self.is_full {
            self.pegs.push(from.index() << 4 | to.index());
            self.lines.push(line.try_into().unwrap_or(u32::MAX));
        }
    }

    fn moves(&self) -> impl Iterator<Item = (Peg, Peg, u64)> {
        let unpack = |(&pegs, &line): (&u8, &u32)| {
            Some((Peg::new(pegs >> 4)?, Peg::new(pegs & 15)?, line.into()))
        };
        self.pegs.iter().zip(&self.lines).filter_map(unpack)
    }
}

/// What is known of a list only at its end.
#[derive(Clone, Copy)]
pub(crate) struct Whole {
    pub(crate) len: u64,
    pub(crate) is_cut: bool,
}

fn puzzle(disks: u8, start: Place, goal: Place, options: &Options) -> Result<Puzzle, ReadError> {
    Ok(Puzzle::new(options.pegs, options.rules, start.position(disks)?, goal.position(disks)?)?)
}

fn assumed(options: &Options) -> Assumed {
    let (from, to) = (options.from.is_none(), options.to.is_none());
    Assumed { disks: options.stated_disks().is_none(), from, to }
}

/// The attempt that has no list.
pub(crate) fn judge_nothing(job: &mut Job) -> Result<Attempt, ReadError> {
    let options = job.options;
    let Some(disks) = options.stated_disks() else { return Ok(Attempt::empty()) };
    let start = options.from.unwrap_or_else(|| inference::usual_start(options));
    let goal = options.to.unwrap_or_else(|| inference::usual_goal(start, options));
    let judge = Judge::new((job.distance)(&puzzle(disks, start, goal, options)?));
    Ok(Attempt { assumed: assumed(options), ..Attempt::judged_by(&judge, None) })
}

impl Follower {
    /// Settles the notation by the start of a list, and follows that much of it.
    pub(crate) fn settle(entries: &[Entry], job: &mut Job) -> Result<Follower, ReadError> {
        let (reading, notes) = settle(entries, job.options)?;
        let mut follower = Follower::start(reading, entries, job)?;
        follower.notes.splice(0..0, notes);
        Ok(follower)
    }

    pub(super) fn start(
        reading: Reading,
        entries: &[Entry],
        job: &mut Job,
    ) -> Result<Follower, ReadError> {
        let outline = inference::outline(&reading, entries, job.options);
        let Outline { disks, start, goal, .. } = outline;
        let (judge, trail) = match disks.zip(goal).filter(|_| !job.keeps_moves) {
            Some((disks, goal)) => {
                (Judge::new((job.distance)(&puzzle(disks, start, goal, job.options)?)), None)
            }
            None => {
                let stand_in = puzzle(disks.unwrap_or(MAX_DISKS), start, start, job.options)?;
                let judge = Judge::keeping_detours(Distance::without_search(&stand_in), 0);
                (judge, Some(Trail::default()))
            }
        };
        let (illegal, detour, notes) = (None, None, Vec::new());
        let mut follower = Follower {
            reading,
            outline,
            judge,
            trail,
            place: 0,
            largest: 0,
            idle: (0, 0),
            illegal,
            detour,
            notes,
        };
        for entry in entries {
            follower.follow(entry)?;
        }
        Ok(follower)
    }

    pub(crate) fn follow(&mut self, entry: &Entry) -> Result<Step, ReadError> {
        let step = self.reading.step(entry)?;
        self.play(&step, entry.line, &entry.text);
        Ok(step)
    }

    /// Says whether the move was made.
    #[inline(always)]
    pub(crate) fn play(&mut self, step: &Step, line: u64, text: &str) -> bool {
        self.place += 1;
        let made = match *step {
            _ if self.illegal.is_some() => None,
            Step::Move(step) => self.judge.play(step).ok().map(|()| step),
            Step::Between(from, to) => self.judge.play_between(from, to).ok(),
            _ => None,
        };
        let Some(made) = made else {
            self.pass_over(*step, line, text);
            return false;
        };
        self.largest = self.largest.max(made.disk.number());
        if let Some(trail) = &mut self.trail {
            trail.push(made.from, made.to, line);
        } else if self.detour.is_none() && !self.judge.detours().is_empty() {
            self.detour = Some(spot(self.place, line, text));
        }
        true
    }

    #[cold]
    fn pass_over(&mut self, step: Step, line: u64, text: &str) {
        if let Step::Move(step) = step {
            self.largest = self.largest.max(step.disk.number());
        }
        if self.illegal.is_some() {
            return;
        }
        let (puzzle, position) = (*self.judge.puzzle(), self.judge.position());
        let refusal = match step {
            Step::Move(step) => puzzle.play(&position, step).err(),
            Step::Between(from, to) => puzzle.move_between(&position, from, to).err(),
            _ => None,
        };
        let reason = match (step, refusal) {
            (_, Some(illegal)) => self.explain(illegal),
            (Step::NoSuchPeg(name), _) => {
                let more =
                    format!("if the puzzle has more than {} pegs, give --pegs", puzzle.pegs());
                self.notes.push(more);
                format!("There is no peg {name}")
            }
            (Step::NoSuchDisk(number), _) => format!("There is no disk {number}"),
            (Step::Leap, _) => "Only one disk can move at a time".into(),
            _ => {
                self.idle = (self.idle.0 + 1, if self.idle.0 == 0 { line } else { self.idle.1 });
                return self.trail.iter_mut().for_each(|trail| trail.push(Peg::A, Peg::A, line));
            }
        };
        self.illegal = Some((spot(self.place, line, text), reason));
    }

    fn explain(&mut self, illegal: Illegal) -> String {
        match illegal {
            Illegal::OnSmaller { disk, .. } => self.largest = self.largest.max(disk.number()),
            Illegal::NoSuchPeg(peg) => self.notes.push(format!(
                "the number of pegs is never inferred: for a puzzle with peg {peg}, give --pegs {}",
                peg.index() + 1
            )),
            _ => {}
        }
        illegal.to_string()
    }

    /// The verdict. `entries` are the list's first moves, to quote from.
    pub(crate) fn finish(
        mut self,
        entries: &[Entry],
        whole: Whole,
        job: &mut Job,
    ) -> Result<Attempt, ReadError> {
        let moves = match self.trail.take() {
            Some(trail) if trail.is_full => return Err(ReadError::TooLong),
            Some(trail) => self.replay(&trail, entries, whole, job)?,
            None => Vec::new(),
        };
        let mut attempt =
            Attempt::judged_by(&self.judge, self.illegal.as_ref().map(|(_, rule)| &rule[..]));
        let assumed = assumed(job.options);
        if whole.is_cut && self.outline.disks.is_none() && attempt.verdict == Verdict::Solved {
            attempt.verdict = Verdict::Unfinished;
        }
        self.notes.extend(match self.idle {
            (0, _) => None,
            (1, line) => {
                Some(format!("line {line} moves a disk to the same peg, which is not counted"))
            }
            (count, line) => Some(format!(
                "{count} moves, the first on line {line}, go to the same peg and are not counted"
            )),
        });
        self.notes.append(&mut attempt.notes);
        Ok(Attempt {
            assumed,
            moves,
            idle: self.idle.0,
            first_illegal: self.illegal,
            first_detour: self.detour.zip(attempt.first_detour.as_ref().map(|(_, detour)| *detour)),
            notes: self.notes,
            ..attempt
        })
    }

    /// Puts the real puzzle in the place of the stand-in. Gives the moves, if they are wanted.
    fn replay(
        &mut self,
        trail: &Trail,
        entries: &[Entry],
        whole: Whole,
        job: &mut Job,
    ) -> Result<Vec<hanoi_puzzle::Move>, ReadError> {
        let spoilt_len = self.illegal.as_ref().filter(|_| !whole.is_cut).map(|_| whole.len);
        let position = self.judge.position();
        let ending = Ending { position, largest: self.largest, spoilt_len, is_cut: whole.is_cut };
        let (disks, goal) = inference::complete(&self.outline, &ending, job.options);
        self.judge =
            Judge::new((job.distance)(&puzzle(disks, self.outline.start, goal, job.options)?));
        let mut moves = Vec::new();
        for (index, (from, to, line)) in trail.moves().enumerate() {
            // Only a move to the same peg is refused here.
            let Ok(made) = self.judge.play_between(from, to) else { continue };
            moves.extend(job.keeps_moves.then_some(made));
            if self.detour.is_none() && !self.judge.detours().is_empty() {
                let text = entries.get(index).map_or("", |entry| &entry.text);
                self.detour = Some(spot(index as u64 + 1, line, text));
            }
        }
        Ok(moves)
    }
}

fn spot(place: u64, line: u64, text: &str) -> Spot {
    Spot { place: place.into(), line: Some(line), text: excerpt(text) }
}
