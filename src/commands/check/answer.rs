//! The text to judge, from a batch line's `answer`.

use hanoi_notation::read::{Options, parse};

use super::fields::{Exact, Fields};

const ASKERS: [&str; 6] = ["system", "developer", "user", "human", "tool", "function"];
const REPLIERS: [&str; 4] = ["assistant", "model", "ai", "gpt"];
/// The reader knows what a prompt between two replies means, in a chat template's tokens.
const BETWEEN_REPLIES: &str = "\n<|im_start|>user<|im_end|><|im_start|>assistant\n";

#[derive(Default)]
pub struct Answer {
    pub text: String,
    /// Whether it has parts that could each be an attempt.
    pub is_several: bool,
}

impl Answer {
    pub fn new(value: &Exact) -> Answer {
        let items = value.items();
        if let Some(replies) = replies(&items) {
            return Answer { text: replies.join(BETWEEN_REPLIES), is_several: replies.len() > 1 };
        }
        let is_list = |item: &Exact| {
            item.fields().is_none()
                && parse(item.unescaped(), &Options::default()).is_ok_and(|it| it.moves.len() > 1)
        };
        let is_several = items.len() > 1 && items.iter().take(2).any(is_list);
        Answer { text: value.unescaped(), is_several }
    }
}

/// What the model said, if these are the messages of a chat.
fn replies(items: &[Exact]) -> Option<Vec<String>> {
    let mut replies = Vec::new();
    for item in items {
        let message = item.fields()?;
        let speaker = ["role", "from", "type"].into_iter().find_map(|name| message.text(name))?;
        let speaker = speaker.to_ascii_lowercase();
        if REPLIERS.contains(&&speaker[..]) {
            replies.push(words(&message).unwrap_or_else(|| item.unescaped()));
        } else if !ASKERS.contains(&&speaker[..])
            || message.text("type").is_some_and(|it| it == "function")
        {
            // The latter is a call, and no turn.
            return None;
        }
    }
    (!items.is_empty()).then_some(replies)
}

/// The text of a message, unless its moves may be in a call of a tool.
fn words(message: &Fields) -> Option<String> {
    let has_calls = message.text("tool_calls").is_some_and(|calls| calls != "[]");
    let content = message.filled("content").or_else(|| message.filled("value"));
    content.filter(|_| !has_calls).map(|it| it.unescaped())
}
