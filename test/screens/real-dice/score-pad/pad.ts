import { Tab } from '../../tab.js';

export const scores = (tab, ...wanted) => tab.css('.totals b').reads(...wanted);

export async function addPlayers(tab, ...names) {
  for (const name of names) {
    await tab.fill('Add a player by name', name);
    await tab.press('Add');
    await tab.field('Add a player by name').holds('');
  }
}

export async function startSheet({ rules = 'tavern', first = 'Ann', target = '5000' } = {}) {
  const tab = new Tab();
  await tab.open('score-pad');
  await addPlayers(tab, first, 'Bo');
  await tab.select('Rules', rules);
  await tab.fill('Target', target);
  await tab.press('Start');
  await scores(tab, '0', '0');
  return tab;
}

export async function press(tab, ...names) {
  for (const name of names) await tab.press(name);
}

export async function enter(tab, ...hundreds) {
  for (const digit of hundreds) await press(tab, String(digit), '00', 'Stand');
}
