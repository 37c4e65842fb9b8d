//! Paths over the map, however long, as lines of as few points as can be seen.

use std::ops::Range;

use hanoi_puzzle::{Part, Position, Solution};

use super::{Camera, Point, lattice::Spot};
use crate::{Game, Segment};

/// A stretch that stays within this many pixels is drawn as a straight line.
const SMALLEST_DETAIL: f64 = 8.0;
/// Of a very long game by hand, only so many of the latest moves are drawn.
const MOST_SEGMENTS: usize = 2000;

/// The parts of a path that are in view, each a line through its points.
pub type Trail = Vec<Vec<Point>>;

/// The player's path from the start to the present position.
pub fn path_so_far(game: &Game, camera: &Camera) -> Trail {
    let (history, mut pen) = (game.history(), Pen::new(camera));
    let entries = history.entries();
    let played = &entries[..entries.partition_point(|entry| entry.first < history.made())];
    for entry in &played[played.len().saturating_sub(MOST_SEGMENTS)..] {
        match &entry.segment {
            Segment::Move(step) => {
                pen.parts([Part::Move(*step)].into_iter(), entry.before, 0, &(0..1))
            }
            Segment::Run(solution, run) => {
                let len = entry.end().min(history.made()) - entry.first;
                pen.run(solution, run.start..run.start + len);
            }
        }
    }
    pen.trail
}

/// The path that Show Me is on, or else the shortest one, from the present position on.
pub fn way_on(game: &Game, camera: &Camera) -> Trail {
    let mut pen = Pen::new(camera);
    if let Some((solution, made)) = game.way_on() {
        pen.run(&solution, made..solution.len());
    }
    pen.trail
}

struct Pen<'a> {
    camera: &'a Camera,
    trail: Trail,
    /// Where the last line ended, with its spot, which is slow to work out.
    at: Option<(Position, Spot)>,
}

impl Pen<'_> {
    fn new(camera: &Camera) -> Pen<'_> {
        Pen { camera, trail: Trail::new(), at: None }
    }

    fn run(&mut self, solution: &Solution, run: Range<u128>) {
        match solution.parts() {
            Some(parts) => self.parts(parts.iter().copied(), solution.puzzle().start(), 0, &run),
            None => {
                if let [Some(before), Some(after)] =
                    [run.start, run.end].map(|made| solution.position_after(made))
                {
                    self.listed(solution, run, [before, after]);
                }
            }
        }
    }

    /// A transfer of `n` disks stays inside a triangle of side 2^n.
    fn parts(
        &mut self,
        parts: impl Iterator<Item = Part>,
        mut before: Position,
        mut first: u128,
        run: &Range<u128>,
    ) {
        for part in parts {
            let (after, end) = (part.applied_to(&before), first + part.move_count());
            if first < run.end && run.start < end {
                let is_whole = run.start <= first && end <= run.end;
                match part {
                    Part::Move(_) => _ = self.stretch(before, after, None),
                    Part::Transfer(transfer) => {
                        let reach = 2f64.powi(transfer.largest().number().into());
                        if !is_whole || !self.stretch(before, after, Some(reach)) {
                            self.parts(transfer.parts(), before, first, run);
                        }
                    }
                }
            }
            (before, first) = (after, end);
        }
    }

    /// So many moves stay within so many units. `ends` are the positions around `run`.
    fn listed(&mut self, solution: &Solution, run: Range<u128>, ends: [Position; 2]) {
        let len = run.end - run.start;
        let middle = run.start + len / 2;
        if len > 0
            && !self.stretch(ends[0], ends[1], (len > 1).then_some(len as f64 / 2.0))
            && let Some(halfway) = solution.position_after(middle)
        {
            self.listed(solution, run.start..middle, [ends[0], halfway]);
            self.listed(solution, middle..run.end, [halfway, ends[1]]);
        }
    }

    /// Deals with a stretch that strays at most `reach` units, or is one move, unless it has detail
    /// in view.
    fn stretch(&mut self, before: Position, after: Position, reach: Option<f64>) -> bool {
        let joined = self.at.filter(|(at, _)| *at == before).map(|(_, spot)| spot);
        let from = joined.unwrap_or_else(|| Spot::of(&before));
        if !self.camera.sees_near(from, 2.0 * reach.unwrap_or(1.0)) {
            return true;
        }
        if reach.is_some_and(|reach| reach * self.camera.move_length() > SMALLEST_DETAIL) {
            return false;
        }
        let to = Spot::of(&after);
        match self.trail.last_mut().filter(|_| joined.is_some()) {
            Some(line) => extend(line, self.camera.point_of(to)),
            None => self.trail.push([from, to].map(|spot| self.camera.point_of(spot)).into()),
        }
        self.at = Some((after, to));
        true
    }
}

/// Adds a point, in place of the last where the step to that was too short to see.
fn extend(line: &mut Vec<Point>, point: Point) {
    match &mut line[..] {
        [.., before, last] if (last[0] - before[0]).hypot(last[1] - before[1]) < 1.0 => {
            *last = point
        }
        _ => line.push(point),
    }
}
