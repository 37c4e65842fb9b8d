//! What the board points out: keys, the goal, the pegs that would take a disk, and the hint.

use hanoi_game::Game;
use hanoi_puzzle::{Disk, Move, Peg};
use ratatui::style::Style;

use super::stage::Stage;
use crate::canvas::{Canvas, width_of};

/// Under each peg: the key that touches it, whether it is the goal, and the arrow keys' pointer.
pub(super) fn captions(canvas: &mut Canvas, stage: &Stage, game: &Game) {
    let (puzzle, look) = (game.puzzle(), canvas.look);
    for peg in puzzle.each_peg() {
        let (is_goal, is_pointed) =
            (puzzle.goal().tower_peg() == Some(peg), game.pointed() == Some(peg));
        let key = match peg.index() + 1 {
            _ if is_pointed => "▲".into(),
            key @ ..=9 => key.to_string(),
            _ => String::new(),
        };
        let choices = match is_goal {
            true if is_pointed => [format!("{key} goal"), key.clone(), key],
            true => [format!("{key} goal").trim().into(), "goal".into(), "*".into()],
            false => [key.clone(), key.clone(), key],
        };
        let style = match (is_pointed, is_goal) {
            (true, _) => look.accent(),
            (_, true) => look.good(),
            _ => look.muted(),
        };
        if let Some(text) = choices.iter().find(|text| i32::from(width_of(text)) <= stage.column) {
            canvas.put_around(stage.x(peg), stage.base + 1, text, style);
        }
    }
}

/// Where the held disk, or the hinted one, could land. `target` is the peg that it is over.
pub(super) fn landings(canvas: &mut Canvas, stage: &Stage, game: &Game, target: Option<Peg>) {
    let look = canvas.look;
    let mut mark = |disk: Disk, peg: Peg, symbol: &str, style: Style| {
        // Its height would give away what the blindfold hides.
        let height = if game.are_disks_hidden() { 0 } else { game.position().height(peg) };
        let (x, y) = (stage.x(peg), stage.landing(height));
        let side = (stage.reach(disk) / 2).max(1);
        for from in [x - side, x + 1] {
            canvas.put(from, y, &symbol.repeat(side as usize), style);
        }
    };
    if let Some((disk, _)) = game.held() {
        for peg in game.puzzle().each_peg().filter(|&peg| game.would_take(peg)) {
            mark(disk, peg, if target == Some(peg) { "▒" } else { "·" }, look.good());
        }
    }
    if let Some(step) = game.hint() {
        mark(step.disk, step.to, "░", look.accent());
        arrow(canvas, stage, step);
    }
}

fn arrow(canvas: &mut Canvas, stage: &Stage, step: Move) {
    let (from, to, y) = (stage.x(step.from), stage.x(step.to), stage.pole_top() - 1);
    let shaft = "─".repeat(from.abs_diff(to).saturating_sub(1) as usize);
    canvas.put(from.min(to), y, &format!("┌{shaft}┐"), canvas.look.accent());
    canvas.put(to, y + 1, "▼", canvas.look.accent().bg(canvas.look.palette.table));
}
