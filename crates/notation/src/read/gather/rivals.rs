//! What the lists that lost mean for the verdict on the one that won.

use super::{
    list::{List, Standing},
    section::Scope,
};
use crate::read::{
    Options, ReadError, Verdict,
    clause::{DiskMark, Form, says::*},
    meaning::{CONVINCING, RoughGame},
};

/// The lines that put a list's verdict in doubt.
#[derive(Clone, Copy, Default)]
pub(super) struct Rivals {
    /// It is half of a list that changes its notation, and these are the lines of both halves.
    pub(super) halves: Option<(u64, u64)>,
    /// None of its moves, but perhaps part of the same answer.
    pub(super) left_out: Option<u64>,
    /// With `--strict`: it may be a move, or may be none.
    pub(super) stray: Option<u64>,
    /// The same answer once more, but wrong.
    wrong_twin: Option<u64>,
    /// A much longer solution above it, which it may only quote.
    whole_above: Option<u64>,
}

impl Rivals {
    /// Those of `winner`, once it has beaten `loser`.
    pub(super) fn after(winner: &List, loser: List, options: &Options) -> Rivals {
        let (known, line) = (winner.rivals, loser.line());
        let pair = Pair::of(winner, &loser);
        let is_quoted = !pair.is_later && !pair.is_replaced && is_excerpt(winner, &loser);
        let whole_above =
            (is_quoted && loser.game.is_whole() && winner.cut.is_none()).then_some(line);
        let halves = pair.halves(options);
        // A tag does not stand against a final answer or a correction below it.
        let may_count = loser.section.scope == winner.section.scope
            || pair.is_later
                && loser.section.scope > Scope::Reasoning
                && loser.follows(MARK | RETRY);
        let left_out = (may_count && pair.may_belong(options)).then_some(line);
        // An answer that is given several times has to be right each time.
        let is_twin = may_count && pair.is_twin();
        // With a move missing, it may still solve a smaller puzzle.
        let is_smaller = loser.game.is_legal && loser.game.disks() < winner.game.disks();
        let inherited = loser.rivals.wrong_twin.filter(|_| is_twin);
        Rivals {
            halves: known.halves.or(halves),
            left_out: known.left_out.or(left_out),
            wrong_twin: known
                .wrong_twin
                .or(inherited)
                .or_else(|| (is_twin && (is_smaller || loser.fails(options))).then_some(line)),
            whole_above: known.whole_above.or(whole_above),
            ..known
        }
    }

    /// Those of `winner`, whose lines are woven with those of `trace`.
    pub(super) fn after_trace(winner: &List, trace: List, options: &Options) -> Rivals {
        let (known, line) = (winner.rivals, trace.line());
        let is_twin = trace.is_twin_of(winner) || winner.is_twin_of(&trace);
        let has_moves = !matches!(trace.last.form, Form::Board | Form::Worded(_))
            && !trace.last.has_strange_pegs();
        let stray = (options.strict && winner.tag().is_some() && has_moves).then_some(line);
        let wrong_twin = || (is_twin && trace.fails(options)).then_some(line);
        Rivals {
            wrong_twin: known.wrong_twin.or_else(wrong_twin),
            stray: known.stray.or(stray),
            ..known
        }
    }

    /// Refuses the list at `line` if its verdict is in doubt. It has none if it cannot be read.
    pub(super) fn allow(self, line: u64, verdict: Option<Verdict>) -> Result<(), ReadError> {
        let doubt = match verdict {
            _ if let Some((first, second)) = self.halves => format!(
                "the moves at line {second} seem to carry on those at line {first} in another \
                 notation: write them all alike"
            ),
            Some(Verdict::Solved) if let Some(other) = self.stray => {
                return Err(ReadError::Ambiguous(format!(
                    "--strict cannot tell whether line {other} makes a move or only speaks of one: \
                     give only the list, or leave out --strict"
                )));
            }
            Some(Verdict::Solved) if let Some(other) = self.wrong_twin.or(self.left_out) => {
                format!(
                    "the moves at line {line} solve a puzzle, but those at line {other} may be part \
                 of the same answer: write one whole list"
                )
            }
            Some(Verdict::Unfinished) if let Some(other) = self.whole_above => format!(
                "the moves at line {line} are unfinished, and may only illustrate the solution at \
                 line {other}: write one whole list"
            ),
            _ => return Ok(()),
        };
        Err(ReadError::Ambiguous(format!("{doubt}, or choose with --list")))
    }
}

/// Whether it is too short to be the same answer as `other`, with a move or two missing.
pub(super) fn is_excerpt(list: &List, other: &List) -> bool {
    3 * list.len < 2 * other.len
}

struct Pair<'a> {
    winner: &'a List,
    loser: &'a List,
    earlier: &'a List,
    later: &'a List,
    /// The loser is the later of the two.
    is_later: bool,
    /// Their first moves take the same disk from the same peg.
    opens: bool,
    /// The text says that the later stands in for the earlier.
    is_replaced: bool,
}

impl<'a> Pair<'a> {
    fn of(winner: &'a List, loser: &'a List) -> Pair<'a> {
        let is_later = loser.order > winner.order;
        let (earlier, later) = if is_later { (winner, loser) } else { (loser, winner) };
        let opens = later.first().opens_like(earlier.first());
        let is_replaced = earlier.section.part != later.section.part
            || earlier.follows(REVIEW) && (!earlier.follows(RECAP) || is_excerpt(earlier, later))
            || later.follows(RETRY | ASSIGNMENT | RUN)
            || later.follows(CLOSE) && later.gap.has(CLOSE) && opens;
        Pair { winner, loser, earlier, later, is_later, opens, is_replaced }
    }

    /// Whether the loser may be the answer, given once more.
    fn is_twin(&self) -> bool {
        let Pair { winner, loser, .. } = *self;
        let is_final = self.is_later && loser.is_marked() && loser.len >= CONVINCING;
        (is_final || loser.follows(RECAP) && loser.len > CONVINCING || !is_excerpt(loser, winner))
            && loser.standing > Standing::Scrap
            && (self.is_later || !self.is_replaced)
    }

    /// The lines of the two, if the later carries the earlier on in another notation.
    fn halves(&self, options: &Options) -> Option<(u64, u64)> {
        let Pair { earlier, later, .. } = *self;
        let is_open = earlier.len >= CONVINCING && earlier.game.is_legal && earlier.cut.is_none();
        let is_new = later.follows(OVER | ASSIGNMENT | CLOSE | RUN)
            || earlier.section.part != later.section.part
            || earlier.last.form == later.last.form;
        let [carried, fresh] = [earlier.game.clone(), RoughGame::new(later.held.iter(), options)]
            .map(|mut game| game.run(later.held.iter(), u64::MAX).0);
        let goes_on = match later.first().claim.from {
            None => later.standing == Standing::Plain && !earlier.game.is_whole(),
            _ => carried >= CONVINCING.max(fresh + u64::from(self.opens)),
        };
        (is_open && goes_on && !is_new).then(|| (earlier.line(), later.line()))
    }

    /// Whether the text leaves open that the loser is the answer, or a part of it.
    fn may_belong(&self, options: &Options) -> bool {
        let Pair { winner, loser, earlier, later, is_later, opens, is_replaced } = *self;
        // Either end of a solution is a whole one of a smaller puzzle.
        let is_tail = !opens && later.follows(ASSIGNMENT) && earlier.follows(ASSIGNMENT);
        let may_be_part = options.stated_disks().is_none()
            && (winner.len == 1 || (loser.len > winner.len || is_tail) && !winner.follows(RETRY));
        let is_lone = !is_later
            && loser.len == 1
            && !matches!(loser.last.disk_mark(), DiskMark::None | DiskMark::Called(_))
            && loser.last.form == winner.last.form;
        let is_alike = is_lone || earlier.last.is_written_like(later.first());
        let is_plain = loser.standing == Standing::Plain;
        let (ours, theirs) = (winner.game.latest, loser.game.latest);
        let ends_elsewhere = ours.to != theirs.to && ours.names_pegs_like(theirs);
        match () {
            _ if loser.last.form == Form::Board => false,
            _ if options.strict && loser.tag().is_some() && loser.tag() == winner.tag() => true,
            _ if loser.game.is_whole() => {
                ends_elsewhere
                    && (is_plain || loser.len == winner.len)
                    && !is_replaced
                    && !later.follows(CLOSE)
            }
            _ if may_be_part && loser.standing > Standing::Scrap => true,
            // A legal check from the start is no part of the answer.
            _ if is_later && loser.game.is_legal && loser.len > 1 && opens => false,
            _ => {
                !is_replaced
                    && (is_alike
                        || is_later && loser.len == 1 && loser.last.label == Some(1)
                        || is_plain && loser.game.legal > 0)
            }
        }
    }
}
