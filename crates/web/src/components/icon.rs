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
        Shape::Veteran => (
            "M-3-10a3.4 3.4 0 100 6.8A3.4 3.4 0 00-3-10zM-9-2H3v6H.5v6h-7V4H-9zM4-11h7L8.5-8 11-5H6v15H4z",
            10,
        ),
        Shape::Walker => ("M-7-10H5l2 3h5v3H7L5 0l3 5v5H4V6L1 1h-4l-3 5v4h-4V5l3-5-2-3z", 11),
        Shape::Ark => {
            ("M20 0L6-5 2-11h-8l-2 5h-6l-6-4 3 10-3 10 6-4h6l2 5h8l4-6zM-2-4l-4 4 4 4 4-4z", 20)
        }
        Shape::Blade => ("M0-11L11 0 0 11-11 0zM0-6l-2 3v4h-2v2h3v3h2V3h3V1H2v-4z", 11),
        Shape::Star => {
            ("M0-10l2.9 6.6 7.1.7-5.4 4.8L6.2 9 0 5.4-6.2 9l1.6-6.9L-10-2.7l7.1-.7z", 10)
        }
        Shape::Anchor => {
            ("M-1.5-10h3v3H5v3H1.5V6L6 3 5 1h5Q9 9 0 10-9 9-10 1h5L-6 3l4.5 3V-4H-5v-3h3.5z", 10)
        }
        Shape::Flask => ("M-4-10h8v2H3v5l6 11-1 2H-8l-1-2 6-11v-5h-1z", 9),
        Shape::Scroll => ("M-6-10H9v4H7V7q0 3-3 3H-9V6h3zM-3-6v2h7v-2zM-3-2v2h7v-2z", 9),
        Shape::Mask => {
            ("M-11-6q11 3 22 0Q11 6 4 6L0 2-4 6q-7 0-7-12zM-8-2q1 5 6 3zM8-2L2 1q5 2 6-3z", 11)
        }
    }
}

pub fn silhouette(shape: Shape, owner: PlayerId) -> Html {
    picture(classes!("silhouette", colour_of(owner)), "-19 -12 38 24", silhouette_path(shape).0)
}

fn picture(class: impl Into<Classes>, view_box: &'static str, d: &'static str) -> Html {
    html! { <svg class={class.into()} viewBox={view_box} aria-hidden="true"><path {d} /></svg> }
}
