//! The galaxy as an SVG star chart, on which the open prompt's places can be tapped.

mod layout;
mod pieces;
mod system;

use std::rc::Rc;

use custodian_rules::question::TURN;
use custodian_rules::sheet::{self, Approach};
use custodian_table::{Candidate, Hex};
use yew::prelude::*;

use super::icon::Icon;
use crate::asking::{Asking, Reply, Spot};
use crate::hooks::camera::{Camera, use_camera};
use crate::scene::Scene;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub asking: Option<Rc<Asking>>,
    pub reply: Callback<Reply>,
    /// Shows what is in a system.
    pub inspect: Callback<Hex>,
}

/// What every part of the map is drawn from.
struct Chart<'a> {
    scene: &'a Scene,
    asking: Option<&'a Asking>,
    places: Vec<(Spot, &'a Candidate)>,
    active: Vec<Hex>,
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
    hexes.sort();
    hexes.dedup();
    let (width, height) = layout::extent(hexes.iter().copied());
    let camera = use_camera((width.into(), height.into()));
    let chart = Chart {
        scene,
        asking,
        places,
        active: sheet::active_systems(scene.pos()),
        tap: on_tap(props),
        inspect: props.inspect.clone(),
        camera: camera.clone(),
    };
    html! {
        <div class="map">
            <svg
                ref={&camera.frame}
                viewBox={format!("{} {} {width} {height}", -width / 2, -height / 2)}
                role="group"
                aria-label="Galaxy"
                onpointerdown={camera.on(Camera::press)}
                onpointermove={camera.on(Camera::drag)}
                onpointerup={camera.on(Camera::release)}
                onpointercancel={camera.on(Camera::release)}
                onwheel={camera.on(Camera::wheel)}
            >
                <defs>{ for ["shade", "nebula", "supernova"].map(gradient) }</defs>
                <g ref={&camera.stage}>{ for hexes.iter().map(|&hex| system::system(&chart, hex)) }</g>
            </svg>
            <div class="map-controls">
                { Icon::PLUS.button("Zoom in", camera.on(|camera, _| camera.zoom(1.5))) }
                { Icon::MINUS.button("Zoom out", camera.on(|camera, _| camera.zoom(1.0 / 1.5))) }
                { Icon::FIT.button("Show the whole galaxy", camera.on(|camera, _| camera.fit())) }
            </div>
        </div>
    }
}

/// A round gradient whose colours are in the style sheet.
fn gradient(id: &'static str) -> Html {
    let focus = (id == "shade").then_some("0.3");
    html! {
        <@{"radialGradient"} {id} fx={focus} fy={focus}>
            <stop offset="0.1" /><stop offset="0.45" /><stop offset="1" />
        </@>
    }
}

/// A tap answers the prompt if it can, and otherwise shows the system.
fn on_tap(Props { scene, asking, reply, inspect }: &Props) -> Callback<Spot> {
    let (scene, asking, reply, inspect) =
        (scene.clone(), asking.clone(), reply.clone(), inspect.clone());
    Callback::from(move |spot: Spot| {
        match asking
            .as_ref()
            .and_then(|asking| Some(asking.tap(asking.meant_by(scene.pos(), spot)?)))
        {
            Some(answer) => reply.emit(answer),
            None => inspect.emit(spot.hex()),
        }
    })
}

impl Chart<'_> {
    fn offers(&self, hex: Hex) -> bool {
        self.places.iter().any(|(spot, candidate)| spot.hex() == hex && candidate.is_allowed())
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
        classes!(self.state(Spot::System(hex)), dimmed, active, self.is_idle(hex).then_some("idle"))
    }

    /// Whether a system could be activated only for nothing: no ship reaches it, and the player
    /// has no planet there.
    fn is_idle(&self, hex: Hex) -> bool {
        let Some(turn) = self.asking.filter(|it| it.prompt.question == TURN) else { return false };
        let (pos, player) = (self.scene.pos(), turn.prompt.player);
        let approach = Approach::new(pos, player, hex);
        let mut ships = pos.units.of(player).filter(|unit| unit.in_space());
        !pos.planets_in(hex).any(|planet| pos.owner(planet) == Some(player))
            && !ships.any(|ship| sheet::routes(pos, ship, &approach).is_ok())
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
        Callback::from(move |event: KeyboardEvent| {
            match event.key().as_str() {
                "Enter" | " " => tap.emit(Spot::System(hex)),
                "i" => inspect.emit(hex),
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
