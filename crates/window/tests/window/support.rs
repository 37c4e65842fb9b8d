use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchPhase, Vec2};
use egui_kittest::{Harness, kittest::Queryable};
use hanoi_app::Session;
use hanoi_game::Game;
use hanoi_puzzle::Puzzle;
use hanoi_window::App;

pub const DESKTOP: Vec2 = Vec2::new(1100.0, 620.0);
pub const PHONE: Vec2 = Vec2::new(360.0, 640.0);
pub const PHONE_SIDEWAYS: Vec2 = Vec2::new(640.0, 360.0);
pub const SMALLEST_PHONE: Vec2 = Vec2::new(320.0, 480.0);
const FRAME: f32 = 0.1;

pub fn key_event(key: Key, place: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

pub fn touch_event(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(finger));
    Event::Touch { device_id, id, phase, pos, force: None }
}

pub struct Window(pub Harness<'static, Option<App>>);

impl Window {
    pub fn classic(disks: u8) -> Window {
        Window::new(Session::new(Puzzle::classic(disks).unwrap()), DESKTOP)
    }

    pub fn new(session: Session, size: Vec2) -> Window {
        let mut session = Some(session);
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.show(ui),
            // The fonts that it installs are ready in the next frame.
            None => *app = session.take().map(|session| App::new(ui.ctx(), session)),
        };
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME);
        let mut window = Window(builder.build_ui_state(frame, None));
        window.wait(0.3);
        window
    }

    pub fn session(&self) -> &Session {
        self.0.state().as_ref().unwrap().session()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn position(&self) -> String {
        self.game().position().to_string()
    }

    pub fn wait(&mut self, seconds: f32) {
        self.0.run_steps((seconds / FRAME).ceil() as usize);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.0.get_by_label(label).rect().center());
    }

    pub fn click_each(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.button(at, true);
        self.button(at, false);
        self.wait(0.5);
    }

    pub fn peg(&self, letter: char) -> Pos2 {
        self.0.get_by_label_contains(&format!("Peg {letter}:")).rect().center()
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.0.event(Event::PointerMoved(pos));
        self.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.0.step();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.button(to, false);
        self.0.step();
    }

    /// The part of the window that the pegs are painted in.
    pub fn table(&self) -> Rect {
        let is_name = |shape: &egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text() == "A");
        self.0.output().shapes.iter().find(|it| is_name(&it.shape)).unwrap().clip_rect
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        self.0.input_mut().events.push(touch_event(finger, phase, pos));
        self.wait(0.2);
    }

    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.touch(0, TouchPhase::Start, from);
        (1..=4).for_each(|step| self.touch(0, TouchPhase::Move, from.lerp(to, step as f32 / 4.0)));
        self.touch(0, TouchPhase::End, to);
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.wait(0.3);
    }

    pub fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.wait(0.3);
    }

    /// All the characters arrive in one frame.
    pub fn type_keys(&mut self, keys: &str) {
        self.0.input_mut().events.extend(keys.chars().map(|key| Event::Text(key.into())));
        self.wait(0.3);
    }
}
