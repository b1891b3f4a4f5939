/** The script tag's entry. It downloads an element when that tag first appears in the page. */
const waiting = new Map<string, () => Promise<unknown>>([
  ['parlour-twenty-three', () => import('./twenty-three.js')],
  ['parlour-throw-six', () => import('./throw-six.js')],
  ['parlour-hangman', () => import('./hangman.js')],
  ['parlour-arcade', () => import('./arcade.js')],
]);

const observer = new MutationObserver((changes) => {
  for (const { addedNodes } of changes)
    for (const node of addedNodes) if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(notice);
});

function watch(root: Document | ShadowRoot): void {
  observer.observe(root, { childList: true, subtree: true });
  root.querySelectorAll('*').forEach(notice);
}

function notice(element: Element): void {
  const tag = element.localName;
  const load = waiting.get(tag);
  if (waiting.delete(tag) && !customElements.get(tag)) void load!();
  if (element.shadowRoot && !tag.startsWith('parlour-')) watch(element.shadowRoot);
}

watch(document);

export {};
