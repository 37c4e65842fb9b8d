//! The time of one frame with Explain open, up to tessellation, as a share of a 60 Hz frame.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use egui::{Context, Event, RawInput, Rect, vec2};
use hanoi_app::{Command, ExplainTab, Session, Setting, Speed};
use hanoi_puzzle::{Error, Puzzle, Rules, search::Method};
use hanoi_window::App;

const FRAME: f64 = 1.0 / 60.0;
const WARM_UP: usize = 30;
const FRAMES: usize = 600;

fn main() -> Result<(), Error> {
    let (slow, full) = (Speed::default(), Speed::at_step(Speed::STEPS));
    let towers = Puzzle::towers;
    println!("{:<58}{:>18}{:>18}", "One frame, in % of 16.7 ms", "median", "99th percentile");
    for (name, puzzle, speed, search) in [
        ("8 disks", Puzzle::classic(8)?, slow, None),
        ("8 disks, full speed", Puzzle::classic(8)?, full, None),
        ("64 disks", Puzzle::classic(64)?, slow, None),
        ("64 disks, full speed", Puzzle::classic(64)?, full, None),
        ("64 disks, adjacent, full speed", towers(64, 3, Rules::Adjacent)?, full, None),
        ("64 disks, 4 pegs, full speed", towers(64, 4, Rules::Classic)?, full, None),
        ("8 disks, depth-first, full speed", Puzzle::classic(8)?, full, Some(Method::DepthFirst)),
        ("12 disks, depth-first, full speed", Puzzle::classic(12)?, full, Some(Method::DepthFirst)),
    ] {
        for tab in [ExplainTab::Recursion, ExplainTab::Map] {
            let mut session = Session::new(puzzle);
            session.apply(Command::Explain(Some(tab)));
            session.apply(Command::Set(Setting::Speed(speed)));
            session.apply(Command::Set(Setting::Search(search)));
            let times = frame_times(session);
            let [median, slowest] = [FRAMES / 2, FRAMES * 99 / 100].map(|rank| {
                let seconds = times[rank].as_secs_f64();
                format!("{:.2} ms, {:>2.0}%", seconds * 1e3, seconds / FRAME * 100.0)
            });
            println!("{:<58}{median:>18}{slowest:>18}", format!("{name}: {tab:?}"));
        }
    }
    Ok(())
}

/// Plays Show Me over and over, and gives the frames' times in order of length.
fn frame_times(session: Session) -> Vec<Duration> {
    let ctx = Context::default();
    let mut app = App::new(&ctx, session);
    let frame = |number: usize| {
        let show_me = (!app.session().game().is_playing()).then(|| Event::Text("s".into()));
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1280.0, 780.0))),
            time: Some(number as f64 * FRAME),
            events: show_me.into_iter().collect(),
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let time = began.elapsed();
        output.drop_without_applying_deltas();
        time
    };
    let mut times: Vec<_> = (0..WARM_UP + FRAMES).map(frame).collect();
    times.drain(..WARM_UP);
    times.sort();
    times
}
