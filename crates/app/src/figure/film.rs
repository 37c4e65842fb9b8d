//! The moves one after another, each with a caption, and a pause at a mistake.

use std::ops::Range;

use emath::{Pos2, Vec2, pos2, vec2};
use hanoi_puzzle::{Move, Position};

use super::{
    Figure, Layer, Scene, Shape, Story, Timing,
    board::Board,
    scene::{CAPTION_LINE, Remark, caption},
};
use crate::{look::colours::Palette, text::Message};

const OPENING_SECONDS: f32 = 1.2;
const MISTAKE_SECONDS: f32 = 4.0;
const CLOSING_SECONDS: f32 = 2.4;
/// The moves take about this long in all, but none is slower or quicker than [`MOVE_SECONDS`].
const AIMED_SECONDS: f32 = 20.0;
const MOVE_SECONDS: Range<f32> = 0.24..0.8;
/// The share of a move's time that its disk is on the way.
const FLYING: f32 = 0.85;

pub(super) fn scene(story: &Story, colours: &Palette<u32>) -> Scene {
    let board = Board::new(&story.puzzle, colours);
    let all = story.moves.len() as u128 + u128::from(story.illegal.is_some());
    let pace = (AIMED_SECONDS / all as f32).clamp(MOVE_SECONDS.start, MOVE_SECONDS.end);
    let mut film = Film { board: &board, now: 0.0, lines: 1, layers: Vec::new() };
    let mut disks: Vec<_> = board.resting(&story.puzzle.start()).collect();
    disks.sort_unstable_by_key(|&(disk, _)| disk);
    let mut keys = vec![vec![(0.0, Vec2::ZERO)]; disks.len()];

    let opening = [(Message::InFull(story.puzzle), colours.muted)].into_iter().chain(board.goal());
    film.show(OPENING_SECONDS, &opening.collect::<Vec<_>>(), Vec::new());
    for ((index, &step), position) in (0..).zip(&story.moves).zip(story.positions()) {
        let detour = story.detour.filter(|detour| detour.index == index);
        if let Some(detour) = &detour {
            film.show(MISTAKE_SECONDS, &story.detour_remarks(colours), board.detour(detour));
        }
        let place = usize::from(step.disk.number() - 1);
        let key = |(share, point): (f32, Pos2)| {
            (film.now + share * pace * FLYING, point - disks[place].1)
        };
        keys[place].extend(flight(&board, &position, step).map(key));
        let ink = if detour.is_some() { colours.bad } else { colours.muted };
        film.show(pace, &[(Message::MoveOfAll(index + 1, all, step), ink)], Vec::new());
    }
    let closing = if story.illegal.is_some() { MISTAKE_SECONDS } else { CLOSING_SECONDS };
    film.show(closing, &[story.ending(colours)], board.illegal(story));

    let mut layers = vec![Layer { shapes: board.wood(), timing: Timing::Still }];
    for ((disk, start), mut keys) in disks.into_iter().zip(keys).rev() {
        keys.extend(keys.last().map(|&(_, shift)| (film.now, shift)));
        layers.push(Layer { shapes: board.disk(disk, start), timing: Timing::Moving(keys) });
    }
    layers.extend(film.layers);
    Scene {
        size: (board.size + vec2(0.0, CAPTION_LINE * (film.lines as f32 + 0.6))).ceil(),
        background: colours.table,
        title: Message::Facts(vec![Figure::Solution.title(), Message::InFull(story.puzzle)])
            .to_string(),
        seconds: film.now,
        layers,
    }
}

/// The captions and marks so far.
struct Film<'a> {
    board: &'a Board<'a>,
    now: f32,
    /// The most lines that a caption has.
    lines: usize,
    layers: Vec<Layer>,
}

impl Film<'_> {
    fn show(&mut self, seconds: f32, remarks: &[Remark], mut shapes: Vec<Shape>) {
        shapes.extend(caption(remarks, self.board.size.x, self.board.size.y));
        self.layers.push(Layer { shapes, timing: Timing::During(self.now..self.now + seconds) });
        (self.now, self.lines) = (self.now + seconds, self.lines.max(remarks.len()));
    }
}

/// Up, across and down, with round corners: each point with its share of the time.
fn flight(
    board: &Board,
    position: &Position,
    step: Move,
) -> impl Iterator<Item = (f32, Pos2)> + use<> {
    let at = &board.at;
    let start = at.resting(step.from, position.height(step.from).saturating_sub(1));
    let end = at.resting(step.to, position.height(step.to));
    // The corner begins where the disk has just cleared its pole.
    let (fall, side) =
        (at.disk_height * 0.3 + 4.0, (at.column_width * 0.15).copysign(end.x - start.x));
    let corner = |x: f32, side: f32| {
        [(0.0, 1.0), (0.3, 0.3), (1.0, 0.0)].map(|(a, b)| pos2(x + side * a, at.lift + fall * b))
    };
    let ([a, b, c], [f, e, d]) = (corner(start.x, side), corner(end.x, -side));
    let points = [start, a, b, c, d, e, f, end];
    let mut gone = [0.0; 8];
    for index in 1..points.len() {
        gone[index] = gone[index - 1] + points[index].distance(points[index - 1]);
    }
    // Part of the way to the inverse of smoothstep: slower at both ends.
    let time = |share: f32| 0.6 * share + 0.4 * (0.5 - ((1.0 - 2.0 * share).asin() / 3.0).sin());
    gone.map(|length| time(length / gone[7]).clamp(0.0, 1.0)).into_iter().zip(points)
}
