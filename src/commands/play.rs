//! `hanoi play`, and plain `hanoi`.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use hanoi_game::{
    Host, Moment, Session, save,
    storage::{self, Files},
};

use crate::{
    exit::{Failure, Outcome},
    puzzle_args::{Given, PuzzleArgs},
};

const DEFAULT_DISKS: u8 = 3;

/// Play the game
#[derive(Debug, Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// A saved game (.hanoi) to go on with
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["disks", "pegs", "from", "to", "rules", "code"])]
    open: Option<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    let session = session(args)?;
    let puzzle = *session.game().puzzle();
    in_a_window(session).map_err(|cause| {
        Failure::new(format!("{cause}: hanoi solve {} prints a solution instead", puzzle.disks()))
    })?;
    Ok(std::process::ExitCode::SUCCESS)
}

/// The game as it was left, or the one that the call names. Nothing is written until it is played.
fn session(args: &Args) -> Result<Session, Failure> {
    let given = args.puzzle.given();
    let puzzle = given.puzzle(Some(DEFAULT_DISKS))?;
    let host = Host::new(Files::in_data_folder(), RandomState::new().hash_one(0), now);
    let mut session = Session::resume(host, puzzle);
    if let Some(path) = &args.open {
        let opened = storage::read_file(path).map_err(save::Refusal::from);
        opened.and_then(|bytes| session.open(&bytes)).map_err(|cause| {
            Failure::new(format!("cannot open {:?}: {cause}", path.display().to_string()))
        })?;
    } else if given != Given::default() {
        session.start(puzzle);
    }
    Ok(session)
}

fn now() -> Moment {
    let now = chrono::Local::now();
    Moment::new(now.timestamp_millis(), now.offset().local_minus_utc() / 60)
}

#[cfg(feature = "window")]
fn in_a_window(session: Session) -> Result<(), String> {
    hanoi_window::run(session).map_err(|cause| cause.to_string())
}

#[cfg(not(feature = "window"))]
fn in_a_window(_: Session) -> Result<(), String> {
    Err("this hanoi was built without its window".into())
}
