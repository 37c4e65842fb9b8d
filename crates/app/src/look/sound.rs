//! The game's sounds, made from sine waves, and when each is heard.

use std::{f32::consts::TAU, time::Duration};

use hanoi_puzzle::Disk;

use super::Travel;
use crate::{Cue, Session};

/// Samples a second.
pub const RATE: u32 = 48_000;
/// At speed, only so often is a landing heard.
const SHORTEST_GAP: Duration = Duration::from_millis(110);
/// Disk 1 rings at A5, and each larger one a step lower in a pentatonic scale, so that any two
/// sound well together and a solution is a tune. These are semitones down.
const SCALE: [f32; 5] = [0.0, 3.0, 5.0, 8.0, 10.0];
const HIGHEST: f32 = 880.0;
/// A phone's speaker gives out below the note of this disk, which larger ones share.
const LOWEST_DISK: u8 = 12;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A soft tick.
    Lift,
    /// This disk's note, after so many seconds of flight.
    Landing(Disk, f32),
    /// Two low notes, falling.
    Refusal,
    /// Two high notes, rising.
    RightAnswer,
    /// A rising chord.
    Win,
}

/// Turns one front end's cues into sounds.
#[derive(Default)]
pub struct Chimes {
    last_shown: Option<Duration>,
}

impl Chimes {
    /// The sound of `cue`, if it has one and the game is not muted.
    pub fn follow(&mut self, cue: &Cue, session: &Session) -> Option<Sound> {
        use hanoi_game::Cue::{Landed, Lifted, Refused, Stepped};
        let (game, now) = (session.game(), session.time_open());
        let sound = match cue {
            Cue::Play(Lifted(..)) => Sound::Lift,
            Cue::Play(Landed(step)) => Sound::Landing(step.disk, 0.0),
            Cue::Play(Stepped { .. }) if !game.is_searching() => {
                let disk = game.history().move_at(game.made().checked_sub(1)?)?.disk;
                self.last_shown.take_if(|last| now - *last >= SHORTEST_GAP);
                self.last_shown.is_none().then(|| self.last_shown = Some(now))?;
                Sound::Landing(disk, session.seconds_for(Travel::Landing))
            }
            Cue::Play(Refused(_)) | Cue::WrongAnswer => Sound::Refusal,
            Cue::RightAnswer => Sound::RightAnswer,
            Cue::Triumph => Sound::Win,
            _ => return None,
        };
        (!session.settings().is_muted).then_some(sound)
    }
}

impl Sound {
    /// Its samples at [`RATE`], from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        // Each note's start and length in seconds, its pitch and its loudness.
        let notes: &[[f32; 4]] = &match self {
            Sound::Lift => vec![[0.0, 0.05, 1320.0, 0.06]],
            Sound::Landing(disk, delay) => vec![[delay, 0.32, pitch(disk), 0.24]],
            Sound::Refusal => vec![[0.0, 0.12, 233.0, 0.24], [0.09, 0.2, 185.0, 0.24]],
            Sound::RightAnswer => vec![[0.0, 0.16, 880.0, 0.16], [0.08, 0.3, 1319.0, 0.16]],
            Sound::Win => (1..)
                .zip([587.3, 740.0, 880.0, 1174.7])
                .map(|(n, pitch)| [0.11 * n as f32, 0.7, pitch, 0.16])
                .collect(),
        };
        let count = |seconds: f32| (seconds * RATE as f32) as usize;
        let mut samples =
            vec![0.0; notes.iter().map(|note| count(note[0] + note[1])).max().unwrap_or(0)];
        for &[start, length, pitch, loudness] in notes {
            for (index, sample) in
                samples[count(start)..].iter_mut().take(count(length)).enumerate()
            {
                *sample += loudness * struck_wood(index as f32 / RATE as f32, length, pitch);
            }
        }
        samples
    }

    /// For how many milliseconds a phone shakes with it.
    pub fn vibration(self) -> u32 {
        match self {
            Sound::Landing(_, 0.0) | Sound::RightAnswer => 10,
            Sound::Refusal | Sound::Win => 35,
            Sound::Lift | Sound::Landing(..) => 0,
        }
    }
}

fn pitch(disk: Disk) -> f32 {
    let step = usize::from(disk.number().min(LOWEST_DISK) - 1);
    HIGHEST / (SCALE[step % SCALE.len()] / 12.0 + (step / SCALE.len()) as f32).exp2()
}

/// A marimba's bar has an overtone two octaves up, which dies first. The note rises and ends
/// gently, so that it does not click.
fn struck_wood(time: f32, length: f32, pitch: f32) -> f32 {
    let part = time / length;
    let tone =
        (TAU * pitch * time).sin() + 0.3 * (TAU * 4.0 * pitch * time).sin() * (-14.0 * part).exp();
    tone * (time / 0.003).min(1.0) * (-4.0 * part).exp() * (1.0 - part)
}
