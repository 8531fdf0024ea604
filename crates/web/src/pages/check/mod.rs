//! "Can I?" and "Check the table". All that the page shows follows from one [`Sketch`], so its link
//! opens the very same page.

mod answer;
mod cards;
mod fleets;
mod form;
mod planets;

use std::rc::Rc;

use custodian_game::{Game, GameError, Sketch};
use custodian_language::{capitalised, tr, tr_error};
use custodian_rules::checker::{self, Enquiry, Kind};
use custodian_table::{Edit, Hex, PlayerId, RulesChoice};
use form::Form;
use yew::prelude::*;

use super::rules::{chooser, presets};
use super::{alert, page};
use crate::components::bar::progress;
use crate::components::controls::{aside, block, button, chip, chips, group};
use crate::components::dialog::Dialog;
use crate::components::editor::{Editor, Topic};
use crate::components::entry;
use crate::components::map::Excerpt;
use crate::route::Route;
use crate::scene::{Scene, Why, sends};
use crate::services::{browser, library};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Empty for the first example.
    pub save: String,
}

pub struct Check {
    sketch: Result<Sketch, GameError>,
    /// For each of the latest stored games: links to ask about it and to check it, and its progress.
    games: Vec<([Route; 2], String)>,
    overlay: Option<Overlay>,
    why: Option<Why>,
    copied: bool,
}

#[derive(Clone)]
pub enum Overlay {
    Editor(Topic),
    /// The whole map, on which to pick a system.
    Map(&'static str, Callback<Hex>),
    /// The link, to be copied by hand.
    Link(String),
}

#[derive(Clone)]
pub enum Action {
    /// Turns to a kind of question, or to the check of the whole table.
    Turn(Option<Kind>, PlayerId),
    Rules(RulesChoice),
    Ask(Enquiry),
    Edit(Vec<Edit>),
    /// Edits, and the question that goes with them.
    Stage(Vec<Edit>, Enquiry),
    Open(Option<Overlay>),
    Explain(Option<Why>),
    CopyLink,
    Copied,
}

/// The checker's page for a game as everybody sees it: with a question, or else to check the table.
pub fn route_for(game: &Game, question: Option<(Kind, PlayerId)>) -> Route {
    let sketch = Sketch::of(game, None);
    Route::Check(match question {
        Some((kind, player)) => sketch.asking(kind, player).save(),
        None => sketch.save(),
    })
}

impl Component for Check {
    type Message = Action;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let sketch = match cx.props().save.as_str() {
            "" => Sketch::example(presets().next().unwrap_or_default(), Kind::Move),
            save => Sketch::load(save),
        };
        let copy = |game: Game| {
            let player = custodian_rules::sheet::active_player(game.pos()).unwrap_or_default();
            (
                [Some((Kind::Move, player)), None].map(|it| route_for(&game, it)),
                progress(game.table()),
            )
        };
        let games = library::games().into_iter().filter_map(|it| it.game.ok()).take(3).map(copy);
        Self { sketch, games: games.collect(), overlay: None, why: None, copied: false }
    }

    fn update(&mut self, cx: &Context<Self>, action: Action) -> bool {
        let Ok(sketch) = &self.sketch else { return false };
        let (choice, kind) =
            (sketch.pos().table.rules.clone(), sketch.enquiry.as_ref().map(Enquiry::kind));
        match action {
            Action::Turn(Some(kind), _) if checker::is_example(&sketch.pos()) => {
                self.begin(choice, kind)
            }
            Action::Turn(Some(kind), player) => self.show(sketch.clone().asking(kind, player)),
            Action::Turn(None, _) => self.change(Vec::new(), None),
            Action::Rules(choice) => self.begin(choice, kind.unwrap_or(Kind::Move)),
            Action::Ask(enquiry) => {
                self.overlay = None;
                self.change(Vec::new(), Some(enquiry));
            }
            Action::Edit(edits) => self.change(edits, sketch.enquiry.clone()),
            Action::Stage(edits, enquiry) => self.change(edits, Some(enquiry)),
            Action::Open(overlay) => self.overlay = overlay,
            Action::Explain(why) => self.why = why,
            Action::CopyLink => {
                let link = browser::link(&Route::Check(sketch.save()));
                cx.link().send_future(async {
                    match browser::copy(&link).await {
                        true => Action::Copied,
                        false => Action::Open(Some(Overlay::Link(link))),
                    }
                });
            }
            Action::Copied => self.copied = true,
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let sketch = match &self.sketch {
            Ok(sketch) => sketch,
            Err(error) => {
                let afresh = html! { <a class="button" href={Route::Check(String::new()).href()}>{ tr("Ask a new question") }</a> };
                return page(
                    tr("This link cannot be opened"),
                    block("group", vec![alert(&tr_error(&error)), afresh]),
                );
            }
        };
        let act = cx.link().callback(|action| action);
        let scene = Rc::new(Scene {
            rules: sketch.rules().clone(),
            table: sketch.pos().table.clone(),
            explain: act.reform(|why| Action::Explain(Some(why))),
        });
        let form = Form::new(&scene, sketch, &act);
        let (chart, answer) = answer::answer(&scene, &form, self.copied);
        let mut controls = form.controls();
        controls.push(self.beyond(&form));
        let explanation = self.why.as_ref().map(|why| entry::explanation(&scene, why));
        let content = html! {
            <div class="checker">
                <nav aria-label={tr("Kind of question")}>{ kinds(&form) }</nav>
                <div class="outcome-side">{ chart }{ answer }</div>
                <div key={form.kind.map_or("table", Kind::verb)} class="enquiry">{ for controls }</div>
                <div key="overlay">{ self.overlay.as_ref().map(|it| overlay(&scene, it, &act)) }</div>
                <div key="why">
                    if let Some((title, content)) = explanation {
                        <Dialog {title} close={act.reform(|()| Action::Explain(None))}>{ content }</Dialog>
                    }
                </div>
            </div>
        };
        page(if form.kind.is_some() { tr("Can I?") } else { tr("Check the table") }, content)
    }
}

impl Check {
    fn show(&mut self, sketch: Sketch) {
        browser::show_address(&Route::Check(sketch.save()));
        (self.sketch, self.copied) = (Ok(sketch), false);
    }

    fn begin(&mut self, choice: RulesChoice, kind: Kind) {
        match Sketch::example(choice, kind) {
            Ok(sketch) => self.show(sketch),
            Err(error) => self.sketch = Err(error),
        }
    }

    /// Makes all of the edits, or none and says why.
    fn change(&mut self, edits: Vec<Edit>, enquiry: Option<Enquiry>) {
        let Ok(mut sketch) = self.sketch.as_ref().cloned() else { return };
        if let Err(block) = edits.into_iter().try_for_each(|edit| sketch.edit(edit)) {
            self.why = Some(block.into());
            return;
        }
        sketch.enquiry = enquiry.map(|enquiry| fleets::refreshed(sketch.pos(), enquiry));
        self.show(sketch);
    }

    /// The ways to another position.
    fn beyond(&self, form: &Form) -> Html {
        let topic = Overlay::Editor(Topic::Player(form.me));
        let mut parts = vec![button(
            "",
            tr("Edit anything in this position"),
            form.does(Action::Open(Some(topic))),
        )];
        for (routes, progress) in &self.games {
            for (route, label) in
                routes.iter().zip([tr("Copy from your game"), tr("Check your game's table")])
            {
                parts.push(html! {
                    <a class="button stacked" href={route.href()}>{ label }{ " " }<small>{ progress }</small></a>
                });
            }
        }
        let choice = &form.pos.table.rules;
        let last = if form.is_example {
            parts.push(button(
                "",
                tr("Check this position"),
                form.does(Action::Turn(None, form.me)),
            ));
            chooser(choice, &form.act.reform(Action::Rules))
        } else {
            parts.push(button(
                "",
                tr("Start without a game"),
                form.does(Action::Rules(choice.clone())),
            ));
            aside(tr("This is a copy: nothing here changes the game."))
        };
        group(tr("The position"), vec![block("answers", parts), last])
    }
}

fn kinds(form: &Form) -> Html {
    let tab = |label: &str, kind| {
        chip(capitalised(label).into(), kind == form.kind, form.does(Action::Turn(kind, form.me)))
    };
    let mut tabs: Vec<Html> =
        Kind::ALL.iter().map(|&kind| tab(tr(kind.verb()), Some(kind))).collect();
    tabs.extend((!form.is_example).then(|| tab(tr("Check the table"), None)));
    chips(tabs)
}

fn overlay(scene: &Rc<Scene>, overlay: &Overlay, act: &Callback<Action>) -> Html {
    let (title, content) = match overlay.clone() {
        Overlay::Editor(topic) => (
            tr("Edit the position"),
            html! { <Editor {scene} {topic} edit={act.reform(Action::Edit)} /> },
        ),
        Overlay::Map(title, tap) => {
            (title, html! { <Excerpt {scene} hexes={Vec::from_iter(scene.table.hexes())} {tap} /> })
        }
        Overlay::Link(link) => (
            tr("Copy this link"),
            html! { <input aria-label={tr("The link")} readonly=true value={link} /> },
        ),
    };
    let close = act.reform(|()| Action::Open(None));
    let done = button("primary", tr("Done"), sends(&close, ()));
    html! { <Dialog {title} class="drawer wide" {close}>{ content }{ done }</Dialog> }
}
