//! A small board on which disks are placed by hand.

use egui::{
    Align, CursorIcon, Layout, Rect, RichText, Role, Sense, TextEdit, Ui, WidgetInfo, vec2,
};
use hanoi_game::{Draft, End};
use hanoi_puzzle::Disk;

use crate::{
    board::{Stage, disk_colour, paint_disk, paint_still},
    theme::{CONTROL, bold, palette},
    widgets::{Button, caption, focus_ring},
};

pub(super) struct PositionEditor {
    end: End,
    /// The disk that is being dragged, or was clicked and waits for its peg.
    chosen: Option<Disk>,
    /// The position in letters, while that is being typed, and what is wrong with it.
    typed: Option<(String, Option<String>)>,
}

impl PositionEditor {
    pub(super) fn new(end: End) -> PositionEditor {
        PositionEditor { end, chosen: None, typed: None }
    }

    fn name(&self) -> &'static str {
        if self.end == End::Start { "Start" } else { "Goal" }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft) {
        ui.horizontal(|ui| {
            ui.set_height(CONTROL);
            ui.label(RichText::new(self.name()).font(bold(15.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let shuffle = Button::new(format!("Shuffle the {}", self.name().to_lowercase()));
                if ui.add(shuffle.showing("Shuffle")).clicked() {
                    draft.shuffle(self.end, ui.input(|input| input.time).to_bits());
                }
                self.letters(ui, draft);
            });
        });
        if let Some((_, Some(fault))) = &self.typed {
            ui.label(caption(fault).color(palette(ui).bad));
        }
        self.board(ui, draft);
    }

    fn letters(&mut self, ui: &mut Ui, draft: &mut Draft) {
        let (mut text, mut fault) =
            self.typed.take().unwrap_or((draft.position(self.end).to_string(), None));
        let field = TextEdit::singleline(&mut text).margin(vec2(8.0, 8.0)).char_limit(200);
        let field = ui.add(field.desired_width(ui.available_width() - 24.0));
        if field.changed() {
            fault = draft.spell(self.end, &text).err();
        }
        self.typed = field.has_focus().then_some((text, fault));
        field.accessible_name(format!(
            "{}: a peg's letter for each disk, largest first",
            self.name()
        ));
    }

    fn board(&mut self, ui: &mut Ui, draft: &mut Draft) {
        let (puzzle, position) = (*draft.puzzle(), draft.position(self.end));
        let height = (110.0 + 4.0 * f32::from(puzzle.disks())).clamp(140.0, 220.0);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::DRAG | Sense::CLICK);
        ui.painter().rect_filled(rect, 12, palette(ui).table);
        let room = rect.shrink(6.0);
        let stage = Stage::still(room, &puzzle);
        paint_still(ui, room, &puzzle, &position);
        self.chosen = self.chosen.filter(|&disk| position.peg_of(disk).is_some());

        if let Some(pointer) = response.interact_pointer_pos() {
            let is_release = response.drag_stopped() || response.clicked();
            let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            match self.chosen {
                Some(disk) if is_release => {
                    draft.place(self.end, disk, stage.peg_at(pointer.x));
                    self.chosen = None;
                }
                None if response.drag_started() || response.clicked() => {
                    self.chosen = stage.disk_at(&position, stage.peg_at(origin.x), origin.y);
                }
                _ => {}
            }
        }
        if let Some(disk) = self.chosen {
            let centre =
                ui.ctx().pointer_hover_pos().map_or(rect.center_top(), |at| rect.clamp(at));
            paint_disk(ui.painter(), &stage, disk, centre, disk_colour(disk));
        }
        response.on_hover_cursor(CursorIcon::Grab);

        for peg in puzzle.each_peg() {
            let column = stage.column(peg);
            let label =
                Rect::from_x_y_ranges(column.x_range(), column.bottom() - 17.0..=rect.bottom());
            let tower = ui.interact(label, ui.scope_id().with((self.name(), peg)), Sense::click());
            let name = format!("{}: a tower on {peg}", self.name());
            tower.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            focus_ring(ui, &tower, label);
            if tower.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
                draft.stack(self.end, peg);
            }
        }
    }
}
