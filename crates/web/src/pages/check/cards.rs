//! The controls for questions about a card: a technology, an objective or an action card.

use custodian_engine::{Card, Window};
use custodian_language::tr;
use custodian_rules::checker::{self, Enquiry};
use custodian_rules::{deck, sheet};
use custodian_table::{Arrange, CardId, DeckId, Key, PlanetId};
use yew::prelude::*;

use super::form::Form;
use super::planets::held;
use super::{Action, Overlay};
use crate::components::card::worth;
use crate::components::controls::{aside, button, chip, chips, group};
use crate::components::editor::Topic;
use crate::components::finder::{Entry, finder};

impl Form<'_> {
    pub fn researching(&self, technology: CardId, price: Option<i32>) -> Vec<Html> {
        let ask = |technology, price| {
            Action::Ask(Enquiry::Research { player: self.me, technology, price })
        };
        let way = |(label, to): (&str, Option<i32>)| {
            chip(label.into(), to == price, self.does(ask(technology, to)))
        };
        let ways = chips(
            [(tr("Bought"), Some(checker::technology_price(self.pos))), (tr("Free"), None)]
                .map(way)
                .into(),
        );
        let mut parts = vec![
            self.card(tr("Technology"), &[deck::TECHNOLOGY], technology, &|it| ask(it, price)),
            ways,
        ];
        parts.extend((price.is_some() || self.bearings.planets_on_research).then(|| self.wealth()));
        parts
    }

    pub fn scoring(&self, objective: CardId) -> Vec<Html> {
        let ask = |objective| Action::Ask(Enquiry::Score { player: self.me, objective });
        let decks = [deck::STAGE_ONE, deck::STAGE_TWO, deck::SECRET, deck::PRELIMINARY];
        vec![
            self.card(tr("Objective"), &decks, objective, &ask),
            self.wealth(),
            self.to_the_board(),
        ]
    }

    pub fn playing(&self, card: CardId, moment: Key) -> Vec<Html> {
        let ask = |card, moment| Action::Ask(Enquiry::Play { player: self.me, card, moment });
        let line =
            |it: Window| ("", self.scene.phrase(it.timing), it.key == moment, ask(card, it.key));
        let mut moments = checker::moments(self.pos.rules);
        // A game may stand at a moment that no action card names.
        moments.extend(self.pos.rules.window(moment).filter(|it| !moments.contains(it)));
        let stage = tr(
            "You have a fleet and troops over an enemy planet, and an enemy cruiser is there too.",
        );
        vec![
            self.card(tr("Action card"), &[deck::ACTION], card, &|it| ask(it, moment)),
            group(
                tr("When"),
                vec![self.menu(tr("Moment"), moments.into_iter().map(line).collect())],
            ),
            group(
                tr("On the board"),
                vec![aside(if self.is_example { stage } else { "" }), self.to_the_board()],
            ),
        ]
    }

    /// A menu of the cards of some decks, and what the chosen one says.
    fn card(
        &self,
        title: &'static str,
        decks: &[DeckId],
        now: CardId,
        ask: &dyn Fn(CardId) -> Action,
    ) -> Html {
        let rules = self.pos.rules;
        let mut cards: Vec<&Card> = rules.cards().filter(|it| decks.contains(&it.deck)).collect();
        cards.arrange_by(|card| (card.deck, tr(card.name)));
        let line = |card: &Card| {
            let heading =
                rules.deck(card.deck).filter(|_| decks.len() > 1).map_or("", |it| it.name);
            (tr(heading), tr(card.name).into(), card.id == now, ask(card.id))
        };
        group(
            title,
            vec![
                self.menu(title, cards.into_iter().map(line).collect()),
                aside(tr(rules.card(now).summary)),
            ],
        )
    }

    /// Planets and trade goods. A home planet stays in sight when it is lost.
    fn wealth(&self) -> Html {
        let (pos, me) = (self.pos, self.me);
        let (mut shown, mut others) = (Vec::new(), Vec::new());
        let is_home = |planet: PlanetId| sheet::home_planets(pos, me).any(|it| it == planet);
        for planet in pos.planets() {
            let (name, mine) = (self.scene.title(planet), pos.owner(planet) == Some(me));
            let edits = vec![held(planet, (!mine).then_some(me))];
            if is_home(planet) {
                shown.insert(0, self.toggle(&tr!("{} (home)", name), mine, edits));
            } else if mine {
                shown.push(self.toggle(&name, true, edits));
            } else {
                let take = self.act.reform(move |()| Action::Edit(edits.clone()));
                others.push(Entry::new(name, worth(self.scene, planet), take));
            }
        }
        group(
            tr("Your planets and goods"),
            vec![chips(shown), finder(tr("Add a planet"), others), self.goods()],
        )
    }

    fn to_the_board(&self) -> Html {
        let fleet = self.pos.units.of(self.me).find(|it| it.in_space());
        let topic = Topic::System(fleet.map(|it| it.system).unwrap_or_default());
        button(
            "",
            tr("Change the units on the board"),
            self.does(Action::Open(Some(Overlay::Editor(topic)))),
        )
    }
}
