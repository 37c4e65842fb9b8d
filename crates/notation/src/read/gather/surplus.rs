//! The warning for a list that fails only by moves that the text sets apart.
//!
//! No rule can tell every remark from a move. Where one is played, this is what shows it.

use hanoi_puzzle::Distance;

use crate::read::{
    Job, Keep, Note, Options, Verdict,
    clause::{Clause, Form},
    meaning::{self, RoughGame, Whole},
};

/// Each is played to the end, so they are few.
const MOST_STARTS: usize = 16;

/// Whether anything in the text parts two moves: other words, another margin, or a line between.
fn are_apart(one: &Clause, next: &Clause) -> bool {
    !is_alike(one, next) || next.row > one.row + 1
}

fn is_alike(one: &Clause, other: &Clause) -> bool {
    one.wording == other.wording && one.frame == other.frame
}

fn solves(moves: &[Clause], options: &Options) -> bool {
    let job = &mut Job { options, keep: Keep::Nothing, distance: &mut Distance::without_search };
    let whole = Whole { len: moves.len() as u64, is_cut: false, flaw: None };
    let attempt = meaning::follow(moves, job).and_then(|it| it.finish(moves, whole, job));
    attempt.is_ok_and(|it| it.verdict == Verdict::Solved)
}

/// The places of the first solution among `moves` that starts at `start` and has only those that
/// are `wanted`.
fn solution(
    moves: &[Clause],
    start: usize,
    wanted: impl Fn(&Clause) -> bool,
    mut game: RoughGame,
    options: &Options,
) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    for at in (start..moves.len()).filter(|&at| wanted(&moves[at])) {
        places.push(at);
        game.follow(&moves[at]);
        game.is_legal.then_some(())?;
        // Either end of a solution is a whole one of a smaller puzzle.
        let is_large = match options.stated_disks() {
            Some(disks) => game.disks() == usize::from(disks),
            None => 3 * places.len() > 2 * moves.len(),
        };
        let ends = moves.get(at + 1).is_none_or(|next| are_apart(&moves[at], next));
        if game.is_whole() && is_large && ends && places.len() < moves.len() {
            let kept: Vec<_> = places.iter().map(|&at| moves[at].clone()).collect();
            return solves(&kept, options).then_some(places);
        }
    }
    None
}

/// The note, if a stretch of `moves` is a solution, or those in it that are written alike.
pub(super) fn note(moves: &[Clause], options: &Options) -> Option<Note> {
    moves.first().filter(|it| it.form != Form::Board)?;
    let game = RoughGame::new(moves.iter(), options);
    let starts = (0..moves.len()).filter(|&at| at == 0 || are_apart(&moves[at - 1], &moves[at]));
    let kept = starts.take(MOST_STARTS).find_map(|start| {
        [true, false].into_iter().find_map(|takes_all| {
            let wanted = |it: &Clause| takes_all || is_alike(it, &moves[start]);
            solution(moves, start, wanted, game.clone(), options)
        })
    })?;
    let first = (0..moves.len()).find(|&at| kept.get(at) != Some(&at))?;
    Some(Note::SolvedWithout { moves: (moves.len() - kept.len()) as u64, line: moves[first].line })
}
