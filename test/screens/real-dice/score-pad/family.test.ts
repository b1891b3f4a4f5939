import { expect } from 'chai';
import { setTime, Tab } from '../../tab.js';
import { addPlayers, enter, press, scores, startSheet } from './pad.js';

const standings = (part, ...rows) => part.css('.standings tbody tr').reads(...rows);

describe('A family’s record', () => {
  it('celebrates a win with the new standings, and a rematch passes the first turn on', async () => {
    setTime('2025-12-31T12:00');
    const tab = await startSheet({ target: '500' });
    await enter(tab, 6);
    await tab.result.says('Ann wins!');
    await standings(tab.result, /^Ann 1 of 1 1\s*600\s*600$/, /^Bo 0 of 1/);
    setTime('2026-01-01T12:00');
    await tab.result.press('Rematch');
    await tab.css('h1').reads('Bo to play');
    await enter(tab, 1, 7);
    await standings(tab.result, /^Ann 2 in a row 2 of 2/, /^Bo 0 of 2/);

    await tab.open('score-pad');
    await tab.css('.table li').reads('Ann starts', 'Bo');
    await standings(tab, /^Ann 1 of 1 1\s*700\s*700$/, /^Bo 0 of 1/);
    await tab.choose('Ever');
    await standings(tab, /^Ann 2 in a row 2 of 2/, /^Bo 0 of 2/);
    await tab.open('you');
    await tab.seat('Bo');
    await tab.role('img', 'You won 0, and they won 2').shown();
  });

  it('says why a tie was won', async () => {
    const tab = await startSheet({ rules: 'farkle', target: '500' });
    await enter(tab, 6, 6);
    await tab.result.says(/Ann wins!.*Level on 600, and there first\./);
  });

  it('opens on the game in progress, which is first on the title screen too', async () => {
    const tab = await startSheet();
    await enter(tab, 3);
    await tab.open('score-pad');
    await tab.css('.table li').reads('Ann 300', 'Bo 0');
    await tab.open();
    await tab.press('Score pad Ann and Bo Continue');
    await tab.css('h1').reads('Bo to play');
  });
});

describe('A sheet can be put right', () => {
  it('by a turn taken out, a missed turn, a new target and a new name', async () => {
    const tab = await startSheet();
    await enter(tab, 1, 2, 3, 4);
    await press(tab, 'Sheet', /^200 /, 'Take this turn out');
    await scores(tab, '400', '400');
    await tab.press('Put in a missed turn');
    await tab.select('Player', 'Bo');
    await tab.select('Round', '1');
    await tab.fill('Points', '250');
    await tab.press('Put it in');
    await scores(tab, '400', '650');
    await tab.press('Change the target');
    await tab.fill('Target', '700');
    await press(tab, 'Change', 'OK', 'Players', 'Change Ann');
    await tab.fill('Name', 'Anne');
    await press(tab, 'Rename', 'OK');
    await tab.css('h1').reads('Anne to play');
    await tab.reload();
    await enter(tab, 3);
    await tab.result.says('Anne wins!');
  });

  it('and stays where it was scrolled to, having opened at the latest round', async () => {
    const tab = await startSheet();
    const [, id] = tab.path.split('#');
    await enter(tab, 1);
    await scores(tab, '100', '0');
    const steps = Array.from({ length: 41 }, (_, at) => ['turn', at % 2, 100]);
    await tab.store.update('sheets', id, (sheet) => ({ ...sheet, steps, made: steps.length }));
    await scores(tab, '2,100', '2,000');
    await tab.press('Sheet');
    await tab.button('100 2,100').inView();
    await tab.button('100 200').at(0).click();
    await tab.fill('Points', '150');
    await tab.press('Change');
    await tab.button('150 250').inView();
  });
});

describe('Twelve players at 320 px', () => {
  it('always have the one to play in view, and then Rematch', async () => {
    const tab = new Tab();
    Object.assign(tab.box.style, { width: '320px', height: '568px' });
    const names = [...'ABCDEFGHIJKL'].map((letter) => `${letter}lexandra`);
    await tab.open('score-pad');
    await addPlayers(tab, ...names);
    await tab.press('Start');
    for (const name of [...names, names[0]]) {
      await tab.css('h1').reads(`${name} to play`);
      await tab.css('.totals [aria-current=true]').inView();
      expect((await tab.button('Bust').shown()).getBoundingClientRect().bottom).to.be.at.most(568);
      await tab.press('Bust');
    }
    await press(tab, '9', '00', '00', 'Stand', ...Array(11).fill('Bust'));
    await tab.result.button('Rematch').inView();
  });
});
