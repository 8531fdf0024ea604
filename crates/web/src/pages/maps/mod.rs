//! The map editor. The address bar always holds the map's code.

mod balance;
mod draft;
mod palette;

use std::rc::Rc;
use std::sync::Arc;

use custodian_engine::Position;
use custodian_language::{tr, tr_error};
use custodian_rules::maps;
use custodian_scenario::map;
use custodian_table::{Blueprint, Hex, Seat};
use yew::prelude::*;

use self::draft::{Draft, Edit};
use self::palette::Palette;
use super::{alert, problem};
use crate::components::controls::{self, aside, button, chip, chips, group, line, value};
use crate::components::icon::Icon;
use crate::components::map::Map;
use crate::components::share::{CopyButton, Copyable};
use crate::route::Route;
use crate::scene::{Scene, sends};
use crate::services::{atlas, browser};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Empty for a new map.
    pub code: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Tiles,
    Tokens,
    Balance,
    Maps,
}

#[derive(Clone)]
pub enum Action {
    Edit(Edit),
    Select(Hex),
    Show(Tab),
    Rings(u8),
    Name(String),
    Undo,
    Save,
    Delete(String),
}

/// The editor, or why its link does not open.
pub struct Maps(Result<Editor, String>);

struct Editor {
    draft: Draft,
    tab: Tab,
    saved: Vec<Blueprint>,
    error: Option<String>,
}

impl Component for Maps {
    type Message = Action;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        Self(Editor::open(&cx.props().code).map_err(|error| tr_error(&error)))
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        if let Ok(editor) = &mut self.0 {
            editor.error = editor.act(action).err().map(|error| tr_error(&error));
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        match &self.0 {
            Ok(editor) => editor.view(&cx.link().callback(|action| action)),
            Err(error) => problem(tr("This map does not open"), error),
        }
    }
}

impl Editor {
    fn open(code: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let rules = Arc::new(maps::drafting_rules()?);
        let map = match code {
            "" => maps::outline(&rules, 6),
            code => map::drawn(&rules, code)?.ok_or(map::MapError::Damaged)?,
        };
        maps::check_tiles(&rules, &map)?;
        let (saved, tab) =
            (atlas::maps(&rules), if code.is_empty() { Tab::Tiles } else { Tab::Balance });
        Ok(Self { draft: Draft::new(rules, map), tab, saved, error: None })
    }

    fn act(&mut self, action: Action) -> Result<(), Box<dyn std::error::Error>> {
        let before = self.draft.map.clone();
        match action {
            Action::Edit(edit) => self.draft.apply(edit),
            Action::Select(hex) => {
                self.draft.selected = hex;
                self.tab = if self.tab == Tab::Maps { Tab::Tiles } else { self.tab };
            }
            Action::Show(tab) => self.tab = tab,
            Action::Rings(rings) => self.draft.show_rings(rings),
            Action::Name(name) if Seat::can_be_named(&name) => self.draft.map.name = name,
            Action::Name(_) => Err(tr("that name is too long for a link"))?,
            Action::Undo => self.draft.undo(),
            Action::Save if before.name.trim().is_empty() => Err(tr("give the map a name first"))?,
            Action::Save => {
                self.draft.map.name = before.name.trim().into();
                atlas::keep(&self.draft.map)?;
                self.saved = atlas::maps(&self.draft.rules);
            }
            Action::Delete(name) => {
                atlas::delete(&name);
                // It is opened, so that a slip of the finger loses nothing.
                let gone = self.saved.extract_if(.., |map| map.name == name).next();
                gone.into_iter().for_each(|map| self.draft.apply(Edit::Replace(map)));
            }
        }
        if self.draft.map != before {
            browser::show_address(&Route::Maps(map::code(&self.draft.map)));
        }
        Ok(())
    }

    fn view(&self, act: &Callback<Action>) -> Html {
        let Self { draft, tab, .. } = self;
        let scene = Rc::new(Scene {
            rules: draft.rules.clone(),
            table: draft.table(),
            explain: Callback::noop(),
        });
        let (edit, select) = (act.reform(Action::Edit), act.reform(Action::Select));
        let palette = Palette { draft, scene: &scene, edit: &edit };
        let body = match tab {
            Tab::Tiles => palette.tiles(),
            Tab::Tokens => palette.tokens(),
            Tab::Balance => balance::balance(
                Position { table: &maps::on_a_table(&draft.map), ..scene.pos() },
                &select,
            ),
            Tab::Maps => self.shelf(act),
        };
        let tabs = [
            (Tab::Tiles, tr("Tiles")),
            (Tab::Tokens, tr("Tokens")),
            (Tab::Balance, tr("Balance")),
            (Tab::Maps, tr("Maps")),
        ];
        let tabs = tabs.map(|(it, name)| {
            controls::radio("tab", (name, ""), it == *tab, act.reform(move |_| Action::Show(it)))
        });
        html! {
            <main class="drafting">
                { self.header(act) }
                <Map scene={scene.clone()} asking={None} reply={Callback::noop()} inspect={select} marked={draft.selected} />
                <section class="drafting-panel" aria-label={tr("Tools")}>
                    <div class="radios segmented">{ for tabs }</div>
                    if matches!(tab, Tab::Tiles | Tab::Tokens) {
                        { self.selection(&scene, act) }
                    }
                    <div class="drafting-body">{ body }</div>
                    { self.error.as_deref().map(alert) }
                    { self.footer(act) }
                </section>
            </main>
        }
    }

    fn header(&self, act: &Callback<Action>) -> Html {
        html! {
            <header>
                <a class="icon-button" href={Route::Home.href()} aria-label={tr("Home")}>{ Icon::BACK.view() }</a>
                <h1 class="unseen">{ tr("Map editor") }</h1>
                <input
                    aria-label={tr("The map's name")}
                    dir="auto"
                    placeholder={tr("Name this map")}
                    maxlength={Seat::LONGEST_NAME.to_string()}
                    value={self.draft.map.name.clone()}
                    oninput={act.reform(|it: InputEvent| Action::Name(value(&it)))}
                />
                <button class="icon-button" aria-label={tr("Undo")} disabled={!self.draft.can_undo()} onclick={sends(act, Action::Undo)}>{ Icon::UNDO.view() }</button>
            </header>
        }
    }

    fn selection(&self, scene: &Scene, act: &Callback<Action>) -> Html {
        let Draft { selected, rings, .. } = self.draft;
        let name = match self.draft.tile(selected) {
            None if selected.is_off_board() => tr("Off the board").into(),
            _ => scene.title(selected),
        };
        html! {
            <div class="drafting-selection">
                <h2 aria-live="polite">{ name }</h2>
                if self.draft.tile(selected).is_some() {
                    { Icon::TRASH.button(tr("Remove this tile"), sends(act, Action::Edit(Edit::Lay(None)))) }
                }
                <span class="stepper">
                    { Icon::MINUS.button(tr("Fewer rings"), sends(act, Action::Rings(rings - 1))) }
                    <output>{ rings }<small>{ " " }{ tr("rings") }</small></output>
                    { Icon::PLUS.button(tr("More rings"), sends(act, Action::Rings(rings + 1))) }
                </span>
            </div>
        }
    }

    fn footer(&self, act: &Callback<Action>) -> Html {
        let Draft { rules, map, .. } = &self.draft;
        let code = map::code(map);
        let save = match self.saved.iter().find(|it| it.name == map.name.trim()) {
            Some(saved) if saved == map => tr("Saved"),
            Some(_) => tr("Save over"),
            None => tr("Save"),
        };
        let link = browser::link(&Route::Maps(code.clone()));
        let play = match maps::check(rules, map) {
            Ok(()) => html! {
                <a class="button primary" href={Route::NewGameOn(code).href()}>{ tr!("Play with {}", maps::players(map)) }</a>
            },
            Err(fault) => aside(&tr!("To be played, {}.", tr_error(&fault))),
        };
        html! {
            <footer class="answers">
                { button("", save, sends(act, Action::Save)) }
                <CopyButton key={link.clone()} what={Copyable::LINK} text={link.clone()} />
                { play }
            </footer>
        }
    }

    fn shelf(&self, act: &Callback<Action>) -> Html {
        let rules = &self.draft.rules;
        let open = |map: Blueprint| sends(act, Action::Edit(Edit::Replace(map)));
        let row = |map: &Blueprint| {
            let seats = tr!("{} starting location{s}", maps::players(map));
            controls::choice(map.name.as_str().into(), seats.into(), open(map.clone()))
        };
        let kept = |map: &Blueprint| {
            let delete = sends(act, Action::Delete(map.name.clone()));
            line(row(map), vec![Icon::TRASH.button(tr!("Delete {}", map.name), delete)])
        };
        let fresh =
            |players: usize| chip(players.into(), false, open(maps::outline(rules, players)));
        html! {
            <>
                { group(tr("A new map for so many players"), vec![chips(rules.players().map(fresh).collect())]) }
                if !self.saved.is_empty() {
                    { group(tr("Your maps"), self.saved.iter().map(kept).collect()) }
                }
                { group(tr("Published"), maps::published(rules).iter().map(row).collect()) }
                { aside(tr("The layouts of the other published maps are not known. Enter yours once, and share its link.")) }
            </>
        }
    }
}
