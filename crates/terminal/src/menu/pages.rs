//! What is on each page of the menu.

use std::hash::{BuildHasher, RandomState};

use hanoi_game::{Challenge, Draft, EarlierGame, End, Record, Session, Settings, Theme};
use hanoi_notation::ShareCode;
use hanoi_puzzle::{Peg, Rules, search::Method};

use super::{Item, Question, files::Errand, kept};
use crate::command::Command;

const NO_RECORDS: &str = "Solve a puzzle without Hint, Show Me or Explain to set one.";
const MOST_EARLIER_GAMES: usize = 200;

#[derive(Clone)]
pub(crate) enum Page {
    Main,
    NewPuzzle(Draft),
    Settings,
    Challenges(Vec<Challenge>),
    Records(Vec<Record>),
    Earlier(Vec<EarlierGame>),
    Discard(Box<EarlierGame>),
}

impl Page {
    pub(crate) fn new_puzzle(session: &Session) -> Page {
        Page::NewPuzzle(Draft::new(*session.game().puzzle()))
    }

    /// With what it lists from storage, which is read once, as it opens.
    pub(crate) fn read(self, session: &mut Session) -> Page {
        if matches!(self, Page::Challenges(_) | Page::Records(_)) {
            session.refresh_records();
        }
        match self {
            Page::Challenges(_) => Page::Challenges(session.challenges()),
            Page::Records(_) => Page::Records(session.records()),
            Page::Earlier(_) => Page::Earlier(session.earlier_games(MOST_EARLIER_GAMES)),
            page => page,
        }
    }

    pub(super) fn title(&self) -> &'static str {
        match self {
            Page::Main => "Menu",
            Page::NewPuzzle(_) => "New puzzle",
            Page::Settings => "Settings",
            Page::Challenges(_) => "Challenges",
            Page::Records(_) => "Records",
            Page::Earlier(_) => "Earlier games",
            Page::Discard(_) => "Discard this game?",
        }
    }

    /// Never empty.
    pub(super) fn items(&self, session: &Session) -> Vec<Item> {
        let items = match self {
            Page::Main => main(session),
            Page::NewPuzzle(draft) => new_puzzle(draft),
            Page::Settings => settings(session.settings),
            Page::Challenges(all) => all.iter().map(kept::challenge).collect(),
            Page::Records(all) => all.iter().map(kept::record).collect(),
            Page::Earlier(all) => all.iter().map(kept::earlier).collect(),
            Page::Discard(game) => vec![
                Item::new("Keep it", "", Command::Back),
                Item::new("Discard it for good", "", Command::Discard(game.clone())),
            ],
        };
        if items.is_empty() { vec![Item::new("None yet", "", Command::Back)] } else { items }
    }

    /// What the Delete key does on the `chosen` line.
    pub(super) fn delete(&self, chosen: usize) -> Command {
        let game = if let Page::Earlier(all) = self { all.get(chosen).cloned() } else { None };
        game.map_or(Command::Nothing, |game| Command::Open(Page::Discard(game.into())))
    }

    /// What stands under the lines.
    pub(super) fn note(&self, session: &Session, chosen: usize) -> String {
        match self {
            Page::Main => {
                let code = ShareCode::new(session.game().puzzle());
                format!("Share code: {code}\n{}", session.save_trouble().unwrap_or_default())
            }
            Page::NewPuzzle(draft) => match draft.objection() {
                Some(objection) => objection.into(),
                None => hanoi_game::words::where_disks_move(draft.puzzle().rules()),
            },
            Page::Settings => String::new(),
            Page::Challenges(_) => Challenge::STAR_RULE.into(),
            Page::Records(all) => all.get(chosen).map_or(NO_RECORDS.into(), kept::chart),
            Page::Earlier(_) => "Enter brings it back. Delete discards it.".into(),
            Page::Discard(game) => format!("{}\n{}", game.title(), game.detail()),
        }
    }
}

fn main(session: &Session) -> Vec<Item> {
    let (now, open) = (session.settings, |name, page| Item::new(name, "", Command::Open(page)));
    let ask = |name, question| Item::new(name, "", Command::Ask(question));
    let mut items = vec![
        open("New puzzle", Page::new_puzzle(session)),
        open("Challenges", Page::Challenges(Vec::new())),
        open("Records", Page::Records(Vec::new())),
        open("Earlier games", Page::Earlier(Vec::new())),
        Item::dial("Blindfold", on_or_off(now.is_blindfolded), |_| {
            Command::Set(Settings { is_blindfolded: !now.is_blindfolded, ..now })
        }),
        ask("Enter a share code", Question::ShareCode),
        ask("Open a saved game", Question::File(Errand::Open)),
        ask("Save this game", Question::File(Errand::Save)),
        ask("Export as CSV", Question::File(Errand::Export)),
        open("Settings", Page::Settings),
        Item::new("How to play", "", Command::key('?')),
        Item::new("Quit", "", Command::Quit),
    ];
    if session.game().can_watch_again() {
        items.insert(5, Item::new("Watch it again", "", Command::WatchAgain));
    }
    items
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// The choice `by` places after `now`, going round. Going on from none gives the first.
fn turned<T: Copy + PartialEq>(choices: &[T], now: Option<T>, by: i8) -> T {
    let place = choices.iter().position(|&choice| Some(choice) == now);
    let place = place.map_or(isize::from(by.min(0)), |place| place as isize + isize::from(by));
    choices[place.rem_euclid(choices.len() as isize) as usize]
}

fn new_puzzle(draft: &Draft) -> Vec<Item> {
    let puzzle = *draft.puzzle();
    let edit = |change: &dyn Fn(&mut Draft)| {
        let mut draft = draft.clone();
        change(&mut draft);
        Command::Edit(Page::NewPuzzle(draft))
    };
    let pegs: Vec<Peg> = puzzle.each_peg().collect();
    let end = |name, end| {
        let (position, tower) = (draft.position(end), draft.position(end).tower_peg());
        let value = tower.map_or(position.to_string(), |peg| format!("a tower on {peg}"));
        Item::dial(name, value, |by| edit(&|draft| draft.stack(end, turned(&pegs, tower, by))))
            .on_enter(Command::Ask(Question::Letters(puzzle, end)))
    };
    let shuffle = |name, end| {
        Item::new(name, "", edit(&|draft| draft.shuffle(end, RandomState::new().hash_one(name))))
    };
    let play = if draft.objection().is_none() { Command::Start(puzzle) } else { Command::Nothing };
    vec![
        Item::dial("Disks", puzzle.disks(), |by| {
            edit(&|draft| draft.set_disks(puzzle.disks().saturating_add_signed(by)))
        })
        .on_enter(Command::Ask(Question::Disks(puzzle))),
        Item::dial("Pegs", puzzle.pegs(), |by| {
            edit(&|draft| draft.set_pegs(puzzle.pegs().saturating_add_signed(by)))
        }),
        Item::dial("Rules", puzzle.rules().name(), |by| {
            edit(&|draft| draft.set_rules(turned(Rules::ALL, Some(puzzle.rules()), by)))
        }),
        end("Start", End::Start),
        end("Goal", End::Goal),
        shuffle("Shuffle the start", End::Start),
        shuffle("Shuffle the goal", End::Goal),
        Item::new("Play this puzzle", "", play),
    ]
}

fn settings(now: Settings) -> Vec<Item> {
    let is_light = now.theme == Theme::Light;
    let theme = if is_light { Theme::Dark } else { Theme::Light };
    vec![
        Item::dial("Colours", if is_light { "light" } else { "dark" }, |_| {
            Command::Set(Settings { theme, ..now })
        }),
        Item::dial("Reduce motion", on_or_off(now.reduced_motion), |_| {
            Command::Set(Settings { reduced_motion: !now.reduced_motion, ..now })
        }),
        Item::dial("Show Me's method", now.method.name(), |by| {
            Command::Set(Settings { method: turned(Method::ALL, Some(now.method), by), ..now })
        }),
    ]
}
