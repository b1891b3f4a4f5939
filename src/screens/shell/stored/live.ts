import { Task, TaskStatus } from '@lit/task';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Store } from '../../../storage/store.js';
import type { Topic } from '../../../storage/unsaved.js';
import { inTurn, type Language } from '../../../text/language.js';
import { Wait, type Waiting } from '../../../ui/wait.js';

export type Reader = ReactiveControllerHost & { store: Store; spoken: Language; fail?(error: unknown): void };
export type Read<Value> = (store: Store, waiting: Required<Waiting>) => Promise<Value>;

/**
 * The one way to read: a query that runs when its host appears, and again when one of its topics changes, in this tab
 * or another. Only the latest read counts, and it comes after every write that was asked for before it.
 */
export class Live<Value> implements ReactiveController {
  /** Undefined until the first read is over. */
  value?: Value;

  #task: Task<[], Value>;
  #wait: Wait;
  /** That of the store when the latest read began. */
  #revision?: number;
  #stopListening?: () => void;

  constructor(
    private readonly host: Reader,
    private readonly topics: readonly Topic[],
    read: Read<Value>,
    onRead?: (value: Value) => void,
  ) {
    this.#wait = new Wait(host);
    this.#task = new Task<[], Value>(host, {
      task: () => {
        const { waiting } = this.#wait;
        return inTurn(host.spoken, () => read(host.store, waiting));
      },
      onComplete: (value) => {
        this.value = value;
        if (this.#revision !== undefined) onRead?.(value);
      },
      onError: (error) => this.#revision !== undefined && (host.fail ? host.fail(error) : console.warn(error)),
    });
    host.addController(this);
  }

  get isReading(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  /** The share of a slow read that is done, once any has been told. */
  get progress(): number | undefined {
    return this.#wait.done;
  }

  /** Reads again, for when something that is not stored has changed. */
  run(): Promise<unknown> {
    this.#revision = undefined;
    return this.catchUp();
  }

  /** Resolves once `value` is up to date. */
  catchUp(): Promise<unknown> {
    const revision = this.host.store.revisionOf(this.topics);
    if (revision !== this.#revision) {
      this.#revision = revision;
      this.#wait.restart();
      void this.#task.run();
    }
    return this.#task.taskComplete.catch(() => undefined);
  }

  hostConnected(): void {
    this.#stopListening = this.host.store.listen(() => void this.catchUp());
    void this.catchUp();
  }

  /** A read that is left sets nothing off, and is made again if the host comes back. */
  hostDisconnected(): void {
    this.#stopListening?.();
    if (this.isReading) this.#revision = undefined;
  }
}
