//! The game's own files, which name their puzzle and may hold runs too long to spell out.

use std::io::Read;

use hanoi_game::{Segment, files::save};
use hanoi_notation::read::{self, Attempt, Options, Place, ReadError};
use hanoi_puzzle::{Judge, Puzzle};

use crate::{
    Given,
    export::{self, Distances, Played},
};

/// Enough of a file's start to tell what it is.
const SAMPLE_BYTES: u64 = 16 << 10;
/// The longest run that is played a move at a time, as it must be on another puzzle than its own.
const MOST_SPELT: u128 = 1 << 24;

/// An attempt, or why it is unreadable.
pub type Judged = Result<Attempt, String>;

/// Judges a saved game, its export as CSV, or else a list of moves.
pub fn judge(
    mut input: impl Read,
    options: &Options,
    given: Given,
    distances: &mut Distances,
) -> Judged {
    let failed = |error| ReadError::Io(error).to_string();
    let (mut bytes, mut sample) = (Vec::new(), String::new());
    input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut bytes).map_err(failed)?;
    // What is not text is refused below, by the reader of lists.
    let _ = read::decode(&bytes[..]).read_to_string(&mut sample);
    if export::find_header(&sample).is_some() {
        let played = export::read(read::decode(bytes.chain(input)), distances)?;
        return replay(played, options, given, distances);
    }
    // A tool that sorts keys puts the events before the mark of the format.
    if sample.contains("\"events\"") || save::is_saved_game(&bytes) {
        input.by_ref().take(save::MAX_BYTES as u64).read_to_end(&mut bytes).map_err(failed)?;
        if save::is_saved_game(&bytes) {
            return replay(open(&bytes)?, options, given, distances);
        }
    }
    read::check(bytes.chain(input), options, distances).map_err(|error| error.to_string())
}

fn open(bytes: &[u8]) -> Result<Played, String> {
    let journal =
        save::read(bytes).map_err(|refusal| format!("cannot open the game: {refusal}"))?;
    let (attempt, made) = (journal.attempt(), journal.history().made());
    let segments = attempt.history.segments().map(|(first, segment)| (first, segment.clone()));
    Ok(Played {
        puzzle: *journal.puzzle(),
        segments: segments.collect(),
        made,
        is_helped: attempt.is_helped,
        illegal: attempt.illegal.clone().filter(|(legal, _)| *legal == made).map(|(_, rule)| rule),
    })
}

/// The game's puzzle, but for what the options state.
fn stated_puzzle(own: &Puzzle, options: &Options, given: Given) -> Result<Puzzle, String> {
    // Strict scoring holds a game to the same pegs and rules as it does a list.
    let (pegs, rules) = match options.strict && options.from.and(options.to).is_some() {
        true => (options.pegs, options.rules),
        false => (given.pegs.unwrap_or(own.pegs()), given.rules.unwrap_or(own.rules())),
    };
    let disks = options.disks.unwrap_or(own.disks());
    let position = |place: Option<Place>, own| place.unwrap_or(Place::of(own)).position(disks);
    let ends = position(options.from, own.start())
        .and_then(|start| Ok((start, position(options.to, own.goal())?)));
    let puzzle = ends.and_then(|(start, goal)| Puzzle::new(pegs, rules, start, goal));
    puzzle
        .ok()
        .filter(|puzzle| options.disks.is_none_or(|disks| disks == puzzle.disks()))
        .ok_or_else(|| options_do_not_fit(own))
}

fn describe(puzzle: &Puzzle) -> String {
    let (disks, pegs) = (puzzle.disks(), puzzle.pegs());
    let disks = if disks == 1 { "1 disk".into() } else { format!("{disks} disks") };
    let (from, to) = (Place::of(puzzle.start()), Place::of(puzzle.goal()));
    format!("{disks} from {from} to {to}, on {pegs} pegs under {} rules", puzzle.rules())
}

fn options_do_not_fit(own: &Puzzle) -> String {
    format!("it is a game of {}, which the options do not fit: leave them out", describe(own))
}

fn replay(played: Played, options: &Options, given: Given, distances: &mut Distances) -> Judged {
    let mut judge = Judge::new(distances(&stated_puzzle(&played.puzzle, options, given)?));
    let (mut illegal, mut segments) = (played.illegal, played.segments.iter().peekable());
    while let Some((first, segment)) = segments.next_if(|(first, _)| *first < played.made) {
        let end = segments.peek().map_or(played.made, |(next, _)| played.made.min(*next));
        let result = match segment {
            Segment::Move(step) => judge.play(*step),
            Segment::Run(solution, run) => {
                let len = (end - first).min(run.end - run.start);
                match judge.play_run(solution, run.start..run.start + len) {
                    Ok(()) => Ok(()),
                    Err(_) if len > MOST_SPELT => return Err(options_do_not_fit(&played.puzzle)),
                    Err(_) => solution
                        .moves_from(run.start)
                        .take(len as usize)
                        .try_for_each(|step| judge.play(step)),
                }
            }
        };
        if let Err(rule) = result {
            illegal = Some(rule.to_string());
            break;
        }
    }
    let mut attempt = Attempt::judged_by(&judge, illegal.as_deref());
    attempt.notes.insert(0, format!("it is a game of {}", describe(&played.puzzle)));
    attempt.notes.extend(played.is_helped.then(|| "the player had a hint or Show Me".into()));
    Ok(attempt)
}
