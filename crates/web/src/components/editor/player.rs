//! A player's sheet: points, counters, cards, planets, trade and who sits there.

use custodian_engine::{Card, Race};
use custodian_language::tr;
use custodian_rules::deck;
use custodian_rules::sheet::{self, Objective};
use custodian_table::{
    Agreement, CardId, Controller, Edit, HouseRule, Level, PlayerId, Pool, Seat, Spot,
};
use yew::prelude::*;

use super::{Page, Topic};
use crate::components::card::worth;
use crate::components::controls::{self, block, chip, chips, folded, group, line, text_field};
use crate::components::finder::finder;
use crate::wording::plural;

impl Page<'_> {
    pub(super) fn player(&self, player: PlayerId) -> Vec<Html> {
        let mut parts = vec![
            controls::players(self.scene, &|it| (it == player, self.opens(Topic::Player(it)))),
            block("numbers", self.numbers(player)),
            group(tr("Strategy cards"), self.strategy_cards(player)),
        ];
        parts.extend(
            sheet::has_points(self.pos.rules).then(|| group(tr("Scored"), self.scores(player))),
        );
        if self.pos.tracks(Level::Empires) {
            parts.extend([
                group(tr("Planets"), self.planets(player)),
                group(tr("Technologies"), self.technologies(player)),
            ]);
            if !sheet::has_transactions(self.pos.rules) {
                parts.push(group(tr("Trade agreements"), self.agreements(player)));
            }
        }
        parts.push(folded(
            &self.scene.phrase("Name, race and seat"),
            block("group", self.seat(player)),
        ));
        parts
    }

    fn numbers(&self, player: PlayerId) -> Vec<Html> {
        let (pos, sheet) = (self.pos, &self.pos[player]);
        let mut parts = Vec::from_iter(self.scene.score(player).map(|score| {
            let points =
                move |to| Edit::Points { player, source: CardId::NONE, points: to - score };
            self.number(tr("Victory points"), score, Box::new(points))
        }));
        if pos.tracks(Level::Empires) {
            let goods = Box::new(move |count| Edit::Goods(player, count));
            parts.push(self.number(tr("Trade goods"), sheet.goods, goods));
            if sheet::has_transactions(pos.rules) {
                let commodities = Box::new(move |count| Edit::Commodities(player, count));
                parts.push(self.number(tr("Commodities"), sheet.commodities, commodities));
            }
        }
        if !pos.tracks(Level::Board) {
            return parts;
        }
        for pool in Pool::ALL {
            let edit = Box::new(move |count| Edit::Pool(player, pool, count));
            parts.push(self.number(&self.scene.title(pool), sheet.pools[pool], edit));
        }
        for deck in
            pos.rules.decks().filter(|it| deck::HELD.contains(&it.id) && pos.has_real_cards(player))
        {
            let (id, size) = (deck.id, sheet.hand_size(deck.id));
            let known: i32 = sheet.hand_of(id).map(|_| 1).sum();
            let edit = Box::new(move |count: i32| Edit::Unknown(player, id, count - known));
            parts.push(self.number(&plural(deck.name), size, edit));
        }
        parts
    }

    /// A strategy card is taken from whoever has it.
    fn strategy_cards(&self, player: PlayerId) -> Vec<Html> {
        let (pos, sheet) = (self.pos, &self.pos[player]);
        let held = |card: &Card| {
            let has = sheet.cards.contains(&card.id);
            let to = if has { Spot::Box } else { Spot::FaceUp(player) };
            chip(tr(card.name).into(), has, self.makes(self.moving(card.id, to)))
        };
        let used = |card: CardId| {
            let (label, used) = (self.scene.title(card), sheet.used.contains(&card));
            self.toggle(&tr!("Has used {}", label), used, Edit::Used(player, card, !used))
        };
        let mut states: Vec<Html> = sheet::strategy_cards(pos, player).map(used).collect();
        states.push(self.toggle(
            tr("Has passed"),
            sheet.passed,
            Edit::Passed(player, !sheet.passed),
        ));
        vec![chips(pos.rules.cards_in(deck::STRATEGY).map(held).collect()), chips(states)]
    }

    fn scores(&self, player: PlayerId) -> Vec<Html> {
        let sheet = &self.pos[player];
        let mut parts = Vec::new();
        for score in sheet.scores.iter().filter(|score| score.source != CardId::NONE) {
            let (source, name) = (score.source, self.scene.title(score.source));
            let undone = Edit::Points { player, source, points: -score.points };
            let label = format!("{name}: {}", tr!("{} point{s}", score.points));
            parts.push(line(label.into(), vec![self.remover(&name, vec![undone])]));
        }
        let token = sheet::mecatol_rex(self.pos).and_then(|it| sheet::custodians_on(self.pos, it));
        let is_open = |card: &&Card| {
            token == Some(card.id)
                || card.detail::<Objective>().is_some() && !sheet.has_scored(card.id)
        };
        let entry = |card: &Card| {
            self.entry(card.id.into(), tr(card.summary).into(), vec![self.scoring(player, card.id)])
        };
        let open = self.pos.rules.cards().filter(is_open);
        parts.push(finder(tr("Score an objective"), open.map(entry).collect()));
        parts
    }

    fn planets(&self, player: PlayerId) -> Vec<Html> {
        let (pos, owner) = (self.pos, Some(player));
        let mut parts = Vec::new();
        for held in pos.holdings_of(player) {
            let (planet, name) = (held.planet, self.scene.title(held.planet));
            let turned = Edit::Planet { planet, owner, exhausted: !held.exhausted };
            let lost = Edit::Planet { planet, owner: None, exhausted: false };
            let controls = vec![
                self.toggle(tr("Exhausted"), held.exhausted, turned),
                self.remover(&name, vec![lost]),
            ];
            parts.push(line(name.into(), controls));
        }
        let entry = |planet| {
            let taken = Edit::Planet { planet, owner, exhausted: false };
            self.entry(planet.into(), worth(self.scene, planet), vec![taken])
        };
        let others = pos.planets().filter(|&planet| pos.owner(planet) != owner);
        parts.push(finder(tr("Add a planet"), others.map(entry).collect()));
        parts
    }

    fn technologies(&self, player: PlayerId) -> Vec<Html> {
        let (mut parts, mut entries, here) = (Vec::new(), Vec::new(), Spot::FaceUp(player));
        for Card { id, name, summary, .. } in self.pos.rules.cards_in(deck::TECHNOLOGY) {
            let (name, summary) = (tr(name), tr(summary));
            let moved = |from, to| vec![Edit::Card { card: *id, from, to }];
            if self.pos[player].cards.contains(id) {
                let used = self.pos[player].used.contains(id);
                let can_be_spent = used
                    || sheet::has_transactions(self.pos.rules)
                        && self.pos.rules.card(*id).abilities().iter().any(|it| it.is_optional());
                let spent = can_be_spent
                    .then(|| self.toggle(tr("Exhausted"), used, Edit::Used(player, *id, !used)));
                let remover = self.remover(name, moved(here, Spot::Box));
                parts.push(line(name.into(), spent.into_iter().chain([remover]).collect()));
            } else {
                entries.push(self.entry((*id).into(), summary.into(), moved(Spot::Box, here)));
            }
        }
        parts.push(finder(tr("Add a technology"), entries));
        parts
    }

    /// A new agreement uses each side's first free contract, whose value can then be changed.
    fn agreements(&self, player: PlayerId) -> Vec<Html> {
        let pos = self.pos;
        let offer = |it| (it, sheet::free_contracts(pos, it).first().copied().unwrap_or(1));
        let partner = |other: PlayerId| {
            let has = pos.partners(player).any(|it| it == other);
            let edit = Edit::Agreement(Agreement([offer(player), offer(other)]), !has);
            self.toggle(&self.scene.title(other), has, edit)
        };
        let mut parts = vec![chips(pos.clockwise_after(player).into_iter().map(partner).collect())];
        for deal in pos.agreements.iter().filter(|deal| deal.partner_of(player).is_some()) {
            let [one, other] = deal.0;
            for ((giver, value), back) in [(one, other), (other, one)] {
                let name = tr!(
                    "Contract from {} to {}",
                    self.scene.title(giver),
                    self.scene.title(back.0)
                );
                let edit = move |value| Edit::Agreement(Agreement([(giver, value), back]), true);
                parts.push(self.number(&name, value, Box::new(edit)));
            }
        }
        parts
    }

    fn seat(&self, player: PlayerId) -> Vec<Html> {
        let (pos, sheet) = (self.pos, &self.pos[player]);
        let (id, seat) =
            (sheet.seat, pos.seats.get(sheet.seat.index()).cloned().unwrap_or_default());
        let controller = seat.controller;
        let rename = self.edit.reform(move |name| vec![Edit::Seat(id, Seat { name, controller })]);
        let remark = self.edit.reform(move |text| vec![Edit::Remark(player, text)]);
        let is_bot = controller == Controller::Steward;
        let controller = if is_bot { Controller::Person } else { Controller::Steward };
        let race = |race: &Race| {
            self.toggle(tr(race.name), sheet.race == Some(race.id), Edit::Race(player, race.id))
        };
        let out = sheet.eliminated;
        vec![
            text_field(tr("A new name"), tr("Rename"), Seat::LONGEST_NAME, rename),
            chips(pos.rules.races().map(race).collect()),
            chips(vec![
                self.toggle(
                    tr("Played by the steward"),
                    is_bot,
                    Edit::Seat(id, Seat { controller, ..seat }),
                ),
                self.toggle(tr("Out of the game"), out, Edit::Eliminated(player, !out)),
            ]),
            text_field(tr("A remark for the log"), tr("Note"), HouseRule::LONGEST, remark),
        ]
    }
}
