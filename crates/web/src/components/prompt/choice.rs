//! How a candidate looks, and under which heading it goes.

use custodian_language::{capitalised, tr};
use custodian_rules::maps::Prospect;
use custodian_rules::question::{PAY, PICK_LOCATION, VOTE_WITH};
use custodian_rules::sheet;
use custodian_table::{Candidate, Item, Prompt, UnitType};
use yew::prelude::*;

use crate::components::icon::silhouette;
use crate::components::{card, prospect, text};
use crate::scene::Scene;

/// A longer list of planets is divided by owner.
const LONG_LIST: usize = 8;

pub fn name(scene: &Scene, candidate: &Candidate) -> String {
    let pos = scene.pos();
    let described = |id| pos.units.get(id).map(|unit| pos.text(&pos.describe(unit)));
    capitalised(&match (candidate.word, candidate.item) {
        (Some(word), _) => tr(word.0).into(),
        (_, Item::Unit(id)) => described(id).unwrap_or_default(),
        (_, Item::Damage(id)) => tr!("damage to {}", described(id).unwrap_or_default()),
        (_, Item::Landing(kind, _)) => pos.name(kind.into()),
        (_, item) => pos.name(item),
    })
}

pub fn heading(scene: &Scene, prompt: &Prompt, candidate: &Candidate) -> Option<String> {
    let pos = scene.pos();
    match candidate.item {
        Item::Card(card) => {
            let of_another = |it: &Candidate| {
                it.item.get().is_some_and(|it| pos.rules.card(it).deck != pos.rules.card(card).deck)
            };
            prompt.candidates.iter().find(|it| of_another(it))?;
            let deck = pos.rules.deck(pos.rules.card(card).deck)?;
            Some(capitalised(tr(deck.name)))
        }
        Item::Unit(id) | Item::Damage(id) => {
            let unit = pos.units.get(id)?;
            Some(match unit.planet() {
                Some(planet) => tr!("On {}", scene.title(planet)),
                None => tr!("In {}", scene.title(unit.system)),
            })
        }
        Item::Landing(_, planet) => Some(tr!("On {}", scene.title(planet))),
        Item::Planet(planet) if prompt.candidates.len() > LONG_LIST => {
            Some(pos.owner(planet).map_or(tr("Neutral").into(), |owner| scene.title(owner)))
        }
        _ => None,
    }
}

/// The picture, name, note and summary of a candidate, or why it is blocked.
pub fn face(scene: &Scene, prompt: &Prompt, candidate: &Candidate) -> Html {
    let pos = scene.pos();
    let shape = |kind: UnitType, owner| silhouette(pos.rules.unit(kind).shape, owner);
    let picture = match candidate.item {
        Item::UnitType(kind) | Item::Landing(kind, _) => Some(shape(kind, prompt.player)),
        Item::Unit(id) | Item::Damage(id) => pos.units.get(id).map(|it| shape(it.kind, it.owner)),
        Item::Card(card) => Some(card::badge(scene, card)),
        _ => None,
    };
    let title = match candidate.item {
        Item::Player(player) => text::player_and_sitter(scene, player),
        _ => name(scene, candidate).into(),
    };
    // A planet's worth is shown in full, and need not be said twice.
    let note = candidate
        .note
        .as_ref()
        .filter(|_| ![PAY, VOTE_WITH].contains(&prompt.question) || candidate.word.is_some());
    let detail = match (&candidate.blocked, candidate.item) {
        (Some(block), _) => Some(text::message(scene, &block.reason)),
        (_, Item::Card(card)) => Some(card::summary(scene, card)),
        (_, Item::UnitType(kind)) => {
            Some(card::abilities(sheet::unit_values(pos, prompt.player, kind), false).into())
        }
        (_, Item::Planet(planet)) => Some(card::worth(scene, planet)),
        (_, Item::Race(race)) => pos.rules.race(race).map(|race| tr(race.title).into()),
        (_, Item::System(hex)) if prompt.question == PICK_LOCATION => {
            Prospect::of_all(pos).iter().find(|it| it.hex == hex).map(prospect::line)
        }
        (_, Item::Tile(tile)) => pos.rules.tile(tile).map(|tile| {
            let planet =
                |id| html! { <>{ scene.title(id) }{ " " }{ card::worth(scene, id) }{ " " }</> };
            tile.planets.iter().map(|it| planet(it.id)).collect()
        }),
        _ => None,
    };
    html! {
        <>
            { picture }
            <span class="face">
                <span class="face-name">{ title }</span>
                if let Some(note) = note {
                    { " " }<span class="note">{ text::message(scene, note) }</span>
                }
                if let Some(detail) = detail {
                    { " " }<span class="detail">{ detail }</span>
                }
            </span>
        </>
    }
}
