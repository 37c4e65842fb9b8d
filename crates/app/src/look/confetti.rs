//! The confetti of a win, thrown from both sides of a square whose sides are 1 long.

use super::colours;
use crate::{Cue, Settings};

/// How long it lasts.
const SECONDS: f32 = 2.4;
const PIECES: u16 = 110;

/// One piece at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
    /// How far it has turned, in radians.
    pub turn: f32,
    /// How much of its face shows as it tumbles, from 0 to 1.
    pub face: f32,
    /// A place in [`colours::DISKS`].
    pub colour: usize,
    /// 1, until it fades to 0 at the end.
    pub strength: f32,
}

/// The confetti of one front end.
#[derive(Default)]
pub struct Confetti {
    /// Seconds since it was thrown, while it is in the air.
    age: Option<f32>,
}

impl Confetti {
    /// A triumph throws it, and the next game clears it away.
    pub fn follow(&mut self, cue: &Cue, settings: &Settings) {
        match cue {
            Cue::Triumph if !settings.reduced_motion => self.age = Some(0.0),
            Cue::NewGame | Cue::Play(hanoi_game::Cue::Restarted) => self.age = None,
            _ => {}
        }
    }

    /// Lets so many seconds pass.
    pub fn advance(&mut self, seconds: f32) {
        self.age = self.age.map(|age| age + seconds).filter(|&age| age < SECONDS);
    }

    /// Whether any is in the air.
    pub fn is_flying(&self) -> bool {
        self.age.is_some()
    }

    /// The pieces that are.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.age.into_iter().flat_map(pieces)
    }
}

fn pieces(age: f32) -> impl Iterator<Item = Piece> {
    let time = age / SECONDS;
    let thrown = 1.0 - (-5.0 * time).exp();
    (0..PIECES).map(move |piece| {
        // Multiples of irrational numbers scatter evenly, with no need for chance.
        let scatter = |step: f32| (f32::from(piece) * step).fract();
        let side = if piece % 2 == 0 { 1.0 } else { -1.0 };
        Piece {
            x: 0.5 - side * (0.5 - (0.05 + 0.6 * scatter(0.754_878)) * thrown),
            y: 0.9 - (0.35 + 0.65 * scatter(0.569_84)) * thrown + 0.55 * time * time,
            turn: age * (3.0 + 6.0 * scatter(0.414_214)) + f32::from(piece),
            face: (age * 7.0 + f32::from(piece)).sin().abs(),
            colour: usize::from(piece / 2) % colours::DISKS.len(),
            strength: (4.0 * (1.0 - time)).min(1.0),
        }
    })
}
