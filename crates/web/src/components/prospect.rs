//! What a starting location has within reach, in a line.

use custodian_language::tr;
use custodian_rules::maps::{Prospect, Share};
use yew::prelude::*;

use crate::components::text::tr_html;

/// Resources and influence, as a planet shows them.
pub fn share(share: Share) -> Html {
    let label = tr!("{} resources, {} influence", share.resources, share.influence);
    html! {
        <span class="share" role="img" aria-label={label}>
            <b class="resources">{ share.resources }</b>{ "/" }<b class="influence">{ share.influence }</b>
        </span>
    }
}

pub fn line(prospect: &Prospect) -> Html {
    let own = tr_html!("{} in {}", share(prospect.own), tr!("{} planet{s}", prospect.own.planets));
    match prospect.contested.planets {
        0 => own,
        _ => tr_html!("{}, and {} contested", own, share(prospect.contested)),
    }
}
