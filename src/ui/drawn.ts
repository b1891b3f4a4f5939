import type { ReactiveControllerHost } from 'lit';

/** Lit's `@state()`, for a part of an element that has the element as its `host`. */
export function drawn(prototype: object, name: string): void {
  const values = new WeakMap<object, unknown>();
  Object.defineProperty(prototype, name, {
    get(this: object) {
      return values.get(this);
    },
    set(this: { host?: ReactiveControllerHost }, value: unknown) {
      if (value !== values.get(this)) this.host?.requestUpdate();
      values.set(this, value);
    },
  });
}
