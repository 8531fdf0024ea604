//! The space mines of the later edition: on a border, and a danger to everybody.

use custodian_table::{Slot, Token};

use crate::common::combat::{Volley, hits};
use crate::common::limits::ENFORCE;
use crate::common::movement::{self, Leg, MOVEMENT, Peril};
use crate::common::prelude::*;
use crate::common::production::{Extras, PRODUCTION};
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::ti3::options::exploration::space_mines::{self, MineRoll, SPACE_MINE, SPACE_MINES};
use crate::ti3::transfer_action::TRANSFER;

const HITS_ON: i32 = 8;
/// The borders whose mines have gone off in this movement, each as its two systems.
const TRIPPED: Slot<Hex> = Slot::new(132);

query! {
    /// Whether a fleet with a type of ship in it crosses mines without setting them off.
    Sweeps { player, kind: UnitType } -> bool
}

pub fn install(rules: &mut Builder) {
    if !rules.has(&SPACE_MINES) {
        return;
    }
    rules.revise_card(SPACE_MINE, |card| {
        card.rewritten(
            "It lies on the border of two systems. Any fleet that crosses there rolls a die for \
             each ship but its fighters, and takes a hit for each 8 or more. The mine is then \
             removed.",
        )
    });
    for action in [TACTICAL_ACTION, TRANSFER] {
        rules.remove_step(action, "mines");
    }
    rules.insert_after(PRODUCTION, "mines", Step::unseen("borders", push_to_borders));
    rules.insert_after(
        ENFORCE,
        "enforce",
        Step::unseen("mines", push_to_borders).needing(Level::Board),
    );
    rules.insert_after(
        MOVEMENT,
        "fly",
        Step::unseen("mines", |cx| {
            for &[one, other] in cx.get_all(TRIPPED).as_chunks().0 {
                clear(cx, one, other);
            }
            Ok(())
        })
        .closing(),
    );
    rules.modify::<Leg>(rule("SAL-062"), |pos, _, leg, perils| {
        if is_mined(pos, leg.from, leg.to) {
            perils.push(Peril { rule: rule("SAL-065"), is_fatal: true, catches: go_off });
        }
    });
    rules.modify::<Extras>(rule("SAL-064"), |pos, _, it, extras| {
        for mine in extras.iter_mut().filter(|extra| extra.card == SPACE_MINE) {
            let has_room = !open_borders(pos, it.system).is_empty();
            mine.verdict = mine.verdict.clone().and(require(
                has_room,
                rule("SAL-064"),
                "Every border has a mine already",
            ));
            // It would be as much in its layer's way as in anybody's.
            mine.wanted = false;
        }
    });
}

fn mine_between(pos: Position<'_>, one: Hex, other: Hex) -> Option<&Token> {
    let lies =
        |mine: &Token, hex: Hex, border| mine.place == hex.into() && mine.border == Some(border);
    pos.table.tokens_of(SPACE_MINE).find(|mine| lies(mine, one, other) || lies(mine, other, one))
}

pub fn is_mined(pos: Position, one: Hex, other: Hex) -> bool {
    mine_between(pos, one, other).is_some()
}

/// Puts a mine on the border of two systems, if there is one to spare and none lies there.
pub fn lay(cx: &mut Cx, one: Hex, other: Hex) {
    if cx.rules.has(&SPACE_MINES)
        && one.touches(other)
        && space_mines::in_supply(cx.pos()) > 0
        && !is_mined(cx.pos(), one, other)
    {
        cx.log(rule("SAL-061"), msg!("A mine is laid between {} and {}", one, other));
        let mine = Token::face_up(cx.rules.card(SPACE_MINE).deck, SPACE_MINE, one);
        cx.put_token(Token { border: Some(other), ..mine });
    }
}

fn clear(cx: &mut Cx, one: Hex, other: Hex) {
    if let Some(mine) = mine_between(cx.pos(), one, other).cloned() {
        cx.take_token(&mine);
    }
}

fn open_borders(pos: Position, hex: Hex) -> Vec<Hex> {
    board::adjacent(pos, hex).filter(|&other| !is_mined(pos, hex, other)).collect()
}

/// A mine that was put in a system goes to the border that its owner names, or else the Speaker.
fn push_to_borders(cx: &mut Cx) -> Flow {
    let loose = cx.tokens_of(SPACE_MINE).filter(|mine| mine.border.is_none());
    for mine in loose.cloned().collect::<Vec<_>>() {
        let Some(hex) = Item::from(mine.place).get() else { continue };
        let text = msg!("The mine goes on the border of {} and which system?", hex);
        let player = mine.owner.unwrap_or(cx.speaker);
        let other = cx.choose(player, rule("SAL-061"), text, |pos| open_borders(pos, hex))?;
        cx.take_token(&mine);
        other.into_iter().for_each(|other| lay(cx, hex, other));
    }
    Ok(())
}

/// The ships of one action move at the same time, so a mine lasts until all of them have.
fn go_off(cx: &mut Cx, fleet: &[UnitId], Leg { player, from, to, .. }: Leg) -> Flow<Vec<UnitId>> {
    let ships = |pos: Position| {
        let units = fleet.iter().filter_map(|&id| pos.units.get(id));
        units.filter(|it| it.kind != SPACE_DOCK).copied().collect::<Vec<_>>()
    };
    let (pos, crossing) = (cx.pos(), ships(cx.pos()));
    let dice = count(crossing.iter().filter(|ship| ship.kind != FIGHTER));
    if dice == 0 || crossing.iter().any(|it| pos.value(&Sweeps { player, kind: it.kind }, false)) {
        return Ok(Vec::new());
    }
    let needs = HITS_ON - pos.value(&MineRoll { player }, 0);
    let title = msg!("A mine goes off between {} and {}, and hits on {}", from, to, needs);
    let faces = cx.roll(player, rule("SAL-065"), title.clone(), dice)?;
    let scored = count(faces.iter().filter(|&&face| face >= needs));
    cx.log(rule("SAL-065"), msg!("{}. {} rolls {}", title, player, Arg::list(faces)));
    if movement::is_under_way(cx.pos()) {
        [from, to].into_iter().for_each(|hex| cx.push(TRIPPED, hex));
    } else {
        clear(cx, from, to);
    }
    if scored == 0 {
        return Ok(Vec::new());
    }
    Ok(hits::share(cx, player, (Volley::Mine, scored), &ships)?.0)
}
