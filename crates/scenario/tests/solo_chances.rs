//! What a solo bot leaves to chance, which one scenario cannot show: each is played under many seeds.

const SEEDS: u32 = 30;

/// The seeds under which a position and a turn lead to what is expected.
fn seeds(position: &str, play: &str, expected: &str) -> Vec<u32> {
    let scenario =
        |seed| format!("scenario {seed}\ngiven seed {seed}\n{position}\n{play}\n{expected}\n");
    let scenarios: String = (0..SEEDS).map(scenario).collect();
    let verdicts = custodian_scenario::run(&format!(
        "rules ti4-solo\nplayers Sol, Winnu, Letnev\n{scenarios}"
    ));
    assert_eq!(verdicts.len(), SEEDS as usize);
    (0..).zip(verdicts).filter(|(_, it)| it.failure.is_none()).map(|(seed, _)| seed).collect()
}

/// Each seed leads to the same one of two outcomes in both runs, and each comes about half the time.
fn assert_even(position: &str, play: &str, outcomes: [&str; 2]) {
    let [one, other] = outcomes.map(|expected| seeds(position, play, expected));
    assert!((0..SEEDS).all(|it| one.contains(&it) != other.contains(&it)), "{one:?} and {other:?}");
    assert!((8..=22).contains(&one.len()), "{} of {SEEDS}", one.len());
}

/// SOLO-014.
#[test]
fn systems_that_tie_on_every_priority_are_chosen_at_random() {
    assert_even(
        "given tiles Saudor at 3-9, Wellon at 3-11
         given Winnu has 1 carrier, 1 cruiser, 2 infantry in 3-10",
        "start turn by Winnu\ndice 1 5",
        ["expect Winnu owns Saudor", "expect Winnu owns Wellon"],
    );
}

/// Planets worth 5, 4 and 2. Its only dock site is taken, and Letnev plays Construction.
const BUILDER: &str = "
    given tiles Lirta IV at 3-9, Thibah at 3-11
    given Sol owns Winnu
    given Winnu owns Lirta IV, Bereg, Thibah
    given Letnev has Construction
    given Sol has 0 strategy";

/// SOLO-046.
#[test]
fn a_pds_goes_on_either_of_the_two_best_planets() {
    assert_even(
        BUILDER,
        "start turn by Letnev",
        ["expect Winnu has 1 PDS on Lirta IV", "expect Winnu has 1 PDS on Bereg"],
    );
}

/// SOLO-047.
#[test]
fn with_a_pds_on_every_planet_the_two_best_get_the_next() {
    let armed =
        ["Lirta IV", "Bereg", "Thibah"].map(|it| format!("\ngiven Winnu has 1 PDS on {it}"));
    assert_even(
        &(BUILDER.to_owned() + &armed.concat()),
        "start turn by Letnev",
        ["expect Winnu has 2 PDS on Lirta IV", "expect Winnu has 2 PDS on Bereg"],
    );
}

/// SOLO-142. The one die after the chart's is the bombardment, which clears the planet.
#[test]
fn one_of_two_defended_planets_gets_all_the_infantry_and_the_bombardment() {
    assert_even(
        "given tile Arnor at 2-7
         given Sol has 1 infantry on Arnor
         given Sol has 1 infantry on Lor
         given Winnu has 1 carrier, 1 dreadnought, 4 infantry in 3-10",
        "start turn by Winnu\ndice 6 10",
        [
            "expect Winnu has 4 infantry on Arnor\nexpect Sol has 1 infantry on Lor",
            "expect Winnu has 4 infantry on Lor\nexpect Sol has 1 infantry on Arnor",
        ],
    );
}

/// SOLO-143. Lor is bombarded whichever planet is invaded.
#[test]
fn a_shielded_planet_is_invaded_while_the_other_is_bombarded() {
    assert_even(
        "given tile Arnor at 2-7
         given Sol has 1 PDS on Arnor
         given Sol has 1 infantry on Lor
         given Winnu has 1 carrier, 1 dreadnought, 4 infantry in 3-10",
        "start turn by Winnu\ndice 6 10\nskip to end",
        [
            "expect Winnu has 4 infantry on Arnor\nexpect Sol has nothing on Lor",
            "expect Winnu has 4 infantry on Lor",
        ],
    );
}

/// SOLO-156.
#[test]
fn the_first_voter_exhausts_a_random_planet() {
    assert_even(
        "given tile Thibah at 2-7
         given Winnu owns Thibah
         given Conventions of War is on top of the deck",
        "start agenda\ndice 1 1",
        ["expect log Winnu casts 1 vote", "expect log Winnu casts 4 votes"],
    );
}

/// SOLO-173. Either bot's votes would give the other the lead.
#[test]
fn of_two_losing_bots_a_random_one_proposes_the_deal() {
    assert_even(
        "given tile Wellon at 2-7
         given Sol owns Mecatol Rex
         given Letnev owns Wellon
         given Winnu has 2 commodities
         given Letnev has 2 commodities
         given Letnev is speaker
         given Regulated Conscription, Minister of Commerce are on top of the deck",
        "start agenda-phase\nSol: abstain\nSol: Sol\nSol: Mecatol Rex\ndice 2 2 1 1 6",
        ["expect log Winnu offers Letnev", "expect log Letnev offers Winnu"],
    );
}

/// SOLO-178. The Speaker prefers itself, and casts nothing.
#[test]
fn a_tie_between_outcomes_that_the_speaker_does_not_prefer_is_broken_at_random() {
    assert_even(
        "given tile Meer at 2-7
         given Sol owns Meer
         given Minister of Commerce is on top of the deck
         given Winnu is speaker
         given Letnev owns Winnu
         given Winnu owns Arinam
         given Wren Terra is exhausted",
        "start agenda\nSol: Sol\nSol: Meer\ndice 9 1",
        [
            "expect law Minister of Commerce electing Sol",
            "expect law Minister of Commerce electing Letnev",
        ],
    );
}
