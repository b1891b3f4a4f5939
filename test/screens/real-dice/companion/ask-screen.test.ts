import { Tab } from '../../tab.js';

const THREE_KINDS = '10.1.1.1.1.1-10.1.1.1.1.1-4.1.4.1.4.1-4.1.4.1.4.1-1.1.1.1.1.1-1.1.1.1.1.1';

async function ask(choices = {}) {
  const tab = new Tab();
  await tab.remember({ 'choices/ask': choices });
  await tab.open('ask');
  return tab;
}

async function threw(tab, faces) {
  for (const face of faces) {
    const known = (await tab.css('.felt').shown()).querySelectorAll('.die').length;
    await tab.press(face === '0' ? 'Threw a wild' : `Threw ${face}`);
    await tab.css('.felt .die').counts(known + 1);
  }
}

const best = (tab) => tab.css('.advice button').at(0);

async function position(tab, score, inHand, dice) {
  await tab.css('.felt').says(`In hand ${inHand}`);
  await tab.css('.lying').counts(dice);
  await tab.field('Your score').holds(score);
}

describe('Ask the coach', () => {
  it('follows a turn by a tap for each die and one more, and Undo goes back through it', async () => {
    const tab = await ask();
    await threw(tab, '123346');
    await best(tab).says(/Keep a 1, then throw 5 dice.*% to win/);
    await best(tab).click();
    await position(tab, '', 100, 5);
    await threw(tab, '66623');
    await best(tab).says('Keep three 6s, then stand at 700');
    await best(tab).click();
    await position(tab, '700', 0, 6);
    await tab.press('Undo');
    await position(tab, '', 100, 5);
    await best(tab).says('stand at 700');
    await tab.press('Undo');
    await tab.css('.felt .die').counts(4);
    await threw(tab, '6');
    await best(tab).says('Keep four 6s');
  });

  it('gives the reference advice for loaded dice, and carries the right ones into the next throw', async function () {
    this.timeout(30_000);
    const tab = await ask({ target: '2000', mine: THREE_KINDS });
    await threw(tab, '123314');
    await best(tab).says(/Keep a 1 \(Ordinary die\), then throw 5 dice.*92\.6% to win/);
    await tab
      .css('.advice button')
      .at(1)
      .says(/Keep a 1 \(Weighted die\).*90\.5% to win/);
    await best(tab).click();
    await tab.css('.lying small').reads('Weighted die', 'Weighted die', 'Odd die', 'Odd die', 'Ordinary die');
  });

  it('offers only the faces that the next die has, and lets any die be changed', async () => {
    const tab = await ask({
      target: '1000',
      mine: '0.1.1.1.1.1.1-6.1.3.3.0.0-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1',
    });
    await tab.button('Threw 1').enabled(false);
    await threw(tab, '0');
    await tab.button('Threw a wild').enabled(false);
    await threw(tab, '22366');
    await best(tab).says('three 6s with a wild');
    await tab.press('Pie die: 2. Change it');
    await tab.css('.felt .die').counts(5);
    await threw(tab, '4');
    await best(tab).says('the straight 2 to 6 with a wild');
  });

  it('takes a bust, the end of the game and a new one, and keeps its place through a reload and in a second tab', async () => {
    const tab = await ask();
    await tab.fill('Your score', '3,900');
    await threw(tab, '223346');
    await tab.press('Next turn');
    await tab.text('That was a bust.').shown();
    await threw(tab, '12');
    await tab.reload();
    const second = tab.newTab();
    await second.open('ask');
    await threw(second, '3346');
    await best(tab).click();
    await second.text('You have reached the target.').shown();
    await second.press('Start a new game');
    await position(tab, '', 0, 6);
    await tab.press('Undo');
    await position(tab, '4000', 0, 6);
  });

  it('answers for a score that is typed over, says what is wrong with one, and undoes its keys together', async () => {
    const tab = await ask();
    await threw(tab, '123346');
    const before = await best(tab).read();
    await tab.fill('Their score', '37');
    await tab.text('Their score must be a multiple of 50.').shown();
    await tab.fill('Their score', '3700');
    await best(tab).says(/^(?!.*5\d\.\d% to win).*% to win/);
    await tab.fill('Your score', '-500');
    await tab.text('Your score must be from 0 to').shown();
    await tab.press('Undo');
    await tab.press('Undo');
    await best(tab).reads(before);
  });

  it('keeps its turn when the dice are changed, but for a face that one lacks, and says when the rules cannot take them', async () => {
    const tab = await ask({ target: '1000' });
    await tab.fill('Your score', '500');
    await threw(tab, '123346');
    await best(tab).click();
    await position(tab, '500', 100, 5);
    await threw(tab, '65');
    await tab.press('Choose dice');
    await tab.dialog.css('summary').at(0).click();
    await tab.dialog.role('group', 'Your dice').select('Die 2', 'Pie die');
    await tab.dialog.select('Rules', 'Farkle');
    await tab.dialog.says('Loaded dice need rules with no last round');
    await tab.dialog.select('Rules', 'Classic');
    await tab.press('OK');
    await position(tab, '500', 100, 5);
    await tab.button('Pie die, with no face yet').shown();
    await tab.button('Ordinary die: 5. Change it').shown();
  });

  it('shows the best stand beside two better throws', async () => {
    const tab = await ask();
    await threw(tab, '154346');
    await tab.css('.advice > ol button').reads(/then throw/, /then throw/, /Keep a 1 and a 5, then stand/);
  });

  it('counts a run of busts where there is a penalty', async () => {
    const tab = await ask({ rules: 'zilch' });
    for (let turn = 0; turn < 3; turn++) await tab.press('Bust');
    await position(tab, '-500', 0, 6);
  });
});
