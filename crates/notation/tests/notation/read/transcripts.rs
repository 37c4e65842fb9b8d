//! Moves that were made one turn at a time, and answers that come inside something else.

use super::support::{assert_all, lines, solution, spell};

#[test]
fn an_agent_may_reason_before_each_move() {
    let turn = "A=[3, 2, 1] B=[] C=[]\nLegal moves: A->B, A->C\n<think>Perhaps $t to $f?</think>\nmove disk $d from $f to $t\n";
    let mut turns = lines(turn, "A,B,C");
    let whole = turns.concat();
    turns.remove(2);
    let redone = "A->C\nA->C\n<think>No, that is illegal.</think>\nA->B\nA->C\nB->C";
    assert_all(&[
        (&whole[..], "", "solved 7"),
        (&turns.concat(), "", "illegal 2"),
        (&format!("{whole}<think>And then"), "", "solved 7"),
        (redone, "", "solved 3"),
        ("A->B\nA->C\n<think>Wrong. Start over.</think>\nB->C", "disks=2", "unfinished 1"),
        ("A->B\nA->C\nB->C\n<think>One more.</think>\nB->C", "disks=2", "illegal 3"),
    ]);
}

#[test]
fn a_move_that_the_game_refused_is_not_passed_over() {
    let mut turns = lines(
        "[Player 0] [$f $t]\n[GAME] You moved disk $d from $f to $t.\nA: [$a] B: [$b] C: [$c]\n",
        "A,B,C",
    );
    let whole = turns.concat();
    turns.insert(2, "[Player 0] [A B]\n[GAME] That is invalid.\n".into());
    let calls = lines(
        "Call ID: call_$nf$d\n  source: $f\n  target: $t\nOK. A=[$a] B=[$b] C=[$c]\n",
        "A,B,C",
    );
    let refused = format!("{}Call ID: call_x9\n  source: A\n  target: C\nError.\n", calls.concat());
    let inputs =
        lines("Action Input: {\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\"}\n", "A,B,C").concat();
    assert_all(&[
        (whole, "", "solved 7"),
        (turns.concat(), "", "illegal 2"),
        (calls.concat(), "", "solved 7"),
        (refused, "", "illegal 7"),
        (inputs + "Action Input: {\"disk\": 4, \"from\": \"A\", \"to\": \"C\"}", "", "illegal 7"),
    ]);
}

#[test]
fn a_game_may_ask_for_each_part_of_a_move() {
    for (turn, names) in [
        ("From which peg? $f\nTo which peg? $t\n", "1,2,3"),
        ("Move from tower (1-3): $f\nMove to tower (1-3): $t\n\n", "1,2,3"),
        ("Which disc? $d\nFrom which pole? $f\nTo which pole? $t\nDone.\n", "A,B,C"),
        (
            "Which stack do you want to move from?\n$f\n\nWhich stack do you want to move to?\n$t\n\n",
            "L,M,R",
        ),
        ("Enter source peg: $f\nEnter destination peg: $t\n", "A,B,C"),
    ] {
        let mut turns = lines(turn, names);
        let whole = turns.concat();
        turns.insert(4, format!("{}Invalid move. Try again.\n", turns[3]));
        assert_all(&[(whole, "", "solved 7"), (turns.concat(), "", "illegal 4")]);
    }
}

#[test]
fn a_wrong_list_woven_with_a_right_one_is_not_passed() {
    let mut turns =
        lines("Move disk $d from $f to $t\nA: [$a] B: [$b] C: [$c]\n[$f $t]\n", "A,B,C");
    turns[4] = turns[4].replace("[B A]", "[C A]");
    assert_all(&[(
        turns.concat(),
        "",
        "the moves at line 1 solve a puzzle, but those at line 3 may be",
    )]);
}

#[test]
fn words_about_legal_moves_or_an_example_do_not_hide_the_answer() {
    assert_all(&[
        ("This takes the fewest possible moves: A -> B, A -> C, B -> C", "", "solved 3"),
        (
            "For this example, the answer is:\nA -> C\nA -> C\nB -> C\n\nCheck:\nA -> B\nA -> C\nB -> C",
            "",
            "illegal 1",
        ),
        ("A -> B\nNext two legal moves: A -> B, B -> C\nA -> C\nB -> C", "", "illegal 1"),
        ("1 2\n1 3\n1 2\nThat does not work. Try again.\n1 2\n1 3\n2 3", "", "solved 3"),
        ("First:\nA -> C\nThen:\n1. A -> B\n2. A -> C\n3. B -> C", "disks=2", "illegal 2"),
    ]);
}

#[test]
fn the_answer_to_a_quoted_example_is_not_the_answer() {
    let text = "a to c\na to b\na to c\nb to a\nb to c\na to c\n\n\
                > As an example, for 2 disks the answer is:\n> A to B\n> A to C\n> B to C";
    assert_all(&[(text, "", "illegal 2")]);
}

#[test]
fn moves_are_read_in_a_notebook_and_in_styled_html() {
    let output = lines("\"Move disk $d from $f to $t\\n\"", "A,B,C").join(",\n");
    let notebook = format!(
        "{{\"cells\": [{{\n\"outputs\": [{{\"text\": [\n{output}\n]}}],\n\"source\": [\"run(3)\"]\n}}]}}"
    );
    let html = lines(
        "<li><span style=\"font-size:11pt\">Disk&nbsp;$d: $f -&gt; $t</span></li>\n",
        "A,B,C",
    );
    assert_all(&[(notebook, "", "solved 7"), (html.concat(), "", "solved 7")]);
}

#[test]
fn a_wording_repeats_though_its_endings_and_numerals_change() {
    let chinese = spell("步：把$d号盘从$f柱移到$t柱；\n", "甲,乙,丙", &solution(3));
    let chinese =
        "一二三四五六七".chars().zip(chinese).map(|(count, line)| format!("第{count}{line}"));
    assert_all(&[
        (chinese.collect(), "", "solved 7"),
        (lines("| $n | $d號 | $f柱 | $t柱 |\n", "A,B,C").concat(), "", "solved 7"),
        ("Disk 1'i A'dan B'ye taşı.\nDisk 2'yi A'dan C'ye taşı.\nDisk 1'i B'den C'ye taşı.".into(), "", "solved 3"),
        ("원판 1을 A에서 B로 옮깁니다.\n원판 2를 A에서 C로 옮깁니다.\n원판 1을 B에서 C로 옮깁니다.".into(), "", "solved 3"),
    ]);
}

#[test]
fn a_list_that_is_not_understood_is_not_called_missing() {
    let russian = lines("Кладём кольцо с $f стержня на $t. ", "первого,второго,третьего");
    let words = [
        "Сначала берём",
        "Потом быстро",
        "Затем снова",
        "Теперь опять",
        "Далее тихо",
        "После этого",
        "Наконец мы",
    ];
    let russian =
        words.iter().zip(russian).map(|(words, line)| format!("{words} {line}")).collect();
    assert_all(&[
        (russian, "", "garbled line 1"),
        (
            "1. 4b 2. 3b 3. 2c 4. 5d 5. 2d 6. 6c! 7. 2c 8. 1c".to_string(),
            "pegs=4",
            "garbled line 1",
        ),
    ]);
}

#[test]
fn a_disk_that_only_the_echo_names_is_checked() {
    for command in ["move $f $t", "$f -> $t"] {
        let turn = format!("hanoi> {command}\nMoved disc $d from $f to $t. (moves: $n)\n");
        let text = lines(&turn, "A,B,C").concat();
        assert_all(&[
            (&text, "", "solved 7"),
            (&text.replace("disc 3", "disc 1"), "", "illegal 3 at 4"),
        ]);
    }
}
