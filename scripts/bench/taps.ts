/** Plays by touch with the CPU slowed, and times each tap as INP does. Sound, motion and pace are as they come. */
import { ascending } from '../../src/core/numbers.js';
import { App } from '../../test/e2e/support/app.js';
import { install, median, ms, percentile, ratio, serve, verdict, withPhone } from './browser.js';
import { Finger } from './finger.js';
import { PLAYS } from './tap-plays.js';

/** Times the plain button's 95th percentile. */
const [USUAL_LIMIT, WORST_LIMIT] = [2, 4];
const OUTCOME_LIMIT = 80;
/** Each kind is played until it has had this many taps, and then to the end of that game. */
const TAPS = 60;

/** What the browser and the injected touch cost by themselves. */
async function tapPlainButton({ page }: App): Promise<number> {
  await page.setContent('<button onclick="this.textContent++" style="width: 100px; height: 100px">0</button>');
  const finger = await Finger.on(page);
  while (finger.taps < TAPS) await finger.tap('button');
  const { paints } = await finger.times();
  await page.close();
  return percentile(paints, 0.95);
}

export function run(): Promise<void> {
  return withPhone(async (phone) => {
    const site = await serve();
    await (await install(phone, site)).close();
    await site.stop();
    const newTab = async (): Promise<App> => new App(await phone.newPage(), site.url);
    const plain = await tapPlainButton(await newTab());
    console.log(`One plain button: 95% within ${ms(plain)}`);
    for (const [name, { open, next }] of Object.entries(PLAYS)) {
      if (!name.includes(process.env.ONLY ?? '')) continue;
      const app = await newTab();
      await open(app);
      const finger = await Finger.on(app.page);
      while (await next(finger, finger.taps < TAPS));
      const { paints, outcomes } = await finger.times();
      await app.page.close();
      const [usual, worst, outcome] = [percentile(paints, 0.95), ascending(paints).at(-1)!, percentile(outcomes, 0.95)];
      console.log(`${name}: ${paints.length} taps, median ${ms(median(paints))}`);
      console.log(`  95% within ${ms(usual)}, ${ratio(usual, plain, USUAL_LIMIT)}`);
      console.log(`  slowest ${ms(worst)}, ${ratio(worst, plain, WORST_LIMIT)}`);
      console.log(
        `  outcome saved: median ${ms(median(outcomes))}, 95% within ${ms(outcome)}: ${verdict(outcome <= OUTCOME_LIMIT)}`,
      );
    }
  });
}
