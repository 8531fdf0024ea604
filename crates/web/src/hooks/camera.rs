//! Panning and zooming a drawing by touch, mouse and wheel.
//!
//! The camera writes its transform straight into the page, so that a drag renders nothing anew.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DomRect, Element, ResizeObserver, SvgElement};
use yew::prelude::*;

const CLOSEST: f64 = 5.0;
/// In pixels. A pointer that moves less than this is tapping.
const SLOP: f64 = 8.0;

/// In pixels for each unit of the view box: the least at which the drawing's text can be read.
const LEGIBLE: f64 = 0.45;
/// Likewise, the closest that the camera goes by itself.
const COMFORTABLE: f64 = 0.7;

type Point = (f64, f64);

/// Looks at a drawing whose view box is centred on the origin.
#[derive(Clone)]
pub struct Camera {
    /// The `svg` element.
    pub frame: NodeRef,
    /// The group that moves.
    pub stage: NodeRef,
    size: Point,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    shift: Point,
    zoom: f64,
    pointers: Vec<(i32, Point)>,
    dragged: bool,
    /// Whether a person has aimed the camera, which then stays where it is.
    steered: bool,
    /// What it otherwise keeps in view.
    subject: Option<(Point, Point)>,
}

#[hook]
pub fn use_camera(size: Point) -> Camera {
    let state = || State { zoom: 1.0, ..State::default() };
    let (frame, stage) = (use_node_ref(), use_node_ref());
    let camera = Camera { frame, stage, size, state: use_mut_ref(state) };
    let watcher = camera.clone();
    use_effect_with(size, move |_| {
        let frame = watcher.frame.cast::<Element>();
        let reframe = Closure::<dyn Fn()>::new(move || watcher.reframe());
        let observer = ResizeObserver::new(reframe.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(frame)) = (&observer, frame) {
            observer.observe(&frame);
        }
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(reframe);
        }
    });
    camera
}

impl Camera {
    pub fn on<E: 'static>(&self, handle: fn(&Self, E)) -> Callback<E> {
        let camera = self.clone();
        Callback::from(move |event| handle(&camera, event))
    }

    /// Whether the latest press moved the drawing, and so was no tap.
    pub fn was_dragged(&self) -> bool {
        self.state.borrow().dragged
    }

    pub fn press(&self, event: PointerEvent) {
        let mut state = self.state.borrow_mut();
        if event.is_primary() {
            state.pointers.clear();
        }
        state.dragged = !state.pointers.is_empty();
        state.pointers.push((event.pointer_id(), place(&event)));
    }

    pub fn release(&self, event: PointerEvent) {
        self.state.borrow_mut().pointers.retain(|(id, _)| *id != event.pointer_id());
    }

    pub fn drag(&self, event: PointerEvent) {
        let (id, to) = (event.pointer_id(), place(&event));
        let mut state = self.state.borrow_mut();
        let Some(at) = state.pointers.iter().position(|(held, _)| *held == id) else { return };
        let from = state.pointers[at].1;
        if event.buttons() == 0 || (!state.dragged && distance(from, to) < SLOP) {
            return;
        }
        (state.dragged, state.pointers[at].1) = (true, to);
        let other = state.pointers.iter().find(|(held, _)| *held != id).map(|(_, at)| *at);
        drop(state);
        if let Some(frame) = self.frame.cast::<Element>() {
            frame.set_pointer_capture(id).ok();
        }
        match other {
            Some(pivot) => {
                let middle = |point: Point| (point.0.midpoint(pivot.0), point.1.midpoint(pivot.1));
                let factor = distance(to, pivot) / distance(from, pivot).max(1.0);
                self.carry(self.in_view(middle(from)), self.in_view(middle(to)), factor);
            }
            None => self.carry(self.in_view(from), self.in_view(to), 1.0),
        }
    }

    pub fn wheel(&self, event: WheelEvent) {
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let at = self.in_view(place(&event));
        self.carry(at, at, (-pixels / 500.0).exp());
    }

    pub fn zoom(&self, factor: f64) {
        self.carry((0.0, 0.0), (0.0, 0.0), factor);
    }

    /// Shows the whole drawing.
    pub fn fit(&self) {
        self.state.borrow_mut().steered = false;
        self.attend(None);
    }

    /// Where the whole drawing is too small to read, moves in on a box given by its corners.
    pub fn attend(&self, corners: Option<(Point, Point)>) {
        self.state.borrow_mut().subject = corners;
        self.reframe();
    }

    fn reframe(&self) {
        let State { steered, subject, .. } = *self.state.borrow();
        let Some((rect, scale)) = self.measure().filter(|_| !steered) else { return };
        let whole = || self.aim((0.0, 0.0), 1.0, false);
        let Some((from, to)) = subject.filter(|_| scale < LEGIBLE) else { return whole() };
        let fitting = (rect.width() / (to.0 - from.0)).min(rect.height() / (to.1 - from.1));
        match fitting.min(COMFORTABLE) / scale {
            ..1.1 => whole(),
            zoom => self.aim(
                (-from.0.midpoint(to.0) * zoom, -from.1.midpoint(to.1) * zoom),
                zoom,
                false,
            ),
        }
    }

    /// Scales about `from`, and brings it to `to`.
    fn carry(&self, from: Point, to: Point, factor: f64) {
        let State { shift, zoom: old, .. } = *self.state.borrow();
        let zoom = (old * factor).clamp(1.0, CLOSEST);
        let along = |shift: f64, from: f64, to: f64| to - (from - shift) * zoom / old;
        self.aim((along(shift.0, from.0, to.0), along(shift.1, from.1, to.1)), zoom, true);
    }

    /// The drawing cannot be pushed out of sight. It glides unless it follows a hand.
    fn aim(&self, shift: Point, zoom: f64, steered: bool) {
        let within = |shift: f64, size: f64| {
            let reach = size * (zoom - 0.6) / 2.0;
            shift.clamp(-reach, reach)
        };
        let (x, y) = (within(shift.0, self.size.0), within(shift.1, self.size.1));
        let mut state = self.state.borrow_mut();
        (state.shift, state.zoom, state.steered) = ((x, y), zoom, steered);
        if let Some(stage) = self.stage.cast::<SvgElement>() {
            let (x, y, percent) = (x as i32, y as i32, (zoom * 100.0) as i32);
            let transform = format!("translate({x}px, {y}px) scale({percent}%)");
            stage.style().set_property("transform", &transform).ok();
            stage.set_attribute("class", if steered { "" } else { "gliding" }).ok();
        }
    }

    /// The frame's box in the window, and how many pixels a unit of the view box takes.
    fn measure(&self) -> Option<(DomRect, f64)> {
        let rect = self.frame.cast::<Element>()?.get_bounding_client_rect();
        let scale = (rect.width() / self.size.0).min(rect.height() / self.size.1).max(0.01);
        Some((rect, scale))
    }

    /// From the window's pixels to the view box's units.
    fn in_view(&self, (x, y): Point) -> Point {
        let Some((rect, scale)) = self.measure() else { return (0.0, 0.0) };
        let centre = (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
        ((x - centre.0) / scale, (y - centre.1) / scale)
    }
}

fn place(event: &MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}
