//! The text to judge, from a batch line's `answer` or from a chat.

use hanoi_notation::read::{Options, parse};
use hanoi_puzzle::Peg;

use super::{chat::Chat, fields::Exact};

/// The reader knows what a prompt between two replies means, in a chat template's tokens.
const BETWEEN_REPLIES: &str = "\n<|im_start|>user<|im_end|><|im_start|>assistant\n";

#[derive(Default)]
pub struct Answer {
    pub text: String,
    /// Whether it is a chat that has moves, though its replies have none.
    pub hides_moves: bool,
    /// Whether it has parts that could each be an attempt.
    pub is_several: bool,
    /// Whether it is a chat whose last reply has no moves, after one that has a list.
    pub ends_without_moves: bool,
    /// The name of a field beside a chat that has other moves than its replies.
    pub other_list: Option<String>,
}

impl Answer {
    pub fn of_chat(value: &Exact) -> Option<Answer> {
        let Chat { replies, beside, .. } = Chat::of(value)?;
        // One reply is not worth reading twice.
        let counts: Vec<_> =
            replies.iter().filter(|_| replies.len() > 1).map(|it| moves(it).len()).collect();
        let lists = counts.iter().filter(|&&count| count > 1).count();
        let text = replies.join(BETWEEN_REPLIES);
        let own = moves(&text);
        let is_other = |it: &Vec<_>| it.len() > 1 && *it != own;
        let other = beside.into_iter().find(|it| is_other(&moves(&it.1.unescaped())));
        Some(Answer {
            text,
            hides_moves: own.is_empty() && is_list(&value.unescaped()),
            is_several: lists > 1,
            ends_without_moves: lists > 0 && counts.last() == Some(&0),
            other_list: other.map(|it| it.0),
        })
    }

    pub fn new(value: &Exact) -> Answer {
        if let Some(answer) = Answer::of_chat(value) {
            return answer;
        }
        let mut items = value.items();
        if let [only] = &items[..] {
            items = only.items();
        }
        // A model's samples have an index. Any other object is a move, which may be told twice.
        let is_attempt = |item: &Exact| {
            item.fields().is_none_or(|it| it.exact("index").is_some()) && is_list(&item.unescaped())
        };
        let is_several = items.len() > 1 && items.iter().take(2).any(is_attempt);
        Answer { text: value.unescaped(), is_several, ..Answer::default() }
    }

    /// Whether `reply` is a text that this answer was not taken from.
    pub fn differs_from(&self, reply: &Exact) -> bool {
        let reply = Answer::new(reply).text;
        if reply.contains(self.text.trim()) {
            return false;
        }
        let its_moves = moves(&reply);
        // One word is a count, a flag or a file's name.
        if its_moves.is_empty() {
            reply.trim().contains(' ')
        } else {
            its_moves != moves(&self.text)
        }
    }
}

fn is_list(text: &str) -> bool {
    moves(text).len() > 1
}

fn moves(text: &str) -> Vec<(Peg, Peg)> {
    let moves = parse(text, &Options::default()).map(|it| it.moves).unwrap_or_default();
    moves.iter().map(|it| (it.from, it.to)).collect()
}
