//! `check` as a scorer: a line's own puzzle, exact ids, and the tables.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::{
    check::{TWO_DISKS, check, column, objects},
    support::{Run, hanoi, run},
};

fn batch(args: &str, lines: &[Value]) -> Run {
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    check(&format!("--batch b {args}"), &[("b", text.as_bytes())])
}

#[test]
fn a_line_states_its_puzzle_by_code_or_by_stacks() {
    let lines = [
        json!({"answer": TWO_DISKS, "code": "5-A-C-649"}),
        json!({"answer": TWO_DISKS, "code": "5-A-C-649", "disks": 5, "from": "AAAAA", "to": "C"}),
        json!({"answer": TWO_DISKS, "from": [[2, 1], [], []], "to": "[[], [], [2, 1]]"}),
        json!({"answer": "B->D", "from": [[2], [1], [], []], "to": [[2], [], [], [1]]}),
        json!({"answer": TWO_DISKS, "code": "print('a program')"}),
        json!({"answer": TWO_DISKS, "code": "5-A-C-649", "disks": 2}),
        json!({"answer": TWO_DISKS, "code": "6-A-C-649"}),
        json!({"answer": TWO_DISKS, "from": [[2, 2], [], []]}),
        json!({"answer": TWO_DISKS, "from": [[2, 3, 1], [], []]}),
        json!({"answer": TWO_DISKS, "from": [[2, 1], [], []], "pegs": 4}),
    ];
    let run = batch("--json --disks 3", &lines);
    let verdicts =
        [&["unfinished", "unfinished", "solved", "solved", "unfinished"][..], &["unreadable"; 5]];
    assert_eq!(column(&run, "verdict"), json!(verdicts.concat()));
    let results = objects(&run);
    assert_eq!(
        (&results[0]["code"], &results[0]["position"]),
        (&json!("5-A-C-649"), &json!("AAACC"))
    );
    for (result, words) in results[5..].iter().zip([
        "\"disks\" does not fit",
        "check digits",
        "stacks",
        "stacks",
        "pegs",
    ]) {
        assert!(result["error"].as_str().unwrap().contains(words), "{result}");
    }
}

#[test]
fn ids_and_kept_fields_come_back_exactly_and_half_a_surrogate_costs_nothing() {
    let line = r#"{"id": 123456789012345678901234567890, "p": 1.10e400, "m": {"a": "\ud83d"}, "answer": "\ud83d \ud83d\ude00\nA->C"}"#;
    let run = check("--batch b --json --keep p --keep m --keep absent", &[("b", line.as_bytes())]);
    assert!(
        run.stdout.starts_with(r#"{"source":123456789012345678901234567890,"verdict":"solved""#),
        "{run:?}"
    );
    assert!(
        run.stdout.ends_with("\"absent\":null,\"m\":{\"a\": \"\\ud83d\"},\"p\":1.10e400}\n"),
        "{run:?}"
    );
    check("--batch b --json --keep verdict", &[]).assert_refused(&["--keep verdict", "rename"]);
}

#[test]
fn csv_has_a_row_an_attempt_and_no_formula() {
    let lines = [
        json!({"id": "=1+1", "answer": "A->C\nA->C", "note": "a;@b\u{1b}[2J", "n": -1}),
        json!({"id": 7, "answer": "A->", "note": " +x"}),
    ];
    let run = batch("--csv --disks 2 --from A --to C --keep note --keep n", &lines);
    let mut table = csv::Reader::from_reader(run.stdout.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        table.deserialize().map(Result::unwrap).collect();
    let cells = |name: &str| rows.iter().map(|row| &row[name][..]).collect::<Vec<_>>();
    assert_eq!(cells("source"), ["'=1+1", "7"]);
    assert_eq!(cells("verdict"), ["illegal", "unreadable"]);
    assert_eq!(cells("first_illegal_move"), ["2", ""]);
    assert_eq!(cells("position"), ["AC", ""]);
    assert_eq!(cells("note"), ["a;'@b[2J", "' +x"]);
    assert_eq!(cells("n"), ["-1", ""]);
}

#[test]
fn a_summary_counts_each_value_of_a_field() {
    let lines = [
        json!({"answer": TWO_DISKS, "n": 10, "model": "x"}),
        json!({"answer": "A->B B->C", "n": 9, "model": "x"}),
        json!({"answer": "No.", "n": 10}),
    ];
    let tables = "
n   attempts    solved  shortest
9          1         1         0
10         2         1         1

model   attempts    solved  shortest
x              2         2         1
(none)         1         0         0
";
    assert!(batch("--summary n --summary model", &lines).stdout.ends_with(tables));
    let run = batch("--summary n --summary model --json", &lines);
    assert!(objects(&run).len() == 3 && run.stderr.ends_with(tables), "{run:?}");
}

#[test]
fn strict_scoring_needs_the_puzzle() {
    run("check --strict --disks 3").assert_refused(&["--strict", "--from and --to"]);
    let lines = [
        json!({"answer": TWO_DISKS, "disks": 2}),
        json!({"answer": "A->B A->A A->C B->C", "disks": 2}),
        json!({"answer": TWO_DISKS}),
    ];
    let run = batch("--json --strict --from A --to C", &lines);
    assert_eq!(column(&run, "verdict"), json!(["solved", "illegal", "unreadable"]));
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    let mut command = hanoi("check --batch - --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|it| sender.send(it)));
    for id in 0..3 {
        writeln!(input, "{}", json!({"id": id, "answer": "A->C"})).unwrap();
        let answer = answers.recv_timeout(std::time::Duration::from_secs(60)).unwrap().unwrap();
        assert!(answer.starts_with(&format!("{{\"source\":{id},")), "{answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_lines_pegs_win_over_a_saved_games() {
    let game = crate::check::saved_on_four_pegs();
    let lines = [json!({"answer": game}), json!({"answer": game, "pegs": 3})];
    assert_eq!(column(&batch("--json", &lines), "verdict"), json!(["unfinished", "illegal"]));
}
