//! Two games that differ only in what a seat may not know give that seat identical links.

use custodian_engine::{Ruleset, slot};
use custodian_save::{Fingerprint, GameId};
use custodian_table::{Arrange, CardId, Entry, Face, Generators, Item, Stream, Table, Word};

use super::*;

/// Exchanges every card that `seat` cannot see for another of its deck, and changes all chance.
fn shuffle_secrets(rules: &Ruleset, table: &mut Table, seat: SeatId, salt: u64) {
    let mut stream = Stream::new(salt, 9);
    table.generators = Generators::new(salt);
    table.decisions += 17;
    let own: Vec<PlayerId> = table.player_ids().filter(|&it| table[it].seat == seat).collect();
    for pile in &mut table.piles {
        let others = table.players.iter_mut().filter(|player| player.seat != seat);
        let held = others.flat_map(|it| &mut it.hand).filter(|card| card.deck == pile.deck);
        let unseen = table.tokens.iter_mut().filter(|it| {
            it.deck == pile.deck && it.face_down && !it.seen_by.iter().any(|by| own.contains(by))
        });
        let faces = held.map(|card| &mut card.face).chain(unseen.map(|token| &mut token.face));
        let mut places: Vec<&mut CardId> = faces.flatten().collect();
        places.extend(pile.top.iter_mut().chain(&mut pile.shuffled).chain(&mut pile.bottom));
        let mut cards: Vec<CardId> = places.iter().map(|card| **card).collect();
        stream.shuffle(&mut cards);
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
        pile.shuffled.arrange();
    }
    let others = table.players.iter_mut().filter(|player| player.seat != seat);
    let places: Vec<_> = others.flat_map(|player| &mut player.tiles).collect();
    let mut tiles: Vec<_> = places.iter().map(|tile| **tile).collect();
    stream.shuffle(&mut tiles);
    places.into_iter().zip(tiles).for_each(|(place, tile)| *place = tile);
    for player in &mut table.players {
        player.hand.arrange();
        player.tiles.arrange();
    }
    table.tokens.arrange();
    let is_unseen = |owner, targets: &[Item]| {
        own.iter().all(|&it| owner != Some(it) && !targets.contains(&it.into()))
    };
    let down = table.effects.iter_mut().filter(|it| it.face == Face::Down);
    for effect in down.filter(|it| is_unseen(it.owner, &it.targets)) {
        let deck = rules.card(effect.card).deck;
        let alike: Vec<CardId> = rules.cards_in(deck).map(|card| card.id).collect();
        if deck == custodian_rules::deck::PROMISSORY_NOTE {
            effect.card = *stream.choose(&alike).unwrap();
        }
    }
}

/// The same public position with other secrets. `None` if the waiting step has itself drawn, rolled
/// or used a secret, so that it would not come to the same public position again.
fn twin(master: &Journal, seat: SeatId, salt: u64) -> Option<Journal> {
    let mut save = custodian_save::decode(&master.game().save()).unwrap();
    let (before, now) = (&save.snapshot.checkpoint, &save.snapshot.table);
    let hands = |table: &Table| table.players.iter().map(|it| it.hand.clone()).collect::<Vec<_>>();
    let names_a_secret = |entry: &Entry| {
        let is_secret = |(item, _): &(Item, i32)| matches!(item, Item::Card(_) | Item::Tile(_));
        matches!(entry, Entry::Answer { answer, .. } if answer.0.iter().any(is_secret))
    };
    if (before.generators, &before.piles, hands(before)) != (now.generators, &now.piles, hands(now))
        || save.snapshot.entries.iter().any(names_a_secret)
    {
        return None;
    }
    shuffle_secrets(master.game().rules(), &mut save.snapshot.checkpoint, seat, salt);
    shuffle_secrets(master.game().rules(), &mut save.snapshot.table, seat, salt);
    save.game = GameId(salt);
    save.ancestry.fill(Fingerprint(7));
    for (at, other) in save.post.as_mut().unwrap().seats.iter_mut().enumerate() {
        if at != seat.index() {
            (other.moves, other.read) = (other.moves + 5, 0);
            other.orders.skips_idle = false;
            other.orders.stands_fast ^= true;
        }
    }
    let history = master.write();
    let history = history.split_once('\n').unwrap().1;
    Some(Journal::read(&format!("{}\n{history}", custodian_save::encode(&save))).unwrap())
}

#[test]
fn a_seat_gets_the_same_link_whatever_it_may_not_know() {
    compare_links(&third_edition());
}

#[test]
fn so_it_does_in_the_fourth_edition() {
    compare_links(&["ti4"]);
}

fn compare_links(presets: &[&str]) {
    let mut failures = Vec::new();
    for preset in presets {
        let mut game = begin(preset, &[], 4, 5).game().clone();
        let (mut compared, mut shuffled) = (0, 0);
        // Nobody has standing orders, so the game stops wherever anybody is asked anything.
        for salt in 0.. {
            if game.is_finished() {
                break;
            }
            let master = Journal::new(game.clone());
            let seat = SeatId((salt % 4) as u8);
            let prompt = &game.prompts()[0];
            // A card may let a seat look through a deck or another's hand.
            let own = &game.table()[prompt.player];
            let is_hidden = |card| {
                game.table().piles.iter().any(|pile| pile.cards().any(|it| it == card))
                    || game.table().players.iter().any(|it| it.has_in_hand(card))
            };
            let cards: Vec<_> = prompt.allowed().filter_map(|it| it.item.get()).collect();
            let looks = own.seat == seat
                && game.table().get(slot::SOURCE).is_some()
                && cards.iter().any(|&card| is_hidden(card) && !own.has_in_hand(card));
            if let Some(twin) = twin(&master, seat, salt).filter(|_| !looks) {
                if master.seat_link(seat) != twin.seat_link(seat)
                    || game.spectator_save() != twin.game().spectator_save()
                {
                    let text = game.pos().text(&prompt.text);
                    failures.push(format!("{preset} {salt}: {text}"));
                }
                compared += 1;
                shuffled += usize::from(twin.game().table().players != game.table().players);
            }
            game.take_log();
            game.autoplay(Bot::Steward, 3).unwrap();
        }
        assert!(compared > 100 && shuffled * 2 > compared, "{preset}: {compared}");
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn others_sealed_answers_make_no_difference_to_a_link() {
    let mut master = begin("ascension-later", &["twilight-council"], 4, 3);
    all_skip_idle(&mut master);
    skip_to(&mut master, |_, prompt| prompt.question == question::BALLOT);
    let voters: Vec<SeatId> = master.game().owed().iter().map(|it| it.seat).collect();
    let (mut keen, mut idle) = (master.clone(), master.clone());
    // The rules take the first ballot at once, and the third is held.
    for seat in [voters[0], voters[2]] {
        let mut ballot = link(&master, seat);
        let agenda = ballot.game().prompts()[0].allowed().next().unwrap().item;
        ballot.answer(Answer::one(agenda)).unwrap();
        send(&mut keen, &decided(ballot));
        let mut blank = link(&master, seat);
        blank.answer(Answer::default()).unwrap();
        send(&mut idle, &blank);
    }
    assert_ne!(keen.game().table(), idle.game().table());
    for seat in [voters[1], voters[3]] {
        assert_eq!(keen.seat_link(seat), idle.seat_link(seat));
    }
    assert_eq!(keen.summary(), idle.summary());
}

#[test]
fn a_card_that_is_being_declared_shows_to_nobody_else() {
    let mut master = begin("ti3", &[], 4, 5);
    skip_to(&mut master, |_, it| it.question == custodian_engine::TARGET && it.secret);
    let table = master.game().table();
    let card = Item::from(table.get(slot::SOURCE).unwrap());
    let other = SeatId((master.game().owed()[0].seat.0 + 1) % 4);
    let watching = Game::load(&master.game().spectator_save()).unwrap();
    for view in [watching.table(), &link(&master, other).link().table] {
        assert!(view.frames.iter().flat_map(|it| &it.args).all(|(_, it)| !it.contains(&card)));
    }
}

#[test]
fn a_seat_with_nothing_to_play_is_asked_all_the_same() {
    let mut master = begin("ti3", &[], 4, 5);
    skip_to(&mut master, |_, it| it.only_answer() == Some(Answer::one(Word::PASS)) && it.secret);
    let (reply, asked) = (owing(&master), master.game().table().decisions);
    assert!(reply.move_string().is_some(), "its pass is ready to be sent");
    assert!(
        !master
            .summary()
            .contains(&format!("for {}", master.game().pos().name(player(&reply).into())))
    );
    send(&mut master, &reply);
    assert!(master.game().table().decisions > asked);
}
