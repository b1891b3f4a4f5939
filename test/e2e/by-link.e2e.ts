import { expect, test } from './support/fixtures.js';
import { replay } from './support/logic.js';
import { moveTowards } from './support/plans.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Two profiles. The second has visited once, and has no network from then on. */
async function twoHomes(app, anotherDevice) {
  const far = await anotherDevice({ permissions: ['clipboard-read', 'clipboard-write'] });
  for (const each of [app, far]) await each.quickGames();
  await far.readyOffline();
  await far.page.context().setOffline(true);
  return far;
}

/** Presses the button, and gives the message as it would be pasted into a chat. */
async function send(app, label = 'Send turn') {
  await app.press(label);
  await app.press('Copy');
  await expect(app.page.getByText('Copied.')).toBeVisible();
  const message = await app.page.evaluate(() => navigator.clipboard.readText());
  await app.press('Close');
  return message;
}

async function expectResult(app, verdict, standing) {
  await expect(app.result).toContainText(verdict);
  await expect(app.page.locator('parlour-standing')).toHaveText(standing);
}

const open = (app, message) => app.page.goto(message.split('\n')[1]);

async function playTurn(app, ending) {
  let record = await app.awaitTurn();
  for (
    const { turn } = replay(record);
    !replay(record).over && replay(record).turn === turn;
    record = await app.record()
  )
    await app.tapMove(moveTowards(ending, record), record);
  return record;
}

for (const game of ['throw-six', 'twenty-three']) {
  test(`two people who share only links play ${game} to its end, one of them offline`, async ({
    app,
    anotherDevice,
  }) => {
    const far = await twoHomes(app, anotherDevice);
    await app.open(game);
    await app.page.getByRole('radio', { name: 'By link' }).check();
    await app.press('Play');
    await app.giveInitials('ANN');
    await playTurn(app, 'won');
    await expect(app.button('Send turn')).toBeFocused();
    await open(far, await send(app));
    await expect(far.page.getByRole('heading', { name: /^ANN invites you/ })).toBeVisible();
    await far.press('Play');
    await far.giveInitials('BOB');

    let [mover, other] = [far, app];
    let record = await playTurn(far, 'lost');
    for (; !replay(record).over; [mover, other] = [other, mover]) {
      const message = await send(mover);
      const scores = replay(record).scores ?? replay(record).totals;
      const [mine, theirs] = mover === app ? scores : scores.toReversed();
      expect(message.replaceAll(',', '')).toContain(`I have ${mine} and you have ${theirs}.`);
      await open(other, message);
      record = await playTurn(other, other === app ? 'won' : 'lost');
    }
    await open(other, await send(mover));
    await expectResult(app, /You win!/s, 'You lead BOB, 1 to 0.');
    await expectResult(far, /ANN wins/s, 'ANN leads you, 1 to 0.');
    expect(await far.record()).toEqual(await app.record());

    await far.press('Review');
    await expect(far.page.getByRole('radio', { name: 'BOB' })).toBeChecked();
    await far.page.goBack();
    await far.press('Rematch');
    await expect(far.result).toBeHidden();
    const begun = await playTurn(far, 'won');
    expect(begun.options.first).toBe(1);
    await open(app, await send(far));
    await expect(app.page.getByRole('heading', { name: 'With BOB' })).toBeVisible();
    expect(await app.awaitTurn()).toEqual(begun);
  });
}

test('a word in Greek goes by link, and its result comes back with a word of the guesser’s', async ({
  app,
  anotherDevice,
}) => {
  const far = await twoHomes(app, anotherDevice);
  const hide = async (who, word) => {
    await who.page.getByLabel('Word or phrase').fill(word);
    await who.page.getByLabel('Clue (optional)').fill('<b>Purrs</b>');
    await who.press('Hide it');
    return send(who, 'Send word');
  };
  await app.open('hangman');
  await app.page.getByRole('radio', { name: 'By link' }).check();
  await app.press('Play');
  await app.giveInitials('ANN');
  const first = await hide(app, 'γάτα');
  expect(decodeURI(first)).not.toContain('γάτα');

  // As it must on iOS, the message goes in by Open a link.
  await far.open('open');
  await far.page.getByRole('textbox', { name: 'Link' }).fill(first);
  await far.press('Open');
  await far.press('Play');
  await far.giveInitials('BOB');
  await far.press('Clue');
  await expect(far.page.locator('.notes')).toHaveText('<b>Purrs</b>');
  await far.playUntil('won');
  await far.press('Add a word');
  const answer = await hide(far, 'otter');
  expect(answer).toContain('I found your word, with 0 misses. I have hidden a word');
  await open(app, answer);
  await expectResult(app, /BOB wins!.*γάτα/s, 'BOB leads you, 1 to 0.');
  await app.press('Guess their word');
  await expect(app.result).toBeHidden();
  await app.playUntil('won');
  await open(far, await send(app, 'Send result'));
  await expectResult(far, /ANN wins!.*otter/s, 'You and ANN are level, 1 to 1.');
});
