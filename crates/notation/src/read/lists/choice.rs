//! Which list is the answer.

use super::{Surroundings, list::List};
use crate::read::{
    ListChoice, Options,
    event::{DiskMark, Form, Setting, Written},
    text::{name::Name, words::Word},
};

/// How much a list looks like an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Not at all: a piece from after an ellipsis, or words that happen to look like moves.
    Scrap,
    /// One move by itself.
    Lone,
    /// In a sentence, or rows that may be any numbers: it wins only by its length.
    Weak,
    Plain,
}

#[derive(Clone, Copy)]
struct Extent {
    len: u64,
    line: u64,
}

#[derive(Default)]
pub(super) struct Choice {
    best: Option<(List, Rank)>,
    /// The number of lists that lost, and the longest of them.
    skipped: u64,
    longest: Option<Extent>,
    /// The last line where a move that made no list was left aside.
    scrap: Option<u64>,
}

fn rank(list: &List, options: &Options) -> Rank {
    let first = list.first();
    let is_guess = |(from, _): (Name, Name)| {
        matches!(from, Name::Word(_))
            && Word::of(&from.to_string()) == Word::Unknown
            && options.peg_names.is_none()
    };
    let is_shaky = list.sketch.legal < list.len.min(3) || list.len < 3;
    match first.form {
        _ if list.follows_ellipsis => Rank::Scrap,
        _ if list.len < 3 && first.written.likely_pegs(options.pegs).is_some_and(is_guess) => {
            Rank::Scrap
        }
        Form::Board if first.written == Written::Leap && list.len == 1 => Rank::Scrap,
        _ if list.len == 1 && list.cut.is_none() && options.stated_disks() != Some(1) => Rank::Lone,
        _ if list.len == 2
            && first.is_doubtful
            && list.last.is_doubtful
            && first.wording.words != list.last.wording.words =>
        {
            Rank::Lone
        }
        Form::Board => Rank::Weak,
        _ if list.setting == Setting::Sentence => Rank::Weak,
        _ if is_shaky && (list.setting == Setting::Naked || first.is_doubtful) => Rank::Weak,
        _ => Rank::Plain,
    }
}

/// Whether `later` is only a piece from further on in `earlier`, which was cut short.
fn is_fragment(later: &List, earlier: &List, options: &Options) -> bool {
    let is_numbered_on = later.first().label.is_some_and(|label| label > 1);
    let is_whole =
        |height| options.stated_disks().map_or(later.len > earlier.len, |disks| height >= disks);
    let is_another_try = later.cut.is_some()
        || later.len > earlier.len
        || later.sketch.tower().is_some_and(is_whole);
    let opens = earlier.is_opened_like(later.first(), options.pegs) && !is_numbered_on;
    earlier.cut.is_some() && earlier.is_draft == later.is_draft && !(opens && is_another_try)
}

impl Choice {
    pub(super) fn offer(&mut self, list: List, options: &Options) {
        let rank = rank(&list, options);
        self.offer_ranked(list, rank, options);
    }

    /// Lists must come in the order in which they begin.
    fn offer_ranked(&mut self, list: List, mut rank: Rank, options: &Options) {
        let Some((best, best_rank)) = &self.best else {
            self.best = Some((list, rank));
            return;
        };
        // Moves with the board printed between them are one list, not two.
        let is_same = list.first().line <= best.last_line
            && list.first().form != best.first().form
            && (list.first().line < best.last_line
                || list.last_line > best.last_line
                || list.len == best.len);
        if !is_same && *best_rank >= Rank::Weak && is_fragment(&list, best, options) {
            rank = Rank::Scrap;
        }
        let precedence = |list: &List, other: &List| match list.first().form {
            Form::Phrase => other.sketch.legal <= list.len,
            Form::Board => false,
            _ => {
                other.first().form == Form::Board && other.sketch.legal <= list.len
                    || list.sketch.legal > other.len
            }
        };
        let wins = match options.list {
            _ if is_same => {
                precedence(&list, best) || !precedence(best, &list) && list.len > best.len
            }
            _ if rank.min(*best_rank) < Rank::Weak => {
                rank >= *best_rank && (rank > *best_rank || options.list != ListChoice::First)
            }
            ListChoice::First => rank > *best_rank && list.len >= best.len,
            ListChoice::Longest => list.len >= best.len,
            ListChoice::Last => {
                rank >= *best_rank
                    || list.len >= best.len
                    || best.is_draft && !list.is_draft && list.setting != Setting::Sentence
            }
        };
        let loser = if wins { self.best.replace((list, rank)) } else { Some((list, rank)) };
        match loser {
            _ if is_same => {}
            Some((list, Rank::Weak | Rank::Plain)) => {
                self.skip(1, Some(Extent { len: list.len, line: list.first().line }));
            }
            Some((list, _)) if !wins && (list.len > 1 || list.setting != Setting::Naked) => {
                self.scrap = Some(list.first().line);
            }
            _ => {}
        }
    }

    fn skip(&mut self, count: u64, longest: Option<Extent>) {
        self.skipped += count;
        self.longest = self.longest.into_iter().chain(longest).max_by_key(|extent| extent.len);
    }

    pub(super) fn mark_as_draft(&mut self) {
        if let Some((best, _)) = &mut self.best {
            best.is_draft = true;
        }
    }

    /// The choice among each lane's choice.
    pub(super) fn merge(mut lanes: [Choice; 3], options: &Options) -> Choice {
        lanes.sort_by_key(|lane| lane.best.as_ref().map(|(list, _)| list.first().line));
        let mut merged = Choice::default();
        for lane in lanes {
            let Some((list, rank)) = lane.best else { continue };
            // What else its lane held is worth a word only if the lane holds moves, not drawings.
            if rank == Rank::Plain || merged.best.is_none() && list.sketch.legal > 2 {
                merged.skip(lane.skipped, lane.longest);
                merged.scrap = merged.scrap.max(lane.scrap);
            }
            merged.offer_ranked(list, rank, options);
        }
        merged
    }

    /// The answer, if any list is one. What was passed over goes in `notes`.
    pub(super) fn answer(
        &mut self,
        around: &Surroundings,
        notes: &mut Vec<String>,
    ) -> Option<List> {
        let is_answer = |(list, rank): &(List, Rank)| match rank {
            Rank::Scrap => false,
            Rank::Lone if list.setting == Setting::Sentence => false,
            // `31` by itself is a count of moves.
            Rank::Lone if list.first().text.trim().parse::<u8>().is_ok() => false,
            Rank::Lone
                if list.first().is_doubtful
                    && matches!(
                        list.first().written,
                        Written::Move { disk: DiskMark::None | DiskMark::Bare(2..), .. }
                    ) =>
            {
                false
            }
            Rank::Lone if list.first().is_doubtful || list.setting == Setting::Naked => {
                around.plans == 0 && around.prose <= 2
            }
            Rank::Lone => around.plans == 0,
            Rank::Weak | Rank::Plain => true,
        };
        let Some((list, _)) = self.best.take_if(|best| is_answer(best)) else {
            let line = self.best.as_ref().map(|(list, _)| list.first().line).or(around.first_aside);
            notes.extend(line.map(|line| {
                format!("line {line} has moves only as an example, a fragment or code, so it was skipped")
            }));
            return None;
        };
        let line = list.first().line;
        if self.skipped > 0 {
            let others = if self.skipped == 1 {
                "1 other list was".into()
            } else {
                format!("{} other lists were", self.skipped)
            };
            notes.push(format!(
                "the list at line {line} was judged, and {others} skipped: --list chooses"
            ));
        }
        if let Some(Extent { len, line }) = self.longest.filter(|longest| longest.len > list.len) {
            notes.push(format!("a longer list, of {len} moves at line {line}, was skipped"));
        }
        if let Some(line) = self.scrap.filter(|&scrap| scrap >= list.last_line) {
            notes.push(format!(
                "line {line}, after the list, has a lone move or a fragment, which was skipped"
            ));
        }
        if list.is_draft {
            notes.push("the list is in the reasoning: no list follows it as the answer".into());
        } else if list.setting == Setting::Sentence && list.len > 1 {
            notes.push(
                "the list stands inside a sentence or an example, and no other is better".into(),
            );
        }
        Some(list)
    }
}
