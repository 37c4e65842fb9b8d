//! What the reader of lists inferred or skipped, in the player's language.

use hanoi_notation::read::Note;

use super::{arguments::say, lists::listed};

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::CodePage(name) => say!("note-code-page", name),
        Note::LongerList { line, moves } => say!("note-longer-list", line, moves),
        Note::LeftAside { line } => say!("note-left-aside", line),
        Note::Plans { count } => say!("note-plans", count),
        Note::InReasoning => say!("note-in-reasoning"),
        Note::MovesLeftOut { line } => say!("note-moves-left-out", line),
        Note::EndsInsideMove { line } => say!("note-ends-inside-move", line),
        Note::GarbledAfterIllegal { line, text } => say!("note-garbled-after-illegal", line, text),
        Note::NumbersJump { line } => say!("note-numbers-jump", line),
        Note::CountDiffers { count, moves } => say!("note-count-differs", count, moves),
        Note::SortedByTime => say!("note-sorted-by-time"),
        Note::Positions => say!("note-positions"),
        Note::Columns(columns) => {
            let names = columns.to_string();
            let names: Vec<_> = names.split(',').map(|column| say!("column", column)).collect();
            say!("note-columns", columns = names.join(","))
        }
        Note::BareNumber { is_disk } => say!("note-bare-number", is_disk),
        Note::NoSources => say!("note-no-sources"),
        Note::Directions => say!("note-directions"),
        Note::SourceAsDisk => say!("note-source-as-disk"),
        Note::PegNames(names) => {
            let (ours, theirs): (Vec<_>, Vec<_>) =
                names.iter().map(|(peg, name)| (peg.to_string(), name.clone())).unzip();
            say!("note-peg-names", ours = listed(&ours), theirs = listed(&theirs))
        }
        Note::DiskNumbers { smallest, is_largest_first } => {
            say!("note-disk-numbers", smallest, is_largest_first)
        }
        Note::DiskSizes => say!("note-disk-sizes"),
        Note::DisksUnchecked { line } => say!("note-disks-unchecked", line),
        Note::Idle { count, line } => say!("note-idle", moves = count, line),
        Note::SolvedWithout { moves, line } => say!("note-solved-without", moves, line),
        Note::AlreadySolved => say!("note-already-solved"),
        // The game shows none of the rest: they come with no list, or name a command's options.
        other => other.to_string(),
    }
}
