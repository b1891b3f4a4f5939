const LINES_KEPT = 4;

/** A polite live region. Each sentence is a new node, so that one said twice is heard twice. */
export class Announcer {
  readonly region = document.createElement('div');

  constructor() {
    this.region.className = 'unseen';
    this.region.setAttribute('aria-live', 'polite');
  }

  say(...parts: (string | undefined)[]): void {
    const textContent = parts.filter(Boolean).join(' ');
    if (textContent) this.region.append(Object.assign(document.createElement('p'), { textContent }));
    if (this.region.childElementCount > LINES_KEPT) this.region.firstElementChild!.remove();
  }
}
