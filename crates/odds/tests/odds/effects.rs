//! Small battles whose odds can be worked out on paper.

use custodian_table::Citation;

use super::*;

fn left_out(rules: &Ruleset, odds: &Odds) -> Vec<&'static str> {
    let name = |it: &Citation| {
        if let Citation::Card(card) = it { rules.card(*card).name } else { "a rule" }
    };
    odds.left_out.iter().map(name).collect()
}

/// A first round with these chances to hit, and then a duel with the later ones.
fn opening_duel([attacker, defender]: [f64; 2], later: [f64; 3]) -> [f64; 3] {
    let first = [attacker * (1.0 - defender), attacker * defender, (1.0 - attacker) * defender];
    [0, 1, 2].map(|at| first[at] + (1.0 - attacker) * (1.0 - defender) * later[at])
}

#[test]
fn a_card_lasts_for_the_first_round_and_a_law_for_all() {
    let rules = rules("ti4");
    let boosted = odds(&rules, "1 cruiser, card morale boost", "1 cruiser", Place::Space);
    assert_close(figures(&boosted), opening_duel([0.5, 0.4], duel(0.4, 0.4)));
    let blessed = odds(&rules, "1 fighter, card prophecy of ixth", "1 fighter", Place::Space);
    assert_close(figures(&blessed), duel(0.3, 0.2));
    let legion = odds(&rules, "1 infantry, card tekklar legion", "1 infantry", Place::Ground);
    assert_close(figures(&legion), duel(0.4, 0.3));
}

#[test]
fn what_is_not_in_a_figure_is_named() {
    let rules = rules("ti4");
    let found = odds(
        &rules,
        "1 cruiser, faction letnev, card skilled retreat",
        "1 flagship, faction hacan",
        Place::Space,
    );
    assert_eq!(
        left_out(&rules, &found),
        ["Munitions Reserves", "Skilled Retreat", "Wrath of Kenara"]
    );
    let paid = odds(
        &rules,
        "1 cruiser, faction letnev, card munitions reserves",
        "1 cruiser",
        Place::Space,
    );
    assert_eq!(left_out(&rules, &paid), [""; 0]);
    assert_close(figures(&paid), opening_duel([0.64, 0.4], duel(0.4, 0.4)));
}

#[test]
fn a_damaged_ship_falls_to_one_hit() {
    assert_close(
        figures(&odds(&rules("ti4"), "1 damaged dreadnought", "1 cruiser", Place::Space)),
        duel(0.6, 0.4),
    );
}

/// fault-08
#[test]
fn direct_hit_undoes_sustain_damage_but_not_that_of_a_dreadnought_ii() {
    let rules = rules("ti4");
    let against = |attacker, defender| figures(&odds(&rules, attacker, defender, Place::Space));
    assert_close(against("1 cruiser, card direct hit", "1 dreadnought"), duel(0.4, 0.6));
    let upgraded = "1 dreadnought, tech dreadnought-ii";
    assert_close(against("1 cruiser, card direct hit", upgraded), against("1 cruiser", upgraded));
}

#[test]
fn direct_hit_counts_in_both_of_the_third_edition_s_printings() {
    for preset in ["ti3", "ti3-full"] {
        let found =
            odds(&rules(preset), "1 cruiser, card direct hit", "1 dreadnought", Place::Space);
        assert_close(figures(&found), duel(0.4, 0.6));
    }
}

#[test]
fn shields_holding_waits_for_the_first_hit() {
    let [wins, draw, loses] = duel(0.4, 0.4);
    let found = odds(&rules("ti4"), "1 cruiser, card shields holding", "1 cruiser", Place::Space);
    assert_close(figures(&found), [wins + draw + loses * wins, loses * draw, loses * loses]);
}

/// fault-01, whose thread gives about 64.5% for choosing well.
#[test]
fn duranium_armor_loses_the_ship_that_it_could_not_repair() {
    let found =
        odds(&rules("ti4"), "2 dreadnought, tech duranium-armor", "2 dreadnought", Place::Space);
    assert!((found.attacker_wins - 0.645).abs() < 0.005, "{}", found.attacker_wins);
}

#[test]
fn van_hauge_never_loses() {
    let found = odds(&rules("ti4"), "2 war sun", "1 flagship, faction yin", Place::Space);
    assert_close([found.attacker_wins], [0.0]);
}

#[test]
fn a_combat_that_nobody_can_win_goes_to_the_defender() {
    let attacker = "2 dreadnought, tech duranium-armor, tech non-euclidean-shielding";
    let defender = "1 flagship, faction letnev, tech non-euclidean-shielding";
    assert_close(figures(&odds(&rules("ti4"), attacker, defender, Place::Space)), [0.0, 0.0, 1.0]);
}

#[test]
fn a_mine_strikes_before_the_battle() {
    let [wins, draw, _] = duel(0.4, 0.4).map(|it| 0.8 * it);
    let found = odds(&rules("ti3-full"), "1 cruiser", "1 cruiser, mine", Place::Space);
    assert_close(figures(&found), [wins, draw, 1.0 - wins - draw]);
}

#[test]
fn a_general_rerolls_a_miss() {
    let found =
        odds(&rules("ti3-full"), "1 ground force, general", "1 ground force", Place::Ground);
    assert_close(figures(&found), duel(0.51, 0.3));
}

#[test]
fn survivors_and_losses_follow_from_the_outcomes() {
    let found = odds(&rules("ti4"), "1 cruiser", "1 carrier", Place::Space);
    let [wins, _, loses] = duel(0.4, 0.2);
    assert_close(
        found.fates.each_ref().map(|it| it.expected_loss),
        [2.0 * (1.0 - wins), 3.0 * (1.0 - loses)],
    );
    let [only] = &found.fates[0].survivors[..] else {
        panic!("one cruiser can survive in one way")
    };
    assert_eq!(only.units, [(custodian_rules::unit::CRUISER, 1)]);
    assert_close([only.chance], [wins]);
}
