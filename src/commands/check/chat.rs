//! A model's replies, out of the messages of a chat, in the shapes that the common libraries write.

use hanoi_notation::read::{Options, parse};

use super::fields::{Exact, Fields, is_among};

const CHATS: &str = "messages conversations";
const ASKERS: &str =
    "system developer user userproxy human tool ipython observation functioncalloutput";
const REPLIERS: &str = "assistant model ai gpt chatbot";
/// Where a message, or a part of one, has its text or its own parts.
const CONTENTS: [&str; 5] = ["content", "text", "parts", "value", "message"];
/// Where it has what the model gave as data.
const CALLS: [&str; 4] = ["tool_calls", "function_call", "additional_kwargs.tool_calls", "parsed"];
const ASIDES: &str = "reasoning reasoningcontent thinking redactedthinking \
    toolresult codeexecutionresult functionresponse";
/// A part is no deeper than this in any library's message.
const MOST_DEPTH: u8 = 6;

/// The text of each reply, if `value` is a chat.
pub fn replies(value: &Exact) -> Option<Vec<String>> {
    let outer = value.fields().unwrap_or_default();
    let (chats, beside): (Vec<_>, Vec<_>) = outer.iter().partition(|it| is_among(it.0, CHATS));
    let messages = chats.first().map_or(value, |it| it.1).items();
    // A long list of moves need not be gone through.
    messages.iter().take(3).find_map(is_asker)?;
    if !chats.is_empty() && beside.iter().any(|it| has_moves(&it.1.unescaped(), 1)) {
        return None;
    }
    let replies = messages.iter().filter(|it| is_asker(it) != Some(true)).map(|message| {
        let mut reply = Reply::default();
        reply.add(message, MOST_DEPTH);
        reply.text()
    });
    Some(replies.filter(|it| !it.is_empty()).collect())
}

/// `None` where no speaker is known. The name comes first, since AutoGen swaps the roles.
fn is_asker(message: &Exact) -> Option<bool> {
    let fields = part_fields(message)?;
    let mut speakers =
        ["name", "role", "from", "type"].into_iter().filter_map(|it| fields.text(it));
    speakers
        .find(|it| is_among(it, ASKERS) || is_among(it, REPLIERS))
        .map(|it| is_among(&it, ASKERS))
}

/// Moves that cannot be read count too, so that they are not dropped in silence.
fn has_moves(text: &str, fewest: usize) -> bool {
    !parse(text, &Options::default()).is_ok_and(|it| it.moves.len() < fewest)
}

#[derive(Default)]
struct Reply {
    words: Vec<String>,
    /// Its calls of tools, and whatever else is not known, as JSON.
    calls: Vec<String>,
    ends_in_call: bool,
}

impl Reply {
    /// Words before a call only announce it. Those after it are the outcome, if they have a list.
    fn text(self) -> String {
        let (words, calls) = (self.words.join("\n"), self.calls.join("\n"));
        match () {
            _ if calls.is_empty() => words,
            _ if words.is_empty() || self.ends_in_call && has_moves(&calls, 1) => calls,
            _ if self.ends_in_call || has_moves(&words, 2) => words,
            _ => format!("{calls}\n{words}"),
        }
    }

    fn push(&mut self, part: &Exact, is_call: bool) {
        let text = part.unescaped();
        if !text.trim().is_empty() {
            self.ends_in_call = is_call;
            if is_call { &mut self.calls } else { &mut self.words }.push(text);
        }
    }

    fn add(&mut self, part: &Exact, depth: u8) {
        let Some(depth) = depth.checked_sub(1) else { return self.push(part, true) };
        let Some(fields) = part_fields(part) else {
            return match &part.items()[..] {
                parts if parts.iter().any(|it| part_fields(it).is_some()) => {
                    parts.iter().for_each(|it| self.add(it, depth));
                }
                _ => self.push(part, part.fields().is_some()),
            };
        };
        if is_aside(&fields) {
            return;
        }
        let earlier = self.calls.len();
        match CONTENTS.into_iter().find_map(|name| fields.filled(name)) {
            Some(content) => self.add(&content, depth),
            None if CONTENTS.iter().any(|it| fields.exact(it).is_some()) => {}
            None => return self.push(part, true),
        }
        let mut calls = CALLS.into_iter().filter_map(|name| fields.filled(name));
        if let Some(calls) = calls.find(|it| it.text() != "[]") {
            // LangChain has them among the parts as well.
            self.calls.truncate(earlier);
            self.push(&calls, true);
        }
    }
}

/// Those of a message or a part of one. The record of a move is neither, whatever else it has.
fn part_fields(value: &Exact) -> Option<Fields> {
    value.fields().filter(|it| it.filled("from").and(it.filled("to")).is_none())
}

/// Whether it is reasoning, or what a tool gave back.
fn is_aside(part: &Fields) -> bool {
    let is_kind = |name: &str| is_among(name, ASIDES) || name.ends_with("_tool_result");
    let mut names = part.iter().filter(|it| part.filled(it.0).is_some()).map(|it| it.0);
    part.text("type").is_some_and(|it| is_kind(&it))
        || part.text("channel").is_some_and(|it| it == "analysis")
        || part.text("thought").is_some_and(|it| it == "true")
        || names.all(is_kind)
}
