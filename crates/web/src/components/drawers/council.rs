//! The part of a player's sheet that is for the council: representatives and promissory notes.

use custodian_game::Move;
use custodian_language::tr;
use custodian_rules::council::{self, Promise, Representative, representative};
use custodian_rules::deck;
use custodian_table::{CardId, Edit, Effect, PlayerId};
use yew::prelude::*;

use super::{Drawers, section};
use crate::action::Action;
use crate::components::controls::{chips, folded};
use crate::components::text::tr_html;
use crate::components::{card, text};
use crate::scene::sends;

impl Drawers<'_> {
    pub(super) fn representatives(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let is_dead = |it: &Representative| representative::is_dead(pos, it.card);
        let tile = |it: Representative| match is_dead(&it) {
            true => card::tile(scene, it.card, Some("spent"), tr("dead").into(), Html::default()),
            false => {
                card::tile(scene, it.card, None, text::message(scene, &it.text()), Html::default())
            }
        };
        let toggle = |it: Representative| {
            let label = match is_dead(&it) {
                true => tr!("Revive {}", scene.title(it.card)),
                false => tr!("Kill {}", scene.title(it.card)),
            };
            (label, representative::epitaph(it.card, player), !is_dead(&it))
        };
        let mut tiles: Vec<Html> = representative::all(pos, player).map(tile).collect();
        tiles.extend(self.corrections(
            tr("Correct who is alive"),
            representative::all(pos, player).map(toggle).collect(),
        ));
        section(tr("Representatives"), "tiles", tiles)
    }

    pub(super) fn promissory_notes(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let mut promises = council::promises(pos);
        promises.retain(|it| [it.giver, it.holder].contains(&player));
        let tile = |it: &Promise| {
            let whose = match it.holder == player {
                true => tr_html!("from {}", text::player(scene, it.giver)),
                false => tr_html!("given to {}", text::player(scene, it.holder)),
            };
            match it.note {
                CardId::NONE => html! { <p class="aside">{ tr_html!("A note {}", whose) }</p> },
                note => card::tile(
                    scene,
                    note,
                    (it.giver == player).then_some("spent"),
                    whose,
                    Html::default(),
                ),
            }
        };
        let mut tiles: Vec<Html> = promises.iter().map(tile).collect();
        let is_covered = promises.iter().any(|it| it.note == CardId::NONE);
        if is_covered && self.is_person(player) && !pos.has_real_cards(player) {
            tiles.push(card::veil(scene, player, tr("Show my promissory notes"), self.act));
        }
        let held = promises.iter().filter(|it| {
            it.holder == player && (pos.has_real_cards(player) || it.note != CardId::NONE)
        });
        let back = held.map(|it| {
            (
                tr!("Return one to {}", scene.title(it.giver)),
                council::given(it.note, it.giver, player),
                false,
            )
        });
        let is_real = pos.has_real_cards(player) && pos.rules.deck(deck::PROMISSORY_NOTE).is_some();
        let others = pos.clockwise_after(player).into_iter().filter(|_| is_real);
        let taken = others.map(|it| {
            (
                tr!("Take one from {}", scene.title(it)),
                council::given(CardId::NONE, it, player),
                true,
            )
        });
        tiles.extend(self.corrections(tr("Correct the notes held"), back.chain(taken).collect()));
        section(tr("Promissory notes"), "tiles", tiles)
    }

    /// Folded buttons that each begin or end an effect.
    pub(super) fn corrections(
        &self,
        title: &str,
        edits: Vec<(String, Effect, bool)>,
    ) -> Option<Html> {
        self.sitting.prompt().filter(|_| !edits.is_empty())?;
        let chip = |(label, effect, begun): (String, Effect, bool)| {
            let edit = Action::Play(Move::Edit(vec![Edit::Effect(effect, begun)]));
            html! { <button class="chip" onclick={sends(self.act, edit)}>{ label }</button> }
        };
        Some(folded(title, chips(edits.into_iter().map(chip).collect())))
    }
}
