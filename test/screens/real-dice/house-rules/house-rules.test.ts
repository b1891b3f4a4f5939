import { expect } from 'chai';
import { PRESETS } from '../../../../src/games/throw-six/logic/house-rules.js';
import { eventually, Tab } from '../../tab.js';

async function saveRules(tab, name) {
  await tab.open('rules');
  await tab.fill('Three pairs', '1,000');
  await tab.fill('Name', name);
  await tab.press('Save');
  await tab.role('listitem').says('Farkle, but for three pairs (1,000).');
}

describe('House rules', () => {
  it('have an editor that shows what scores as it changes, names a bad value, and keeps a draft', async () => {
    const tab = new Tab();
    await tab.open('throw-six#options');
    await tab.press('Change these rules');
    await tab.select('Start from', 'Zilch');
    await tab.text('A third bust in a row costs 500.').shown();
    await tab.fill('Two triplets', '2500');
    await tab.role('row', /Two triplets/).says('2,500');
    const opening = tab.field('Least to stand the first time');
    await opening.type('525');
    await tab.press('Save');
    await tab.text('Give these rules a name.').shown();
    await tab.field('Name').is(':focus');
    await tab.fill('Name', 'Ours');
    await tab.press('Save');
    await opening.is(':focus');
    await opening.until(({ ariaDescribedByElements }) =>
      expect(ariaDescribedByElements.map(({ innerText }) => innerText)).to.eql(['Use a multiple of 50, up to 3,000.']),
    );
    await tab.back();
    await tab.press('Change these rules');
    await tab.field('Two triplets').holds('2500');
  });

  it('start from the rules asked for, or else from those in hand', async () => {
    const tab = new Tab();
    const startsFrom = async (path, choice) => {
      await tab.open(path);
      await tab.field('Start from').holds(choice);
      await tab.button('Discard').enabled(false);
    };
    await startsFrom('rules', 'farkle');
    await tab.remember({ 'choices/throw-six': { rules: 'tavern' } });
    await startsFrom('rules', 'tavern');
    await startsFrom('rules#edit/new/zilch', 'zilch');
    await startsFrom('rules#edit/new/saved/deleted', 'tavern');
  });

  it('keep a draft’s meaning, whatever rules it is opened from', async () => {
    const tab = new Tab();
    await tab.open('rules#edit/new/zilch');
    await tab.fill('Name', 'Ours');
    await eventually(async () => expect(await tab.rowsIn('drafts')).to.have.length(1));
    await tab.open('rules#edit/new/classic');
    await tab.field('Start from').holds('zilch');

    // As an earlier release left it: only what differs from Farkle.
    await tab.store.update('drafts', 'rules/new', () => [
      { visit: 1, count: 1, changes: { name: 'Old', opening: 50 } },
    ]);
    await tab.reload();
    await tab.press('Save');
    await tab.role('listitem').says(/^Old/);
    expect((await tab.rowsIn('rules'))[0].rules).to.eql({ ...PRESETS.farkle, opening: 50 });
  });

  it('are saved once by a double tap, and go back to where they were asked for', async () => {
    const tab = new Tab();
    await tab.open('ask');
    tab.shell.go({ screen: 'rules', detail: 'edit/new/zilch' });
    await tab.fill('Name', 'Ours');
    const save = await tab.button('Save').shown();
    save.click();
    save.click();
    await tab.css('h1').reads('Ask the coach');
    expect(await tab.rowsIn('rules'))
      .to.containSubset([{ name: 'Ours', rules: PRESETS.zilch }])
      .and.have.length(1);
  });

  it('are played, scored apart, and travel by link, challenge and backup', async () => {
    const [tab, name] = [new Tab(), '<b>Gran’s</b>'];
    await tab.quickGames();
    await saveRules(tab, name);
    await tab.press('Share');
    const rulesLink = await tab.sharedPath();
    await tab.press('Close');
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.css('.situation').reads('500 more to get on the board.');
    await tab.press('How to play');
    await tab.dialog.role('row', /Three pairs/).says('1,000');
    await tab.press('OK');
    const record = await tab.playUntil('won');
    expect(record.version).to.equal(2);
    expect(record.options.rules).to.include({ threePairs: 1000, opening: 500, lastRound: true });
    await tab.press('Share');
    const challenge = await tab.sharedPath();
    await tab.open('throw-six#scoreboard');
    await tab.dialog.says(`${name} to 1,000, Moss (steady)`);

    const friend = new Tab();
    await friend.open(challenge);
    await friend.text('the same rules: Farkle, but for three pairs (1,000).').shown();
    for (let time = 0; time < 2; time++) {
      await friend.open(rulesLink);
      await friend.press('Save and play');
      await friend.dialog.says('Who is playing?');
    }
    await friend.open('rules');
    await friend.css('h2').reads(name);

    await tab.open('settings');
    const backup = await tab.download('Export backup');
    await friend.open('settings');
    await friend.chooseFile(backup);
    await friend.dialog.says('This adds 1 game and 1 player.');
  });

  it('with a penalty have no perfect opponent, and the coach says that it counts points', async () => {
    const tab = new Tab();
    await tab.open('throw-six#options');
    await tab.dialog.select('Opponent', 'Sage (perfect)');
    await tab.choose(/^Zilch/);
    await tab.dialog.field('Opponent').holds('steady');
    await tab.dialog.css('option[value=perfect]').counts(0);
    await tab.field('Target').holds('10000');
    await tab.press('OK');
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.press('Coach');
    await tab.css('.coach').says('points expected');
    await tab.press('Best play');
    await tab.dialog.says('With a penalty there is no exact chance of winning');
  });

  it('are offered on the Embed page', async () => {
    const tab = new Tab();
    await saveRules(tab, 'Ours');
    await tab.open('embed');
    await tab.select('Game', 'Throw Six');
    await tab.choose(/^Ours/);
    await tab.field('Snippet to paste into your page').holds(/rules=".*threePairs.*1000/);
    expect((await tab.record()).options).to.nested.include({ 'rules.threePairs': 1000, target: 10_000 });
  });
});
