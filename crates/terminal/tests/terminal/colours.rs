//! Terminals with many colours, few and none.

use std::collections::HashSet;

use hanoi_app::look::colours::DISKS;
use hanoi_terminal::Colours;
use ratatui::style::Color;

use crate::support::{Player, towers};

fn fills(colours: Colours) -> Vec<Color> {
    let mut session = towers(8, 3);
    let player = Player::with(&mut session, colours);
    let (x, _) = player.find("┃");
    let pole = (2..20).map(|y| &player.buffer()[(x, y)]);
    pole.filter(|cell| cell.symbol().parse::<u8>().is_ok()).take(8).map(|cell| cell.bg).collect()
}

#[test]
fn the_disks_have_the_windows_colours_and_stay_apart_with_fewer() {
    assert_eq!(fills(Colours::True), DISKS.map(Color::from_u32));
    let [indexed, named] = [Colours::Indexed, Colours::Named].map(fills);
    assert!(indexed.iter().all(|fill| matches!(fill, Color::Indexed(16..))), "{indexed:?}");
    assert!(!named.iter().any(|fill| matches!(fill, Color::Indexed(_) | Color::Rgb(..))));
    assert_eq!([indexed, named].map(|fills| HashSet::<Color>::from_iter(fills).len()), [8, 8]);
}

#[test]
fn without_colour_the_disks_are_blocks() {
    let mut session = towers(3, 3);
    let mut player = Player::with(&mut session, Colours::None);
    player.sees(&["█1█", "██2██", "████3████"]);
    for keys in ["h", "se", "m"] {
        player.type_in(keys);
        let is_plain = |cell: &ratatui::buffer::Cell| [cell.fg, cell.bg] == [Color::Reset; 2];
        assert!(player.buffer().content.iter().all(is_plain), "after {keys}");
    }
}

#[test]
fn the_environment_says_how_many_there_are() {
    for (environment, expected) in [
        ("TERM=xterm-256color COLORTERM=truecolor", Colours::True),
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Colours::None),
        ("TERM=tmux-256color NO_COLOR=", Colours::Indexed),
        ("TERM=linux", Colours::Named),
        ("TERM=vt100", Colours::None),
    ] {
        let variables: Vec<_> =
            environment.split(' ').filter_map(|each| each.split_once('=')).collect();
        let read = |name: &str| Some(variables.iter().find(|each| each.0 == name)?.1.to_owned());
        assert_eq!(Colours::detect(read), expected, "{environment}");
    }
}
