//! `hanoi check`.

mod batch;
mod distances;
mod export;
mod json;
mod saved;
mod session;
mod totals;
mod words;

use std::path::PathBuf;

use hanoi_notation::read::{Columns, DiskOrder, ListChoice, Options, PegNames};
use hanoi_puzzle::MAX_DISKS;

use self::session::Session;
use crate::{
    cli::{number_in, one_of},
    exit::{Failure, Outcome},
    puzzle_args::PuzzleOptions,
};

/// Judge lists of moves, and find the first real mistake
///
/// It reads sentences, arrows, tables, JSON and lists of positions, with whatever text stands
/// around them. The disks, start and goal that you leave out are inferred from the moves, and
/// stated. Exit 0: every attempt solves its puzzle. 1: one does not. 2: one cannot be read.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of moves, each one attempt; standard input without any, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Read attempts as JSON Lines: "answer", and optionally "id" and any option of the puzzle or
    /// the notation
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,

    /// Print a line of JSON for each attempt
    #[arg(long)]
    json: bool,

    /// Exit 1 for a solution with any spare move
    #[arg(long)]
    shortest: bool,

    /// The number of disks, 1 to 64
    #[arg(long, value_name = "N", help_heading = "Puzzle")]
    #[arg(value_parser = number_in(1..=MAX_DISKS), allow_negative_numbers = true)]
    disks: Option<u8>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// What the text calls pegs A, B, C and so on, as in 0,1,2
    #[arg(long, value_name = "NAMES", help_heading = NOTATION)]
    peg_names: Option<PegNames>,

    /// Which disk has the lowest number
    #[arg(long, value_name = "ORDER", help_heading = NOTATION)]
    #[arg(value_parser = one_of(DiskOrder::ALL, DiskOrder::name), ignore_case = true)]
    disk_order: Option<DiskOrder>,

    /// What the cells of a row are, as in disk,from,to; - skips one
    #[arg(long, help_heading = NOTATION, allow_hyphen_values = true)]
    columns: Option<Columns>,

    /// Which of several lists is the answer [default: last]
    #[arg(long, value_name = "WHICH", help_heading = NOTATION)]
    #[arg(value_parser = one_of(ListChoice::ALL, ListChoice::name), ignore_case = true)]
    list: Option<ListChoice>,
}

const NOTATION: &str = "Notation";

const EXAMPLES: &str = "\
Examples:
  ./my-program | hanoi check                          Judge what a program prints
  hanoi check --disks 5 --from A --to C class/*.txt   Grade a folder, all on one puzzle
  hanoi check --batch answers.jsonl --json            Score a model's answers
  hanoi check --shortest saved.hanoi                  Ask for a game without a spare move";

impl Args {
    fn options(&self) -> Options {
        let (given, mut options) = (self.puzzle.given(self.disks), Options::default());
        (options.disks, options.from, options.to) = (given.disks, given.from, given.to);
        options.pegs = given.pegs.unwrap_or(options.pegs);
        options.rules = given.rules.unwrap_or_default();
        (options.peg_names, options.columns) = (self.peg_names.clone(), self.columns);
        (options.disk_order, options.list) = (self.disk_order, self.list.unwrap_or_default());
        options
    }
}

pub fn run(args: &Args) -> Outcome {
    let options = args.options();
    // A batch's lines may complete options that fit no puzzle by themselves.
    if args.batch.is_none() {
        options.validate().map_err(Failure::new)?;
    }
    let mut session = Session::new(args)?;
    if args.files.is_empty() && args.batch.is_none() {
        session.check_file("-".as_ref(), &options)?;
    }
    for path in &args.files {
        session.check_file(path, &options)?;
    }
    if let Some(path) = &args.batch {
        session.check_batch(path, &options)?;
    }
    session.finish()
}
