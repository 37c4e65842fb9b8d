//! A model's whole output: its prompt, its reasoning and its turns.

use fastrand::Rng;

use super::{
    simulator::{assert_none, maybe_spoilt, result, seeds, simulate},
    support::{assert_all, lines, plain, said, spell},
};

const REASONING: &[(&str, &str)] = &[
    ("<think>", "</think>"),
    ("<longcat_think>\n", "\n</longcat_think>"),
    ("&lt;think&gt;", "&lt;/think&gt;"),
    (r"\u003cthink\u003e", r"\u003c/think\u003e"),
    ("[THINK]", "[/THINK]"),
    ("[Start thinking]\n", "[End thinking]"),
    ("◁think▷", "◁/think▷"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<unused94>thought\n", "<unused95>"),
    ("<details type=\"reasoning\" done=\"true\">\n<summary>Thought</summary>\n", "</details>"),
];
/// What stands before a prompt, and between that and the reply.
const TEMPLATES: &[(&str, &str)] = &[
    ("<|im_start|>user\n", "<|im_end|>\n<|im_start|>assistant\n"),
    (
        "<|start_header_id|>user<|end_header_id|>\n\n",
        "<|eot_id|><|start_header_id|>assistant<|end_header_id|>\n\n",
    ),
    ("<s>[INST] ", " [/INST] "),
    ("<tool_response>\n", "</tool_response>\n"),
    ("<start_of_turn>user\n", "<end_of_turn>\n<start_of_turn>model\n"),
    ("<|turn>user\n", "<turn|>\n<|turn>model\n"),
    ("<｜User｜>", "<｜Assistant｜>"),
    ("<|system|>\n", "<|end|>\n<|assistant|>\n"),
    ("<|im_start|>user<|im_sep|>", "<|im_end|><|im_start|>assistant<|im_sep|>"),
    ("<|start_of_role|>user<|end_of_role|>", "<|start_of_role|>assistant<|end_of_role|>"),
    ("<|im_user|>user<|im_middle|>", "<|im_end|><|im_assistant|>assistant<|im_middle|>"),
    ("<|USER_TOKEN|>", "<|END_OF_TURN_TOKEN|><|CHATBOT_TOKEN|>"),
    ("<|start|>user<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
];
const MARKS: &[(&str, &str)] = &[
    ("", ""),
    ("<answer>\n", "</answer>"),
    ("&lt;answer&gt;", "&lt;/answer&gt;"),
    ("\\boxed{", "}"),
    ("**Final answer (all the moves):**\n", ""),
    ("最终答案：\n", ""),
];
const STATED: &str = "disks=3 from=A to=C";
const WRONG: &str = "Disk 1 from A to C\nDisk 2 from A to C\nDisk 1 from C to B\n";

#[test]
fn no_prompt_or_reasoning_changes_the_verdict() {
    assert_none(seeds().flat_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let list = |moves: &[_]| spell("Disk $d from $f to $t\n", "A,B,C", moves).concat();
        let aside = |pairs: &[(&str, &str)], rng: &mut Rng| {
            let [(open, close), (mark, end)] = [pairs, MARKS].map(|it| *rng.choice(it).unwrap());
            let text = format!("{open}{mark}{}{end}\n{close}\n", list(&maybe_spoilt(3, rng)));
            if rng.bool() { text } else { String::new() }
        };
        let (prompt, (mark, end)) = (aside(TEMPLATES, rng), *rng.choice(MARKS).unwrap());
        let [before, inside, after] = [(); 3].map(|()| aside(REASONING, rng));
        let moves = maybe_spoilt(3, rng);
        let text = format!("{prompt}{before}{mark}{inside}{}{end}\n{after}", list(&moves));
        let expected = simulate(&moves, 3, true);
        (result(&text, STATED) != Some(expected))
            .then(|| format!("{text:?}\n  wanted {expected:?}, got {}", said(&text, STATED)))
    }));
}

#[test]
fn a_reply_that_is_cut_off_before_its_answer_has_no_moves() {
    for (open, _) in REASONING.iter().chain(TEMPLATES) {
        let text = format!("{open}<answer>{}</answer> But wait", plain(3));
        assert_all(&[
            (&text, STATED, "no-moves 0 & in the reasoning or the prompt"),
            (&text, "list=last", "solved 7"),
        ]);
    }
}

#[test]
fn other_ends_of_reasoning_and_what_only_looks_like_one() {
    let three = plain(3);
    assert_all(&[
        (format!("analysis{three}Hm.assistantfinal{WRONG}"), STATED, "illegal 1"),
        (format!("{three}[BEGIN FINAL RESPONSE]\nNo."), STATED, "no-moves 0"),
        (format!("<|im_start|>think\n{three}<|im_start|>answer\n{WRONG}"), STATED, "illegal 1"),
        (format!("[[ ## reasoning ## ]]\n{WRONG}[[ ## moves ## ]]\n{three}"), STATED, "solved 7"),
        (format!("<details>\n{three}</details>"), STATED, "solved 7"),
        (format!("<no_think>\n{three}"), STATED, "solved 7"),
        (format!("I need no `<think>` tags.\n{three}"), STATED, "solved 7"),
        (format!("{three}<|im_end|>\n<|im_start|>assistant\nDone."), STATED, "solved 7"),
        (format!("[INST]Use <think></think><answer>x</answer>[/INST]{three}"), STATED, "solved 7"),
        (format!("Put your answer within \\boxed{{}}.\n{three}"), STATED, "solved 7"),
        (format!("{three}So: \\boxed{{}}"), STATED, "no-moves 0"),
        (format!("It takes \\boxed{{7}} moves:\n{three}"), STATED, "solved 7"),
        ("Assistant: A -> B\nA -> C\nB -> C".into(), "disks=2", "solved 3"),
    ]);
}

#[test]
fn a_list_goes_on_over_reasoning_or_a_prompt() {
    let moves = lines("$f -> $t\n", "A,B,C");
    let asides = ["<think>A -> B\nB -> C</think>\n", "[INST] Go on. [/INST]\n"];
    for (aside, at) in asides.into_iter().flat_map(|it| (1..7).map(move |at| (it, at))) {
        let text = [&moves[..at].concat(), aside, &moves[at..].concat()].concat();
        assert_all(&[(text, STATED, "solved 7")]);
    }
    let [head, tail] = [&moves[..3], &moves[3..]].map(<[_]>::concat);
    for stated in [STATED, &format!("{STATED} strict=true")] {
        assert_all(&[
            (format!("<answer>{head}<think>Hm</think>{tail}</answer>"), stated, "solved 7"),
            (format!("<answer>{head}{tail}<think>Hm</think>A -> B</answer>"), stated, "illegal 7"),
            (format!("{head}<think>Hm</think>{head}{tail}"), stated, "solved 7"),
        ]);
    }
}

#[test]
fn a_reply_may_carry_on_the_last_one_or_replace_it() {
    let (moves, three) = (lines("[$d, $f, $t],", "0,1,2"), plain(3));
    let [head, tail] = [&moves[..4], &moves[4..]].map(<[_]>::concat);
    for (prompt, reply) in TEMPLATES {
        let turn = format!("\n{prompt}Well?{reply}");
        assert_all(&[
            (format!("[{head}]{turn}[{tail}]"), STATED, "solved 7"),
            (format!("<answer>[{head}{turn}{tail}]</answer>"), STATED, "solved 7"),
            (format!("<answer>{three}{turn}Disk 2 from C to A</answer>"), STATED, "illegal 7"),
            (format!("{three}{turn}You are welcome!"), STATED, "solved 7"),
            (format!("{three}{turn}{WRONG}"), STATED, "illegal 1"),
            (format!("{WRONG}{turn}{three}"), STATED, "solved 7"),
        ]);
    }
}

#[test]
fn a_tag_for_each_move_makes_one_list() {
    let turns = [
        "<answer>$f -> $t</answer>\n",
        "$n. $\\boxed{$f \\to $t}$\n",
        "[INST]Legal: A -> B, A -> C[/INST]<think>Or $t -> $f?</think><answer>$f -> $t</answer>\n",
    ];
    for turn in turns {
        let mut moves = lines(turn, "A,B,C");
        assert_all(&[
            (moves.concat(), STATED, "solved 7"),
            (format!("{}<answer>A -> C\nA -> C</answer>", moves.concat()), STATED, "illegal 1"),
        ]);
        moves.remove(2);
        assert_all(&[(moves.concat(), STATED, "illegal 2 at 3")]);
    }
    let six = lines("$f -> $t\n", "A,B,C")[..6].concat();
    assert_all(&[
        (format!("<answer>{six}</answer><answer>A -> C</answer>"), STATED, "unfinished 1"),
        ("\\boxed{A -> C} So: \\boxed{A -> C}".into(), "disks=1", "solved 1"),
        (format!("{}\\boxed{{31}} \\boxed{{31}} \\boxed{{31}}", plain(5)), "", "solved 31"),
    ]);
}

#[test]
fn a_final_answer_is_not_passed_over_for_an_earlier_one() {
    let three = plain(3);
    for first in [format!("<answer>{three}</answer>\n"), format!("Final answer:\n{three}")] {
        let retried = format!("{first}Wait, that is wrong.\nFinal answer:");
        assert_all(&[
            (format!("{retried}\n{WRONG}"), STATED, "illegal 1"),
            (format!("{retried} I cannot solve it."), STATED, "no-moves 0"),
            (format!("{retried} the list above after all."), STATED, "solved 7"),
        ]);
    }
    assert_all(&[
        (format!("<answer>{three}</answer>Final answer:\n{WRONG}"), STATED, "the moves at line 1"),
        (format!("<answer>{three}</answer>Final answer:\n{three}"), STATED, "solved 7"),
        (format!("Final answer:\n{WRONG}My first draft was:\n{three}"), STATED, "illegal 1"),
        (
            format!("<answer>{three}</answer>Corrected:\n{WRONG}{WRONG}"),
            STATED,
            "the moves at line 1",
        ),
        ("#### A->B, A->B, A->C, B->C".into(), "disks=2", "illegal 1 at 2"),
    ]);
}

#[test]
fn an_answer_in_json_may_stand_among_any_fields() {
    let fields = ["", r#""name": "submit", "#, r#""usage": {"tokens": 9}, "#];
    for (before, space) in fields.into_iter().flat_map(|it| [(it, " "), (it, "\n  ")]) {
        let text = |answer| format!(r#"{{{before}"answer": {answer},{space}"draft": "B->C"}}"#);
        assert_all(&[
            (text(r#""A->B, A->C, B->C""#), "disks=2", "solved 3"),
            (text(r#""A->B, A->C""#), "disks=2", "unfinished 2"),
            (text(r#"["A->B", "A->C"]"#), "disks=2", "unfinished 2"),
        ]);
    }
}
