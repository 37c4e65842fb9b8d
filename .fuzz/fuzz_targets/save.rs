//! Any bytes are refused, or are a game that saves, opens again, exports and can be played on.

#![no_main]

use std::time::Duration;

use hanoi_app::{Command, Session};
use hanoi_game::{
    Action,
    files::{export, save},
};
use hanoi_puzzle::{Distance, Peg, Puzzle};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let journal = match save::read(bytes) {
        Ok(journal) => journal,
        Err(refusal) => return assert!(!refusal.to_string().contains(char::is_control)),
    };
    let file = save::write(&journal).unwrap();
    assert_eq!(save::write(&save::read(&file).unwrap()).unwrap(), file);
    export::csv(&journal, &Distance::without_search(journal.puzzle())).unwrap();
    // More pegs would start a search on another thread for each input.
    if journal.puzzle().pegs() > 3 {
        return;
    }
    let mut session = Session::new(Puzzle::classic(3).unwrap());
    session.load_for(&file, None).unwrap();
    session.apply(Command::Act(Action::WatchAgain));
    let touches = [Peg::C, Peg::A].map(Action::Touch);
    for action in
        [Action::PutBack, Action::StepBack, Action::Undo, Action::ShowMe].iter().chain(&touches)
    {
        session.advance(Duration::from_secs(10));
        session.apply(Command::Act(*action));
        assert!(!session.status().message.to_string().contains(char::is_control));
    }
    save::read(&save::write(session.game().lasting_journal()).unwrap()).unwrap();
});
