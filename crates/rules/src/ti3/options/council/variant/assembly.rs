//! Assembly: the Speaker changes, and a political card is played from a hand.

use custodian_engine::CHOOSE;

use super::{ASSEMBLY, strategy};
use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::{agenda, hand, planets};
use crate::ti3::options::council::political_hand;

/// The resources and influence that the secondary readies.
const READIED: i32 = 6;

/// About the holder, once the Speaker has changed and before the agenda is known.
pub const CONVENED: Window = Window::new("assembly-convened", "The Assembly has been convened");

query! {
    /// Whether the holder of Assembly may leave the Speaker's token where it is.
    SpeakerMayStay { player } -> bool
}

pub fn card() -> Card {
    let summary = "Primary: draw 1 political card and 2 action cards. Then become Speaker and \
                   name another player to put a political card to the vote, or make another \
                   player Speaker and put one to the vote yourself. The Speaker must change. \
                   Secondary: ready planets of yours whose resources and influence total at most \
                   6.";
    strategy(ASSEMBLY, "Assembly", summary)
        .ability(primary().does(draw_cards))
        .ability(primary().does(convene))
        .needing(Level::Turns)
        .ability(
            secondary()
                .needing(Level::Empires)
                .when(|pos, play| {
                    pos.exhausted_planets(play.player).any(|it| size(pos, it) <= READIED)
                })
                .does(|cx, play| {
                    let answer = cx.ask(|pos| to_ready(pos, play.player))?;
                    planets::ready(cx, ASSEMBLY, answer.all());
                    Ok(())
                }),
        )
}

/// The card with a primary ability that draws its cards and then convenes another kind of council.
pub fn convening(card: Card, convene: fn(&mut Cx, &Play) -> Flow) -> Card {
    card.without(window::PRIMARY)
        .ability(primary().needing(Level::Turns).does(draw_cards))
        .ability(primary().needing(Level::Turns).does(convene))
}

fn draw_cards(cx: &mut Cx, play: &Play) -> Flow {
    political_hand::draw(cx, ASSEMBLY, play.player, 1)?;
    hand::draw(cx, ASSEMBLY, play.player, 2)
}

/// Lets a player give the Speaker's token to anybody but one player. Keeping it is suggested.
pub fn make_speaker(cx: &mut Cx, play: &Play, barred: Option<PlayerId>, why: &'static str) -> Flow {
    let answer = cx.ask(|pos| {
        let candidate =
            |it| Candidate::new(it).checked(require(Some(it) != barred, play.card, why));
        // Failing that, the player on the right lets this one pick second.
        let mut wishes = pos.clockwise_from(play.player);
        wishes.rotate_left(1);
        Prompt::pick(play.player, CHOOSE, play.card, "Who becomes the Speaker?")
            .offering(pos.clockwise_from(play.player).into_iter().map(candidate))
            .suggesting_up_to(wishes.into_iter().rev().map(|it| (it.into(), 1)))
    })?;
    if let Some(speaker) = answer.first() {
        cx.speaker = speaker;
        cx.log(play.card, msg!("{} is the Speaker", speaker));
    }
    Ok(())
}

fn convene(cx: &mut Cx, play: &Play) -> Flow {
    let may_stay = cx.pos().value(&SpeakerMayStay { player: play.player }, false);
    make_speaker(
        cx,
        play,
        Some(cx.speaker).filter(|_| !may_stay),
        "That player is the Speaker already",
    )?;
    let text = "Who puts a political card to the vote?";
    let proposers = |pos: Position| match pos.speaker == play.player {
        true => pos.clockwise_after(play.player),
        false => vec![play.player],
    };
    if let Some(proposer) = cx.choose(play.player, ASSEMBLY, text, proposers)? {
        cx.open(CONVENED.about(play.player));
        cx.call(agenda::from_hand(proposer));
    }
    Ok(())
}

fn size(pos: Position, planet: PlanetId) -> i32 {
    let values = planet_values(pos, planet);
    values.resources + values.influence
}

/// Suggests the planets that yield the most resources.
fn to_ready(pos: Position, player: PlayerId) -> Prompt {
    let mut planets: Vec<_> = pos.exhausted_planets(player).collect();
    planets.arrange_by(|&it| (-planet_values(pos, it).resources, size(pos, it), it));
    let too_much = Block::new(ASSEMBLY, "Their resources and influence may total at most 6");
    let total = Limit::at_most(READIED, too_much).shown_as("Resources and influence");
    Prompt::pick(player, CHOOSE, ASSEMBLY, "Ready which planets?")
        .among(planets.iter().copied())
        .between(0, i32::MAX)
        .within(total.weighing(planets.iter().map(|&it| (it.into(), size(pos, it)))))
        .suggesting_up_to(planets.into_iter().map(|it| (it.into(), 1)))
}
