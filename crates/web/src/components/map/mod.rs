//! The galaxy as an SVG star chart, on which the open prompt's places can be tapped.

mod description;
mod excerpt;
pub mod layout;
mod locations;
mod pieces;
mod system;
mod tokens;

use std::rc::Rc;

use custodian_engine::Position;
use custodian_language::tr;
use custodian_rules::question::{MOVE_SHIPS, TURN};
use custodian_rules::sheet::{self, Approach};
use custodian_table::{Arrange, Candidate, Hex, PlayerId};
pub use excerpt::Excerpt;
use yew::prelude::*;

use self::layout::Layout;
use super::icon::{Icon, colour_of};
use crate::asking::{Asking, Reply, Spot};
use crate::hooks::camera::{Camera, use_camera};
use crate::scene::Scene;
use crate::services::focus;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub asking: Option<Rc<Asking>>,
    pub reply: Callback<Reply>,
    /// Shows what is in a system.
    pub inspect: Callback<Hex>,
    /// A system to mark, away from a game.
    #[prop_or_default]
    pub marked: Option<Hex>,
    /// A bot's moves: whose ships have gone from where to where.
    #[prop_or_default]
    pub courses: Vec<(PlayerId, Hex, Hex)>,
}

/// What every part of the map is drawn from.
struct Chart<'a> {
    scene: &'a Scene,
    layout: Rc<Layout>,
    asking: Option<&'a Asking>,
    places: Vec<(Spot, &'a Candidate)>,
    active: Vec<Hex>,
    idle: Vec<Hex>,
    tap: Callback<Spot>,
    inspect: Callback<Hex>,
    camera: Camera,
}

#[component]
pub fn Map(props: &Props) -> Html {
    let scene = &*props.scene;
    let asking = props.asking.as_deref();
    let places = asking.map(|asking| asking.places(scene.pos())).unwrap_or_default();
    let mut hexes: Vec<Hex> =
        scene.table.hexes().chain(places.iter().map(|it| it.0.hex())).collect();
    hexes.arrange();
    hexes.dedup();
    let layout = Rc::new(Layout::new(hexes.clone()));
    let (width, height) = layout.extent();
    let camera = use_camera((width.into(), height.into()));
    let idle = idle_systems(scene.pos(), asking);
    let chart = Chart {
        scene,
        layout,
        asking,
        places,
        active: props.marked.map_or_else(|| sheet::active_systems(scene.pos()), |hex| vec![hex]),
        tap: on_tap(props, idle.clone()),
        idle,
        inspect: props.inspect.clone(),
        camera: camera.clone(),
    };
    let is_travelled = |hex| props.courses.iter().any(|&(_, from, to)| [from, to].contains(&hex));
    let concerned: Vec<Hex> =
        hexes.iter().copied().filter(|&hex| chart.concerns(hex) || is_travelled(hex)).collect();
    let course = |&(bot, from, to): &(PlayerId, Hex, Hex)| html! { <path class={classes!("course", "ordered", colour_of(bot))} d={chart.layout.arrow(from, to)} /> };
    let corners = chart.layout.corners(&concerned);
    use_effect_with(concerned, {
        let camera = camera.clone();
        move |_| camera.attend(corners)
    });
    html! {
        <div class="map">
            <svg
                ref={&camera.frame}
                viewBox={format!("{} {} {width} {height}", -width / 2, -height / 2)}
                role="group"
                aria-label={tr("Galaxy")}
                onpointerdown={camera.on(Camera::press)}
                onpointermove={camera.on(Camera::drag)}
                onpointerup={camera.on(Camera::release)}
                onpointercancel={camera.on(Camera::release)}
                onwheel={camera.on(Camera::wheel)}
            >
                <defs>{ for GRADIENTS.map(gradient) }</defs>
                <g ref={&camera.stage}>
                    <g>{ for hexes.iter().map(|&hex| system::system(&chart, hex)) }</g>
                    { tokens::on_borders(&chart) }
                    <path class="course" d={chart.courses()} />
                    { for props.courses.iter().map(course) }
                </g>
            </svg>
            <div class="map-controls">
                { Icon::PLUS.button(tr("Zoom in"), camera.on(|camera, _| camera.zoom(1.5))) }
                { Icon::MINUS.button(tr("Zoom out"), camera.on(|camera, _| camera.zoom(1.0 / 1.5))) }
                { Icon::FIT.button(tr("Show the whole galaxy"), camera.on(|camera, _| camera.fit())) }
            </div>
        </div>
    }
}

/// The systems that a turn could activate only for nothing: no ship reaches them, and the player
/// has no planet there.
fn idle_systems(pos: Position, asking: Option<&Asking>) -> Vec<Hex> {
    let Some(turn) = asking.filter(|it| it.prompt.question == TURN) else { return Vec::new() };
    let player = turn.prompt.player;
    let is_idle = |&hex: &Hex| {
        let approach = Approach::new(pos, player, hex);
        let mut ships = pos.units.of(player).filter(|unit| unit.in_space() && unit.system != hex);
        !pos.planets_in(hex).any(|planet| pos.owner(planet) == Some(player))
            && !ships.any(|ship| sheet::routes(pos, ship, &approach).is_ok())
    };
    pos.hexes().filter(is_idle).collect()
}

const GRADIENTS: [&str; 4] = ["shade", "nebula", "supernova", "storm"];

/// A round gradient whose colours are in the style sheet.
fn gradient(id: &'static str) -> Html {
    let focus = (id == "shade").then_some("0.3");
    html! {
        <@{"radialGradient"} {id} fx={focus} fy={focus}>
            <stop offset="0.1" /><stop offset="0.45" /><stop offset="1" />
        </@>
    }
}

/// A tap answers the prompt if it can, and otherwise shows the system. On an idle system it is far
/// more likely to mean "what is there?" than "spend my turn there".
fn on_tap(props: &Props, idle: Vec<Hex>) -> Callback<Spot> {
    let Props { scene, asking, reply, inspect, .. } = props.clone();
    Callback::from(move |spot: Spot| {
        let asking = asking.as_ref().filter(|_| !idle.contains(&spot.hex()));
        let asking = asking.filter(|_| !scene.is_unmapped(spot.hex()));
        match asking.and_then(|it| Some(it.tap(it.meant_by(scene.pos(), spot)?))) {
            Some(answer) => reply.emit(answer),
            None => inspect.emit(spot.hex()),
        }
    })
}

impl Chart<'_> {
    /// Whether picking a system, or something in it, would answer the question to some purpose.
    fn invites(&self, hex: Hex) -> bool {
        self.offers(hex) && !self.idle.contains(&hex)
    }

    /// Tab stops at those that invite, or else at one alone. The arrow keys reach the rest.
    fn is_tab_stop(&self, hex: Hex) -> bool {
        self.invites(hex)
            || self.layout.innermost() == Some(hex)
                && !self.places.iter().any(|it| self.invites(it.0.hex()))
    }

    fn offers(&self, hex: Hex) -> bool {
        self.places.iter().any(|(spot, candidate)| spot.hex() == hex && candidate.is_allowed())
    }

    /// Whether the question is about a system.
    fn concerns(&self, hex: Hex) -> bool {
        self.asking.is_some() && self.active.contains(&hex) || self.invites(hex)
    }

    /// Arrows from the ships that have been chosen to where they are going.
    fn courses(&self) -> String {
        let Some(asking) = self.asking.filter(|it| it.prompt.question == MOVE_SHIPS) else {
            return String::new();
        };
        let chosen = self.places.iter().filter(|(_, it)| asking.draft.amount(it.item) > 0);
        let arrow = |origin: Hex| {
            Some(self.layout.arrow(origin, *self.active.iter().find(|&&it| it != origin)?))
        };
        chosen.filter_map(|(spot, _)| arrow(spot.hex())).collect()
    }

    /// The class of a place that the prompt offers.
    fn state(&self, spot: Spot) -> Option<&'static str> {
        let draft = &self.asking?.draft;
        let here = self.places.iter().filter(|(place, it)| *place == spot && it.is_allowed());
        let taken = here.map(|(_, candidate)| draft.amount(candidate.item)).max()?;
        Some(if taken > 0 { "chosen" } else { "pickable" })
    }

    fn system_state(&self, hex: Hex) -> Classes {
        let picks_systems = self.places.iter().any(|(spot, _)| matches!(spot, Spot::System(_)));
        let dimmed = (picks_systems && !self.offers(hex)).then_some("dimmed");
        let active = self.active.contains(&hex).then_some("active");
        classes!(
            self.state(Spot::System(hex)),
            dimmed,
            active,
            self.idle.contains(&hex).then_some("idle")
        )
    }

    fn taps(&self, spot: Spot) -> Callback<MouseEvent> {
        let (tap, camera) = (self.tap.clone(), self.camera.clone());
        Callback::from(move |event: MouseEvent| {
            event.stop_propagation();
            if !camera.was_dragged() {
                tap.emit(spot);
            }
        })
    }

    /// Enter and the space bar tap a system, and "i" shows it.
    fn keys(&self, hex: Hex) -> Callback<KeyboardEvent> {
        let (tap, inspect) = (self.tap.clone(), self.inspect.clone());
        let layout = self.layout.clone();
        let step = move |event: &KeyboardEvent, way| {
            if let Some(next) = layout.next(hex, way) {
                focus::move_beside(event, &format!("[data-hex='{}']", system::address(next)));
            }
        };
        Callback::from(move |event: KeyboardEvent| {
            match event.key().as_str() {
                "Enter" | " " => tap.emit(Spot::System(hex)),
                "i" => inspect.emit(hex),
                "ArrowUp" => step(&event, (0, -1)),
                "ArrowDown" => step(&event, (0, 1)),
                "ArrowLeft" => step(&event, (-1, 0)),
                "ArrowRight" => step(&event, (1, 0)),
                _ => return,
            }
            event.prevent_default();
        })
    }

    /// A right click or a long press shows a system, even one that a tap would pick.
    fn inspects(&self, hex: Hex) -> Callback<MouseEvent> {
        self.inspect.reform(move |event: MouseEvent| {
            event.prevent_default();
            hex
        })
    }
}
