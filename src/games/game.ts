import type { CSSResult, TemplateResult } from 'lit';
import type { GameLogic, Saved, SavedKind, SavedRun } from '../core/game-logic.js';
import type { GameRecord, Level, Seat } from '../core/record.js';
import type { Result } from '../core/results.js';
import type { GameState } from '../core/rules.js';
import type { Cast } from '../ui/element/game-element.js';
import type { Waiting } from '../ui/wait.js';
import type { Figure } from '../text/format.js';
import type { ByLink } from './by-link.js';
import type { Commentary } from './commentary.js';
import type { Choices, Field } from './fields.js';

/** What the title screen and a menu need. It is part of the first download, so it stays small. */
export interface GameCard {
  id: string;
  name: string;
  /** For where there is little room. Default: `name`. */
  shortName?: string;
  tagline: string;
  welcome: string;
  accent: string;
  /** The weave of its card and its menu: a CSS background, drawn in `var(--weave)`. */
  pattern: string;
  emblem: TemplateResult;
  /** Moves that are no attempt at the game, such as giving up. A daily game needs another to keep the streak. */
  nonMoves?: readonly string[];
  /** Its games can be played in runs, such as the words of a list, which its menu offers to continue. */
  hasRuns?: true;
  /** Loads the rest, and defines the element `parlour-<id>`. */
  load(): Promise<{ game: Game }>;
}

/** The attributes of a game element. In `seats`, each `person` is a player's to fill, and a `friend` is far away. */
export type Setup = Record<string, string> & { seats: string };

/** As much of the store as a game may use. */
export interface PlayerData {
  setting(key: string): Promise<unknown>;
  changeSetting(key: string, change: (stored: unknown) => unknown): Promise<void>;
  saved<Item extends Saved>(kind: SavedKind): Promise<Item[]>;
  /** What `make` gave for this key before on this device, or gives now. */
  cached<T>(key: string, make: () => Promise<T>): Promise<T>;
}

/** A game's results in words. */
export interface Labels {
  /** To go inside a line, so in lower case. */
  level(id: string): string;
  /** What Play will start, besides the opponent, in one short line. `chosen` gives the label of a field's choice. */
  setup(choices: Choices, chosen: (field: string) => string): string;
  /** What earns a place, for a scoreboard that is still empty. */
  ranking: string;
  /** What was hidden in a game that has ended. */
  answer?(record: GameRecord): string;
  scoreboard(id: string, saved: readonly Saved[]): string;
  /** A scoreboard's headings, by figure. One of runs has the figures `run` and `cost`. */
  columns(scoreboard: string): Record<string, string>;
  /** One line on one result. */
  summary(result: Result): string;
  /** Takes the summary's place for someone who has yet to play this deal, so it holds nothing that would help them. */
  teaser(result: Result, record: GameRecord): string;
  /** For each number of a result's standing, the sentence that says it was what told two results apart. */
  tieBreaks(better: Result): readonly (string | undefined)[];
  /** What matters in this game, over many results. */
  statistics(results: readonly Result[]): Figure[];
  bests(results: readonly Result[]): Figure[];
  /** The figure whose spread is charted, in bars this wide. */
  spread: { figure: string; label: string; width: number; bars: number };
  /** What someone who takes up this game as a challenge will get. */
  challenge(record: GameRecord): string;
}

/** All that the screens need to know about a game. */
export interface Game<State extends GameState = GameState> extends GameLogic<State> {
  labels: Labels;
  help(choices: Choices, saved: readonly Saved[]): TemplateResult;
  /** The kind of thing that players make for this game, and the screen where they do. */
  saves?: { kind: SavedKind; screen: 'lists' | 'rules'; label: string };
  /** Anything else of the player's that its fields and labels want among what is saved. */
  alsoSaved?(data: PlayerData): Promise<Saved[]>;
  /** What its help and its fields need, beyond the usual. */
  styles?: readonly CSSResult[];
  /** Where a new one of those is made from what has been chosen, as that screen's detail. */
  editing?(choices: Choices): { label: string; detail: string };
  /** The fields on offer, given what has been chosen so far and what the player has saved. */
  fields(choices: Choices, saved: readonly Saved[]): Field[];
  /** The fields for a game on someone's own page. Default: `fields`. */
  embedFields?(choices: Choices, saved: readonly Saved[]): Field[];
  /** The attributes for those choices. They hold all that the game needs, since a page has nothing saved. Default: `setup`. */
  embedSetup?(choices: Choices, saved: readonly Saved[]): Promise<Setup>;
  /** Why those choices make no game yet, where the element would play something else in its place. */
  embedFault?(choices: Choices): Promise<string | undefined>;
  setup(choices: Choices, saved: readonly Saved[]): Setup;
  /** An element's attributes as the address of a frame has them, where they must not give the answers away. */
  forAddress?(attributes: Record<string, string>): Promise<Record<string, string>>;
  /** The fields that change only how it looks. They follow the menu in every game, daily and resumed ones too. */
  looks?: readonly string[];
  /** Its people change places at each deal, as when one hides a word and the other guesses. */
  swapsPeople?: true;
  /** The computer that takes other people's seats when one friend takes up a challenge. */
  standIn?: Level;
  byLink: ByLink<State>;
  /** In a challenge, the sender's score at the point that `state` has reached. A game where that is a hint has none. */
  alongside?(name: string, theirs: readonly State[], state: State, seat: number): string;
  /** The record's options that belong to its player alone, and so stay out of a challenge. */
  privateOptions?: readonly string[];
  /** Hands an element what it needs of the player's data, since elements store nothing. */
  supply?(element: HTMLElement, data: PlayerData, setup?: Record<string, string>): Promise<void>;
  /** Draws the regulars at its table. */
  cast: Cast<State> & { styles: CSSResult };
  /** The ids of what a seat did in an ended game that counts toward a milestone. */
  feats(states: readonly State[], seat: number): string[];
  /** Whether its review must first solve a win table, which can take minutes. */
  needsSolving?(record: GameRecord): boolean;
  /** One line on a run that has ended, for History. */
  describeRun?(run: SavedRun, player?: string): string;
  /** A game in progress, for the title screen: a line, and the dice or letters on the table. */
  glance(state: State): { text: string; dice?: readonly number[]; letters?: string };
  /** The game need not have ended. */
  review(record: GameRecord, seat: number, data: PlayerData, waiting: Waiting): Promise<Commentary>;
  /** A game under the player's choices, in which seat 0 always makes the tempting play. Its mistakes are exercises. */
  temptedGame?(seed: string, choices: Choices, saved: readonly Saved[]): GameRecord;
  /** The game of a calendar day, counted from 1970, for this seed and player. */
  daily(day: number, seed: string, player: Seat): Promise<GameRecord>;
}
