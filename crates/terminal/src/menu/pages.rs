//! What is on each page of the menu.

use std::hash::{BuildHasher, RandomState};

use hanoi_game::{Draft, EarlierGame, End, Session, Settings, Theme, words};
use hanoi_notation::ShareCode;
use hanoi_puzzle::{Peg, Rules, search::Method};

use super::{Item, Question, files::Errand};
use crate::command::Command;

const MOST_EARLIER_GAMES: usize = 200;

#[derive(Clone)]
pub(crate) enum Page {
    Main,
    NewPuzzle(Draft),
    Settings,
    Earlier(Vec<EarlierGame>),
}

impl Page {
    pub(crate) fn new_puzzle(session: &Session) -> Page {
        Page::NewPuzzle(Draft::new(*session.game().puzzle()))
    }

    /// With what it lists from storage, which is read once, as it opens.
    pub(crate) fn read(self, session: &mut Session) -> Page {
        match self {
            Page::Earlier(_) => Page::Earlier(session.earlier_games(MOST_EARLIER_GAMES)),
            page => page,
        }
    }

    pub(super) fn title(&self) -> &'static str {
        match self {
            Page::Main => "Menu",
            Page::NewPuzzle(_) => "New puzzle",
            Page::Settings => "Settings",
            Page::Earlier(_) => "Earlier games",
        }
    }

    /// Never empty.
    pub(super) fn items(&self, session: &Session) -> Vec<Item> {
        let items = match self {
            Page::Main => main(session),
            Page::NewPuzzle(draft) => new_puzzle(draft),
            Page::Settings => settings(session.settings),
            Page::Earlier(games) => games.iter().map(earlier).collect(),
        };
        if items.is_empty() { vec![Item::new("None yet", "", Command::Back)] } else { items }
    }

    /// What stands under the lines.
    pub(super) fn note(&self, session: &Session) -> String {
        match self {
            Page::Main => {
                let code = ShareCode::new(session.game().puzzle());
                format!("Share code: {code}\n{}", session.save_trouble().unwrap_or_default())
            }
            Page::NewPuzzle(draft) => match draft.objection() {
                Some(objection) => objection.into(),
                None => format!("Disks move {}.", draft.puzzle().rules().description()),
            },
            Page::Settings | Page::Earlier(_) => String::new(),
        }
    }
}

fn main(session: &Session) -> Vec<Item> {
    vec![
        Item::new("New puzzle", "", Command::Open(Page::new_puzzle(session))),
        Item::new("Enter a share code", "", Command::Ask(Question::ShareCode)),
        Item::new("Earlier games", "", Command::Open(Page::Earlier(Vec::new()))),
        Item::new("Open a saved game", "", Command::Ask(Question::File(Errand::Open))),
        Item::new("Save this game", "", Command::Ask(Question::File(Errand::Save))),
        Item::new("Export as CSV", "", Command::Ask(Question::File(Errand::Export))),
        Item::new("Settings", "", Command::Open(Page::Settings)),
        Item::new("How to play", "", Command::key('?')),
        Item::new("Quit", "", Command::Quit),
    ]
}

fn earlier(game: &EarlierGame) -> Item {
    let state = if game.is_finished() { "solved" } else { "unfinished" };
    let about = format!("{}, {state}, {}", words::moves(game.moves), game.when.date_and_time());
    Item::new(ShareCode::new(&game.puzzle), about, Command::BringBack(Box::new(game.clone())))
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
    let yes_or_no = |is_on| if is_on { "yes" } else { "no" };
    let is_light = now.theme == Theme::Light;
    let theme = if is_light { Theme::Dark } else { Theme::Light };
    vec![
        Item::dial("Colours", if is_light { "light" } else { "dark" }, |_| {
            Command::Set(Settings { theme, ..now })
        }),
        Item::dial("Reduce motion", yes_or_no(now.reduced_motion), |_| {
            Command::Set(Settings { reduced_motion: !now.reduced_motion, ..now })
        }),
        Item::dial("Show Me's method", now.method.name(), |by| {
            Command::Set(Settings { method: turned(Method::ALL, Some(now.method), by), ..now })
        }),
    ]
}
