//! Signs that a batch line means something else than what was judged.

use hanoi_notation::read::{Attempt, Place, Verdict};
use hanoi_puzzle::{Peg, Puzzle};

use super::{
    answer::Answer,
    fields::{Exact, Fields, is_among},
    request,
};
use crate::safe_text;

/// What other data sets call each field of the puzzle.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("disks", "n ndisks numdisks diskcount numberofdisks discs ndiscs numdiscs"),
    ("pegs", "npegs numpegs pegcount numberofpegs rods nrods numrods"),
    ("rules", "rule variant"),
    ("from", "start source src initial initialstate startstate startpeg sourcepeg frompeg"),
    ("to", "goal target dest destination goalstate targetstate finalstate goalpeg targetpeg topeg"),
    ("code", "puzzle sharecode"),
];
/// What they call a model's reply. Their `answer` is then often the right one, to compare it with.
const REPLY_NAMES: &str = "response responses completion completions output outputs generation \
    generations prediction pred reply resps filteredresps choices messages conversations \
    modelresponse llmresponse rawresponse modeloutput modelanswer outputtext generatedtext";

pub struct Doubt {
    /// The same for all doubts that have the same way out.
    pub kind: &'static str,
    pub words: String,
}

pub fn of_line(fields: &Fields, answer: &Answer, attempt: &Attempt) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let is_other_reply =
        |&(name, value): &_| is_among(name, REPLY_NAMES) && answer.differs_from(value);
    if let Some((name, _)) = fields.iter().find(is_other_reply) {
        let words = format!(
            "the field \"answer\" was judged, and {name:?} was not: \
             if that is the attempt, put it in \"answer\""
        );
        doubts.push(Doubt { kind: "reply", words });
    }
    if answer.is_several {
        let words = "the parts of \"answer\" were read as one attempt: if they are several, give \
                     each a line";
        doubts.push(Doubt { kind: "parts", words: words.into() });
    }
    if answer.hides_moves && attempt.verdict == Verdict::NoMoves {
        let words = "\"answer\" is a chat, so only the model's replies were read: \
                     if the moves are elsewhere, give just their text";
        doubts.push(Doubt { kind: "chat", words: words.into() });
    }
    if answer.ends_without_moves && attempt.verdict == Verdict::Solved {
        let words = "the chat's last reply has no list, so an earlier one was judged: \
                     if that is an example or a draft, give just the last reply";
        doubts.push(Doubt { kind: "earlier", words: words.into() });
    }
    let Some(puzzle) = attempt.puzzle.filter(|_| !request::has_code(fields)) else { return doubts };
    if counts_pegs_from_zero(fields, &puzzle) {
        let words = "\"from\" and \"to\" count the pegs from 1, though \"peg_names\" starts at 0: \
                     write them as letters";
        doubts.push(Doubt { kind: "zero", words: words.into() });
    }
    let unread = misfits(fields, &puzzle).filter(|(_, kind)| fields.filled(kind).is_none());
    doubts.extend(unread.map(|(name, kind)| Doubt {
        kind,
        words: format!(
            "the field {name:?} is not read, and does not fit the puzzle that was judged: \
             if it is meant to, give it as {kind:?}"
        ),
    }));
    doubts
}

/// That of a file which is one line of a batch, and was judged as a text.
pub fn of_file(fields: &Fields, puzzle: &Puzzle) -> Option<Doubt> {
    let (name, kind) = misfits(fields, puzzle).next()?;
    let words = format!(
        "the field {name:?} does not fit the puzzle that was judged: fields are read only with --batch"
    );
    Some(Doubt { kind, words })
}

fn counts_pegs_from_zero(fields: &Fields, puzzle: &Puzzle) -> bool {
    let is_a_name =
        |name| matches!(fields.option::<u8>(name), Ok(Some(peg)) if peg < puzzle.pegs());
    let names = fields.option::<String>("peg_names");
    names.is_ok_and(|it| it.is_some_and(|it| it.starts_with('0')))
        && is_a_name("from")
        && is_a_name("to")
}

/// The fields that seem to describe another puzzle, each with the name that it would count under.
fn misfits(fields: &Fields, puzzle: &Puzzle) -> impl Iterator<Item = (String, &'static str)> {
    let mut found = Vec::new();
    for (name, value) in fields.iter().filter(|(name, _)| !is_among(name, "answer")) {
        found.extend(misfit(name, value, puzzle).map(|kind| (safe_text::line(name), kind)));
        // Among a request's parameters, `n` counts the samples.
        for (inner, value) in value.fields().unwrap_or_default().iter().filter(|it| it.0 != "n") {
            let path = || safe_text::line(&format!("{name}.{inner}"));
            found.extend(misfit(inner, value, puzzle).map(|kind| (path(), kind)));
        }
    }
    found.into_iter()
}

fn misfit(name: &str, value: &Exact, puzzle: &Puzzle) -> Option<&'static str> {
    let (kind, _) = OTHER_NAMES
        .into_iter()
        .find(|&(kind, others)| is_among(name, kind) || is_among(name, others))?;
    let given = request::own_puzzle(&Fields::of_one(kind, value)).ok()?;
    if let ("from" | "to", Some(place), None) = (kind, given.from.or(given.to), given.pegs) {
        let end = if kind == "from" { puzzle.start() } else { puzzle.goal() };
        // A `source` of "aime" or a `target` of 7 is no place, and a peg may be counted from 0.
        let is_on_board = |it: Peg| it.index() < puzzle.pegs();
        let is_place = match place {
            Place::Position(position) => position.placings().all(|(_, peg)| is_on_board(peg)),
            Place::Tower(peg) if value.is_number() => {
                is_on_board(peg) && end.tower_peg().is_none_or(|it| it.index() != peg.index() + 1)
            }
            _ => true,
        };
        is_place.then_some(())?;
    }
    request::misfit(&given, puzzle).map(|_| kind)
}
