//! Which cell of a row is which, and whether a bare number is a disk's or the move's.

use crate::read::{
    Columns, Options, ReadError,
    event::{DiskMark, Entry, Form, Written},
    text::{excerpt, name::Name},
};

/// Where a list keeps its pegs and its disks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    /// For rows that have no header.
    pub(super) columns: Option<Columns>,
    bare_is_disk: bool,
    label_is_disk: bool,
}

/// The likely layouts, likeliest first.
pub(super) struct Layouts {
    pub(super) all: Vec<Layout>,
    /// The first two differ only in a column that counts 1, 2, 3: disks or moves, equally likely.
    pub(super) are_rivals: bool,
}

impl Layout {
    /// The disk's number, and the pegs.
    pub(super) fn parts(&self, entry: &Entry) -> Option<(Option<u32>, Name, Name)> {
        match &entry.written {
            Written::Move { disk, from, to } => {
                let number = match *disk {
                    DiskMark::Named(number) => Some(number),
                    DiskMark::Bare(number) if self.bare_is_disk => Some(number),
                    _ => entry.label.filter(|_| self.label_is_disk),
                };
                Some((number, *from, *to))
            }
            Written::Cells(cells) => {
                let Columns { disk, from, to, .. } = self.columns?;
                let number = match disk {
                    Some(at) => Some(cells.get(at)?.number()?),
                    None => None,
                };
                Some((number, *cells.get(from)?, *cells.get(to)?))
            }
            Written::Board(_) | Written::Leap => None,
        }
    }

    /// The layout as `--columns` takes it.
    pub(super) fn as_option(&self) -> String {
        let bare = if self.bare_is_disk { "disk,from,to" } else { "-,from,to" };
        self.columns.map_or(bare.into(), |columns| columns.to_string())
    }

    pub(super) fn note(&self, entries: &[Entry], options: &Options) -> Option<String> {
        let has_bare = entries.iter().any(|entry| bare(entry).is_some());
        match self.columns {
            _ if options.columns.is_some() => None,
            Some(columns) => Some(format!("the columns were read as {columns}")),
            None if self.label_is_disk || has_bare && self.bare_is_disk => {
                Some("the number with each move was read as its disk".into())
            }
            None => has_bare.then(|| "the number with each move was not read as a disk".into()),
        }
    }
}

fn bare(entry: &Entry) -> Option<u32> {
    match entry.written {
        Written::Move { disk: DiskMark::Bare(number), .. } => Some(number),
        _ => None,
    }
}

/// What a column of numbers holds, by how they change.
#[derive(Clone, Copy, PartialEq)]
enum Trend {
    Disks,
    Steps,
    Either,
}

fn trend(numbers: &[u32], options: &Options) -> Trend {
    let rises =
        numbers.array_windows().filter(|[one, next]| one.checked_add(1) == Some(*next)).count();
    let most_disks = options.stated_disks().unwrap_or(hanoi_puzzle::MAX_DISKS);
    let is_past_disks = numbers.last().is_some_and(|&last| last > most_disks.into());
    match numbers.len() {
        3 if rises == 2 && !is_past_disks => Trend::Either,
        len if len > 1 && rises == len - 1 && is_past_disks => Trend::Steps,
        len if len > 3 && rises * 5 >= (len - 1) * 4 => Trend::Steps,
        _ => Trend::Disks,
    }
}

pub(super) fn candidates(entries: &[Entry], options: &Options) -> Result<Layouts, ReadError> {
    let rows: Vec<&[Name]> = entries
        .iter()
        .filter_map(|entry| match &entry.written {
            Written::Cells(cells) => Some(&cells[..]),
            _ => None,
        })
        .collect();
    let Some(width) = rows.first().map(|row| row.len()) else {
        return Ok(for_phrases(entries, options));
    };
    if let Some(columns) = options.columns {
        let (line, text) = (entries[0].line, excerpt(&entries[0].text));
        let way_out = format!("it has {width} columns, and --columns names {}", columns.count);
        return Err(ReadError::Garbled { line, text, way_out });
    }

    let column = |at: usize| rows.iter().filter_map(move |row| row.get(at));
    let numbers = |at: usize| column(at).filter_map(|cell| cell.number()).collect::<Vec<u32>>();
    let trends: Vec<Option<Trend>> = (0..width)
        .map(|at| {
            Some(numbers(at)).filter(|it| it.len() * 2 > rows.len()).map(|it| trend(&it, options))
        })
        .collect();
    let misfits = |(from, to): (usize, usize)| {
        let fits = |(from, to): (&Name, &Name)| {
            from.is_like(*to)
                && from != to
                && from.could_be_peg(options.pegs)
                && to.could_be_peg(options.pegs)
        };
        // A few slips do not count against a pair of columns.
        column(from)
            .zip(column(to))
            .filter(|&pegs| !fits(pegs))
            .count()
            .saturating_sub(1 + rows.len() / 10)
    };
    let mut pairs: Vec<(usize, usize)> =
        (0..width).flat_map(|to| (0..to).map(move |from| (from, to))).collect();
    let numeric = |(from, to): (usize, usize)| {
        usize::from(trends[from].is_some()) + usize::from(trends[to].is_some())
    };
    pairs.sort_by_cached_key(|&(from, to)| {
        (misfits((from, to)), numeric((from, to)), to - from, width - to)
    });
    let best = pairs.first().map(|&pair| (misfits(pair), numeric(pair)));
    pairs.retain(|&pair| Some((misfits(pair), numeric(pair))) == best);

    let mut layouts = Layouts { all: Vec::new(), are_rivals: false };
    for (from, to) in pairs {
        let with = |wanted: Trend| -> Vec<Option<usize>> {
            let others = (0..from).rev().chain(from + 1..width).filter(|&at| at != to);
            others.filter(|&at| trends[at] == Some(wanted)).map(Some).collect()
        };
        let mut disks = with(Trend::Disks);
        if disks.is_empty() {
            disks = with(Trend::Either).into_iter().take(1).chain([None]).collect();
            layouts.are_rivals |= layouts.all.is_empty() && disks.len() == 2;
        }
        layouts.all.extend(disks.into_iter().map(|disk| Layout {
            columns: Some(Columns { count: width, disk, from, to }),
            bare_is_disk: false,
            label_is_disk: false,
        }));
    }
    Ok(layouts)
}

fn for_phrases(entries: &[Entry], options: &Options) -> Layouts {
    let numbers: Vec<u32> = entries.iter().filter_map(bare).collect();
    let labels: Vec<u32> = entries.iter().filter_map(|entry| entry.label).collect();
    // The smallest disk makes every other move, so disks' numbers fall often.
    let falls = labels.array_windows().filter(|[one, next]| next < one).count();
    let is_unnumbered =
        numbers.is_empty() && entries.iter().all(|it| it.written.named_disk().is_none());
    let label_is_disk = is_unnumbered && falls > 0 && falls * 3 >= labels.len() - 1;
    let layout = |bare_is_disk| Layout { columns: None, bare_is_disk, label_is_disk };
    let is_constant = numbers.len() > 2 && numbers.iter().all(|&number| number == numbers[0]);
    let all = match (options.columns, trend(&numbers, options)) {
        (Some(columns), _) => vec![layout(columns.disk.is_some())],
        _ if is_constant && entries[0].form == Form::Phrase => vec![layout(false)],
        (_, Trend::Either) => vec![layout(true), layout(false)],
        (_, trend) => vec![layout(trend == Trend::Disks)],
    };
    Layouts { are_rivals: all.len() == 2, all }
}
