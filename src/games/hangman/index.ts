import * as m from '../../text/areas/hangman-menu.js';
import { language } from '../../text/language.js';
import { withText, worded } from '../../text/messages.js';
import type { Game } from '../game.js';
import { castFor } from '../regulars/acting.js';
import { review } from './advice.js';
import './element.js';
import { embedFields, fields, listChosen, setup } from './fields.js';
import './forms/index.js';
import { alongside, byLink } from './text/far-words.js';
import { help } from './text/help.js';
import { labels } from './text/labels.js';
import { describeRun } from './lessons/run-words.js';
import type { Run } from './lessons/saved.js';
import { logic } from './logic/index.js';
import { viewOf, type HangmanState } from './logic/rules.js';
import { missesInWords } from './text/voice.js';
import { drama, feats } from './story.js';
import { supplyWords } from './word-supply.js';

export const game: Game<HangmanState> = {
  ...logic,
  labels,
  help,
  saves: worded({ kind: 'lists', screen: 'lists', label: m.wordListsButton }),
  fields,
  embedFields,
  async embedSetup(choices, saved) {
    const list = listChosen(choices, saved);
    return list ? (await withText(import('./for-address.js'))).setupWithList(choices, list) : setup(choices);
  },
  embedFault: async (choices) =>
    choices.source === 'list' ? (await withText(import('./for-address.js'))).faultInOwnWords(choices) : undefined,
  setup,
  forAddress: async (attributes) => (await withText(import('./for-address.js'))).forAddress(attributes),
  swapsPeople: true,
  byLink,
  alongside,
  looks: ['picture', 'keys'],
  privateOptions: ['run', 'setter'],
  describeRun: (run, player) => describeRun(run as Run, player),
  supply: supplyWords,
  glance: (state) => ({
    text: missesInWords(state),
    letters: viewOf(state)
      .pattern.map((key) => key ?? '_')
      .join(''),
  }),
  review,
  cast: castFor(drama),
  feats,
  async daily(day, seed, player) {
    const { tag } = language();
    return (await import('./words/daily.js')).dailyRecord(day, seed, player, tag);
  },
};
