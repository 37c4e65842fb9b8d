//! A chat or a response that is saved as JSON, and given as a file.

use serde_json::{Value, json};

use crate::{
    check::{TWO_DISKS, check, objects},
    check_batch::batch,
    check_fields::say,
};

const STATED: &str = "--json --disks 2 --from A --to C";

fn result(args: &str, text: &str) -> Value {
    objects(&check(&format!("{STATED} {args} a"), &[("a", text.as_bytes())])).remove(0)
}

/// Each has a solution somewhere else than in `reply`.
fn shapes(reply: &str) -> Vec<Value> {
    let (asked, said) =
        (say("user", &format!("<answer>{TWO_DISKS}</answer>")), say("assistant", reply));
    let thinking = json!({"type": "thinking", "thinking": TWO_DISKS});
    let thought = json!({"text": TWO_DISKS, "thought": true});
    vec![
        json!([asked, said]),
        json!({"messages": [asked, said], "expected": TWO_DISKS, "id": "resp_67ccd2bed1ec", "run": "x1", "seed": 21}),
        json!({"choices": [{"index": 0, "message": said}], "messages": [asked]}),
        json!({"request": {"body": {"messages": [asked]}}, "response": {"message": said}}),
        json!({"role": "assistant", "content": [thinking, {"type": "text", "text": reply}]}),
        json!({"candidates": [{"content": {"role": "model", "parts": [thought, {"text": reply}]}}]}),
        json!({"output": [{"type": "reasoning", "summary": [{"text": TWO_DISKS}]}, said]}),
        json!([{"role": "model", "text": TWO_DISKS, "isThought": true}, said]),
        json!([{"type": "human", "data": asked}, {"type": "ai", "data": said}]),
        json!({"mapping": {"a": {"message": {"author": {"role": "user"}, "content": TWO_DISKS}}, "b": {"message": said}}}),
        json!({"messages": [asked], "response": reply}),
        json!({"prompt": asked["content"], "completion": reply}),
        json!({"prediction": reply, "ground_truth": asked["content"]}),
        json!({"moves": [reply], "ground_truth": TWO_DISKS}),
        json!({"input": asked["content"], "actual": reply, "expected_answer": TWO_DISKS}),
    ]
}

#[test]
fn only_the_reply_is_judged_in_a_file_as_in_a_batch() {
    for (reply, verdict) in
        [("I give up", "no-moves"), ("A->C\nA->C", "illegal"), (TWO_DISKS, "solved")]
    {
        for shape in shapes(reply) {
            let framed = format!("# A run\n```json\n{shape}\n```\n");
            for text in [shape.to_string(), format!("\u{feff}{shape:#}\n"), framed] {
                let result = result("", &text);
                assert_eq!(result["verdict"], verdict, "{text}");
                assert!(result["notes"][0].to_string().contains("it is a chat"), "{result}");
            }
            let line = &objects(&batch(STATED, &[json!({"answer": shape})]))[0];
            assert_eq!(line["verdict"], verdict, "{shape}");
        }
        let lines = format!("{}\n{}\n", say("user", TWO_DISKS), say("assistant", reply));
        assert_eq!(result("", &lines)["verdict"], verdict);
    }
}

#[test]
fn replies_keep_the_order_of_the_file() {
    let (first, second) = (say("assistant", "A->B"), say("assistant", "A->C B->C"));
    assert_eq!(result("", &format!(r#"{{"z": {first}, "a": {second}}}"#))["verdict"], "solved");
}

#[test]
fn moves_that_are_not_read_get_a_note_and_list_reaches_them() {
    let chat = json!([say("user", "A->B\nA->C\nB->C"), say("assistant", "I give up")]).to_string();
    assert!(result("", &chat)["notes"].to_string().contains("the chat has moves"));
    let chat = json!({"messages": [say("assistant", "I give up")], "expected": TWO_DISKS});
    assert_eq!(result("--list last", &chat.to_string())["verdict"], "solved");
}

#[test]
fn a_chat_in_which_something_else_may_be_the_attempt_is_refused() {
    let hint = [say("user", "A hint?"), say("assistant", "Start small")];
    for (value, cause) in [
        (json!({"chat": hint, "best": TWO_DISKS}), "the field \"best\""),
        (json!({"prompt": "Go", "response": "A->C A->C", "answer": TWO_DISKS}), "\"answer\""),
        (json!({"response": "A->C A->C", "answer": TWO_DISKS}), "\"answer\""),
        (
            json!({"messages": [say("assistant", "A->B A->C")], "solution": TWO_DISKS}),
            "\"solution\"",
        ),
        (json!([say("assistant", "A->B A->C"), {"moves": TWO_DISKS}]), "logs other moves"),
    ] {
        let line = [json!({"answer": value})];
        for result in [result("", &format!("{value:#}")), objects(&batch(STATED, &line)).remove(0)]
        {
            let error = result["error"].as_str().unwrap_or_default();
            assert!(
                error.contains(cause) && error.contains("just the attempt"),
                "{value}: {result}"
            );
        }
        assert!(result("--list last", &value.to_string())["error"].is_null(), "{value}");
        assert!(objects(&batch(&format!("{STATED} --list last"), &line))[0]["error"].is_null());
    }
}

#[test]
fn a_chat_that_is_cut_off_anywhere_does_not_pass_by_its_prompt() {
    let chat = [say("assistant", "A->B A->C"), say("user", TWO_DISKS), say("assistant", "I see")];
    let lines = chat.each_ref().map(Value::to_string).join("\n");
    for text in [json!(chat).to_string(), lines] {
        let first_reply = text.find('}').unwrap();
        for end in (first_reply..text.len()).step_by(7) {
            assert_ne!(result("", &text[..end])["verdict"], "solved", "{}", &text[..end]);
        }
        let error = result("", &text[..text.len() - 3])["error"].to_string();
        assert!(error.contains("not whole JSON (EOF"), "{error}");
    }
}

#[test]
fn moves_that_are_logged_beside_replies_with_none_are_the_attempt() {
    let asked = say("user", "<answer>A->B A->C B->C</answer>");
    let step = |from, to| json!({"from": from, "to": to});
    for log in [
        json!([asked, {"role": "assistant", "content": "Here", "moves": "A->B A->C"}]),
        json!({"chat": [asked, say("assistant", "Here")], "moves": "A->B A->C"}),
        json!({"prompt": "Go", "response": null, "moves": "A->B A->C"}),
        json!([asked, step("A", "B"), say("assistant", "Next"), step("A", "C")]),
    ] {
        let result = result("", &log.to_string());
        assert!(result["notes"].to_string().contains("logged beside"), "{result}");
        assert_eq!(
            (&result["verdict"], &result["legal"]),
            (&json!("unfinished"), &json!(2)),
            "{log}"
        );
    }
}

#[test]
fn a_stream_is_refused_with_its_cause() {
    let shapes: [&dyn Fn(&str) -> Value; 5] = [
        &|text| json!({"model": "m", "created_at": "now", "response": text, "done": false}),
        &|text| json!({"model": "m", "message": say("assistant", text), "done": false}),
        &|text| json!({"choices": [{"delta": {"content": text}}]}),
        &|text| json!({"candidates": [{"content": {"parts": [{"text": text}], "role": "model"}}]}),
        &|text| json!({"type": "content_block_delta", "delta": {"text": text}}),
    ];
    for shape in shapes {
        let lines = ["A->B\nA->", "C\nB->C"].map(|it| shape(it).to_string());
        for text in
            [lines.join("\n"), format!("data: {}\n\ndata: [DONE]", lines.join("\n\ndata: "))]
        {
            let line = objects(&batch(STATED, &[json!({"answer": text})])).remove(0);
            for result in [result("", &text), line] {
                assert!(result["error"].to_string().contains("pieces of a stream"), "{text}");
            }
        }
    }
}

#[test]
fn events_are_a_stream_if_they_carry_text_and_a_list_if_they_carry_moves() {
    let events =
        |items: &[Value]| items.iter().map(|it| format!("data: {it}\n\n")).collect::<String>();
    let pieces = events(&["A->B\nA->", "C\nB->C"].map(|it| json!({"choices": [{"text": it}]})));
    assert!(result("", &pieces)["error"].to_string().contains("pieces of a stream"));
    let moves =
        [("A", "B"), ("A", "C"), ("B", "C")].map(|(from, to)| json!({"from": from, "to": to}));
    assert_eq!(result("", &events(&moves))["verdict"], "solved");
}

#[test]
fn moves_beside_a_reference_do_not_hide_a_third_list() {
    let row = json!({"expected": TWO_DISKS, "moves": TWO_DISKS, "submitted": "A->C\nA->C\nC->B"});
    assert_ne!(result("", &row.to_string())["verdict"], "solved");
}

#[test]
fn a_reply_that_failed_does_not_pass_by_the_reference() {
    for reply in [json!(""), json!(null), json!("ERROR"), json!(7)] {
        for row in [
            json!({"prompt": format!("Like {TWO_DISKS}"), "response": reply}),
            json!({"correct_answer": TWO_DISKS, "output": reply}),
        ] {
            assert_eq!(result("--strict", &row.to_string())["verdict"], "no-moves", "{row}");
        }
    }
    let tool = json!({"role": "tool", "content": "ok", "stdout": TWO_DISKS});
    for other in [tool, json!({"id": 1, "expected": TWO_DISKS})] {
        let log = json!([other, say("assistant", "I cannot")]);
        assert_eq!(result("", &log.to_string())["verdict"], "no-moves", "{log}");
    }
}

#[test]
fn a_solution_beside_a_reply_does_not_pass_for_it() {
    let short = "A->B A->C";
    for row in [
        json!({"prompt": "Go", "output": TWO_DISKS, "response": short}),
        json!({"help": [say("assistant", TWO_DISKS)], "student": "A->B\nA->\nA->C\nB->C"}),
        json!({"prompt": "Go", "response": short, "judge": {"prompt": "Grade", "response": TWO_DISKS}}),
    ] {
        assert_ne!(result("", &row.to_string())["verdict"], "solved", "{row}");
    }
}

#[test]
fn moves_that_a_log_has_twice_are_played_once() {
    let said = say("assistant", "A->B A->C");
    let log = json!({"messages": [say("user", "Go"), said], "response": {"message": said}});
    assert_eq!(result("", &log.to_string())["verdict"], "unfinished");
    let call = |from, to| json!({"role": "assistant", "content": null, "tool_calls": [{"arguments": {"from": from, "to": to}}]});
    let log = json!([say("assistant", TWO_DISKS), call("A", "B"), call("A", "C"), call("B", "C")]);
    assert_eq!(result("", &log.to_string())["verdict"], "solved");
}

#[test]
fn a_prompt_between_two_replies_may_ask_for_a_new_start() {
    let retry = say("user", "That is wrong.\nTry again");
    let chat = json!([say("assistant", "A->B"), retry, say("assistant", "A->B A->C")]);
    assert_eq!(result("", &chat.to_string())["verdict"], "unfinished");
}

#[test]
fn json_with_no_reply_in_it_is_read_as_text() {
    let moves = json!([[1, 0, 1], [2, 0, 2], [1, 1, 2]]);
    for value in [
        json!({"prompt": "Move 2 disks", "moves": moves}),
        json!({"messages": [say("user", "Go")], "answer": moves}),
        json!({"answer": moves, "output": "Solved in 3 moves"}),
        json!({"expected": 3, "student_moves": moves, "output": "The program has ended"}),
        json!(
            ["A->B", "A->C", "B->C"].map(|it| json!({"model": "m", "action": it, "done": false}))
        ),
        json!({"answer": moves, "output": "out/1.txt", "generation": 2}),
        json!({"name": "Ann", "role": "user", "text": TWO_DISKS}),
        json!({"player": {"name": "AI"}, "moves": moves}),
        json!({"log": [{"type": "system", "message": "Started"}], "moves": moves}),
    ] {
        let result = result("", &value.to_string());
        assert_eq!(result["verdict"], "solved", "{value}");
        assert!(!result["notes"].to_string().contains("chat"), "{result}");
    }
}

#[test]
fn a_chat_too_long_to_hold_is_refused() {
    let chat = format!("[{}{}]", say("assistant", "A->B\nA->C\nB->C"), " ".repeat(16 << 20));
    assert!(result("", &chat)["error"].to_string().contains("over 16 MiB"));
}
