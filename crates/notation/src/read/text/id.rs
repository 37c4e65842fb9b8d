//! The value of a field such as `call_id`, whose random letters and digits could spell anything.

use super::{characters::run, class::*, words::class_of};

/// A shorter one may be a move's number, or a disk's name.
const LEAST_LEN: usize = 8;

/// The length of the id that starts `rest`, if `before` ends with its key.
pub(super) fn len(before: &str, rest: &str) -> Option<usize> {
    let past_quotes = |text| str::trim_end_matches(text, [' ', '"', '\'', '\\']);
    let key = past_quotes(past_quotes(before).strip_suffix([':', '='])?);
    let owner = ["id", "Id", "ID"].iter().find_map(|it| key.strip_suffix(it))?;
    // "Invalid: A-C-B-A" has no such key.
    if key.ends_with("id") && owner.trim_end_matches('u').ends_with(char::is_alphabetic) {
        return None;
    }
    let names = owner.rsplit(|it: char| !it.is_alphabetic()).take(2);
    let mut names = names.take(1 + usize::from(owner.ends_with(['_', '-', '.', ' '])));
    let parts = DISK | PEG | TOWER | FROM | TO | SOURCE | TARGET;
    let id = &rest[..run(rest, |it| it.is_ascii_alphanumeric() || matches!(it, '_' | '-'))];
    let is_id = id.len() >= LEAST_LEN
        && id.contains(char::is_alphabetic)
        && !names.any(|it| class_of(&it.to_lowercase()).has(parts));
    is_id.then_some(id.len())
}
