import { expect } from 'chai';
import { packLink } from '../../../../src/formats/link.js';
import { QUICK_23 } from '../../../e2e/support/positions.js';
import { setTime, stub, Tab } from '../../tab.js';

const linkTo = async (record) =>
  `challenge#${await packLink(['game', { game: 'twenty-three', version: 1, ...record }])}`;
const person = (initials) => ({ kind: 'person', initials });

async function sharedLink(tab, sender?) {
  await tab.press('Share');
  if (sender) await tab.role('group', 'Who is sharing?').press(sender);
  const link = await tab.sharedPath();
  await tab.press('Close');
  return link;
}

describe('A challenge', () => {
  it('is one game: its link continues it, then compares it, and so does History', async () => {
    const tab = new Tab();
    await tab.quickGames();
    const link = await linkTo({ ...QUICK_23, seats: [person('EVE')], moves: ['3', '3'] });
    await tab.open(link);
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.press('1 die');
    await tab.record();
    await tab.open(link);
    await tab.press('Continue');
    expect((await tab.record()).moves).to.eql(['1']);
    await tab.finish('lost');
    expect(await tab.result.read()).not.to.contain('try again');
    await tab.press('OK');

    await tab.open(link);
    await tab.text('EVE did better.').shown();
    await tab.button('Play').gone();
    await tab.open(await linkTo({ ...QUICK_23, seats: [person('BOB')], moves: ['3', 'end'] }));
    await tab.text('EVE did best.').shown();
    await tab.open('twenty-three/history');
    await tab.press(/ANN · Lost/);
    await tab.role('rowheader').reads('You (ANN)', 'EVE', 'BOB');
    await tab.link('Replay BOB’s game').click();
    await tab.text('BOB’s decisions').click();
    await tab.button(/chose: end the game/).shown();
    await tab.open('twenty-three');
    expect(await tab.stats()).to.include({ Played: '1' });
  });

  it('to a daily game is that daily game, for its sender and for a friend', async () => {
    const [tab, friend] = [new Tab(), new Tab()];
    setTime('2025-03-09T12:00');
    for (const each of [tab, friend]) await each.quickGames();
    await tab.open('hangman/daily');
    await tab.giveInitials('ANN');
    await tab.finish('lost');
    const link = await sharedLink(tab);
    await tab.open(link);
    await tab.css('.page').says(/your own game.*Lost: 7 letters/);
    await tab.button('Play').gone();

    await friend.open(link);
    await friend.text('This is today’s daily game').shown();
    await friend.press('Play');
    await friend.giveInitials('BOB');
    await friend.finish('won');
    await friend.text('You did better.').shown();
    const reply = await sharedLink(friend);
    await friend.open();
    await friend.link(/^Daily Hangman Won/).shown();
    await friend.text('Streak: 1 day').shown();

    await tab.open(reply);
    await tab.text('BOB did better.').shown();
    await tab.open('hangman');
    expect(await tab.stats()).to.include({ Played: '1' });
    await tab.open(
      await linkTo({ seed: 'daily/twenty-three/2025-03-10', options: {}, seats: [person('EVE')], moves: ['end'] }),
    );
    await tab.text('Open the link again on that day').shown();
  });

  it('shows each of two people their own side to share, and one friend can take it up', async () => {
    const tab = new Tab();
    await tab.remember({ settings: { pace: 'instant' }, 'choices/twenty-three': { opponent: 'person' } });
    await tab.start('twenty-three', 'ANN', 'BOB');
    for (const name of ['Stand', '1 die', 'Stand']) await tab.press(name);
    await tab.result.says('BOB wins!');
    const link = await sharedLink(tab, 'BOB');
    await tab.keys('Escape');
    await tab.open('twenty-three');
    expect(await tab.stats()).to.include({ Played: '1', Won: '0', Lost: '1' });
    expect(await tab.stats('Everyone')).to.include({ Played: '1', Won: '1', Lost: '0', 'Wins in a row': '1 (BOB)' });
    for (const [name, outcome] of [
      ['BOB', 'Won'],
      ['ANN', 'Lost'],
    ]) {
      await tab.open('twenty-three/history');
      await tab.press(name);
      await tab.press(new RegExp(`^${name} · `));
      await tab.role('radio', name).is(':checked');
      await tab.press('Share');
      await tab.field('Message').holds(new RegExp(`${name} · ${outcome}`));
    }
    await tab.open('fairness');
    await tab.press('ANN');
    await tab.text('From 0 dice').shown();
    await tab.press('BOB');
    await tab.text('From 1 die').shown();

    const friend = new Tab();
    await friend.open(link);
    await friend.css('.page').says(/BOB challenges you.*Won: /);
    await friend.press('Play');
    await friend.giveInitials('CAT');
    expect((await friend.record()).seats).to.eql([{ kind: 'computer', level: 'perfect' }, person('CAT')]);
  });

  it('against the dodger does not promise the same word, and a refused Send says so', async () => {
    const tab = new Tab();
    await tab.remember({ settings: { pace: 'instant' }, 'choices/hangman': { source: 'dodge' } });
    let refusal;
    stub(navigator, 'share', () => Promise.reject(new DOMException('', refusal)));
    await tab.start('hangman');
    for (const name of ['Quit', 'Yes', 'Share']) await tab.press(name);
    for (const [name, ...said] of [['AbortError'], ['NotAllowedError', /would not send it/]]) {
      refusal = name;
      await tab.press('Send…');
      await tab.role('alert').reads(...said);
    }
    const seats = [person('EVE'), { kind: 'computer', level: 'perfect' }];
    await tab.open(await linkTo({ game: 'hangman', seed: 's', options: { word: 'otter' }, seats, moves: ['quit'] }));
    await tab.text('it may end on another').shown();
  });

  it('has its result from the moves alone, and a broken link is explained', async () => {
    const tab = new Tab();
    const game = { game: 'twenty-three', version: 1, ...QUICK_23, seats: [person('EVE')] };
    const boast = await packLink(['game', { ...game, moves: ['1', '3', '3'], results: [{ outcome: 'won' }] }]);
    const cases = [
      [boast, 'Lost: '],
      [boast.slice(0, -9), 'cut short'],
      [boast.replace(/.{4}$/, 'oops'), 'damaged'],
      [await packLink(['game', { ...game, moves: ['3', '3', '3'] }]), 'the game is already over'],
      [await packLink(['game', { ...game, version: 99 }]), 'newer version'],
      [await packLink(['list', 'Words', [['otter']]]), 'something else'],
      ['', 'cut short'],
    ];
    for (const [link, words] of cases) {
      await tab.open(`challenge#${link}`);
      await tab.css('.page').says(words);
    }
  });
});
