use std::{
    sync::atomic::{AtomicI64, Ordering},
    time::Duration,
};

use hanoi_game::{Host, Key, Moment, Session, storage::Storage};
use hanoi_puzzle::{Puzzle, Rules};
use proptest::test_runner::{Config, RngSeed};

pub const SHORTEST_FOR_THREE: &str = "13 12 32 13 21 23 13";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

pub fn classic(disks: u8) -> Session {
    Session::new(Puzzle::classic(disks).unwrap())
}

/// Another copy of the game on `storage`, on 25 December 2026. Its clock never repeats itself.
pub fn resumed(storage: &(impl Storage + Clone + 'static)) -> Session {
    static UNIX_MS: AtomicI64 = AtomicI64::new(1_798_156_800_000);
    let tick = || UNIX_MS.fetch_add(1, Ordering::Relaxed);
    let seed = tick() as u64 ^ u64::from(std::process::id()) << 44;
    let host = Host::new(storage.clone(), seed, move || Moment::new(tick(), 0));
    Session::resume(host, Puzzle::classic(3).unwrap())
}

pub fn puzzle(pegs: u8, rules: Rules, start: &str, goal: &str) -> Puzzle {
    Puzzle::new(pegs, rules, start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

/// Presses each key. Spaces are only for reading, and `_` is the space bar.
pub fn press(session: &mut Session, keys: &str) {
    for key in keys.chars().filter(|&key| key != ' ') {
        session.press(Key::Char(if key == '_' { ' ' } else { key }));
    }
}

/// Lets time pass in frames of 20 ms.
pub fn wait(session: &mut Session, seconds: f64) {
    for _ in 0..(seconds * 50.0).round() as u32 {
        session.advance(Duration::from_millis(20));
    }
}

pub fn finish_search(session: &mut Session) {
    while session.game().search_progress().is_some() {
        std::thread::yield_now();
        session.advance(Duration::ZERO);
    }
}

/// The count of moves and the position.
pub fn state(session: &Session) -> (u128, String) {
    (session.game().made(), session.game().position().to_string())
}

pub fn status(session: &Session) -> String {
    session.game().status().text
}
