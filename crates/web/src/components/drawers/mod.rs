//! What opens over the table.

mod bot;
mod cards;
mod council;
mod dealings;
mod forces;
mod player;
mod system;
mod technology;

use std::rc::Rc;

use custodian_engine::{UnitClass, UnitDef};
use custodian_language::tr;
use custodian_rules::checker::Kind;
use custodian_rules::sheet;
use custodian_table::PlayerId;
use yew::prelude::*;

use super::controls::{aside, stacked};
use super::dialog::Dialog;
use super::icon::{Icon, colour_of, silhouette};
use super::post::{orders, reply, seats};
use super::{assistant, log, share, text};
use crate::action::{Action, Drawer};
use crate::asking::Asking;
use crate::pages::check;
use crate::pages::rules::Address;
use crate::route::Route;
use crate::scene::{Scene, sends};
use crate::services::theme;
use crate::sitting::Sitting;

pub struct Drawers<'a> {
    pub scene: &'a Rc<Scene>,
    pub sitting: &'a Sitting,
    pub asking: Option<&'a Rc<Asking>>,
    pub act: &'a Callback<Action>,
}

impl Drawers<'_> {
    pub fn view(&self, drawer: &Drawer) -> Html {
        let (title, content): (String, Html) = match *drawer {
            Drawer::Player(player) => {
                let race = self.scene.pos().race(player);
                (
                    race.map_or_else(|| self.scene.title(player), |it| tr(it.title).into()),
                    self.player(player),
                )
            }
            Drawer::Aid(aid) => return aid.view(self.scene, self.sitting, self.act),
            Drawer::Objectives => (tr("Objectives").into(), self.objectives()),
            Drawer::Laws => (tr("Laws").into(), self.laws()),
            Drawer::Technology(player) => (tr("Technology").into(), self.tech_tree(player)),
            Drawer::Log if self.sitting.seat.is_some() => {
                (tr("Since your last move").into(), self.log())
            }
            Drawer::Log => (tr("Log").into(), self.log()),
            Drawer::Menu => (tr("Menu").into(), self.menu()),
            Drawer::System(hex) => (self.scene.title(hex), self.system(hex)),
            Drawer::Share | Drawer::Orders if let Some(seat) = &self.sitting.seat => match drawer {
                Drawer::Share => {
                    (tr("Your move").into(), reply::drawer(self.scene, seat, self.act))
                }
                _ => (tr("Standing orders").into(), orders::form(self.scene, seat, self.act)),
            },
            Drawer::Share | Drawer::Orders => {
                (tr("Share").into(), share::share(self.sitting, self.act))
            }
            Drawer::Seats => (tr("Seats").into(), seats::all(self.scene, self.sitting, self.act)),
            Drawer::Seat(seat) => (
                seats::player_at(self.scene, seat)
                    .map(|it| self.scene.title(it))
                    .unwrap_or_default(),
                seats::one(self.scene, self.sitting, seat, self.act).unwrap_or_default(),
            ),
        };
        let wide = matches!(drawer, Drawer::Player(_) | Drawer::Technology(_)).then_some("wide");
        html! {
            <Dialog {title} class={classes!("drawer", wide)} close={self.act.reform(|()| Action::Open(None))}>
                { content }
            </Dialog>
        }
    }

    /// Buttons that show the same drawer for another player.
    fn tabs(&self, shown: PlayerId, drawer: fn(PlayerId) -> Drawer) -> Html {
        let tab = |player: PlayerId| {
            html! {
                <button
                    class={classes!("chip", colour_of(player))}
                    aria-pressed={(player == shown).to_string()}
                    onclick={sends(self.act, Action::Open(Some(drawer(player))))}
                >
                    { text::player(self.scene, player) }
                </button>
            }
        };
        html! { <div class="chips">{ for self.scene.table.player_ids().map(tab) }</div> }
    }

    fn log(&self) -> Html {
        let readable = |entry: &&_| log::is_readable(self.scene, self.sitting.viewer(), entry);
        let entries: Rc<[_]> = self.sitting.journal.log().filter(readable).cloned().collect();
        html! { <>{ entries.is_empty().then(|| aside(tr("Nothing has happened."))) }<log::WholeLog scene={self.scene} {entries} />{ reply::discards(self.scene) }</> }
    }

    /// How to read the map.
    fn legend(&self) -> Html {
        let rules = &self.scene.rules;
        let mut units: Vec<&UnitDef> = rules.units().collect();
        units.dedup_by_key(|unit| unit.shape);
        // Rovers share a silhouette, and go by the name of their deck.
        let unit = |unit: &UnitDef| {
            let card = sheet::unit_cards(rules, unit.id).find(|_| unit.class == UnitClass::Rover);
            let name = card.and_then(|it| rules.deck(it.deck)).map_or(unit.name, |deck| deck.name);
            html! { <li>{ silhouette(unit.shape, PlayerId(7)) }{ tr(name) }</li> }
        };
        html! {
            <section>
                <h3>{ tr("Reading the map") }</h3>
                <ul class="force">{ for units.into_iter().map(unit) }</ul>
                <p class="aside">
                    { tr("A planet shows its resources on the left and its influence on the right.") }{ " " }
                    { tr("It is ringed in its owner's colour, and grey while exhausted.") }{ " " }
                    if rules.planets().any(|it| it.nature.is_some()) {
                        { tr("A blue planet marked C is cultural, a red H hazardous and a green I industrial.") }{ " " }
                        { tr("The number in a system's left corner is its tile's.") }{ " " }
                    }
                    { self.scene.phrase("Squares at the top of a system are command counters.") }{ " " }
                    { tr("Hold a system, right-click it or press I to look at it without picking it.") }
                </p>
            </section>
        }
    }

    /// The rulebook and the checker, for this game.
    fn lookups(&self) -> Html {
        let (game, rules) = (self.sitting.game(), Address::under(&self.scene.table.rules));
        let asker = self.sitting.prompt().map(|prompt| prompt.player).unwrap_or_default();
        let links = [
            (tr("Rules and cards"), Route::Rules(rules)),
            (tr("Can I?"), check::route_for(game, Some((Kind::Move, asker)))),
            (tr("Check the table"), check::route_for(game, None)),
        ];
        let link =
            |(name, to): (&str, Route)| html! { <a class="button" href={to.href()}>{ name }</a> };
        html! { <div class="answers">{ for links.map(link) }</div> }
    }

    fn menu(&self) -> Html {
        html! {
            <div class="menu">
                { assistant::menu(self.sitting, self.act) }
                { seats::beginning(self.sitting, self.act) }
                if !self.scene.table.watched {
                    { stacked(tr("Stop for tonight"), tr("Pause, save the file and print a packing sheet"), sends(self.act, Action::Night(true))) }
                    { stacked(tr("Save as a file"), tr("The game with its log and undo"), sends(self.act, Action::Download)) }
                }
                { stacked(tr("Export as a scenario"), tr("For a bug report. It shows every hand"), sends(self.act, Action::Export)) }
                <button onclick={|_| theme::toggle()}>{ Icon::THEME.view() }{ tr("Light or dark theme") }</button>
                { self.lookups() }
                <a class="button" href={Route::Home.href()}>{ tr("Home") }</a>
                { self.legend() }
            </div>
        }
    }
}

/// A heading over tiles, or nothing if there are none.
fn section(title: &str, class: &'static str, tiles: Vec<Html>) -> Html {
    html! {
        if !tiles.is_empty() {
            <section aria-label={title.to_owned()}><h3>{ title }</h3><div {class}>{ for tiles }</div></section>
        }
    }
}
