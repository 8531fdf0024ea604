//! The moments at which cards and abilities may be used, and the named parts of cards.

use custodian_engine::Window;

pub const GAME_BEGINS: Window = Window::new("game-begins", "At set-up");

pub const BEFORE_PICKS: Window = Window::new("before-picks", "Before the first strategy pick");
/// About the picker. It can be called off.
pub const PICKED: Window = Window::new("picked", "A strategy card has been picked");
/// About the picker, once the pick stands.
pub const PICK_STANDS: Window = Window::new("pick-stands", "A strategy card has been taken");
pub const STRATEGY_PHASE: Window = Window::new("strategy-phase", "In the strategy phase");

/// Uses up the turn.
pub const ACTION: Window = Window::new("action", "As an action");
/// Offered on a player's own turn, which it does not use up.
pub const ANY_TIME: Window = Window::new("any-time", "At any time");
/// About the player, with the card that was the action if there was one.
pub const TURN_ENDS: Window = Window::new("turn-ends", "As a turn ends");

pub const COUNCIL_CALLED: Window =
    Window::new("council-called", "The Political card is being used");
pub const AFTER_PRIMARY: Window = Window::new("after-primary", "After a primary ability");
pub const FOLLOWED: Window = Window::new("followed", "After a secondary ability");
pub const NOT_FOLLOWED: Window = Window::new("not-followed", "A secondary ability was passed up");
pub const BEFORE_BUYING: Window = Window::new("before-buying", "Before buying a technology");
pub const BEFORE_GRANT: Window = Window::new("before-grant", "Before gaining a free technology");

pub const BEFORE_AGENDA: Window = Window::new("before-agenda", "Before a political card is drawn");
/// The agenda can be called off, and another is then drawn.
pub const AGENDA_READ: Window = Window::new("agenda-read", "A political card has been read out");
pub const BEFORE_VOTES: Window = Window::new("before-votes", "Before the vote");
pub const VOTE_CAST: Window = Window::new("vote-cast", "A player has voted");

pub const ACTIVATED: Window = Window::new("activated", "A system has been activated");
pub const SHIPS_MOVED: Window = Window::new("ships-moved", "Ships have moved into a system");
/// About the defender.
pub const ATTACKED: Window = Window::new("attacked", "A fleet is about to be attacked");
pub const BEFORE_BATTLE: Window = Window::new("before-battle", "Before a space battle");
pub const BEFORE_ROUND: Window = Window::new("before-round", "Before a round of combat");
pub const DICE_ROLLED: Window = Window::new("dice-rolled", "Combat dice have been rolled");
pub const BEFORE_CASUALTIES: Window =
    Window::new("before-casualties", "Before a space battle's casualties");
/// About the ship's owner.
pub const SHIP_DAMAGED: Window = Window::new("ship-damaged", "A ship has been damaged");
pub const AFTER_ROUND: Window = Window::new("after-round", "After a round of combat");
/// About the attacker, after a space battle or a contested invasion, with `slot::WINNER`.
pub const AFTER_COMBAT: Window = Window::new("after-combat", "After a combat");
/// About the gunner, with `slot::VICTIM`.
pub const CANNONS_FIRE: Window = Window::new("cannons-fire", "PDS have fired");
/// About the defender, before anything else happens.
pub const INVADED: Window = Window::new("invaded", "A planet is being invaded");
pub const BEFORE_LANDINGS: Window = Window::new("before-landings", "Before planetary landings");
pub const BEFORE_INVASION: Window =
    Window::new("before-invasion", "Before bombardment and invasion");
/// About the new owner.
pub const PLANET_GAINED: Window = Window::new("planet-gained", "A planet has been taken");
/// About the former owner.
pub const PLANET_LOST: Window = Window::new("planet-lost", "A planet has been lost");
pub const PRODUCED: Window = Window::new("produced", "A space dock has produced");

pub const BEFORE_SCORING: Window = Window::new("before-scoring", "Before objectives are scored");
pub const BEFORE_DRAWS: Window = Window::new("before-draws", "Before action cards are dealt");
pub const STATUS_PHASE: Window = Window::new("status-phase", "In the status phase");
pub const ROUND_ENDS: Window = Window::new("round-ends", "As the round ends");

/// The named parts of a strategy card.
pub const ON_PICK: Window = Window::new("on-pick", "When picked");
pub const PRIMARY: Window = Window::new("primary", "Primary ability");
pub const SECONDARY: Window = Window::new("secondary", "Secondary ability");

/// The named parts of a political card. An elected player resolves the first.
pub const CARRIED: Window = Window::new("carried", "If carried");
pub const REJECTED: Window = Window::new("rejected", "If voted down");
