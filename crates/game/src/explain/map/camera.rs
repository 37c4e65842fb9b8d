//! The part of the map that is in view.

use hanoi_puzzle::{Peg, Position};

use super::lattice::{Cell, Spot};

/// A place in the view, in pixels right and down from its centre.
pub type Point = [f32; 2];

const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;
/// The centre is kept in these parts of a unit.
const FINE: i128 = 1 << 16;
/// Zooming stops where one move is this many pixels long.
const LONGEST_MOVE: f64 = 90.0;
/// In pixels.
const THINNEST_BAND: f64 = 8.0;
/// Room around the whole triangle for the names of its corners.
const MARGIN: f32 = 20.0;
/// A float holds a pixel exactly up to here, which is far outside any view.
const FAR: f64 = 1e7;

/// Zoom and pan over the map of one number of disks.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    disks: u8,
    size: [f32; 2],
    /// 1 where the whole triangle just fits.
    zoom: f64,
    /// Units right of the top corner, and rows below it, times [`FINE`].
    centre: [i128; 2],
}

impl Camera {
    /// A camera that sees the whole map of `disks` disks.
    pub fn new(disks: u8) -> Camera {
        let mut camera = Camera { disks, size: [1.0; 2], zoom: 1.0, centre: [0; 2] };
        camera.keep_on_map();
        camera
    }

    /// The number of disks of its map.
    pub fn disks(&self) -> u8 {
        self.disks
    }

    /// Sets the size of the view, in pixels.
    pub fn resize(&mut self, size: [f32; 2]) {
        self.size = size;
    }

    /// Whether less than the whole map is in view.
    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The length of one move, in pixels.
    pub fn move_length(&self) -> f64 {
        let [width, height] = self.size.map(|side| f64::from((side - 2.0 * MARGIN).max(10.0)));
        self.zoom * width.min(height / ROW_HEIGHT) / self.side() as f64
    }

    /// Which of two colours a breadth-first ring takes. Rings too thin to see share a band.
    pub fn band_of(&self, ring: u32) -> usize {
        (ring / (THINNEST_BAND / self.move_length()).ceil().max(1.0) as u32 % 2) as usize
    }

    /// Drags the map by so many pixels, but never so far that no position is in view.
    pub fn pan(&mut self, by: Point) {
        self.shift(by.map(|pixels| -f64::from(pixels)));
        self.keep_on_map();
        if let Some((nearest, _)) = self.nearest([0.0; 2]).filter(|_| self.is_zoomed()) {
            let (at, reach) = (self.exact(nearest.corner(0)), self.size.map(|side| side / 4.0));
            self.shift([0, 1].map(|a| at[a] - at[a].clamp((-reach[a]).into(), reach[a].into())));
        }
    }

    /// Zooms in by `factor`, leaving what is at `fixed` where it is.
    pub fn zoom_by(&mut self, factor: f64, fixed: Point) {
        let closest = (self.zoom * LONGEST_MOVE / self.move_length()).max(1.0);
        self.shift(fixed.map(f64::from));
        self.zoom = (self.zoom * factor).clamp(1.0, closest);
        self.pan(fixed);
    }

    /// Zooms in until single moves can be seen, with `position` in the middle.
    pub fn close_in_on(&mut self, position: &Position) {
        self.zoom = (self.zoom * LONGEST_MOVE / 4.0 / self.move_length()).max(1.0);
        self.centre_on(position);
    }

    /// Puts `position` in the middle, as far as the edges of the map allow.
    pub fn centre_on(&mut self, position: &Position) {
        self.centre = fine(Spot::of(position));
        self.keep_on_map();
    }

    /// Where `position` is in the view, or beyond it.
    pub fn point(&self, position: &Position) -> Point {
        self.point_of(Spot::of(position))
    }

    /// Whether `point` is in the view, or within `reach` pixels of it.
    pub fn sees(&self, point: Point, reach: f32) -> bool {
        (0..2).all(|axis| point[axis].abs() <= self.size[axis] / 2.0 + reach)
    }

    /// The position nearest to `point`, unless `point` is well off the graph.
    pub fn position_at(&self, point: Point) -> Option<Position> {
        let (cell, gap) = self.nearest(point)?;
        (gap <= self.move_length().max(14.0)).then(|| cell.position(0))
    }

    /// The cell of the position nearest to `point`, and how many pixels away that is.
    fn nearest(&self, point: Point) -> Option<(Cell, f64)> {
        let gap = |[x, y]: [f64; 2]| (x - f64::from(point[0])).hypot(y - f64::from(point[1]));
        let gap_to_middle = |cell: &Cell| {
            let corners = [0, 1, 2].map(|corner| self.exact(cell.corner(corner)));
            gap([0, 1].map(|axis| corners.iter().map(|corner| corner[axis] / 3.0).sum()))
        };
        let mut cell = Cell::whole(&Position::tower(self.disks, Peg::A).ok()?);
        while let Some(thirds) = cell.thirds() {
            cell =
                thirds.into_iter().min_by(|a, b| gap_to_middle(a).total_cmp(&gap_to_middle(b)))?;
        }
        Some((cell, gap_to_middle(&cell)))
    }

    pub(super) fn point_of(&self, spot: Spot) -> Point {
        self.exact(spot).map(|pixels| pixels.clamp(-FAR, FAR) as f32)
    }

    /// Whether anything within `units` moves of `spot` could be in view.
    pub(super) fn sees_near(&self, spot: Spot, units: f64) -> bool {
        let (point, reach) = (self.exact(spot), (units + 1.0) * self.move_length());
        (0..2).all(|axis| point[axis].abs() <= f64::from(self.size[axis]) / 2.0 + reach)
    }

    /// Whether any of the box around `cell` is in view.
    pub(super) fn sees_cell(&self, cell: &Cell) -> bool {
        let [top, left, right] = [0, 1, 2].map(|corner| self.exact(cell.corner(corner)));
        let [x, y] = self.size.map(|side| f64::from(side) / 2.0 + self.move_length());
        left[0] <= x && right[0] >= -x && top[1] <= y && left[1] >= -y
    }

    fn exact(&self, spot: Spot) -> [f64; 2] {
        let (place, scale) = (fine(spot), self.scale());
        [0, 1].map(|axis| (place[axis] - self.centre[axis]) as f64 * scale[axis])
    }

    fn scale(&self) -> [f64; 2] {
        [1.0, ROW_HEIGHT].map(|unit| unit * self.move_length() / FINE as f64)
    }

    fn side(&self) -> i128 {
        (1 << self.disks) - 1
    }

    fn shift(&mut self, pixels: [f64; 2]) {
        let scale = self.scale();
        self.centre = [0, 1].map(|a| self.centre[a].saturating_add((pixels[a] / scale[a]) as i128));
    }

    /// The whole map sits in the middle; the closer the zoom, the nearer its edge the centre may go.
    fn keep_on_map(&mut self) {
        let half = self.side() * FINE / 2;
        let slack =
            if self.is_zoomed() { half - (half as f64 / self.zoom / 2.0) as i128 } else { 0 };
        self.centre[0] = self.centre[0].clamp(-slack, slack);
        self.centre[1] = self.centre[1].clamp(half - slack, half + slack);
    }
}

fn fine(spot: Spot) -> [i128; 2] {
    let (left, right) = (i128::from(spot.left), i128::from(spot.right));
    [(right - left) * FINE / 2, (right + left) * FINE]
}
