//! The part of a player's sheet that is for transactions: neighbours and promissory notes.

use custodian_game::Move;
use custodian_language::tr;
use custodian_rules::sheet::{self, NoteHeld};
use custodian_table::{CardId, Edit, Level, PlayerId};
use yew::prelude::*;

use super::{Drawers, section};
use crate::action::Action;
use crate::components::controls::{aside, chips, folded};
use crate::components::finder::{Entry, finder};
use crate::components::text::tr_html;
use crate::components::{card, text};
use crate::scene::sends;

impl Drawers<'_> {
    pub(super) fn neighbours(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let neighbours = sheet::neighbours(pos, player);
        let mut parts = Vec::from_iter(pos.tracks(Level::Board).then(|| match neighbours[..] {
            [] => aside(tr("No neighbours. Transactions on a turn are between neighbours.")),
            _ => html! { <p class="holders">{ tr("Neighbours:") }{ for neighbours.iter().map(|&it| text::player(scene, it)) }</p> },
        }));
        parts.extend(self.gifts(player).map(|it| folded(tr("Hand over trade goods at once"), it)));
        section(tr("Trade"), "group", parts)
    }

    /// The notes that have changed hands in full, and those that have not by name.
    pub(super) fn notes(&self, player: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let all = sheet::notes(pos);
        let (mut tiles, mut own, mut is_covered) = (Vec::new(), Vec::new(), false);
        for note in all.iter().filter(|it| [it.owner, it.holder].contains(&player)) {
            let (way, other) = match (note.holder == player, note.is_face_up) {
                (true, true) => (tr("face up, from {}"), note.owner),
                (true, false) => (tr("from {}"), note.owner),
                (false, _) => (tr("held by {}"), note.holder),
            };
            let whose = text::filled(way, &[text::player(scene, other)]);
            is_covered |= note.card == CardId::NONE;
            if note.card == CardId::NONE {
                tiles.push(html! { <p class="aside">{ tr_html!("A note {}", whose) }</p> });
            } else if other == player {
                let onclick = scene.explains(custodian_table::Citation::from(note.card));
                own.push(
                    html! { <button class="chip" {onclick}>{ scene.title(note.card) }</button> },
                );
            } else {
                let class = (note.owner == player).then_some("spent");
                tiles.push(card::tile(scene, note.card, class, whose, Html::default()));
            }
        }
        if is_covered && self.is_person(player) {
            tiles.push(card::veil(scene, player, tr("Show my promissory notes"), self.act));
        }
        tiles.extend((!own.is_empty()).then(|| chips(own)));
        tiles.extend(self.note_corrections(player, &all));
        section(tr("Promissory notes"), "tiles", tiles)
    }

    fn note_corrections(&self, player: PlayerId, notes: &[NoteHeld]) -> Option<Html> {
        self.sitting.prompt().filter(|_| self.is_person(player))?;
        let (mut buttons, mut entries) = (Vec::new(), Vec::new());
        for &note in notes.iter().filter(|it| it.card != CardId::NONE && it.owner != player) {
            let name = tr!("{} of {}", self.scene.title(note.card), self.scene.title(note.owner));
            let becomes = |next: Option<NoteHeld>| {
                let old = (note.holder != note.owner).then(|| Edit::Effect(note.effect(), false));
                let new = next.map(|it| Edit::Effect(it.effect(), true));
                Action::Play(Move::Edit(old.into_iter().chain(new).collect()))
            };
            if note.holder != player {
                let take = becomes(Some(NoteHeld { holder: player, ..note }));
                entries.push(Entry::new(
                    name,
                    Html::default(),
                    self.act.reform(move |()| take.clone()),
                ));
                continue;
            }
            let turned = NoteHeld { is_face_up: !note.is_face_up, ..note };
            for (label, next) in
                [(tr!("Return {}", name), None), (tr!("Turn over {}", name), Some(turned))]
            {
                let onclick = sends(self.act, becomes(next));
                buttons.push(html! { <button class="chip" {onclick}>{ label }</button> });
            }
        }
        let parts = html! { <>{ chips(buttons) }{ finder(tr("Take a note"), entries) }</> };
        Some(folded(tr("Correct the notes held"), parts))
    }
}
