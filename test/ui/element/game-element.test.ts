import { expect } from 'chai';
import '../../../src/games/hangman/element.js';
import '../../../src/games/twenty-three/element.js';
import { replay } from '../../../src/games/logic.js';
import { hangmanRecord, hostPage, inside, nextTask, stoppedClock } from '../../embed/page.js';

const CAT = '<parlour-hangman word="cat" pace="instant"></parlour-hangman>';
const DUEL = '<parlour-twenty-three seed="duel" opponent="perfect"></parlour-twenty-three>';

describe('a game element', () => {
  const page = hostPage();

  describe('events', () => {
    it('fire as start, each move, then end, with plain JSON that is the listener’s own', async () => {
      const game = await page.add(CAT);
      expect([...'cAT'].map((move) => game.play(move))).to.eql([true, true, true]);
      expect(page.names()).to.eql(['start', 'move', 'move', 'move', 'end']);
      expect(page.events[1]).to.deep.include({ move: 'C', seat: 0 });
      expect(page.events[4]).to.deep.include({ outcomes: ['won'], record: game.record });
      expect(JSON.parse(JSON.stringify(page.events))).to.eql(page.events);
      page.events[4].record.moves.pop();
      game.record.moves.pop();
      expect(game.record.moves).to.eql([...'CAT']);
      expect(game.legalMoves).to.eql([]);
    });

    it('cross a shadow root', async () => {
      const root = (await page.add('<div></div>')).attachShadow({ mode: 'closed' });
      root.innerHTML = CAT;
      await root.firstChild.updateComplete;
      expect(page.names()).to.eql(['start']);
    });

    it('stay in order when a listener plays and deals', async () => {
      const game = await page.add(CAT);
      game.addEventListener('parlour-move', ({ detail: { move } }) =>
        move === 'T' ? game.newGame() : game.play({ C: 'A', A: 'T' }[move]),
      );
      game.play('C');
      expect(page.events.map(({ name, move }) => move ?? name)).to.eql(['start', 'C', 'A', 'T', 'end', 'start']);
    });

    it('name an illegal move, which changes nothing', async () => {
      const game = await page.add(CAT);
      expect(['CC', undefined, {}, 7n].map((move) => game.play(move))).to.eql([false, false, false, false]);
      expect(page.faults()).to.eql(['move', 'move', 'move', 'move']);
      expect(game.record.moves).to.eql([]);
    });
  });

  describe('record', () => {
    it('resumes a game, from a property or an attribute, and fires nothing', async () => {
      const record = hangmanRecord(['C', 'A', 'T']);
      const games = [
        await page.add('<parlour-hangman></parlour-hangman>', { record }),
        await page.add(`<parlour-hangman record='${JSON.stringify(record)}'></parlour-hangman>`),
      ];
      expect(games.map((game) => game.record)).to.eql([record, record]);
      expect(games.map((game) => !!inside(game, 'dialog.result'))).to.eql([true, true]);
      expect(page.events).to.eql([]);
    });

    it('wins over options that are set along with it, in either order', async () => {
      const record = hangmanRecord(['C']);
      for (const properties of [
        { record, word: 'dog' },
        { word: 'dog', record },
      ]) {
        const game = Object.assign(await page.add(CAT), properties);
        await game.updateComplete;
        expect(game.record).to.eql(record);
      }
      expect(page.names()).to.eql(['start', 'start']);
    });

    it('leaves the game as it was when it is bad', async () => {
      const game = await page.add(CAT);
      game.play('C');
      const before = game.record;
      const bad = ['{', 5, [], { ...before, game: 'throw-six' }, { ...before, version: 99 }, hangmanRecord(['C', 'C'])];
      for (const record of bad) game.record = record;
      await game.updateComplete;
      expect(page.faults()).to.eql(bad.map(() => 'record'));
      expect(page.events.at(-1).message).to.contain('moves[1]');
      expect(game.record).to.eql(before);
    });

    it('is reported to the page when it was bad before the element got there', async () => {
      const game = Object.assign(document.createElement('parlour-twenty-three'), { record: '{' });
      await page.add(game);
      expect(page.names()).to.eql(['error', 'start']);
    });

    it('can be handed back from an event without closing what the player has open', async () => {
      const game = await page.add(CAT);
      inside(game, '[aria-label="How to play"]').click();
      game.record = page.events[0].record;
      await game.updateComplete;
      expect(inside(game, 'dialog').textContent).to.contain('How to play');
    });
  });

  describe('readonly', () => {
    it('steps through a record that comes later, and takes no moves', async () => {
      const viewer = await page.add('<parlour-hangman readonly step="1"></parlour-hangman>');
      viewer.record = hangmanRecord(['X', 'Y']);
      await viewer.updateComplete;
      expect(inside(viewer, '.message').textContent).to.contain('X');
      inside(viewer, '[aria-label="Next move"]').click();
      await viewer.updateComplete;
      expect(inside(viewer, '.message').textContent).to.contain('Y');
      expect(page.events).to.eql([{ name: 'step', step: 2 }]);
      inside(viewer, '.frame').dispatchEvent(new KeyboardEvent('keydown', { key: 'c' }));
      expect([viewer.legalMoves, viewer.play('C'), viewer.record.moves]).to.eql([[], false, ['X', 'Y']]);
    });
  });

  describe('save', () => {
    it('holds each move back until it is saved, and keeps their order', async () => {
      const game = await page.add(CAT);
      const saves = [];
      game.save = ({ moves }) => new Promise((done) => saves.push({ moves, done }));
      game.play('C');
      game.play('A');
      expect(saves.map(({ moves }) => moves)).to.eql([['C'], ['C', 'A']]);
      saves[1].done();
      await nextTask();
      expect(page.names()).to.eql(['start']);
      saves[0].done();
      await nextTask();
      expect(page.events.slice(1).map(({ move }) => move)).to.eql(['C', 'A']);
    });

    it('is reported when it throws or rejects, and play goes on', async () => {
      const game = await page.add(CAT);
      game.save = () => JSON.parse('{');
      game.play('C');
      game.save = () => Promise.reject(new Error('Full.'));
      game.play('A');
      await nextTask();
      expect(page.names()).to.eql(['start', 'error', 'move', 'error', 'move']);
      expect(page.events[3]).to.include({ field: 'save', message: 'Full.' });
    });
  });

  it('keeps the coach’s figures up through a move, but not into another game', async () => {
    const game = await page.add(CAT, { coach: true });
    const figures = () => [inside(game, '.key small').textContent, inside(game, '.coach b')?.textContent];
    const advice = async () => {
      while (!figures()[1]) await new Promise(requestAnimationFrame);
      return figures();
    };
    const before = await advice();
    game.play('X');
    await game.updateComplete;
    expect(figures()).to.eql(before);
    game.record = hangmanRecord([], 'elephant');
    await game.updateComplete;
    expect(figures()).to.eql(['', undefined]);
    expect(await advice()).not.to.eql(before);
  });

  describe('taken out of the page', () => {
    const clock = stoppedClock();

    it('stops the computer, which moves once when the element is put back', async () => {
      // With no motion, the only timer is the computer's.
      const game = await page.add(DUEL, { motion: 'reduced' });
      game.play('1');
      expect([await clock.waiting(), game.legalMoves]).to.eql([1, []]);
      game.remove();
      expect(await clock.waiting()).to.equal(0);
      for (let times = 0; times < 3; times++) await page.add(game);
      expect(await clock.waiting()).to.equal(1);
      await clock.runAll();
      expect(page.events.map(({ name, seat }) => seat ?? name)).to.eql(['start', 0, 1]);
    });

    it('stops counting a score up, and shows all of it when put back', async () => {
      const game = await page.add('<parlour-twenty-three motion="full"></parlour-twenty-three>');
      const total = () => Number(inside(game, '.plate-score').textContent);
      game.play('3');
      await game.updateComplete;
      expect(total()).to.equal(0);
      await clock.runAll();
      expect(total()).to.equal(replay(game.record).totals[0]);

      game.play('1');
      expect(await clock.waiting()).to.be.above(0);
      game.remove();
      expect(await clock.waiting()).to.equal(0);
      await page.add(game);
      expect(total()).to.equal(replay(game.record).totals[0]);
    });

    it('shares one audio device, which rests after each sound and closes with the last element', async () => {
      const { AudioContext } = window;
      const [opened, calls] = [[], []];
      let wake;
      const awake = new Promise((resolve) => (wake = resolve));
      window.AudioContext = class extends AudioContext {
        constructor() {
          opened.push(super());
        }
        get destination() {
          return (calls.push('sound'), super.destination);
        }
        resume = () => (calls.push('resume'), awake);
        suspend = () => (calls.push('suspend'), super.suspend());
        close = () => (calls.push('close'), super.close());
      };
      Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: true }, configurable: true });
      try {
        await import('../../../src/ui/sound/speaker.js');
        const [quiet, ...loud] = [
          await page.add(CAT),
          await page.add(CAT, { sound: true }),
          await page.add(CAT, { sound: true }),
        ];
        quiet.play('X');
        for (const game of loud) game.play('X');
        while (!calls.includes('resume')) await nextTask();
        await nextTask();
        expect([opened.length, calls.includes('sound')]).to.eql([1, false]);
        wake();
        await clock.runAll();
        expect(calls.slice(-2)).to.eql(['sound', 'suspend']);
        loud[0].remove();
        expect(calls.at(-1)).to.equal('suspend');
        loud[1].remove();
        expect([opened.length, calls.at(-1)]).to.eql([1, 'close']);
      } finally {
        window.AudioContext = AudioContext;
        delete navigator.userActivation;
      }
    });
  });

  it('shares nothing with another', async () => {
    const one = await page.add('<parlour-twenty-three></parlour-twenty-three>');
    const two = await page.add('<parlour-twenty-three></parlour-twenty-three>');
    Object.assign(one, { theme: 'dark', coach: true, colours: 'felt: red' }).play('2');
    await one.updateComplete;
    expect(two.record).to.deep.include({ moves: [], options: {} });
    expect(two.record.seed).not.to.equal(one.record.seed);
    expect(inside(two, '.frame').dataset.theme).to.equal('system');
    expect([one, two].map((game) => getComputedStyle(game).getPropertyValue('--parlour-felt'))).to.eql(['red', '']);
  });

  it('repeats a seeded game for newGame, and deals the next one for a rematch', async () => {
    const game = await page.add(DUEL);
    const first = game.record;
    game.play('1');
    await game.newGame();
    expect(game.record).to.eql(first);
    await game.newGame({ rematch: true });
    expect(game.record).to.deep.include({ seed: 'duel+', options: { first: 1 } });
    game.opponent = 'none';
    await game.newGame({ rematch: true });
    expect(game.record.seats).to.have.length(1);
  });
});
