//! Moves that say which peg is which: English sentences, arrows and records with keys.

use super::{
    Find, Line,
    mention::{Mention, are_alike, is_key, leads_on, peg_after, word_as_name},
    pair,
};
use crate::read::{
    event::{DiskMark, Form, Written},
    text::{
        name::Name,
        token::Kind,
        words::{Role, Word},
    },
};

pub(super) struct Phrases {
    pub(super) finds: Vec<Find>,
    /// Whether the line moves several disks at once.
    pub(super) has_plan: bool,
}

pub(super) fn read(line: Line) -> Phrases {
    let phrases = Phrases { finds: Vec::new(), has_plan: false };
    let mut reader = PhraseReader { line, clause: Clause::default(), phrases, braces: 0 };
    let mut at = 0;
    while at < line.len() {
        at = reader.take(at);
        reader.complete(at);
    }
    reader.end_clause(at);
    reader.phrases
}

/// What has been said since the last move.
#[derive(Default)]
struct Clause {
    start: Option<usize>,
    disk: DiskMark,
    label: Option<u32>,
    from: Option<Mention>,
    to: Option<Mention>,
    /// The latest name that has no part yet, and the number before it.
    spare: Option<Mention>,
    numbers: [Option<u32>; 2],
    prose: usize,
    has_keys: bool,
    is_plan: bool,
    /// What should be the disk's number is none.
    is_garbled: bool,
    /// An arrow or a "to" lacks one of its pegs.
    dangles: bool,
}

struct PhraseReader<'a> {
    line: Line<'a>,
    clause: Clause,
    phrases: Phrases,
    braces: usize,
}

impl PhraseReader<'_> {
    /// Takes in the token at `at`, and any that belong to it. Gives the next.
    fn take(&mut self, at: usize) -> usize {
        let (line, next) = (self.line, at + 1);
        let is_quoted_key = line.tokens[at].is_quoted && line.kind(next) == Some(Kind::Colon);
        match line.tokens[at].kind {
            Kind::Word(Word::From) => return self.take_from(at, next),
            Kind::Word(Word::To) | Kind::Arrow | Kind::BackArrow => return self.take_to(at),
            Kind::Word(Word::Filler)
                if line.source(at) == "on"
                    && self.clause.from.is_some()
                    && peg_after(line, next).is_some_and(|to| !to.is_guess) =>
            {
                return self.take_to(at);
            }
            Kind::Word(_) if line.source(at) == "or" && self.goes_further(at) => {
                return self.take_to(at);
            }
            Kind::Symbol if line.source(at).starts_with(['<', '↔', '⇔', '⟷']) => {
                self.clause.dangles = true
            }
            Kind::Word(Word::Disk) => return self.take_disk(at),
            Kind::Word(Word::Role(Role::Source) | Word::ForeignFrom) if is_key(line, at) => {
                return self.take_from(at, next);
            }
            Kind::Word(Word::Role(Role::Target) | Word::ForeignTo) if is_key(line, at) => {
                return self.take_to(at);
            }
            Kind::Letter('f') if is_quoted_key => return self.take_from(at, next),
            Kind::Letter('t') if is_quoted_key => return self.take_to(at),
            Kind::Letter('d') if is_quoted_key => return self.take_disk(at),
            Kind::Word(Word::Disks) if is_one_disk(line, at) => {}
            Kind::Word(Word::Disks) => self.clause.is_plan = true,
            // `Moves 5-7 take them from B to C`
            Kind::Word(Word::Moves)
                if line.kind(at + 2) == Some(Kind::Dash) && line.is_joined(at + 3) =>
            {
                self.clause.is_plan = true
            }
            Kind::Word(Word::Peg) if line.is(next, Word::From) && !is_key(line, next) => {
                self.clause.is_plan |= self.clause.disk == DiskMark::None;
            }
            Kind::Word(Word::Size) if self.clause.disk == DiskMark::None => {
                self.clause.disk = DiskMark::InWords;
            }
            Kind::Word(Word::Move) => self.clause.to = None,
            Kind::Number(number) => self.take_number(at, number),
            Kind::Stop
                if !matches!(
                    line.kind_before(at),
                    Some(Kind::Number(_) | Kind::Word(Word::Step))
                ) =>
            {
                self.end_clause(at);
            }
            Kind::Open('{') => {
                self.braces += 1;
                if self.line.kinds(at.saturating_sub(2)..at).any(|kind| kind == Kind::Close) {
                    self.clause.dangles |= self.clause.from.or(self.clause.to).is_some();
                    self.end_clause(at);
                }
            }
            Kind::Colon if self.clause.from.is_none() && self.phrases.finds.is_empty() => {
                // What leads into a whole list is no part of its first move.
                let ahead = line.kinds(at..line.len().min(at + 24));
                if ahead.filter(|kind| matches!(kind, Kind::Arrow | Kind::Word(Word::To))).count()
                    > 1
                {
                    (self.clause.prose, self.clause.is_plan) = (0, false);
                }
            }
            kind => self.take_other(at, kind),
        }
        next
    }

    fn take_other(&mut self, at: usize, kind: Kind) {
        let Kind::Word(word) = kind else {
            if let Some(name) = self.line.name(at) {
                self.clause.spare = Some(Mention { name, end: at + 1, is_guess: false });
            }
            return;
        };
        let is_role = matches!(word, Word::Role(_));
        self.clause.prose += usize::from(word.is_prose() || is_role);
        let follows_name = self.clause.spare.is_some_and(|it| it.end == at && !it.is_guess);
        if !follows_name && let Some(mention) = word_as_name(self.line, at) {
            self.clause.spare = Some(mention);
        }
    }

    fn take_number(&mut self, at: usize, number: u32) {
        let (line, clause) = (self.line, &mut self.clause);
        let key = at.checked_sub(2).filter(|_| line.kind(at - 1) == Some(Kind::Colon));
        let is_on_shaft =
            line.kind_before(at) == Some(Kind::Dash) && line.kind(at + 1) == Some(Kind::Arrow);
        match key.and_then(|key| line.kind(key)) {
            // `A --1--> C`
            _ if is_on_shaft
                && let Some(left) = &mut clause.spare
                && matches!(left.name, Name::Letter(_)) =>
            {
                (clause.disk, left.end) = (DiskMark::Named(number), at + 1);
            }
            Some(Kind::Word(Word::Step | Word::Move)) if !leads_on(line, at + 1) => {
                clause.label = Some(number);
            }
            _ if line.is_label(at) => clause.label = Some(number),
            Some(Kind::Word(_)) if !leads_on(line, at + 1) => {}
            _ => {
                clause.numbers = [clause.numbers[1], Some(number)];
                let name = Name::Number(number);
                clause.spare = Some(Mention { name, end: at + 1, is_guess: false });
            }
        }
    }

    fn take_disk(&mut self, at: usize) -> usize {
        let line = self.line;
        let is_filler = |kind| matches!(kind, Kind::Word(Word::Step | Word::Filler) | Kind::Colon);
        let is_hyphen = line.kind(at + 1) == Some(Kind::Dash) && line.is_joined(at + 1);
        let mut place = line.skip(at + 1 + usize::from(is_hyphen), is_filler);
        place += usize::from(matches!(line.kind(place), Some(Kind::Open(_))));
        let number = match line.kind(place) {
            Some(Kind::Number(number)) => number,
            Some(Kind::Word(Word::Count(number))) => number.into(),
            Some(Kind::Stop | Kind::Symbol)
                if line.is(place + 1, Word::From) && line.source(place) != "." =>
            {
                self.clause.is_garbled = true;
                return place + 1;
            }
            Some(Kind::Word(Word::Unknown) | Kind::Letter(_))
                if line.is(place + 1, Word::From)
                    && !line.source(place).ends_with(['s', 'd', 'y']) =>
            {
                self.clause.disk = DiskMark::InWords;
                return at + 1;
            }
            _ => return at + 1,
        };
        let (next, after) = (line.kind(place + 1), line.kind(place + 2));
        let is_range = next == Some(Kind::Word(Word::And))
            || next == Some(Kind::Dash) && line.is_joined(place + 1) && line.is_joined(place + 2);
        let is_underneath = ["of", "on", "onto", "over"].contains(&line.source(at.wrapping_sub(1)));
        if is_range && matches!(after, Some(Kind::Number(_) | Kind::Word(Word::Disk))) {
            self.clause.is_plan = true;
            return place + 4;
        } else if !is_underneath && !self.names_last_disk(at, number, next) {
            (self.clause.disk, self.clause.is_plan) = (DiskMark::Named(number), false);
            self.clause.spare = None;
            self.clause.start.get_or_insert(at);
        }
        place + 1
    }

    /// Gives the disk to the move before it, as in `A -> C (disk 1)`, if it belongs there.
    fn names_last_disk(&mut self, at: usize, number: u32, next: Option<Kind>) -> bool {
        let Some(find) = self.phrases.finds.last_mut() else { return false };
        let is_near = at <= find.span.end + 2
            && !self
                .line
                .kinds(find.span.end..at)
                .any(|kind| matches!(kind, Kind::Close | Kind::Stop));
        let ends = matches!(next, None | Some(Kind::Close | Kind::Separator(_) | Kind::Stop));
        match &mut find.written {
            Some(Written::Move { disk, .. }) if is_near && ends => {
                if let DiskMark::Bare(label) = *disk {
                    find.label = Some(label);
                } else if matches!(disk, DiskMark::Named(_)) {
                    return false;
                }
                (*disk, find.is_doubtful) = (DiskMark::Named(number), false);
                true
            }
            _ => false,
        }
    }

    fn take_from(&mut self, at: usize, next: usize) -> usize {
        self.clause.start.get_or_insert(at);
        let Some(from) = peg_after(self.line, next) else {
            self.clause.dangles |= self.clause.disk != DiskMark::None;
            return next;
        };
        if leads_on(self.line, from.end) {
            self.clause.to = None;
        }
        self.clause.has_keys |= is_key(self.line, at);
        self.clause.from = Some(from);
        from.end
    }

    fn take_to(&mut self, at: usize) -> usize {
        let line = self.line;
        let is_arrow = matches!(line.tokens[at].kind, Kind::Arrow | Kind::BackArrow);
        let right = peg_after(line, at + 1);
        let is_chain = self.goes_further(at);
        let is_close = |left: &Mention| {
            let is_filler = |kind| matches!(kind, Kind::Word(_) | Kind::Close | Kind::Dash);
            left.end == at || at <= left.end + 2 && line.kinds(left.end..at).all(is_filler)
        };
        let clause = &mut self.clause;
        let left = clause.spare.filter(is_close).filter(|_| clause.from.is_none());
        match (left, right) {
            _ if is_chain => {
                self.phrases.finds.push(Find::broken(at..at + 2));
                return at + 2;
            }
            (Some(left), Some(right))
                if are_alike(left, right)
                    && (is_arrow
                        || !left.is_guess
                        || right.is_guess && !line.is(right.end, Word::From)) =>
            {
                if left.name.number().is_some() && clause.numbers[1] == left.name.number() {
                    clause.numbers = [None, clause.numbers[0]];
                }
                let was_prose = left.is_guess
                    || matches!(line.kind_before(left.end), Some(Kind::Word(Word::Role(_))));
                clause.prose -= usize::from(was_prose).min(clause.prose);
                clause.start.get_or_insert(left.end - 1);
                let is_back = line.tokens[at].kind == Kind::BackArrow;
                let (from, to) = if is_back { (right, left) } else { (left, right) };
                (clause.from, clause.to) = (Some(from), Some(to));
            }
            (_, Some(right)) if !is_arrow || clause.from.is_some() => {
                clause.start.get_or_insert(at);
                clause.to = Some(right);
            }
            _ => {
                let is_sure = |mention: Option<Mention>| mention.is_some_and(|it| !it.is_guess);
                let points_at_board = matches!(line.kind(at + 1), Some(Kind::Open(_)));
                clause.dangles |= is_sure(left.or(clause.from)) && !points_at_board;
                clause.dangles |= is_sure(right) && line.len() <= at + 2;
                clause.start.get_or_insert(at);
                return at + 1;
            }
        }
        right.map_or(at + 1, |right| right.end)
    }

    /// Whether a third peg follows the last move, as in `A -> B -> C` or `to B or C`.
    fn goes_further(&self, at: usize) -> bool {
        let line = self.line;
        let is_peg = |find: &Find| {
            let pegs = find.written.as_ref().and_then(|written| written.likely_pegs(line.pegs));
            find.span.end == at
                && pegs.zip(line.name(at + 1)).is_some_and(|((_, to), next)| to.is_like(next))
        };
        self.phrases.finds.last().is_some_and(is_peg)
            && !matches!(
                line.kind(at + 2),
                Some(
                    Kind::Colon | Kind::Open(_) | Kind::Word(_) | Kind::Number(_) | Kind::Letter(_)
                )
            )
    }

    /// Makes a move of the clause, once it has both pegs.
    fn complete(&mut self, end: usize) {
        let (Some(from), Some(to)) = (self.clause.from, self.clause.to) else { return };
        let clause = std::mem::take(&mut self.clause);
        let span = clause.start.unwrap_or(0)..end.min(self.line.len());
        let (disk, label) = match (clause.disk, clause.numbers) {
            (DiskMark::Named(_), [_, number]) => (clause.disk, clause.label.or(number)),
            (_, [first, Some(number)]) => (DiskMark::Bare(number), clause.label.or(first)),
            (disk, _) => (disk, clause.label),
        };
        let (is_named, is_guess) =
            (matches!(disk, DiskMark::Named(_)), from.is_guess || to.is_guess);
        if clause.is_garbled
            || clause.dangles && clause.prose == 0 && !self.phrases.finds.is_empty()
        {
            self.phrases.finds.push(Find::broken(span));
        } else if clause.is_plan {
            self.phrases.has_plan = true;
        } else if !are_alike(from, to) && is_guess {
            self.phrases.finds.extend((clause.prose == 0).then(|| Find::broken(span)));
        } else if !is_guess || is_named || clause.prose == 0 {
            let is_wordy = clause.prose > usize::from(is_named);
            let is_setting = clause.has_keys && self.braces == 0 && !is_named;
            let (from, to) = pair(from.name, to.name);
            let find = Find::new(span, Written::Move { disk, from, to }, Form::Phrase);
            let is_doubtful = is_guess || is_wordy || is_setting;
            self.phrases.finds.push(Find { label, is_doubtful, ..find });
        }
    }

    /// Reports a clause that came most of the way to a move.
    fn end_clause(&mut self, end: usize) {
        let clause = std::mem::take(&mut self.clause);
        let is_first = self.phrases.finds.is_empty();
        let has_source = clause.from.is_some_and(|from| !from.is_guess);
        let is_unfinished = clause.dangles
            || has_source && (is_first && !clause.has_keys || clause.disk != DiskMark::None);
        let is_aside = !is_first
            && clause.start.is_some_and(|start| {
                self.line.kinds(start.saturating_sub(3)..start).any(|kind| kind == Kind::Open('('))
            });
        if is_unfinished && !clause.is_plan && !is_aside && clause.prose <= usize::from(is_first) {
            let end = end.min(self.line.len());
            self.phrases.finds.push(Find::broken(clause.start.unwrap_or(0).min(end - 1)..end));
        }
    }
}

/// Whether the plural at `at` is a program's `1 disks`, and not `n-1 disks`.
fn is_one_disk(line: Line, at: usize) -> bool {
    line.kind_before(at) == Some(Kind::Number(1)) && line.kind_before(at - 1) != Some(Kind::Dash)
}
