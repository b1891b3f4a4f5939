import type { HandIn, Pupil } from '../lessons/saved.js';
import { fits, partsOf, resembles } from './names.js';

/** Milliseconds. Two results for one list within this time, from two players, are likely two children's. */
const ONE_LESSON = 6 * 3_600_000;

export interface Match {
  /** Only where there is no doubt. */
  pupil?: Pupil;
  /** Those whom it could be. */
  likely: Pupil[];
  /** Its player has handed in to this class before. */
  isKnown: boolean;
}

const keyOf = (name: string): string => partsOf(name).join(' ');

/** Matches hand-ins to one register: by name, and after that by player. It learns from those that are settled. */
export class Matcher {
  readonly #present: { pupil: Pupil; parts: string[] }[];
  readonly #byId: Map<string, Pupil>;
  readonly #fitting = new Map<string, Pupil[]>();
  readonly #players = new Map<string, Pupil>();
  /** For a name that fits nobody, such as a nickname, those whose it has been. */
  readonly #nicknames = new Map<string, Set<Pupil>>();
  readonly #results = new Map<Pupil, HandIn[]>();

  /** `others` gives those of the teacher's other classes. */
  constructor(
    pupils: readonly Pupil[],
    handIns: readonly HandIn[],
    private readonly others: () => Matcher[] = () => [],
  ) {
    this.#present = pupils.filter(({ hasLeft }) => !hasLeft).map((pupil) => ({ pupil, parts: partsOf(pupil.name) }));
    this.#byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
    for (const handIn of handIns.toSorted((a, b) => a.endedAt - b.endedAt)) this.learn(handIn);
  }

  /** Those whom a name fits. */
  named(name: string): Pupil[] {
    if (this.#fitting.has(name)) return this.#fitting.get(name)!;
    const typed = partsOf(name);
    const fitting = this.#present.filter(({ parts }) => fits(typed, parts));
    // A first name alone may be any child's who has it, even where the register has no more of one of them.
    const whole = fitting.filter(({ parts }) => typed.length > 1 && parts.join() === typed.join());
    const pupils = (whole.length > 0 ? whole : fitting).map(({ pupil }) => pupil);
    return this.#fitting.set(name, pupils).get(name)!;
  }

  learn(handIn: HandIn): void {
    const [pupil, { name, player }] = [this.#byId.get(handIn.pupil ?? ''), handIn];
    if (!pupil || pupil.hasLeft) return;
    if (!this.#results.get(pupil)?.push(handIn)) this.#results.set(pupil, [handIn]);
    const named = this.named(name);
    // A child who once played under another's name does not become them.
    if (named.length > 0 && !named.includes(pupil)) return;
    if (player) this.#players.set(player, pupil);
    if (named.length === 0) this.#nicknames.set(keyOf(name), new Set(this.#nicknames.get(keyOf(name))).add(pupil));
  }

  #hasRival(pupil: Pupil, { id, lesson, player, endedAt }: HandIn): boolean {
    const isRival = (other: HandIn): boolean =>
      other.id !== id &&
      other.lesson === lesson &&
      other.player !== player &&
      Math.abs(other.endedAt - endedAt) < ONE_LESSON;
    return !!this.#results.get(pupil)?.some(isRival);
  }

  /** Whether this class has somebody of its name who has not handed in its list. */
  #awaits({ name, lesson }: HandIn): boolean {
    const isAwaited = (pupil: Pupil): boolean => !this.#results.get(pupil)?.some((each) => each.lesson === lesson);
    return this.named(name).some(isAwaited);
  }

  match(handIn: HandIn): Match {
    const { name, player = '' } = handIn;
    const [known, typed] = [this.#players.get(player), partsOf(name)];
    const named = this.named(name).length > 0 ? this.named(name) : [...(this.#nicknames.get(keyOf(name)) ?? [])];
    const isKnown = !!known;
    if (known && (named.length === 0 || named.includes(known))) return { pupil: known, likely: [known], isKnown };
    const isShared = (): boolean =>
      this.#hasRival(named[0]!, handIn) || this.others().some((other) => other.#awaits(handIn));
    if (named.length === 1 && (typed.length > 1 || !isShared())) return { pupil: named[0], likely: named, isKnown };
    const alike = this.#present.filter(({ parts }) => resembles(typed, parts)).map(({ pupil }) => pupil);
    return { likely: named.length > 1 ? named : [...new Set([...named, ...alike])], isKnown };
  }
}

/**
 * The class that a result belongs to: one that knows its player, else the one on view, unless its name is nobody's
 * there and one pupil's elsewhere. With none on view, a name alone puts it in none.
 */
export function classFor(handIn: HandIn, matchers: ReadonlyMap<string, Matcher>, viewed?: string): string | undefined {
  const matches = [...matchers].map(([id, matcher]) => ({ id, ...matcher.match(handIn) }));
  const here = matches.find(({ id }) => id === viewed);
  const known = [here, ...matches].find((match) => match?.isKnown);
  if (known || !here) return known?.id;
  const sure = matches.filter(({ pupil }) => pupil);
  const isElsewhere = !here.pupil && sure.length === 1 && (here.likely.length === 0 || partsOf(handIn.name).length > 1);
  return isElsewhere ? sure[0]!.id : viewed;
}
