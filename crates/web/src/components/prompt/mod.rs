//! The open question: who is asked, the widget for its kind, and the buttons that answer it.

pub mod choice;
mod roll;
mod steps;
mod widgets;

use std::rc::Rc;

use custodian_engine::slot;
use custodian_game::Move;
use custodian_language::{mark, tr};
use custodian_rules::{question, sheet};
use custodian_table::{Answer, Citation, Item, Kind, Prompt, Question, Word};
use yew::prelude::*;

use self::widgets::Widgets;
use super::assistant::{self, Aid};
use super::controls::button;
use super::icon::{Icon, colour_of};
use super::{battle, card, odds, text, vote};
use crate::action::Action;
use crate::asking::{Asking, Reply};
use crate::components::text::tr_html;
use crate::scene::{Scene, sends};
use crate::services::focus;
use crate::sitting::Sitting;

/// The id of the question's heading, which takes the focus when the question changes.
pub const QUESTION: &str = "question";
/// The id of the name of whoever is asked.
const ASKED: &str = "asked";

/// What the button that sends an answer says: with something chosen, and with nothing.
const VERBS: &[(Question, &str, &str)] = &[
    (question::MOVE_SHIPS, mark("Move"), mark("Move no ships")),
    (question::LOAD, mark("Load"), mark("Load nothing")),
    (question::LAND, mark("Land"), mark("Land nothing")),
    (question::BOMBARD, mark("Bombard"), mark("Do not bombard")),
    (question::PRODUCE, mark("Build"), mark("Build nothing")),
    (question::PAY, mark("Pay"), mark("Pay nothing")),
    (question::CASUALTIES, mark("Take these hits"), mark("Confirm")),
    (question::TAKE_PLANETS, mark("Take"), mark("None after all")),
    (question::SPEND, mark("Spend"), mark("Nothing after all")),
    (question::BALLOT, mark("Write these votes"), mark("Cast no votes")),
    (question::VOTE_WITH, mark("Cast these votes"), mark("Cast these votes")),
    (question::OFFER, mark("Give these"), mark("Give nothing")),
    (question::ASK_FOR, mark("Make the offer"), mark("Ask for nothing")),
    (question::DEPLOY_SHIPS, mark("Take up these zones"), mark("Leave them as shown")),
    (question::MANOEUVRE, mark("Move"), mark("Hold these zones")),
    (question::AIM, mark("Fire"), mark("Hold fire")),
    (question::DISCARD, mark("Discard"), mark("Discard nothing")),
];

pub struct Asked<'a> {
    pub scene: &'a Scene,
    pub sitting: &'a Sitting,
    pub prompt: &'a Prompt,
    /// The prompt as far as it may be shown. `None` while all of it is secret.
    pub asking: Option<&'a Rc<Asking>>,
    pub act: &'a Callback<Action>,
}

impl Asked<'_> {
    pub fn view(&self) -> Html {
        let Self { scene, prompt, act, .. } = *self;
        let is_vote = [question::VOTE, question::BREAK_TIE].contains(&prompt.question);
        let reply = act.reform(Action::Reply);
        let widgets = self.asking.map(|asking| Widgets { scene, asking, reply: &reply });
        html! {
            <section key={self.sitting.moment()} class={classes!("question", colour_of(prompt.player))} aria-labelledby={QUESTION}>
                <header>
                    <div class="asked">
                        <span id={ASKED}>{ text::player_and_sitter(scene, prompt.player) }</span>
                        { card::purse(scene, prompt.player) }
                    </div>
                    { steps::steps(scene) }
                    <div class="ask">
                        <h2 id={QUESTION} tabindex="-1" aria-describedby={ASKED}>
                            if widgets.is_some() {
                                { text::message(scene, &prompt.text) }
                            } else {
                                { tr_html!("A question for {} alone", text::player(scene, prompt.player)) }
                            }
                        </h2>
                        if widgets.is_some() {
                            { Icon::INFO.button(tr("The rule for this question"), scene.explains(prompt.rule.clone())) }
                        }
                    </div>
                </header>
                <div class="question-body">
                    { assistant::house_rules(scene, prompt) }
                    { battle::battle(scene) }
                    { vote::tally(scene).filter(|_| is_vote) }
                    { self.subject() }
                    { self.notes_at_stake() }
                    { self.hint() }
                    { widgets.as_ref().map(Widgets::view) }
                    if widgets.is_none() {
                        { card::veil(scene, prompt.player, tr("Show the question"), act) }
                    }
                    { vote::tally(scene).filter(|_| !is_vote) }
                </div>
                <footer>
                    { widgets.as_ref().map(Widgets::meters) }
                    { self.crowding() }
                    { self.asking.and_then(|it| odds::forecast(scene, &it.prompt, &it.draft)) }
                    <div class="answers">
                        { self.peek() }
                        { widgets.as_ref().map(Widgets::words) }
                        if self.sitting.game().is_in_battle() && self.sitting.is_at_one_table() {
                            { button("minor", tr("Fight it out"), sends(act, Action::Play(Move::FightItOut))) }
                        }
                        { self.asking.and_then(|asking| self.confirmation(asking)) }
                        if self.sitting.game().is_voting() && scene.table.is_real() {
                            { button("", tr("Enter all the votes"), Aid::Votes.opener(act)) }
                        }
                        if self.sitting.game().can_all_decline() && self.sitting.persons().len() > 1 && self.sitting.is_at_one_table() {
                            <button onclick={sends(act, Action::Play(Move::AllDecline))}>{ tr("All decline") }</button>
                        }
                    </div>
                </footer>
            </section>
        }
    }

    /// The card that the question is about, unless the vote shows it already.
    fn subject(&self) -> Option<Html> {
        let (pos, prompt) = (self.scene.pos(), &self.asking?.prompt);
        let card = match (&prompt.rule, prompt.question) {
            (Citation::Card(card), _) => *card,
            (_, question::SECONDARY) => sheet::active_strategy(pos)?,
            _ => pos.get(slot::CARD).filter(|card| pos.in_play.contains(card))?,
        };
        let shown = sheet::agenda(pos).is_none_or(|(agenda, _)| agenda != card);
        shown.then(|| {
            card::tile(self.scene, card, Some("subject"), Html::default(), Html::default())
        })
    }

    /// The promissory notes that an offer names.
    fn notes_at_stake(&self) -> Option<Html> {
        let prompt = &self.asking.filter(|it| it.prompt.question == question::ACCEPT_DEAL)?.prompt;
        let cards =
            self.scene.pos().spans(&prompt.text).into_iter().filter_map(|it| it.item?.get());
        let tile =
            |it| card::tile(self.scene, it, Some("subject"), Html::default(), Html::default());
        Some(cards.map(tile).collect())
    }

    /// A warning that an order of units is more than the system has room for.
    fn crowding(&self) -> Option<Html> {
        let Asking { prompt, draft, .. } =
            &**self.asking.filter(|it| it.prompt.question == question::PRODUCE)?;
        let warning = sheet::crowding(self.scene.pos(), prompt.player, draft)?;
        Some(
            html! { <p class="crowding" role="status">{ text::message(self.scene, &warning) }</p> },
        )
    }

    fn hint(&self) -> Option<Html> {
        let mut allowed = self.asking?.prompt.allowed();
        allowed.find(|it| matches!(it.item, Item::System(_)))?;
        let hint = match self.prompt.question {
            question::TURN => tr("Tap a glowing system to move there or build."),
            _ => tr("Tap a glowing system on the map."),
        };
        Some(html! {
            <>
                <p class="hint">{ hint }</p>
                <button class="skip" onclick={|_| focus::move_to(".map .system[tabindex='0']")}>{ tr("Go to the galaxy") }</button>
            </>
        })
    }

    /// The button that shows or hides the asked player's cards, where several people share the screen.
    fn peek(&self) -> Option<Html> {
        let Self { scene, prompt, sitting, act, .. } = *self;
        let (shown, player) = (&self.asking?.prompt, &scene.table[prompt.player]);
        // On a turn it is there whether or not a card is playable, which would be worth knowing.
        let holds_back =
            prompt.question == question::TURN || shown.candidates.len() < prompt.candidates.len();
        let (label, seat) = match sitting.viewer() {
            _ if scene.table.has_real_cards(prompt.player) => return None,
            _ if sitting.revealed == Some(player.seat) => (tr("Hide"), None),
            viewer if holds_back && viewer != Some(player.seat) => {
                (tr("My cards"), Some(player.seat))
            }
            _ => return None,
        };
        let onclick = sends(act, Action::Reveal(seat));
        Some(html! { <button class="peek" {onclick}>{ Icon::EYE.view() }{ label }</button> })
    }

    fn confirmation(&self, asking: &Rc<Asking>) -> Option<Html> {
        let Asking { prompt, draft, .. } = &**asking;
        if prompt.kind.is_chance() {
            let label =
                if prompt.kind == Kind::Draw { tr("Draw for me") } else { tr("Roll for me") };
            let at_random = Reply::Submit(Answer::one(Word::AT_RANDOM));
            return Some(button("", label, sends(self.act, Action::Reply(at_random))));
        }
        if asking.is_single() && !matches!(prompt.kind, Kind::Pick { least: 0, .. }) {
            return None;
        }
        let verbs = VERBS.iter().find(|(question, ..)| *question == prompt.question);
        let (some, none) =
            verbs.map_or((tr("Confirm"), tr("None")), |&(_, some, none)| (tr(some), tr(none)));
        let send = sends(self.act, Action::Reply(asking.submit(draft.clone())));
        if let Some(payment) = self.sitting.game().payment_for(prompt, draft) {
            let means = payment.0.iter().map(|&(item, amount)| match item {
                Item::Word(_) => tr!("{} trade good{s}", amount),
                _ => self.scene.title(item),
            });
            let both = Action::Play(Move::AnswerAndPay(prompt.player, draft.clone()));
            return Some(html! {
                <>
                    <button class="minor" onclick={send}>{ tr("Pay otherwise") }</button>
                    <button class="primary stacked" onclick={sends(self.act, both)}>
                        { tr!("{} and pay", some) }{ " " }
                        <small>{ tr!("with {}", means.collect::<Vec<_>>().join(", ")) }</small>
                    </button>
                </>
            });
        }
        let (class, label) = match (prompt.check(draft), draft.is_empty()) {
            (Err(_), _) => ("blocked", some),
            (Ok(()), true) => ("plain", none),
            (Ok(()), false) => ("primary", some),
        };
        Some(html! { <button class={classes!("confirm", class)} onclick={send}>{ label }</button> })
    }
}
