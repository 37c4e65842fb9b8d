//! Bare rows: names and numbers with only separators between them.

use std::ops::Range;

use super::{Find, Line, pair};
use crate::read::{
    event::{DiskMark, Form, Written},
    text::{name::Name, token::Kind, words::Word},
};

/// A longer row is several moves with nothing between them.
const WIDEST: usize = 5;
/// Small letters that name pegs often enough for two of one set to be a move, and not a word.
const USUAL_LETTERS: [&str; 3] = ["XYZW", "PQR", "LMR"];
/// Two capitals are a move, but for these.
const WORDS_IN_CAPITALS: [&str; 7] = ["OK", "NO", "TO", "GO", "ID", "PS", "AI"];

struct Cell {
    name: Name,
    at: usize,
    /// How strongly it is parted from the cell before it.
    parting: Parting,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Parting {
    RunTogether,
    Dash,
    Space,
    Comma,
    Bar,
    Semicolon,
}

/// The moves in `span`, if it is nothing but cells. Too few cells give no move.
pub(super) fn read(line: Line, span: Range<usize>) -> Option<Vec<Find>> {
    let cells = cells(line, span)?;
    // The foot of a drawing names every peg, in order.
    let is_lettered = cells.iter().all(|cell| matches!(cell.name, Name::Letter(_)));
    if cells.len() == line.pegs.into()
        && is_lettered
        && cells.is_sorted_by(|one, next| one.name < next.name)
    {
        return Some(Vec::new());
    }
    let partings = || cells.iter().skip(1).map(|cell| cell.parting);
    let strongest = partings().max().unwrap_or(Parting::Space);
    let groups: Vec<&[Cell]> = cells.chunk_by(|_, next| next.parting < strongest).collect();
    let is_list =
        groups.len() > 1 && groups.iter().filter(|it| it.len() > 1).count() * 2 > groups.len();
    let rows = match cells.len() {
        _ if is_list => groups,
        ..=WIDEST => vec![&cells[..]],
        len => {
            let is_move = |two: &[Cell]| {
                two.iter().all(|cell| {
                    cell.name.could_be_peg(line.pegs) && cell.name.is_like(cells[0].name)
                }) && two.get(1).is_none_or(|to| to.name != two[0].name)
            };
            let are_pairs = cells.chunks(2).all(is_move) || strongest == Parting::RunTogether;
            if !are_pairs && len < 9 {
                vec![&cells[..]]
            } else {
                cells.chunks(if are_pairs { 2 } else { 3 }).collect()
            }
        }
    };
    let is_alone = rows.len() == 1;
    let finds = rows.into_iter().filter_map(|row| find(line, row));
    Some(finds.filter(|find| find.written.is_some() || !is_alone).collect())
}

fn find(line: Line, row: &[Cell]) -> Option<Find> {
    let span = row.first()?.at..row.last()?.at + 1;
    let names: Vec<Name> = row.iter().map(|cell| cell.name).collect();
    let is_joined = row.len() == 2 && row[1].parting == Parting::RunTogether;
    Some(match written(names, line.pegs) {
        Some(written) if is_joined => Find::new(span, written, Form::Joined),
        Some(written) => Find::new(span, written, Form::Row(row.len())),
        None => Find::broken(span),
    })
}

/// The move in these cells, if two of them can be pegs.
pub(super) fn written(cells: Vec<Name>, pegs: u8) -> Option<Written> {
    match cells[..] {
        [from, to] => {
            let (from, to) = pair(from, to);
            let fits = from.is_like(to) && from.could_be_peg(pegs) && to.could_be_peg(pegs);
            fits.then_some(Written::Move { disk: DiskMark::None, from, to })
        }

        _ if cells.iter().filter(|cell| cell.number().is_none()).count() > 2 => None,
        _ => Some(Written::Cells(cells)).filter(|row| row.likely_pegs(pegs).is_some()),
    }
}

fn cells(line: Line, span: Range<usize>) -> Option<Vec<Cell>> {
    let is_short = |at| line.source(at).len() == 1 && line.name(at).is_some();
    // `1 12` is a disk and a pair only where pegs are letters.
    let splits_numbers = line.pegs < 10 && !span.clone().any(is_short);
    let (mut cells, mut parting) = (Vec::<Cell>::new(), None);
    for at in span {
        let stronger = |new| parting.max(Some(new));
        match line.tokens[at].kind {
            Kind::Separator(',') => parting = stronger(Parting::Comma),
            Kind::Separator(';') => parting = stronger(Parting::Semicolon),
            Kind::Separator(_) => parting = stronger(Parting::Bar),
            Kind::Colon if line.source(at) == "=" => return None,
            Kind::Dash | Kind::Colon | Kind::Stop => parting = stronger(Parting::Dash),
            Kind::Symbol if line.source(at) == "/" => parting = stronger(Parting::Dash),
            Kind::Symbol if line.source(at).starts_with(char::is_numeric) => {}
            Kind::Word(Word::Disk | Word::Peg | Word::Move) | Kind::Open(_) | Kind::Close => {}
            kind => {
                let by_itself = if line.is_joined(at) { Parting::Dash } else { Parting::Space };
                let mut next = parting.take().unwrap_or(by_itself);
                let mut push = |name| {
                    cells.push(Cell { name, at, parting: next });
                    next = Parting::RunTogether;
                };
                match (kind, run_together(line.source(at), line.pegs)) {
                    (Kind::Number(_), Some(names)) if splits_numbers => names.for_each(push),
                    (Kind::Word(_), Some(names)) if line.name(at).is_none() => names.for_each(push),
                    _ => push(line.name(at)?),
                }
            }
        }
    }
    Some(cells)
}

/// The names in `AC`, `13` or `ACABCB`.
fn run_together(text: &str, pegs: u8) -> Option<impl Iterator<Item = Name>> {
    let upper = || text.bytes().map(|byte| byte.to_ascii_uppercase());
    let is_digits = text.bytes().all(|byte| (b'0'..=b'0' + pegs.min(9)).contains(&byte));
    let is_letters = || {
        let is_usual = |set: &&str| upper().all(|byte| set.as_bytes().contains(&byte));
        let are_capitals = text.bytes().all(|byte| byte.is_ascii_uppercase())
            && text.bytes().fold(0u32, |seen, byte| seen | 1 << (byte - b'A')).count_ones()
                <= pegs.into();
        upper().all(|byte| (b'A'..=b'A' + pegs).contains(&byte))
            || USUAL_LETTERS.iter().any(is_usual)
            || are_capitals && !WORDS_IN_CAPITALS.contains(&text)
    };
    // A count of moves is rarely so long, and a list rarely shorter.
    let is_pairs = text.len() == 2
        || text.len() >= 6
            && text.len().is_multiple_of(2)
            && text.as_bytes()[0] != text.as_bytes()[1];
    let name = |byte: u8| match byte {
        b'0'..=b'9' => Name::Number((byte - b'0').into()),
        _ => Name::Letter(byte.into()),
    };
    (is_pairs && (is_digits || is_letters())).then(|| upper().map(name))
}
