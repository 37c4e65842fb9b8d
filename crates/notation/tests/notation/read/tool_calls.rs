//! An agent's calls of a tool, with their ids and what the tool gives back.

use fastrand::Rng;

use super::{
    records::{answers, records},
    simulator::seeds,
    support::{assert_all, lines},
};

#[test]
fn the_key_above_a_record_is_no_prompt() {
    for pattern in [
        r#"{"args": {"from": "$f", "to": "$t"}, "name": "move"}"#,
        "{'function': {'args': {'from': '$f', 'to': '$t'}}, 'type': 'function'}",
        "{\n  \"input\": {\n    \"from\": \"$f\",\n    \"to\": \"$t\"\n  }\n}",
        "Action: move\nAction Input: {\"from\": \"$f\", \"to\": \"$t\"}",
    ] {
        let calls = lines(pattern, "A,B,C");
        let whole = calls.join("\n");
        assert_all(&[
            (format!("Enter the number of disks: {whole}"), "disks=3", "solved 7"),
            (format!("{whole}\n{}", calls[0]), "disks=3", "illegal 7"),
            (format!("{}\n{whole}", calls[0]), "disks=3", "illegal 1"),
            (whole, "disks=3", "solved 7"),
        ]);
    }
}

#[test]
fn the_random_id_of_a_call_changes_nothing() {
    const CALLS: [&str; 7] = [
        r#"{"type": "tool_use", "id": "toolu_@", "name": "move", "input": {$}}"#,
        r#"{"toolCallId": "@", "args": {$}}"#,
        "call_id=@ move({$})",
        "[call_@] move({$})",
        "{'_id': ObjectId('@'), $}",
        "<call><id>@</id>{$}</call>",
        "ToolCall(id='call_@', function=Function(arguments='{$}', name='move'), type='function')",
    ];
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let (moves, expected) = rng.choice(answers()).unwrap();
        let calls =
            records(&moves, &format!("{}\n", rng.choice(CALLS).unwrap()), r#""$k": "$v""#, ", ");
        let mut id = || (0..24).map(|_| rng.alphanumeric()).collect::<String>();
        let text: String = calls.lines().map(|it| it.replace('@', &id()) + "\n").collect();
        assert_all(&[(text, "disks=3", expected)]);
    }
}

#[test]
fn the_id_of_a_peg_or_a_disk_is_its_name() {
    let list = lines("from_id=$f to_id=$t\n", "leftmost,midpoint,rightmost").concat();
    assert_all(&[
        (&list[..], "disks=3 names=leftmost,midpoint,rightmost", "solved 7"),
        ("<id></id>AC-AB-CB-AC-BA-BC-AC", "disks=3", "solved 7"),
        ("Valid: AC-AB-CB-AC-BA-BC-AC", "disks=3", "solved 7"),
    ]);
}

#[test]
fn what_a_tool_gives_back_is_not_judged() {
    let echoes = lines("<tool_response>\nMoved disk $d from $f to $t\n</tool_response>\n", "A,B,C");
    for (moves, expected) in answers() {
        let call = "<tool_call>\n<function=move>\n$</function>\n</tool_call>\n";
        let calls =
            moves.chunks(1).map(|it| records(it, call, "<parameter=$k>\n$v\n</parameter>\n", ""));
        let text: String =
            calls.zip(echoes.iter().cycle()).map(|(call, echo)| call + echo).collect();
        assert_all(&[(text, "disks=3", expected)]);
    }
}

#[test]
fn a_uuid_changes_nothing_wherever_it_stands() {
    const LAYOUTS: [&str; 5] = [
        "INFO [@] Move disk $d from $f to $t\n",
        "Move(id=UUID('@'), disk=$d, source='$f', target='$t')\n",
        "<move><id>\n@\n</id><disk>$d</disk><from>$f</from><to>$t</to></move>\n",
        "- id: @\n  from: $f\n  to: $t\n",
        "$f -> $t (@)\n",
    ];
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let layout = rng.choice(LAYOUTS).unwrap();
        let mut uuid = || {
            [8, 4, 4, 4, 12]
                .map(|len| (0..len).map(|_| rng.digit(16)).collect::<String>())
                .join("-")
        };
        let list: Vec<_> =
            lines(layout, "A,B,C").iter().map(|it| it.replace('@', &uuid())).collect();
        assert_all(&[
            (list.concat(), "disks=3", "solved 7"),
            (list.concat() + &list[0], "disks=3", "illegal 7"),
            (list[..6].concat(), "disks=3", "unfinished 6"),
        ]);
    }
}

#[test]
fn an_id_that_is_no_number_belongs_to_no_move() {
    let list = lines("- id: m$n\n  from: $f\n  to: $t\n", "A,B,C").concat();
    assert_all(&[
        (format!("{list}- id: last\n  from: C\n  to: A\n"), "disks=3 to=C", "unfinished 8"),
        (list, "disks=3", "solved 7"),
    ]);
}
