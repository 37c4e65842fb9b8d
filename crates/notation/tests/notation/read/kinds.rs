//! Lists that do not simply name two pegs a move: planners' output, directions, sizes and positions.

use hanoi_puzzle::{Disk, Move, Peg, Position};

use super::support::{assert_all, solution, spell};

const STATED: &str = "disks=4 from=A to=C";

/// Asserts that four disks are solved as `write` has them, and that a move of a buried disk is found.
#[track_caller]
fn assert_reads(write: impl Fn(&[Move]) -> String) {
    let (right, mut wrong) = (solution(4), solution(4));
    wrong.remove(4);
    assert_all(&[(write(&right), STATED, "solved 15"), (write(&wrong), STATED, "illegal 4 at 5")]);
}

/// Likewise for moves that name no disk, where the mistake shows one move later.
#[track_caller]
fn assert_reads_pegs(write: impl Fn(&[Move]) -> String) {
    let (right, mut wrong) = (solution(4), solution(4));
    wrong.remove(4);
    assert_all(&[(write(&right), STATED, "solved 15"), (write(&wrong), STATED, "illegal 5 at 6")]);
}

/// A line for each move, given its number from 1 and the positions before and after it.
fn lines(moves: &[Move], line: impl Fn(usize, Move, Position, Position) -> String) -> Vec<String> {
    let mut position = Position::tower(4, Peg::A).unwrap();
    let next = |(index, &step): (usize, &Move)| {
        let after = position.with(step.disk, step.to);
        line(index + 1, step, std::mem::replace(&mut position, after), after)
    };
    moves.iter().enumerate().map(next).collect()
}

fn plan(moves: &[Move], pattern: &str, disk: &str, pegs: [&str; 3]) -> String {
    let line = |number: usize, step: Move, before: Position, after: Position| {
        let base = |position: Position, peg: Peg| {
            let below = position.stack(peg).filter(|&it| it > step.disk).min();
            below.map_or(pegs[usize::from(peg.index())].into(), |it: Disk| format!("{disk}{it}"))
        };
        let named = pattern
            .replace("$n", &number.to_string())
            .replace("$d", &format!("{disk}{}", step.disk));
        named.replace("$f", &base(before, step.from)).replace("$t", &base(after, step.to))
    };
    lines(moves, line).join("\n")
}

#[test]
fn a_planner_moves_a_disk_from_what_it_lies_on() {
    for (pattern, disk, pegs) in [
        ("(move $d $f $t)", "d", ["peg1", "peg2", "peg3"]),
        ("$n.000: (move-disk $d $f $t) [1.000]", "disk", ["p1", "p2", "p3"]),
        ("step $n: MOVE $d $f $t", "D", ["ROD1", "ROD2", "ROD3"]),
        ("move $d $f $t (1)", "disc", ["left", "middle", "right"]),
        ("move($d, $t, $f)", "d", ["a", "b", "c"]),
        ("(stack $d $f $t)", "disk-", ["peg-a", "peg-b", "peg-c"]),
        ("(move $d $f $t)", "d", ["pega", "pegb", "pegc"]),
        ("Move $d from on top of $f to on top of $t", "disk ", ["peg 1", "peg 2", "peg 3"]),
    ] {
        assert_reads(|moves| plan(moves, pattern, disk, pegs));
    }
    let right = plan(&solution(4), "(move $d $f $t)", "d", ["p1", "p2", "p3"]);
    assert_all(&[
        (right.clone(), "", "solved 15 & 4 disks from A to C"),
        (
            right.replace("(move d3 d4 p2)", "(move d3 p1 p2)"),
            "",
            "illegal 3 at 4 & does not lie on",
        ),
        (right.replace("(move d1 p2 d2)", "(move d1 p2 p3)"), "", "illegal 2 at 3 & not clear"),
    ]);
}

#[test]
fn an_answer_set_is_put_in_the_order_of_its_times() {
    for (pattern, names) in [
        ("move($d,$t,$n)", "a,b,c"),
        ("move($d,$f,$t,$n)", "a,b,c"),
        ("put($n,$d,$t)", "a,b,c"),
        ("move($d,$t,$n)", "1,2,3"),
        ("occurs(move($d,$t),$n)", "a,b,c"),
    ] {
        assert_reads(|moves| {
            format!("Answer: 1\n{}\nSATISFIABLE", spell(pattern, names, moves).join(" "))
        });
        assert_reads(|moves| {
            let mut atoms = spell(pattern, names, moves);
            atoms.sort();
            atoms.join(" ")
        });
    }
}

#[test]
fn a_disk_may_go_left_or_right() {
    for (pattern, ways) in [
        ("disk $d $w", ["left", "right"]),
        ("$d $w", ["L", "R"]),
        ("$d$w", ["L", "R"]),
        ("Move disk $d to the $w", ["left", "right"]),
        ("Move disk $d one peg to the $w.", ["left", "right"]),
        ("Disk $d moves $w", ["counterclockwise", "clockwise"]),
        ("Shift ring $d $w", ["counterclockwise", "clockwise"]),
        ("Scheibe $d nach $w", ["links", "rechts"]),
    ] {
        let line = |_, step: Move, _, _| {
            let is_right = (step.from.index() + 1) % 3 == step.to.index();
            pattern.replace("$d", &step.disk.to_string()).replace("$w", ways[usize::from(is_right)])
        };
        assert_reads(|moves| lines(moves, line).join("\n"));
    }
}

#[test]
fn disks_may_be_named_by_size() {
    for (pattern, sizes) in [
        ("Ring of width $s goes from $f to $t", [10, 20, 30, 40]),
        ("Move the disk of size $s from $f to $t", [1, 3, 5, 7]),
        ("Disk (diameter $s): $f -> $t", [5, 8, 13, 21]),
        ("Move the $s cm disk from $f to $t", [4, 6, 8, 10]),
        ("Move disk $s from $f to $t", [2, 4, 6, 8]),
        ("{\"size\": $s, \"from\": \"$f\", \"to\": \"$t\"}", [20, 30, 40, 50]),
    ] {
        assert_reads(|moves| {
            let lines = spell(pattern, "A,B,C", moves).into_iter().zip(moves);
            lines
                .map(|(line, step)| {
                    line.replace("$s", &sizes[usize::from(step.disk.number() - 1)].to_string())
                        + "\n"
                })
                .collect()
        });
    }
    let words = spell("Move the #$d disk from $f to $t\n", "A,B,C", &solution(3)).concat();
    let words = words.replace("#1", "small").replace("#2", "medium").replace("#3", "large");
    assert_all(&[
        (words.clone(), "", "solved 7"),
        (words.replace("small disk from B", "medium disk from B"), "", "illegal 4 at 5"),
    ]);
}

#[test]
fn disks_may_have_names_of_their_own() {
    for (pattern, names) in [
        ("Move the $s disk from $f to $t", ["red", "green", "blue", "grey"]),
        ("Move $s from $f to $t", ["yellow", "pink", "black", "white"]),
        ("Move the $s ring from $f to $t", ["first", "second", "third", "fourth"]),
        ("Move the $s ring from $f to $t", ["fourth", "third", "second", "first"]),
        ("Disk $s: $f -> $t", ["S", "M", "L", "X"]),
        ("$s disc: $f -> $t", ["tiny", "small", "large", "huge"]),
        (
            "Move the $s disk from $f to $t",
            ["smallest", "second smallest", "second-largest", "largest"],
        ),
    ] {
        let write = |moves: &[Move]| -> String {
            let lines = spell(pattern, "A,B,C", moves).into_iter().zip(moves);
            let name = |step: &Move| names[usize::from(step.disk.number() - 1)];
            lines.map(|(line, step)| line.replace("$s", name(step)) + "\n").collect()
        };
        assert_reads(write);
        let mut misnamed = solution(4);
        misnamed[9].disk = Disk::new(3).unwrap();
        assert_all(&[(write(&misnamed), STATED, "illegal 9 at 10")]);
    }
}

#[test]
fn positions_may_be_spelt_in_digits() {
    for (head, pattern, digits, is_reversed) in [
        ("", "$p", "123", false),
        ("", "$p", "012", true),
        ("who,state,ms\n", "7,$p,$n00", "123", false),
        ("trial\tgoal\tnow\n", "$n\t3333\t$p", "123", false),
        ("", "Step $n: $p", "123", false),
        ("", "$n $p", "ABC", false),
        ("", "some one,,$p,0.5", "123", false),
        ("who,round,board,wanted\n", "7,1,$p,3333", "123", false),
    ] {
        let row = |number: usize, position: Position| {
            let mut spelt: Vec<u8> = position
                .placings()
                .map(|(_, peg)| digits.as_bytes()[usize::from(peg.index())])
                .collect();
            if !is_reversed {
                spelt.reverse();
            }
            pattern
                .replace("$n", &number.to_string())
                .replace("$p", str::from_utf8(&spelt).unwrap())
                + "\n"
        };
        let start = row(0, Position::tower(4, Peg::A).unwrap());
        assert_reads(|moves| {
            format!(
                "{head}{start}{}",
                lines(moves, |number, _, _, after| row(number, after)).concat()
            )
        });
    }
}

#[test]
fn a_move_may_leave_out_its_source_or_have_its_disk_in_the_middle() {
    for (pattern, names) in [
        ("$d번 고리를 $t 막대에 놓으세요.", "A,B,C"),
        ("Mettre le disque $d sur la tige $t", "A,B,C"),
        ("Put disk $d on peg $t", "1,2,3"),
        ("$d -> $t", "A,B,C"),
        ("$d $t", "A,B,C"),
        ("[$d, \"$t\"]", "A,B,C"),
        ("{\"disk\": $d, \"to\": \"$t\"}", "A,B,C"),
        ("$f->$d->$t", "x,y,z"),
        ("$f -($d)-> $t", "A,B,C"),
        ("$f -$d-> $t", "A,B,C"),
        ("$f --$d--> $t", "1,2,3"),
        ("From $f to $t, with disk $d", "A,B,C"),
        ("Disk $d leaves $f for $t", "A,B,C"),
        ("- destination: $t\n  disk: $d\n  elapsed: 0.5\n  source: $f", "A,B,C"),
        ("{\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\", \"via\": \"B\"}", "A,B,C"),
        ("Move { disk: $d, from: Peg::$f, to: Peg::$t }", "A,B,C"),
        ("$f --[$d]--> $t", "A,B,C"),
        ("$f -> $d -> $t", "1,2,3"),
        ("$f $d $t", "A,B,C"),
        ("$n move_d$d_$f_$t", "pegA,pegB,pegC"),
        (
            r#"<act><field name="disk">$d</field><field name="target">$t</field><field name="origin">$f</field></act>"#,
            "1,2,3",
        ),
        ("On porte le disque $d de $f vers $t", "D,I,A"),
        ("Sposta il disco $d dall'asta $f all'asta $t", "A,B,C"),
        ("<move><to>$t</to><disk>$d</disk><from>$f</from></move>", "A,B,C"),
        (
            "<step>\n  <Target>$t</Target>\n  <Source>$f</Source>\n  <Disk>$d</Disk>\n</step>",
            "1,2,3",
        ),
    ] {
        assert_reads(|moves| spell(pattern, names, moves).join("\n"));
    }
}

#[test]
fn a_row_may_give_the_peg_of_each_disk() {
    let pegs = |position: Position| position.placings().map(|(_, peg)| peg.index().to_string());
    for (start, end) in [("(", ")"), ("[", "],"), ("", "")] {
        for is_reversed in [false, true] {
            assert_reads(|moves| {
                let row = |position| {
                    let mut row: Vec<_> = pegs(position).collect();
                    if is_reversed {
                        row.reverse();
                    }
                    format!("{start}{}{end}\n", row.join(", "))
                };
                row(Position::tower(4, Peg::A).unwrap())
                    + &lines(moves, |_, _, _, after| row(after)).concat()
            });
        }
    }
    assert_all(&[
        ("(0, 0)\n(1, 0)\n(1, 2)\n(2, 2)", "", "solved 3 & positions"),
        ("0,1,1,1\n1,3,1,1\n2,3,2,1\n3,2,2,1", "", "unfinished 3 & positions"),
    ]);
}

#[test]
fn labels_say_which_stack_is_which() {
    for (start, pattern) in [
        ("A: 4, 3, 2, 1\nC:\nB:\n\n", "A: $a\nC: $c\nB: $b\n\n"),
        (
            "Target: []\nSource: [4, 3, 2, 1]\nSpare: []\n",
            "Target: [$c]\nSource: [$a]\nSpare: [$b]\n",
        ),
        ("right=[] left=[4,3,2,1] middle=[]\n", "right=[$c] left=[$a] middle=[$b]\n"),
        ("Peg 3:\nPeg 2:\nPeg 1: 4 3 2 1\n--\n", "Peg 3: $c\nPeg 2: $b\nPeg 1: $a\n--\n"),
    ] {
        assert_reads(|moves| start.to_owned() + &spell(pattern, "A,B,C", moves).concat());
    }
}

#[test]
fn a_list_that_is_not_understood_is_unreadable_and_the_error_helps() {
    let picture = " =1=    |     |\n==2==   |     |\n--A-- --B-- --C--\n\n".repeat(4);
    let error = |text: &str, pairs| {
        hanoi_notation::read::read(text, &super::support::options(pairs)).unwrap_err().to_string()
    };
    for (text, pairs, words) in [
        (&picture[..], "", "drawings"),
        (&"  1    |    |\n  2    |    |\n\n  |    |    |\n  2    1    |\n▔▔▔▔\n  1    2    3\n\n".repeat(3), "", "drawings"),
        ("red blue\nred green\nblue green", "", "--peg-names"),
("Each two letters are a move: ACABCBACBABCAC", "", "line 1"),
("(0, 0, 0)\n(2, 1, 0)\n(1, 1, 2)\n(2, 2, 2)", "", "positions"),
(&"   #1#     !     !\n  ##2##    !     !\n    A      B     C\n\n".repeat(4), "", "drawings"),
        (&"Move disk {n} from {s} to {t}\n".repeat(7), "", "line 1"),
        (&"Move disk %d from %c to %c\n".repeat(7), "", "line 1"),
        ("home -> barn\nhome -> yard\nbarn -> yard", "from=A to=C", "--peg-names"),
    ] {
        assert!(error(text, pairs).contains(words), "{text}: {}", error(text, pairs));
    }
}

#[test]
fn disks_may_be_drawn_or_named_by_unknown_words() {
    for (pattern, names) in [
        ("$s $f -> $t", ["[=]", "[===]", "[=====]", "[=======]"]),
        ("$s $f -> $t", ["🔴", "🟠", "🟡", "🟢"]),
        ("Move $s from $f to $t", ["🐭", "🐱", "🐶", "🐘"]),
        ("Move $s from $f to $t", ["█", "██", "███", "████"]),
        ("Move the $s disk from $f to $t", ["wee", "modest", "hefty", "colossal"]),
        ("$f -> $t ($s)", ["wee", "modest", "hefty", "colossal"]),
        ("Move $s from $f to $t", ["Ann", "Bob", "Cyril", "Dora"]),
        ("Déplacer le disque $s de $f vers $t", ["rouge", "vert", "bleu", "noir"]),
    ] {
        let write = |moves: &[Move]| -> String {
            let lines = spell(pattern, "A,B,C", moves).into_iter().zip(moves);
            let name = |step: &Move| names[usize::from(step.disk.number() - 1)];
            lines.map(|(line, step)| line.replace("$s", name(step)) + "\n").collect()
        };
        assert_reads(write);
        let mut misnamed = solution(4);
        misnamed[9].disk = Disk::new(3).unwrap();
        assert_all(&[(write(&misnamed), STATED, "illegal 9 at 10")]);
    }
}

#[test]
fn words_that_keep_to_no_disk_name_none() {
    let words = ["lovely", "handy", "nice"];
    let line = |number: usize, step: Move, _, _| {
        format!("Move the {} disk from {} to {}\n", words[number % 3], step.from, step.to)
    };
    assert_reads_pegs(|moves| lines(moves, line).concat());
    let turn = |number: usize, step: Move, _, _| {
        format!("{}: {} -> {}\n", ["Bob", "Ann"][number % 2], step.from, step.to)
    };
    assert_all(&[(lines(&solution(3), turn).concat(), "", "solved 7")]);
}

#[test]
fn a_program_may_pop_the_source_and_name_the_target_first() {
    assert_reads_pegs(|moves| spell("$t.append($f.pop())\n", "A,B,C", moves).concat());
    assert_reads(|moves| spell("円盤$dを$tへ$fから移動\n", "A,B,C", moves).concat());
    let unknown = spell("Tankoon $t siirtyy kiekko tangosta $f\n", "A,B,C", &solution(4)).concat();
    assert_all(&[
        (&unknown, "", "no known word & --columns=to,from"),
        (&unknown, "columns=to,from", "solved 15"),
    ]);
}

#[test]
fn pairs_may_be_in_either_case_with_any_sign_between_them() {
    for (pattern, between) in [("$f$t", "/"), ("$f$t", " + "), ("$f$t", " then "), ("$f$t", "-")] {
        assert_reads_pegs(|moves| spell(pattern, "A,B,C", moves).join(between));
    }
    assert_all(&[
        ("1-3/1-2/3-2", "", "solved 3"),
        ("Ac/Ab/Cb", "", "solved 3"),
        ("Ac\nAb\nCb", "", "solved 3"),
    ]);
}

#[test]
fn bare_boards_between_bare_rows_are_not_taken_for_moves() {
    let heights = |at: Position| [Peg::A, Peg::B, Peg::C].map(|peg| at.stack(peg).count());
    let line = |_, step: Move, _, after: Position| {
        let ([a, b, c], from, to) = (heights(after), step.from.index(), step.to.index());
        format!("{} {} {}\n{a} {b} {c}\n", step.disk, from + 1, to + 1)
    };
    let mut wrong = solution(4);
    wrong.remove(9);
    assert_all(&[
        (lines(&solution(4), line).concat(), STATED, "every other row & line 2"),
        (lines(&wrong, line).concat(), STATED, "every other row"),
        ("1 2\n1 2\n1 3\n3 2\n2 3\n3 3".into(), "", "every other row"),
        (spell("$f $t\n$f $t\n", "1,2,3", &solution(4)).concat(), STATED, "illegal 1 at 2"),
    ]);
}

#[test]
fn a_table_of_targets_is_unreadable() {
    let three = |pattern, names| spell(pattern, names, &solution(3)).concat();
    assert_all(&[
        (format!("Step;To\n{}", three("$n;$t\n", "A,B,C")), "", "garbled line 2"),
        (format!("Step;To\n{}", three("$n;$t\n", "1,2,3")), "", "garbled line 2"),
        (three("$n;$t\n", "A,B,C"), "", "garbled line 1"),
        (format!("Disk;To\n{}", three("$d;$t\n", "A,B,C")), "", "solved 7"),
    ]);
}
