//! Lists as tutorials, doctests, textbook programs and agents set them out.

use hanoi_puzzle::Move;

use super::support::{STATED, assert_all, assert_judged, lines, solution, spell};

#[test]
fn an_explained_base_case_is_no_move() {
    let base_case = "hanoi(1, A, C, B): move disk 1 from A to C\nThe moves for 3 disks:\n";
    assert_judged(|moves| {
        base_case.to_owned() + &spell("Move disk $d from $f to $t\n", "A,B,C", moves).concat()
    });
}

#[test]
fn each_call_at_pythons_prompt_begins_a_run() {
    let printed = |moves: &[Move]| spell("$f -> $t\n", "1,2,3", moves).concat();
    for name in ["Hanoi", "move_stack"] {
        assert_judged(|moves| {
            let runs = [solution(1), solution(2), moves.to_vec()].into_iter().zip(1..);
            runs.map(|(it, n)| format!(">>> {name}({n}, 1, 3, 2)\n{}", printed(&it))).collect()
        });
    }
    for pattern in [">>> move($d, '$f', '$t')\nMoved $f -> $t\n", ">>> move($d, '$f', '$t')\n"] {
        assert_judged(|moves| spell(pattern, "A,B,C", moves).concat());
    }
}

#[test]
fn a_call_that_is_refused_is_still_a_move() {
    let text =
        ">>> move(1, 2)\n>>> move(1, 2)\nCannot move from 1 to 2\n>>> move(1, 3)\n>>> move(2, 3)";
    assert_all(&[(text, "disks=2", "illegal 1")]);
}

#[test]
fn stacks_under_the_pegs_roles_are_no_record() {
    let step = "Step #$n: Moved disk $d\nSource: $a\nDestination: $c\nSpare: $b\n\n";
    let steps = lines(step, "A,B,C");
    let text =
        |steps: &[String]| format!("Source: 3, 2, 1\nDestination:\nSpare:\n\n{}", steps.concat());
    assert_all(&[(text(&steps), STATED, "solved 7"), (text(&steps[..6]), STATED, "unfinished 6")]);
}

#[test]
fn a_step_may_be_told_again_as_its_output() {
    let pattern =
        "- 1.$n. Move disk $d from $f to $t.\n    - Output: `Move disk $d from $f to $t`\n";
    assert_judged(|moves| spell(pattern, "A,B,C", moves).concat());
}

#[test]
fn prolog_may_print_a_sentence_as_a_list() {
    let pattern = "[move,top,disk,from,pole,$f,to,pole,$t]\n";
    assert_judged(|moves| spell(pattern, "left,centre,right", moves).concat());
}

#[test]
fn remarks_in_brackets_or_about_a_numbered_move_change_nothing() {
    let arrows = |moves: &[Move]| spell("$f -> $t\n", "A,B,C", moves).concat();
    assert_judged(|it| arrows(it) + "The 4th move carries the biggest disk.");
    assert_judged(|it| spell("Pegs [$f, $t] (disk $d)\n", "1,2,3", it).concat());
    assert_all(&[(
        arrows(&solution(3)[..6]) + "The 7th move carries disk 1.",
        STATED,
        "garbled line 7",
    )]);
    assert_judged(|it| {
        let rows = spell("$f $t\n", "A,B,C", it).concat();
        format!("Peg A: [1, 2, 3] (3 at the bottom)\nPeg B: []\nPeg C: []\n\n{rows}")
    });
}

#[test]
fn an_agents_words_say_nothing_of_the_move_in_the_next_field() {
    for words in ["I need to clear the way", "Move disk $d from $f to $t", "Final answer: A->C"] {
        for record in [
            format!(r#"{{"thinking": "{words}", "move": "$f->$t", "response": "Move accepted"}}"#),
            format!(r#"{{"move": ["$f", "$t"], "thinking": "{words}"}}"#),
        ] {
            for between in [", ", "\n"] {
                assert_judged(|moves| spell(&record, "A,B,C", moves).join(between));
            }
        }
    }
}

#[test]
fn between_two_pegs_says_no_direction() {
    let either = |it: &Move| format!("between {} and {}", it.from.min(it.to), it.from.max(it.to));
    let alone: String = solution(3).iter().map(|it| format!("Move {}\n", either(it))).collect();
    assert_all(&[(alone, STATED, "garbled line 1")]);
    for margin in ["", "# "] {
        assert_judged(|moves| {
            let both = |(it, n)| {
                format!("{margin}Move {n} allowed {}\n{margin}Moving {it}\n\n", either(it))
            };
            moves.iter().zip(1..).map(both).collect()
        });
    }
}
