//! Command counters.

use custodian_table::Pools;

use super::prelude::*;

/// How many each race has (TI3-D1.9).
const PIECES: i32 = 16;

query! {
    /// The most counters that one of a player's pools may hold.
    PoolCap { player, pool: Pool } -> i32
}

query! {
    /// The influence that one command counter costs, from whichever card sells them.
    CounterPrice { player } -> i32
}

query! {
    /// How many command counters a player has in all.
    Pieces { player } -> i32
}

query! {
    /// Whether a player's counter keeps that player's units in a system.
    Pinned { player, system: Hex } -> bool
}

pub fn pieces(pos: Position, player: PlayerId) -> i32 {
    pos.value(&Pieces { player }, PIECES)
}

/// Whether a player has a counter in a system that keeps units from leaving it.
pub fn pins(pos: Position, player: PlayerId, system: Hex) -> bool {
    pos.has_counter(player, system) && pos.value(&Pinned { player, system }, true)
}

pub fn in_reinforcements(pos: Position, player: PlayerId) -> i32 {
    (pieces(pos, player) - pos[player].pools.total() - count(pos.activated(player))).max(0)
}

pub fn cap(pos: Position, player: PlayerId, pool: Pool) -> i32 {
    pos.value(&PoolCap { player, pool }, pieces(pos, player))
}

/// Returns up to `most` counters from a pool to the reinforcements.
pub fn spend(cx: &mut Cx, player: PlayerId, pool: Pool, most: i32) {
    if most > 0 && cx.tracks(Level::Board) {
        cx[player].pools[pool] = (cx[player].pools[pool] - most).max(0);
    }
}

/// As [`spend`], with a line in the log.
pub fn lose(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, pool: Pool, most: i32) {
    if !cx.tracks(Level::Board) {
        return cx.remind(rule, msg!("{} loses {} counter{s} from the {}", player, most, pool));
    }
    let lost = most.min(cx[player].pools[pool]);
    if lost > 0 {
        spend(cx, player, pool, lost);
        cx.log(rule, msg!("{} loses {} counter{s} from the {}", player, lost, pool));
    }
}

/// Gains counters in a given pool, as far as there are any and they fit.
pub fn gain_in(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, pool: Pool, wanted: i32) {
    let room = cap(cx.pos(), player, pool) - cx[player].pools[pool];
    let gained = wanted.min(room).min(in_reinforcements(cx.pos(), player));
    if gained > 0 {
        cx[player].pools[pool] += gained;
        cx.log(rule, msg!("{} adds {} counter{s} to the {}", player, gained, pool));
    }
}

/// Gains counters, in the pools of the player's choice.
pub fn gain(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, wanted: i32) -> Flow {
    let rule = rule.into();
    if !cx.tracks(Level::Board) {
        cx.remind(rule, msg!("{} gains {} command counter{s}", player, wanted));
        return Ok(());
    }
    let answer = cx.ask(|pos| {
        let (gained, now) = (wanted.min(in_reinforcements(pos, player)), pos[player].pools);
        let text = msg!("Place {} new command counter{s}", gained);
        let prompt = Prompt::allocate(player, question::GAIN_COUNTERS, rule.clone(), text);
        among_pools(pos, prompt, now, gained).suggesting_up_to(usual(pos, player, now, gained))
    })?;
    add(cx, &rule, player, &answer);
    Ok(())
}

/// How many counters a player could buy at a printed price in influence.
pub fn affordable(pos: Position, player: PlayerId, printed: i32) -> i32 {
    let price = pos.value(&CounterPrice { player }, printed).max(1);
    let most = payment::available(pos, player, Currency::Influence) / price;
    if pos.tracks(Level::Board) { most.min(in_reinforcements(pos, player)) } else { most }
}

/// Sells a player from 1 to `most` counters, at a printed price in influence.
pub fn sell(cx: &mut Cx, play: &Play, printed: i32, most: i32) -> Flow {
    let (player, most) = (play.player, most.min(affordable(cx.pos(), play.player, printed)));
    let price = cx.pos().value(&CounterPrice { player }, printed);
    let text = msg!("How many command counters do you buy, at {} influence each?", price);
    let bought = cx.choose_number(player, play.card, text, (1, most))?;
    payment::pay(cx, play.card, player, Currency::Influence, bought * price)?;
    gain(cx, play.card, player, bought)
}

/// Puts a counter in a system that has none of the player's: from the reinforcements, or failing
/// those from a pool of the player's choice.
pub fn place(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, hex: Hex) -> Flow {
    let rule = rule.into();
    if cx.has_counter(player, hex) {
        return Ok(());
    }
    if in_reinforcements(cx.pos(), player) == 0 {
        let text = msg!("From which pool does your counter go to {}?", hex);
        let pools =
            |pos: Position| Pool::ALL.into_iter().filter(|&it| pos[player].pools[it] > 0).collect();
        let Some(pool) = cx.choose(player, rule.clone(), text, pools)? else { return Ok(()) };
        spend(cx, player, pool, 1);
    }
    cx.set_counter(player, hex, true);
    cx.log(rule, msg!("{} places a command counter in {}", player, hex));
    Ok(())
}

/// Returns a counter from a system to the reinforcements.
pub fn lift(cx: &mut Cx, card: CardId, player: PlayerId, hex: Hex) {
    cx.set_counter(player, hex, false);
    cx.log(card, msg!("{} takes back the command counter in {}", player, hex));
}

/// Turns each bonus counter into a trade good or a command counter (TI3-007).
pub fn exchange_bonus(cx: &mut Cx, player: PlayerId, bonus: i32) -> Flow {
    if bonus < 1 {
        return Ok(());
    }
    if !cx.tracks(Level::Board) {
        let text = msg!("How many of your {} bonus counter{s} become trade goods?", bonus);
        let most = if cx.tracks(Level::Empires) { bonus } else { 0 };
        let goods = cx.choose_number(player, rule("TI3-007"), text, (0, most))?;
        goods::gain(cx, rule("TI3-007"), player, goods);
        cx.remind(rule("TI3-007"), msg!("{} exchanges {} bonus counter{s}", player, bonus));
        return Ok(());
    }
    let answer = cx.ask(|pos| {
        let (spare, now) = (in_reinforcements(pos, player), pos[player].pools);
        let text = msg!("Turn {} bonus counter{s} into command counters or trade goods", bonus);
        let prompt = Prompt::allocate(player, question::GAIN_COUNTERS, rule("TI3-007"), text);
        let mut prompt = among_pools(pos, prompt, now, bonus)
            .offering([Candidate::word(question::TRADE_GOODS).up_to(bonus)]);
        prompt.limits =
            prompt.limits.into_iter().map(|it| it.counting([question::TRADE_GOODS])).collect();
        let none_left = Block::new(rule("TI3-D1.9"), "You have no more command counters");
        let wishes = usual(pos, player, now, bonus).into_iter();
        prompt
            .within(Limit::at_most(spare, none_left).counting(Pool::ALL))
            .suggesting_up_to(wishes.chain([(question::TRADE_GOODS.item(), bonus)]))
    })?;
    add(cx, &rule("TI3-007"), player, &answer);
    goods::gain(cx, rule("TI3-007"), player, answer.amount(question::TRADE_GOODS));
    Ok(())
}

/// Lets a player arrange all counters afresh (TI3-111).
pub fn redistribute(cx: &mut Cx, player: PlayerId) -> Flow {
    let answer = cx.ask(|pos| {
        let (total, fleet) = (pos[player].pools.total(), pos[player].pools[Pool::Fleet]);
        let text = match pos.phase {
            Phase::Action => msg!("Arrange your {} command counter{s}", total),
            _ => msg!("Arrange your {} command counter{s} for the next round", total),
        };
        let prompt = Prompt::allocate(player, question::REDISTRIBUTE, rule("TI3-111"), text);
        let kept = [(Pool::Fleet.into(), fleet)].into_iter();
        let wishes = kept.chain(usual(pos, player, Pools([0, fleet, 0]), total - fleet));
        among_pools(pos, prompt, Pools::default(), total).suggesting_up_to(wishes)
    })?;
    let [command, fleet, strategy] = Pool::ALL.map(|pool| answer.amount(pool));
    cx[player].pools = Pools([command, fleet, strategy]);
    let line =
        msg!("{} has {} command, {} fleet and {} strategy", player, command, fleet, strategy);
    cx.log_detail(rule("TI3-111"), line);
    Ok(())
}

fn add(cx: &mut Cx, rule: &Citation, player: PlayerId, answer: &Answer) {
    for pool in Pool::ALL {
        gain_in(cx, rule.clone(), player, pool, answer.amount(pool));
    }
}

/// Offers the three pools for exactly `total` counters, on top of those in `base`.
fn among_pools(pos: Position, prompt: Prompt, base: Pools, total: i32) -> Prompt {
    let player = prompt.player;
    let candidates = Pool::ALL.map(|pool| {
        let most = total.min(cap(pos, player, pool) - base[pool]).max(0);
        Candidate::new(pool).up_to(most).noting(msg!("has {}", pos[player].pools[pool]))
    });
    let all = Block::new(prompt.rule.clone(), msg!("Place exactly {} counter{s}", total));
    prompt
        .offering(candidates)
        .within(Limit::exactly(total, all).shown_as("Placed").counting(Pool::ALL))
}

/// Adds each counter to the pool that is furthest short of a usual share.
fn usual(pos: Position, player: PlayerId, mut pools: Pools, added: i32) -> Vec<(Item, i32)> {
    let weight = |pool: Pool| match pool {
        Pool::Command => 2,
        Pool::Fleet => 3,
        Pool::Strategy => 5,
    };
    let next = |_| {
        let open = Pool::ALL.into_iter().filter(|&pool| pools[pool] < cap(pos, player, pool));
        let pool = open.min_by_key(|&pool| (2 * pools[pool] + 1) * weight(pool))?;
        pools[pool] += 1;
        Some((pool.into(), 1))
    };
    (0..added).filter_map(next).collect()
}
