//! Help beside a real board: real cards, votes taken aloud, and the ways round a rule.

mod checklist;
mod overview;
mod play_card;
mod votes;

use std::rc::Rc;

use custodian_game::Move;
use custodian_language::tr;
use custodian_rules::question::{PICK_STRATEGY, TURN};
use custodian_table::{Citation, Level, Matter, PlayerId, Prompt};
use yew::prelude::*;

pub use self::checklist::house_rules;
pub use self::overview::overview;
use self::votes::VoteGrid;
use super::controls::{aside, block, button, folded, group};
use super::dialog::Dialog;
use super::editor::{Editor, Topic};
use super::panel::{Way, history};
use crate::action::{Action, Drawer};
use crate::asking::Reply;
use crate::scene::{Scene, sends};
use crate::sitting::Sitting;

/// One of the assistant's dialogs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    Edit(Topic),
    /// Settling something by hand, and whether the editor is open on the way there.
    ByHand(bool),
    PlayCard(PlayerId),
    Votes,
    Checklist,
}

impl Aid {
    /// Whether the dialog stays open for the next move.
    pub fn outlasts(self, made: &Move) -> bool {
        matches!((self, made), (Self::Edit(_), _) | (Self::ByHand(_), Move::Edit(_)))
    }

    pub fn opener(self, act: &Callback<Action>) -> Callback<MouseEvent> {
        sends(act, Action::Open(Some(Drawer::Aid(self))))
    }

    pub fn view(self, scene: &Rc<Scene>, sitting: &Sitting, act: &Callback<Action>) -> Html {
        let editor = |topic, label, done| {
            let edit = act.reform(|edits| Action::Play(Move::Edit(edits)));
            let undo = sends(act, Action::Undo);
            html! {
                <>
                    <Editor {scene} {topic} {edit}>{ progress(scene, sitting, act) }</Editor>
                    <footer class="history">
                        { history(scene, Way::UNDO, sitting.journal.undoable(), undo) }
                        { button("primary", label, done) }
                    </footer>
                </>
            }
        };
        let (title, content) = match self {
            Self::Edit(topic) => {
                (tr("Edit the table"), editor(topic, tr("Done"), sends(act, Action::Open(None))))
            }
            Self::ByHand(true) => {
                let topic = at_hand(scene, sitting);
                (
                    tr("Enter the result"),
                    editor(topic, tr("Go on"), Self::ByHand(false).opener(act)),
                )
            }
            Self::ByHand(false) => (tr("Resolve by hand"), by_hand(scene, act)),
            Self::PlayCard(player) => {
                (tr("Play a card"), play_card::view(scene, sitting.game(), player, act))
            }
            Self::Votes => {
                let cast = act.reform(|ballots| Action::Play(Move::Votes(ballots)));
                (tr("All the votes"), html! { <VoteGrid {scene} {cast} /> })
            }
            Self::Checklist => (tr("Checklist"), checklist::view(scene, sitting)),
        };
        let class = match self {
            Self::Edit(_) | Self::ByHand(true) => "aid editing",
            _ => "aid",
        };
        html! { <Dialog {title} class={classes!(class)} close={act.reform(|()| Action::Open(None))}>{ content }</Dialog> }
    }
}

/// The page of the editor that the present moment most likely calls for.
fn at_hand(scene: &Scene, sitting: &Sitting) -> Topic {
    let system = custodian_rules::sheet::active_systems(scene.pos()).first().copied();
    let system = system.filter(|_| scene.table.tracks(Level::Board)).map(Topic::System);
    system.or(sitting.prompt().map(|it| Topic::Player(it.player))).unwrap_or(Topic::Game)
}

/// The buttons that are always in reach at a real table.
pub fn toolbar(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Option<Html> {
    let (table, prompt) = (&scene.table, sitting.prompt().or(sitting.report())?);
    let mut tools = Vec::new();
    let blanks: i32 = table.systems.iter().filter(|it| it.tile.is_none()).map(|_| 1).sum();
    let is_a_pause = [TURN, PICK_STRATEGY].contains(&prompt.question);
    if blanks > 0 && is_a_pause && table.tracks(Level::Board) {
        let label = tr!("Enter the map: {} tile{s} to go", blanks);
        tools.push(button("unmapped", &label, Aid::Edit(Topic::Galaxy(None)).opener(act)));
    }
    let holder =
        table.clockwise_from(prompt.player).into_iter().find(|&it| table.has_real_cards(it));
    tools.extend(holder.map(|it| button("", tr("Play a card"), Aid::PlayCard(it).opener(act))));
    tools.push(button("", tr("Resolve by hand"), Aid::ByHand(false).opener(act)));
    tools.push(button("", tr("Edit"), Aid::Edit(Topic::Game).opener(act)));
    table.is_real().then(|| block("aids", tools))
}

/// The menu's entries, which serve a game on the screen as well.
pub fn menu(sitting: &Sitting, act: &Callback<Action>) -> Option<Html> {
    let entries = [
        (tr("Edit the table"), Aid::Edit(Topic::Game)),
        (tr("Resolve by hand"), Aid::ByHand(false)),
        (tr("Tracking, dice and cards"), Aid::Edit(Topic::Tracking)),
        (tr("House rules"), Aid::Edit(Topic::HouseRules)),
        (tr("Checklist"), Aid::Checklist),
    ];
    let entries = entries.map(|(label, aid)| button("", label, aid.opener(act)));
    sitting.prompt().filter(|_| sitting.seat.is_none()).map(|_| block("answers", entries.into()))
}

/// The way to the editor from the thing that it would change.
pub fn editing(
    sitting: &Sitting,
    label: &str,
    topic: Topic,
    act: &Callback<Action>,
) -> Option<Html> {
    let editable = sitting.prompt().is_some() && sitting.seat.is_none();
    editable.then(|| button("edits", label, Aid::Edit(topic).opener(act)))
}

/// The button that waives a rule, if the prompt lets it be waived, and then does what was refused.
pub fn anyway(
    prompt: &Prompt,
    rule: &Citation,
    wish: Reply,
    act: &Callback<Action>,
) -> Option<Html> {
    let insist = sends(act, Action::Insist(rule.clone(), wish));
    prompt.can_waive(rule).then(|| button("danger", tr("Do it anyway"), insist))
}

fn settlers(scene: &Scene, act: &Callback<Action>) -> Html {
    let settler = |(matter, name)| {
        button("", &scene.pos().text(&name), sends(act, Action::Play(Move::ByHand(matter))))
    };
    block("answers", scene.pos().open_matters().into_iter().map(settler).collect())
}

fn by_hand(scene: &Scene, act: &Callback<Action>) -> Html {
    let enter = button("", tr("Open the editor"), Aid::ByHand(true).opener(act));
    let steps = vec![
        group(
            tr("1 · Enter the result"),
            vec![aside(tr("If anything changed that Custodian tracks.")), enter],
        ),
        group(
            tr("2 · Say what is settled"),
            vec![
                aside(tr("Custodian skips the rest of it, and play goes on.")),
                settlers(scene, act),
            ],
        ),
    ];
    block("editor-page", steps)
}

/// Brings the phase and the turn up to those of a game that is under way on the board.
fn progress(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Option<Html> {
    let (pos, prompt) = (scene.pos(), sitting.prompt()?);
    let skip = |matter| sends(act, Action::Play(Move::ByHand(matter)));
    let mut buttons = Vec::new();
    if prompt.question == TURN {
        buttons.push(button("", tr("Next player’s turn"), skip(Matter::Question)));
    }
    if let Some((phase, name)) = pos.open_matters().pop() {
        buttons.push(button("", &tr!("Skip the rest of: {}", pos.text(&name)), skip(phase)));
    }
    let now =
        tr!("{} · {} is asked", super::bar::progress(&scene.table), scene.title(prompt.player));
    let advice = aside(tr(
        "Set the round, the Speaker, objectives and laws here, and each player’s strategy cards and points under Players. Then skip ahead to the right phase and turn.",
    ));
    let parts = vec![
        now.into(),
        block("answers", buttons),
        folded(tr("Entering a game in progress"), advice),
    ];
    Some(group(tr("Where play stands"), parts))
}
