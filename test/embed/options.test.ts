import { expect } from 'chai';
import '../../src/embed/index.js';
import { hostPage, inside } from './page.js';

const COMMON = { theme: 'dark', motion: 'reduced', pace: 'slow', sound: true, vibrate: true, colours: 'felt: navy' };
const GAME = { ...COMMON, seed: 'abc', coach: true, once: true, step: 2 };
const GOOD = {
  'twenty-three': { ...GAME, opponent: 'easy', seats: 'ANN perfect' },
  'throw-six': { ...GAME, rules: 'tavern', target: 2000, opponent: 'person' },
  hangman: {
    ...GAME,
    category: 'travel',
    difficulty: 'hard',
    relaxed: true,
    seats: 'ANN',
    picture: 'gentle',
    keys: 'qwerty',
  },
};
const DEALT = {
  'twenty-three': ({ seats }) => expect(seats.map((seat) => seat.initials ?? seat.level)).to.eql(['ANN', 'perfect']),
  'throw-six': ({ options }) => expect(options).to.include({ rules: 'tavern', target: 2000, coached: true }),
  hangman: ({ options }) => expect(options).to.include({ category: 'travel', difficulty: 'hard', relaxed: true }),
};

const BAD_COMMON = { theme: 'pink', motion: 1, pace: {}, sound: 'loud', vibrate: [], colours: 'felt: red } * { x' };
const BAD_GAME = { ...BAD_COMMON, seed: 'x'.repeat(201), coach: 2, once: 'no?', readonly: 'maybe', step: -1 };
const BAD = {
  'twenty-three': { ...BAD_GAME, opponent: 'steady', seats: 'ANN BOB CAT' },
  'throw-six': { ...BAD_GAME, rules: 'house', target: 1234, opponent: 7n, seats: 'ANN perfect easy' },
  hangman: {
    ...{ ...BAD_GAME, word: '123', clue: {}, words: [5], category: 'nope', difficulty: NaN, relaxed: 'very' },
    ...{ mode: 'team', seats: 'easy', picture: 'dog', keys: 'dvorak' },
  },
  arcade: { ...BAD_COMMON, games: 'hangman chess', storage: {} },
};

const create = (name) => document.createElement(`parlour-${name}`);
const valuesOf = (element, options) => Object.fromEntries(Object.keys(options).map((name) => [name, element[name]]));

/** An element of a document without definitions is upgraded only when it joins the page. */
const notUpgraded = (name) => document.implementation.createHTMLDocument().createElement(`parlour-${name}`);

describe('options', () => {
  const page = hostPage();

  for (const [name, options] of Object.entries(GOOD)) {
    it(`${name} plays with none, with How to play and Play again`, async () => {
      const game = await page.add(create(name));
      inside(game, '[aria-label="How to play"]').click();
      await game.updateComplete;
      expect(inside(game, '.help-steps').children).not.to.be.empty;
      expect([game.sound, game.legalMoves.length > 0]).to.eql([false, true]);

      game.pace = 'instant';
      const playOn = () => game.legalMoves.length > 0 && game.play(game.legalMoves[0]);
      game.addEventListener('parlour-move', playOn);
      await new Promise((ended) => {
        game.addEventListener('parlour-end', ended);
        playOn();
      });
      while (!inside(game, 'dialog.result')) await new Promise(requestAnimationFrame);
      await new Promise((started) => {
        game.addEventListener('parlour-start', started);
        inside(game, 'dialog.result button').click();
      });
      expect(game.record.moves).to.eql([]);
      expect(page.faults()).to.eql([]);
    });

    it(`${name} deals one and the same game from attributes or properties, in any order, at any time`, async () => {
      const entries = Object.entries(options);
      const asAttributes = (element, list) => list.forEach(([key, value]) => element.setAttribute(key, value));
      const asProperties = (element, list) => Object.assign(element, Object.fromEntries(list));
      const records = [];
      for (const make of [create, notUpgraded])
        for (const set of [asAttributes, asProperties])
          for (const list of [entries, entries.toReversed()]) {
            const game = make(name);
            set(game, list);
            await page.add(game);
            expect(valuesOf(game, options)).to.eql(options);
            records.push(game.record);
            game.remove();
          }
      expect(page.names()).to.eql(records.map(() => 'start'));

      const slowly = await page.add(create(name));
      for (const [key, value] of entries) await Object.assign(slowly, { [key]: value }).updateComplete;
      await slowly.updateComplete;
      for (const record of records) expect(record).to.eql(slowly.record);
      DEALT[name](slowly.record);
    });
  }

  for (const [name, options] of Object.entries(BAD)) {
    it(`${name} names each bad value once, and falls back to the default`, async () => {
      const defaults = valuesOf(create(name), options);
      const element = await page.add(create(name), options);
      expect(valuesOf(element, options)).to.eql(defaults);
      expect(page.faults()).to.have.members(Object.keys(options));
      for (const { field, message } of page.events.filter((event) => event.field)) expect(message).to.contain(field);
    });
  }

  it('are in force as soon as the element is upgraded, a record too', () => {
    const first = Object.assign(notUpgraded('throw-six'), { target: 2000, seed: 'early' });
    page.box.append(first);
    first.seed = 'late';
    expect(first.play('throw')).to.equal(true);
    expect([first.record.options.target, first.record.seed]).to.eql([2000, 'late']);
    const second = Object.assign(notUpgraded('throw-six'), { record: first.record });
    page.box.append(second);
    expect(second.record).to.eql(first.record);
    expect(page.names()).to.eql(['start', 'move']);
  });

  it('go back to the default, without complaint, when removed, null or empty', async () => {
    const game = await page.add(
      '<parlour-throw-six target="2000" rules="TAVERN" theme="dark" sound></parlour-throw-six>',
    );
    expect([game.rules, game.sound]).to.eql(['tavern', true]);
    game.removeAttribute('target');
    game.setAttribute('sound', 'false');
    await Object.assign(game, { rules: null, theme: '' }).updateComplete;
    expect([game.target, game.rules, game.theme, game.sound]).to.eql([5000, 'classic', 'system', false]);
    expect(page.names()).to.eql(['start', 'start']);
  });

  it('leave the game alone when they change only its look, or do not change', async () => {
    const game = await page.add('<parlour-throw-six target="2000"></parlour-throw-six>');
    game.play('throw');
    await Object.assign(game, COMMON, { target: '2000' }).updateComplete;
    expect(game.record.moves).to.eql(['throw']);
    expect(inside(game, '.frame').dataset.theme).to.equal('dark');
  });
});
