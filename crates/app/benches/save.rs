//! What saving costs the frame, in a short game and in one of 100,000 moves.

use std::time::{Duration, Instant};

use hanoi_app::{Command, Host, Session, store::Files};
use hanoi_game::{Action, files::save, puzzles::Moment};
use hanoi_puzzle::{Peg, Puzzle};

const FRAME: Duration = Duration::from_micros(16_667);

/// Moves the smallest disk on by one peg.
fn step(session: &mut Session) {
    let made = session.game().made();
    for peg in [made, made + 1].map(|count| Peg::new((count % 3) as u8)).into_iter().flatten() {
        session.apply(Command::Act(Action::Touch(peg)));
        session.take_cues();
    }
}

fn main() {
    println!(
        "| Moves | File | Frame that saves: median | slowest | slowest, as a share of 1/60 s |"
    );
    println!("|---|---|---|---|---|");
    for moves in [100, 100_000] {
        let home = tempfile::tempdir().unwrap();
        let host = Host::new(Files::new(home.path()), 1, Moment::default);
        let mut session = Session::resume(host, Puzzle::classic(10).unwrap());
        (0..moves).for_each(|_| step(&mut session));
        session.save_now().unwrap();
        let mut times = [(); 101].map(|()| {
            std::thread::sleep(FRAME);
            let began = Instant::now();
            step(&mut session);
            session.advance(Duration::from_millis(500));
            began.elapsed()
        });
        times.sort();
        let bytes = save::write(session.game().journal()).unwrap().len();
        let (median, slowest) = (times[50], times[100]);
        let share = 100.0 * slowest.div_duration_f64(FRAME);
        println!("| {moves} | {bytes} B | {median:.1?} | {slowest:.1?} | {share:.0}% |");
    }
}
