//! `hanoi play`, and plain `hanoi`.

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
    let disks = args.puzzle.given().puzzle(Some(DEFAULT_DISKS))?.disks();
    Err(Failure::new(format!("this build has no game: try hanoi solve {disks}")))
}
