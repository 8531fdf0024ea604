//! The cards that concern everybody: objectives and laws.

use custodian_language::tr;
use custodian_rules::council;
use custodian_rules::sheet::{self, Objective, Reward};
use custodian_table::{CardId, Effect, Face, PlayerId, Until, msg};
use yew::prelude::*;

use super::{Drawers, section};
use crate::components::text::tr_html;
use crate::components::{bar, card, text};

impl Drawers<'_> {
    pub(super) fn objectives(&self) -> Html {
        let pos = self.scene.pos();
        let viewer = pos.player_ids().find(|&it| Some(pos[it].seat) == self.sitting.viewer());
        let reader = viewer.or(self.sitting.prompt().map(|prompt| prompt.player));
        if !sheet::has_points(pos.rules) {
            return self.objectives_by_player();
        }
        let public: Vec<_> =
            sheet::public_objectives(pos).map(|it| self.objective(it, reader)).collect();
        let hand = viewer.into_iter().flat_map(|player| &pos[player].hand).filter_map(|it| it.face);
        let secret = hand.filter(|&card| pos.rules.card(card).detail::<Objective>().is_some());
        let own = |player| {
            let cards = council::objectives_open_to(pos, player).skip(public.len());
            let tiles = cards.map(|it| self.objective(it, Some(player))).collect();
            section(&tr!("For {} alone", self.scene.title(player)), "tiles", tiles)
        };
        let private: Html = pos.player_ids().map(own).collect();
        let special = council::special_objectives(pos).into_iter().map(|it| self.special(it));
        let target = sheet::victory_target(pos, reader.unwrap_or_default());
        html! {
            <>
                <p class="aside">
                    { tr!("The first to {} victory point{s} wins.", target) }{ " " }
                    if public.is_empty() { { tr("No public objective has been revealed yet.") }{ " " } }
                    { viewer.is_none().then_some(tr("A secret objective is on its player's sheet.")) }
                </p>
                { section(tr("Public"), "tiles", public) }
                { private }
                { section(tr("Special"), "tiles", special.collect()) }
                { section(tr("Your secret"), "tiles", secret.map(|it| self.objective(it, viewer)).collect()) }
            </>
        }
    }

    /// A special objective, with those who meet it now.
    fn special(&self, id: CardId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let holders = pos.player_ids().filter(|&player| council::meets_special(pos, player, id));
        let holders = holders
            .map(|it| html! { <span>{ tr_html!("{} meets it", text::player(scene, it)) }</span> });
        card::tile(scene, id, None, tr!("{} point{s}", 1).into(), holders.collect())
    }

    /// In a game without points, each player has one objective, which few have to show.
    fn objectives_by_player(&self) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let own = |player: PlayerId| {
            let tiles = sheet::own_objectives(pos, player).into_iter();
            section(
                &scene.title(player),
                "tiles",
                tiles.map(|it| self.objective(it, Some(player))).collect(),
            )
        };
        html! {
            <>
                <p class="aside">
                    { tr!("There are no victory points, and {}.", bar::finish(scene, PlayerId::default())) }{ " " }
                    { tr("A hidden objective is on its player's sheet.") }
                </p>
                { for pos.player_ids().map(own) }
            </>
        }
    }

    /// An objective, with who has scored it and how near the reader is.
    pub(super) fn objective(&self, id: CardId, reader: Option<PlayerId>) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let objective = pos.rules.card(id).detail::<Objective>();
        let worth = match council::reward(pos, reader.unwrap_or_default(), id) {
            Some(Reward::Points(points)) => tr!("{} point{s}", points),
            Some(Reward::Victory) => tr("wins the game").into(),
            Some(Reward::GameOver) | None => String::new(),
        };
        let scorers = pos.player_ids().filter(|&player| pos[player].has_scored(id));
        let scorers = scorers
            .map(|it| html! { <span>{ tr_html!("{} scored", text::player(scene, it)) }</span> });
        let is_open = |&it: &PlayerId| {
            !pos[it].has_scored(id) || council::frequency(pos, it, id) != council::Frequency::Once
        };
        let needs = objective.zip(reader.filter(is_open));
        let needs = needs.into_iter().flat_map(|(objective, player)| {
            let line = move |need: &sheet::Need| msg!("{} has {}", player, need.text(pos, player));
            objective.needs.iter().map(
                move |it| html! { <span class="need">{ text::message(scene, &line(it)) }</span> },
            )
        });
        card::tile(scene, id, None, worth.into(), needs.chain(scorers).collect())
    }

    pub(super) fn laws(&self) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let tile = |effect: &Effect| {
            let named = card::named(effect)
                .into_iter()
                .map(|it| html! { <span>{ text::message(scene, &msg!("{}", it)) }</span> });
            let note = match (effect.face, effect.until) {
                (Face::Against, _) => tr("voted down"),
                (_, Until::Discarded) => "",
                _ => tr("for now"),
            };
            card::tile(scene, effect.card, None, note.into(), named.collect())
        };
        let laws: Vec<&Effect> = sheet::laws(pos).collect();
        let others = pos
            .effects
            .iter()
            .filter(|it| matches!(it.face, Face::Front | Face::Against) && !laws.contains(it));
        let waiting =
            |card| card::tile(scene, card, None, card::kind(scene, card), Html::default());
        let shown = |player| {
            let card = council::shown_agenda(pos, player)?;
            Some(card::tile(
                scene,
                card,
                None,
                card::kind(scene, card),
                text::player(scene, player),
            ))
        };
        html! {
            <>
                if let Some(direction) = council::cycler_direction(pos) {
                    <p class="aside">{ tr!("The Rotation Cycler points {}: picks, secondaries and votes go that way.", tr(direction)) }</p>
                }
                { section(tr("Shown agendas"), "tiles", pos.player_ids().filter_map(shown).collect()) }
                if laws.is_empty() {
                    <p class="aside">{ tr("The council has passed no law that is still in force.") }</p>
                }
                { section(tr("In force"), "tiles", laws.iter().map(|it| tile(it)).collect()) }
                { section(tr("Face up, for a later council"), "tiles", council::docket(pos).into_iter().map(waiting).collect()) }
                { section(tr("Other effects"), "tiles", others.map(tile).collect()) }
            </>
        }
    }
}
