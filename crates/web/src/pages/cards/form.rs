//! The form for one of a group's own cards.

use custodian_engine::Ruleset;
use custodian_language::{capitalised, mark, tr};
use custodian_rules::own_cards::sorts;
use custodian_scenario::pack;
use custodian_table::{CardPack, OwnCard, OwnKind};
use yew::prelude::*;

use crate::components::controls::{stepper, value};

/// What a field does to the card with its text.
type Change = Box<dyn Fn(&mut OwnCard, String)>;

fn field(label: &str, control: Html) -> Html {
    html! { <label class="field"><span>{ capitalised(label) }</span>{ control }</label> }
}

fn select(label: &str, options: Vec<&str>, now: &str, pick: Callback<String>) -> Html {
    let option = |it: &str| html! { <option value={it.to_owned()} selected={it.eq_ignore_ascii_case(now)}>{ capitalised(tr(it)) }</option> };
    let onchange = pick.reform(|event: Event| value(&event));
    // Keyed, so that a list of other choices starts afresh.
    let list = html! { <select key={options.concat()} aria-label={capitalised(label)} {onchange}>{ for options.into_iter().map(option) }</select> };
    field(label, list)
}

/// The fields that its kind has. Each change sends the whole card.
pub fn fields(races: &Ruleset, card: &OwnCard, send: &Callback<OwnCard>) -> Html {
    let change = |apply: Change| {
        let card = card.clone();
        send.reform(move |typed: String| {
            let mut card = card.clone();
            apply(&mut card, typed);
            card
        })
    };
    let typing = |apply| change(apply).reform(|event: InputEvent| value(&event));
    let number = |label: &str, now: i32, apply: fn(&mut OwnCard) -> &mut i32| {
        let set = change(Box::new(move |card, typed| *apply(card) = typed.parse().unwrap_or(0)));
        html! { <div class="field"><span>{ label }</span>{ stepper(label, now, set.reform(|it: i32| it.to_string())) }</div> }
    };
    let kind = change(Box::new(|card, name| {
        let kind = OwnKind::ALL.into_iter().find(|kind| kind.name() == name).unwrap_or_default();
        let (name, text) = (card.name.clone(), card.text.clone());
        *card =
            OwnCard { kind, name, text, points: kind.is_objective().into(), ..OwnCard::default() };
    }));
    let known: Vec<_> = races.races().map(|race| (race.name, race.id)).collect();
    let race_names = [mark("no race")].into_iter().chain(known.iter().map(|it| it.0)).collect();
    let race_now =
        card.race.and_then(|race| races.race(race)).map_or(mark("no race"), |race| race.name);
    let race = change(Box::new(move |card, name| {
        card.race = known.iter().find(|it| it.0 == name).map(|it| it.1)
    }));
    let needs = change(Box::new(|card, names| card.needs = pack::list(&names)))
        .reform(|event: Event| value(&event));
    let is_technology = card.kind == OwnKind::Technology;
    html! {
        <>
            { select(tr("kind"), OwnKind::ALL.map(OwnKind::name).into(), card.kind.name(), kind) }
            { field(tr("name"), html! { <input dir="auto" required=true maxlength={CardPack::LONGEST_NAME.to_string()} value={card.name.clone()} oninput={typing(Box::new(|card, name| card.name = name))} /> }) }
            if let Some(label) = card.kind.sort_name() {
                { select(tr(label), sorts(card.kind), &card.sort, change(Box::new(|card, sort| card.sort = sort))) }
            }
            if is_technology || card.kind == OwnKind::RaceObjective {
                { select(tr("race"), race_names, race_now, race) }
            }
            if card.kind.is_objective() { { number(tr("Points"), card.points, |card| &mut card.points) } }
            if is_technology && card.race.is_some() { { number(tr("Cost"), card.cost, |card| &mut card.cost) } }
            if is_technology {
                { field(tr("prerequisites"), html! { <input placeholder={tr("With commas between")} value={card.needs.join(", ")} onchange={needs} /> }) }
            }
            <div class="wide">
                { field(tr("text"), html! { <textarea dir="auto" rows="3" value={card.text.clone()} oninput={typing(Box::new(|card, text| card.text = text))} /> }) }
            </div>
        </>
    }
}
