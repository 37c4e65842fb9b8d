//! The class of a word. The words themselves are in `languages`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{
    class::{Class, UNKNOWN},
    languages::{LANGUAGES, PHRASES, WITHIN_WORDS},
};

static WORDS: LazyLock<FxHashMap<&str, Class>> = LazyLock::new(|| {
    let entries = |&(class, all): &(Class, &'static str)| all.split(' ').map(move |it| (it, class));
    // English is first, and has the last word.
    LANGUAGES.iter().rev().flat_map(|language| language.iter().flat_map(entries)).collect()
});

/// The rest of each phrase, by its first word.
static PHRASE_ENDS: LazyLock<FxHashMap<&str, Vec<(&str, Class)>>> = LazyLock::new(|| {
    let mut ends = FxHashMap::<_, Vec<_>>::default();
    for &(class, all) in PHRASES {
        for phrase in all.split(',') {
            let (first, rest) =
                phrase.split_at(phrase.find([' ', '\'', '’', '_', '-', '.']).unwrap_or(0));
            ends.entry(first).or_default().push((rest, class));
        }
    }
    ends
});

/// The class of a word in lower case. A role may have more after it: `aux2`, `from_rod`.
pub(crate) fn class_of(lower_case: &str) -> Class {
    let stem = lower_case.split('_').next().unwrap_or("");
    let stem = stem.trim_end_matches(|last: char| last.is_ascii_digit());
    let within = || WITHIN_WORDS.iter().find(|(_, part)| !stem.is_ascii() && stem.contains(part));
    WORDS.get(stem).or_else(|| Some(&within()?.0)).copied().unwrap_or(UNKNOWN)
}

/// The class of the phrase that begins with `first` and goes on in `rest`, and how much of `rest`
/// it takes.
pub(super) fn phrase(first: &str, rest: &str) -> Option<(usize, Class)> {
    PHRASE_ENDS.get(first)?.iter().find_map(|&(end, class)| {
        let (start, after) = rest.split_at_checked(end.len())?;
        let is_whole = end == "'" || !after.starts_with(char::is_alphabetic);
        // A paragraph may be wrapped inside it, but a line that starts with "move" is one itself.
        let is_wrapped = start.starts_with('\n')
            && end.starts_with(' ')
            && !end.starts_with(" move")
            && start[1..] == end[1..];
        ((start.eq_ignore_ascii_case(end) || is_wrapped) && is_whole).then_some((end.len(), class))
    })
}
