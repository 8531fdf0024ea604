//! Playing a card from a real hand.

use custodian_engine::Card;
use custodian_game::{Game, Move, Playable};
use custodian_language::{mark, tr};
use custodian_rules::deck;
use custodian_table::{Edit, HouseRule, PlayerId};
use yew::prelude::*;

use super::Aid;
use crate::action::Action;
use crate::components::controls::{self, aside, block, folded, group, text_field};
use crate::components::finder::{Entry, Finder};
use crate::scene::Scene;

pub fn view(scene: &Scene, game: &Game, player: PlayerId, act: &Callback<Action>) -> Html {
    let who = controls::players(scene, &|it| (it == player, Aid::PlayCard(it).opener(act)));
    if !scene.table.has_real_cards(player) {
        return block(
            "editor-page",
            vec![who, aside(tr("This player’s cards are on the screen."))],
        );
    }
    let playable = game.playable(player);
    let entry = |card: &Card, detail: String, made: Move| {
        let choose = act.reform(move |()| Action::Play(made.clone()));
        Entry::new(tr(card.name).into(), detail.into(), choose)
    };
    let timely = |it: &Playable| {
        let card = scene.rules.card(it.card);
        entry(card, tr(card.summary).into(), Move::PlayCard(player, it.card))
    };
    let by_hand = |card: &Card| {
        let detail = tr!("To resolve by hand. {}", tr(card.summary));
        entry(card, detail, Move::Edit(vec![Edit::PlayedByHand(player, card.id)]))
    };
    let others = scene.rules.cards_in(deck::ACTION);
    let others = others.filter(|card| playable.iter().all(|it| it.card != card.id));
    let entries: Vec<Entry> = playable.iter().map(timely).chain(others.map(by_hand)).collect();

    let moment = |alike: &[Playable]| {
        let timing =
            alike.first().and_then(|it| it.passed).map_or(mark("Now"), |window| window.timing);
        group(&scene.phrase(timing), alike.iter().map(|it| timely(it).row).collect())
    };
    let mut fitting: Vec<Html> =
        playable.chunk_by(|a, b| a.passed == b.passed).map(moment).collect();
    if fitting.is_empty() {
        fitting.push(aside(tr("No card that Custodian resolves fits this moment. Type a name to play any card by hand.")));
    }
    let fitting = block("editor-page", fitting);
    let finder = html! { <Finder label={tr("The card’s name")} {entries}>{ fitting }</Finder> };
    block("editor-page", vec![who, finder, stranger(scene, player, act)])
}

fn stranger(scene: &Scene, player: PlayerId, act: &Callback<Action>) -> Html {
    let remark = |name: &str| tr!("plays {}", name);
    let sheet = &scene.table[player];
    let left =
        sheet.hand_size(deck::ACTION) - sheet.hand_of(deck::ACTION).map(|_| 1).sum::<i32>() - 1;
    let play = act.reform(move |name: String| {
        let mut edits = vec![Edit::Remark(player, remark(&name))];
        edits.extend((left >= 0).then_some(Edit::Unknown(player, deck::ACTION, left)));
        Action::Play(Move::Edit(edits))
    });
    let field = text_field(
        tr("What it is called"),
        tr("Play it"),
        HouseRule::LONGEST - remark("").len(),
        play,
    );
    folded(tr("A card that Custodian does not know"), field)
}
