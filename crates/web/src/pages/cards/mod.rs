//! Entering a group's own cards, and keeping them as packs.

mod form;

use custodian_engine::Ruleset;
use custodian_language::{capitalised, in_english, tr, tr_error};
use custodian_rules::own_cards;
use custodian_scenario::pack;
use custodian_table::{CardPack, OwnCard};
use yew::prelude::*;

use super::{alert, page, problem};
use crate::components::controls::{aside, button, chip, chips, choice, file_button, text_field};
use crate::scene::sends;
use crate::services::{browser, packs};

pub struct Cards {
    races: Option<Ruleset>,
    /// The one that is open.
    pack: Option<CardPack>,
    draft: OwnCard,
    /// Where the draft goes, unless it is a new card.
    editing: Option<usize>,
    deleting: bool,
    error: Option<String>,
}

#[derive(Clone)]
pub enum Edit {
    Open(String),
    Create(String),
    Import(Option<String>),
    Export,
    Delete,
    Choose(Option<usize>),
    Draft(OwnCard),
    Keep,
    Remove,
}

impl Component for Cards {
    type Message = Edit;
    type Properties = ();

    fn create(cx: &Context<Self>) -> Self {
        packs::names()
            .into_iter()
            .take(1)
            .for_each(|name| cx.link().send_message(Edit::Open(name)));
        let draft = OwnCard { points: 1, ..OwnCard::default() };
        Self {
            races: pack::with_every_race().ok(),
            pack: None,
            draft,
            editing: None,
            deleting: false,
            error: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        self.error = self.apply(edit).err().map(|error| tr_error(&error));
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Some(races) = &self.races else {
            return problem(tr("Your cards"), tr("The rules could not be read."));
        };
        let edit = cx.link().callback(|edit| edit);
        let tab = |name: String| {
            let is_open = self.pack.as_ref().is_some_and(|pack| pack.name == name);
            chip(name.as_str().into(), is_open, sends(&edit, Edit::Open(name)))
        };
        let content = html! {
            <div class="setup own-cards">
                { aside(tr("Enter the cards that your group plays with, once. Custodian deals, offers and scores them, and you resolve their effects by hand. Choose the pack when you start a game.")) }
                <section aria-label={tr("Packs")}>
                    { chips(packs::names().into_iter().map(tab).collect()) }
                    { text_field(tr("Name of a new pack"), tr("Create"), CardPack::LONGEST_NAME, edit.reform(Edit::Create)) }
                    { file_button(tr("Open a file"), edit.reform(Edit::Import)) }
                </section>
                { self.error.as_deref().map(alert) }
                { self.pack.as_ref().map(|pack| self.contents(races, pack, &edit)) }
            </div>
        };
        page(tr("Your cards"), content)
    }
}

impl Cards {
    fn contents(&self, races: &Ruleset, pack: &CardPack, edit: &Callback<Edit>) -> Html {
        let onsubmit = edit.reform(|event: SubmitEvent| {
            event.prevent_default();
            Edit::Keep
        });
        let row = |(at, card): (usize, &OwnCard)| {
            let race = card.race.and_then(|race| races.race(race));
            let kind = capitalised(tr(card.kind.name()));
            let kind =
                race.into_iter().fold(kind, |kind, race| tr!("{} of {}", kind, tr(race.name)));
            let detail = format!("{kind}. {}", card.text);
            choice(card.name.as_str().into(), detail.into(), sends(edit, Edit::Choose(Some(at))))
        };
        html! {
            <>
                <form class="card fields" aria-label={tr("Card")} {onsubmit}>
                    { form::fields(races, &self.draft, &edit.reform(Edit::Draft)) }
                    <div class="answers wide">
                        <button class="primary">{ if self.editing.is_some() { tr("Keep the changes") } else { tr("Add the card") } }</button>
                        if self.editing.is_some() {
                            { button("", tr("Cancel"), sends(edit, Edit::Choose(None))) }
                            { button("", tr("Remove the card"), sends(edit, Edit::Remove)) }
                        }
                    </div>
                </form>
                <section aria-label={tr("Cards")}>
                    <h2>{ tr!("{}: {} card{s}", pack.name, pack.cards.len()) }</h2>
                    { for pack.cards.iter().enumerate().rev().map(row) }
                    <div class="answers">
                        { button("", tr("Save as a file"), sends(edit, Edit::Export)) }
                        { button("", if self.deleting { tr("Really delete the pack") } else { tr("Delete the pack") }, sends(edit, Edit::Delete)) }
                    </div>
                </section>
            </>
        }
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Box<dyn std::error::Error>> {
        let (Some(races), mut open) = (&self.races, self.pack.clone().unwrap_or_default()) else {
            return Ok(());
        };
        let confirmed = std::mem::take(&mut self.deleting);
        match edit {
            Edit::Open(name) => {
                self.pack = Some(in_english(|| {
                    pack::parse(races, &packs::text(&name).unwrap_or_default())
                })?);
                self.choose(None);
            }
            Edit::Create(name) => {
                self.keep(CardPack { name: packs::unused(&name), cards: Vec::new() })?
            }
            Edit::Import(text) => {
                let text = text.ok_or(tr("this file cannot be read, or is too large"))?;
                let read = in_english(|| pack::parse(races, &text))?;
                self.keep(CardPack { name: packs::unused(&read.name), ..read })?;
            }
            Edit::Export => browser::download(
                &format!("{}.txt", open.name),
                &in_english(|| pack::write(races, &open)),
            ),
            Edit::Delete if confirmed => packs::forget(&self.pack.take().unwrap_or_default().name),
            Edit::Delete => self.deleting = true,
            Edit::Choose(at) => self.choose(at),
            Edit::Draft(card) => self.draft = card,
            Edit::Keep => {
                let card = OwnCard { name: self.draft.name.trim().into(), ..self.draft.clone() };
                match self.editing.and_then(|at| open.cards.get_mut(at)) {
                    Some(old) => *old = card,
                    None => open.cards.push(card),
                }
                self.keep(open)?;
            }
            Edit::Remove => {
                self.editing.filter(|&at| at < open.cards.len()).map(|at| open.cards.remove(at));
                self.keep(open)?;
            }
        }
        Ok(())
    }

    /// A new card starts like the last, as cards of one kind are entered together.
    fn choose(&mut self, at: Option<usize>) {
        let chosen = self.pack.as_ref().zip(at).and_then(|(pack, at)| pack.cards.get(at).cloned());
        let blank = OwnCard {
            name: String::new(),
            text: String::new(),
            needs: Vec::new(),
            ..self.draft.clone()
        };
        (self.editing, self.draft) = (at, chosen.unwrap_or(blank));
        if at.is_some() {
            browser::scroll_to_top();
        }
    }

    fn keep(&mut self, pack: CardPack) -> Result<(), Box<dyn std::error::Error>> {
        own_cards::check(&pack)?;
        let kept = self
            .races
            .as_ref()
            .map(|races| packs::keep(&pack.name, &in_english(|| pack::write(races, &pack))));
        self.pack = Some(pack);
        self.choose(None);
        Ok(kept.unwrap_or(Ok(()))?)
    }
}

/// The new-game form's choice among the kept packs. It sends a name, or an empty one for none.
pub fn picker(chosen: &str, pick: Callback<String>) -> Html {
    let names = packs::names();
    let option = |name: &String| html! { <option value={name.clone()} selected={name == chosen}>{ name }</option> };
    let onchange = pick.reform(|event: Event| crate::components::controls::value(&event));
    html! {
        if !names.is_empty() {
            <label class="seed">
                { tr("Your cards") }
                <select {onchange}><option value="" selected={chosen.is_empty()}>{ tr("None") }</option>{ for names.iter().map(option) }</select>
            </label>
        }
    }
}

/// A kept pack by its name, if there is one.
pub fn kept(name: &str) -> Result<Option<CardPack>, pack::PackError> {
    in_english(|| packs::text(name).as_deref().map(pack::open).transpose())
}
