//! A run of moves as it is stored: all that it takes to make them again, with no solver.

use hanoi_puzzle::{Disk, Move, Part, Peg, Position, Puzzle, Solution, Transfer};
use serde::{Deserialize, Serialize};

use super::as_text;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSolution {
    #[serde(with = "as_text")]
    start: Position,
    #[serde(with = "as_text")]
    end: Position,
    /// For a recursive run: `1-5 AB via C` is a transfer, and `6 AC` a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<String>>,
    /// For any other: `AC AB CB`.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl StoredSolution {
    pub(super) fn of(solution: &Solution) -> StoredSolution {
        let parts = solution.parts().map(|parts| parts.iter().map(spell_part).collect());
        let moves = parts.is_none().then(|| {
            let pairs =
                solution.moves().flat_map(|step| [' ', step.from.letter(), step.to.letter()]);
            pairs.skip(1).collect()
        });
        let (start, end) = (solution.puzzle().start(), solution.puzzle().goal());
        StoredSolution { start, end, parts, moves }
    }

    /// The run on the pegs and under the rules of `game`, if it is legal and ends where it says.
    pub(super) fn solution(&self, game: &Puzzle) -> Result<Solution, String> {
        let puzzle = Puzzle::new(game.pegs(), game.rules(), self.start, self.end);
        let puzzle = puzzle.map_err(|error| error.to_string())?;
        let solution = match (&self.parts, &self.moves) {
            (Some(parts), None) => {
                let read = |text: &String| {
                    read_part(&puzzle, text).ok_or_else(|| format!("{text:?} is no part of a run"))
                };
                Solution::from_parts(&puzzle, parts.iter().map(read).collect::<Result<_, _>>()?)
            }
            (None, Some(moves)) => Solution::from_moves(&puzzle, read_moves(&puzzle, moves)?),
            _ => return Err("its run must have either \"parts\" or \"moves\"".into()),
        };
        solution.map_err(|error| error.to_string())
    }
}

fn spell_part(part: &Part) -> String {
    match part {
        Part::Move(Move { disk, from, to }) => format!("{disk} {from}{to}"),
        Part::Transfer(tower) => {
            let spare: String = tower.spare().map(Peg::letter).collect();
            let (from, to) = (tower.from(), tower.to());
            format!("{}-{} {from}{to} via {spare}", tower.smallest(), tower.largest())
        }
    }
}

fn read_part(puzzle: &Puzzle, text: &str) -> Option<Part> {
    let disk = |number: &str| Disk::new(number.parse().ok()?);
    match text.splitn(5, ' ').collect::<Vec<_>>()[..] {
        [number, pegs] => {
            let (from, to) = read_pair(pegs)?;
            Some(Part::Move(Move { disk: disk(number)?, from, to }))
        }
        [disks, pegs, "via", spare] => {
            let ((smallest, largest), (from, to)) = (disks.split_once('-')?, read_pair(pegs)?);
            let spare: Vec<Peg> = spare.chars().map(Peg::from_letter).collect::<Option<_>>()?;
            let tower = Transfer::new(puzzle, disk(smallest)?..=disk(largest)?, from, to, &spare);
            tower.ok().map(Part::Transfer)
        }
        _ => None,
    }
}

fn read_pair(text: &str) -> Option<(Peg, Peg)> {
    let &[from, to] = text.as_bytes() else { return None };
    Peg::from_letter(from.into()).zip(Peg::from_letter(to.into()))
}

fn read_moves(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, String> {
    let mut position = puzzle.start();
    let read = |(index, pair): (usize, &str)| {
        let wrong = |cause: &str| format!("move {} of its run is wrong: {cause}", index + 1);
        let (from, to) = read_pair(pair).ok_or_else(|| wrong("it is not two pegs"))?;
        let step =
            puzzle.move_between(&position, from, to).map_err(|why| wrong(&why.to_string()))?;
        position = position.with(step.disk, to);
        Ok(step)
    };
    text.split_ascii_whitespace().enumerate().map(read).collect()
}
