//! The part of a player's sheet that is for their forces: leaders, captives and the units' values.

use custodian_engine::{UnitClass, UnitDef, UnitValues};
use custodian_language::{capitalised, tr};
use custodian_rules::battle;
use custodian_rules::sheet::{self, Whereabouts};
use custodian_table::{Berth, Citation, PlayerId, Unit, UnitType};
use yew::prelude::*;

use super::{Drawers, section};
use crate::components::icon::silhouette;
use crate::components::text::tr_html;
use crate::components::{card, text};

impl Drawers<'_> {
    pub(super) fn leaders(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let (mut tiles, mut edits) = (Vec::new(), Vec::new());
        for (kind, whereabouts) in sheet::leaders(pos, player) {
            let name = pos.name(kind.into());
            let (class, note) = match whereabouts {
                Whereabouts::Serving(unit) => (None, self.station(&unit).into()),
                Whereabouts::Captive(captor) => {
                    let captivity = sheet::captivity(captor, player, kind);
                    edits.push((tr!("The {} is no captive", name), captivity, false));
                    (Some("spent"), tr_html!("captive of {}", text::player(scene, captor)))
                }
                Whereabouts::Dead => {
                    edits.extend(pos.clockwise_after(player).into_iter().map(|captor| {
                        let label = tr!("{} holds the {}", scene.title(captor), name);
                        (label, sheet::captivity(captor, player, kind), true)
                    }));
                    (Some("spent"), tr("dead").into())
                }
                Whereabouts::Unknown => (None, Html::default()),
            };
            tiles.extend(self.leader(player, kind, class, note));
        }
        tiles.extend(self.corrections(tr("Correct who is a captive"), edits));
        section(tr("Leaders"), "tiles", tiles)
    }

    pub(super) fn captives(&self, captor: PlayerId) -> Html {
        let scene = self.scene;
        let tile = |(owner, kind): (PlayerId, UnitType)| {
            let rule = sheet::captivity(captor, owner, kind).card;
            html! {
                <button class="tile" onclick={scene.explains(Citation::from(rule))}>
                    { silhouette(scene.rules.unit(kind).shape, owner) }
                    <span>{ tr_html!("{} of {}", html! { <b>{ scene.title(kind) }</b> }, text::player(scene, owner)) }</span>
                </button>
            }
        };
        let held = sheet::captives(scene.pos(), captor);
        section(tr("Captives"), "tiles", held.into_iter().map(tile).collect())
    }

    fn leader(
        &self,
        owner: PlayerId,
        kind: UnitType,
        class: Option<&'static str>,
        note: Html,
    ) -> Option<Html> {
        let card = sheet::unit_card(self.scene.pos(), owner, kind)?;
        let picture = silhouette(self.scene.rules.unit(kind).shape, owner);
        Some(card::pictured(self.scene, card.id, picture, class, note, Html::default()))
    }

    /// "on Jord", "aboard a carrier in Lodor".
    fn station(&self, unit: &Unit) -> String {
        let pos = self.scene.pos();
        let system = pos.name(unit.system.into());
        match (unit.berth, unit.carrier().and_then(|ship| pos.units.get(ship))) {
            (Berth::Planet(planet), _) => tr!("on {}", pos.name(planet.into())),
            (_, Some(ship)) => tr!("aboard a {} in {}", pos.name(ship.kind.into()), system),
            _ => tr!("in {}", system),
        }
    }

    /// The units that have earned something, system by system.
    pub(super) fn veterans(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let post = |hex| {
            let own = pos.units.at(hex).filter(|it| it.owner == player && it.state.record > 0);
            own.clone().next()?;
            Some(
                html! { <div class="contest"><b>{ scene.title(hex) }</b>{ card::force(scene, own) }</div> },
            )
        };
        section(tr("Veterans"), "tiles", pos.hexes().filter_map(post).collect())
    }

    /// The values in force. Those that differ from the printed ones stand out.
    pub(super) fn units(&self, player: PlayerId) -> Html {
        let pos = self.scene.pos();
        let row = |unit: &UnitDef| {
            let mut now = cells(sheet::unit_values(pos, player, unit.id));
            let printed = sheet::unit_card(pos, player, unit.id).and_then(|card| card.detail());
            let mut printed = cells(*printed.unwrap_or(&unit.printed));
            // A ship with a hull has no combat value.
            if let Some(ship) = battle::new_ship(pos, player, unit.id) {
                let cannons = tr!("{} cannon{s}", sheet::count(&ship.cannons));
                now[1] = format!("{cannons}\n{}", tr!("{} hit point{s}", ship.most_hit_points));
                printed[1].clone_from(&now[1]);
            }
            let volleys = card::volleys(sheet::unit_values(pos, player, unit.id)).into_iter();
            let cell = |(now, printed): (String, String)| {
                html! { <td class={classes!((now != printed).then_some("improved"))}>{ now }</td> }
            };
            html! {
                <tr>
                    <th scope="row">
                        { silhouette(unit.shape, player) }
                        <span>{ capitalised(tr(unit.name)) }{ for volleys.map(|it| html! { <small>{ it }</small> }) }</span>
                    </th>
                    { for now.into_iter().zip(printed).map(cell) }
                    <td>{ sheet::reinforcements(pos, player, unit.id).map_or(tr("any").into(), |it| it.to_string()) }</td>
                </tr>
            }
        };
        let is_listed = |unit: &&UnitDef| {
            let is_owned = || pos.units.of(player).any(|it| it.kind == unit.id);
            unit.class != UnitClass::Passenger
                && (unit.printed.cost > 0 || unit.class == UnitClass::Structure || is_owned())
        };
        let has_hulls = pos.rules.units().any(|it| battle::new_ship(pos, player, it.id).is_some());
        let combat = if has_hulls { tr("Combat") } else { tr("Hits on") };
        let columns = [tr("Unit"), tr("Cost"), combat, tr("Move"), tr("Carries"), tr("Left")];
        html! {
            <section class="scroller" aria-label={tr("Units")}>
                <table class="units">
                    <thead><tr>{ for columns.map(|name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
                    <tbody>{ for sheet::roster(pos, player).filter(is_listed).map(row) }</tbody>
                </table>
            </section>
        }
    }
}

fn cells(values: UnitValues) -> [String; 4] {
    let some = |number: i32| if number > 0 { number.to_string() } else { "–".into() };
    let roll = |it: (i32, i32)| if it.0 > 0 { card::roll(it) } else { some(0) };
    let on_ground = values.on_ground.map(|it| format!("\n{}", tr!("land {}", roll(it))));
    [
        if values.batch > 1 {
            tr!("{} for {}", values.batch, values.cost)
        } else {
            some(values.cost)
        },
        roll((values.combat, values.dice)) + &on_ground.unwrap_or_default(),
        some(values.movement),
        match sheet::has_boundless_hold(values) {
            true => format!("{}\n+ {}", values.capacity, tr("troops")),
            false => some(values.capacity + values.troop_capacity + values.fighter_capacity),
        },
    ]
}
