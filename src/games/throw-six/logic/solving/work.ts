/** Slow work. It yields the share that is done after each small piece, so that whoever runs it can pause or stop. */
export type Work<Result> = Generator<number, Result>;

/** With no pauses. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that is done once, by whoever needs it. One who stops leaves the rest to the next. */
export function shared<Result>(work: Work<Result>): () => Work<Result> {
  let step: IteratorResult<number, Result> | undefined;
  return function* () {
    while (!step?.done) {
      step = work.next();
      if (!step.done) yield step.value;
    }
    return step.value;
  };
}
