//! Share codes: a whole puzzle in one word.

use std::{fmt, str::FromStr};

use hanoi_puzzle::{MIN_PEGS, Peg, Position, Puzzle, Rules};

/// A puzzle's share code: `DISKS-START-GOAL`, then `-Npegs` and `-RULES` unless they are 3 and
/// classic, then three check digits. A tower is written as its peg.
///
/// A code needs no escaping in an address or a shell, and is read in either case and with space
/// around it. Every cut-off code is refused, as is every code with one character wrong or two
/// neighbours swapped. A puzzle's code is the same in every version of this crate.
///
/// ```
/// use hanoi_notation::ShareCode;
/// use hanoi_puzzle::Puzzle;
///
/// let puzzle = Puzzle::classic(5)?;
/// assert_eq!(ShareCode::new(&puzzle).to_string(), "5-A-C-649");
/// assert_eq!(" 5-a-c-649\n".parse::<ShareCode>()?.puzzle(), puzzle);
/// assert!("6-A-C-649".parse::<ShareCode>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShareCode(Puzzle);

/// Why a text is not a [`ShareCode`]. The message names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text does not have the form of a code.
    #[error("this is not a share code: one looks like 5-A-C-649")]
    NotACode,
    /// A character that no code has.
    #[error("a share code has only letters, digits and hyphens: take out the {0:?}")]
    StrayCharacter(char),
    /// The check digits are missing.
    #[error("the share code does not end in its three check digits: copy the whole of it")]
    CutOff,
    /// The check digits do not match the rest.
    #[error("the share code does not match its check digits: look for a typing mistake")]
    Mistyped,
    /// The code is intact, but names no puzzle that this version has.
    #[error("the share code names no puzzle that is known here: it may need a newer version")]
    Unknown,
}

impl ShareCode {
    /// The code of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> ShareCode {
        ShareCode(*puzzle)
    }

    /// The puzzle that it names.
    pub fn puzzle(&self) -> Puzzle {
        self.0
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = write_body(&self.0);
        f.pad(&format!("{body}-{}", check_digits(&body)))
    }
}

impl FromStr for ShareCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<ShareCode, CodeError> {
        let text = text.trim();
        if !text.starts_with(|first: char| first.is_ascii_digit()) || !text.contains('-') {
            return Err(CodeError::NotACode);
        }
        if let Some(stray) = text.chars().find(|&c| !c.is_ascii_alphanumeric() && c != '-') {
            return Err(CodeError::StrayCharacter(stray));
        }
        // No other field starts with three digits, so a cut can never pass for the end.
        let is_check = |field: &str| field.len() == 3 && field.bytes().all(|b| b.is_ascii_digit());
        let split = text.rsplit_once('-').filter(|(_, last)| is_check(last));
        let (body, check) = split.ok_or(CodeError::CutOff)?;
        if check != check_digits(body) {
            return Err(CodeError::Mistyped);
        }
        // One spelling for each puzzle: this also refuses a field that is spare or at odds.
        let puzzle = read_body(body).filter(|read| write_body(read).eq_ignore_ascii_case(body));
        puzzle.map(ShareCode).ok_or(CodeError::Unknown)
    }
}

fn write_body(puzzle: &Puzzle) -> String {
    let place = |at: Position| at.tower_peg().map_or(at.to_string(), |peg| peg.to_string());
    let mut body = format!("{}-{}-{}", puzzle.disks(), place(puzzle.start()), place(puzzle.goal()));
    if puzzle.pegs() != MIN_PEGS {
        body += &format!("-{}pegs", puzzle.pegs());
    }
    if puzzle.rules() != Rules::Classic {
        body += &format!("-{}", puzzle.rules());
    }
    body
}

fn read_body(body: &str) -> Option<Puzzle> {
    let body = body.to_ascii_lowercase();
    let mut fields = body.split('-');
    let disks = fields.next()?.parse().ok()?;
    let place = |field: &str| match field.parse::<Peg>() {
        Ok(peg) => Position::tower(disks, peg).ok(),
        Err(_) => field.parse().ok(),
    };
    let (start, goal) = (place(fields.next()?)?, place(fields.next()?)?);
    let (mut pegs, mut rules) = (MIN_PEGS, Rules::Classic);
    for field in fields {
        match field.strip_suffix("pegs") {
            Some(count) => pegs = count.parse().ok()?,
            None => rules = field.parse().ok()?,
        }
    }
    Puzzle::new(pegs, rules, start, goal).ok()
}

/// The text as a number in base 128, modulo a prime. A wrong character or a swap of neighbours
/// changes it by a product of factors below that prime, so never by a multiple of it.
fn check_digits(body: &str) -> String {
    let add = |sum: u32, byte: u8| (sum * 128 + u32::from(byte.to_ascii_uppercase())) % 997;
    format!("{:03}", body.bytes().fold(0, add))
}
