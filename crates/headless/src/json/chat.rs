//! The messages of a chat, wherever a request, a response or a log keeps them.

use super::{
    fields::{Exact, Fields, is_among, keys},
    reply::{self, Said, has_content, has_moves, holds_list, part_fields},
};

/// The fields that may name a message's speaker. The name is first, since AutoGen swaps the roles.
const SPEAKERS: [&str; 8] =
    ["name", "role", "author.role", "author", "sender", "speaker", "from", "type"];
const ASKERS: &str =
    "system developer user userproxy human tool ipython observation functioncalloutput";
const REPLIERS: &str = "assistant model ai gpt chatbot reasoning thinking functioncall tooluse";
/// What data sets call a prompt that is no message.
const PROMPT_NAMES: [&str; 2] = ["prompt", "question"];
/// What they call a model's reply.
pub const REPLY_NAMES: &str = "response responses completion completions output outputs generation \
    generations prediction predictions pred actual actualoutput reply resps filteredresps choices \
    modelresponse llmresponse rawresponse modeloutput modelanswer outputtext generatedtext";
/// A field with one of these in its name holds the right solution, to compare the attempt with.
const REFERENCES: &str = "expect reference gold truth optimal ideal label target correct";
/// Those that a solver would not use of its own moves.
const SURE_REFERENCES: &str = "expect reference gold truth";
/// Nor is there an attempt in one of these, whatever moves it has.
const NO_ATTEMPT: &str =
    "system instruction example tools reason think thought logprob token usage judge grader score";
/// Where a log may keep a move beside a message's words.
const MOVE_NAMES: &str = "move moves action actions steps movehistory stdout";
/// No library or log has a message deeper than this.
const MOST_DEPTH: u8 = 8;
/// Enough of a prompt to say "that is wrong, start again".
const MOST_PROMPT_CHARS: usize = 200;

pub struct Turn {
    /// The start of the prompt before it, on one line and with no marks.
    pub prompt: String,
    pub reply: Said,
}

/// What stands around the messages, and could be the attempt.
pub struct Beside {
    /// `None` where it is a log of moves: in the messages, between them, or in a field named so.
    pub field: Option<String>,
    pub value: Exact,
}

#[derive(Default)]
pub struct Chat {
    /// Those in which the model said anything.
    pub turns: Vec<Turn>,
    pub beside: Vec<Beside>,
    /// Whether the model has a message, even an empty one.
    pub has_reply: bool,
    messages: usize,
    /// One that has no reply yet.
    prompt: Option<String>,
}

impl Chat {
    /// The chat that `value` is or holds.
    pub fn of(value: &Exact) -> Option<Chat> {
        let mut chat = Chat::default();
        let row = value.fields().filter(is_scored);
        // A reply beside the right solution needs no prompt.
        if let Some(fields) = row {
            chat.prompt = Some(String::new());
            chat.add_fields(&fields, MOST_DEPTH);
            return Some(chat);
        }
        if !chat.search(value, MOST_DEPTH) {
            chat.add(&tested_moves(&value.fields()?)?);
        }
        Some(chat)
    }

    /// Adds the messages in `value`, and says whether there were any.
    fn search(&mut self, value: &Exact, depth: u8) -> bool {
        let Some(depth) = depth.checked_sub(1).filter(|_| may_hold_chat(value.json())) else {
            return false;
        };
        let (messages, beside) = (self.messages, self.beside.len());
        let (items, fields) = (value.items(), value.fields().unwrap_or_default());
        if is_asker(value).is_some() && has_content(&fields) {
            self.add(value);
        } else if !items.is_empty() {
            items.iter().for_each(|item| self.add_item(item, depth));
        } else {
            self.add_fields(&fields, depth);
        }
        if self.messages == messages {
            self.beside.truncate(beside);
        }
        self.messages > messages
    }

    fn add_item(&mut self, item: &Exact, depth: u8) {
        match is_asker(item) {
            Some(true) => self.add(item),
            _ if self.search(item, depth) => {}
            Some(false) => self.add(item),
            None if item.fields().is_some_and(|it| has_reference(&it)) => {}
            None => self.beside.push(Beside { field: None, value: item.clone() }),
        }
    }

    fn add_fields(&mut self, fields: &Fields, depth: u8) {
        let mut fields: Vec<_> = fields.iter().collect();
        // A tool that sorts keys puts `choices` before `messages`.
        fields.sort_by_key(|it| is_among(it.0, REPLY_NAMES));
        fields.into_iter().for_each(|(name, value)| self.add_field(name, value, depth));
    }

    fn add_field(&mut self, name: &str, value: &Exact, depth: u8) {
        let is_reply = is_among(name, REPLY_NAMES);
        match () {
            _ if has_any(name, REFERENCES) || has_any(name, NO_ATTEMPT) => {}
            // The last reply once more, or someone else's.
            _ if is_reply && self.has_reply && self.prompt.is_none() => {
                self.set_beside(name, value)
            }
            _ if self.search(value, depth) => {}
            _ if PROMPT_NAMES.contains(&name) || name == "input" => {
                self.prompt = Some(String::new())
            }
            _ if !is_reply || self.prompt.is_none() => self.set_beside(name, value),
            // A call that failed, or a count. The reply itself may still come.
            _ if value.is_word() && !has_moves(&value.text(), 2) => {
                (self.messages, self.has_reply) = (self.messages + 1, true)
            }
            _ => self.add(value),
        }
    }

    fn set_beside(&mut self, name: &str, value: &Exact) {
        let field = (!is_among(name, MOVE_NAMES)).then(|| name.into());
        self.beside.push(Beside { field, value: value.clone() });
    }

    fn add(&mut self, message: &Exact) {
        let (said, fields) = (reply::said(message), message.fields().unwrap_or_default());
        self.messages += 1;
        if is_asker(message) == Some(true) {
            let plain = |it| if matches!(it, '\n' | '\r' | '<' | '[') { ' ' } else { it };
            self.prompt = Some(said.text.chars().take(MOST_PROMPT_CHARS).map(plain).collect());
            return;
        }
        let moves = fields.iter().filter(|it| is_among(it.0, MOVE_NAMES));
        moves.for_each(|(name, value)| self.set_beside(name, value));
        // A list in words, before the calls that make its moves, is a plan.
        let is_plan = |it: &mut Turn| !it.reply.is_call && has_moves(&it.reply.text, 3);
        self.turns.pop_if(|it| said.is_call && is_plan(it) && has_moves(&said.text, 1));
        self.has_reply = true;
        let prompt = self.prompt.take().unwrap_or_default();
        self.turns.extend((!said.text.is_empty()).then_some(Turn { prompt, reply: said }));
    }
}

fn has_any(name: &str, parts: &str) -> bool {
    let name = name.to_lowercase();
    parts.split(' ').any(|it| name.contains(it))
}

/// Whether it is a row of results, with a reply and the solution that it is scored by. An `answer`
/// may be either.
fn is_scored(row: &Fields) -> bool {
    let replies: Vec<_> = row.iter().filter(|it| is_among(it.0, REPLY_NAMES)).collect();
    let has_answer = || row.filled("answer").is_some_and(|it| holds_list(&it));
    !replies.is_empty()
        && (has_reference(row) || has_answer() && replies.iter().any(|it| holds_list(it.1)))
}

/// The `moves` of a row whose only other lists are surely references.
fn tested_moves(row: &Fields) -> Option<Exact> {
    let is_moves = |name, value: &Exact| is_among(name, MOVE_NAMES) && !value.is_word();
    let lists = row.iter().filter(|&(name, value)| is_moves(name, value) || holds_list(value));
    let (references, rest): (Vec<_>, Vec<_>) = lists.partition(|it| has_any(it.0, SURE_REFERENCES));
    let [(name, moves)] = rest[..] else { return None };
    (is_moves(name, moves) && !references.is_empty()).then(|| moves.clone())
}

fn has_reference(fields: &Fields) -> bool {
    // A move's `target` is one word.
    fields
        .iter()
        .any(|(name, value)| has_any(name, REFERENCES) && !value.is_word() && holds_list(value))
}

/// A quick look at JSON or at its start, which spares a long list of moves the search.
pub fn may_hold_chat(json: &str) -> bool {
    may_hold(json, |_| true)
}

pub fn may_hold_reply(json: &str) -> bool {
    may_hold(json, |is_asker| !is_asker)
}

pub fn may_hold_prompt(json: &str) -> bool {
    may_hold(json, |is_asker| is_asker)
}

pub fn may_be_scored(json: &str) -> bool {
    has_reply_name(json) || SURE_REFERENCES.split(' ').any(|it| json.contains(it))
}

fn has_reply_name(json: &str) -> bool {
    keys(json).any(|it| is_among(it.0, REPLY_NAMES))
}

fn may_hold(json: &str, counts: impl Fn(bool) -> bool) -> bool {
    let mut has_prompt = false;
    keys(json).any(|(key, value)| {
        has_prompt |= PROMPT_NAMES.contains(&key);
        SPEAKERS.iter().any(|it| it.eq_ignore_ascii_case(key)) && asks(value).is_some_and(&counts)
    }) || has_prompt && has_reply_name(json)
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
