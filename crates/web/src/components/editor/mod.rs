//! The editor for anything on a table. It reads a position and sends edits, and knows nothing of
//! a running game.

mod card;
mod galaxy;
mod game;
mod house_rules;
mod player;
mod ships;
mod system;
mod tokens;
pub mod tracking;

use std::rc::Rc;

use custodian_engine::{Card, Position};
use custodian_language::{capitalised, tr};
use custodian_table::{CardId, Edit, Hex, Item, Key, Level, PlayerId, Spot};
use yew::prelude::*;

use super::controls::{self, Click, chip, chips};
use super::finder::Entry;
use super::icon::Icon;
use crate::scene::{Scene, sends};

/// A page of the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Game,
    Player(PlayerId),
    Card(Option<CardId>),
    System(Hex),
    /// With the hex whose tile is named next: by default, the first that lies face down.
    Galaxy(Option<Hex>),
    HouseRules,
    Tracking,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// The page to begin on.
    pub topic: Topic,
    /// Takes edits that belong together, to be made in order.
    pub edit: Callback<Vec<Edit>>,
    /// More for the top of [`Topic::Game`].
    #[prop_or_default]
    pub children: Html,
}

/// The open page, and what has been chosen on it towards an edit.
#[derive(Clone)]
pub struct Editor {
    topic: Topic,
    /// Whose units are shown.
    owner: Option<PlayerId>,
    /// Which copy of a card is moved.
    from: Option<Spot>,
    /// What a new effect names.
    named: Vec<Item>,
    /// The sequence and step of a new house rule.
    step: Option<(Key, Key)>,
}

impl Editor {
    fn at(topic: Topic) -> Self {
        Self { topic, owner: None, from: None, named: Vec::new(), step: None }
    }
}

impl Component for Editor {
    type Message = Self;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        Self::at(cx.props().topic)
    }

    fn update(&mut self, _: &Context<Self>, next: Self) -> bool {
        *self = next;
        true
    }

    fn changed(&mut self, cx: &Context<Self>, old: &Props) -> bool {
        if cx.props().topic != old.topic {
            *self = Self::at(cx.props().topic);
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { scene, edit, children, .. } = cx.props();
        let set = cx.link().callback(|next| next);
        let page = Page { scene, pos: scene.pos(), edit, state: self, set };
        let parts = match self.topic {
            Topic::Game => page.game(children.clone()),
            Topic::Player(player) if player.index() < page.pos.players.len() => page.player(player),
            Topic::Player(_) => Vec::new(),
            Topic::Card(card) => page.card(card),
            Topic::System(hex) => page.system(hex),
            Topic::Galaxy(hex) => page.galaxy(hex),
            Topic::HouseRules => page.house_rules(),
            Topic::Tracking => page.tracking(),
        };
        let tabs = page.tabs();
        let is_open = |topic| std::mem::discriminant(topic) == std::mem::discriminant(&self.topic);
        let open = tabs.iter().find(|(_, topic)| is_open(topic)).map_or("", |(name, _)| name);
        let tab =
            |&(name, topic): &(&str, Topic)| chip(name.into(), name == open, page.opens(topic));
        html! {
            <div class="editor">
                <nav key="tabs" aria-label={tr("What to edit")}>{ chips(tabs.iter().map(tab).collect()) }</nav>
                <div key={open} class="editor-page">{ for parts }</div>
            </div>
        }
    }
}

/// What every page is drawn from.
struct Page<'a> {
    scene: &'a Scene,
    pos: Position<'a>,
    edit: &'a Callback<Vec<Edit>>,
    state: &'a Editor,
    set: Callback<Editor>,
}

impl Page<'_> {
    fn tabs(&self) -> Vec<(&'static str, Topic)> {
        let mut tabs = vec![
            (tr("Game"), Topic::Game),
            (tr("Players"), Topic::Player(PlayerId::default())),
            (tr("Cards"), Topic::Card(None)),
        ];
        if self.pos.tracks(Level::Board) {
            tabs.extend([
                (tr("Units"), Topic::System(Hex::CENTRE)),
                (tr("Map"), Topic::Galaxy(None)),
            ]);
        }
        if !self.pos.watched {
            tabs.extend([
                (tr("House rules"), Topic::HouseRules),
                (tr("Tracking"), Topic::Tracking),
            ]);
        }
        tabs
    }

    fn opens(&self, topic: Topic) -> Click {
        sends(&self.set, Editor::at(topic))
    }

    fn makes(&self, edits: Vec<Edit>) -> Click {
        sends(self.edit, edits)
    }

    fn toggle(&self, label: &str, pressed: bool, edit: Edit) -> Html {
        chip(label.into(), pressed, self.makes(vec![edit]))
    }

    /// A chip for each player. `state` says whether it is pressed, and the edit that a tap makes.
    fn players(&self, state: &dyn Fn(PlayerId) -> (bool, Edit)) -> Html {
        controls::players(self.scene, &|player| {
            let (pressed, edit) = state(player);
            (pressed, self.makes(vec![edit]))
        })
    }

    fn number(&self, name: &str, now: i32, edit: Box<dyn Fn(i32) -> Edit>) -> Html {
        let set = self.edit.reform(move |number| vec![edit(number)]);
        controls::line(capitalised(name).into(), vec![controls::stepper(name, now, set)])
    }

    fn remover(&self, name: &str, edits: Vec<Edit>) -> Html {
        Icon::TRASH.button(tr!("Remove {}", name), self.makes(edits))
    }

    /// Something to find by name, and the edits that choosing it makes.
    fn entry(&self, item: Item, detail: Html, edits: Vec<Edit>) -> Entry {
        Entry::new(self.scene.title(item), detail, self.edit.reform(move |()| edits.clone()))
    }

    /// A card to find by name, whose page then opens.
    fn card_entry(&self, card: &Card) -> Entry {
        let page = Editor::at(Topic::Card(Some(card.id)));
        Entry::new(
            tr(card.name).into(),
            tr(card.summary).into(),
            self.set.reform(move |()| page.clone()),
        )
    }
}
