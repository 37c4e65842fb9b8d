//! Today's puzzle and the ladder.

use egui::{RichText, Ui, vec2};
use hanoi_game::{Challenge, Session};

use super::row::Row;
use crate::widgets::caption;

const NARROWEST_ROW: f32 = 290.0;
const GAP: f32 = 6.0;

/// The first of `challenges` is the daily one.
pub(super) fn show(ui: &mut Ui, challenges: &[Challenge], session: &mut Session) {
    let Some((daily, ladder)) = challenges.split_first() else { return };
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    ui.label(RichText::new(Challenge::STAR_RULE).weak());
    let whole = ui.available_width();
    row(ui, daily, whole, session);

    let won: usize = ladder.iter().map(|step| usize::from(step.stars)).sum();
    let most = ladder.len() * usize::from(Challenge::MOST_STARS);
    ui.label(caption(format!("The ladder: {won} of {most} stars")));
    let columns = (whole / NARROWEST_ROW).floor().max(1.0);
    let width = ((whole - GAP * (columns - 1.0)) / columns).floor();
    for steps in ladder.chunks(columns as usize) {
        ui.horizontal(|ui| steps.iter().for_each(|step| row(ui, step, width, session)));
    }
}

fn row(ui: &mut Ui, challenge: &Challenge, width: f32, session: &mut Session) {
    let (puzzle, is_selected) = (&challenge.puzzle, challenge.puzzle == *session.game().puzzle());
    // Whichever end is scattered tells more about it.
    let is_start_plain =
        puzzle.start().tower_peg().is_some() && puzzle.goal().tower_peg().is_none();
    let position = if is_start_plain { puzzle.goal() } else { puzzle.start() };
    let (title, detail, stars) =
        (challenge.name.clone(), challenge.detail(), Some(challenge.stars));
    if (Row { puzzle, position, title, detail, stars, is_selected }).show(ui, width).clicked() {
        session.start(*puzzle);
        ui.close();
    }
}
