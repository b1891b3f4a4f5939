// Imported only for their effects, which a bundler drops if the package's sideEffects are wrong.
import 'parlour-games/arcade';
import 'parlour-games/hangman';
import 'parlour-games/twenty-three';
import type { ParlourEventMap, ParlourThrowSix } from 'parlour-games';
import { replay, type GameRecord } from 'parlour-games/engine';

const game = document.createElement('parlour-hangman');
game.words = 'word,clue\notter,Swims';
game.pace = 'instant';
document.body.append(game);

document.addEventListener('parlour-end', ({ detail }) => {
  const record: GameRecord = detail.record;
  document.querySelector('output')!.append(`${record.game} ${replay(record).outcomes.join()};`);
});

export function mistakes(dice: ParlourThrowSix, move: ParlourEventMap['parlour-move']): unknown[] {
  // @ts-expect-error -- there are no such rules
  dice.rules = 'house';
  // @ts-expect-error -- the tag-name map gives an arcade, which has no moves
  document.querySelector('parlour-arcade')!.play('1');
  // @ts-expect-error -- only the end has outcomes
  dice.addEventListener('parlour-start', ({ detail }) => detail.outcomes);
  // @ts-expect-error -- a seat is a number
  const seat: string = move.detail.seat;
  // @ts-expect-error -- the app's own hooks are no part of the package
  return [seat, dice.actions];
}
