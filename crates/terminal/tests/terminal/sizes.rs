//! Any size of screen, and any input at it.

use hanoi_app::Session;
use hanoi_game::puzzles::{Draft, End, Random};
use hanoi_puzzle::{Puzzle, Rules};
use hanoi_terminal::Colours;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::support::{Cell, Player, towers};

#[test]
fn the_board_follows_a_resize_and_a_tiny_screen_says_so() {
    let mut session = towers(5, 3);
    let mut player = Player::new(&mut session);
    player.resize(25, 8);
    player.sees(&["30×13"]);
    for (width, height) in [(40, 16), (200, 60), (80, 24)] {
        player.resize(width, height);
        assert_eq!(player.stack('A'), [1, 2, 3, 4, 5], "{}", player.screen());
        player.drag(player.peg('A'), player.peg('C'));
        assert_eq!(player.game().position().to_string(), "AAAAC");
        player.type_in("u");
    }
}

#[test]
fn the_top_disk_of_the_tallest_stack_shows_on_the_smallest_screen() {
    let mut session = towers(64, 3);
    let mut player = Player::new(&mut session);
    player.resize(30, 13);
    assert_eq!(player.stack('A')[0], 1, "{}", player.screen());
}

#[derive(Clone, Debug)]
enum Step {
    Key(KeyCode),
    Mouse(MouseEventKind, Cell),
    Resize(Cell),
    Wait(f32),
}

fn step() -> impl Strategy<Value = Step> {
    use KeyCode::*;
    let left = MouseButton::Left;
    let mouse = [MouseEventKind::Down, MouseEventKind::Drag, MouseEventKind::Up].map(|is| is(left));
    let typed = select("1234hsegmvnur[]?,.+ ".chars().map(Char).collect::<Vec<_>>());
    let named = select(vec![Left, Right, Up, Down, Enter, Esc, Tab, PageDown, End]);
    prop_oneof![
        6 => prop_oneof![typed, named].prop_map(Step::Key),
        3 => (select(mouse.to_vec()), (0..90u16, 0..26u16)).prop_map(|(is, at)| Step::Mouse(is, at)),
        2 => prop_oneof![(0..9u16, 0..9u16), (28..100u16, 11..30u16)].prop_map(Step::Resize),
        1 => (0.0..1.0f32).prop_map(Step::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_input_at_any_size_leaves_the_game_in_sight(
        (disks, pegs) in select(vec![(1, 3), (3, 3), (5, 4), (20, 16), (64, 3)]),
        scatter in proptest::option::of(0..99u64),
        colours in select(vec![Colours::True, Colours::None]),
        steps in proptest::collection::vec(step(), 40),
    ) {
        let mut draft = Draft::new(Puzzle::towers(disks, pegs, Rules::Classic).unwrap());
        scatter.into_iter().for_each(|seed| draft.shuffle(End::Goal, &mut Random(seed)));
        let mut session = Session::new(*draft.puzzle());
        let mut player = Player::with(&mut session, colours);
        for step in steps {
            match step {
                Step::Key(KeyCode::Enter) => {
                    // With nothing typed, no question can write a file.
                    let clear = KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL);
                    player.send(Event::Key(clear));
                    player.press(KeyCode::Enter);
                }
                Step::Key(code) => player.press(code),
                Step::Mouse(kind, at) => player.mouse(kind, at),
                Step::Resize((width, height)) => player.resize(width, height),
                Step::Wait(seconds) => player.wait(seconds),
            }
        }
        (0..5).for_each(|_| player.press(KeyCode::Esc));
        player.resize(200, 40);
        let made = hanoi_app::text::number(player.game().made());
        player.sees(&[&format!(" {made} move")]);
    }
}
