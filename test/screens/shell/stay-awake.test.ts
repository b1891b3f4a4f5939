import { expect } from 'chai';
import { eventually, stub, Tab } from '../tab.js';

function wakeLock() {
  const device = {
    held: new Set(),
    refuses: false,
    holds: (count) => eventually(() => expect(device.held.size, 'locks held').to.equal(count)),
  };
  stub(navigator.wakeLock, 'request', async () => {
    if (device.refuses) throw new DOMException('No.', 'NotAllowedError');
    const lock = { release: async () => (device.held.delete(lock), lock.onrelease?.()) };
    device.held.add(lock);
    return lock;
  });
  return device;
}

describe('The screen stays on', () => {
  it('while teams play, even if that was refused or taken away', async () => {
    const [device, tab] = [wakeLock(), new Tab()];
    device.refuses = true;
    await tab.open('teams');
    await tab.press('Start');
    await tab.press('E');
    device.refuses = false;
    await tab.press('A');
    await device.holds(1);
    await [...device.held][0].release();
    await tab.css('.turn').click();
    await device.holds(1);
    for (const name of ['Leave or finish', 'Finish now']) await tab.press(name);
    await device.holds(0);
  });

  it('while a code is on the board, and not for one pupil', async () => {
    const [device, tab] = [wakeLock(), new Tab()];
    await tab.addList('Rivers', 'otter');
    for (const name of ['Use in class', 'Give it out', 'Show to class']) await tab.press(name);
    await device.holds(1);
    await tab.press('Close');
    await device.holds(0);
    for (const name of ['Back', 'Play']) await tab.press(name);
    await tab.startAs('Ann');
    await tab.press('T');
    await device.holds(0);
  });
});
