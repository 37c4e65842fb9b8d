//! Records and tables as programs write them: with other fields, and inside a statement of the puzzle.

use super::support::{assert_all, lines, solution, spell};

type Fields = Vec<(&'static str, String)>;
type Format = fn(&[Fields]) -> String;

/// The moves of three disks, as they are and with each of three mistakes.
pub fn answers() -> [(Vec<Fields>, &'static str); 4] {
    let fields = |line: &String| {
        ["disk", "from", "to"].into_iter().zip(line.split(' ').map(String::from)).collect()
    };
    let right: Vec<Fields> = lines("$d $f $t", "A,B,C").iter().map(fields).collect();
    let mut misnamed = right.clone();
    misnamed[6][0].1 = "2".into();
    [
        (right[..6].to_vec(), "unfinished 6"),
        ([&right[..4], &right[3..]].concat(), "illegal 4"),
        (misnamed, "illegal 6"),
        (right, "solved 7"),
    ]
}

/// Each move in `outer`, where `$` is its fields. Each of those is `inner`, with `$k` and `$v`.
pub fn records(moves: &[Fields], outer: &str, inner: &str, between: &str) -> String {
    let field = |(key, value): &(&str, String)| inner.replace("$k", key).replace("$v", value);
    let record = |it: &Fields| it.iter().map(field).collect::<Vec<_>>().join(between);
    moves.iter().map(|it| outer.replace('$', &record(it))).collect()
}

fn table(moves: &[Fields], outer: &str, between: &str) -> String {
    records(&moves[..1], outer, "$k", between) + &records(moves, outer, "$v", between)
}

/// A table whose columns are as wide as their cells need. `pad` brings a cell to that width.
fn aligned(moves: &[Fields], pad: fn(&str, usize) -> String) -> String {
    let width =
        |at: usize| moves.iter().map(|it| it[at].0.len().max(it[at].1.len())).max().unwrap();
    let line = |cells: Vec<&str>| {
        let cells: Vec<_> = cells.iter().enumerate().map(|(at, it)| pad(it, width(at))).collect();
        cells.join("  ") + "\n"
    };
    let rows = moves.iter().map(|it| line(it.iter().map(|it| &it.1[..]).collect()));
    line(moves[0].iter().map(|it| it.0).collect()) + &rows.collect::<String>()
}

const JSON: Format = |it| format!("[{}]", records(it, "{$},", r#""$k": "$v""#, ", "));
const FORMATS: [Format; 12] = [
    JSON,
    |it| records(it, "{\n$\n},\n", r#"  "$k": "$v""#, ",\n"),
    |it| records(it, "- $\n", "$k: $v", "\n  "),
    |it| records(it, "[[moves]]\n$\n\n", "$k = \"$v\"", "\n"),
    |it| records(it, "$\n", "$k=$v", " "),
    |it| records(it, "<move $/>\n", "$k=\"$v\"", " "),
    |it| records(it, "<move>\n$</move>\n", "  <$k>$v</$k>\n", ""),
    |it| records(it, "<move>\n$</move>\n", "  <$k>\n    $v\n  </$k>\n", ""),
    |it| records(it, "<function=move>\n$</function>\n", "<parameter=$k>\n$v\n</parameter>\n", ""),
    |it| {
        records(
            it,
            "<tool_call>move\n$</tool_call>\n",
            "<arg_key>$k</arg_key>\n<arg_value>$v</arg_value>\n",
            "",
        )
    },
    |it| table(it, "$\n", ","),
    |it| table(it, "| $ |\n", " | "),
];

#[test]
fn another_field_changes_nothing_wherever_it_stands() {
    let others = [
        ("ok", "true"),
        ("step", "1"),
        ("via", "B"),
        ("disk_colour", "red"),
        ("time_to_move", "3"),
    ];
    for (key, value) in others {
        for at in 1..=3 {
            for (mut moves, expected) in answers() {
                moves.iter_mut().for_each(|it| it.insert(at, (key, value.into())));
                assert_all(&FORMATS.map(|format| (format(&moves), "disks=3", expected)));
            }
        }
    }
}

#[test]
fn a_cell_belongs_to_the_heading_above_it() {
    let others = [
        ("Player", "Sam Lee"),
        ("Moves left", "2"),
        ("Stack", "3, 2"),
        ("num_disks", "3"),
        ("Time", ""),
    ];
    for (key, value) in others {
        for at in 0..=3 {
            for (mut moves, expected) in answers() {
                moves.iter_mut().for_each(|it| it.insert(at, (key, value.into())));
                assert_all(&[
                    (aligned(&moves, |it, width| format!("{it:<width$}")), "disks=3", expected),
                    (aligned(&moves, |it, width| format!("{it:>width$}")), "disks=3", expected),
                ]);
            }
        }
    }
    // Rows that drift from their headings are still parted by spaces.
    assert_all(&[
        ("Disk  From  To\n1. 1    A     B\n2. 2    A     C\n3. 1    B     C", "", "solved 3"),
        ("Step  Disk  From  To\n#1  1  A  B\n#2  2  A  C\n#3  2  B  C", "", "illegal 2"),
        ("Disk  From  To\n1  A  B\n2  A  C\n1  B  C", "", "solved 3"),
        ("Disk  From  To\n1     A     B\n2 A C\n2     B     C", "", "illegal 2"),
    ]);
}

#[test]
fn an_index_is_no_cell_and_a_table_of_phases_is_no_list() {
    let frame = "   Disk  Source peg  Target peg\n0     1           1           2\n1     2           1           3\n2     1           2           3";
    let phases = "Phase   From   To   What\nFirst   A      B    the small disks\nSecond  A      C    the largest disk\nThird   B      C    the small disks";
    let list = lines("Move disk $d from $f to $t\n", "A,B,C").concat();
    assert_all(&[
        (frame, "", "solved 3"),
        (&format!("{list}\nExplanation:\n{phases}"), "", "solved 7"),
    ]);
}

#[test]
fn a_disk_below_its_move_is_not_the_next_moves() {
    let patterns = [
        "Move: $f -> $t\nDisk: $d\n",
        "- move: $f->$t\n  disk: $d\n",
        "Disk: $d\nMove: $f -> $t\n",
    ];
    assert_all(&patterns.map(|it| (lines(it, "A,B,C").concat(), "", "solved 7")));
}

#[test]
fn a_long_string_does_not_part_a_record() {
    for at in 0..=3 {
        for (mut moves, expected) in answers() {
            let reason = "We clear the way for it. ".repeat(200);
            moves.iter_mut().for_each(|it| it.insert(at, ("reason", reason.clone())));
            assert_all(
                &FORMATS[..2]
                    .iter()
                    .map(|it| (it(&moves), "disks=3", expected))
                    .collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn the_source_and_the_target_of_the_puzzle_are_no_move() {
    for (moves, expected) in answers() {
        let text = records(&moves, r"Move$\n", " $k $v", "");
        for list in [JSON(&moves), JSON(&moves).replace('"', "'"), format!("\"{text}\"")] {
            let objects = [
                r#"{"source": "A", "target": "C", "moves": $}"#,
                r#"{"disks": 3, "from": "A", "plan": $, "to": "C"}"#,
                r#"{"moves": $, "n": 3, "source": "A", "target": "C"}"#,
            ];
            assert_all(&objects.map(|it| (it.replace('$', &list), "disks=3", expected)));
        }
        let puzzle = [vec![("source", "A".into()), ("target", "C".into())]];
        for format in &FORMATS[1..7] {
            assert_all(&[(format(&puzzle) + &format(&moves), "disks=3", expected)]);
        }
    }
}

#[test]
fn a_record_stays_a_move_whatever_its_other_fields_say() {
    let fields = [
        r#""note": "top (small) to (empty) peg (ok)""#,
        r#""note": "Disk 1 is free next""#,
        r#""covers": "disk 3""#,
        r#""legal": ["A->B", "A->C"]"#,
        r#""path": [[0, 1], [1, 1], [1, 0]]"#,
    ];
    let record = |pegs: &str, more: &str| {
        format!("{{\"from\": \"{}\", \"to\": \"{}\"{more}}}\n", &pegs[..1], &pegs[1..])
    };
    let list = |more: &str| ["AB", "AC", "BC"].map(|it| record(it, more)).concat();
    for more in fields.map(|it| format!(", {it}")) {
        assert_all(&[
            (list(&more), "disks=2 to=C", "solved 3"),
            (list("") + &record("CA", &more), "disks=2 to=C", "unfinished 4"),
        ]);
    }
    let named = lines(r#"{"disk": $d, "from": "$f", "to": "$t"}"#, "A,B,C").join("\n");
    assert_all(&[
        (record("AC", "") + &named, "disks=3", "illegal 1"),
        (
            r#"{"moves": [["A","B"],["A","C"],["B","C"]],"#.to_owned() + "\nthen: C->A\n}",
            "",
            "garbled line 2",
        ),
    ]);
}

#[test]
fn a_disk_is_checked_wherever_its_record_has_it() {
    for (moves, expected) in answers() {
        let spelt = |pattern: &str| -> String {
            let put = |text: String, (key, value): &(&str, String)| {
                text.replace(&format!("${key}"), value)
            };
            moves.iter().map(|it| it.iter().fold(pattern.to_string(), put)).collect()
        };
        let texts = [
            spelt(
                "{\n\"disk\": $disk,\n\"move\": {\n\"from\": \"$from\",\n\"to\": \"$to\"\n}\n},\n",
            ),
            spelt("{\n\"move\": {\"from\": \"$from\", \"to\": \"$to\"},\n\"disk\": $disk\n},\n"),
            spelt("- from: $from\n  to: $to\n  ok: true\n  disk: $disk\n"),
            spelt("- from: $from\n  to: $to  # fine\n  disk: $disk\n"),
            spelt("- disk: $disk\n  from: $from\n  target: C\n  to: $to\n"),
            spelt("- disk: $disk\n  move: $from->$to\n"),
            spelt("- disk: $disk  # $from -> $to\n  from: $from\n  to: $to\n"),
            spelt("Disk: $disk\nMove: $from -> $to\n\n"),
            spelt("{\n\"disk\": $disk,\n\"move\": \"$from -> $to\"\n},\n"),
            spelt("{\"disk\": $disk, \"from\": \"$from\", \"opts\": {}, \"to\": \"$to\"}\n"),
        ];
        assert_all(&texts.map(|text| (text, "disks=3", expected)));
    }
    assert_all(&[
        ("Action,From,To\nMove disk 1,A,B\nMove disk 2,A,C\nMove disk 2,B,C", "", "illegal 2"),
        (
            "- from: A\n  to: B\n- disk: 2\n  from: A\n  to: C\n- disk: 1\n  from: B\n  to: C",
            "",
            "solved 3",
        ),
    ]);
}

#[test]
fn nothing_in_a_row_or_a_value_that_may_be_a_move_is_dropped() {
    assert_all(&[
        ("from,to\nA,B\nA,C\nB,C,,C,A\nDone", "", "garbled line 4"),
        ("from,to\nA,B\nA,C\nB,C,C->A", "", "garbled line 4"),
        ("from to\nA B\nA C\nC B C\nDone", "", "garbled line 4"),
        ("disk,from,to\n1,1,2\n2,1,3\n2,-1,-2\n1,2,3", "", "garbled line 4"),
        ("|Step|From|To|\n|1|A|B|\n|2|A|C|\n|3|?|?|\n|4|B|C|", "", "garbled line 4"),
        (
            r#"[{"from":"A","to":"B"},{"from":"A","to":"C"},{"from":"B","to":"C or A"}]"#,
            "",
            "garbled line 1",
        ),
    ]);
}

#[test]
fn a_value_is_no_part_of_the_next_key() {
    let log = lines("time=15 msg=move disk=$d src=$f dst=$t\n", "0,1,2").concat();
    for opening in ["msg=start disks=3", "msg=begin n=3", "phase=initial depth=0", "next=goal n=3"]
    {
        assert_all(&[(format!("time=14 {opening}\n{log}time=16 msg=end moves=7"), "", "solved 7")]);
    }
}

#[test]
fn the_last_field_of_a_line_is_no_part_of_the_record_below() {
    for (form, extra) in [
        ("disk=$d from=$f to=$t\n", "disk=2 from=A to=B\n"),
        ("from=$f to=$t\n", "from=B to=C\n"),
        ("disk: $d\nfrom: $f\nto: $t\n\n", "disk: 2\nfrom: A\nto: B\n\n"),
    ] {
        let log = lines(form, "A,B,C").concat();
        assert_all(&[
            (format!("time=14 n=3\n{log}"), "", "solved 7"),
            (format!("time=14 n=3\n{extra}{log}"), "disks=3 from=A", "illegal 0 at 1"),
        ]);
    }
}

#[test]
fn a_step_alone_above_the_records_hides_no_move() {
    let list = lines("from=$f to=$t\n", "A,B,C").concat();
    assert_all(&[
        (format!("step=0\n{list}"), "disks=3", "solved 7"),
        (format!("step=0\nfrom=B to=C\n{list}"), "disks=3 from=A", "illegal 0 at 1"),
    ]);
}

#[test]
fn a_log_that_names_the_puzzle_on_each_line_is_not_taken_for_a_program() {
    let log = lines("[hanoi] pick disk $d from $f\n[hanoi] place disk $d on $t\n", "A,B,C");
    assert_all(&[(log.concat(), "disks=3", "garbled line 1")]);
}

#[test]
fn a_record_that_alone_has_the_number_of_disks_states_the_puzzle() {
    for head in ["n=3, from=A, to=C", "disks=3 from=A to=C", r#"{"n": 3, "from": "A", "to": "C"}"#]
    {
        for pattern in ["$f -> $t", "from=$f to=$t", "step=$n disk=$d from=$f to=$t"] {
            let list = lines(pattern, "A,B,C");
            assert_all(&[
                (format!("{head}\n{}", list.join("\n")), "disks=3", "solved 7"),
                (format!("{head}\n{}", list[1..].join("\n")), "disks=3", "illegal"),
            ]);
        }
    }
    let listed = lines(r#"{"from": "$f", "to": "$t"}"#, "A,B,C").join(",\n");
    assert_all(&[
        (format!(r#"{{"disks": 3, "moves": [{listed}]}}"#), "disks=3", "solved 7"),
        (format!("3 disks: {listed}"), "disks=3", "solved 7"),
    ]);
    let moves = lines("n=$d from=$f to=$t\n", "A,B,C").concat();
    assert_all(&[(format!("n=3 from=A to=C\n{moves}"), "disks=3", "illegal 0 at 1")]);
}

#[test]
fn a_move_whose_disk_is_not_below_it_keeps_its_number() {
    let list = lines("Move $n: $f -> $t\n  disk: $d\n", "A,B,C").concat();
    assert_all(&[(list.replace("  disk: 3\n", ""), "disks=3", "solved 7")]);
}

#[test]
fn a_list_for_each_column_is_refused_with_its_cause() {
    let layouts = [
        (r#"{"disk": [$d], "from": [$f], "to": [$t]}"#, "$", ", "),
        ("{'dst': [$t],\n 'src': [$f]}", "$", ", "),
        (r#"{"disk":{$d},"from":{$f},"to":{$t}}"#, r#""$n":$"#, ","),
        ("from:\n$f\nto:\n$t", "- $", "\n"),
        ("from: $f\nto: $t", "$", " "),
        ("list(source = c($f), target = c($t))", "$", ", "),
    ];
    for (layout, cell, between) in layouts {
        for (disks, names) in (2..=9).flat_map(|it| [(it, "A,B,C"), (it, "0,1,2")]) {
            let text = ["$d", "$f", "$t"].iter().fold(layout.to_owned(), |text, part| {
                let cell = format!("{}{part}", cell.trim_end_matches('$'));
                text.replace(part, &spell(&cell, names, &solution(disks)).join(between))
            });
            let error = hanoi_notation::read::read(&text, &Default::default()).unwrap_err();
            assert!(error.to_string().contains("a list for each column"), "{error} for {text}");
        }
    }
    assert_all(&[
        ("source: [0, 0, 0, 0, 0, 0]\ntarget: [2, 2, 2, 2, 2, 2]\nA->B A->C B->C", "", "solved 3"),
        ("src = [A, A, B]\ndst = [B, C, C]\nOutput:\nA->B A->C B->C", "", "solved 3"),
        ("<think>from: A A B\nto: B C C</think>A->B A->C B->C", "", "solved 3"),
    ]);
}
