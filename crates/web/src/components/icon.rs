//! Small pictures: the app's icons, the players' emblems and the units' silhouettes.

use custodian_engine::Shape;
use custodian_table::PlayerId;
use yew::prelude::*;

/// The strokes of an icon, in a square of 24.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BLOCKED: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18zM5.7 5.7l12.6 12.6");
    pub const CHECK: Self = Self("M5 12.5l4.5 4.5L19 7.5");
    pub const CLOCK: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DOWN: Self = Self("M6 9l6 6 6-6");
    pub const EYE: Self = Self("M2 12q10-14 20 0-10 14-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z");
    pub const FIT: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const INFO: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 7.8v.2");
    pub const LAWS: Self = Self("M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18");
    pub const LINK: Self =
        Self("M9 15l6-6M11 6l1-1a4.9 4.9 0 017 7l-1 1M13 18l-1 1a4.9 4.9 0 01-7-7l1-1");
    pub const LOG: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const MINUS: Self = Self("M6 12h12");
    pub const OBJECTIVES: Self = Self("M5 21V4h14l-3 4.5 3 4.5H5");
    pub const PAUSE: Self = Self("M9 6v12M15 6v12");
    pub const PLUS: Self = Self("M6 12h12M12 6v12");
    pub const REDO: Self = Self("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3");
    pub const TECHNOLOGY: Self =
        Self("M9 3h6M10 3v6L4.5 19q-.5 2 1.5 2h12q2 0 1.5-2L14 9V3M7 15h10");
    pub const THEME: Self = Self("M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z");
    pub const TRASH: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3");
    pub const UP: Self = Self("M6 15l6-6 6 6");

    pub fn view(self) -> Html {
        picture("icon", "0 0 24 24", self.0)
    }

    /// A button that shows only this icon.
    pub fn button(self, label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
        let label = label.into();
        html! {
            <button type="button" class="icon-button" aria-label={&label} title={&label} {onclick}>
                { self.view() }
            </button>
        }
    }
}

/// The class that gives an element a player's colour.
pub fn colour_of(player: PlayerId) -> &'static str {
    ["p0", "p1", "p2", "p3", "p4", "p5", "p6", "p7"][player.index() % 8]
}

/// The outline that tells a player from the others without colour, within 10 of the origin.
pub fn emblem_path(player: PlayerId) -> &'static str {
    [
        "M0-8a8 8 0 100 16A8 8 0 000-8z",
        "M0-9l9.5 16.5h-19z",
        "M-7.5-7.5h15v15h-15z",
        "M0-10l9 10-9 10-9-10z",
        "M0-10l2.9 6.2 6.8.8-5 4.7L6 8.5 0 5.1-6 8.5l1.3-6.8-5-4.7 6.8-.8z",
        "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z",
        "M-8-8H8L2 0l6 8H-8l6-8z",
        "M5-8A9 9 0 105 8 9.5 9.5 0 015-8z",
    ][player.index() % 8]
}

pub fn emblem(player: PlayerId) -> Html {
    picture(classes!("emblem", colour_of(player)), "-10 -10 20 20", emblem_path(player))
}

/// A unit's outline, within 18 by 11 of the origin, and half of its width.
pub fn silhouette_path(shape: Shape) -> (&'static str, i32) {
    match shape {
        Shape::Trooper => ("M0-10a3.4 3.4 0 100 6.8A3.4 3.4 0 000-10zM-6-2H6v6H3.5v6h-7V4H-6z", 6),
        Shape::Fighter => ("M8 0L-8-7.5-4 0-8 7.5z", 8),
        Shape::Destroyer => ("M12 0L0-3l3-6h-9l-5 6 3 3-3 3 5 6h9L0 3z", 12),
        Shape::Cruiser => ("M17 0L9-3.5-4-2.5-5-7h-12l4 5v4l-4 5h12l1-4.5L9 3.5z", 17),
        Shape::Carrier => {
            ("M-16-8h26l6 4v2H3v4h13v2l-6 4h-26l2-5v-6zM-9-4v8h3v-8zM-3-4v8h3v-8z", 16)
        }
        Shape::Dreadnought => {
            ("M18-2L9-5H5l-4-5h-10l-1 4-8-2 3 8-3 8 8-2 1 4H1l4-5h4l9-3zM-7-2v4H4v-4z", 18)
        }
        Shape::WarSun => (
            "M-11-1a11 11 0 0122 0zM-11 1.5a11 10.5 0 0022 0zM3-8a2.6 2.6 0 100 5.2A2.6 2.6 0 003-8z",
            11,
        ),
        Shape::Cannon => ("M-9 9V6h2a7 7 0 016-7l7-9 3 2.5L3 0a7 7 0 014 6h2v3z", 9),
        Shape::Dock => ("M-5-9H5l5 9-5 9H-5l-5-9zM-2.5-4.5L-5 0l2.5 4.5h5L5 0 2.5-4.5z", 10),
    }
}

pub fn silhouette(shape: Shape, owner: PlayerId) -> Html {
    picture(classes!("silhouette", colour_of(owner)), "-19 -12 38 24", silhouette_path(shape).0)
}

fn picture(class: impl Into<Classes>, view_box: &'static str, d: &'static str) -> Html {
    html! { <svg class={class.into()} viewBox={view_box} aria-hidden="true"><path {d} /></svg> }
}
