// Seats are numbered from 1. Results have the shapes of the command line's JSON, and may gain fields.

/** A game between two decisions. A call that throws leaves it as it was. */
export class Game {
  private constructor();
  /** Sets up a game as far as its first question. */
  static create(setup: Setup): Game;
  /** Opens a save string, or a link or message that holds one. */
  static load(save: string): Game;
  /** The save string. It holds every secret. */
  save(): string;
  /** What players should know about how the save opened, if its rules have since been corrected. */
  warning(): string | null;
  /** The position as a seat may see it, or else as a spectator may. */
  view(seat?: number | null): View;
  /** The seats that are being asked something. There are none once the game is over. */
  waitingFor(): number[];
  /** What a seat is being asked, or else what every seat is. */
  prompts(seat?: number | null): Prompt[];
  /** Answers in the game's names, as in `2 cruiser, 1 carrier`. Returns the seat's new lines of the log. */
  answer(seat: number, answer: string): string[];
  /** Lets a bot make so many decisions for all seats. Returns the new public lines of the log. */
  autoplay(decisions: number, how?: { bot?: "steward" | "random"; seed?: number }): string[];
  /** Frees the game's memory now, and not when it is collected. */
  free(): void;
}

/** How a battle may end. Exact, unless the rules fight ship by ship. */
export function odds(battle: Battle): Odds;
/** The best ten entries for some words or a question. An id gives that entry alone. */
export function searchRules(query: string, preset?: string): Entry[];
/** The presets and options. */
export function rulesets(): Rulesets;

/** What is thrown when the game refuses. An argument of the wrong shape throws a `TypeError`. */
export interface CustodianError extends Error {
  kind: "setup" | "map" | "save" | "seat" | "notation" | "refused" | "battle" | "stuck";
  /** If refused, the id of the rule or card. */
  rule?: string;
  /** If refused, why that rule applies. */
  reason?: string;
}

export interface Setup {
  /** A preset, such as `ti3` or `ti4`. */
  rules: string;
  /** How many races are in the game, bots included. */
  players: number;
  /** One seed always gives the same game. Random if left out. */
  seed?: number;
  options?: string[];
  without?: string[];
  /** The races of the first seats. The others are dealt at random. */
  races?: string[];
  names?: string[];
  /** Tiles in a spiral, a map string or a map's code. Generated if left out. */
  map?: string;
  /** The text of a pack of the group's own cards. */
  pack?: string;
}

export interface View {
  rules: string;
  options: string[];
  /** 0 during set-up. */
  round: number;
  round_marker: number | null;
  phase: "setup" | "strategy" | "action" | "status" | "agenda";
  decisions: number;
  finished: boolean;
  winners: string[];
  waiting_for: number[];
  speaker: string;
  players: Player[];
  objectives: string[];
  laws: string[];
  map: System[];
  /** The tiles, in the words that `Setup.map` takes. */
  map_text: string;
}

export interface Player {
  seat: number;
  name: string;
  race: string;
  score: number;
  trade_goods: number;
  commodities: number;
  command: number;
  fleet: number;
  strategy: number;
  strategy_cards: string[];
  used: string[];
  technologies: string[];
  exhausted: string[];
  action_cards: number;
  /** The hidden cards that the viewer may see. */
  hand: string[];
  notes: { name: string | null; owner: string; face_up: boolean }[];
  trades_with: string[];
  passed: boolean;
  eliminated: boolean;
}

/** A flat-topped hex, in axial coordinates from the centre. */
export interface System {
  q: number;
  r: number;
  /** The ring, and the place in it: `2-5`. */
  place: string;
  name: string | null;
  /** The printed number in the fourth edition, and otherwise the name. `null` while face down. */
  tile: number | string | null;
  wormholes: string[];
  tokens: string[];
  counters: string[];
  units: Stack[];
  planets: Planet[];
}

export interface Planet {
  name: string;
  resources: number;
  influence: number;
  trait: string | null;
  attachments: string[];
  owner: string | null;
  exhausted: boolean;
  units: Stack[];
  tokens: string[];
}

export interface Stack {
  owner: string;
  unit: string;
  count: number;
  damaged: number;
}

export interface Prompt {
  seat: number;
  race: string;
  /** The permanent name of the question, such as `move-ships`. */
  key: string;
  kind: "pick" | "number" | "allocate" | "assign" | "order" | "roll" | "draw";
  text: string;
  /** In a battle that is fought ship by ship, a line for each ship. */
  battle?: string[];
  rule: string;
  /** The bounds on how many are picked, or on the number. */
  least: number | null;
  most: number | null;
  allowed: { answer: string; label: string; most: number; note: string | null }[];
  blocked: { answer: string; label: string; rule: string; reason: string }[];
  limits: Limit[];
  suggestion: string | null;
}

/** The sum of `weight * ceil(amount / batch)` over the terms must lie within the bounds. */
export interface Limit {
  label: string | null;
  least: number | null;
  most: number | null;
  terms: { answer: string; weight: number; batch: number }[];
  /** Only the sum is rounded up. */
  pooled?: true;
  /** The sum is how many different weights the chosen terms have. */
  distinct?: true;
  rule: string;
  reason: string;
}

export interface Battle {
  /** A preset. `ti3` if left out. */
  rules?: string;
  options?: string[];
  without?: string[];
  /** Such as `2 cruiser, 1 carrier, faction sol, tech cruiser-ii`. */
  attacker: string;
  defender: string;
  /** An invasion, and not a space battle. */
  ground?: boolean;
  /** A space battle and then a landing. */
  attack?: boolean;
}

export interface Odds {
  attacker_wins: number;
  draw: number;
  defender_wins: number;
  /** In a whole attack. */
  takes_planet: number | null;
  exact: boolean;
  /** How far each chance may be out, 19 times in 20. */
  margin: number;
  attacker: Fate | null;
  defender: Fate | null;
  /** The cards and rules that bear on the battle, and are not in the chances. */
  left_out: string[];
  seconds: number;
}

export interface Fate {
  /** The units that the side may win with, each with its chance. */
  survivors: [string, number][];
  /** In resources. */
  expected_loss: number;
}

export interface Entry {
  id: string;
  title: string;
  text: string;
  facts: string[];
  source: string;
  ruling: string | null;
  unverified: string | null;
  stand_in: string | null;
  related: string[];
}

export interface Rulesets {
  presets: { name: string; summary: string; players: number[]; options: string[] }[];
  options: { name: string; summary: string }[];
  invented: { name: string; summary: string; usual: string; allowed: string }[];
}
