//! The words that the readers know. All but English ones only help: a sentence in any language is
//! read by the pegs that it names.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// What a word says about the line that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    From,
    To,
    /// "From" or "to" in another language. It orders a table's columns, or a sentence's pegs.
    ForeignFrom,
    ForeignTo,
    Disk,
    /// Several disks: the line is a plan, not a move.
    Disks,
    /// Stands before or after a peg's name.
    Peg,
    /// Stands before a move's number.
    Step,
    Move,
    Moves,
    /// Heads a column of positions.
    Position,
    /// Names a disk without a number.
    Size,
    /// A peg's name, by what it is for.
    Role(Role),
    /// A peg's name, by where it stands: 0 is the left.
    Side(u8),
    /// A number in words.
    Count(u8),
    /// A number in Roman numerals.
    Numeral(u8),
    /// Can only be a name, as those are that the caller gave.
    Given,
    /// May stand anywhere in a move.
    Filler,
    /// Joins two disks' numbers.
    And,
    /// Common in English prose, and never in a foreign move.
    English,
    Example,
    Answer,
    /// Says that moves are left out.
    More,
    /// Begins a line of a program, or names its recursive function.
    Code,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Source,
    Spare,
    Target,
}

const LEXICON: &[(Word, &str)] = &[
    (Word::From, "from off frompeg fromrod"),
    (Word::To, "to onto into towards toward topeg torod"),
    (Word::ForeignFrom, "von vom de depuis desde da dal dalla del du van från fra из от откуда 从"),
    (Word::ForeignTo, "nach auf zu zum vers sur hacia hasta para naar till til на куда 到"),
    (
        Word::Disk,
        "disk disc ring plate piece diskid disque disco scheibe schijf skiva krążek диск кольцо \
         cakram đĩa 盘子 圆盘 円盤 원판",
    ),
    (
        Word::Disks,
        "disks discs rings plates pieces disques discos dischi scheiben schijven subtower \
         substack height",
    ),
    (
        Word::Peg,
        "peg rod pole tower pillar post stack needle pin column stick spindle position stab turm \
         stapel tour tige piquet torre poste varilla pino haste piolo стержень стержня башня",
    ),
    (Word::Step, "step turn no nr num number index idx id schritt étape paso passo шаг ход"),
    (Word::Move, "move moved moving mv zug"),
    (Word::Moves, "moves steps"),
    (Word::Position, "state board after"),
    (
        Word::Size,
        "smallest small smaller medium large larger largest big bigger biggest bottom nth th \
         remaining last",
    ),
    (
        Word::Role(Role::Source),
        "source src start starting initial origin original begin beg beginning origen origem \
         origine quelle départ",
    ),
    (
        Word::Role(Role::Spare),
        "spare auxiliary auxilary auxillary auxilliary aux helper help helping temp temporary tmp \
         buffer intermediate inter via extra other work storage transit auxiliar auxiliaire \
         ausiliario hilf ablage intermédiaire",
    ),
    (
        Word::Role(Role::Target),
        "target destination dest dst des goal end ending final finish tgt sink destino \
         destinazione ziel arrivée",
    ),
    (Word::Side(0), "left leftmost links gauche izquierda"),
    (Word::Side(1), "middle center centre central mid mitte milieu centro medio"),
    (Word::Side(2), "right rightmost rechts droite derecha"),
    (Word::Count(1), "one first"),
    (Word::Count(2), "two second"),
    (Word::Count(3), "three third"),
    (Word::Count(4), "four fourth"),
    (Word::Count(5), "five fifth"),
    (Word::Count(6), "six sixth"),
    (Word::Count(7), "seven seventh"),
    (Word::Count(8), "eight eighth"),
    (Word::Count(9), "nine ninth"),
    (Word::Count(10), "ten tenth"),
    (Word::Numeral(2), "ii"),
    (Word::Numeral(3), "iii"),
    (Word::Numeral(4), "iv"),
    (
        Word::Filler,
        "the then next now finally lastly again back top topmost upper of it on over take put \
         place pick up shift transfer please we st nd rd size",
    ),
    (Word::And, "and through"),
    (
        Word::English,
        "are with that this takes took total has have requires required needs need there which \
         will can should not you all each using solved solving enter many how time seconds ms \
         tower's count minimum optimal puzzle",
    ),
    (Word::Example, "example eg instance means meaning represents format would suppose"),
    (Word::Answer, "answer solution result"),
    (Word::More, "etc continuing continued continues omitted truncated skipped repeats"),
    (
        Word::Code,
        "def return print printf println puts cout console assert elif function append extend \
         yield hanoi toh solve",
    ),
];

static WORDS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
    let entries = |&(word, all): &(Word, &'static str)| all.split(' ').map(move |it| (it, word));
    LEXICON.iter().flat_map(entries).collect()
});

impl Word {
    /// The meaning of a word in lower case. A role may have a number after it, as in `aux2`.
    pub(crate) fn of(lower_case: &str) -> Word {
        let stem = lower_case.trim_end_matches(|last: char| last.is_ascii_digit());
        WORDS.get(stem).copied().unwrap_or(Word::Unknown)
    }

    /// Whether a plain move has no use for it.
    pub(crate) fn is_prose(self) -> bool {
        use Word::*;
        matches!(self, English | Example | Answer | More | Code | Unknown | Disks)
            || matches!(self, ForeignFrom | ForeignTo)
    }
}
