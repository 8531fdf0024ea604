//! Cards, planets and counters, as they appear in lists.

use custodian_engine::{Colour, UnitValues};
use custodian_language::{capitalised, tr};
use custodian_rules::council;
use custodian_rules::sheet::{self, Agenda, Currency, Strategy, Technology, Yield};
use custodian_table::{
    Arg, Arrange, CardId, Citation, Effect, Holding, Item, Level, PlanetId, PlayerId, Pool, Unit,
};
use yew::prelude::*;

use super::icon::{Icon, silhouette};
use super::text::{self, tr_html};
use crate::action::Action;
use crate::scene::{Scene, sends};

/// A card's initiative number or colour, if it has one.
pub fn badge(scene: &Scene, card: CardId) -> Html {
    let card = scene.rules.card(card);
    match (card.detail::<Strategy>(), card.detail::<Technology>()) {
        (Some(strategy), _) => {
            html! { <span class="badge" aria-hidden="true">{ strategy.initiative }</span> }
        }
        (_, Some(technology)) => branch(technology.colour),
        _ => Html::default(),
    }
}

pub fn branch(colour: Colour) -> Html {
    let initial = colour
        .name()
        .get(..1)
        .filter(|_| colour != Colour::Colourless)
        .map_or("▲".into(), str::to_uppercase);
    html! { <span class={classes!("badge", "branch", colour.name())} aria-hidden="true">{ initial }</span> }
}

/// A card with its summary and something `more` beneath. It leads to its entry.
pub fn tile(
    scene: &Scene,
    card: CardId,
    class: Option<&'static str>,
    note: Html,
    more: Html,
) -> Html {
    pictured(scene, card, badge(scene, card), class, note, more)
}

/// As [`tile`], with a picture in place of the badge.
pub fn pictured(
    scene: &Scene,
    card: CardId,
    picture: Html,
    class: Option<&'static str>,
    note: Html,
    more: Html,
) -> Html {
    html! {
        <button class={classes!("tile", class)} onclick={scene.explains(Citation::from(card))}>
            { picture }
            <span class="face">
                <span class="face-name">{ scene.title(card) }</span>{ " " }<span class="note">{ note }</span>{ " " }
                <span class="detail">{ summary(scene, card) }</span>
                <span class="holders">{ more }</span>
            </span>
        </button>
    }
}

/// What a card says, after the numbers of its unit if it has one.
pub fn summary(scene: &Scene, card: CardId) -> Html {
    let card = scene.rules.card(card);
    html! {
        <>
            if let Some(values) = card.detail().map(|&it| abilities(it, true)).filter(|it| !it.is_empty()) {
                <span class="unit-values">{ capitalised(&values) }{ ". " }</span>
            }
            { tr(card.summary) }
            if card.stand_in.is_some() { { " " }<small class="tag">{ tr("stand-in") }</small> }
            if !card.is_automated() { { " " }<small class="tag">{ tr("by hand") }</small> }
        </>
    }
}

/// "hits on 7+ · moves 2", with or without the cost.
pub fn abilities(values: UnitValues, priced: bool) -> String {
    let parts = [
        (priced && values.cost > 0).then(|| tr!("costs {}", values.cost)),
        (values.combat > 0).then(|| tr!("hits on {}", roll((values.combat, values.dice)))),
        values.on_ground.map(|it| tr!("{} on the ground", roll(it))),
        values.evasion.map(|face| tr!("evades on {}+", face)),
        (values.movement > 0).then(|| tr!("moves {}", values.movement)),
        (values.capacity > 0).then(|| tr!("carries {}", values.capacity)),
    ];
    parts.into_iter().flatten().chain(volleys(values)).collect::<Vec<_>>().join(" · ")
}

/// "bombardment 5+", "planetary shield".
pub fn volleys(values: UnitValues) -> Vec<String> {
    let text = |(name, its): (&str, Option<(i32, i32)>)| {
        its.into_iter().fold(tr(name).to_lowercase(), |name, it| format!("{name} {}", roll(it)))
    };
    sheet::unit_abilities(values).into_iter().map(text).collect()
}

/// "7+", or "5+ ×3" for three dice.
pub fn roll((combat, dice): (i32, i32)) -> String {
    if dice > 1 { format!("{combat}+ ×{dice}") } else { format!("{combat}+") }
}

/// What sort of vote a political card calls for. It is empty for any other card.
pub fn kind(scene: &Scene, card: CardId) -> Html {
    if scene.rules.card(card).detail::<sheet::Event>().is_some() {
        return tr("event").into();
    }
    let agenda = scene.rules.card(card).detail::<Agenda>();
    let kind = |it: &Agenda| {
        format!(
            "{} · {}",
            tr(sheet::agenda_kind(&scene.rules, it)),
            tr(it.vote.name()).to_lowercase()
        )
    };
    agenda.map(kind).into_iter().collect()
}

/// Whom and what an effect names, its owner first.
pub fn named(effect: &Effect) -> Vec<Arg> {
    let items = effect.owner.map(Item::from).into_iter().chain(effect.targets.iter().copied());
    items.map(|it| sheet::choice_name(&[it])).collect()
}

/// What a face-up card is once it has been used.
pub fn spent(scene: &Scene, card: CardId) -> &'static str {
    if scene.rules.card(card).detail::<Technology>().is_some() {
        tr("exhausted")
    } else {
        tr("used")
    }
}

/// A planet's values in force, its trait, specialties, attachments and refresh ability.
pub fn worth(scene: &Scene, planet: PlanetId) -> Html {
    let Yield { resources, influence } = sheet::planet_values(scene.pos(), planet);
    let specialty =
        |colour: &Colour| html! { <>{ " · " }{ tr!("{} specialty", tr(colour.name())) }</> };
    html! {
        <>
            <span class="worth">
                <span class="resources">{ scene.pos().text(&Currency::Resources.amount(resources)) }</span>{ " · " }
                <span class="influence">{ tr!("{} influence", influence) }</span>
            </span>
            if let Some(nature) = scene.rules.planet(planet).nature {
                { " · " }{ tr(nature.name()) }
            }
            { for scene.rules.planet(planet).specialties.iter().map(specialty) }
            { for sheet::attachments(scene.pos(), planet).map(|it| html! { <>{ " · " }{ scene.title(it) }</> }) }
            if let Some(ability) = sheet::refresh_ability(scene.pos(), planet) {
                { " · " }{ tr!("refresh: {}", scene.pos().text(&sheet::refresh_yield(ability))) }
            }
        </>
    }
}

/// A planet card in front of a player.
pub fn planet(scene: &Scene, held: &Holding) -> Html {
    html! {
        <div class={classes!("tile", held.exhausted.then_some("spent"))}>
            <span class="face-name">{ scene.title(held.planet) }</span>{ " " }
            <small>{ held.exhausted.then_some(tr("exhausted")) }</small>
            <span class="detail">{ worth(scene, held.planet) }</span>
        </div>
    }
}

/// What a player has to spend now.
pub fn purse(scene: &Scene, player: PlayerId) -> Html {
    let sheet = &scene.table[player];
    let ready = council::from_planets(scene.pos(), player, Currency::Resources);
    let has_commodities = sheet::has_transactions(&scene.rules);
    let first_pool = if has_commodities { tr("tactic") } else { tr("command") };
    let amounts = [
        (first_pool, sheet.pools[Pool::Command]),
        (tr("fleet"), sheet.pools[Pool::Fleet]),
        (tr("strategy"), sheet.pools[Pool::Strategy]),
        (tr("resources"), ready),
        (tr("goods"), sheet.goods),
        (tr("comm."), sheet.commodities),
    ];
    let untracked = match scene.table.mode.level {
        Level::Turns => amounts.len(),
        Level::Empires => Pool::ALL.len(),
        Level::Board => 0,
    };
    let facts = amounts
        .into_iter()
        .take(amounts.len() - usize::from(!has_commodities))
        .skip(untracked)
        .map(|(name, amount)| fact(name, amount.into()));
    html! { <dl class="purse">{ for facts }</dl> }
}

/// What covers a player's secrets until it is tapped.
pub fn veil(scene: &Scene, player: PlayerId, label: &str, act: &Callback<Action>) -> Html {
    html! {
        <button class="veil" onclick={sends(act, Action::Reveal(Some(scene.table[player].seat)))}>
            { Icon::EYE.view() }<b>{ label }</b>{ " " }
            <span>{ tr_html!("Only {} should look", text::player_and_sitter(scene, player)) }</span>
        </button>
    }
}

/// One entry of a description list.
pub fn fact(name: &str, value: Html) -> Html {
    html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> }
}

/// Units by type, each with its silhouette and count.
pub fn force<'a>(scene: &Scene, units: impl Iterator<Item = &'a Unit>) -> Html {
    let pos = scene.pos();
    let bearing = |unit: &Unit| {
        let condition = custodian_rules::battle::piece(pos, unit).map(|piece| piece.condition());
        let notes = sheet::honours(pos, unit);
        let honours: Vec<_> = condition.iter().chain(&notes).map(|it| pos.text(it)).collect();
        (unit.owner, unit.kind, unit.wounds(), honours.join(", "))
    };
    let mut units: Vec<_> = units.map(bearing).collect();
    units.arrange();
    let groups = units.chunk_by(|a, b| a == b).rev().filter_map(|alike| {
        let &(owner, kind, wounds, ref honours) = alike.first()?;

        let unit = scene.rules.unit(kind);
        let name = worn(tr(if alike.len() == 1 { unit.name } else { unit.plural }), wounds);
        Some(html! {
            <li class={classes!((wounds > 0).then_some("damaged"))}>
                { silhouette(unit.shape, owner) }
                { format!("{} {name}", alike.len()) }
                if !honours.is_empty() {
                    <small>{ " " }{ honours }</small>
                }
            </li>
        })
    });
    html! { <ul class="force">{ for groups }</ul> }
}

/// The name of one or more units, with their damage.
pub fn worn(name: &str, wounds: i32) -> String {
    match wounds {
        0 => name.into(),
        1 => tr!("damaged {}", name),
        _ => tr!("twice damaged {}", name),
    }
}
