//! Every notation in `notations.txt` reads as exactly the moves that were written in it.

use hanoi_notation::read::{Options, read};
use hanoi_puzzle::Move;

use super::support::{assert_all, brief, options, said, solution, spell};

struct Notation([String; 5]);

fn notations() -> impl Iterator<Item = Notation> {
    let lines = include_str!("notations.txt")
        .lines()
        .filter(|line| line.contains('$') && line.contains('¦'));
    lines.map(|line| {
        let line = line.replace('¶', "\n").replace('⇥', "\t").replace('␛', "\x1b");
        let mut parts = line.split('¦').map(String::from);
        Notation(std::array::from_fn(|_| parts.next().unwrap_or_default()))
    })
}

impl Notation {
    fn write(&self, moves: &[Move]) -> String {
        let [names, first, pattern, between, last] = &self.0;
        format!("{first}{}{last}", spell(pattern, names, moves).join(between))
    }
}

/// Runs `check` on each notation, and reports the first complaint about each.
fn assert_each(check: impl Fn(&Notation) -> Option<String>) {
    let complaints: Vec<String> = notations()
        .filter_map(|it| check(&it).map(|complaint| format!("{:?}\n    {complaint}", it.0)))
        .collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn a_solution_reads_as_its_moves() {
    assert!(notations().count() > 150);
    assert_each(|notation| {
        [3, 4, 5, 2].into_iter().find_map(|disks| {
            let (moves, text) = (solution(disks), notation.write(&solution(disks)));
            let attempt = read(&text, &Options::default()).ok();
            let is_right = attempt.is_some_and(|it| {
                it.moves == moves && it.left == Some(0) && it.first_illegal.is_none()
            });
            (!is_right).then(|| format!("{disks} disks: {}", said(&text, "")))
        })
    });
}

#[test]
fn a_repeated_move_is_illegal_at_its_place() {
    assert_each(|notation| {
        (0..15).find_map(|at| {
            let mut moves = solution(4);
            // Moving the same disk twice from one peg is illegal, whether or not it is named.
            moves.insert(at + 1, moves[at]);
            let text = notation.write(&moves);
            let result = brief(&read(&text, &options("disks=4 from=A to=C")));
            let expected = format!("illegal {} at {} ", at + 1, at + 2);
            (!result.starts_with(&expected))
                .then(|| format!("{expected}: {}", said(&text, "disks=4 from=A to=C")))
        })
    });
}

#[test]
fn a_missing_move_is_never_read_away() {
    assert_each(|notation| {
        // Without the largest disk's move, the rest does solve a smaller puzzle.
        (0..15).filter(|&at| at != 7).find_map(|at| {
            let mut moves = solution(4);
            moves.remove(at);
            let text = notation.write(&moves);
            let said = said(&text, "");
            said.starts_with("solved").then(|| format!("without move {}: {said}", at + 1))
        })
    });
}

#[test]
fn lists_of_positions() {
    let boards =
        |start: &str, pattern| format!("{start}{}", spell(pattern, "A,B,C", &solution(3)).concat());
    assert_all(&[
        (
            boards("([3, 2, 1], [], [])\n", "([$a], [$b], [$c])\n"),
            "",
            "solved 7 & list of positions",
        ),
        (boards("[[[3, 2, 1], [], []]", ", [[$a], [$b], [$c]]") + "]", "", "solved 7"),
        (
            boards("{'A': [3, 2, 1], 'B': [], 'C': []}\n", "{'A': [$a], 'B': [$b], 'C': [$c]}\n"),
            "",
            "solved 7",
        ),
        (boards("Start: A=[3,2,1] B=[] C=[]\n", "Step $n: A=[$a] B=[$b] C=[$c]\n"), "", "solved 7"),
        (boards("A: 3 2 1\nB:\nC:\n", "\nAfter move $n\nA: $a\nB: $b\nC: $c\n"), "", "solved 7"),
        (boards("3 2 1 | |\n", "$a | $b | $c\n"), "", "solved 7"),
        (boards("AAA\n", "$p\n"), "", "solved 7"),
        (boards("AAA", " -> $p"), "", "solved 7"),
        (boards("[\n[\n[3,\n2,\n1],\n[],\n[]\n]", ",\n[\n[$a],\n[$b],\n[$c]\n]"), "", "solved 7"),
        (boards("", "[[$a], [$b], [$c]]\n"), "disks=3 from=A", "solved 7"),
        ("AA\nAB\nCB\nCC".into(), "", "solved 3"),
        (
            "[[1, 2], [], []]\n[[2], [1], []]\n[[], [1], [2]]\n[[], [], [1, 2]]".into(),
            "",
            "solved 3",
        ),
        ("ABB\nABC\nAAC".into(), "", "unfinished 2 & from ABB"),
        ("[[2, 1], [], []]\n[[2], [1], []]\n[[], [1, 2], []]".into(), "", "illegal 1 at 2 line 3"),
        ("AAA\nAAC\nABB\nCBB".into(), "", "illegal 1 at 2 line 3 & Only one disk"),
        ("AAA\nABC\nABB\nCBB".into(), "", "illegal 0 at 1 line 2"),
        (
            "[[2, 1], [], []]\n[[2], [1], []]\n[[], [], [2]]\n[[], [], [2, 1]]".into(),
            "",
            "garbled line 3",
        ),
        ("Start: [[3, 2, 1], [], []]\nGoal: [[], [], [3, 2, 1]]".into(), "", "no-moves 0"),
    ]);
}
