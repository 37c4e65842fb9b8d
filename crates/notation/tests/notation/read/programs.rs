//! What students' programs print.

use super::support::{assert_all, plain, solution, spell};

fn printed(pattern: &str, names: &str) -> String {
    spell(pattern, names, &solution(4)).join("\n") + "\n"
}

#[test]
fn a_prompt_does_not_hide_the_move_on_its_line() {
    let prompts = [
        "Enter the number of disks: ",
        "Enter n (1-20): ",
        "Enter the number of disks to move from A to C: ",
        "Enter # of disks: ",
        "Enter # disks: ",
        "How many disks (max 10)? ",
        "Number of disks [3]: ",
        "Disks> ",
        "Enter the number of disks ",
        "Anzahl Scheiben ",
        "n = ",
        "Nombre de disques ? ",
        "Anzahl der Scheiben (1 bis 9): ",
        "请输入盘子数：",
        "Nhập số đĩa: ",
        "Please enter a number from 1 to 10: ",
        "Number of disks: Source peg: Target peg: ",
        "Disks: Start peg (A, B or C): Goal peg (A, B or C): ",
        "Enter the source rod: Enter the spare rod: Enter the destination rod: ",
        "How many disks? From which peg? To which peg? ",
    ];
    let lists = [
        printed("Move disk $d from $f to $t", "A,B,C"),
        printed("Step $n: $f -> $t", "A,B,C"),
        printed("Move $f to $t", "A,B,C"),
        printed("$f->$t", "1,2,3"),
        printed("$f $t", "1,2,3"),
        printed("$d $f $t", "A,B,C"),
        printed("($f, $t)", "0,1,2"),
        printed("$f$t", "A,B,C"),
        format!("to;from\n{}", printed("$t;$f", "1,2,3")),
        printed("Déplacer le disque $d de la tour $f vers la tour $t", "1,2,3"),
        printed("Mover disco $d de $f a $t\n", "A,B,C"),
        printed("第$n步：将$d号盘从$f移动到$t", "A,B,C"),
    ];
    let with = |prompt| lists.iter().map(move |list| (format!("{prompt}{list}"), "", "solved 15"));
    assert_all(&prompts.into_iter().flat_map(with).collect::<Vec<_>>());
}

#[test]
fn a_heading_is_not_taken_for_a_prompt() {
    let list = printed("$f -> $t", "A,B,C");
    assert_all(&[
        (format!("Move 4 disks: A -> C\n{list}"), "", "solved 15"),
        (format!("Output format, for example: A -> C\n{list}"), "", "solved 15"),
        (format!("All disks A -> C\n{list}"), "", "solved 15"),
        (list.replacen("B -> C\n", "B -> C\nThe top 3 disks: A -> B\n", 1), "", "solved 15"),
        ("Enter n (1-9): 1 3\n1 3\n1 2".into(), "", "illegal 1 at 2 line 2"),
    ]);
}

#[test]
fn pegs_may_be_members_of_an_enumeration() {
    let pattern = "Move disk $d from $f to $t";
    assert_all(&[
        (printed(pattern, "Tower.LEFT,Tower.MIDDLE,Tower.RIGHT"), "to=C", "solved 15"),
        (printed(pattern, "Peg.A,Peg.B,Peg.C"), "to=C", "solved 15"),
    ]);
}

#[test]
fn a_list_may_name_no_sources() {
    let list = printed("Move disk $d to $t", "A,B,C");
    assert_all(&[
        (list.clone(), "", "solved 15 & 4 disks from A to C & no move names its source"),
        (format!("Enter n: {list}Done"), "", "solved 15"),
        (printed("$n. Disk $d -> peg $t", "1,2,3"), "to=C", "solved 15"),
        (printed("Disk $d moved to rod $t.", "0,1,2"), "to=C", "solved 15"),
        (printed("Move disk $d to $t", "B,A,C"), "from=B", "solved 15"),
        (printed("Move disk $d to $t", "x,y,z"), "names=x,y,z", "solved 15"),
        (list.replace("disk 3 to B", "disk 3 to C"), "", "illegal 3 at 4 line 4"),
        (list.replace("disk 3 to B", "disk 4 to B"), "", "illegal 3 at 4 line 4"),
        (format!("{list}..."), "", "unfinished 15"),
        (printed("Move disk $d to $t", "1,2,3"), "", "solved 15 & no move names its source"),
        (printed("Move disk $f to $t", "1,2,3"), "", "solved 15 & the peg that it leaves"),
        (format!("Disks (3-8): {list}"), "", "solved 15"),
        (format!("Goal: move disk 4 to C\n{list}"), "", "solved 15"),
        (format!("{list}Let me try again:\n{list}"), "", "solved 15 & 1 other list"),
        (format!("{list}Again:\n{list}"), "", "illegal 17"),
        (list.replace("disk 3 to B", "disk 3 to"), "", "garbled line 4"),
        (printed("Move disk $d to $t", "x,y,z"), "", "solved 15 & pegs X, Y, Z"),
        (
            "Move disk 1 to 1\nMove disk 2 to 2\nMove disk 1 to 2".into(),
            "",
            "solved 3 & pegs 0, 1, 2",
        ),
    ]);
}

#[test]
fn a_prompt_in_unknown_words_ends_where_the_first_move_begins() {
    assert_all(&[
        (
            format!("Anna maara: {}", printed("Siirrä kiekko $d tornista $f torniin $t", "A,B,C")),
            "",
            "solved 15",
        ),
        (
            format!("Unesi broj: {}", printed("$n. Prebaci sa stapa $f na stap $t", "1,2,3")),
            "",
            "solved 15",
        ),
    ]);
}

#[test]
fn what_stands_beside_a_move_is_not_taken_for_its_parts() {
    let cases = [
        ("08:30:00,$d80 INFO Move from $f to $t", "0,1,2"),
        ("$f->$t ([$a], [$b], [$c])", "A,B,C"),
        ("Step $n: disk $d $f -> $t [[$a], [$b], [$c]]", "left,middle,right"),
        ("From peg $f, move disk $d to peg $t", "1,2,3"),
        ("$f ==(disk $d)==> $t", "left,middle,right"),
        ("Mover el disco $d de la torre de $f a la torre de $t", "origen,auxiliar,destino"),
        ("$f to $t", "Source,Auxiliary,Destination"),
    ];
    assert_all(&cases.map(|(pattern, names)| (printed(pattern, names), "to=C", "solved 15")));
    // Step 111 is no position.
    let long = spell("t=$n action=($f, $t)\n", "0,1,2", &solution(7)).concat();
    assert_all(&[(long, "", "solved 127")]);
}

#[test]
fn a_call_with_named_pegs_is_no_move() {
    let traced = printed("[debug] n=$d src=$f aux=2 dst=$t\nMove disk $d from $f to $t", "1,2,3");
    let headed = format!("Each is move(disk, from, to):\n{}", printed("move($d, $f, $t)", "A,B,C"));
    assert_all(&[(traced, "", "solved 15"), (headed, "", "solved 15")]);
}

#[test]
fn numbered_moves_may_stand_side_by_side() {
    assert_all(&[("1. A to B    3. B to C\n2. A to C", "", "solved 3 & order")]);
}

#[test]
fn a_board_between_rows_is_no_row() {
    let with = |board: &str| format!("1 2\n{board}\n1 3\n2 3");
    assert_all(&[
        (with("[[2, 0], [1, 0], [0, 0]]"), "", "solved 3"),
        (with("A: 2 1"), "", "solved 3"),
        (with("Peg 1: 2 1"), "", "solved 3"),
        (with("2 / 1 / -"), "", "solved 3"),
        (with("| 1 | 2 | 1 | |"), "", "solved 3"),
        (with("A   B   C"), "", "solved 3"),
        (with("[##......]"), "", "solved 3"),
        (with("On A: 2, on B: 1"), "", "solved 3"),
        ("[[2, 1], [0, 0], [0, 0]]\n[[2, 0], [1, 0], [0, 0]]\n[[0, 0], [1, 0], [2, 0]]\n[[0, 0], [0, 0], [2, 1]]".into(), "", "solved 3"),
    ]);
}

#[test]
fn a_table_may_have_names_of_two_words_and_remarks_in_its_cells() {
    assert_all(&[
        ("from_peg  to_peg\npeg 1  peg 2\npeg 1  peg 3\npeg 2  peg 3", "", "solved 3"),
        ("note,from,to\n\"a, b\",A,B\n\"\",A,C\nlast,B,C", "", "solved 3"),
        ("| # | From | To |\n| #1 | A | B |\n| #2 | A | C |\n| #3 | B | C |", "", "solved 3"),
        ("disk, from, to\n(1, A, B)\n(2, A, C)\n(1, B, C)", "", "solved 3"),
        ("From: A, To: B\nFrom: A, To: C\nFrom: B, To: C", "", "solved 3"),
        ("{from: red, to: green}\n{from: red, to: blue}\n{from: green, to: blue}", "", "solved 3"),
        (
            "{\"why\": \"a, b\", \"from\": 1, \"to\": 2}\n{\"from\": 1, \"to\": 3}\n{\"from\": 2, \"to\": 3}",
            "",
            "solved 3",
        ),
        ("1:1:2\n2:1:3\n1:2:3", "", "solved 3"),
        ("1: AB 2: AC 3: BC", "", "solved 3"),
        ("1 2\n1 3 ok\n2 3", "", "solved 3"),
        ("Move the middle disk from A to C", "", "garbled line 1"),
        ("Диск 1 на B с A\nДиск 2 на C с A\nДиск 1 на C с B", "", "solved 3"),
    ]);
}

#[test]
fn output_with_no_line_ends_or_with_short_names() {
    assert_all(&[
        ("move from a to bmove from a to cmove from b to c", "", "solved 3"),
        ("D1 → B, D2 → C, D1 → C", "", "solved 3"),
        ("A -> B\nA -> C\nB -> C\nFinal: D1 → C, D2 → C", "", "solved 3"),
        (&(plain(4) + "\nDisk 4 to C\nDisk 3 to C\nDisk 2 to C\nDisk 1 to C"), "", "solved 15"),
        ("Step,To (target),From (source)\n1,B,A\n2,C,A\n3,C,B", "", "solved 3"),
        ("1B 2C", "", "unfinished 2"),
        ("1 right 2 left 1 right", "", "solved 3"),
        ("1R 2L 1R", "", "solved 3 & 2 disks from A to C"),
        ("1C 2B 1B 3C 1A 2C 2A", "", "illegal 6 at 7"),
        ("左 -> 中\n左 -> 右\n中 -> 右", "", "solved 3 & 2 disks from A to C"),
        ("diameter,from,to\n25,A,B\n40,A,C\n25,B,C", "", "solved 3"),
        ("A 1 2\nB 1 3\nA 2 3", "", "garbled line 1"),
        ("A 1 2\nB 1 3\nA 2 3", "columns=-,from,to", "solved 3"),
    ]);
}

#[test]
fn a_trace_of_a_return_begins_no_run() {
    let run = "* (hanoi 2)\n0: (HANOI 2 A C B)\nA -> B\nA -> C\nB -> C\n0: HANOI returned NIL\n";
    assert_all(&[(run, "", "solved 3"), (&(run.to_owned() + "A -> C\n"), "", "illegal 3 at 4")]);
}

#[test]
fn a_member_of_an_enumeration_is_read_by_its_name() {
    let named =
        ["<Peg.A: 1>,<Peg.B: 2>,<Peg.C: 3>", "<Rod.LEFT: 'l'>,<Rod.MIDDLE: 'm'>,<Rod.RIGHT: 'r'>"];
    for names in named {
        for pattern in ["($f, $t)", "Move(disk=$d, src=$f, dst=$t)"] {
            assert_all(&[(printed(pattern, names), "", "solved 15 & 4 disks from A to C")]);
        }
    }
}

#[test]
fn a_count_may_be_printed_as_a_float() {
    assert_all(&[
        ("3.0\n1 2\n1 3\n2 3", "", "solved 3"),
        ("7.0\n1 2\n1 3\n2 3", "", "solved 3 & is 7"),
    ]);
}

#[test]
fn a_stack_may_be_printed_as_a_linked_list() {
    let linked = |pattern| {
        let text = printed(pattern, "A,B,C").replace(", ", " -> ");
        text.replace(":  -> NULL", ": NULL")
    };
    let stacks = "A: $a, NULL\nB: $b, NULL\nC: $c, NULL";
    let both = format!("Move disk $d from $f to $t\n{stacks}");
    let start = "A: 4 -> 3 -> 2 -> 1 -> NULL\nB: NULL\nC: NULL\n";
    assert_all(&[
        (linked(&both), "", "solved 15"),
        (start.to_owned() + &linked(stacks), "", "solved 15 & positions"),
    ]);
}

#[test]
fn moves_with_nothing_between_them_are_told_apart() {
    for pattern in ["$f->$t", "$f -> $t", "$f to $t", "$f - $t", "$t <- $f", "$f→$t"] {
        for names in ["A,B,C", "a,b,c", "1,2,3", "0,1,2"] {
            let mut moves = spell(pattern, names, &solution(3));
            let right = moves.concat();
            moves.insert(3, moves[2].clone());
            assert_all(&[(right, "", "solved 7"), (moves.concat(), "disks=3", "illegal 3")]);
        }
    }
    assert_all(&[("AA->AB->CB->CC", "", "solved 3 & positions")]);
}
