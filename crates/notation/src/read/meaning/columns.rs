//! Which cell of a row is which, and whether a bare number is a disk's or the move's.

use super::{disks, pegs};
use crate::read::{
    Columns, Note, Options, ReadError,
    clause::{Clause, DiskMark, Form, Written},
    text::name::Name,
};

/// Where a list keeps its pegs and its disks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Layout {
    /// For rows that have no header. Where no source is named, its column is the target's.
    pub(super) columns: Option<Columns>,
    bare_is_disk: bool,
    pub(super) label_is_disk: bool,
    words_are_disks: bool,
    /// The target is a way round the pegs.
    pub(super) has_directions: bool,
    /// A move names what its disk lies on, as a planner's does: a larger disk, or an empty peg.
    pub(super) has_bases: bool,
}

pub(super) struct Parts {
    pub(super) disk: Option<u32>,
    pub(super) from: Option<Name>,
    pub(super) to: Name,
}

/// The likely layouts, likeliest first.
pub(super) struct Layouts {
    pub(super) all: Vec<Layout>,
    /// The first two differ only in a column that counts 1, 2, 3: disks or moves, equally likely.
    pub(super) are_rivals: bool,
}

impl Layout {
    fn of(count: usize, disk: Option<usize>, from: usize, to: usize) -> Layout {
        Layout { columns: Some(Columns { count, disk, from, to }), ..Layout::default() }
    }

    pub(super) fn parts(&self, clause: &Clause) -> Option<Parts> {
        let label = clause.label.filter(|_| self.label_is_disk);
        match &clause.written {
            Written::Move { disk, from, to } => {
                let disk = match *disk {
                    DiskMark::Named(number) | DiskMark::Sized(number) => Some(number),
                    DiskMark::Bare(number) if self.bare_is_disk => Some(number),
                    DiskMark::InWords(rank) if self.words_are_disks => Some(rank.into()),
                    DiskMark::Called(name) if self.words_are_disks => Some(name),
                    _ => label,
                };
                Some(Parts { disk, from: *from, to: *to })
                    .filter(|_| disk.is_some() || from.is_some())
            }
            // Among sentences that name their sources, one that does not.
            Written::Cells(cells) if matches!(clause.form, Form::Phrase(_)) => {
                Some(Parts { disk: clause.disk(), from: None, to: *cells.last()? })
            }
            Written::Cells(cells) => {
                let Columns { disk, from, to, count } = self.columns?;
                let name = |at: usize| match *cells.get(at)? {
                    Name::Disk(number) if !self.has_bases => Some(Name::Number(number)),
                    name => Some(name),
                };
                let disk = disk.map_or(Some(label), |at| cells.get(at)?.number().map(Some))?;
                Some(Parts { disk, from: name(from).filter(|_| from != to), to: name(to)? })
                    .filter(|_| cells.len() == count)
            }
            Written::Board(_) | Written::Nothing => None,
        }
    }

    /// The layout as `--columns` takes it.
    pub(super) fn as_option(&self) -> String {
        let bare = if self.bare_is_disk { "disk,from,to" } else { "-,from,to" };
        self.columns.map_or(bare.into(), |columns| columns.to_string())
    }

    pub(super) fn note(&self, clauses: &[Clause], options: &Options) -> Option<Note> {
        let has_bare = clauses.iter().any(|clause| bare(clause).is_some());
        match self.columns {
            _ if clauses[0].form == Form::Board => Some(Note::Positions),
            _ if self.has_directions => Some(Note::Directions),
            Some(columns) if columns.from == columns.to => Some(Note::NoSources),
            _ if options.columns.is_some() => None,
            None if clauses[0].form == Form::Target => Some(Note::NoSources),
            _ if clauses[0].form == Form::Target => Some(Note::SourceAsDisk),
            _ if self.label_is_disk => Some(Note::BareNumber { is_disk: true }),
            Some(columns) => Some(Note::Columns(columns)),
            None => has_bare.then_some(Note::BareNumber { is_disk: self.bare_is_disk }),
        }
    }
}

fn bare(clause: &Clause) -> Option<u32> {
    match clause.written {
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
    // A program may also count the moves that are left.
    let count = |step: i64| {
        numbers
            .array_windows()
            .filter(|&&[one, next]| i64::from(next) - i64::from(one) == step)
            .count()
    };
    let rises = count(1).max(count(-1));
    let most_disks = options.stated_disks().unwrap_or(hanoi_puzzle::MAX_DISKS);
    let is_past_disks = numbers.last().is_some_and(|&last| last > most_disks.into());
    match numbers.len() {
        3 if rises == 2 && !is_past_disks => Trend::Either,
        len if len > 1 && rises == len - 1 && is_past_disks => Trend::Steps,
        len if len > 3 && rises * 5 >= (len - 1) * 4 => Trend::Steps,
        _ => Trend::Disks,
    }
}

pub(super) fn candidates(clauses: &[Clause], options: &Options) -> Result<Layouts, ReadError> {
    let rows: Vec<&[Name]> = clauses
        .iter()
        .filter_map(|clause| match &clause.written {
            Written::Cells(cells) => Some(&cells[..]),
            _ => None,
        })
        .collect();
    let has_sentences = matches!(clauses[0].form, Form::Phrase(_));
    let Some(width) = rows.first().map(|row| row.len()).filter(|_| !has_sentences) else {
        return Ok(for_phrases(clauses, options));
    };
    let only = |all| Ok(Layouts { all, are_rivals: false });
    let has_bases =
        rows[0][0].is_disk() && rows.iter().any(|row| row[1..].iter().any(|it| it.is_disk()));
    if let Some(columns) = options.columns {
        if columns.count == width {
            return only(vec![Layout { columns: Some(columns), has_bases, ..Layout::default() }]);
        }

        let way_out = format!("it has {width} columns, and --columns names {}", columns.count);
        return Err(clauses[0].refused(&way_out));
    } else if has_bases {
        let layout = |(from, to)| Layout { has_bases, ..Layout::of(width, Some(0), from, to) };
        let (next, last) = (1, width.min(3) - 1);
        return only([(next, last), (last, next)].map(layout).into());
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
    // Neighbours come first, and of those the last.
    let mut pairs: Vec<(usize, usize)> =
        (1..width).flat_map(|gap| (gap..width).rev().map(move |to| (to - gap, to))).collect();
    let numeric = |(from, to): (usize, usize)| {
        usize::from(trends[from].is_some()) + usize::from(trends[to].is_some())
    };
    let best = pairs.iter().map(|&pair| (misfits(pair), numeric(pair))).min();
    pairs.retain(|&pair| Some((misfits(pair), numeric(pair))) == best);

    let mut layouts = Layouts { all: Vec::new(), are_rivals: false };
    let is_marked = |at: usize| rows[0][at].is_disk();
    let named: Vec<usize> = (0..width).filter(|&at| trends[at].is_none()).collect();
    // With no two columns of pegs, the moves name a disk and where it goes.
    let has_pair = named.len() != 1
        && best.is_some_and(|(misfits, _)| misfits == 0)
        && (width > 2 || !is_marked(0));
    if named == [0] && width == 3 && best == Some((0, 2)) && !trends.contains(&Some(Trend::Steps)) {
        return Err(clauses[0].refused("if the letter is a disk, give --columns=-,from,to"));
    } else if !has_pair {
        let is_target = |&at: &usize| {
            named == [at] || named.is_empty() && !is_marked(at) && trends[at] != Some(Trend::Steps)
        };
        for to in (0..width).rev().filter(is_target) {
            let disk = (0..width)
                .filter(|&at| at != to && trends[at].is_some())
                // A column that only counts the moves names no disks.
                .filter(|&at| is_marked(at) || trends[at] != Some(Trend::Steps))
                .min_by_key(|&at| (!is_marked(at), trends[at] != Some(Trend::Disks)));
            let has_directions = column(to).all(|&name| pegs::direction(name).is_some())
                && options.peg_names.is_none();
            layouts.all.extend(
                disk.map(|disk| Layout { has_directions, ..Layout::of(width, Some(disk), to, to) }),
            );
        }
        if !named.is_empty() && !layouts.all.is_empty() {
            return Ok(layouts);
        } else if named.len() == 1 && width == 2 {
            return Err(
                clauses[0].refused("it has a count and one peg: add the other peg, or the disk")
            );
        }
    }
    let unsourced = std::mem::take(&mut layouts.all);
    let label_is_disk = are_labels_disks(clauses, options);
    for (from, to) in pairs {
        let with = |wanted: Trend| -> Vec<Option<usize>> {
            let others = (0..from).rev().chain(from + 1..width).filter(|&at| at != to);
            others.filter(|&at| trends[at] == Some(wanted)).map(Some).collect()
        };
        let mut disks = with(Trend::Disks);
        if let Some(marked) = (0..width).find(|&at| is_marked(at) && at != from && at != to) {
            disks = vec![Some(marked)];
        } else if disks.is_empty() {
            disks = with(Trend::Either).into_iter().take(1).chain([None]).collect();
            layouts.are_rivals |= layouts.all.is_empty() && disks.len() == 2;
        }
        let layout = |disk: Option<usize>| Layout {
            label_is_disk: label_is_disk && disk.is_none(),
            ..Layout::of(width, disk, from, to)
        };
        layouts.all.extend(disks.into_iter().map(layout));
    }
    let at = if (0..width).any(is_marked) { 0 } else { layouts.all.len() };
    layouts.are_rivals &= at > 0 || unsourced.is_empty();
    layouts.all.splice(at..at, unsourced);
    Ok(layouts)
}

/// The smallest disk makes every other move, so disks' numbers fall often.
fn are_labels_disks(clauses: &[Clause], options: &Options) -> bool {
    let labels: Vec<u32> = clauses.iter().filter_map(|clause| clause.label).collect();
    let falls = labels.array_windows().filter(|[one, next]| next < one).count();
    let is_asked = options.columns.is_some_and(|it| it.disk.is_some());
    // No more disks can move in turn than there are pegs, so these are steps that end in a loop.
    let start = labels.get(..=options.pegs.into());
    let counts_up = start.is_some_and(|it| it.is_sorted_by(|one, next| one < next));
    labels.len() == clauses.len()
        && (falls > 0 && falls * 3 >= labels.len() - 1 && !counts_up
            || is_asked && trend(&labels, options) != Trend::Steps)
}

fn for_phrases(clauses: &[Clause], options: &Options) -> Layouts {
    let numbers: Vec<u32> = clauses.iter().filter_map(bare).collect();
    let named = clauses.iter().filter_map(Clause::disk).count();
    let is_unnumbered = numbers.len() + named == 0;
    let is_disk = |clause: &Clause| matches!(clause.written, Written::Move { from, to, .. } if from.is_some_and(Name::is_disk) || to.is_disk());
    let usual = Layout {
        label_is_disk: is_unnumbered && are_labels_disks(clauses, options),
        words_are_disks: disks::are_named_in_words(clauses, options),
        // One move onto a disk does not make the list a planner's.
        has_bases: 3 * clauses.iter().filter(|it| is_disk(it)).count() > clauses.len(),
        ..Layout::default()
    };
    let layout = |bare_is_disk| Layout { bare_is_disk, ..usual };
    let is_constant = numbers.len() > 2 && numbers.iter().all(|&number| number == numbers[0]);
    let all = match (options.columns, trend(&numbers, options)) {
        (Some(columns), _) => vec![layout(columns.disk.is_some())],
        // A number beside only a few of the moves is a remark.
        _ if is_constant || 2 * (numbers.len() + named) < clauses.len() => vec![layout(false)],
        (_, Trend::Either) => vec![layout(true), layout(false)],
        (_, trend) => vec![layout(trend == Trend::Disks)],
    };
    Layouts { are_rivals: all.len() == 2, all }
}
