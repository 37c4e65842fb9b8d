//! What models and chat templates write around an answer, reasoning or a prompt.

use super::{characters::run, class::*, words::class_of};

/// Those that are not tags with a telling name. Commas part them.
const DELIMITERS: [(Class, &str); 7] = [
    (ANSWER_TAG, "[ANSWER],<|begin_of_box|>"),
    (END_OF_ANSWER_TAG, "[/ANSWER],<|end_of_box|>"),
    (
        REASONING,
        "[THINK],[Start thinking],◁think▷,<|begin_of_thought|>,<|START_THINKING|>,<|inner_prefix|>,\
         <|channel|>analysis<|message|>,<|channel>thought,<unused94>,<|im_start|>think,\
         <details type=\"reasoning\",[[ ## reasoning ## ]]",
    ),
    (
        END_OF_REASONING,
        "[/THINK],[End thinking],◁/think▷,<|end_of_thought|>,<|END_THINKING|>,<|inner_suffix|>,\
         <|channel|>final<|message|>,<channel|>,<unused95>,<|im_start|>answer,assistantfinal,\
         <|begin_of_solution|>,[BEGIN FINAL RESPONSE],...done thinking.",
    ),
    (END_OF_FIELD, "</details>,[[ ## "),
    (PROMPT_TURN, "[INST],[SYSTEM_PROMPT],[TOOL_RESULTS]"),
    (REPLY_TURN, "[/INST],[/TOOL_RESULTS]"),
];

/// The special tokens that the speaker's role follows. Others have it in their name: `<|user|>`.
const TURNS: [&str; 9] = [
    "<|im_start|>",
    "<|start|>",
    "<|start_header_id|>",
    "<|start_of_role|>",
    "<start_of_turn>",
    "<|turn>",
    "<|im_system|>",
    "<|im_user|>",
    "<|im_assistant|>",
];

/// The length and class of the one that `text` starts with.
pub(super) fn delimiter(text: &str) -> Option<(usize, Option<Class>)> {
    // Most brackets open a move, and most words are no delimiter.
    let is_listed = matches!(
        text.as_bytes(),
        [b'[', b'/' | b'A'..=b'Z', ..] | [b'[', b'[', b' ', ..] | [b'<', ..]
    ) || ["◁", "...d", "assistant"].iter().any(|it| text.starts_with(it));
    let listed = DELIMITERS.iter().filter(|_| is_listed).find_map(|&(class, all)| {
        all.split(',').find(|it| text.starts_with(it)).map(|it| (it.len(), class))
    });
    let Some((len, class)) = listed.or_else(|| tag(text)) else { return special_token(text) };
    // "In <think> tags" only mentions one.
    let is_mention = text[len..].trim_start_matches('`').starts_with(" tag");
    Some((len, Some(class).filter(|_| !is_mention)))
}

/// It means nothing, unless it begins a turn.
fn special_token(text: &str) -> Option<(usize, Option<Class>)> {
    let (name, end) = match TURNS.iter().find_map(|it| text.strip_prefix(it)) {
        Some(rest) => rest.split_at(run(rest, |it| it.is_ascii_lowercase())),
        None => {
            let rest = text.strip_prefix("<|").or(text.strip_prefix("<｜"))?;
            let (name, end) =
                rest.split_at(run(rest, |it| it.is_ascii_alphabetic() || "_▁".contains(it)));
            (name, end.strip_prefix("|>").or(end.strip_prefix("｜>")).filter(|_| name.len() > 2)?)
        }
    };
    let class = match name.to_ascii_lowercase().trim_end_matches("_token") {
        "system" | "developer" | "user" | "tool" | "ipython" | "functions" => Some(PROMPT_TURN),
        "assistant" | "model" | "chatbot" => Some(REPLY_TURN),
        _ => None,
    };
    Some((text.len() - end.len(), class))
}

/// `<think>` or `</answer>`, also as HTML and JSON escape it.
fn tag(text: &str) -> Option<(usize, Class)> {
    let inside = ["<", "&lt;", r"\u003c"].iter().find_map(|it| text.strip_prefix(it))?;
    let opens = !inside.starts_with('/');
    let inside = inside[usize::from(!opens)..].trim_start_matches(' ');
    let (name, rest) =
        inside.split_at(run(inside, |it| it.is_ascii_alphanumeric() || matches!(it, '_' | ':')));
    // It may have a namespace.
    let name = name.rsplit(':').next()?.to_ascii_lowercase();
    let attributes = &rest[..rest.floor_char_boundary(400)];
    let attributes = &attributes[..run(attributes, |it| !"<>&\n".contains(it))];
    let has_attributes = name == "answer" && !attributes.contains("from");
    let rest = if has_attributes && !rest.starts_with(r"\u") {
        &rest[attributes.len()..]
    } else {
        rest.trim_start_matches(' ')
    };
    let rest = [">", "&gt;", r"\u003e"].iter().find_map(|it| rest.strip_prefix(it))?;
    let is_thought =
        name.split('_').any(|it| class_of(it).has(THOUGHT)) && !name.starts_with("no_");
    let [open, close] = match &name[..] {
        "answer" | "final_answer" | "finalanswer" | "solution" => [ANSWER_TAG, END_OF_ANSWER_TAG],
        "tool_response" => [PROMPT_TURN, REPLY_TURN],
        _ if is_thought => [REASONING, END_OF_REASONING],
        _ => return None,
    };
    Some((text.len() - rest.len(), if opens { open } else { close }))
}
