//! Chooses among the ways to read a list. The usual way stands unless it fails at once and
//! another does not, so that a real mistake is never read away.

use hanoi_puzzle::Distance;

use super::{
    columns::{self, Layout},
    follower::{Follower, Whole},
    pegs,
    reading::{Numbering, Reading},
};
use crate::read::{
    Attempt, DiskOrder, Options, ReadError, Verdict,
    event::{DiskMark, Entry, Form, Written},
    lists::Job,
    text::name::Name,
};

/// The number of moves that a reading is tried on.
const TRIAL_MOVES: usize = 64;
/// The number of legal moves that shows a reading to be no accident.
pub(crate) const CONVINCING: u128 = 3;

/// The reading of a list that starts with `entries`, and the notes that state it.
pub(super) fn settle(
    entries: &[Entry],
    options: &Options,
) -> Result<(Reading, Vec<String>), ReadError> {
    let layouts = columns::candidates(entries, options)?;
    let mut tried = Vec::new();
    for &layout in &layouts.all {
        let trial = for_layout(layout, entries, options);
        let is_settled = trial.as_ref().is_ok_and(Trial::is_convincing);
        tried.push(trial);
        if is_settled && (!layouts.are_rivals || tried.len() > 1) {
            break;
        }
    }
    if let (true, [Ok(one), Ok(other), ..]) = (layouts.are_rivals, &tried[..])
        && one.verdict != other.verdict
    {
        let [first, second] = [one, other].map(|trial| trial.reading.layout.as_option());
        return Err(ReadError::Ambiguous(format!(
            "the numbers 1, 2, 3 may be disks ({}) or may count the moves ({}): \
             say which with --columns {first} or --columns={second}",
            one.verdict, other.verdict
        )));
    }
    let at = tried.iter().position(|trial| trial.as_ref().is_ok_and(Trial::is_convincing));
    let chosen = tried.into_iter().nth(at.unwrap_or(0));
    let chosen =
        chosen.unwrap_or_else(|| Err(ReadError::garbled(entries[0].line, &entries[0].text)))?;
    let notes = notes(&chosen, entries, options);
    Ok((chosen.reading, notes))
}

struct Trial {
    reading: Reading,
    verdict: Verdict,
    legal: u128,
}

impl Trial {
    fn run(reading: Reading, entries: &[Entry], options: &Options) -> Result<Trial, ReadError> {
        let entries = &entries[..entries.len().min(TRIAL_MOVES)];
        let mut job = Job { options, keeps_moves: false, distance: &mut Distance::without_search };
        let follower = Follower::start(reading.clone(), entries, &mut job)?;
        let whole = Whole { len: entries.len() as u64, is_cut: false };
        let Attempt { verdict, legal, .. } = follower.finish(entries, whole, &mut job)?;
        Ok(Trial { reading, verdict, legal })
    }

    fn is_convincing(&self) -> bool {
        self.legal >= CONVINCING
    }
}

fn for_layout(layout: Layout, entries: &[Entry], options: &Options) -> Result<Trial, ReadError> {
    let parts = || entries.iter().filter_map(|entry| layout.parts(entry));
    let mentions: Vec<Name> = parts().flat_map(|(_, from, to)| [from, to]).collect();
    let numbers: Vec<u32> = parts().filter_map(|(number, ..)| number).collect();
    // The letters of a position are ours, whatever the text calls the pegs.
    let own_letters = Options { peg_names: None, ..options.clone() };
    let naming = if entries[0].form == Form::Board { &own_letters } else { options };
    let mut best: Option<Trial> = None;
    for pegs in pegs::candidates(&mentions, naming) {
        let mut trials = numberings(&numbers, options).into_iter().map(|numbering| {
            let reading = Reading { layout, pegs: pegs.clone(), numbering, is_reversed: false };
            Trial::run(reading, entries, options)
        });
        let usual = trials.next().ok_or_else(|| ReadError::garbled(entries[0].line, ""))??;
        let trial = match usual.is_convincing() {
            true => usual,
            false => trials.flatten().find(Trial::is_convincing).unwrap_or(usual),
        };
        best = Some(match best {
            // To solve a puzzle whose start is stated too is no accident.
            Some(best) if options.from.is_some() && best.verdict == Verdict::Solved => best,
            Some(_) if options.from.is_some() && trial.verdict == Verdict::Solved => trial,
            Some(best) if best.legal == trial.legal && best.verdict != trial.verdict => {
                let [first, second] =
                    [&best, &trial].map(|it| it.reading.pegs.as_option(options.pegs));
                return Err(ReadError::Ambiguous(format!(
                    "the pegs may be numbered from 1 ({}) or from 0 ({}): \
                     say which with --peg-names {first} or --peg-names {second}",
                    best.verdict, trial.verdict
                )));
            }
            Some(best) if best.legal >= trial.legal => best,
            _ => trial,
        });
    }
    best.ok_or_else(|| ReadError::garbled(entries[0].line, &entries[0].text))
}

/// The ways that these disks may be numbered, likeliest first.
fn numberings(numbers: &[u32], options: &Options) -> Vec<Numbering> {
    let (Some(&first), Some(&highest)) = (numbers.first(), numbers.iter().max()) else {
        return vec![Numbering::SmallestFirst(1)];
    };
    let upward = match (first, numbers.contains(&0)) {
        (0, _) => vec![0, 1],
        (_, true) => vec![1, 0],
        (_, false) => vec![1],
    };
    // The largest disk of a long list, 0 or not, moves after all the moves that are held.
    let may_have_zero = upward.len() == 2 || numbers.len() >= TRIAL_MOVES;
    let downward = match options.stated_disks().map(u32::from) {
        Some(disks) if may_have_zero && highest < disks => vec![disks - 1, disks],
        Some(disks) => vec![disks],
        None => vec![highest, first],
    };
    let upward = upward.into_iter().map(Numbering::SmallestFirst);
    let downward = downward.into_iter().map(Numbering::LargestFirst);
    match options.disk_order {
        Some(DiskOrder::SmallestFirst) => upward.collect(),
        Some(DiskOrder::LargestFirst) => downward.collect(),
        None => upward.chain(downward).collect(),
    }
}

fn notes(chosen: &Trial, entries: &[Entry], options: &Options) -> Vec<String> {
    let Reading { layout, pegs, numbering, .. } = &chosen.reading;
    let is_row = matches!(entries[0].form, Form::Row(_) | Form::Joined);
    let is_backward = is_row && !chosen.is_convincing() && {
        let reversed = Reading { is_reversed: true, ..chosen.reading.clone() };
        Trial::run(reversed, entries, options).is_ok_and(|trial| trial.is_convincing())
    };
    let in_words = entries
        .iter()
        .find(|entry| matches!(entry.written, Written::Move { disk: DiskMark::InWords, .. }));
    [
        (entries[0].form == Form::Board).then(|| "the moves were read from a list of positions".into()),
        layout.note(entries, options),
        pegs.note(options.pegs),
        numbering.note(),
        in_words.map(|entry| format!("disks named in words, as on line {}, were not checked", entry.line)),
        is_backward.then(|| "the moves would begin legally with the target first: if that is meant, say so with --columns".into()),
    ]
    .into_iter()
    .flatten()
    .collect()
}
