//! A model's replies, out of the messages of a chat, in the shapes that the common libraries write.

use super::fields::{Exact, Fields, is_among};

const ASKERS: &str = "system developer user userproxy human tool functioncalloutput";
const REPLIERS: &str = "assistant model ai gpt chatbot";
/// Where a message, or a part of one, has its text or its own parts.
const CONTENTS: [&str; 5] = ["content", "text", "parts", "value", "message"];
/// A part is no deeper than this in any library's message.
const MOST_DEPTH: u8 = 6;

/// The text of each reply, if `value` is a chat.
pub fn replies(value: &Exact) -> Option<Vec<String>> {
    let messages = value.fields().and_then(|it| it.filled("messages")).unwrap_or(value.clone());
    let messages = messages.items();
    // A long list of moves need not be gone through.
    messages.iter().take(3).find_map(is_asker)?;
    let replies = messages.iter().filter(|it| is_asker(it) != Some(true)).map(|message| {
        let mut reply = Reply::default();
        reply.add(message, MOST_DEPTH);
        // Words beside a call say the same move again.
        if reply.calls.is_empty() { reply.words } else { reply.calls }.join("\n")
    });
    Some(replies.filter(|it| !it.is_empty()).collect())
}

/// `None` where no speaker is known. The name comes first, since AutoGen swaps the roles.
fn is_asker(message: &Exact) -> Option<bool> {
    let fields = message.fields()?;
    let mut speakers =
        ["name", "role", "from", "type"].into_iter().filter_map(|it| fields.text(it));
    speakers
        .find(|it| is_among(it, ASKERS) || is_among(it, REPLIERS))
        .map(|it| is_among(&it, ASKERS))
}

#[derive(Default)]
struct Reply {
    words: Vec<String>,
    /// Its calls of tools, and whatever else is not known, as JSON.
    calls: Vec<String>,
}

impl Reply {
    fn add(&mut self, part: &Exact, depth: u8) {
        let Some(depth) = depth.checked_sub(1) else { return self.calls.push(part.unescaped()) };
        let Some(fields) = part.fields() else {
            return match &part.items()[..] {
                parts if parts.iter().any(|it| it.fields().is_some()) => {
                    parts.iter().for_each(|it| self.add(it, depth));
                }
                _ => self.words.push(part.unescaped()),
            };
        };
        let content = CONTENTS.into_iter().find_map(|name| fields.filled(name));
        match (fields.filled("tool_calls").filter(|it| !it.items().is_empty()), content) {
            _ if is_thought(&fields) => {}
            (Some(calls), _) => self.calls.push(calls.unescaped()),
            (_, Some(content)) => self.add(&content, depth),
            _ if CONTENTS.iter().any(|name| fields.exact(name).is_some())
                && fields.filled("function_call").is_none() => {}
            _ => self.calls.push(part.unescaped()),
        }
    }
}

fn is_thought(part: &Fields) -> bool {
    part.text("type").is_some_and(|it| is_among(&it, "reasoning thinking redactedthinking"))
        || part.text("channel").is_some_and(|it| it == "analysis")
        || part.text("thought").is_some_and(|it| it == "true")
        || part.iter().all(|(name, _)| is_among(name, "reasoningcontent"))
}
