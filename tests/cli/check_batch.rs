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

pub fn batch(args: &str, lines: &[Value]) -> Run {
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
        // The second line is not UTF-8.
        let word: &[u8] = if id == 1 { b"caf\xe9" } else { b"cafe" };
        write!(input, r#"{{"id": {id}, "answer": "A->C", "note": ""#).unwrap();
        input.write_all(&[word, b"\"}\n"].concat()).unwrap();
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

#[test]
fn a_saved_game_does_not_choose_the_puzzle_of_strict_scoring() {
    let game = crate::check::saved_on_four_pegs();
    let stated =
        |pegs: Value| json!({"answer": game, "disks": 2, "from": "A", "to": "C", "pegs": pegs});
    let lines = [json!({"answer": game}), stated(Value::Null), stated(json!(4))];
    let verdicts = column(&batch("--json --strict", &lines), "verdict");
    assert_eq!(verdicts, json!(["unreadable", "illegal", "unfinished"]));
}

#[test]
fn spoilt_bytes_cost_only_their_own_line() {
    let good = "{\"id\": \"→\", \"answer\": \"A→C\"}\n".as_bytes();
    for spoilt in [&b"{\"answer\": \"A\xe2\x86\n"[..], b"\0\0\0\n"] {
        let run = check("--batch b --json", &[("b", &[good, spoilt, good].concat())]);
        assert_eq!(column(&run, "verdict"), json!(["solved", "unreadable", "solved"]));
        assert_eq!(column(&run, "source"), json!(["→", "b:2", "→"]));
    }
}

#[test]
fn a_list_is_read_alike_however_its_strings_are_escaped() {
    let line = r#"{"id": "", "answer": ["D\u00e9placer le disque 1 de A \u00e0 B", "D\u00e9placer le disque 2 de A \u00e0 B"]}"#;
    let run = check("--batch b --json", &[("b", line.as_bytes())]);
    let result = &objects(&run)[0];
    assert_eq!((&result["source"], &result["verdict"]), (&json!(""), &json!("illegal")), "{run:?}");
}

#[test]
fn the_best_known_is_no_longer_than_the_solution_just_judged() {
    let answer = "A->B D->E C->E B->A D->B D->A B->D E->D C->B E->C E->B E->A B->A";
    let line =
        json!({"pegs": 6, "from": "AFDCFCEEDFFDFCFF", "to": "AFACFBAADFFCFDFF", "answer": answer});
    let result = &objects(&batch("--json", &[line]))[0];
    assert_eq!((&result["verdict"], &result["shortest"]), (&json!("solved"), &json!(13)));
}

#[test]
fn the_tables_round_no_failure_away_and_split_no_number() {
    let mut lines = vec![json!({"answer": "A->C", "n": 2}); 2500];
    lines.push(json!({"id": "\u{202e}x", "answer": "", "n": 2.0}));
    let text = batch("--summary n", &lines).stdout;
    assert!(text.contains("2500  99.9%") && text.contains("1   0.1%"), "{text}");
    assert!(
        text.ends_with("\n2      2501      2500      2500\n") && text.contains("\nx: no-moves")
    );
}
