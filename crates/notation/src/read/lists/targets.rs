//! A list whose moves name no source: each disk leaves the peg that it last went to. Such lines
//! are also the headings and the slips of other lists, so they count only where there is no other.

use std::{collections::BTreeMap, rc::Rc};

use hanoi_puzzle::Peg;

use super::{Job, choice::Choice, lane::Lane, sketch::Sketch};
use crate::read::{
    Options, Place,
    event::{DiskMark, Entry, Form, Remark, RemarkKind, Setting, Written},
    meaning::CONVINCING,
    text::name::Name,
};

/// The lines are held until the input ends. This is room for 15 disks and some last words.
const MOST_LINES: usize = 40_000;

/// The lines from the first such move on, and one more than the limit if there are too many.
#[derive(Default)]
pub(super) struct Targets(Vec<Rc<Remark>>);

impl Targets {
    pub(super) fn add(&mut self, remark: &Rc<Remark>) {
        if (remark.target.is_some() || !self.0.is_empty()) && self.0.len() <= MOST_LINES {
            self.0.push(remark.clone());
        }
    }

    /// The list, if it is all in one piece and holds all the input's `broken` moves.
    pub(super) fn finish(
        self,
        broken: u64,
        job: &mut Job,
        notes: &mut Vec<String>,
    ) -> Option<Choice> {
        let last = self.0.iter().rposition(|remark| remark.target.is_some())?;
        let pegs: Vec<Name> = self.0.iter().filter_map(|it| Some(it.target?.1)).collect();
        // After a heading, the disks may be back at the start.
        let is_one_piece = self.0[..last].iter().all(|remark| {
            remark.target.is_some() || matches!(remark.kind, RemarkKind::Blank | RemarkKind::Filler)
        });
        let is_whole = self.0.len() <= MOST_LINES && pegs.len() as u64 == broken;
        if !is_one_piece || !is_whole || pegs.len() < 2 {
            return None;
        }
        let entries = self.likelier_reading(&pegs, job.options, notes)?;
        let (mut lane, mut entries) = (Lane::default(), entries.into_iter());
        for remark in &self.0 {
            match remark.target.and_then(|_| entries.next()) {
                Some(entry) => _ = lane.push(entry, job),
                None => lane.remark(remark, job),
            }
        }
        Some(lane.finish(job))
    }

    /// In `Move disk 1 to 3` the first number may be the source after all. The rules tell which.
    fn likelier_reading(
        &self,
        pegs: &[Name],
        options: &Options,
        notes: &mut Vec<String>,
    ) -> Option<Vec<Entry>> {
        let mut places = BTreeMap::new();
        let by_disk = start_name(pegs, options).map_or(Vec::new(), |start| {
            self.entries(|disk, to| {
                (DiskMark::Named(disk), places.insert(disk, to).unwrap_or(start))
            })
        });
        if pegs[0].number().is_some() {
            let by_source = self.entries(|from, _| (DiskMark::None, Name::Number(from)));
            let [as_disk, as_source] =
                [&by_disk, &by_source].map(|it| Sketch::new(options.pegs).reach(it.iter()));
            if as_disk == as_source || as_disk.max(as_source) < CONVINCING as usize {
                return None;
            } else if as_source > as_disk {
                notes.push("the number after \"disk\" was read as the peg that it leaves".into());
                return Some(by_source);
            }
        }
        (!by_disk.is_empty()).then(|| {
            notes
                .push("no move names its source, so each disk leaves the peg that it is on".into());
            by_disk
        })
    }

    /// The moves, given the disk and the source for each line's number and target.
    fn entries(&self, mut complete: impl FnMut(u32, Name) -> (DiskMark, Name)) -> Vec<Entry> {
        let entry = |remark: &Rc<Remark>| {
            let (number, to) = remark.target?;
            let (disk, from) = complete(number, to);
            Some(Entry {
                written: Written::Move { disk, from, to },
                form: Form::Phrase,
                line: remark.line,
                text: remark.text.clone(),
                label: None,
                wording: remark.wording,
                setting: Setting::Plain,
                is_doubtful: false,
                trails_off: false,
                board: None,
            })
        };
        self.0.iter().filter_map(entry).collect()
    }
}

/// What the text would call the peg that the tower starts on, where its other names tell.
fn start_name(pegs: &[Name], options: &Options) -> Option<Name> {
    let start = match options.from {
        None => Peg::A,
        Some(Place::Tower(peg)) => peg,
        Some(Place::Position(position)) => position.tower_peg()?,
    };
    if let names @ [_, ..] = options.given_names() {
        return names.get(usize::from(start.index())).copied();
    }
    let is_ours = |name: &Name| matches!(name, Name::Letter('A'..='P'));
    if pegs.iter().all(is_ours) && pegs.iter().any(|name| *name <= Name::Letter('C')) {
        return Some(Name::Letter(start.letter()));
    }
    let first = match [0, options.pegs].map(|number| pegs.contains(&Name::Number(number.into()))) {
        [true, false] => 0,
        [false, true] => 1,
        _ => return None,
    };
    Some(Name::Number(first + u32::from(start.index())))
}
