//! Which peg each name stands for.

use hanoi_puzzle::Peg;

use super::TRIAL_MOVES;
use crate::read::{
    Note, Options,
    clause::Clause,
    text::{class::*, name::Name},
};

/// The initials of roles: source, from, origin; then the many words for spare and for target.
const SOURCES: &str = "SFOQ";
const SPARES: &str = "AHTIMBVXWUEC";
const TARGETS: &str = "DTGEFZ";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PegMap {
    /// The names of pegs A, B, C and so on. A peg that is never named may have none.
    names: Vec<Option<Name>>,
    /// The names say which peg is the start and which the goal.
    pub(super) has_roles: bool,
    is_inferred: bool,
    /// Nothing but the alphabet orders the names.
    pub(super) is_guess: bool,
}

impl PegMap {
    fn of(names: impl IntoIterator<Item = Option<Name>>) -> PegMap {
        PegMap {
            names: names.into_iter().collect(),
            has_roles: false,
            is_inferred: true,
            is_guess: false,
        }
    }

    /// Names that count up from `first`, and go on past the last peg.
    fn counting_from(first: Name) -> PegMap {
        PegMap::of((0..u32::from(hanoi_puzzle::MAX_PEGS)).map(|index| match first {
            Name::Letter(letter) => char::from_u32(letter as u32 + index).map(Name::Letter),
            _ => first.number().map(|number| Name::Number(number + index)),
        }))
    }

    pub(super) fn peg(&self, name: Name) -> Option<Peg> {
        Peg::new(self.names.iter().position(|&known| known == Some(name))? as u8)
    }

    /// Whether the name is of a kind with the pegs' own, though it may be no peg's.
    pub(super) fn could_name(&self, name: Name) -> bool {
        self.names.iter().flatten().any(|known| known.is_like(name))
    }

    /// The names of the first `pegs` pegs, as `--peg-names` takes them.
    pub(super) fn as_option(&self, pegs: u8) -> String {
        let names = self.names.iter().take(pegs.into()).flatten();
        names.map(Name::to_string).collect::<Vec<_>>().join(",")
    }

    /// What was inferred, unless the text calls the pegs as we do.
    pub(super) fn note(&self, pegs: u8) -> Option<Note> {
        let named = |index: u8| Some((Peg::new(index)?, (*self.names.get(usize::from(index))?)?));
        let pairs: Vec<(Peg, Name)> = (0..pegs).filter_map(named).collect();
        let is_ours = pairs.iter().all(|&(peg, name)| name == Name::Letter(peg.letter()));
        let names = pairs.into_iter().map(|(peg, name)| (peg, name.to_string()));
        (self.is_inferred && !is_ours).then(|| Note::PegNames(names.collect()))
    }
}

/// Whether the name is the way to the right, if it is a way round the pegs.
pub(super) fn direction(name: Name) -> Option<bool> {
    match (name, name.class()) {
        (Name::Letter('R'), _) | (_, RIGHT | CLOCKWISE) => Some(true),
        (Name::Letter('L'), _) | (_, LEFT | ANTICLOCKWISE) => Some(false),
        _ => None,
    }
}

/// The likeliest names of pegs A, B, C and so on, by the first of these moves.
pub(super) fn peg_names<'a>(
    moves: impl Iterator<Item = &'a Clause>,
    options: &Options,
) -> Option<Vec<Name>> {
    let pairs = moves.take(TRIAL_MOVES).filter_map(|it| it.claim.pegs());
    let mentions: Vec<Name> = pairs.flat_map(<[Name; 2]>::from).collect();
    let likeliest = candidates(&mentions, options).into_iter().next()?;
    likeliest.names.into_iter().take(options.pegs.into()).collect()
}

/// The ways to read `mentions`, which are the pegs of each move in order. The first is likeliest.
pub(super) fn candidates(mentions: &[Name], options: &Options) -> Vec<PegMap> {
    if let names @ [_, ..] = options.given_names() {
        return vec![PegMap { is_inferred: false, ..PegMap::of(names.iter().copied().map(Some)) }];
    }
    let pegs = usize::from(options.pegs);
    let mut counts: Vec<(Name, i64)> = Vec::new();
    for &name in mentions {
        match counts.iter().position(|&(known, _)| known == name) {
            Some(at) => counts[at].1 += 1,
            None if counts.len() < 64 => counts.push((name, 1)),
            None => {}
        }
    }
    // A slip is rarer than a peg, or else comes later.
    counts.sort_by_cached_key(|&(_, count)| -count);
    let commonest = counts.first().map_or(Name::Letter('A'), |&(name, _)| name);
    let all: Vec<Name> =
        counts.iter().map(|&(name, _)| name).filter(|name| name.is_like(commonest)).collect();
    let mut usual = all[..all.len().min(pegs)].to_vec();
    usual.sort_unstable();
    match commonest {
        Name::Number(_) | Name::Disk(_) => numbers(&all, &usual, mentions[0], options.pegs),
        Name::Letter(_) => vec![letters(&all, &usual, mentions.first().copied(), pegs)],
        Name::Word(_) => vec![words(&usual, pegs)],
    }
}

fn numbers(all: &[Name], usual: &[Name], start: Name, pegs: u8) -> Vec<PegMap> {
    let from = |first| PegMap::counting_from(Name::Number(first));
    let rank = |number: u8| all.iter().position(|&name| name == Name::Number(number.into()));
    match (rank(0), rank(pegs)) {
        _ if usual.len() == pegs.into() && usual[0] > Name::Number(1) => {
            vec![spread(usual, pegs.into())]
        }
        (Some(_), _) if start == Name::Number(0) => vec![from(0)],
        (Some(zero), last) if last.is_none_or(|last| zero < last) => vec![from(0)],
        (_, Some(_)) => vec![from(1)],
        _ => vec![from(1), from(0)],
    }
}

fn letters(all: &[Name], usual: &[Name], start: Option<Name>, pegs: usize) -> PegMap {
    let letter = |name: &Name| if let Name::Letter(letter) = name { *letter } else { 'A' };
    let letters: Vec<char> = usual.iter().map(letter).collect();
    let (first, last) = (*letters.first().unwrap_or(&'A'), *letters.last().unwrap_or(&'A'));
    let span = last as usize - first as usize + 1;
    let is_within = |letter: char| (letter as usize) < 'A' as usize + pegs.max(all.len());
    let are_among = |set: &str| pegs == 3 && letters.iter().all(|&letter| set.contains(letter));
    let in_order = |set: &str| PegMap::of(set.chars().map(|letter| Some(Name::Letter(letter))));
    let has_ours = ('A'..).take(pegs).all(|letter| all.contains(&Name::Letter(letter)));
    if is_within(last) || has_ours {
        return PegMap::counting_from(Name::Letter('A'));
    } else if let Some(set) =
        ["XYZ", "LMR", "LCR", "АБВ", "ΑΒΓ"].into_iter().find(|set| are_among(set))
    {
        return in_order(set);
    }
    let is_run = span == letters.len() && span > 2;
    if let Some(order) = initials(&letters).filter(|_| pegs == 3 && !is_run) {
        let has_roles = start == order[0];
        return PegMap { has_roles, ..PegMap::of(order) };
    } else if letters == ['A', 'B', 'E'] && start == Some(Name::Letter('B')) {
        return PegMap { has_roles: true, ..in_order("BAE") };
    } else if letters == ['A', 'D', 'I'] && start == Some(Name::Letter('D')) {
        // Départ, intermédiaire, arrivée.
        return PegMap { has_roles: true, ..in_order("DIA") };
    }
    match span <= pegs {
        true => PegMap { is_guess: is_within(first), ..PegMap::counting_from(Name::Letter(first)) },
        false => spread(usual, pegs),
    }
}

/// The source, spare and target, if the letters are their initials.
fn initials(letters: &[char]) -> Option<[Option<Name>; 3]> {
    let mut left = letters.to_vec();
    let mut take = |set: &str| {
        let at = set.chars().find_map(|wanted| left.iter().position(|&letter| letter == wanted))?;
        Some(Name::Letter(left.remove(at)))
    };
    let (source, target, spare) = (take(SOURCES)?, take(TARGETS), take(SPARES));
    left.is_empty().then_some([Some(source), spare, target])
}

fn words(usual: &[Name], pegs: usize) -> PegMap {
    let place = |name: &Name| match name.class() {
        SOURCE | FROM | LEFT => Some(0),
        TARGET | TO | RIGHT => Some(pegs - 1),
        _ => None,
    };
    let is_spare = |name: &Name| name.class().has(SPARE | MIDDLE);
    if usual.iter().all(|name| place(name).is_none()) {
        return spread(usual, pegs);
    }
    let (mut names, mut order) = (vec![None; pegs], usual.to_vec());
    order.sort_by_cached_key(|name| {
        2 * i64::from(place(name).is_none()) - i64::from(is_spare(name))
    });
    for name in order {
        let mut places = place(&name).into_iter().chain(1..pegs - 1).chain([0, pegs - 1]);
        if let Some(at) = places.find(|&at| names[at].is_none()) {
            names[at] = Some(name);
        }
    }
    let has_roles = usual.iter().any(|name| place(name).is_some() && !name.class().has(SIDE));
    PegMap { has_roles, ..PegMap::of(names) }
}

/// The names in their order, with the last on the last peg.
fn spread(sorted: &[Name], pegs: usize) -> PegMap {
    let mut names: Vec<Option<Name>> = sorted.iter().copied().map(Some).collect();
    while names.len() < pegs {
        names.insert(names.len().saturating_sub(1).max(names.len().min(1)), None);
    }
    // Numbers are in order, and so are S1, S2 and S3.
    let stem = |name: &Name| {
        let mut text = name.to_string();
        text.pop();
        Some(text).filter(|stem| !stem.is_empty())
    };
    let is_ordered = |name: &Name| {
        name.number().is_some() || stem(name).is_some() && stem(name) == stem(&sorted[0])
    };
    PegMap { is_guess: !sorted.iter().all(is_ordered), ..PegMap::of(names) }
}
