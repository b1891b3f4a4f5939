import { playersIn } from '../../../storage/players/players.js';
import { Live, type Reader } from '../../shell/stored/live.js';
import { earnedBy, type Earned } from './earned.js';
import { firstsIn } from './firsts.js';

/** Some players' milestones: first those that can be told at once, and then with any whose review has had to wait. */
export class LiveMilestones {
  /** In the order of the players. Undefined until the first read is over. */
  earned?: Earned[];

  constructor(host: Reader, ids: () => readonly string[], isWanted: (game: string) => boolean) {
    new Live(host, ['history', 'players'], async (store, { signal }) => {
      for (const wanted of [() => false, isWanted]) {
        const [firsts, players] = await Promise.all([firstsIn(store, { signal }, wanted), playersIn(store)]);
        const earned = await Promise.all(ids().map((id) => earnedBy(store, players, id, firsts)));
        signal.throwIfAborted();
        this.earned = earned;
        host.requestUpdate();
      }
    });
  }
}
