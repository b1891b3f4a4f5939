/** Remembers what was made for the last few keys. */
export class Recent<T> {
  #made = new Map<string, T>();

  constructor(private readonly most: number) {}

  get(key: string): T | undefined {
    return this.#made.get(key);
  }

  /** Makes it the latest. */
  keep(key: string, value: T): T {
    this.#made.delete(key);
    this.#made.set(key, value);
    if (this.#made.size > this.most) this.#made.delete(this.#made.keys().next().value!);
    return value;
  }
}
