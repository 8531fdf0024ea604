//! A battle that is fought ship by ship: a lane for each zone, in the map's place.

pub mod orders;
mod piece;
pub mod result;

use std::cell::Cell;
use std::rc::Rc;

use custodian_language::tr;
use custodian_rules::battle::{self, Battle, Piece};
use custodian_table::{Callsign, Order, Zone};
use web_sys::Element;
use yew::prelude::*;

use super::controls::{button, chip};
use super::text::{self, tr_html};
use crate::action::{Action, Drawer};
use crate::asking::{Asking, Reply};
use crate::commanding::Goal;
use crate::scene::{Scene, sends};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub asking: Option<Rc<Asking>>,
    pub act: Callback<Action>,
    /// The map.
    pub children: Html,
}

/// What every part of the lanes is drawn from.
struct Field<'a> {
    scene: &'a Scene,
    battle: &'a Battle,
    /// The open question, if it is for the ships' orders.
    asking: Option<&'a Rc<Asking>>,
    /// The shots that are aimed, and the orders that are being put together.
    orders: Vec<Order>,
    reply: Callback<Reply>,
    dragged: Rc<Cell<Option<Callsign>>>,
}

/// The lanes while there is a battle, with the map a tap away, and otherwise the map.
#[component]
pub fn Theatre(Props { scene, asking, act, children }: &Props) -> Html {
    let (prefers_map, dragged) = (use_state(|| false), use_ref(Cell::default));
    let battle = battle::now(scene.pos());
    use_effect_with(battle.as_ref().map(|it| it.system), {
        let prefers_map = prefers_map.setter();
        move |_| prefers_map.set(false)
    });
    let Some(battle) = battle.filter(|_| asking.as_ref().is_none_or(|it| !it.needs_map())) else {
        return children.clone();
    };
    let asking = asking.as_ref().filter(|it| it.commands_ships());
    let drafted = asking.map(|it| it.draft.all::<Order>()).unwrap_or_default();
    let (orders, reply) = ([battle.aimed.clone(), drafted].concat(), act.reform(Action::Reply));
    let field = Field { scene, battle: &battle, asking, orders, reply, dragged };
    let shows_map = *prefers_map;
    html! {
        <section class="theatre" aria-label={tr("Battle")}>
            <header>
                <h2>{ field.title() }</h2>
                { button("chip", tr("Every roll"), sends(act, Action::Open(Some(Drawer::Log)))) }
                { chip(tr("Map").into(), shows_map, Callback::from(move |_| prefers_map.set(!shows_map))) }
            </header>
            { if shows_map { children.clone() } else { field.lanes() } }
        </section>
    }
}

impl Field<'_> {
    fn title(&self) -> Html {
        let (scene, battle) = (self.scene, self.battle);
        let attacker = text::player(scene, battle.attacker);
        html! {
            <>
                if let Some(defender) = battle.defender {
                    { tr_html!("{} attacks {}", attacker, text::player(scene, defender)) }
                } else {
                    { attacker }
                }
                <small>
                    { " " }{ tr!("in {}", scene.title(battle.system)) }
                    { (battle.round > 0).then(|| format!(" · {}", tr!("round {}", battle.round))) }
                </small>
            </>
        }
    }

    fn lanes(&self) -> Html {
        let battle = self.battle;
        let zone = |&zone: &Zone| {
            let name = tr(zone.name()).rsplit(' ').next().unwrap_or_default();
            self.lane(name, Some(Goal::Zone(zone)), &|piece| self.zone_of(piece) == Some(zone))
        };
        let dragged = self.dragged.clone();
        html! {
            <ol class="lanes" onpointerup={move |_| dragged.set(None)}>
                if battle.pieces.iter().any(|piece| piece.distant) {
                    { self.lane(tr("Afar"), None, &|piece| piece.distant) }
                }
                { for battle.zones.iter().map(zone) }
                if self.scene.pos().planets_in(battle.system).next().is_some() {
                    { self.lane(tr("Planet"), Some(Goal::Planet), &|it| it.zone.is_none() && !it.distant) }
                }
            </ol>
        }
    }

    /// Where a ship is shown: where it has been told to go, if anywhere.
    fn zone_of(&self, piece: &Piece) -> Option<Zone> {
        let bound = self.orders.iter().find_map(|&order| match order {
            Order::Move(ship, zone) if ship == piece.callsign => Some(zone),
            _ => None,
        });
        bound.or(piece.zone)
    }

    fn lane(&self, name: &str, goal: Option<Goal>, holds: &dyn Fn(&Piece) -> bool) -> Html {
        let is_open = goal.is_some_and(|goal| !self.ways(goal).is_empty());
        let class = classes!(
            "lane",
            is_open.then_some("open"),
            match goal {
                Some(Goal::Zone(zone)) if zone < Zone::Neutral => "approach",
                Some(Goal::Zone(Zone::Neutral)) | None => "between",
                Some(Goal::Zone(_)) => "defence",
                Some(_) => "ground",
            }
        );
        let side = |attacks: bool| {
            let pieces = self.battle.pieces.iter().filter(|piece| holds(piece));
            let pieces = pieces.filter(|it| (it.callsign.owner == self.battle.attacker) == attacks);
            pieces.map(|piece| self.piece(piece)).collect::<Html>()
        };
        let label =
            if goal == Some(Goal::Planet) { tr("The planet").into() } else { tr!("Zone {}", name) };
        html! {
            <li {class} aria-label={label.clone()} onclick={goal.map(|it| self.taps(it))} onpointerup={goal.map(|it| self.drops(it))}>
                <button class="zone" aria-label={label}>{ name }</button>
                <div>{ side(true) }<span class="front" />{ side(false) }</div>
            </li>
        }
    }

    /// The orders by which the ship in hand could reach a goal.
    fn ways(&self, goal: Goal) -> Vec<Order> {
        self.asking.and_then(|it| Some(it.ways(it.in_hand?, goal))).unwrap_or_default()
    }

    fn taps(&self, goal: Goal) -> Callback<MouseEvent> {
        let (asking, reply) = (self.asking.cloned(), self.reply.clone());
        Callback::from(move |event: MouseEvent| {
            if let Some(outcome) = asking.as_ref().and_then(|it| it.direct(it.in_hand?, goal)) {
                event.stop_propagation();
                reply.emit(outcome);
            }
        })
    }

    fn drops(&self, goal: Goal) -> Callback<PointerEvent> {
        let (asking, dragged, reply) =
            (self.asking.cloned(), self.dragged.clone(), self.reply.clone());
        Callback::from(move |_| {
            let Some((asking, unit)) = asking.as_ref().zip(dragged.get()) else { return };
            if let Some(outcome) = asking.direct(unit, goal) {
                dragged.set(None);
                reply.emit(Reply::TakeInHand(Some(unit)));
                reply.emit(outcome);
            }
        })
    }

    fn grabs(&self, unit: Callsign) -> Callback<PointerEvent> {
        let dragged = self.dragged.clone();
        Callback::from(move |event: PointerEvent| {
            // A finger's events would otherwise all go to where it came down.
            if let Some(touched) = event.target_dyn_into::<Element>() {
                touched.release_pointer_capture(event.pointer_id()).ok();
            }
            dragged.set(Some(unit));
        })
    }
}
