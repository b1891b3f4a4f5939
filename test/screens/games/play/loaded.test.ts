import { expect } from 'chai';
import { throwSixRules } from '../../../../src/games/throw-six/logic/rules.js';
import { stateOf } from '../../../../src/core/rules.js';
import { Tab } from '../../tab.js';

const MINE = '10.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1';

async function startLoaded(choices = {}) {
  const tab = new Tab();
  await tab.quickGames();
  await tab.remember({ 'choices/throw-six': { target: '1000', dice: 'loaded', mine: MINE, ...choices } });
  await tab.start('throw-six');
  return tab;
}

/** Shows a first throw with 1s on the first two dice, and nothing else that scores. */
async function showTwoOnes(tab) {
  const record = await tab.record();
  for (let seed = 0; ; seed++) {
    const position = { seed: `${seed}`, moves: ['throw'] };
    if (throwSixRules.legalMoves(stateOf(throwSixRules, { ...record, ...position }))[0] === '1a1b stand')
      return tab.show(position);
  }
}

describe('Loaded dice at the table', () => {
  it('are met only by choice, and give way to rules or seats that cannot take them', async () => {
    const tab = new Tab();
    await tab.open('throw-six#options');
    await tab.css('.set').gone();
    await tab.choose('Loaded');
    await tab.dialog.css('summary').at(1).click();
    await tab.dialog.role('group', 'Their dice').press('All ordinary');
    await tab.choose(/^Farkle/);
    await tab.dialog.says('Loaded dice need rules with no last round');
    await tab.choose(/^Tavern/);
    await tab.choose('3');
    await tab.dialog.says('Loaded dice need a game for two.');
    await tab.choose('2');
    await tab.dialog.press('Play');
    await tab.giveInitials('ANN');
    const { version, options } = await tab.record();
    expect([version, options.loaded.map((set) => set[0].join(''))]).to.eql([5, ['414141', '111111']]);
    await tab
      .role('group', 'Your dice')
      .role('img', /Odd die.*1:\s27%/)
      .counts(2);
    await tab.role('group', 'Moss’s dice').role('img', 'Ordinary die').counts(6);
  });

  it('keep either of two 1s by one tap or key, and the review says which was better', async () => {
    const tab = await startLoaded({ rules: 'tavern' });
    await showTwoOnes(tab);
    const pressed = (...wanted) =>
      tab.gameElement.until((game) =>
        expect([...game.shadowRoot.querySelectorAll('.spot')].slice(0, 2).map((die) => die.ariaPressed)).to.eql(
          wanted.map(String),
        ),
      );
    await tab.dice.at(1).click();
    await pressed(false, true);
    for (const wanted of [
      [false, false],
      [true, false],
      [true, true],
      [false, true],
      [false, false],
      [true, false],
    ]) {
      await tab.keys('1');
      await pressed(...wanted);
    }
    await tab.press('Throw 5');
    expect((await tab.record()).moves[1]).to.equal('1a throw');
    await tab.finish();
    await tab.press('Review');
    await tab.press('Show the answer');
    await tab.css('.now').says(/keep a 1 \(star die\), then throw\. Better: keep a 1 \(ordinary die\)/);
  });

  it('never wait for their table: the coach and perfect go for points, and say so until it comes', async () => {
    const tab = await startLoaded({ target: '1500' });
    const game = await tab.gameElement.shown();
    const { solver } = game;
    let release;
    const held = new Promise((resolve) => (release = resolve));
    game.solver = (match, waiting) => (waiting.onProgress(0), held.then(() => solver(match, waiting)));
    const seats = [
      { kind: 'person', initials: 'ANN' },
      { kind: 'computer', level: 'perfect' },
    ];
    await tab.show({ seats, seed: 'held' });
    await showTwoOnes(tab);
    await tab.press('Coach');
    await tab.css('.coach').says('points expected');
    await tab.css('.solving').says('Playing for points until solved');
    await tab.play('1a1b stand');
    expect((await tab.awaitTurn()).moves.length).to.be.above(2);
    release();
    await tab.css('.coach').says('to win');
    await tab.css('.solving').gone();
  }).timeout(20_000);

  it('have their own scoreboard and fairness figures, and travel by rematch, challenge and backup', async () => {
    const [tab, friend] = [await startLoaded(), new Tab()];
    const { options } = await tab.finish();
    await tab.press('Share');
    const challenge = await tab.sharedPath();
    await tab.press('Close');
    await tab.press('Play again');
    await tab.result.gone();
    expect((await tab.record()).options.loaded).to.eql(options.loaded);
    await tab.open('throw-six#scoreboard');
    await tab.dialog.says(/\(steady\), loaded dice: .*Weighted die.* against .*Odd die/);
    await tab.open('fairness');
    await tab.role('heading', 'Weighted die').shown();
    await tab
      .css('section')
      .at(2)
      .role('row')
      .at(1)
      .says(/66\.7%$/);

    await friend.open(challenge);
    await friend.text('This game has loaded dice.').shown();
    await tab.open('settings');
    await friend.importBackup(await tab.download('Export backup'));
    await friend.open('history');
    await friend.text('Moss (steady), loaded dice').at(0).shown();
  });

  it('are offered on the Embed page', async () => {
    const tab = new Tab();
    await tab.open('embed');
    await tab.select('Game', 'Throw Six');
    await tab.choose('Loaded');
    await tab.field('Snippet to paste into your page').holds(/ loaded=".*mine.*\[4,1,4,1,4,1\]/);
    expect((await tab.record()).options.loaded).to.have.length(2);
  });
});
