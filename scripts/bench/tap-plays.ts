/** What is tapped in each part of the app. */
import type { App } from '../../test/e2e/support/app.js';
import type { Finger } from './finger.js';

interface Play {
  open(app: App): Promise<void>;
  /** Takes one step, and says whether there are more. Without `wantsMore` it stops at the end of a game. */
  next(finger: Finger, wantsMore: boolean): Promise<boolean>;
}

/** With the coach on. Of the `targets`, the first that is there is tapped. */
function game(id: string, choices: object, ...targets: string[]): Play {
  return {
    async open(app) {
      await app.remember({ [`choices/${id}`]: choices });
      await app.start(id);
    },
    async next(finger, wantsMore) {
      if (await finger.sees('dialog.result'))
        return wantsMore && finger.wait().then(() => finger.tap('dialog.result .primary'));
      for (const target of ['.coach-tool[aria-pressed=false]', ...targets]) if (await finger.tap(target)) return true;
      return finger.wait();
    },
  };
}

const DICE = ['.plays .gold, .plays .primary', '.spot[tabindex="0"]'];

const solving = game('throw-six', { rules: 'ten-thousand', opponent: 'perfect', target: '10000' }, ...DICE);

const SIX_KINDS = {
  rules: 'tavern',
  dice: 'loaded',
  mine: '1.1.1.1.1.1-10.1.1.1.1.1-4.1.4.1.4.1-6.0.1.1.6.4-0.1.1.1.1.1.1-6.1.3.3.0.0',
};

const scorePad: Play = {
  async open(app) {
    await app.open('score-pad#new');
    for (const name of ['Ann', 'Bob']) {
      await app.page.getByLabel('Add a player by name').fill(name);
      await app.page.keyboard.press('Enter');
    }
    await app.press('Start');
    await app.button('Bust').waitFor();
  },
  /** One turn by its points, and one by its dice. */
  async next(finger, wantsMore) {
    const [byPoints, byDice] = ['.tools .button:nth-of-type(1)', '.tools .button:nth-of-type(2)'];
    const byTyping = [byPoints, '.keys :is(:nth-child(5), :nth-child(6))', '.keys :nth-child(12)', '.ends .primary'];
    const byFaces = [byDice, ...Array<string>(6).fill('.keys .button:has(.die)'), '.ends .primary'];
    for (const target of [...byTyping, ...byFaces]) await finger.tap(target);
    return wantsMore;
  },
};

const teams: Play = {
  async open(app) {
    await app.page.setViewportSize({ width: 1280, height: 720 });
    await app.open('teams');
    await app.page.getByRole('radio', { name: '6' }).check();
    await app.page.getByRole('radio', { name: '5', exact: true }).last().check();
    await app.press('Start');
    await app.page.locator('.table').waitFor();
  },
  async next(finger) {
    if (finger.taps % 5 === 4) await finger.tap('.teams .tool');
    return (await finger.tap('.reveal .primary')) || finger.tap('.key');
  },
};

export const PLAYS: Record<string, Play> = {
  'Three to Twenty-Three': game('twenty-three', {}, '.choices .primary'),
  'Throw Six': game('throw-six', { opponent: 'perfect', target: '2000' }, ...DICE),
  'Throw Six, with loaded dice': game('throw-six', { ...SIX_KINDS, opponent: 'perfect', target: '4000' }, ...DICE),
  'Throw Six, while its table is solved': {
    open: solving.open,
    /** Each target has a table of its own, so a lower one starts the solver again. */
    async next(finger, wantsMore) {
      if (finger.taps < 2 || (await finger.sees('.solving'))) return solving.next(finger, true);
      const lower = (element: HTMLElement & { target: number }): boolean => (element.target -= 500) > 1000;
      if (!wantsMore || !(await finger.page.locator('parlour-throw-six').evaluate(lower))) return false;
      await finger.wait();
      return solving.next(finger, true);
    },
  },
  Hangman: game('hangman', {}, '.key'),
  'Score pad': scorePad,
  Teams: teams,
};
