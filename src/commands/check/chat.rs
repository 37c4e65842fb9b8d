//! The messages of a chat, wherever a request, a response or a log keeps them.

use super::{
    fields::{Exact, is_among},
    reply::{self, has_content, has_moves, part_fields},
};

/// The fields that may name a message's speaker. The name is first, since AutoGen swaps the roles.
const SPEAKERS: [&str; 8] =
    ["name", "role", "author.role", "author", "sender", "speaker", "from", "type"];
const ASKERS: &str =
    "system developer user userproxy human tool ipython observation functioncalloutput";
const REPLIERS: &str = "assistant model ai gpt chatbot reasoning thinking";
/// What data sets call a prompt that is no message.
const PROMPT_NAMES: [&str; 3] = ["prompt", "instruction", "question"];
/// What they call a model's reply. Their `answer` is then often the right one, to compare it with.
pub const REPLY_NAMES: &str = "response responses completion completions output outputs generation \
    generations prediction pred reply resps filteredresps choices \
    modelresponse llmresponse rawresponse modeloutput modelanswer outputtext generatedtext";
/// No library or log has a message deeper than this.
const MOST_DEPTH: u8 = 8;

#[derive(Default)]
pub struct Chat {
    /// The text of each reply that has any.
    pub replies: Vec<String>,
    /// The fields around the messages, with their names.
    pub beside: Vec<(String, Exact)>,
    /// The messages whose speaker is known.
    turns: usize,
    awaits_reply: bool,
}

impl Chat {
    /// The chat that `value` is or holds, unless the answer is a field beside it.
    pub fn of(value: &Exact) -> Option<Chat> {
        let mut chat = Chat::default();
        let is_answer = |(name, value): &(String, Exact), has_replies: bool| {
            (!has_replies || is_among(name, "answer")) && has_moves(&value.unescaped(), 1)
        };
        let is_found = chat.search(value, MOST_DEPTH)
            && !chat.beside.iter().any(|it| is_answer(it, !chat.replies.is_empty()));
        is_found.then_some(chat)
    }

    /// Adds the messages in `value`, and says whether there were any.
    fn search(&mut self, value: &Exact, depth: u8) -> bool {
        let Some(depth) = depth.checked_sub(1).filter(|_| may_hold_chat(value.json())) else {
            return false;
        };
        let (turns, replies, beside) = (self.turns, self.replies.len(), self.beside.len());
        let (items, fields) = (value.items(), value.fields().unwrap_or_default());
        if is_asker(value).is_some() && has_content(&fields) {
            self.add(value);
        } else if !items.is_empty() {
            for item in &items {
                // Among messages, whatever has no speaker is the model's: a call, or a move.
                if is_asker(item) == Some(true) || !self.search(item, depth) {
                    self.add(item);
                }
            }
        } else {
            let mut fields: Vec<_> = fields.iter().collect();
            // A tool that sorts keys puts `choices` before `messages`.
            fields.sort_by_key(|it| is_among(it.0, REPLY_NAMES));
            fields.into_iter().for_each(|(name, value)| self.add_field(name, value, depth));
        }
        if self.turns == turns {
            self.replies.truncate(replies);
            self.beside.truncate(beside);
        }
        self.turns > turns
    }

    fn add_field(&mut self, name: &str, value: &Exact, depth: u8) {
        match () {
            _ if self.search(value, depth) => {}
            _ if PROMPT_NAMES.contains(&name) => {
                (self.turns, self.awaits_reply) = (self.turns + 1, true)
            }
            _ if self.awaits_reply && is_among(name, REPLY_NAMES) => self.add(value),
            _ => self.beside.push((name.into(), value.clone())),
        }
    }

    fn add(&mut self, message: &Exact) {
        let is_asker = is_asker(message);
        self.turns += usize::from(is_asker.is_some());
        self.awaits_reply = is_asker == Some(true);
        if !self.awaits_reply {
            self.replies.extend(Some(reply::text(message)).filter(|it| !it.is_empty()));
        }
    }
}

/// A quick look at JSON or at its start, which spares a long list of moves the search.
pub fn may_hold_chat(json: &str) -> bool {
    let mut last = ["", ""];
    json.split('"').map(|it| it.trim_end_matches('\\')).any(|piece| {
        let [key, between] = last;
        last = [between, piece];
        between.trim_start().starts_with(':')
            && (PROMPT_NAMES.contains(&key)
                || SPEAKERS.iter().any(|it| it.eq_ignore_ascii_case(key)) && asks(piece).is_some())
    })
}

/// `None` where no speaker is known.
fn is_asker(message: &Exact) -> Option<bool> {
    let fields = part_fields(message)?;
    SPEAKERS.into_iter().find_map(|it| asks(&fields.text(it)?))
}

fn asks(speaker: &str) -> Option<bool> {
    // Most are the names of pegs.
    let is_asker = speaker.len() > 1 && is_among(speaker, ASKERS);
    (is_asker || speaker.len() > 1 && is_among(speaker, REPLIERS)).then_some(is_asker)
}
