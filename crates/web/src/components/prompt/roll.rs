//! Real dice: what to roll, and how many hit or which faces came up.

use custodian_language::tr;
use custodian_table::{Answer, Candidate, Item, Kind};
use yew::prelude::*;

use super::widgets::Widgets;
use crate::asking::Reply;
use crate::components::controls::{aside, block, button, folded, group};
use crate::components::icon::{Icon, silhouette};
use crate::components::text::{self, tr_html};
use crate::scene::sends;

impl Widgets<'_> {
    pub(super) fn roll(&self, dice: i32) -> Html {
        let (scene, prompt) = (self.scene, &self.asking.prompt);
        if !prompt.takes_hits() {
            return group(&tr!("Roll {}, and tap each face", dice_named(dice)), self.faces(dice));
        }
        let salvo = |salvo: &Candidate| {
            let unit = scene.rules.unit(salvo.item.get()?);
            Some(html! {
                <p class="salvo">
                    { silhouette(unit.shape, prompt.player) }
                    <span>
                        { tr_html!("{} for {}:", html! { <b>{ dice_named(salvo.most) }</b> }, tr(unit.plural)) }{ " " }
                        { salvo.note.as_ref().map(|note| text::message(scene, note)) }
                    </span>
                </p>
            })
        };
        let hits = |hits: i32| {
            let onclick = sends(self.reply, Reply::Submit(Answer::hits(hits)));
            html! { <button aria-label={tr!("{} hit{s}", hits)} {onclick}>{ hits }</button> }
        };
        let mut faces = self.faces(dice);
        faces
            .push(aside(tr("In the order above. Faces are kept if a card then changes the roll.")));
        html! {
            <>
                { block("group", prompt.candidates.iter().filter_map(salvo).collect()) }
                { group(tr("How many hit?"), vec![block("keypad", (0..=dice).map(hits).collect())]) }
                { folded(tr("Enter the faces instead"), block("group", faces)) }
            </>
        }
    }

    /// A die of another size than ten.
    pub(super) fn die(&self, least: i32, most: i32) -> Html {
        let key = |face: i32| {
            button("", &face.to_string(), sends(self.reply, Reply::Submit(Answer::one(face))))
        };
        group(tr("Tap the result"), vec![block("keypad faces", (least..=most).map(key).collect())])
    }

    /// The last face sends them all.
    fn faces(&self, dice: i32) -> Vec<Html> {
        let rolled: Vec<Item> = self.asking.draft.all();
        let key = |face: i32| {
            let faces = Answer::list(rolled.iter().copied().chain([face.into()]));
            let reply =
                if faces.total() < dice { Reply::Draft(faces) } else { Reply::Submit(faces) };
            button("", &face.to_string(), sends(self.reply, reply))
        };
        let mut parts = vec![block("keypad faces", (1..=Kind::DIE_FACES).map(key).collect())];
        if let Some((_, earlier)) = rolled.split_last() {
            let back = sends(self.reply, Reply::Draft(Answer::list(earlier.iter().copied())));
            let faces: Vec<String> = rolled.iter().map(|&face| self.scene.title(face)).collect();
            let so_far = format!("{} ({})", faces.join(", "), tr!("{} of {}", faces.len(), dice));
            parts.push(html! { <p class="line"><output>{ so_far }</output>{ Icon::BACK.button(tr("Take back the last face"), back) }</p> });
        }
        parts
    }
}

fn dice_named(count: i32) -> String {
    tr!("{} {die|dice}", count)
}
