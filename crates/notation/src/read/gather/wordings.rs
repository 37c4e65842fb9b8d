//! Decides, by the wordings that repeat, which doubtful clauses are moves.

use std::collections::HashMap;

use crate::read::{
    Options,
    clause::{Clause, Form, says::*},
    meaning::{CONVINCING, RoughGame},
    text::class::{CALL, CODE, COMMENT, Classes, DISK, ENGLISH, PHASE, TO, WORD},
};

/// The wordings that are remembered from one stretch of the text to the next.
const MOST_WORDINGS: usize = 1 << 12;

/// A line's form, its words, and whether they set it aside.
type Wording = (Form, String, bool);

#[derive(Default)]
pub(super) struct Wordings {
    counts: HashMap<Wording, u64>,
    /// For each form, whether its doubtful lines that repeat are moves or a trace, if that is plain.
    are_moves: HashMap<Form, Option<bool>>,
    /// The latest line that is a list by itself.
    list_line: u64,
    /// Each move is told twice, in two wordings.
    has_echoes: bool,
}

fn wording(clause: &Clause) -> Wording {
    // A trace may have any number of calls before a move: `hanoi(2, …) -> hanoi(1, …) -> A to C`.
    let follows_call = clause.has(IN_CODE) && clause.said.has(CALL) && clause.has(DIRECT);
    let words = if follows_call { "" } else { &clause.wording };
    (clause.form, words.into(), clause.has(HEDGED))
}

/// A program's first move may share its line with a prompt or with code, and still ends as the next.
fn lend_wordings(clauses: &mut [Clause]) {
    let is_unlinked =
        |it: &&mut Clause| it.has(UNLINKED) && it.claim.pegs().is_some() && !it.said.has(ENGLISH);
    let mut moves = clauses.iter_mut().filter(is_unlinked).peekable();
    while let (Some(it), Some(next)) = (moves.next(), moves.peek()) {
        if it.form == next.form && !next.wording.is_empty() && it.wording.ends_with(&next.wording) {
            it.wording.clone_from(&next.wording);
        }
    }
}

impl Wordings {
    /// Leaves doubtful only the clauses whose wording does not repeat.
    pub(super) fn resolve(&mut self, clauses: &mut [Clause], options: &Options) {
        lend_wordings(clauses);
        self.count(clauses);
        for clause in clauses.iter_mut().filter(|it| it.has(UNLINKED)) {
            match (self.repeats(clause), clause.form) {
                (false, _) => clause.set_aside(0),
                (true, Form::Worded(_)) => clause.says &= !DOUBT,
                _ => {}
            }
        }
        self.drop_traces(clauses, options);
        self.drop_restatements(clauses);
    }

    fn count(&mut self, clauses: &mut [Clause]) {
        if self.counts.len() > MOST_WORDINGS {
            self.counts.retain(|_, count| *count > MOST_WORDINGS as u64);
        }
        for line in clauses.chunk_by_mut(|one, next| one.row == next.row) {
            // A few moves in a line of prose are one example, and more are a list.
            if line.iter().filter(|it| it.is_move()).count() as u64 > CONVINCING {
                self.list_line = line[0].row;
            }
            let mut listed = line.iter_mut().filter(|it| it.row == self.list_line).peekable();
            while let Some(it) = listed.next() {
                // "So my moves are A-C, A-B, …"
                let is_bare =
                    |next: &&mut Clause| next.is_move() && !next.said.has(WORD & !(DISK | TO));
                if !it.has(HEADING) && (!it.said.has(ENGLISH) || listed.peek().is_some_and(is_bare))
                {
                    it.says &= !LOOSE;
                }
            }
            let is_listed = |it: &&Clause| it.row == self.list_line && it.has(MENTION);
            let mut doubtful = line.iter().filter(|it| it.has(DOUBT));
            for clause in doubtful.next().into_iter().chain(doubtful.filter(is_listed)) {
                *self.counts.entry(wording(clause)).or_default() += 1;
            }
        }
    }

    /// Whether it is doubtful, and other lines are worded like it.
    fn repeats(&self, clause: &Clause) -> bool {
        let least = match clause.form {
            _ if !clause.has(DOUBT) || !clause.is_move() => return false,
            _ if !clause.has(HEDGED) => 2,
            Form::Phrase(_) => CONVINCING,
            Form::Tuple(_) if clause.said & (CODE | CALL) == CODE => CONVINCING,
            _ => return false,
        };
        self.counts.get(&wording(clause)).is_some_and(|&count| count >= least)
    }

    /// Doubtful lines that repeat are a trace if the other moves get as far without them.
    fn drop_traces(&mut self, clauses: &mut [Clause], options: &Options) {
        for at in 0..clauses.len() {
            let Some(form) = self.repeats(&clauses[at]).then_some(clauses[at].form) else {
                continue;
            };
            let are_moves = self.are_moves.get(&form).copied().unwrap_or_else(|| {
                let all = clauses.iter().filter(|it| it.form == form);
                let sure = all.clone().filter(|it| !it.has(DOUBT));
                let with = all.filter(|it| !it.has(DOUBT) || self.repeats(it));
                let mut game = RoughGame::new(with.clone(), options);
                let without = game.clone().run(sure.clone(), u64::MAX).0;
                let with = game.run(with, u64::MAX).0;
                let are_most = sure.count() < CONVINCING as usize;
                // Comments tell of a list that is written some other way.
                if are_most && clauses[at].said.has(COMMENT) {
                    let others = clauses.iter().filter(|it| it.is_sure() && !it.said.has(COMMENT));
                    return Some((others.count() as u64) < CONVINCING);
                }
                // A tree of calls below an unfinished list may carry it on by chance.
                let is_below =
                    clauses[at].has(HEDGED) && !clauses[at..].iter().any(Clause::is_sure);
                let with =
                    if is_below && with < without + CONVINCING { with.min(without) } else { with };
                (are_most || with != without).then_some(are_most || with > without)
            });
            self.are_moves.insert(form, are_moves);
            match are_moves {
                Some(true) => clauses[at].says &= !DOUBT,
                Some(false) => clauses[at].set_aside(0),
                None => {}
            }
        }
    }

    /// A heading may announce the move below it, and a program may tell each move twice.
    fn drop_restatements(&mut self, clauses: &mut [Clause]) {
        let moves: Vec<_> =
            clauses.iter().enumerate().filter(|(_, it)| it.is_move() && !it.has(HEDGED)).collect();
        let (mut headings, mut echoes, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        // Lines in one frame are a list, if two of them are not told again below.
        let is_retold =
            |at: usize| moves.get(at + 1).is_some_and(|it| moves[at].1.claim.restates(it.1.claim));
        let told_once: Vec<_> = (0..moves.len()).filter(|&at| !is_retold(at)).collect();
        let is_list =
            |frame| told_once.iter().filter(|&&at| moves[at].1.frame == frame).nth(1).is_some();
        for &[(at, one), (next_at, next)] in moves.array_windows() {
            if !one.claim.restates(next.claim) {
                continue;
            }
            let is_outlined = (next_at == at + 1 && one.frame.is_marked())
                && one.frame != next.frame
                && !is_list(one.frame);
            // "Step 2: Move disk 3 from A to C", above `A-C`.
            let is_step = one.claim.is_of_larger() && !matches!(next.form, Form::Worded(_));
            steps.extend((is_outlined && is_step).then_some(at));
            let are_bullets =
                one.margin.bullet.zip(next.margin.bullet).is_some_and(|(a, b)| a != b);
            // Among the moves, what a heading stands above ends at the next heading like it.
            let is_like = |it: &Clause| it.frame == one.frame && it.row > one.row;
            let is_alone = (at > moves[0].0 && one.frame.is_marked())
                && clauses[at..next_at].iter().any(is_like);
            let is_heading = one.has(HEADING)
                && (one.row < next.row || one.wording != next.wording)
                && !is_alone
                && !next.has(HEADING)
                && !next.said.has(PHASE);
            // "Output:" is no part of a wording.
            let is_labelled = next.has(IN_SENTENCE) && !one.has(IN_SENTENCE);
            // An echo has none of its own: what follows it is the move made again.
            match echoes.last().is_none_or(|&(_, echo)| echo != at) {
                true if is_heading || is_outlined && are_bullets => headings.push(at),
                true if wording(one) != wording(next) || is_labelled => echoes.push((at, next_at)),
                _ => {}
            }
        }
        // Two may be slips, unless there are no other moves.
        self.has_echoes |=
            echoes.len() > 1 + usize::from(moves.len() > 4) && 3 * echoes.len() >= moves.len();
        for &(one, next) in echoes.iter().filter(|_| self.has_echoes) {
            // The move is the one that names its source. The echo may name its disk.
            let has_source = clauses[one].claim.from == clauses[next].claim.from;
            let (at, echo) = if has_source { (one, next) } else { (next, one) };
            if !clauses[echo].has(UNLINKED) {
                let disk = clauses[echo].subject;
                clauses[at].name_disk(disk);
            }
            clauses[echo].says &= !BROKEN;
            headings.push(echo);
        }
        headings.extend(steps.into_iter().filter(|_| !self.has_echoes));
        headings.into_iter().for_each(|at| clauses[at].set_aside(0));
    }
}
