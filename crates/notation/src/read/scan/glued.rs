//! Moves from a program that ends no line: `A->BA->CB->C`.

use crate::read::text::{class::*, token::Token};

/// The class of the first character of `token`, if that ends one move and the second starts the next.
pub(super) fn first_peg(text: &str, before: &[Token], token: Token, pegs: u8) -> Option<Class> {
    let (&[.., source, tie], &[one, other]) = (before, &text.as_bytes()[token.start..token.end])
    else {
        return None;
    };
    let class = |name: u8| match name {
        b'A'..=b'Z' if name - b'A' < pegs => valued(CAPITAL, name.into()),
        b'a'..=b'z' if name - b'a' < pegs => valued(SMALL, name.into()),
        b'0'..=b'9' if name - b'0' <= pegs && pegs < 10 => valued(NUMBER, (name - b'0').into()),
        _ => 0,
    };
    // In `AA -> AB -> CB` they are positions.
    let are_pegs = source.end - source.start == 1
        && [one, other].iter().all(|&it| class(it).kind() == source.class.kind());
    let is_tied = tie.class.has(ARROW | BACK_ARROW | TO | DASH)
        && text[token.end..].starts_with(&text[source.end..token.start]);
    (are_pegs && is_tied).then(|| class(one) | token.class & (JOINED | QUOTED))
}
