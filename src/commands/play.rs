//! `hanoi play`, and plain `hanoi`.

use hanoi_game::Session;

use crate::{
    exit::{Failure, Outcome},
    puzzle_args::PuzzleArgs,
};

const DEFAULT_DISKS: u8 = 3;

/// Play the game
#[derive(Debug, Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args) -> Outcome {
    let puzzle = args.puzzle.given().puzzle(Some(DEFAULT_DISKS))?;
    in_a_window(Session::new(puzzle)).map_err(|cause| {
        Failure::new(format!("{cause}: hanoi solve {} prints a solution instead", puzzle.disks()))
    })?;
    Ok(std::process::ExitCode::SUCCESS)
}

#[cfg(feature = "window")]
fn in_a_window(session: Session) -> Result<(), String> {
    hanoi_window::run(session).map_err(|cause| cause.to_string())
}

#[cfg(not(feature = "window"))]
fn in_a_window(_: Session) -> Result<(), String> {
    Err("this hanoi was built without its window".into())
}
