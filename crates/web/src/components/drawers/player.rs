//! A player's sheet.

use custodian_game::Move;
use custodian_language::{capitalised, tr};
use custodian_rules::deck;
use custodian_rules::sheet::{self, Objective};
use custodian_table::{CardId, Controller, Edit, Level, PlayerId, Pool};
use yew::prelude::*;

use super::{Drawers, section};
use crate::action::{Action, Drawer};
use crate::components::editor::Topic;
use crate::components::text::tr_html;
use crate::components::{assistant, card, text};
use crate::scene::sends;
use crate::wording::{counted, listed, plural};

impl Drawers<'_> {
    pub(super) fn player(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let sheet = &pos[player];
        let mut facts = Vec::from_iter(
            scene.score(player).map(|it| card::fact(tr("Victory points"), it.into())),
        );
        let is_solo_bot = pos.has_solo_bots() && pos.is_bot(player);
        let has_transactions = sheet::has_transactions(pos.rules);
        if pos.tracks(Level::Board) {
            facts.extend(Pool::ALL.map(|it| match it {
                Pool::Strategy if is_solo_bot => self.imperial_markers(player),
                _ => card::fact(&scene.title(it), sheet.pools[it].into()),
            }));
        }
        if pos.tracks(Level::Empires) {
            let commodities =
                tr!("{} of {}", sheet.commodities, sheet::most_commodities(pos, player));
            facts.push(card::fact(tr("Trade goods"), sheet.goods.into()));
            facts.extend(
                has_transactions.then(|| card::fact(tr("Commodities"), commodities.into())),
            );
            facts.push(card::fact(tr("Votes"), sheet::votes(pos, player).into()));
        }
        let given = sheet::cards_given(pos, player).map(|(deck, count)| {
            card::fact(&tr!("{} given", capitalised(&plural(deck.name))), count.into())
        });
        let face_up = |card: CardId| {
            let used = sheet.used.contains(&card);
            card::tile(
                scene,
                card,
                used.then_some("spent"),
                used.then(|| card::spent(scene, card)).into_iter().collect(),
                Html::default(),
            )
        };
        let decks = pos.rules.decks().map(|deck| {
            let held = pos.rules.cards_in(deck.id).filter(|card| {
                pos.has(player, card.id)
                    && !(card.deck == deck::SECRET && sheet.has_scored(card.id))
            });
            section(
                &capitalised(tr(deck.name)),
                "tiles",
                held.map(|card| face_up(card.id)).collect(),
            )
        });
        let name = text::player_and_sitter(scene, player);
        let scores = sheet.scores.iter().map(|score| {
            card::tile(
                scene,
                score.source,
                None,
                tr!("{} point{s} in round {}", score.points, score.round).into(),
                Html::default(),
            )
        });
        html! {
            <>
                { self.tabs(player, Drawer::Player) }
                <p>{ if pos.speaker == player { tr_html!("{} is the Speaker", name) } else { name } }</p>
                { assistant::editing(self.sitting, tr("Edit this sheet"), Topic::Player(player), self.act) }
                <dl class="facts">{ for facts }{ given }</dl>
                <div class="sheet">
                    { self.hand(player) }
                    { self.discretion(player) }
                    if has_transactions {
                        { self.neighbours(player) }{ (!pos.has_solo_bots()).then(|| self.notes(player)) }
                    } else {
                        { self.trade(player) }{ self.promissory_notes(player) }
                    }
                    { self.leaders(player) }
                    { self.captives(player) }
                    { self.representatives(player) }
                    { section(tr("Planets"), "tiles small", pos.holdings_of(player).map(|it| card::planet(scene, it)).collect()) }
                    { for decks }
                    { is_solo_bot.then(|| self.upgrade_deck(player)) }
                    { section(tr("Scored"), "tiles", scores.collect()) }
                    { self.units(player) }
                    { self.veterans(player) }
                </div>
            </>
        }
    }

    fn hand(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let sheet = &pos[player];
        let tile = |card: CardId| match pos.rules.card(card).detail::<Objective>() {
            Some(_) => self.objective(card, Some(player)),
            None => card::tile(scene, card, None, card::kind(scene, card), Html::default()),
        };
        if sheet.hand.iter().all(|card| card.face.is_some()) {
            let others = sheet.hand.iter().filter(|card| !deck::GIVEN.contains(&card.deck));
            let given = pos.rules.decks().filter(|it| deck::GIVEN.contains(&it.id)).map(|it| {
                section(
                    &capitalised(&plural(it.name)),
                    "tiles",
                    sheet.hand_of(it.id).map(tile).collect(),
                )
            });
            return html! {
                <>
                    { section(tr("Hand"), "tiles", others.filter_map(|card| card.face).map(tile).collect()) }
                    { for given }
                </>
            };
        }
        let backs = pos.rules.decks().filter(|deck| sheet.hand_size(deck.id) > 0);
        let backs: Vec<_> =
            backs.map(|deck| counted(sheet.hand_size(deck.id), deck.name)).collect();
        let hidden = html! {
            if self.is_person(player) && !pos.has_real_cards(player) {
                { card::veil(scene, player, &tr!("Show my {}", listed(&backs)), self.act) }
            } else {
                <p class="aside">{ listed(&backs) }</p>
            }
        };
        section(tr("Hand"), "tiles", vec![hidden])
    }

    /// Being asked to react shows that one holds a card, unless one is always asked.
    fn discretion(&self, player: PlayerId) -> Html {
        let pos = self.scene.pos();
        let always = pos[player].always_asked;
        let toggle = Action::Play(Move::Edit(vec![Edit::AlwaysAsked(player, !always)]));
        html! {
            if self.is_person(player) && !pos.has_real_cards(player) && pos.outcome.is_none() && self.sitting.game().post().is_none() {
                <div class="chips">
                    <button class="chip" aria-pressed={always.to_string()} onclick={sends(self.act, toggle)}>
                        { tr("Ask me to react even with no card that fits") }
                    </button>
                </div>
            }
        }
    }

    pub(super) fn is_person(&self, player: PlayerId) -> bool {
        let seat = self.scene.table.seats.get(self.scene.table[player].seat.index());
        !self.scene.table.watched && seat.is_some_and(|seat| seat.controller == Controller::Person)
    }

    fn trade(&self, from: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let deals = pos.agreements.iter().filter_map(|it| it.partner_of(from)).map(|(partner, value)| {
            let lying = custodian_rules::council::goods_on_agreement(pos, from, partner);
            let lying = (lying > 0).then(|| tr!("On it: {} trade good{s} to collect.", lying));
            let goods = tr!("{} trade good{s}", value);
            html! { <p>{ tr_html!("An agreement with {} brings {}.", text::player(scene, partner), goods) }{ " " }{ lying }</p> }
        });
        let free: Vec<String> =
            sheet::free_contracts(pos, from).iter().map(i32::to_string).collect();
        html! {
            <section aria-label={tr("Trade")}>
                <h3>{ tr("Trade") }</h3>
                { for deals }
                <p class="aside">
                    { tr!("{} trade good{s}", pos[from].goods) }{ ". " }
                    { (!free.is_empty()).then(|| tr!("Contracts to offer: {}.", free.join(tr(" and ")))) }
                </p>
                { self.gifts(from) }
            </section>
        }
    }

    pub(super) fn gifts(&self, from: PlayerId) -> Option<Html> {
        let (scene, pos) = (self.scene, self.scene.pos());
        let is_own = self.sitting.seat.as_ref().is_some_and(|it| it.seat() == pos[from].seat);
        let gift = |to: PlayerId| {
            let give = sends(self.act, Action::Play(Move::Gift { from, to, goods: 1 }));
            html! { <button class="chip" onclick={give}>{ tr_html!("Give 1 to {}", text::player(scene, to)) }</button> }
        };
        let may_give =
            (self.is_person(from) || is_own) && pos[from].goods > 0 && pos.outcome.is_none();
        may_give.then(|| html! { <div class="chips">{ for pos.clockwise_after(from).into_iter().map(gift) }</div> })
    }
}
