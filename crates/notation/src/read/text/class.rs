//! The classes of tokens. Each is a bit, so one test asks for any of several, and the union of a
//! clause's tokens is all that it says.

/// A class or a set of them. A token's also holds its [`value`](Classes::value).
pub(crate) type Class = u128;

pub(crate) trait Classes {
    /// Whether the two sets share a class.
    fn has(self, set: Class) -> bool;
    /// The number, the letter or the rank.
    fn value(self) -> u32;
    /// The class without its value, and without what says how the token stands.
    fn kind(self) -> Class;
}

impl Classes for Class {
    fn has(self, set: Class) -> bool {
        self & set != 0
    }

    fn value(self) -> u32 {
        (self >> VALUE_SHIFT) as u32
    }

    fn kind(self) -> Class {
        self & ((1 << VALUE_SHIFT) - 1) & !(JOINED | QUOTED)
    }
}

const VALUE_SHIFT: u32 = 96;
/// The value of a size that is neither small nor large.
pub(crate) const MEDIUM: u32 = 50;
/// That of a size that only the largest disk has.
pub(crate) const LARGEST: u32 = 2 * MEDIUM + 1;

pub(crate) const fn valued(class: Class, value: u32) -> Class {
    class | (value as Class) << VALUE_SHIFT
}

/// Declares a constant for each name, each with the next bit.
macro_rules! bits {
    ($visibility:vis $type:ty = $bit:expr;) => {};
    ($visibility:vis $type:ty = $bit:expr; $(#[$doc:meta])* $name:ident, $($rest:tt)*) => {
        $(#[$doc])* $visibility const $name: $type = 1 << $bit;
        bits!($visibility $type = $bit + 1; $($rest)*);
    };
}
pub(crate) use bits;

bits! { pub(crate) Class = 0;
    /// No space parts it from the token before it.
    JOINED,
    /// It is between double quotes.
    QUOTED,
    NUMBER,
    /// A word of one letter.
    CAPITAL, SMALL,
    ARROW, BACK_ARROW, DASH,
    PARENTHESIS, SQUARE, BRACE,
    /// The brace of a LaTeX command.
    ARGUMENT,
    CLOSE, COMMA, SEMICOLON, BAR, TAB,
    /// `:` or `=`.
    COLON,
    /// The end of a sentence.
    STOP,
    ELLIPSIS,
    /// `#` or `//`.
    COMMENT,
    /// Arithmetic, a fraction, a date: anything that is no part of a move.
    SYMBOL,
    NEWLINE,
    /// A Markdown code fence.
    FENCE,
    /// With a word's class: an element that holds one part of a move, as `<from>` does.
    ELEMENT,
    REASONING, END_OF_REASONING, ANSWER_TAG, END_OF_ANSWER_TAG,
    /// `\boxed`, which ends with its brace.
    BOX,
    /// With `UNKNOWN`: the name of a tag or a key that holds reasoning.
    THOUGHT,
    /// A word has `UNKNOWN` too, since it may name a peg as well as a disk.
    COLOUR,
}

// Words that may stand in a bare move.
bits! { pub(crate) Class = 32;
    FROM, TO,
    /// "To", but only beside a disk or a source: "put it on C".
    ON,
    /// "From" or "to" in another language.
    FOREIGN_FROM, FOREIGN_TO,
    /// "From", where it stands after its peg.
    FROM_AFTER,
    DISK, PEG,
    /// A peg where it has a name, and else several disks.
    TOWER,
    /// Stands before a move's number.
    STEP,
    MOVE,
    /// Stands beside a disk's size in numbers.
    WIDTH,
    /// A disk's size in words. Its value grows with the size, and is 0 if relative, as "smaller" is.
    SIZE,
    SOURCE, SPARE, TARGET, LEFT, MIDDLE, RIGHT, CLOCKWISE, ANTICLOCKWISE,
    /// A number in words or in Roman numerals.
    COUNT,
    /// Can only be a name, as those are that the caller gave.
    GIVEN,
    FILLER, AND, OR,
    /// With `FILLER`: says that a move is the next one.
    THEN,
    /// With `FILLER` or `UNKNOWN`: "back" or "repeat", which may stand for moves.
    AGAIN,
    /// With `UNKNOWN`: several disks, where it is what is moved. "Move the rest to C".
    SEVERAL,
}

// Words of prose.
bits! { pub(crate) Class = 64;
    /// Several disks: the line is a plan, not a move.
    DISKS,
    MOVES,
    /// Stands before a position.
    POSITION,
    EMPTY,
    /// Stands before the spare peg of a recursive call.
    USING,
    /// Common in English prose.
    ENGLISH,
    /// With `ENGLISH`: "not".
    NEGATION,
    /// With `ENGLISH`: says that a thing may happen, or when it does.
    MODAL,
    /// With `ENGLISH`: "is".
    IS,

    /// With `MODAL`: "if" or "but", which may say that a thing does not happen.
    IF,
    /// Says that the line states an aim.
    GOAL,
    /// Says that a move may be one that is still to come.
    INTENT,
    /// Says that the moves in its sentence only illustrate.
    EXAMPLE,
    /// Says so of tuples.
    WOULD,
    /// In a heading, says that the moves below are a commentary.
    REVIEW,
    /// With `REVIEW` or `EXAMPLE`: they may as well be the answer once more.
    RECAP,
    /// In a heading, says that another list may follow.
    TITLE,
    /// Says that the writer begins again. With `TITLE`, only in a heading.
    RETRY,
    /// Begins the heading of a part of a list.
    PHASE,
    ANSWER, FINAL_ANSWER,
    /// Points back to a list.
    ABOVE,
    /// Asks for the number of disks.
    PROMPT,
    /// Says that moves are left out.
    OMITTED,
    /// Says so, unless moves follow.
    MORE,
    /// A programming language's keyword.
    CODE,
    /// The name of a recursive function.
    CALL,
    /// Stands for moves that it does not spell, as "undo" and "twice" do.
    REDO,
    /// With `UNKNOWN`: says that the moves after it are those that a player may choose from.
    OFFERED,
    UNKNOWN,
}

pub(crate) const WORD: Class = (1 << VALUE_SHIFT) - FROM;
pub(crate) const PROSE: Class = (1 << VALUE_SHIFT) - DISKS;
/// The words which say that a sentence tells of no move that is made here.
pub(crate) const HEDGE: Class = MODAL | NEGATION | INTENT | EXAMPLE | WOULD | GOAL | CALL | PROMPT;
pub(crate) const LETTER: Class = CAPITAL | SMALL;
pub(crate) const OPEN: Class = PARENTHESIS | SQUARE | BRACE | ARGUMENT;
pub(crate) const SEPARATOR: Class = COMMA | SEMICOLON | BAR | TAB;
pub(crate) const MARK: Class = REASONING | END_OF_REASONING | ANSWER_TAG | END_OF_ANSWER_TAG | BOX;
/// A turn of a chat begins. These three share the bits of other marks, since none is left.
pub(crate) const PROMPT_TURN: Class = END_OF_ANSWER_TAG | REASONING;
pub(crate) const REPLY_TURN: Class = END_OF_ANSWER_TAG | END_OF_REASONING;
/// It ends reasoning, and means nothing elsewhere, as `</details>` does.
pub(crate) const END_OF_FIELD: Class = REASONING | END_OF_REASONING;
/// What no clause reaches past.
pub(crate) const END: Class = NEWLINE | FENCE | MARK;
pub(crate) const ROLE: Class = SOURCE | SPARE | TARGET;
pub(crate) const SIDE: Class = LEFT | MIDDLE | RIGHT;
/// The words that are names wherever they stand.
pub(crate) const NAMING: Class = ROLE | SIDE | CLOCKWISE | ANTICLOCKWISE | GIVEN;
/// What says that something leaves a peg, or goes to one.
pub(crate) const MOTION: Class = FROM | TO | FOREIGN_FROM | FOREIGN_TO | ARROW;

/// Whether the words before a move are only a title, such as "Output:" or "The moves:".
pub(crate) fn is_title(said: Class) -> bool {
    said.has(TITLE | MOVES) && said.has(COLON) && !said.has(UNKNOWN | ENGLISH)
}
