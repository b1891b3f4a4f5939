/**
 * The first game in which each player did each thing. It is derived from the records, and kept with how far they have
 * been read, so a new game costs the same however long the history.
 */
import { RECORD_VERSION } from '../../../core/record.js';
import type { OwnedResult } from '../../../core/results.js';
import { cardOf } from '../../../games/catalogue.js';
import { GAME_IDS } from '../../../games/ids.js';
import { finding, keepFinding } from '../../../storage/findings.js';
import { replayStored } from '../../../storage/game-in-play.js';
import { endedRange, PAGE } from '../../../storage/game-rows.js';
import { isEnded } from '../../../storage/history.js';
import { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { ladderTableOf } from '../../../storage/slots.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import type { Waiting } from '../../../ui/wait.js';
import { TABLES } from '../../games/ladder/tables.js';
import { isUnaided, knownSkill, SKILL_VERSION, skillIn, type Skill } from '../../games/review/skill.js';

export interface First {
  feat: string;
  /** As the game has it, so that merging and parting players changes nothing here. */
  player: string;
  game: Pick<StoredGame, 'id' | 'day'>;
  at: number;
}

/** Of one kind of game. */
interface Ledger {
  /** How many rows have been read, and the last of them. */
  count: number;
  last?: Pick<StoredGame, 'id' | 'endedAt'>;
  firsts: Map<string, First>;
  /** The ids of games whose review has had to wait, as it does for a solve or in a long history. */
  unreviewed: string[];
}

/** Raise it whenever a feat is added or changed. */
const FEATS_VERSION = 1;
/** So many games of a kind are reviewed as they are read. In a long history the rest wait, and hold nothing up. */
const REVIEWS_AT_ONCE = 40;
const COMEBACK_FROM = 0.05;
const FAULTLESS_DECISIONS = 8;

/** The feats that only a review can tell, each with a quick look at whether it is worth asking. */
const REVIEWED: Record<string, { may(result: OwnedResult, stored: StoredGame): boolean; is(skill: Skill): boolean }> = {
  comeback: {
    may: ({ outcome }, { record }) => outcome === 'won' && record.seats.length === 2,
    is: ({ lowest = 1 }) => lowest < COMEBACK_FROM,
  },
  faultless: {
    may: (result, { record }) => isUnaided(result) && record.moves.length >= FAULTLESS_DECISIONS,
    is: ({ accuracy, decisions }) => accuracy === 100 && decisions >= FAULTLESS_DECISIONS,
  },
};

const NOBODY = new Players([]);

/** Entering a game twice changes nothing. Says whether it is done with, or has a review still to come. */
async function enter(
  store: Store,
  { firsts }: Ledger,
  stored: StoredGame,
  mayReview: (needsSolving: boolean) => boolean,
  { signal }: Waiting,
): Promise<boolean> {
  const [{ id, day, record, endedAt: at = 0 }, { game }] = [stored, await cardOf(stored.record.game).load()];
  const states = (await replayStored(game.rules, stored, store))?.states;
  let isDone = true;
  const isPlayedOut = states && states.at(-1)!.resigned === undefined;
  for (const result of isPlayedOut
    ? NOBODY.resultsOf(stored).filter(({ abandoned, aside }) => !abandoned && !aside)
    : []) {
    const { player, seat, outcome } = result;
    const isNew = (feat: string): boolean => at < (firsts.get(`${feat} ${player}`)?.at ?? Infinity);
    const feats = game.feats(states!, seat);
    if (outcome === 'won' && ladderTableOf(record) === TABLES.at(-1)!.id) feats.push('ladder-top');
    const open = Object.entries(REVIEWED).filter(([feat, { may }]) => isNew(feat) && may(result, stored));
    if (open.length > 0) {
      const mustWait = !mayReview(!!game.needsSolving?.(record));
      const skill = await (mustWait ? knownSkill(store, stored, seat) : skillIn(store, stored, seat, { signal })).catch(
        () => undefined,
      );
      feats.push(...open.flatMap(([feat, { is }]) => (skill && is(skill) ? feat : [])));
      isDone &&= !!skill;
    }
    for (const feat of feats.filter(isNew)) firsts.set(`${feat} ${player}`, { feat, player, game: { id, day }, at });
  }
  return isDone;
}

/** One that has missed a game, as after an import, is begun again. */
async function openLedger(store: Store, kind: string, key: string): Promise<Ledger> {
  const kept = await finding<Ledger>(store, key);
  const read = kept?.last && IDBKeyRange.bound([kind], [kind, kept.last.endedAt, kept.last.id]);
  const count = read && (await store.read((connection) => connection.countFromIndex('games', 'ended', read), -1));
  return kept && kept.count === count ? kept : { count: 0, firsts: new Map(), unreviewed: [] };
}

async function firstsOfKind(
  store: Store,
  kind: string,
  waiting: Waiting,
  isWanted: (id: string) => boolean,
): Promise<First[]> {
  const key = `firsts/${RECORD_VERSION}.${SKILL_VERSION}.${FEATS_VERSION}/${kind}`;
  const ledger = await openLedger(store, kind, key);
  let reviews = 0;
  const isQuick = (needsSolving: boolean): boolean => !needsSolving && reviews++ < REVIEWS_AT_ONCE;
  const nextRows = (): Promise<StoredGame[]> =>
    store.read((connection) => connection.getAllFromIndex('games', 'ended', endedRange(kind, ledger.last), PAGE), []);
  for (let rows = await nextRows(); rows.length > 0; rows = await nextRows()) {
    for (const row of rows) {
      if (waiting.signal?.aborted) break;
      const [stored] = store.gamesIn([row]).filter(isEnded(kind));
      if (stored && !(await enter(store, ledger, stored, isQuick, waiting))) ledger.unreviewed.push(stored.id);
      [ledger.count, ledger.last] = [ledger.count + 1, { id: row.id, endedAt: row.endedAt }];
    }
    await keepFinding(store, key, ledger);
    waiting.signal?.throwIfAborted();
  }
  for (const wanted = ledger.unreviewed.filter(isWanted); wanted.length > 0; waiting.signal?.throwIfAborted()) {
    const done = new Set<string>();
    for (const id of wanted.splice(0, PAGE)) {
      if (waiting.signal?.aborted) break;
      const stored = await store.game(id);
      if (!stored || (await enter(store, ledger, stored, () => true, waiting))) done.add(id);
    }
    ledger.unreviewed = ledger.unreviewed.filter((id) => !done.has(id));
    await keepFinding(store, key, ledger);
  }
  for (const stored of [...store.unsaved.games.values()].filter(isEnded(kind)))
    await enter(store, ledger, stored, isQuick, waiting);
  return [...ledger.firsts.values()];
}

/** Everyone's. A game whose review has had to wait gets it now if it `isWanted`. */
export async function firstsIn(store: Store, waiting: Waiting, isWanted: (id: string) => boolean): Promise<First[]> {
  const firsts: First[] = [];
  for (const kind of GAME_IDS) firsts.push(...(await firstsOfKind(store, kind, waiting, isWanted)));
  return firsts;
}
