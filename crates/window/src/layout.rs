//! Where each part goes. The board comes first: whatever else is open, it keeps half of the height.

use egui::{Context, Rect, Vec2};

/// Up to this size a point is a point. Past it, everything grows with the window.
const FULL_SIZE: Vec2 = Vec2::new(1360.0, 820.0);
/// Everything has its place down to these sizes, upright and on its side.
pub(crate) const SMALLEST: [Vec2; 2] = [Vec2::new(320.0, 480.0), Vec2::new(568.0, 270.0)];
/// Below this width the toolbar takes two bars.
const ONE_BAR: f32 = 560.0;
/// Bars give way to an Explain sheet that would be lower than this.
const USEFUL_SHEET: f32 = 220.0;
/// What the numbers above the board and the line under it need.
const WORDS: f32 = 64.0;

/// What wants room.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub(crate) transport: bool,
    pub(crate) is_showing: bool,
    pub(crate) explain: bool,
    /// Its height.
    pub(crate) banner: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    pub(crate) top: Option<Rect>,
    /// Whether the toolbar's controls for play have a bar of their own.
    pub(crate) is_split: bool,
    pub(crate) bottom: Option<Rect>,
    pub(crate) banner: Option<Rect>,
    pub(crate) transport: Option<Rect>,
    pub(crate) explain: Option<Rect>,
    pub(crate) table: Rect,
}

impl Layout {
    pub(crate) fn new(screen: Rect, needs: Needs) -> Layout {
        let (width, height) = (screen.width(), screen.height());
        let bar = match (width, height) {
            (_, ..440.0) => 40.0,
            (960.0.., 560.0..) => 60.0,
            _ => 44.0,
        };
        let is_split = width < ONE_BAR;
        let has_sheet = needs.explain && width < height.clamp(520.0, 820.0);
        let (mut top, mut bottom, mut transport) = (true, is_split, needs.transport);
        let bars = |shown: [bool; 3]| bar * shown.iter().filter(|&&is| is).count() as f32;
        let spare = height / 2.0 - if has_sheet { USEFUL_SHEET } else { WORDS };
        if is_split && transport && bars([top, bottom, transport]) > spare {
            transport = needs.is_showing || !needs.explain;
            bottom = !transport;
        }
        top &= !(is_split && has_sheet && bars([top, bottom, transport]) > spare);
        let spare = (height / 2.0 - bars([top, bottom, transport])).floor().max(0.0);
        let banner = needs.banner.min(if has_sheet { spare / 2.0 } else { spare });

        let mut rest = screen;
        let top = top.then(|| cut_top(&mut rest, bar));
        let banner = (banner > 0.0).then(|| cut_top(&mut rest, banner));
        let bottom = bottom.then(|| cut_bottom(&mut rest, bar));
        let explain = needs.explain.then(|| match has_sheet {
            true => cut_bottom(&mut rest, spare - banner.map_or(0.0, |it| it.height())),
            false => {
                let panel = (width * 0.33).clamp(322.0, 460.0).min(width * 0.49).round();
                rest.max.x -= panel;
                rest.with_min_x(rest.right()).with_max_x(screen.right())
            }
        });
        let transport = transport.then(|| cut_bottom(&mut rest, bar));
        Layout { top, is_split, bottom, banner, transport, explain, table: rest }
    }
}

pub(crate) fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let part;
    (part, *rest) = rest.split_top_bottom_at_y(rest.top() + height);
    part
}

pub(crate) fn cut_bottom(rest: &mut Rect, height: f32) -> Rect {
    let part;
    (*rest, part) = rest.split_top_bottom_at_y(rest.bottom() - height);
    part
}

/// Zooms a large window, so that its text keeps pace with its board, and then by the player's own
/// `factor`, as far as leaves the game its room.
pub(crate) fn zoom(ctx: &Context, factor: f32) {
    // Rounded, so that the size does not depend on the zoom that it is measured in.
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let in_eighths = |fitted: Vec2| (((size / fitted).min_elem() * 8.0).floor() / 8.0).max(1.0);
    let most = SMALLEST.map(in_eighths).into_iter().fold(1.0, f32::max);
    let zoom = (in_eighths(FULL_SIZE) * factor).min(most);
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}
