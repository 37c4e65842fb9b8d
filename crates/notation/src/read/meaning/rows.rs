//! What only all the rows together show: that they are out of order, or are positions.

use super::inference::scattered_ends;
use crate::read::{
    Options,
    clause::{Board, Clause, Form, Written},
    text::name::Name,
};

/// Puts atoms such as `move(a,c,2)` in the order of their times, since an answer set has no order of
/// its own. Says whether that changed anything.
pub(crate) fn sort_by_time(clauses: &mut [Clause], options: &Options) -> bool {
    // Numbered moves may also stand in columns, side by side.
    let has_columns = matches!(clauses, [one, next, ..] if one.line == next.line);
    let may_be_disks =
        scattered_ends(options).is_some_and(|[it, _]| clauses.len() <= it.disks().into());
    let time = |clause: &Clause, at: usize| match &clause.written {
        // From a position that is no tower, each disk may move once.
        Written::Cells(cells) if (at, cells.len()) == (0, 3) && may_be_disks => None,
        Written::Cells(_)
            if options
                .columns
                .is_some_and(|it| [Some(it.from), Some(it.to), it.disk].contains(&Some(at))) =>
        {
            None
        }
        Written::Cells(cells) if clause.text.find('(') > Some(0) && !clause.wording.is_empty() => {
            cells.get(at)?.number()
        }
        _ => clause.label.filter(|_| has_columns),
    };
    let is_clock = |&at: &usize| {
        let Some(mut times) = clauses.iter().map(|it| time(it, at)).collect::<Option<Vec<u32>>>()
        else {
            return false;
        };
        let was_sorted = times.is_sorted();
        times.sort_unstable();
        // Three numbers that all differ may as well be pegs.
        let fewest =
            if clauses[0].claim.from.is_some_and(|it| it.number().is_none()) { 3 } else { 4 };
        !was_sorted
            && times.len() >= fewest
            && times.array_windows().all(|[one, next]| next - one == 1)
    };
    let clock = (0..4).find(is_clock);
    clock
        .inspect(|&at| clauses.sort_by_cached_key(|clause| time(clause, at).map_or(0, i64::from)))
        .is_some()
}

/// Rows such as `(0, 0, 0)` and `(2, 0, 0)`, which give the peg of each disk.
#[derive(Clone, Copy)]
pub(super) struct Positions {
    has_count: bool,
    is_largest_first: bool,
}

fn cells(clause: &Clause) -> Option<&[Name]> {
    match (&clause.written, clause.form) {
        (Written::Cells(cells), Form::Row(_) | Form::Tuple(_)) => Some(cells),
        _ => None,
    }
}

impl Positions {
    /// They start with a tower or the stated start, and most are one disk away from the row before.
    pub(super) fn of(clauses: &[Clause], options: &Options) -> Option<Positions> {
        let rows = clauses
            .iter()
            .map(cells)
            .collect::<Option<Vec<_>>>()
            .filter(|_| options.columns.is_none())?;
        // A first column may count the moves.
        let has_count =
            rows.len() > 3 && rows.iter().zip(0..).all(|(row, at)| row[0] == Name::Number(at));
        let rows: Vec<&[Name]> = rows.iter().map(|row| &row[usize::from(has_count)..]).collect();
        let is_step = |[one, next]: &&[&[Name]; 2]| {
            one.iter().zip(*next).filter(|(a, b)| a != b).count() == 1
        };
        let is_tower = |row: &[Name]| row.len() > 1 && row.iter().all(|&peg| peg == row[0]);
        // `1 1`, `1 2` may also be moves, of which the first goes nowhere.
        let may_be_moves = rows[0].len() == 2 && !is_tower(rows.last()?);
        let steps = rows.array_windows().filter(is_step).count();
        let start =
            scattered_ends(options).map(|[it, _]| it.placings().map(|it| it.1).collect::<Vec<_>>());
        let is_start = |row: &[Name]| match &start {
            Some(pegs) if pegs.len() == row.len() => {
                let pairs = || row.iter().zip(pegs);
                pairs()
                    .all(|(name, peg)| pairs().all(|other| name.cmp(other.0) == peg.cmp(other.1)))
            }
            _ => is_tower(row),
        };
        let reversed: Vec<Name> = rows[0].iter().rev().copied().collect();
        let is_largest_first = match (is_start(rows[0]), is_start(&reversed)) {
            _ if may_be_moves || 3 * steps < 2 * (rows.len() - 1).max(1) => return None,
            (false, false) => return None,
            // The smallest disk moves most often.
            (true, true) => {
                let moves = |at: usize| {
                    rows.array_windows().filter(|[a, b]| a.get(at) != b.get(at)).count()
                };
                moves(0) < moves(reversed.len() - 1)
            }
            (_, is_reversed) => is_reversed,
        };
        Some(Positions { has_count, is_largest_first })
    }

    pub(super) fn board(self, row: &Clause) -> Clause {
        let Some(cells) = cells(row) else { return row.clone() };
        let mut pegs = cells[usize::from(self.has_count)..].to_vec();
        if self.is_largest_first {
            pegs.reverse();
        }
        Clause { form: Form::Board, written: Written::Board(Board::spelt(pegs)), ..row.clone() }
    }
}
