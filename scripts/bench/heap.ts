/** Plays 500 games in one tab, by way of the title screen and the menus, and weighs what stays in memory. */
import type { CDPSession } from '@playwright/test';
import { App, GAMES } from '../../test/e2e/support/app.js';
import { install, ratio, serve, withPhone } from './browser.js';

const [FEW, MANY] = [50, 500];
const GAMES_AT_A_SITTING = 5;

interface Board extends HTMLElement {
  coach: boolean;
  legalMoves: string[];
  play(move: string): boolean;
  newGame(options: { rematch: boolean }): Promise<void>;
}

/** Runs in the page. */
async function playGames(board: Board, games: number): Promise<void> {
  board.coach = true;
  for (let game = 0; game < games; game++) {
    if (game > 0) await board.newGame({ rematch: true });
    let over = false;
    board.addEventListener('parlour-end', () => (over = true), { once: true });
    while (!over) {
      const moves = board.legalMoves;
      if (moves.length > 0) board.play(moves[Math.floor(Math.random() * moves.length)]!);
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

export function run(): Promise<void> {
  return withPhone(async (phone) => {
    const site = await serve();
    const page = await install(phone, site);
    await site.stop();
    const app = new App(page, site.url);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.quickGames();
    await app.open();
    const session = await phone.newCDPSession(page);
    const weights = [];
    for (let sitting = 1; sitting * GAMES_AT_A_SITTING <= MANY; sitting++) {
      await page.locator(`a.card.${GAMES[sitting % GAMES.length]}`).click();
      await app.press('Play');
      await app.giveInitials('ANN');
      await app.board.evaluate(playGames, GAMES_AT_A_SITTING);
      await app.press('OK');
      await app.press('All games');
      const played = sitting * GAMES_AT_A_SITTING;
      if (played !== FEW && played !== MANY) continue;
      await page.locator('.cards').waitFor();
      weights.push(await weigh(session));
      console.log(`after ${played} games: ${weights.at(-1)!.text}`);
    }
    console.log(`heap ${ratio(weights[1]!.megabytes, weights[0]!.megabytes, 1.2)}`);
  });
}
