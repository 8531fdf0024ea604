//! Dimension Rifts: wormhole tokens that turn over when they are used.

use super::{PATCH_RULE, patch_rule};
use crate::ascension::PATCH;
use crate::ascension::galaxy::is_preset;
use crate::common::galaxy::tokens::Wormhole::{self, Alpha, Beta, Gamma};
use crate::common::galaxy::tokens::{self, Glyph, Token, marker};
use crate::common::movement::JUMPED;
use crate::common::prelude::*;
use crate::ti3::options::exploration::artifacts::BLANK;
use crate::ti3::options::exploration::landfall::FOUND;

/// Each token's two faces, named for the side that is up and the one beneath.
pub const TOKENS: [[(CardId, &str, Wormhole, &str); 2]; 3] = [
    [
        (RIFT, "Rift: alpha over beta", Alpha, "αβ"),
        (CardId(1281), "Rift: beta over alpha", Beta, "βα"),
    ],
    [
        (CardId(1284), "Rift: alpha over gamma", Alpha, "αγ"),
        (CardId(1285), "Rift: gamma over alpha", Gamma, "γα"),
    ],
    [
        (CardId(1286), "Rift: beta over gamma", Beta, "βγ"),
        (CardId(1287), "Rift: gamma over beta", Gamma, "γβ"),
    ],
];

/// The face that carries the rule for all of them.
const RIFT: CardId = CardId(1280);

pub static DIMENSION_RIFTS: Module = Module {
    name: "dimension-rifts",
    title: "Dimension Rifts",
    summary: "In a built galaxy, an empty artifact opens a two-sided wormhole.",
    rule: rule("SA4-282"),
    builds_on: &[&PATCH],
    install: |rules| {
        rules.amends_all();
        let opens = |pos: Position, _: &Play| {
            !unused(pos).is_empty() && (!is_preset(pos) || pos.rules.has(&RIFTS_ON_MAPS))
        };
        rules.revise_card(BLANK, |card| card.ability(Ability::part(FOUND).when(opens).does(open)));
    },
};

pub static RIFTS_ON_MAPS: Module = Module {
    name: "dimension-rifts-on-maps",
    title: "Dimension Rifts on preset maps",
    summary: "An empty artifact opens a two-sided wormhole on a preset map too.",
    rule: rule("SA4-282"),
    builds_on: &[&DIMENSION_RIFTS],
    install: |_| {},
};

/// A map may have these tokens without the option.
pub fn install(rules: &mut Builder) {
    let summary = "A wormhole that turns over at the end of any action in which a ship has left \
                   through it. It counts for no objective.";
    for (id, name, wormhole, label) in TOKENS.into_iter().flatten() {
        let face = patch_rule(id, name, summary).governed_by(marker(Glyph::Burr, label));
        let doubt =
            "No source lists the tokens. There is one here of each kind that a known map shows.";
        rules.card(face.with(wormhole).with(board::Fleeting).unverified(doubt));
    }
    rules.revise_card(RIFT, |card| {
        card.ability(
            Ability::must(While::Always, JUMPED)
                .when_mine()
                .when(|pos, _| used(pos).is_some())
                .does(|cx, play| {
                    let note = used(cx.pos())
                        .map(|hex| Effect::note(RIFT, play.player, Until::PhaseEnds).on(hex));
                    cx.effects.extend(note);
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::Always, window::TURN_ENDS)
                .when_mine()
                .when(|pos, _| pos.effects_of(RIFT, Face::Note).next().is_some())
                .does(turn_over),
        )
    });
}

/// The other side of a token.
fn reverse(face: CardId) -> Option<CardId> {
    TOKENS.iter().find_map(|[(one, ..), (other, ..)]| {
        (face == *one).then_some(*other).or((face == *other).then_some(*one))
    })
}

fn is_rift(token: &Token) -> bool {
    token.face.and_then(reverse).is_some()
}

/// One face of each token that is not on the map.
fn unused(pos: Position) -> Vec<CardId> {
    let is_free = |faces: &&[(CardId, _, _, _); 2]| {
        faces.iter().all(|face| pos.tokens_of(face.0).next().is_none())
    };
    TOKENS.iter().filter(is_free).map(|[face, _]| face.0).collect()
}

/// The system whose rift a ship has just left through.
fn used(pos: Position) -> Option<Hex> {
    let [from, to] = pos.get_all(slot::SYSTEM)[..] else { return None };
    let side = pos
        .tokens_at(from)
        .filter(|it| is_rift(it))
        .find_map(|it| pos.rules.card(it.face?).detail())?;
    pos.wormholes(to).contains(side).then_some(from)
}

fn turn_over(cx: &mut Cx, _: &Play) -> Flow {
    let was_used = |token: &&Token| {
        is_rift(token) && cx.effects_of(RIFT, Face::Note).any(|it| it.names(token.place))
    };
    for token in cx.tokens.iter().filter(was_used).cloned().collect::<Vec<_>>() {
        let Some(other) = token.face.and_then(reverse) else { continue };
        cx.take_token(&token);
        cx.put_token(Token::face_up(PATCH_RULE, other, token.place));
        cx.log(RIFT, msg!("The rift in {} turns over: {}", token.place, other));
    }
    cx.effects.retain(|effect| effect.card != RIFT);
    Ok(())
}

fn open(cx: &mut Cx, play: &Play) -> Flow {
    let hex = play.get().or_else(|| cx.pos().system_of(play.get()?));
    let left = unused(cx.pos());
    let drawn = cx.draw_lot(play.player, "Which rift token is drawn?", &left)?;
    let sides = |_: Position| drawn.into_iter().chain(drawn.and_then(reverse)).collect();
    let side = cx.choose(play.player, rule("SA4-282"), "A rift opens. Which side is up?", sides)?;
    hex.zip(side).into_iter().for_each(|(hex, side)| tokens::place(cx, side, hex, None));
    Ok(())
}
