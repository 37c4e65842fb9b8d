//! Any action at any moment: no panic, no lost disk, no stuck control.

use std::time::Duration;

use hanoi_game::{Action, Journal, Key, Session, Speed, explain, save, with_disks};
use hanoi_puzzle::{Peg, Puzzle, Rules, search::Method};
use proptest::{prelude::*, sample::select};

use crate::support::*;

#[derive(Clone, Debug)]
enum Input {
    Key(Key),
    Act(Action),
    Wait(u64),
    Disks(u8),
    Method(Method),
    Blindfold,
    WatchAgain,
}

fn any_input() -> impl Strategy<Value = Input> {
    let typed = |keys: &str| select(keys.chars().collect::<Vec<_>>()).prop_map(Key::Char);
    let named = select(&[Key::Left, Key::Right, Key::Enter, Key::Escape]);
    let way_to =
        (0..3u8).prop_map(|index| hanoi_puzzle::Position::tower(3, Peg::new(index).unwrap()));
    prop_oneof![
        8 => typed("1231234").prop_map(Input::Key),
        8 => typed("urnhsb ,.e?+-").prop_map(Input::Key),
        2 => named.prop_map(Input::Key),
        1 => (0..40u128).prop_map(|made| Input::Act(Action::Seek(made))),
        1 => (0..40u128).prop_map(|made| Input::Act(Action::SeekOnWay(made))),
        1 => way_to.prop_map(|tower| Input::Act(Action::ShowWayTo(tower.unwrap()))),
        1 => select(&[Action::TakeOver, Action::RetryFirstDetour]).prop_map(Input::Act),
        1 => select(&[true, false]).prop_map(|is| if is { Input::Blindfold } else { Input::WatchAgain }),
        5 => (0..3000u64).prop_map(Input::Wait),
        1 => prop_oneof![(1..=4u8).prop_map(Input::Disks), select(Method::ALL).prop_map(Input::Method)],
    ]
}

/// The position is where the history's moves lead, by the rules.
fn assert_sound(session: &Session) {
    let game = session.game();
    let play = |at, index| game.puzzle().play(&at, game.history().move_at(index).unwrap()).unwrap();
    assert_eq!((0..game.made()).fold(game.puzzle().start(), play), game.position());
    assert!(game.made() <= game.timeline_len() && !game.status().text.is_empty());
    assert!(game.held().is_none() || !game.is_showing());
    assert!(game.outline().is_some() || !game.why_no_outline().is_empty());
    assert!(!explain::figures(game).is_empty());
}

/// Its file alone rebuilds the game.
fn assert_replays(journal: &Journal) {
    let file = save::write(journal).unwrap();
    let again = save::read(&file).unwrap();
    assert_eq!(save::write(&again).unwrap(), file);
    let summary = |journal: &Journal| {
        let (attempt, history) = (journal.attempt(), journal.history());
        let times = (attempt.clock, attempt.longest_pause, attempt.time_to_first_move);
        let controls = (journal.can_undo(), journal.can_redo(), journal.shown_from());
        (history.position(), history.made(), history.len(), attempt.is_helped, times, controls)
    };
    assert_eq!(summary(&again), summary(journal));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_breaks(
        pegs in select(&[3, 3, 3, 4]),
        rules in select(Rules::ALL),
        inputs in proptest::collection::vec(any_input(), 0..80),
    ) {
        let mut session = Session::new(Puzzle::towers(3, pegs, rules)?);
        for input in inputs {
            match input {
                Input::Key(key) => session.press(key),
                Input::Act(action) => session.act(action),
                Input::Wait(millis) => session.advance(Duration::from_millis(millis)),
                Input::Disks(disks) => session.start(with_disks(session.game().puzzle(), disks)),
                Input::Method(method) => session.settings.method = method,
                Input::Blindfold => session.settings.is_blindfolded ^= true,
                Input::WatchAgain => session.watch_again(),
            }
            assert_sound(&session);
        }
        session.act(Action::PutBack);
        assert_replays(session.game().journal());

        finish_search(&mut session);
        session.settings.speed = Speed::at_step(usize::MAX);
        session.act(Action::ShowMe);
        wait(&mut session, 1.0);
        prop_assert!(session.game().is_solved() && !session.game().is_playing());
        session.act(Action::Restart);
        press(&mut session, "12");
        prop_assert_eq!(session.game().made(), 1);
    }
}
