import type { Seat } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import * as m from '../../text/areas/throw-six-menu.js';
import { dot, number } from '../../text/format.js';
import { worded } from '../../text/messages.js';
import { seatName } from '../../text/seats.js';
import type { Game } from '../game.js';
import { castFor } from '../regulars/acting.js';
import { review } from './advice.js';
import { bagAmong, readBag } from './bag/bag.js';
import { nameDie } from './bag/names.js';
import { setFieldStyles } from './bag/set-field.js';
import { ParlourThrowSix } from './element.js';
import { editing, fields, rulesChosen, setsChosen, setup, targetChosen } from './fields.js';
import { alongside, byLink } from './text/far-words.js';
import { help } from './text/help.js';
import { labels } from './text/labels.js';
import { recorded, rulesOf } from './logic/house-rules.js';
import type { Die } from './logic/loaded.js';
import { logic } from './logic/index.js';
import { hasShippedTable, isSolvable, throwSixRules, type ThrowSixOptions, type ThrowSixState } from './logic/rules.js';
import { temptedGame } from './logic/advising/tempted.js';
import { keptIn } from './solver/kept.js';
// The element asks for it late, and here it is at hand.
import './solver/win-table-wait.js';
import { winTablesFor } from './solver/win-tables.js';
import { drama, feats } from './story.js';
import * as loadedView from './view/loaded-view.js';
import { rackStyles } from './view/rack.js';

ParlourThrowSix.loadedView = loadedView;

const DAILY: ThrowSixOptions = { rules: 'classic', target: 2000, first: 0 };
const DAILY_OPPONENT: Seat = { kind: 'computer', level: 'steady' };

export const game: Game<ThrowSixState> = {
  ...logic,
  labels,
  help: (choices, saved) => {
    const sets = setsChosen(choices);
    return help(
      rulesChosen(choices, saved),
      sets && loadedView.loadedHelp(sets, (die) => nameDie(die, bagAmong(saved))),
    );
  },
  saves: worded({ kind: 'rules', screen: 'rules', label: m.houseRules }),
  alsoSaved: readBag,
  styles: [rackStyles, setFieldStyles],
  editing,
  fields,
  setup,
  async supply(element, data) {
    const bag = await readBag(data);
    Object.assign(element as ParlourThrowSix, { solver: keptIn(data), nameDie: (die: Die) => nameDie(die, bag) });
  },
  standIn: 'steady',
  byLink,
  alongside,
  glance: ({ seats, scores, last }) => ({
    text: scores.map((score, seat) => `${seatName(seats, seat)}\u00a0${number(score)}`).join(dot()),
    dice: last && [...last.aside, ...last.thrown],
  }),
  review: (record, seat, data, waiting) => review(record, seat, winTablesFor(waiting, keptIn(data))),
  cast: castFor(drama),
  feats,
  needsSolving(record) {
    const options = record.options as ThrowSixOptions;
    return isSolvable(rulesOf(options.rules), record.seats.length) && !hasShippedTable(options);
  },
  temptedGame: (seed, choices, saved) =>
    temptedGame(seed, {
      rules: recorded(rulesChosen(choices, saved)),
      target: Number(targetChosen(choices)),
      loaded: setsChosen(choices),
    }),
  daily: (_day, seed, player) => Promise.resolve(newRecord(throwSixRules, seed, DAILY, [player, DAILY_OPPONENT])),
};
