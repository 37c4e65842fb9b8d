use hanoi_notation::read::{Attempt, Options, ReadError, read};
use hanoi_puzzle::{Move, Peg, Position, Puzzle, Solution};

/// Options from `name=value` pairs, parted by spaces.
pub fn options(pairs: &str) -> Options {
    let mut options = Options::default();
    for (name, value) in pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        match name {
            "disks" => options.disks = Some(value.parse().unwrap()),
            "pegs" => options.pegs = value.parse().unwrap(),
            "from" => options.from = Some(value.parse().unwrap()),
            "to" => options.to = Some(value.parse().unwrap()),
            "rules" => options.rules = value.parse().unwrap(),
            "names" => options.peg_names = Some(value.parse().unwrap()),
            "order" => options.disk_order = Some(value.parse().unwrap()),
            "columns" => options.columns = Some(value.parse().unwrap()),
            "list" => (options.list, options.in_reasoning) = (value.parse().unwrap(), true),
            "strict" => options.strict = value.parse().unwrap(),
            _ => panic!("no option {name}"),
        }
    }
    options
}

/// A result in brief: `solved 7`, `illegal 3 at 4 line 5`, `garbled line 4`.
pub fn brief(result: &Result<Attempt, ReadError>) -> String {
    match result {
        Ok(Attempt { verdict, legal, first_illegal: Some((spot, _)), .. }) => {
            format!("{verdict} {legal} at {} line {}", spot.place, spot.line.unwrap())
        }
        Ok(Attempt { verdict, legal, .. }) => format!("{verdict} {legal}"),
        Err(ReadError::Garbled { line, .. }) => format!("garbled line {line}"),
        Err(error) => error.to_string(),
    }
}

/// All that is said of a text: the result in brief, the assumption, the broken rule and the notes.
pub fn said(text: impl AsRef<[u8]>, pairs: &str) -> String {
    let result = read(text, &options(pairs));
    let mut parts = vec![brief(&result)];
    if let Ok(attempt) = result {
        parts.extend(attempt.assumption());
        parts.extend(attempt.first_illegal.map(|(_, rule)| rule));
        parts.extend(attempt.notes);
    }
    parts.join("; ") + ";"
}

/// Asserts each `(text, options, expected)`. The expected parts are parted by ` & `: the first
/// starts what is said, and the others are in it.
#[track_caller]
pub fn assert_all<T: AsRef<str>>(cases: &[(T, &str, &str)]) {
    let mut failures = String::new();
    for (text, pairs, expected) in cases {
        let (text, said) = (text.as_ref(), said(text.as_ref(), pairs));
        let start = expected.split(" & ").next().unwrap();
        let starts = said.strip_prefix(start).is_some_and(|rest| rest.starts_with([';', ' ']));
        if !starts || !expected.split(" & ").all(|part| said.contains(part)) {
            failures += &format!("\n{text:?} [{pairs}]\n  wanted {expected}\n  got    {said}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

pub const STATED: &str = "disks=3 from=A to=C";

/// Asserts the verdicts of a solution that `write` sets out, of one that lacks its last move, and
/// of one that makes its fourth move twice.
#[track_caller]
pub fn assert_judged(write: impl Fn(&[Move]) -> String) {
    let moves = solution(3);
    let twice = [&moves[..4], &moves[3..]].concat();
    assert_all(&[
        (write(&moves), STATED, "solved 7"),
        (write(&moves[..6]), STATED, "unfinished 6"),
        (write(&twice), STATED, "illegal 4"),
    ]);
}

pub fn solution(disks: u8) -> Vec<Move> {
    Solution::without_search(&Puzzle::classic(disks).unwrap()).unwrap().moves().collect()
}

/// Fills in a pattern for each move. `$n` counts from 1, `$d` is the disk, `$f` and `$t` are the
/// pegs from `names`, `$a`, `$b` and `$c` are their disks after the move and `$p` is the position.
pub fn spell(pattern: &str, names: &str, moves: &[Move]) -> Vec<String> {
    let disks = moves.iter().map(|step| step.disk.number()).max().unwrap_or(1);
    spell_from(Position::tower(disks, Peg::A).unwrap(), pattern, names, moves)
}

pub fn spell_from(
    mut position: Position,
    pattern: &str,
    names: &str,
    moves: &[Move],
) -> Vec<String> {
    let names: Vec<&str> = names.split(',').collect();
    let line = |(index, step): (usize, &Move)| {
        position = position.with(step.disk, step.to);
        let stack =
            |peg| position.stack(peg).map(|it| it.to_string()).collect::<Vec<_>>().join(", ");
        (pattern.replace("$n", &(index + 1).to_string()).replace("$d", &step.disk.to_string()))
            .replace("$f", names[usize::from(step.from.index())])
            .replace("$t", names[usize::from(step.to.index())])
            .replace("$p", &position.to_string())
            .replace("$a", &stack(Peg::A))
            .replace("$b", &stack(Peg::B))
            .replace("$c", &stack(Peg::C))
    };
    moves.iter().enumerate().map(line).collect()
}

/// The shortest solution from A to C, a line a move.
pub fn plain(disks: u8) -> String {
    spell("Disk $d from $f to $t\n", "A,B,C", &solution(disks)).concat()
}

/// The same as `[[1, 0, 2], …]`.
pub fn triples(disks: u8) -> String {
    format!("[{}]", spell("[$d, $f, $t]", "0,1,2", &solution(disks)).join(", "))
}

/// Three disks in `pattern`, a line a move.
pub fn lines(pattern: &str, names: &str) -> Vec<String> {
    spell(pattern, names, &solution(3))
}
