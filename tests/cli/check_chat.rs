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
    ]
}

#[test]
fn only_the_reply_is_judged_in_a_file_as_in_a_batch() {
    for (reply, verdict) in
        [("I give up", "no-moves"), ("A->C\nA->C", "illegal"), (TWO_DISKS, "solved")]
    {
        for shape in shapes(reply) {
            for text in [shape.to_string(), format!("\u{feff}{shape:#}\n")] {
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
    let row = json!({"prompt": "Go", "response": "A->C A->C", "answer": TWO_DISKS});
    assert!(
        result("", &format!("{row:#}"))["notes"].to_string().contains("if that is the attempt")
    );
}

#[test]
fn a_chat_that_is_cut_off_or_has_other_moves_beside_it_is_read_as_text_with_a_note() {
    let hint = [say("user", "A hint?"), say("assistant", "Start small")];
    for (text, verdict) in [
        (json!({"chat": hint, "moves": TWO_DISKS}).to_string(), "solved"),
        (json!({"prompt": "Go", "response": null, "moves": TWO_DISKS}).to_string(), "solved"),
        (json!({"role": "assistant", "content": "Here", "moves": TWO_DISKS}).to_string(), "solved"),
        (format!("{}\n{{\"role\": \"us", say("assistant", "A->B A->C")), "unfinished"),
    ] {
        let result = result("", &text);
        assert_eq!(result["verdict"], verdict, "{text}");
        assert!(result["notes"].to_string().contains("read as plain text"), "{result}");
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
fn a_chat_too_long_to_hold_is_read_as_text_with_a_note() {
    let chat = format!("[{}{}]", say("assistant", "A->B\nA->C\nB->C"), " ".repeat(16 << 20));
    assert!(result("", &chat)["notes"].to_string().contains("over 16 MiB"));
}
