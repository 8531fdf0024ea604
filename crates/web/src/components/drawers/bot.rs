//! What a solo bot's sheet has in place of objectives and research.

use custodian_language::tr;
use custodian_rules::solo;
use custodian_table::PlayerId;
use yew::prelude::*;

use super::{Drawers, section};
use crate::components::card;

impl Drawers<'_> {
    pub(super) fn imperial_markers(&self, bot: PlayerId) -> Html {
        let markers = solo::markers(self.scene.pos(), bot);
        card::fact(tr("Imperial markers"), tr!("{} of {}", markers, solo::MARKERS_PER_POINT).into())
    }

    /// Each card that is left, with the points that the bot needs to keep it.
    pub(super) fn upgrade_deck(&self, bot: PlayerId) -> Html {
        let (scene, pos) = (self.scene, self.scene.pos());
        let tile = |upgrade| {
            let needs = solo::points_for(pos, bot, upgrade);
            let class = (pos[bot].score() < needs).then_some("out-of-reach");
            card::tile(
                scene,
                upgrade,
                class,
                tr!("kept from {} points", needs).into(),
                Html::default(),
            )
        };
        section(
            tr("Upgrade deck"),
            "tiles",
            solo::upgrade_deck(pos, bot).into_iter().map(tile).collect(),
        )
    }
}
