//! Feeds a list to the judge.
//!
//! With the puzzle stated, each move is judged as it comes. Otherwise the moves are checked on a
//! stand-in with every disk that there could be, and kept, to be judged once the puzzle is known.

use std::ops::Range;

use hanoi_puzzle::{Distance, Illegal, Judge, MAX_DISKS, Move, Peg, Position, Puzzle};

use super::{
    CONVINCING,
    flaw::Flaw,
    inference::{self, Ending, Outline},
    reading::Reading,
    rows::Positions,
    step::Step,
    trail::Trail,
};
use crate::read::{
    Assumed, Attempt, Job, Keep, MAX_UNSTATED_MOVES, Note, Options, Place, ReadError, Reason, Spot,
    Verdict, WrittenMove,
    clause::{Board, Clause, DiskMark, Written},
    text::{
        class::{Classes, MEDIUM, TARGET},
        excerpt,
    },
};

pub(crate) struct Follower {
    reading: Reading,
    /// How its rows are positions, if they are.
    pub(super) positions: Option<Positions>,
    /// Those of all its stacks so far.
    slopes: [bool; 2],
    outline: Outline,
    judge: Judge,
    /// The moves made on the stand-in, if there is one.
    trail: Option<Trail>,
    /// Every move, legal or not, and where they leave the disks, if the caller wants them.
    written: Option<(Vec<WrittenMove>, Position)>,
    place: u64,
    largest: u8,
    is_strict: bool,
    /// The moves to the same peg: how many, and the line of the first.
    idle: (u64, u64),
    illegal: Option<(Spot, Reason)>,
    detour: Option<Spot>,
    /// The latest move is one of those two, and its text is still to be given.
    wants_quote: bool,
    pub(super) flaw: Option<Flaw>,
    pub(super) notes: Vec<Note>,
}

/// What is known of a list only at its end.
pub(crate) struct Whole {
    pub(crate) len: u64,
    pub(crate) is_cut: bool,
    pub(crate) flaw: Option<Flaw>,
}

fn puzzle(disks: u8, start: Place, goal: Place, options: &Options) -> Result<Puzzle, ReadError> {
    Ok(Puzzle::new(options.pegs, options.rules, start.position(disks)?, goal.position(disks)?)?)
}

/// Whether a size in words says if its disk is the smallest.
fn is_telling(rank: u8) -> bool {
    rank == 1 || u32::from(rank) >= MEDIUM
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
    let judge = job.judge(&puzzle(disks, start, goal, options)?)?;
    Ok(Attempt { assumed: assumed(options), ..Attempt::judged_by(&judge, None) })
}

impl Follower {
    pub(super) fn start(
        reading: Reading,
        clauses: &[Clause],
        job: &mut Job,
    ) -> Result<Follower, ReadError> {
        let outline = inference::outline(&reading, clauses, job.options);
        let Outline { disks, start, goal, .. } = outline;
        let (judge, trail) = match disks.zip(goal).filter(|_| job.keep == Keep::Nothing) {
            Some((disks, goal)) => (job.judge(&puzzle(disks, start, goal, job.options)?)?, None),
            None => {
                let stand_in = puzzle(disks.unwrap_or(MAX_DISKS), start, start, job.options)?;
                let judge = Judge::keeping_detours(Distance::without_search(&stand_in), 0);
                (judge, Some(Trail::default()))
            }
        };
        let mut follower = Follower {
            reading,
            positions: None,
            slopes: [false; 2],
            outline,
            written: (job.keep == Keep::Written).then(|| (Vec::new(), judge.position())),
            judge,
            trail,
            place: 0,
            largest: 0,
            is_strict: job.options.strict,
            idle: (0, 0),
            illegal: None,
            detour: None,
            wants_quote: false,
            flaw: None,
            notes: Vec::new(),
        };
        if follower.reading.layout.has_bases {
            // What a disk lies on depends on which disks there are.
            let steps = clauses.iter().filter_map(|clause| follower.reading.step(clause));
            follower.largest = steps.map(Step::largest).max().unwrap_or(0);
        }
        clauses.iter().for_each(|clause| follower.follow(clause));
        Ok(follower)
    }

    pub(crate) fn follow(&mut self, clause: &Clause) {
        let board = self.positions.map(|rows| rows.board(clause));
        let (clause, disks) = (board.as_ref().unwrap_or(clause), self.judge.position().disks());
        let fits = |step: &Step| !matches!(step, Step::Show(shown) if shown.disks() != disks);

        let is_misnamed = |step: &Step| match (step, clause.disk_mark()) {
            (&Step::Between(from, to), DiskMark::InWords(rank)) if is_telling(rank) => {
                let [disk, below] = [from, to].map(|peg| self.judge.position().top(peg));
                // A move that is illegal anyway gets that verdict.
                disk.is_some_and(|it| {
                    (it.number() == 1) != (rank == 1) && below.is_none_or(|below| it < below)
                })
            }
            _ => false,
        };
        match self.reading.step(clause).filter(|it| fits(it) && !is_misnamed(it)) {
            _ if self.flaw.is_some() => {}
            // The goal may be stated right below the start.
            Some(Step::Show(shown))
                if self.place == 0 && clause.said.has(TARGET) && self.is_far_goal(shown) => {}
            Some(step) => self.play(&step, clause.line),
            None => self.flaw = Some(Flaw::new(self.place, clause)),
        }
        // Stacks that run both ways have a disk on a smaller one, though no move put it there.
        if let Written::Board(Board { slopes: Some([rises, falls]), .. }) = clause.written {
            self.slopes = [self.slopes[0] || rises, self.slopes[1] || falls];
            if self.slopes == [true; 2] && self.illegal.is_none() {
                self.flaw.get_or_insert_with(|| Flaw::new(self.place, clause));
            }
        }
        if let Some(quote) = self.wanted_quote() {
            *quote = excerpt(&clause.text);
        }
    }

    /// The step that a clause is, if it is an ordinary one, and the bytes that decide which.
    pub(crate) fn ordinary_step<'a>(
        &self,
        clause: &'a Clause,
    ) -> Option<(Step, Vec<&'a Range<usize>>)> {
        let (layout, spans) = (&self.reading.layout, &clause.spans);
        let parts =
            layout.parts(clause).filter(|it| self.flaw.is_none() && it.from != Some(it.to))?;
        let (from, to, disk) = match (&clause.written, layout.columns) {
            (Written::Cells(_), Some(columns)) => (columns.from, columns.to, columns.disk),
            _ => (0, 1, parts.disk.map(|_| 2)),
        };
        let slots = [from, to].into_iter().chain(disk).filter_map(|at| spans.slots.get(at));
        let label = spans.label.as_ref().filter(|_| layout.label_is_disk);
        match self.reading.step(clause)? {
            Step::NoSuchPeg(_) | Step::NoSuchDisk(_) => None,
            Step::Between(..) if matches!(clause.disk_mark(), DiskMark::InWords(rank) if is_telling(rank)) => {
                None
            }
            step => Some((step, slots.chain(label).collect())),
        }
    }

    /// The place for the text of the latest move, if that is to be reported.
    #[inline]
    pub(crate) fn wanted_quote(&mut self) -> Option<&mut String> {
        if !self.wants_quote {
            return None;
        }
        self.wants_quote = false;
        let illegal = self.illegal.as_mut().map(|(spot, _)| spot);
        illegal.or(self.detour.as_mut()).map(|spot| &mut spot.text)
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, step: &Step, line: u64) {
        let made = match *step {
            _ if self.written.is_some() => return self.write_down(*step, line),
            _ if self.illegal.is_some() => None,
            Step::Move(step) => self.judge.play(step).ok().map(|()| step),
            Step::Between(from, to) => self.judge.play_between(from, to).ok(),
            _ => None,
        };
        match made {
            Some(made) => self.count(made, line),
            None => self.play_slowly(*step, line),
        }
    }

    #[inline(always)]
    fn count(&mut self, made: Move, line: u64) {
        self.place += 1;
        self.largest = self.largest.max(made.disk.number());
        if let Some(trail) = &mut self.trail {
            trail.push(made.from, made.to, line);
        } else if self.detour.is_none() && !self.judge.detours().is_empty() {
            (self.detour, self.wants_quote) = (Some(spot(self.place, line, "")), true);
        }
    }

    /// Takes note of the disks that `step` names, and gives the number of those that are known.
    fn include(&mut self, step: Step) -> u8 {
        self.largest = self.largest.max(step.largest());
        self.outline.disks.unwrap_or(self.largest)
    }

    /// Whether it is the goal, and more than a move away.
    fn is_far_goal(&self, shown: Position) -> bool {
        let goal = self.outline.goal.or(shown.tower_peg().map(Place::Tower));
        let here = self.judge.position();
        goal.is_some_and(|it| it.position(shown.disks()) == Ok(shown))
            && here.placings().zip(shown.placings()).filter(|(was, is)| was != is).count() > 1
    }

    /// For a move that depends on where the disks are, or that is not made.
    fn play_slowly(&mut self, step: Step, line: u64) {
        let disks = self.include(step);
        if self.illegal.is_some() {
            self.place += 1;
            return;
        }
        let made = match step.resolve(&self.judge.position(), self.judge.puzzle().pegs(), disks) {
            Ok(None) => return,
            Ok(Some((_, from, to))) if from == to && self.is_strict => {
                Err(Illegal::SamePeg(from).into())
            }
            Ok(Some((_, from, to))) if from == to => {
                self.place += 1;
                self.idle = (self.idle.0 + 1, if self.idle.0 == 0 { line } else { self.idle.1 });
                return self.trail.iter_mut().for_each(|trail| trail.push(Peg::A, Peg::A, line));
            }
            Ok(Some((Some(disk), from, to))) => self
                .judge
                .play(Move { disk, from, to })
                .map(|()| Move { disk, from, to })
                .map_err(Reason::from),
            Ok(Some((None, from, to))) => self.judge.play_between(from, to).map_err(Reason::from),
            Err(reason) => Err(reason),
        };
        let reason = match made {
            Ok(made) => return self.count(made, line),
            Err(reason) => reason,
        };
        match reason {
            Reason::Rule(Illegal::OnSmaller { disk, .. }) => {
                self.largest = self.largest.max(disk.number())
            }
            Reason::Rule(Illegal::NoSuchPeg(peg)) => self.notes.push(Note::MorePegs(Some(peg))),
            Reason::NoSuchPeg(_) => self.notes.push(Note::MorePegs(None)),
            _ => {}
        }
        self.place += 1;
        (self.illegal, self.wants_quote) = (Some((spot(self.place, line, ""), reason)), true);
    }

    /// Keeps a move without judging it.
    fn write_down(&mut self, step: Step, line: u64) {
        let disks = self.include(step);
        let Some((moves, position)) = &mut self.written else { return };
        match step.resolve(position, self.judge.puzzle().pegs(), disks) {
            Ok(Some((disk, from, to))) if moves.len() < MAX_UNSTATED_MOVES => {
                *position =
                    disk.or(position.top(from)).map_or(*position, |disk| position.with(disk, to));
                moves.push(WrittenMove { disk, from, to, line });
            }
            Ok(Some(_)) => self.trail.iter_mut().for_each(|trail| trail.is_full = true),
            Ok(None) => {}
            Err(reason) => _ = self.illegal.get_or_insert((spot(0, line, ""), reason)),
        }
    }

    /// The verdict. `clauses` are the list's first moves, to quote from.
    pub(crate) fn finish(
        mut self,
        clauses: &[Clause],
        whole: Whole,
        job: &mut Job,
    ) -> Result<Attempt, ReadError> {
        let moves = match self.trail.take() {
            Some(trail) if trail.is_full => return Err(ReadError::TooLong),
            Some(trail) => self.replay(&trail, clauses, &whole, job)?,
            None => Vec::new(),
        };
        let mut attempt = Attempt::judged_by(&self.judge, self.illegal.as_ref().map(|_| ""));
        if whole.is_cut && self.outline.disks.is_none() && attempt.verdict == Verdict::Solved
            || self.idle.0 >= CONVINCING && attempt.verdict == Verdict::NoMoves
        {
            attempt.verdict = Verdict::Unfinished;
        }
        let illegal_at = self.illegal.as_ref().map(|(spot, _)| spot.place);
        match self.flaw.into_iter().chain(whole.flaw).min_by_key(|flaw| flaw.after) {
            Some(Flaw { is_cut_off: true, .. }) if attempt.verdict != Verdict::Solved => {}
            Some(Flaw { after, line, text, .. })
                if illegal_at.is_some_and(|place| place <= after.into()) =>
            {
                self.notes.push(Note::GarbledAfterIllegal { line, text });
            }
            Some(Flaw { line, text, .. }) => {
                return Err(Clause { line, text, ..Clause::default() }.garbled());
            }
            None => {}
        }
        let (count, line) = self.idle;
        // `pick(1, A)` reads as a move to A. In a right list, each of those is idle.
        let are_halves = self.notes.contains(&Note::NoSources)
            && (whole.len.div_ceil(3).max(2)..=whole.len * 3 / 5).contains(&count);
        if are_halves && attempt.verdict == Verdict::Solved && u128::from(count) != attempt.legal {
            return Err(ReadError::Ambiguous(format!(
                "line {line} seems to say where a disk is picked up, but such lines do not take \
                 turns with the moves: write each move on one line, like Disk 1 from A to C"
            )));
        }
        self.notes.extend((count > 0).then_some(Note::Idle { count, line }));
        attempt.add_notes_first(self.notes);
        Ok(Attempt {
            assumed: assumed(job.options),
            moves,
            written: self.written.map(|(moves, _)| moves).unwrap_or_default(),
            idle: count,
            first_illegal: self.illegal.clone().map(|(spot, reason)| (spot, reason.to_string())),
            reason: self.illegal.map(|(_, reason)| reason),
            first_detour: self.detour.zip(attempt.first_detour.as_ref().map(|(_, detour)| *detour)),
            ..attempt
        })
    }

    /// Puts the real puzzle in the place of the stand-in. Gives the moves, if they are wanted.
    fn replay(
        &mut self,
        trail: &Trail,
        clauses: &[Clause],
        whole: &Whole,
        job: &mut Job,
    ) -> Result<Vec<Move>, ReadError> {
        let spoilt_len = self.illegal.as_ref().filter(|_| !whole.is_cut).map(|_| whole.len);
        let position = self.judge.position();
        let ending = Ending { position, largest: self.largest, spoilt_len, is_cut: whole.is_cut };
        let (disks, goal) = inference::complete(&self.outline, &ending, job.options);
        self.judge = job.judge(&puzzle(disks, self.outline.start, goal, job.options)?)?;
        let mut moves = Vec::new();
        for (index, (from, to, line)) in trail.moves().enumerate() {
            // Only a move to the same peg is refused here.
            let Ok(made) = self.judge.play_between(from, to) else { continue };
            moves.extend((job.keep == Keep::Legal).then_some(made));
            if self.detour.is_none() && !self.judge.detours().is_empty() {
                let mut written = clauses.iter().skip(index).take(2);
                let text = written.find(|it| it.line == line).map_or("", |it| &it.text);
                self.detour = Some(spot(index as u64 + 1, line, text));
            }
        }
        Ok(moves)
    }
}

fn spot(place: u64, line: u64, text: &str) -> Spot {
    Spot { place: place.into(), line: Some(line), text: excerpt(text) }
}
