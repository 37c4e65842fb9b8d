//! Drawing the wood and the disks.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use hanoi_puzzle::{Disk, Peg, Position, Puzzle, Rules};

use super::{
    Stage,
    colours::{disk_colour, ink_on},
};
use crate::theme::{bold, palette};

/// A disk thinner than this has no room for its number, or for shading.
pub(super) const THINNEST_NUMBERED: f32 = 9.0;

/// A whole board at rest, small or large.
pub(crate) fn still(ui: &Ui, rect: Rect, puzzle: &Puzzle, position: &Position) {
    still_in(ui, rect, puzzle, position, disk_colour);
}

/// Like [`still`], in other colours.
pub(crate) fn still_in(
    ui: &Ui,
    rect: Rect,
    puzzle: &Puzzle,
    position: &Position,
    colour: fn(Disk) -> Color32,
) {
    let stage = Stage::still(rect, puzzle);
    wood(ui, &stage, puzzle);
    for peg in puzzle.each_peg() {
        name(ui, &stage, peg, peg.to_string(), palette(ui).muted);
        for (level, each) in (0..).zip(position.stack(peg)) {
            disk(ui.painter(), &stage, each, stage.resting(peg, level), colour(each));
        }
    }
}

/// The base and the poles, with their names, the goal's flag and the rules' arrows.
pub(crate) fn frame(ui: &Ui, stage: &Stage, puzzle: &Puzzle) {
    let colours = palette(ui);
    wood(ui, stage, puzzle);
    for peg in puzzle.each_peg() {
        if puzzle.goal().tower_peg() == Some(peg) {
            let has_room = stage.column_width > stage.label_size * 6.0;
            name(
                ui,
                stage,
                peg,
                if has_room { format!("{peg} · goal") } else { peg.to_string() },
                colours.good,
            );
            flag(ui.painter(), stage, peg, colours.good);
        } else {
            name(ui, stage, peg, peg.to_string(), colours.muted);
        }
    }
    if puzzle.rules() != Rules::Classic {
        arrows(ui.painter(), stage, puzzle, Stroke::new(1.8, colours.muted));
    }
}

pub(crate) fn disk(painter: &Painter, stage: &Stage, disk: Disk, centre: Pos2, colour: Color32) {
    let rect = Rect::from_center_size(centre, stage.disk_size(disk));
    rounded(painter, rect, colour);
    if rect.height() >= THINNEST_NUMBERED {
        let size = (rect.height() * 0.45).clamp(9.0, 20.0).round();
        if rect.width() > size * if disk.number() < 10 { 0.8 } else { 1.4 } {
            painter.text(centre, Align2::CENTER_CENTER, disk, bold(size), ink_on(colour));
        }
    }
}

fn wood(ui: &Ui, stage: &Stage, puzzle: &Puzzle) {
    let (painter, colours, width) = (ui.painter(), palette(ui), stage.pole_width());
    for peg in puzzle.each_peg() {
        let foot = stage.floor + stage.base_height / 2.0;
        let pole = Rect::from_x_y_ranges(
            stage.x(peg) - width / 2.0..=stage.x(peg) + width / 2.0,
            stage.pole_top..=foot,
        );
        painter.rect_filled(pole, width / 2.0, colours.pole);
        let gleam =
            pole.shrink2(vec2(width * 0.36, width * 0.5)).translate(vec2(-width * 0.16, 0.0));
        painter.rect_filled(gleam, width / 2.0, Color32::from_white_alpha(26));
    }
    let base =
        Rect::from_x_y_ranges(stage.rect.x_range(), stage.floor..=stage.floor + stage.base_height);
    rounded(painter, base, colours.base);
}

/// A bar with round ends, lit from above.
fn rounded(painter: &Painter, rect: Rect, colour: Color32) {
    const BANDS: u32 = 14;
    let radius = (rect.size().min_elem() * 0.46).floor();
    painter.add(egui::epaint::RectShape::filled(rect, radius, colour).with_round_to_pixels(false));
    if rect.height() < THINNEST_NUMBERED {
        return;
    }
    // A mesh has no smooth edge of its own, so it keeps inside the plain shape, which has.
    let (inner, radius, mut mesh) = (rect.shrink(0.7), radius - 0.7, Mesh::default());
    for band in 0..=BANDS {
        let down = 0.5 - 0.5 * (std::f32::consts::PI * band as f32 / BANDS as f32).cos();
        let into_corner = (radius - inner.height() * down.min(1.0 - down)).max(0.0);
        let inset = radius - (radius * radius - into_corner * into_corner).sqrt();
        let shade = match down - 0.5 {
            above @ ..0.0 => colour.lerp_to_gamma(Color32::WHITE, above * above * 1.5),
            below => colour.lerp_to_gamma(Color32::BLACK, below * below * 0.7),
        };
        let y = inner.top() + inner.height() * down;
        mesh.colored_vertex(pos2(inner.left() + inset, y), shade);
        mesh.colored_vertex(pos2(inner.right() - inset, y), shade);
        if let Some(above) = (2 * band).checked_sub(2) {
            mesh.add_triangle(above, above + 1, above + 2);
            mesh.add_triangle(above + 1, above + 3, above + 2);
        }
    }
    painter.add(mesh);
}

fn label_y(stage: &Stage) -> f32 {
    (stage.floor + stage.base_height + stage.label_size * 1.15)
        .min(stage.foot - stage.label_size * 0.65)
}

fn name(ui: &Ui, stage: &Stage, peg: Peg, text: String, colour: Color32) {
    let centre = pos2(stage.x(peg), label_y(stage));
    ui.painter().text(centre, Align2::CENTER_CENTER, text, bold(stage.label_size), colour);
}

fn flag(painter: &Painter, stage: &Stage, peg: Peg, colour: Color32) {
    let height = (stage.disk_height * 0.5).max(11.0);
    let thin_disks_rise = (height + 2.0 - stage.disk_height * 0.7).max(0.0);
    let top = pos2(
        stage.x(peg) + stage.pole_width() / 2.0,
        stage.pole_top + height * 0.25 - thin_disks_rise,
    );
    let tip = top + vec2((height * 1.4).min(stage.column_width * 0.45), height / 2.0);
    painter.line_segment([top, top + vec2(0.0, height + thin_disks_rise)], (1.0, colour));
    painter.add(Shape::convex_polygon(
        vec![top, tip, top + vec2(0.0, height)],
        colour,
        Stroke::NONE,
    ));
}

/// An arrow for each move that the rules allow: between neighbours, or round underneath.
fn arrows(painter: &Painter, stage: &Stage, puzzle: &Puzzle, stroke: Stroke) {
    let (y, head) = (label_y(stage), (stage.column_width * 0.14).min(6.0));
    let pairs = puzzle.each_peg().flat_map(|from| puzzle.each_peg().map(move |to| (from, to)));
    for (from, to) in pairs.filter(|&(from, to)| puzzle.rules().allows(puzzle.pegs(), from, to)) {
        let (start, end) = (stage.x(from), stage.x(to));
        let points = if from.index().abs_diff(to.index()) == 1 {
            [0.36, 0.64].map(|share| pos2(egui::lerp(start..=end, share), y)).to_vec()
        } else {
            let (near, far) = (y + stage.label_size * 0.7, stage.foot - 3.0);
            vec![pos2(start, near), pos2(start, far), pos2(end, far), pos2(end, near)]
        };
        arrow(painter, points, head, stroke);
    }
}

/// A line through `points`, with a head at the last.
pub(crate) fn arrow(painter: &Painter, mut points: Vec<Pos2>, head: f32, stroke: Stroke) {
    let (Some(tail), Some(point)) = (points.first().copied(), points.pop()) else { return };
    // The line stops inside the head, which points along its last stretch.
    points.retain(|each| each.distance(point) > head * 1.4);
    let along = (point - *points.last().unwrap_or(&tail)).normalized() * head;
    points.push(point - along);
    let barbs = [1.0, -1.0].map(|side| point - along * 1.4 + along.rot90() * 0.8 * side);
    painter.line(points, stroke);
    painter.add(Shape::convex_polygon(vec![point, barbs[0], barbs[1]], stroke.color, Stroke::NONE));
}

/// A board of a finger's width, with no room for names or numbers.
pub(crate) fn thumbnail(ui: &Ui, rect: Rect, puzzle: &Puzzle, position: &Position) {
    let (painter, colours, disks) = (ui.painter(), palette(ui), f32::from(puzzle.disks()));
    let (column, floor) = (rect.width() / f32::from(puzzle.pegs()), rect.bottom() - 4.0);
    let height = ((rect.height() - 8.0) / disks).min(5.5);
    for peg in puzzle.each_peg() {
        let x = rect.left() + column * (f32::from(peg.index()) + 0.5);
        painter.vline(x, rect.top() + 2.0..=floor, (1.5, colours.pole));
        for (level, each) in (0u8..).zip(position.stack(peg)) {
            let width = (column - 1.0) * (0.3 + 0.7 * f32::from(each.number()) / disks);
            let centre = pos2(x, floor - height * (f32::from(level) + 0.5));
            painter.rect_filled(
                Rect::from_center_size(centre, vec2(width, height)),
                2,
                disk_colour(each),
            );
        }
    }
    painter.rect_filled(
        Rect::from_x_y_ranges(rect.x_range(), floor..=floor + 3.0),
        2,
        colours.base,
    );
}
