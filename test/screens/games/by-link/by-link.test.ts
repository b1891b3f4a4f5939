import { expect } from 'chai';
import { packLink, unpackLink } from '../../../../src/formats/link.js';
import { eventually, Tab } from '../../tab.js';
import { gameAt, linkTo, person, resigned } from './links.js';

/** BOB's device, with ANN's link taken up. */
async function bobAt(record, pace = 'instant') {
  const tab = new Tab();
  await tab.remember({ settings: { pace, sound: false } });
  await tab.open(await linkTo(record, 1));
  await tab.press('Play');
  await tab.css('.table').shown();
  return tab;
}

async function send(tab, label = 'Send turn') {
  await tab.press(label);
  const link = await tab.sharedPath();
  await tab.press('Copy');
  await tab.press('Close');
  return link;
}

const shows = (tab, record) => eventually(async () => expect(await tab.record()).to.eql(record));
const listed = (tab, ...rows) => tab.css('.resume').reads(...rows);

describe('A game by link', () => {
  it('shows the other’s last turn once, and no earlier one, and takes no move for them meanwhile', async () => {
    const tab = await bobAt(gameAt(12), 'slow');
    expect((await tab.record()).moves).to.have.length(8);
    const element = await tab.gameElement.shown();
    expect([element.legalMoves, element.play('throw')]).to.eql([[], false]);
    await tab.button('Coach').gone();
    await tab.press('Skip');
    await shows(tab, gameAt(12));
    await tab.message.says(/ANN kept 5 and 5.*Your turn/);
    await eventually(async () => expect((await tab.rowsIn('games'))[0].told).to.equal(12));
    await tab.reload();
    expect(await tab.record()).to.eql(gameAt(12));
  });

  it('gives no second go for an old link, the same link or one’s own, and can be sent again', async () => {
    const tab = await bobAt(gameAt(2));
    await tab.press('Throw 6');
    const own = await send(tab);
    expect(await unpackLink(own.split('#')[1])).to.eql(['turn', gameAt(3), 0]);
    for (const link of [await linkTo(gameAt(2), 1), await linkTo(gameAt(0), 0), own]) {
      await tab.open(link);
      await shows(tab, gameAt(3));
      expect((await tab.gameElement.shown()).legalMoves).to.eql([]);
      await tab.css('.alongside').reads(/This is the game as it stands/);
      expect(await send(tab)).to.equal(own);
    }
    expect(await tab.rowsIn('games')).to.have.length(1);
  });

  it('takes a link that is further on, with the player’s own moves from another device, in an open tab too', async () => {
    const tab = await bobAt(gameAt(2));
    await tab.awaitTurn();
    const second = tab.newTab();
    await second.open(await linkTo(gameAt(8), 0));
    for (const each of [second, tab]) await shows(each, gameAt(8));
    await second.open('');
    await listed(second, /Throw Six with ANN.*Their turn/);
  });

  it('is told to be one’s own on a device that has only the sender, and takes the sender’s seat', async () => {
    const tab = new Tab();
    await tab.open(await linkTo(gameAt(2, { seats: [person('ANN'), person()] }), 1));
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.role('heading', 'This is your own link to Throw Six').shown();
    await tab.button('It is from another ANN').shown();
    await tab.press('Open my game');
    await tab.button('Send turn').shown();
    expect((await tab.gameElement.shown()).legalMoves).to.eql([]);
  });

  it('asks before it gives a new device the sender’s seat', async () => {
    const tab = new Tab();
    await tab.open(await linkTo(gameAt(2), 1));
    for (const name of ['I am ANN, and sent this', 'No', 'I am ANN, and sent this']) await tab.press(name);
    expect(await tab.rowsIn('games')).to.eql([]);
    await tab.press('Yes');
    await tab.role('heading', 'With BOB').shown();
  });

  it('takes a turn that crossed its resignation, with nothing more to send', async () => {
    const tab = await bobAt(gameAt(2));
    await tab.press('Throw 6');
    for (const name of ['Stop this game', 'Resign', 'Yes']) await tab.press(name);
    await send(tab, 'Send result');
    await tab.open(await linkTo(gameAt(5), 1));
    await shows(tab, resigned(gameAt(5), 1));
    await tab.open('');
    await listed(tab, /Lost: 0 to 1,100.*Result/);
  });

  it('asks who its seat is on a device whose players have other initials', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('hangman', 'ROB');
    await tab.open(await linkTo(gameAt(2), 1));
    await tab.press('Play');
    await tab.role('group', 'Who is BOB here?').press('ROB');
    await shows(tab, gameAt(2));
    await tab.open('');
    await listed(tab, /Hangman.*Continue/, /Throw Six with ANN.*Your turn/);
    await tab.players.button().reads('ROB', 'New player');
  });

  it('says from which turn a link disagrees, and replaces nothing unasked', async () => {
    const tab = await bobAt(gameAt(5));
    await tab.awaitTurn();
    const other = gameAt(4, { moves: [...gameAt(4).moves, '666 stand'] });
    await tab.open(await linkTo(other, 1));
    await tab.text('They go different ways from ANN’s turn 2.').shown();
    await tab.press('Keep mine');
    await shows(tab, gameAt(5));
    await tab.open(await linkTo(other, 1));
    await tab.press('Use the link’s');
    await shows(tab, other);
    expect(await tab.rowsIn('games')).to.have.length(1);
  });

  it('counts a replaced ending for nobody', async () => {
    const tab = await bobAt(gameAt(5));
    await tab.open(await linkTo(resigned(gameAt(5), 0), 1));
    await tab.text('You lead ANN, 1 to 0.').shown();
    await tab.open(await linkTo(gameAt(4, { moves: [...gameAt(4).moves, '666 stand'] }), 1));
    await tab.press('Use the link’s');
    await tab.awaitTurn();
    await tab.open('throw-six');
    expect(await tab.stats()).to.include({ Played: '0' });
  });

  it('explains a link that is cut short', async () => {
    const tab = new Tab();
    await tab.open((await linkTo(gameAt(2), 1)).slice(0, -9));
    await tab.text('cut short').shown();
  });

  it('can be resigned while waiting, and both who then ask for a rematch get the same one', async () => {
    const [bob, ann] = [await bobAt(gameAt(2)), new Tab()];
    await bob.press('Throw 6');
    for (const name of ['Stop this game', 'Resign', 'Yes']) await bob.press(name);
    await bob.result.says(/ANN wins.*You resigned/);
    await ann.open(await send(bob, 'Send result'));
    await ann.press('See the last turn');
    await ann.result.says(/You win!.*BOB resigned/);
    for (const each of [ann, bob]) await each.press('Rematch');
    const invitation = await send(ann, 'Send invitation');
    await bob.result.gone();
    await bob.press('Throw 6');
    const begun = await bob.record();
    await bob.open(invitation);
    await shows(bob, begun);
    expect(begun).to.include({ seed: 'shown-16+1', version: 1 }).and.to.have.nested.property('options.first', 1);
    await ann.open('you');
    await ann.text('You lead · 1 game · far away').shown();
    await ann.players.button().reads('ANN', 'New player');
  });

  it('shows its ending to someone who is sent only the rematch', async () => {
    const tab = await bobAt(gameAt(2));
    await tab.awaitTurn();
    const next = gameAt(0, { seed: 'shown-16+1', options: { ...gameAt(0).options, first: 1 } });
    await tab.open(await linkTo(next, 1, resigned(gameAt(2), 0)));
    await tab.result.says('ANN resigned');
    await tab.press('Rematch');
    await shows(tab, next);
  });

  it('counts for nobody when put away, gives no second go, and comes back with the next turn', async () => {
    const tab = await bobAt(gameAt(2));
    await tab.press('Throw 6');
    for (const name of ['Stop this game', 'Put away']) await tab.press(name);
    await tab.open(await linkTo(gameAt(2), 1));
    await shows(tab, gameAt(3));
    await tab.open(await linkTo(gameAt(0, { seed: 'another' }), 1));
    await tab.press('Play');
    await tab.css('.table').shown();
    await tab.open('');
    await listed(tab, /ANN\s0/);
    await tab.open('throw-six');
    expect(await tab.stats()).to.include({ Played: '0' });
    await tab.open(await linkTo(gameAt(5), 1));
    await tab.awaitTurn();
    await tab.open('');
    await listed(tab, /ANN\s1,100.*Your turn/, /ANN\s0/);
  });

  it('stays open beside others and a local game, each with its next step, and leaves no blank ones behind', async () => {
    const tab = await bobAt(gameAt(2));
    await tab.press('Throw 6');
    await tab.button('Send turn').shown();
    await tab.start('throw-six', 'BOB');
    await tab.press('Throw 6');
    await tab.record();
    for (let times = 0; times < 2; times++) {
      await tab.open('throw-six');
      await tab.choose('By link');
      await tab.text('Classic, to 2,000.').shown();
      await tab.press('Play');
      expect((await tab.record()).options).to.eql({ rules: 'classic', target: 2000, first: 0 });
    }
    await tab.open('');
    await listed(tab, /Throw Six.*Continue/, /Throw Six with ANN.*Send/, /Throw Six by link.*Your turn/);
  });

  it('has the coach for both, if it began with it allowed', async () => {
    const tab = new Tab();
    await tab.remember({ 'choices/twenty-three': { opponent: 'friend', coach: 'true' } });
    await tab.start('twenty-three');
    await tab.button('Coach').is('[aria-pressed=false]');
    await tab.press('3 dice');
    const friend = new Tab();
    await friend.open(await send(tab));
    await friend.text('The coach is allowed.').shown();
    await friend.press('Play');
    await friend.giveInitials('BOB');
    await friend.button('Coach').shown();
  });

  it('is one game after two devices’ backups merge, and comes back by its link after everything is erased', async () => {
    const [phone, tablet] = [await bobAt(gameAt(2)), await bobAt(gameAt(5))];
    await tablet.awaitTurn();
    await tablet.open('settings');
    await phone.importBackup(await tablet.download('Export backup'));
    await phone.open('');
    await listed(phone, /Throw Six with ANN.*ANN\s1,100.*Your turn/);
    await phone.open('settings');
    for (const name of ['Erase everything', 'Erase']) await phone.press(name);
    await eventually(async () => expect(await phone.rowsIn('games')).to.eql([]));
    await phone.open(await linkTo(gameAt(5), 1));
    await phone.press('Play');
    await phone.css('.table').shown();
    expect(await phone.rowsIn('games')).to.have.length(1);
  });

  it('leaves the keys of a word that has been sent to the guesser alone, and a word given up counts for nobody', async () => {
    const [ann, bob] = [new Tab(), new Tab()];
    await ann.remember({ settings: { pace: 'instant' }, 'choices/hangman': { source: 'friend' } });
    await ann.open('hangman');
    await ann.press('Play');
    await ann.giveInitials('ANN');
    await ann.fill('Word or phrase', 'ёжик');
    await ann.press('Hide it');
    const link = await send(ann, 'Send word');
    expect((await ann.gameElement.shown()).play('Ж')).to.equal(false);
    await bob.open(link);
    await bob.press('Play');
    await bob.giveInitials('BOB');
    for (const name of ['Ж', 'Quit', 'Yes']) await bob.press(name);
    await ann.open(await send(bob, 'Send result'));
    await ann.result.says('BOB stopped');
    await ann.open('you');
    await ann.text('Play against someone').shown();
  });
});

describe('The table of a challenge', () => {
  async function challenged(record) {
    const tab = new Tab();
    await tab.quickGames();
    await tab.open(`challenge#${await packLink(['game', record])}`);
    await tab.press('Play');
    await tab.giveInitials('BOB');
    await tab.awaitTurn();
    return tab;
  }

  it('has the sender’s score after the turns that the player has finished, and no later one', async () => {
    const tab = await challenged(gameAt(14, { seats: [person('ANN'), { kind: 'computer', level: 'steady' }] }));
    await tab.play('throw');
    await tab.record();
    await tab.css('.alongside').reads('ANN began at 0 too.');
    await tab.play('1 stand');
    await tab.css('.alongside').reads('After 1 turn, ANN had 450.');
  });

  it('has the sender’s misses in Hangman, and then how the two stand', async () => {
    const tab = await challenged({
      game: 'hangman',
      version: 1,
      seed: 'x',
      options: { word: 'ox' },
      seats: [person('ANN')],
      moves: [...'ABOX'],
    });
    await tab.press('O');
    await tab.css('.alongside').reads('In 1 guess, ANN had missed 1.');
    await tab.press('X');
    await tab.text('You lead ANN, 1 to 0.').shown();
  });

  it('has nothing in Three to Twenty-Three, where a total beside a win tells the next die', async () => {
    const tab = await challenged({
      game: 'twenty-three',
      version: 1,
      seed: 'a',
      options: {},
      seats: [person('ANN')],
      moves: ['3', '3'],
    });
    await tab.press('3 dice');
    await tab.record();
    await tab.css('.alongside').counts(0);
  });
});
