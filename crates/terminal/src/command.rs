//! What a key, a click or a line of a menu asks for.

use hanoi_game::{Action, EarlierGame, ExplainTab, Key, Settings, with_disks};
use hanoi_puzzle::Puzzle;

use crate::{
    App,
    menu::{Page, Question},
};

#[derive(Clone)]
pub(crate) enum Command {
    Nothing,
    Press(Key),
    Act(Action),
    Start(Puzzle),
    /// The same kind of puzzle, with so many more disks.
    AddDisks(i8),
    /// So many twentieths of the timeline onwards.
    Leap(i8),
    Explain(ExplainTab),
    Set(Settings),
    ToggleGoal,
    BringBack(Box<EarlierGame>),
    Discard(Box<EarlierGame>),
    /// Plays the puzzle of a record, with or without the blindfold.
    TryToBeat(Puzzle, bool),
    WatchAgain,
    DismissWarnings,
    /// Opens the menu at this page, or goes on to it.
    Open(Page),
    /// Changes the page that is open.
    Edit(Page),
    /// A click on the line of the menu with this index.
    Choose(usize, Box<Command>),
    Ask(Question),
    /// Leaves a question, a page or the menu.
    Back,
    CloseMenu,
    Quit,
}

impl Command {
    pub(crate) fn key(typed: char) -> Command {
        Command::Press(Key::Char(typed))
    }
}

impl App<'_> {
    pub(crate) fn obey(&mut self, command: Command) {
        let session = &mut *self.session;
        match command {
            Command::Nothing => {}
            Command::Press(key) => {
                self.menu = None;
                session.press(key);
            }
            Command::Act(action) => session.act(action),
            Command::Start(puzzle) => {
                self.menu = None;
                session.start(puzzle);
            }
            Command::AddDisks(more) => {
                let was = *session.game().puzzle();
                let puzzle = with_disks(&was, was.disks().saturating_add_signed(more));
                if puzzle.disks() != was.disks() {
                    session.start(puzzle);
                }
            }
            Command::Leap(leaps) if session.has_timeline() => {
                let (made, len) = (session.game().made(), session.game().timeline_len());
                let by = len.div_ceil(20) * u128::from(leaps.unsigned_abs());
                let to = if leaps < 0 { made.saturating_sub(by) } else { len.min(made + by) };
                session.act(Action::Seek(to));
            }
            Command::Leap(_) => {}
            Command::Explain(tab) => {
                (session.settings.is_explaining, session.settings.explain_tab) = (true, tab);
            }
            Command::Set(settings) => session.settings = settings,
            Command::ToggleGoal => self.is_goal_open ^= true,
            Command::BringBack(earlier) => {
                self.menu = None;
                session.bring_back(&earlier);
            }
            Command::Discard(earlier) => {
                session.discard(&earlier);
                let rest = Page::Earlier(Vec::new()).read(session);
                self.obey(Command::Back);
                self.obey(Command::Edit(rest));
            }
            Command::TryToBeat(puzzle, is_blind) => {
                session.settings.is_blindfolded = is_blind;
                self.obey(Command::Start(puzzle));
            }
            Command::WatchAgain => {
                self.menu = None;
                session.watch_again();
            }
            Command::DismissWarnings => session.dismiss_warnings(),
            Command::Open(page) => self.menu.get_or_insert_default().open(page.read(session)),
            Command::Edit(page) => self.menu.iter_mut().for_each(|menu| menu.edit(page.clone())),
            Command::Choose(line, command) => {
                self.menu.iter_mut().for_each(|menu| menu.choose(line));
                self.obey(*command);
            }
            Command::Ask(question) => self.menu.get_or_insert_default().ask(question, session),
            Command::Back => drop(self.menu.take_if(|menu| !menu.go_back())),
            Command::CloseMenu => self.menu = None,
            Command::Quit => self.has_quit = true,
        }
    }
}
