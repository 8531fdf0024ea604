//! What a starting location has within reach, in a line.

use custodian_rules::maps::{Prospect, Share};
use yew::prelude::*;

use crate::scene::counted;

/// Resources and influence, as a planet shows them.
pub fn share(share: Share) -> Html {
    let label = format!("{} resources, {} influence", share.resources, share.influence);
    html! {
        <span class="share" role="img" aria-label={label}>
            <b class="resources">{ share.resources }</b>{ "/" }<b class="influence">{ share.influence }</b>
        </span>
    }
}

pub fn line(prospect: &Prospect) -> Html {
    html! {
        <>
            { share(prospect.own) }{ " in " }{ counted(prospect.own.planets, "planet") }
            if prospect.contested.planets > 0 {
                { ", and " }{ share(prospect.contested) }{ " contested" }
            }
        </>
    }
}
