//! Artifacts: victory points that lie hidden on planets, and go with them.

use custodian_engine::{CHOOSE, Deck};
use custodian_table::DeckId;

use crate::common::galaxy::tokens::{self, Back, Glyph, Token, marker};
use crate::common::planets::{self, HANDOVER};
use crate::common::prelude::*;
use crate::common::scoring::{self, Floor};
use crate::common::setup::SETUP;
use crate::ti3::empire::SHATTERED_EMPIRE;

pub const ARTIFACT: DeckId = DeckId(14);
pub const BLANK: CardId = CardId(896);
const RULE: Citation = rule("TI3-124");
pub const REAL: [(u16, &str); 4] = [
    (892, "Ancient Shipwreck"),
    (893, "Imperial Datacache"),
    (894, "Lazax Armory"),
    (895, "Precursor Fossil"),
];

pub static ARTIFACTS: Module = Module {
    name: "artifacts",
    title: "Artifacts",
    summary: "Some planets hide an artifact, which is worth 1 victory point to whoever holds it.",
    rule: RULE,
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        rules.deck(Deck { id: ARTIFACT, slug: "artifact", name: "artifact", precedence: 4 });
        for (id, name) in REAL {
            let summary = "Worth 1 victory point to whoever holds its planet.";
            let card = Card::new(CardId(id), ARTIFACT, name, summary);
            rules.card(card.governed_by(marker(Glyph::Gem, "1")));
        }
        let blank = Card::new(BLANK, ARTIFACT, "Blank Artifact", "It is worth nothing.");
        rules.card(blank.copies(4).with(Back(Glyph::Gem)).governed_by(marker(Glyph::Gem, "0")));
        let hide = Step::new("artifacts", "Place artifacts", RULE, hide);
        rules.insert_after(SETUP, "galaxy", hide.needing(Level::Empires));
        rules.insert_after(HANDOVER, "lost", Step::unseen("artifacts", change_hands));
        rules.modify::<Floor>(RULE, |pos, _, it, floor| {
            *floor +=
                REAL.iter().map(|&(id, _)| pos[it.player].points_from(CardId(id))).sum::<i32>();
        });
    },
};

fn check_site(pos: Position, planet: PlanetId) -> Result<(), Block> {
    require(Some(planet) != planets::mecatol_rex(pos), RULE, "Mecatol Rex takes no artifact")?;
    let near =
        pos.system_of(planet).into_iter().flat_map(|hex| hex.neighbours().into_iter().chain([hex]));
    let is_remote = near.into_iter().all(|hex| pos.native(hex).is_none());
    require(is_remote, RULE, "It is in or next to a home system")?;
    let mut taken = tokens::hidden(pos, ARTIFACT).filter_map(|token| Item::from(token.place).get());
    let is_free = taken.all(|other| pos.rules.tile_of(other) != pos.rules.tile_of(planet));
    require(is_free, RULE, "Its system has an artifact already")
}

fn hide(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(|pos| pos.clockwise_from(pos.speaker)) else { return Ok(()) };
    let answer = cx.ask(|pos| {
        let away =
            |&planet: &PlanetId| Some(pos.system_of(planet)?.distance(pos.doorstep(player)?));
        let open = pos.planets().filter(|&planet| check_site(pos, planet).is_ok());
        let nearest = open.filter(|it| away(it).is_some()).min_by_key(away);
        Prompt::pick(player, CHOOSE, RULE, "Which planet gets your artifact?")
            .offering(pos.planets().map(|it| Candidate::new(it).checked(check_site(pos, it))))
            .between(1, 1)
            .suggesting_up_to(nearest.map(|planet| (planet.into(), 1)))
    })?;
    if let Some(planet) = answer.first::<PlanetId>() {
        cx.put_token(Token::face_down(ARTIFACT, planet));
        cx.log(RULE, msg!("{} puts an artifact on {}", player, planet));
    }
    Ok(())
}

/// Turns a face-down artifact up. A blank one is discarded.
pub fn turn_up(cx: &mut Cx, player: PlayerId, token: &Token) -> Flow {
    let lots = tokens::undrawn(cx.pos(), ARTIFACT);
    if tokens::turn_up(cx, player, token, &lots)? == Some(BLANK) {
        tokens::discard(cx, BLANK, token.place);
        cx.invoke(BLANK, super::landfall::FOUND, player, &[token.place.into()]);
    }
    Ok(())
}

/// Who holds the planet on which an artifact lies face up. One in space bears its holder's mark.
pub fn holder(pos: Position, card: CardId) -> Option<PlayerId> {
    let token = pos.tokens_of(card).next()?;
    Item::from(token.place).get().map_or(token.owner, |planet| pos.owner(planet))
}

fn change_hands(cx: &mut Cx) -> Flow {
    pass_to(cx, cx.need(slot::PLANET)?.into(), cx.get(slot::SUBJECT))
}

/// Gives the artifact that lies somewhere, and its point, to a new holder or to nobody.
pub fn pass_to(cx: &mut Cx, place: tokens::Place, holder: Option<PlayerId>) -> Flow {
    if let Some((player, token)) = holder.zip(tokens::hidden_at(cx.pos(), ARTIFACT, place)) {
        turn_up(cx, player, &token)?;
    }
    let token = cx.tokens_at(place).find(|it| it.deck == ARTIFACT).cloned();
    let Some((card, token)) = token.and_then(|it| Some((it.shown()?, it))) else { return Ok(()) };
    if matches!(place, tokens::Place::Space(_)) {
        cx.take_token(&token);
        cx.put_token(Token { owner: holder, ..token });
    }
    for player in cx.player_ids().filter(|&player| Some(player) != holder) {
        scoring::revoke(cx, card, player);
    }
    holder.into_iter().for_each(|player| scoring::award(cx, card, player));
    Ok(())
}
