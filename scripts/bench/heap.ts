/** Plays 500 games in one tab, by way of the menus and then by Play again alone, and weighs what stays in memory. */
import type { CDPSession } from '@playwright/test';
import { App, GAMES } from '../../test/e2e/support/app.js';
import { install, ratio, serve, withPhone } from './browser.js';

const [FEW, MANY] = [50, 500];
const GAMES_AT_A_SITTING = 5;

interface GameElement extends HTMLElement {
  coach: boolean;
  game: { state?: { over: boolean } };
  legalMoves: string[];
  play(move: string): boolean;
  newGame(options: { rematch: boolean }): Promise<void>;
}

/** Runs in the page. */
async function playGames(element: GameElement, games: number): Promise<void> {
  element.coach = true;
  for (let game = 0; game < games; game++) {
    if (element.game.state?.over) await element.newGame({ rematch: true });
    let over = false;
    element.addEventListener('parlour-end', () => (over = true), { once: true });
    while (!over) {
      const moves = element.legalMoves;
      if (moves.length > 0) element.play(moves[Math.floor(Math.random() * moves.length)]!);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

async function weigh(session: CDPSession): Promise<{ megabytes: number; text: string }> {
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const megabytes = (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { megabytes, text: `${megabytes.toFixed(2)} MB, ${nodes} nodes, ${jsEventListeners} listeners` };
}

/** Gets ready to play, and gives back a function that plays so many more games. */
type Habit = (app: App) => Promise<(games: number) => Promise<void>>;

const HABITS: Record<string, Habit> = {
  async 'all three games, through the menus'(app) {
    await app.open();
    let sitting = 0;
    return async (games) => {
      for (let played = 0; played < games; played += GAMES_AT_A_SITTING) {
        await app.page.locator(`a.card[href*="${GAMES[++sitting % GAMES.length]}"]`).click();
        await app.press('Play');
        if (sitting === 1) await app.giveInitials('ANN');
        await app.gameElement.evaluate(playGames, GAMES_AT_A_SITTING);
        await app.press('OK');
        await app.press('All games');
      }
      await app.page.locator('.cards').waitFor();
    };
  },
  async 'Three to Twenty-Three, by Play again'(app) {
    await app.start('twenty-three');
    return (games) => app.gameElement.evaluate(playGames, games);
  },
};

export async function run(): Promise<void> {
  for (const [name, habit] of Object.entries(HABITS)) {
    await withPhone(async (phone) => {
      const site = await serve();
      const page = await install(phone, site);
      await site.stop();
      const app = new App(page, site.url);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await app.quickGames();
      const [play, session] = [await habit(app), await phone.newCDPSession(page)];
      const few = await play(FEW).then(() => weigh(session));
      const many = await play(MANY - FEW).then(() => weigh(session));
      console.log(`${name}\n  after ${FEW} games: ${few.text}\n  after ${MANY} games: ${many.text}`);
      console.log(`  heap ${ratio(many.megabytes, few.megabytes, 1.2)}`);
    });
  }
}
