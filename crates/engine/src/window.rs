//! The engine's own sequences: a timing window, and the use of one ability.

use custodian_table::{
    Arg, CardId, Face, Frame, Item, Key, Message, PlayerId, Progress, Prompt, Question, Until, msg,
    remove_one, rule,
};

use crate::ability::Source;
use crate::{
    Ability, Builder, Cx, Fault, Flow, Offer, Play, PlayFromHand, Position, Proxies, Query,
    Sequence, Step, While, Window, slot,
};

pub(crate) const WINDOW: Sequence = Sequence::unseen("window");
pub(crate) const PLAY: Sequence = Sequence::unseen("play");
const TRIGGER: Sequence = Sequence::unseen("trigger");

/// A card from a hand has been declared, and has yet to resolve: [`slot::CARD`], by the subject.
/// [`Cx::cancel_cause`] stops it.
pub const CARD_PLAYED: Window = Window::new("card-played", "A card has been played");
/// The part of a card that is paid when it is played in another's place.
pub const PROXY_COST: Window = Window::new("proxy-cost", "Played in another card's place");

/// "Do you play a card or use an ability now?"
pub const REACT: Question = Question("react");
/// A choice that an ability declares.
pub const TARGET: Question = Question("target");

/// The order in which players are asked in a window, given who used it last. It starts as the
/// order of play.
pub struct ReactionOrder(pub Option<PlayerId>);

impl Query for ReactionOrder {
    type Value = Vec<PlayerId>;

    fn subject(&self) -> Option<PlayerId> {
        None
    }
}

fn reaction_order(pos: Position) -> Vec<PlayerId> {
    pos.value(&ReactionOrder(pos.get_all(slot::USERS).pop()), pos.play_order())
}

/// Whether a sequence is the use of one ability.
pub(crate) fn is_ability(sequence: Sequence) -> bool {
    [PLAY, TRIGGER].contains(&sequence)
}

/// Whether a frame is that of a card which has been chosen, but not yet shown.
pub(crate) fn is_undeclared(frame: &Frame) -> bool {
    (frame.sequence, frame.step, frame.progress) == (PLAY.key, Key::of("declare"), Progress::Before)
}

pub(crate) fn install(rules: &mut Builder) {
    rules.sequence(WINDOW, [Step::unseen("compulsory", compulsory), Step::unseen("offer", offer)]);
    rules.sequence(TRIGGER, [Step::unseen("resolve", trigger)]);
    rules.sequence(
        PLAY,
        [
            Step::unseen("declare", declare),
            Step::unseen("pay", pay_for_proxy),
            Step::unseen("resolve", resolve),
            Step::unseen("discard", discard).closing(),
        ],
    );
}

impl Position<'_> {
    /// The optional abilities that `player` has for a window, usable or not, one for each card.
    pub fn offers(self, window: Window, player: PlayerId) -> Vec<Offer> {
        self.listening(window.key, player, true)
    }

    /// Whether the conditions of a named part of a card hold for `player`.
    pub fn can_invoke(self, card: CardId, part: Window, player: PlayerId) -> bool {
        let play = Play { player, card, targets: Vec::new() };
        let mut parts = self.rules.listeners(part.key).filter(|(of, ..)| *of == card);
        parts.any(|(.., ability)| self.tracks(ability.level) && ability.is_usable(self, &play))
    }

    fn listening(self, window: Key, player: PlayerId, optional: bool) -> Vec<Offer> {
        let mut offers: Vec<Offer> = Vec::new();
        let mut proxies = None;
        let may_play = |card| self.permits(&PlayFromHand { player, card }).is_ok();
        for (card, index, ability) in self.rules.listeners(window) {
            if ability.optional != optional || !self.tracks(ability.level) {
                continue;
            }
            let mut add = |targets: &[Item], proxy: Option<CardId>| {
                let play = Play { player, card, targets: targets.to_vec() };
                let usable = ability.is_usable(self, &play);
                let offer = Offer { play, usable, ability: index, proxy };
                match offers.iter_mut().find(|other| optional && other.play.card == card) {
                    Some(other) if usable && !other.usable => *other = offer,
                    Some(_) => {}
                    None => offers.push(offer),
                }
            };
            match ability.source {
                Source::Hand if self[player].has_in_hand(card) && may_play(card) => add(&[], None),
                Source::Hand => {
                    let proxies =
                        proxies.get_or_insert_with(|| self.value(&Proxies { player }, Vec::new()));
                    if let Some(&(proxy, _)) = proxies.iter().find(|(_, real)| *real == card)
                        && may_play(proxy)
                    {
                        add(&[], Some(proxy));
                    }
                }
                Source::Table(While::Held) if self.has(player, card) => add(&[], None),
                // It is in every game, so only its conditions say whether the player has it.
                Source::Table(While::Always)
                    if ability.is_usable(self, &Play { player, card, targets: Vec::new() }) =>
                {
                    add(&[], None)
                }
                Source::Table(While::Held | While::Always) | Source::Invoked { .. } => {}
                Source::Table(scope) => scope
                    .effects(self, card, Some(player))
                    .filter(|effect| effect.owner.is_none_or(|owner| owner == player))
                    .for_each(|effect| add(&effect.targets, None)),
            }
        }
        offers.retain(|offer| offer.usable || (optional && offer.proxy.is_none()));
        offers
    }
}

impl Cx<'_> {
    /// Resolves the named parts of a card's text after this step, with `targets` already chosen.
    pub fn invoke(&mut self, card: CardId, part: Window, player: PlayerId, targets: &[Item]) {
        let parts = self.rules.listeners(part.key).filter(|(of, ..)| *of == card);
        let mut by_hand = false;
        for (card, ability, def) in parts {
            if !self.tracks(def.level) {
                by_hand = true;
                continue;
            }
            let by_each = def.source == Source::Invoked { by_each: true };
            for player in if by_each { self.pos().play_order() } else { vec![player] } {
                let play = Play { player, card, targets: targets.to_vec() };
                self.call(Offer { play, usable: true, ability, proxy: None }.frame(TRIGGER.call()));
            }
        }
        if by_hand {
            self.remind(
                card,
                msg!(
                    "Resolve on the table: {}, {}, for {}",
                    card,
                    Message::from(part.timing),
                    player
                ),
            );
        }
    }

    /// From a resolving ability, calls off what its window is about: the innermost frame beneath
    /// the ability's own that has [`slot::CANCELLED`].
    pub fn cancel_cause(&mut self) {
        let slot = slot::CANCELLED.id;
        let mut frames =
            self.frames.iter_mut().filter(|it| it.has_begun() && it.arg(slot).is_some());
        if let Some(cause) = frames.nth_back(1) {
            cause.put(slot, vec![true.into()]);
        }
    }
}

impl Cx<'_> {
    /// As [`Cx::cancel_cause`] in [`CARD_PLAYED`], but a card that names a list of things goes on
    /// without `these`, if that leaves it any.
    pub fn cancel_for(&mut self, these: &[Item]) {
        let (mut rest, rules) = (self.pos().declared_targets(), self.rules);
        rest.retain(|target| !these.contains(target));
        let takes_a_list = |frame: &Frame| {
            let ability = rules.ability(
                frame.arg(slot::SOURCE.id)?.first()?.get()?,
                frame.arg(slot::ABILITY.id)?.first()?.get()?,
            )?;
            Some(matches!(&ability.targets[..], [only] if only.most > 1))
        };
        match self.pos().declaration().filter(|&at| takes_a_list(&self.frames[at]) == Some(true)) {
            Some(at) if !rest.is_empty() && !these.is_empty() => {
                self.frames[at].put(slot::TARGETS.id, rest)
            }
            _ => self.cancel_cause(),
        }
    }
}

impl Position<'_> {
    /// In [`CARD_PLAYED`], what that card has been aimed at.
    pub fn declared_targets(self) -> Vec<Item> {
        let targets = self.declaration().and_then(|at| self.frames[at].arg(slot::TARGETS.id));
        targets.unwrap_or_default().to_vec()
    }

    /// The frame beneath the innermost [`CARD_PLAYED`].
    fn declaration(self) -> Option<usize> {
        let opened = [Item::from(CARD_PLAYED.key)];
        let window = self
            .frames
            .iter()
            .rposition(|it| it.has_begun() && it.arg(slot::WINDOW.id) == Some(&opened))?;
        window.checked_sub(1)
    }

    /// What a player could still use in the innermost window.
    pub(crate) fn open_offers(self, window: Window, player: PlayerId) -> Vec<Offer> {
        let mut offers = self.offers(window, player);
        offers.retain(|offer| {
            let ability = self.rules.ability(offer.play.card, offer.ability);
            let again = ability.is_some_and(|ability| ability.repeatable);
            offer.usable && (again || self.is_fresh(player, offer.play.card))
        });
        offers
    }

    /// Whether a player who is always asked could, for all that others know, play a card now.
    fn feigns(self, window: Window, player: PlayerId) -> bool {
        self[player].always_asked
            && !self.has_real_cards(player)
            && self.rules.listeners(window.key).any(|(card, _, ability)| {
                if !ability.is_played_from_hand() {
                    return ability.optional && self.might_lie_face_down(window, player, card);
                }
                self.permits(&PlayFromHand { player, card }).is_ok()
                    && self[player].hand_size(self.rules.card(card).deck) > 0
                    && ability.is_usable(self, &Play { player, card, targets: Vec::new() })
            })
    }

    /// Whether a player could use a window if one of their face-down cards were this one.
    fn might_lie_face_down(self, window: Window, player: PlayerId, card: CardId) -> bool {
        let deck = |card| self.rules.card(card).deck;
        self.effects.iter().enumerate().any(|(at, it)| {
            (it.face, it.owner) == (Face::Down, Some(player)) && deck(it.card) == deck(card) && {
                let mut table = self.table.clone();
                table.effects[at].card = card;
                !Position { table: &table, ..self }.open_offers(window, player).is_empty()
            }
        })
    }

    /// Whether the innermost window has yet to see `player` use `card`.
    fn is_fresh(self, player: PlayerId, card: CardId) -> bool {
        let mut uses = self.get_all(slot::USERS).into_iter().zip(self.get_all(slot::USED));
        !uses.any(|used| used == (player, card))
    }
}

fn compulsory(cx: &mut Cx) -> Flow {
    let window = cx.need(slot::WINDOW)?;
    if cx.rules.listeners(window).all(|(.., ability)| ability.optional) {
        return Ok(());
    }
    for player in reaction_order(cx.pos()) {
        for offer in cx.pos().listening(window, player, false) {
            cx.call(offer.frame(TRIGGER.call()));
        }
    }
    Ok(())
}

/// Asks the first player who has something to use and has not declined.
fn offer(cx: &mut Cx) -> Flow {
    let key = cx.need(slot::WINDOW)?;
    let Some(window) = cx.rules.window(key) else { return Ok(()) };
    // What the window is about may have been called off by an earlier reaction.
    if cx.get(slot::CANCELLED) == Some(true) {
        return Ok(());
    }
    let open = |pos: Position, player: PlayerId| pos.open_offers(window, player);
    let mut waiting = reaction_order(cx.pos()).into_iter().filter(|&p| !cx.is(slot::DECLINED, p));
    let Some(player) = waiting
        .find(|&player| !open(cx.pos(), player).is_empty() || cx.pos().feigns(window, player))
    else {
        cx.window_passed = cx.player_ids().any(|player| cx.has_real_cards(player));
        return Ok(());
    };
    let answer = cx.ask(|pos| {
        let text = msg!("{}. Play a card or use an ability?", Message::from(window.timing));
        Prompt::pick(player, REACT, rule("timing"), text)
            .offering(open(pos, player).iter().map(Offer::candidate))
            .or_pass()
            .in_secret()
            .insisting()
    })?;
    match open(cx.pos(), player).iter().find(|offer| answer.first() == Some(offer.play.card)) {
        Some(offer) => cx.call(offer.call()),
        None => cx.push(slot::DECLINED, player),
    }
    cx.repeat();
    Ok(())
}

/// The ability of the top frame, and its use so far.
fn current<'r>(cx: &Cx<'r>) -> Flow<(&'r Ability, Play)> {
    let card = cx.need(slot::SOURCE)?;
    let ability = cx.rules.ability(card, cx.need(slot::ABILITY)?).ok_or(Fault::UnknownAbility)?;
    Ok((ability, Play { player: cx.actor()?, card, targets: cx.get_all(slot::TARGETS) }))
}

/// Asks for each target in turn, and returns them as the log should show them.
fn choose_targets(cx: &mut Cx, ability: &Ability, play: &mut Play) -> Flow<Vec<Arg>> {
    let mut shown = Vec::new();
    for (at, target) in ability.targets.iter().enumerate() {
        let answer = cx.ask(|pos| {
            let text = msg!("{}: {}", play.card, Message::from(target.text));
            let (words, things): (Vec<_>, Vec<_>) =
                ability.choices(pos, play, at).partition(|choice| choice.word.is_some());
            let prompt = Prompt::pick(play.player, TARGET, play.card, text)
                .among(things.iter().map(|choice| choice.item))
                .offering(words)
                .between(1, target.most);
            Prompt { secret: ability.source == Source::Hand, ..prompt }
        })?;
        for item in answer.all::<Item>() {
            let word = target.words.iter().find(|&&word| item == word);
            shown.push(word.map_or_else(|| cx.pos().lasting_name(item), |&word| Arg::word(word)));
            play.targets.push(item);
        }
    }
    Ok(shown)
}

fn trigger(cx: &mut Cx) -> Flow {
    let (ability, mut play) = current(cx)?;
    if !ability.is_usable(cx.pos(), &play) {
        return Ok(());
    }
    choose_targets(cx, ability, &mut play)?;
    (ability.resolve)(cx, &play)
}

fn declare(cx: &mut Cx) -> Flow {
    let (ability, mut play) = current(cx)?;
    let shown = choose_targets(cx, ability, &mut play)?;
    let (player, card) = (play.player, play.card);
    cx.set_all(slot::TARGETS, play.targets);
    let mut line = match (ability.source, cx.get(slot::PROXY)) {
        (_, Some(proxy)) => msg!("{} plays {} as {}", player, proxy, card),
        (Source::Hand, _) => msg!("{} plays {}", player, card),
        _ => msg!("{} uses {}", player, card),
    };
    for (at, target) in shown.into_iter().enumerate() {
        line = if at == 0 { msg!("{}: {}", line, target) } else { msg!("{}, {}", line, target) };
    }
    cx.log(card, line);
    if ability.source == Source::Hand {
        let played = cx.get(slot::PROXY).unwrap_or(card);
        cx[player].take_from_hand(played);
        cx.in_play.push(played);
        cx.call(CARD_PLAYED.about(player).with(slot::CARD, played));
    }
    Ok(())
}

fn pay_for_proxy(cx: &mut Cx) -> Flow {
    if cx.need(slot::CANCELLED)? {
        cx.jump("discard");
    } else if let Some(proxy) = cx.get(slot::PROXY) {
        cx.invoke(proxy, PROXY_COST, cx.actor()?, &[]);
    }
    Ok(())
}

fn resolve(cx: &mut Cx) -> Flow {
    let (ability, play) = current(cx)?;
    cx.push(slot::USED, play.card);
    cx.push(slot::USERS, play.player);
    (ability.resolve)(cx, &play)
}

/// A card stays where its own text has put it, or in play if it says so.
fn discard(cx: &mut Cx) -> Flow {
    let (ability, play) = current(cx)?;
    let played = cx.get(slot::PROXY).unwrap_or(play.card);
    let stays = cx.effects_of(played, Face::Front).any(|it| it.until == Until::Discarded);
    if ability.source == Source::Hand && !stays && remove_one(&mut cx.in_play, &played) {
        cx.discard(played);
    }
    Ok(())
}
