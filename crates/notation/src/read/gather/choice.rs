//! Which list is the answer: the one with the greatest key.

use super::{
    list::{List, Scope},
    seam::opens_alike,
};
use crate::read::{
    Attempt, Job, ListChoice, Note, Options, ReadError, Verdict,
    event::{Doubt, Form, Pegs, Written, says::*},
    meaning::CONVINCING,
    text::{
        class::{Classes, ENGLISH, UNKNOWN},
        name::Name,
        words::class_of,
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// Words that happen to look like a move, or a piece from after an ellipsis.
    Scrap,
    /// Positions, or what a program prints between moves. It is minor, and loses without a note.
    Trace,
    /// The answer only where no list is plain: a commentary, a list in a sentence, one move.
    Minor,
    Plain,
}

#[derive(Default)]
pub(super) struct Choice {
    best: Option<(List, Standing)>,
    /// The latest list, if it was a scrap. The next may show that it is a move after all.
    stray: Option<List>,
    /// The number of lists that lost, and the length and line of the longest.
    skipped: u64,
    longest: (u64, u64),
    /// The last line with moves that made no list.
    pub(super) scrap: Option<u64>,
    /// The line of a list that the best one may be only a part of.
    rest: Option<u64>,
    /// A line of the latest tagged answer that was left aside.
    pub(super) aside: Option<u64>,
    /// The order of the first list in that answer.
    pub(super) tagged_from: u64,
    /// The order of the first list since the latest mark.
    pub(super) marked_from: u64,
}

/// Whether one or two moves may be an accident of prose.
fn is_accident(list: &List, has_plans: bool, options: &Options) -> bool {
    let first = list.first();
    let is_prose =
        first.is_in_sentence && first.source.wording.split(' ').any(|it| class_of(it).has(ENGLISH));
    let is_strange = |name: Name| match name {
        Name::Word(_) => name.class() == UNKNOWN && options.peg_names.is_none(),
        _ => {
            first.form == Form::Joined
                && (name > Name::Letter('D') || name.number().is_some() && list.len == 1)
        }
    };
    match (&first.written, &list.last.written, first.form) {
        (Written::Board(one), Written::Board(other), _) => one.differences(other) != 1,
        _ if first
            .likely_pegs(options.pegs)
            .is_some_and(|(from, to)| is_strange(from) || is_strange(to)) =>
        {
            true
        }
        _ if list.held.iter().all(|it| it.doubt == Doubt::Loose) => true,
        (.., Form::Worded(_) | Form::Phrase(Pegs::Words)) if list.len > 1 => !list.sketch.is_legal,
        _ if list.len > 1 || list.cut.is_some() || options.stated_disks() == Some(1) => false,
        (.., form) => {
            form == Form::Target || list.scope <= Scope::Unmarked && (is_prose || has_plans)
        }
    }
}

fn standing(list: &List, has_plans: bool, options: &Options) -> Standing {
    let (first, is_short) = (list.first(), list.len < CONVINCING);
    let is_woven = list.suspects.worded_gaps > 1
        && 4 * list.suspects.worded_gaps >= list.len
        && !list.sketch.is_legal;
    let is_shaky = list.sketch.legal < CONVINCING && first.likely_pegs(options.pegs).is_some();
    let is_noise = match first.form {
        Form::Worded(_) => is_shaky,
        Form::Row(_) | Form::Joined => {
            is_shaky && first.is_bare && (is_short || list.flaw.is_some())
        }
        _ => false,
    };
    match () {
        _ if is_short && is_accident(list, has_plans, options) => Standing::Scrap,
        _ if first.form == Form::Board || is_woven && !matches!(first.form, Form::Phrase(_)) => {
            Standing::Trace
        }
        _ if list.before.has(RETRY) && !list.before.has(REVIEW) => Standing::Plain,
        _ if list.before.has(REVIEW) || list.len == 1 || is_noise => Standing::Minor,
        _ if first.is_in_sentence && list.line() == list.last.source.line => Standing::Minor,
        _ => Standing::Plain,
    }
}

fn key(list: &List, standing: Standing, choice: ListChoice) -> impl Ord + use<> {
    let (is_trace, standing) = (standing == Standing::Trace, standing.max(Standing::Minor));
    let minor_len = if standing == Standing::Minor { list.len } else { 0 };
    match choice {
        ListChoice::Last => (list.scope, standing, minor_len, list.order),
        ListChoice::First => (Scope::Unmarked, standing, minor_len, u64::MAX - list.order),
        ListChoice::Longest if is_trace => (Scope::Unmarked, standing, list.len, list.order),
        ListChoice::Longest => (Scope::Unmarked, Standing::Plain, list.len, list.order),
    }
}

/// Whether `later` is only a piece from further on in `earlier`, which was cut short.
fn is_fragment(later: &List, earlier: &List, options: &Options) -> bool {
    let (first, opening) = (later.first(), earlier.first());
    let opens = first.label <= Some(1)
        && (first.form != opening.form || opens_alike(opening, first, options.pegs));
    let is_whole = |disks: u8| later.sketch.is_whole() && (later.len + 1).ilog2() >= disks.into();
    let is_another_try = later.cut.is_some()
        || later.len > earlier.len
        || later.before.has(RETRY)
        || options.stated_disks().is_some_and(is_whole);
    let follows = earlier.cut.is_some()
        && earlier.scope == later.scope
        && earlier.last.source.line <= later.line();
    follows && (later.before.has(OMISSION) || !opens || !is_another_try)
}

/// Whether `list` is only remarks such as "Disk 3 stays on A", among the moves of `other`.
fn is_commentary(list: &List, other: &List, pegs: u8) -> bool {
    matches!(list.last.form, Form::Worded(_))
        && list.first().likely_pegs(pegs).is_none()
        && other.sketch.legal > 1
        && (other.line()..other.last.source.line).contains(&list.line())
}

/// Whether `later` may be the end of `earlier`. That is a whole solution of a smaller puzzle.
fn may_be_tail(later: &List, earlier: &List, pegs: u8) -> bool {
    let is_retry = later.before.has(RETRY) && opens_alike(earlier.first(), later.first(), pegs);
    // A second try may be shorter than the first, but is not for fewer disks.
    let size = |list: &List| {
        if is_retry { (list.len + 1).ilog2().into() } else { list.len }
    };
    let is_smaller =
        size(earlier) > size(later) && !earlier.sketch.is_whole() && earlier.cut.is_none();
    earlier.scope == later.scope && earlier.order < later.order && (later.len == 1 || is_smaller)
}

/// Whether only a heading parts the two, and `loser` is no list in its own right. The heading may
/// then be a remark within one list.
fn is_stray_piece(loser: &List, winner: &List, pegs: u8) -> bool {
    let is_later = loser.order > winner.order;
    let (earlier, later) = if is_later { (winner, loser) } else { (loser, winner) };
    let (end, start) = (&earlier.last, later.first());
    let is_alike = (end.form, &end.source.wording, end.source.lead)
        == (start.form, &start.source.wording, start.source.lead);
    let stands_alone = if is_later {
        // A check goes over the list again from its start.
        loser.len > 1 && loser.sketch.is_legal && opens_alike(winner.first(), start, pegs)
    } else {
        let are_titled = loser.before.has(TITLE | REVIEW) && winner.before.has(TITLE);
        are_titled || loser.len >= CONVINCING && !winner.before.has(REVIEW)
    };
    is_alike
        && later.before.has(TITLE | REVIEW)
        && !later.before.has(RETRY | ASSIGNMENT | CLOSE)
        && !(stands_alone || loser.sketch.is_whole())
}

impl Choice {
    pub(super) fn offer(&mut self, list: List, has_plans: bool, options: &Options) {
        let (mut standing, mut rest) = (standing(&list, has_plans, options), None);
        if self.best.as_ref().is_some_and(|(best, _)| is_commentary(&list, best, options.pegs)) {
            standing = standing.min(Standing::Trace);
        }
        let best = self
            .best
            .as_ref()
            .filter(|(_, its)| *its > Standing::Trace && standing > Standing::Trace);
        if let Some((best, _)) = best {
            let is_fragment = is_fragment(&list, best, options);
            if (list.scope, list.last.form) == (best.scope, best.last.form) {
                // Half of a solution is a whole one of a smaller puzzle.
                let may_be_half = options.stated_disks().is_none() && list.len >= best.len;
                let goes_on = may_be_half && !opens_alike(best.first(), list.first(), options.pegs);
                self.rest = self.rest.or((is_fragment || goes_on).then(|| list.line()));
            }
            if is_fragment {
                standing = Standing::Scrap;
            } else if list.first().is_in_sentence
                && list.len >= best.len.max(2)
                && !list.before.has(REVIEW)
            {
                standing = Standing::Plain;
            }
            rest = (may_be_tail(&list, best, options.pegs) && options.stated_disks().is_none())
                .then(|| best.line());
        }
        let beats = |(best, its): &(List, Standing)| {
            key(&list, standing, options.list) > key(best, *its, options.list)
        };
        let wins = standing > Standing::Scrap && self.best.as_ref().is_none_or(beats);
        let rival = self.best.as_ref().and_then(|(best, _)| {
            let (loser, winner) = if wins { (best, &list) } else { (&list, best) };
            self.may_be_answer(loser, winner, options.pegs).then(|| loser.line())
        });
        let stray = self.stray.take().filter(|it| self.may_be_answer(it, &list, options.pegs));
        let loser = if wins {
            self.rest = rest.or(rival).or(stray.map(|it| it.line()));
            self.best.replace((list, standing))
        } else {
            self.rest = self.rest.or(rival);
            Some((list, standing))
        };
        let is_noise = |list: &List| {
            matches!(list.last.form, Form::Board | Form::Worded(_)) && !list.sketch.is_legal
        };
        let loser = loser.filter(|(list, its)| *its != Standing::Trace && !is_noise(list));
        let is_tagged =
            |list: &&List| list.scope == Scope::Tagged && list.order >= self.tagged_from;
        self.aside =
            self.aside.or(loser.as_ref().map(|it| &it.0).filter(is_tagged).map(List::line));
        match loser {
            Some((list, its)) if list.len == 1 || its == Standing::Scrap => {
                self.scrap = self.scrap.max(Some(list.line()));
                self.stray = Some(list).filter(|_| its == Standing::Scrap);
            }
            Some((list, _)) => {
                (self.skipped, self.longest) =
                    (self.skipped + 1, self.longest.max((list.len, list.line())))
            }
            None => {}
        }
    }

    /// Whether the text leaves open that `loser` is the answer, or a part of it.
    fn may_be_answer(&self, loser: &List, winner: &List, pegs: u8) -> bool {
        if (loser.scope, loser.last.form) != (winner.scope, winner.last.form) {
            return false;
        }
        if loser.order.min(winner.order) < self.marked_from {
            // A later mark replaces an earlier one, however little it holds.
            return loser.order >= self.marked_from
                && loser.scope == Scope::Tagged
                && loser.last.form != Form::Joined
                && !loser.sketch.is_whole();
        }
        // The list right after a mark is what the mark announced, until it is taken back.
        let is_announced = loser.scope > Scope::Unmarked
            && loser.order == self.marked_from
            && loser.order < winner.order
            && loser.len > 1
            && loser.cut.is_none()
            && !(loser.before.has(REVIEW) || winner.before.has(RETRY | ASSIGNMENT))
            && !(loser.sketch.is_whole() && loser.len == winner.len);
        is_announced || is_stray_piece(loser, winner, pegs)
    }

    /// None of the lists so far has a better scope than this after all.
    pub(super) fn demote(&mut self, scope: Scope) {
        self.best.iter_mut().for_each(|(best, _)| best.scope = best.scope.min(scope));
    }

    /// Judges the best list if its scope is at least `least`, and else says why there is none.
    pub(super) fn judge(
        self,
        least: Scope,
        job: &mut Job,
    ) -> Result<Result<Attempt, Option<Note>>, ReadError> {
        let Some((list, _)) = self.best else {
            return Ok(Err(self.scrap.map(|line| Note::OnlyExamples { line })));
        };
        let (line, (moves, longest), is_reasoning) =
            (list.line(), self.longest, list.scope == Scope::Reasoning);
        if list.scope < least {
            return Ok(Err(Some(if is_reasoning {
                Note::OnlyInReasoning { line }
            } else {
                Note::OutsideAnswer { line }
            })));
        }
        let notes = [
            (self.skipped > 0).then_some(Note::OtherLists { line, skipped: self.skipped }),
            (moves > list.len).then_some(Note::LongerList { line: longest, moves }),
            self.scrap.filter(|&scrap| scrap >= line).map(|line| Note::LeftAside { line }),
            is_reasoning.then_some(Note::InReasoning),
        ];
        let mut attempt = list.judge(job)?;
        let other = self.rest.or(self.aside.filter(|_| job.options.strict));
        if let Some(other) =
            other.filter(|_| attempt.verdict == Verdict::Solved && !job.options.chooses_list())
        {
            return Err(ReadError::Ambiguous(format!(
                "the moves at line {line} solve a puzzle, but those at line {other} may be part \
                 of the same answer: write one whole list, or choose with --list"
            )));
        }
        attempt.add_notes_first(notes.into_iter().flatten().collect());
        Ok(Ok(attempt))
    }
}
