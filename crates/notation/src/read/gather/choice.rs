//! Which list is the answer: the one with the greatest key.

use super::{
    list::{List, Standing},
    rivals::{Rivals, is_excerpt},
    section::Scope,
};
use crate::read::{
    ListChoice, Note, Options,
    clause::{Form, Written, says::*},
    meaning::CONVINCING,
    text::class::{Classes, MOVE, ON, TARGET},
};

#[derive(Default)]
pub(super) struct Choice {
    best: Option<List>,
    /// The number of lists that lost, and the length and line of the longest.
    pub(super) skipped: u64,
    longest: (u64, u64),
    /// The last line with moves that made no list.
    pub(super) scrap: Option<u64>,
}

/// `best` is the best list before it.
fn standing(list: &List, best: Option<&List>, options: &Options) -> Standing {
    let (first, is_short) = (list.first(), list.len < CONVINCING);
    // One or two moves may be an accident of prose, and two boards its start and its goal.
    let is_accident = match (&first.written, &list.last.written) {
        (Written::Board(a), Written::Board(b)) => {
            a.names().zip(b.names()).filter(|(a, b)| a != b).count() != 1
                || list.last.said.has(TARGET)
        }
        // "Disk 2 f" is the start of a sentence.
        _ if first.form == Form::Target || first.claim.from.is_none() && best.is_some() => {
            list.len == 1
        }
        _ => first.has_strange_pegs() && options.peg_names.is_none(),
    };
    // One line in unknown words, again and again, or lines that each name one peg twice, as the
    // rows of `0 0` at the unused end of an array do.
    let is_zeros = matches!(first.form, Form::Row(_)) && first.claim.from == first.claim.to;
    let is_refrain = (matches!(first.form, Form::Worded(_)) || is_zeros && !is_short)
        && list.held.iter().all(|it| it.written == first.written || it.claim.from == it.claim.to);
    let is_bare = matches!(first.form, Form::Worded(_) | Form::Row(_) | Form::Joined);
    // "Disk 1 on C" tells of a position, and so does "1 to C, 2 to C".
    let is_noise = is_bare && (is_short || first.claim.from.is_none())
        || first.form == Form::Board
        || first.claim.from.is_none()
            && (first.said & (ON | MOVE) == ON
                || list.held.iter().all(|it| it.claim.to == first.claim.to));
    // After an ellipsis comes a piece from further on, unless it is as long as another try.
    let is_cut_short = |best: &List| {
        let is_try = list.len >= best.len && !list.follows(OMISSION) || list.follows(RETRY);
        best.cut.is_some() && best.section.part == list.section.part && !is_try
    };
    let is_mention = first.has(IN_SENTENCE) && first.row == list.last.row;
    let is_whole_answer =
        best.is_some_and(|best| !is_excerpt(list, best) && (!is_short || list.len >= best.len));
    match () {
        _ if is_short && is_accident || is_refrain || best.is_some_and(is_cut_short) => {
            Standing::Scrap
        }
        _ if is_noise || list.follows(REVIEW) && !(list.follows(RECAP) && is_whole_answer) => {
            Standing::Minor
        }
        _ if !list.follows(RETRY | ASSIGNMENT)
            && (list.len == 1
                || (is_mention || is_short && best.is_some_and(|it| !it.is_example()))
                    && !is_whole_answer) =>
        {
            Standing::Minor
        }
        _ => Standing::Plain,
    }
}

fn key(list: &List, choice: ListChoice) -> impl Ord + use<> {
    let (is_list, is_plain) = (list.standing > Standing::Scrap, list.standing == Standing::Plain);
    // Of plain lists under "Answer", the one right below it stands until another replaces it.
    let is_named = list.is_marked() || list.follows(RETRY | RUN | ASSIGNMENT);
    let weight = if is_plain {
        u64::from(is_named && list.section.scope == Scope::Headed)
    } else {
        list.len
    };
    let tag = list.tag().unwrap_or(0);
    match choice {
        ListChoice::Last => (is_list, list.section.scope, tag, is_plain, weight, list.order),
        ListChoice::First => {
            (is_list, Scope::Unmarked, 0, is_plain, list.len * u64::from(!is_plain), !list.order)
        }
        ListChoice::Longest => (is_list, Scope::Unmarked, 0, true, list.len, list.order),
    }
}

/// Of two lists whose lines are woven together, one is a trace of the other. Whether it is `list`.
fn is_trace(list: &List, other: &List) -> Option<bool> {
    let weight = |it: &List, rival: &List| {
        let clarity = match it.last.form {
            Form::Phrase(_) if !it.first().has_strange_pegs() => 3,
            Form::Board => 1,
            Form::Worded(_) if it.first().claim.from.is_none() => 0,
            _ => 2,
        };
        // A trace may have a line for each peg, and one more.
        (4 * it.len >= rival.len, it.game.legal >= CONVINCING, clarity, !it.order)
    };
    // A game's log has each move that was tried, and then each that was made.
    let has_more_tries = |it: &List, rival: &List| it.len > rival.len && it.is_twin_of(rival);
    let weight = |it, rival| (has_more_tries(it, rival), weight(it, rival));
    let are_woven = list.line() < other.last.line && other.line() < list.last.line;
    (are_woven && list.section.scope == other.section.scope && list.len.min(other.len) > 1)
        .then(|| weight(list, other) < weight(other, list))
}

impl Choice {
    pub(super) fn offer(&mut self, mut list: List, options: &Options) {
        if !options.chooses_list() && standing(&list, None, options) == Standing::Plain {
            let is_task =
                |it: &mut List| it.section.scope <= list.section.scope && it.states_puzzle();
            self.skipped += u64::from(self.best.take_if(is_task).is_some());
        }
        let rival = self.best.as_ref().filter(|best| best.standing > Standing::Scrap);
        list.standing = standing(&list, rival, options);
        let best = match (rival.and_then(|best| is_trace(&list, best)), &mut self.best) {
            (Some(is_trace), Some(best)) => {
                if !is_trace {
                    std::mem::swap(best, &mut list);
                }
                return best.rivals = Rivals::after_trace(best, list, options);
            }
            (None, Some(best)) => best,
            _ => return self.best = Some(list),
        };
        if key(&list, options.list) > key(best, options.list) {
            std::mem::swap(best, &mut list);
        }
        if matches!(list.last.form, Form::Board | Form::Worded(_)) {
            // What programs print around their moves is worth no note.
        } else if list.standing == Standing::Scrap || list.len == 1 && list.order > best.order {
            self.scrap = self.scrap.max(Some(list.line()));
        } else {
            self.skipped += 1;
            self.longest = self.longest.max((list.len, list.line()));
        }
        best.rivals = Rivals::after(best, list, options);
    }

    /// None of the lists so far has a better scope than this after all.
    pub(super) fn demote(&mut self, scope: Scope) {
        self.best.iter_mut().for_each(|best| best.section.scope = best.section.scope.min(scope));
    }

    /// The best list and the notes on its choice, or why none has a scope of at least `least`. `plan`
    /// is the line of one, if the text has several.
    pub(super) fn answer(
        self,
        least: Scope,
        plan: Option<u64>,
        options: &Options,
    ) -> Result<(List, Vec<Note>), Option<Note>> {
        let only_examples = |line: Option<u64>| line.map(|line| Note::OnlyExamples { line });
        let mut list = self.best.ok_or(only_examples(self.scrap))?;
        // Any one move solves a puzzle of one disk.
        let is_lone = list.len == 1 && list.tag().is_none() && options.stated_disks().is_none();
        list.rivals.left_out = list.rivals.left_out.or(self.scrap.or(plan).filter(|_| is_lone));
        let (line, scope, (moves, longest)) = (list.line(), list.section.scope, self.longest);
        let notes = [
            (self.skipped > 0).then_some(Note::OtherLists { line, skipped: self.skipped }),
            (moves > list.len).then_some(Note::LongerList { line: longest, moves }),
            self.scrap.filter(|&scrap| scrap >= line).map(|line| Note::LeftAside { line }),
            (scope == Scope::Reasoning).then_some(Note::InReasoning),
        ];
        match (list.standing, scope) {
            (Standing::Scrap, _) => Err(only_examples(self.scrap.max(Some(line)))),
            _ if scope >= least => Ok((list, notes.into_iter().flatten().collect())),
            (_, Scope::Reasoning) => Err(Some(Note::OnlyInReasoning { line })),
            _ => Err(Some(Note::OutsideAnswer { line })),
        }
    }
}
