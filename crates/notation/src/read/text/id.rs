//! An id, such as that of a tool's call, whose random letters and digits could spell anything.

use super::{characters::run, class::*, words::class_of};

/// A shorter one may be a move's number, or a disk's name.
const LEAST_LEN: usize = 8;
const UUID: &[u8] = b"00000000-0000-0000-0000-000000000000";
/// What a provider of models starts a call's id with, and the fewest characters after that.
const PREFIXES: [&str; 2] = ["call_", "toolu_"];
const LEAST_RANDOM: usize = 20;

/// The length of the id that starts `rest`. Its shape shows it, or the key that `before` ends with.
pub(super) fn len(before: &str, rest: &str) -> Option<usize> {
    let is_shaped = has_shape(rest);
    if !is_shaped && !owner(before).is_some_and(is_no_part) {
        return None;
    }
    let id = &rest[..run(rest, |it| it.is_ascii_alphanumeric() || matches!(it, '_' | '-'))];
    (is_shaped || id.len() >= LEAST_LEN && id.contains(char::is_alphabetic)).then_some(id.len())
}

fn has_shape(text: &str) -> bool {
    let fits =
        |(it, &wanted): (&u8, _)| if wanted == b'-' { *it == b'-' } else { it.is_ascii_hexdigit() };
    let is_uuid = |it: &[u8]| it[8] == b'-' && it.iter().zip(UUID).all(fits);
    let random =
        PREFIXES.iter().find_map(|it| text.strip_prefix(it)?.as_bytes().get(..LEAST_RANDOM));
    text.as_bytes().get(..UUID.len()).is_some_and(is_uuid)
        || random.is_some_and(|it| it.iter().all(u8::is_ascii_alphanumeric))
}

/// The text up to the `id` of the key that ends it: `"call_id": "`, `ObjectId('` or `<id>`.
fn owner(text: &str) -> Option<&str> {
    let past_quotes = |text| str::trim_end_matches(text, [' ', '"', '\'', '\\']);
    let key = past_quotes(text);
    let key = key.strip_suffix([':', '=', '(', '>']).or_else(|| key.strip_suffix(">\n"))?;
    let key = past_quotes(key);
    let owner = ["id", "Id", "ID"].iter().find_map(|it| key.strip_suffix(it))?;
    // "Invalid: A-C-B-A" has no such key.
    let is_word = key.ends_with("id") && owner.trim_end_matches('u').ends_with(char::is_alphabetic);
    let is_closing =
        owner.trim_end_matches(|it: char| it.is_alphabetic() || it == '_').ends_with("</");
    (!is_word && !is_closing).then_some(owner)
}

/// The id of a peg or a disk is its name, and is read.
fn is_no_part(owner: &str) -> bool {
    let names = owner.rsplit(|it: char| !it.is_alphabetic());
    let mut names = names.take(1 + usize::from(owner.ends_with(['_', '-', '.', ' '])));
    let parts = DISK | PEG | TOWER | FROM | TO | SOURCE | TARGET;
    !names.any(|it| class_of(&it.to_lowercase()).has(parts))
}
