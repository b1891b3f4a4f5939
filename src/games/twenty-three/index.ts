import { newRecord } from '../../core/rules.js';
import * as turns from '../../text/areas/link-turns.js';
import * as m from '../../text/areas/twenty-three-menu.js';
import { dot, number } from '../../text/format.js';
import { seatName } from '../../text/seats.js';
import { COACH_FIELD, FRIEND, friendOption, scoreMessage, turnLabel } from '../by-link.js';
import type { Game } from '../game.js';
import { castFor } from '../regulars/acting.js';
import { regularOption } from '../regulars/choice.js';
import { review } from './advice.js';
import { card } from './card.js';
import './element.js';
import { help } from './text/help.js';
import { labels } from './text/labels.js';
import { logic } from './logic/index.js';
import { DUEL_LEVELS, GOAL, isDuel, twentyThreeRules, type TwentyThreeState } from './logic/rules.js';
import { temptedGame } from './logic/tempted.js';
import { drama, feats } from './story.js';

export const game: Game<TwentyThreeState> = {
  ...logic,
  labels,
  help,
  fields: ({ opponent }) => [
    {
      name: 'opponent',
      label: m.opponentField(),
      isOpponent: true,
      fallback: 'none',
      onMenu: ['none', 'easy', 'perfect', 'person', FRIEND],
      options: [
        { value: 'none', label: m.soloOption(), hint: m.soloHint() },
        ...DUEL_LEVELS.map((level) => regularOption(level, 'duel')),
        { value: 'person', label: m.twoPlayersOption(), hint: m.twoPlayersHint() },
        friendOption(m.friendHint()),
      ],
    },
    ...(opponent === FRIEND ? [COACH_FIELD] : []),
  ],
  setup: ({ opponent, ...rest }) => ({ ...rest, seats: opponent === 'none' ? 'person' : `person ${opponent}` }),
  standIn: 'perfect',
  byLink: {
    sendLabel: turnLabel,
    message: (state, seat) => scoreMessage(card.name, state, seat, state.last || state.over ? state.totals : undefined),
    terms: () => turns.duelTerms(),
    turnOf: ({ rounds, turn }) => rounds[turn]! + 1,
  },
  glance: (state) => ({
    text: isDuel(state)
      ? m.duelGlance({
          scores: state.totals.map((total, seat) => `${seatName(state.seats, seat)}\u00a0${number(total)}`).join(dot()),
        })
      : m.soloGlance({ total: state.totals[0]!, more: GOAL - state.totals[0]! }),
    dice: state.last?.dice,
  }),
  review: (record, seat) => Promise.resolve(review(record, seat)),
  cast: castFor(drama),
  feats,
  temptedGame: (seed, { opponent }) => temptedGame(seed, opponent !== 'none'),
  daily: (_day, seed, player) => Promise.resolve(newRecord(twentyThreeRules, seed, {}, [player])),
};
