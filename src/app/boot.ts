// Inlined into every built page. The site's root is not known until the page is served, so the script and the icon
// are added here. Where the first guess is wrong, as on a 404 page, each folder above is tried in turn.
import { tooOld } from '../ui/too-old.js';

const { path, root, script: src } = document.documentElement.dataset;
const here = location.pathname.replace(/index\.html$/, '');
/** A sandboxed frame has no origin, so most hosts give it the embed's scripts and not the app's. */
const isSandboxedApp = self.origin === 'null' && path !== 'frame';

function add<Tag extends 'base' | 'link' | 'script'>(tag: Tag, properties = {}): HTMLElementTagNameMap[Tag] {
  return document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

function say(text: string): void {
  const show = (): void =>
    void (document.querySelector('main')!.appendChild(document.createElement('p')).textContent = text);
  if (document.querySelector('main')) show();
  else document.addEventListener('DOMContentLoaded', show);
}

const sayMissing = (): void => say('Parlour could not be downloaded. Check the connection and reload.');

function tryRoot(base: HTMLBaseElement, folder: string): void {
  base.href = location.origin + folder;
  // Only the worker gives a root. It has the script at hand, so painting an empty page first would only delay it.
  const script = add('script', { type: 'module', src, blocking: root ? 'render' : '' });
  const icon = add('link', { rel: 'icon', href: 'icons/icon-64.png' });
  script.onerror = () => {
    script.remove();
    icon.remove();
    if (folder !== '/') tryRoot(base, folder.replace(/\/[^/]*\/$/, '/'));
    else if (isSandboxedApp) say('This page cannot run in a sandboxed frame. Open it in a tab of its own.');
    else sayMissing();
  };
}

addEventListener('parlour-missing', sayMissing);
const refusal = tooOld();
if (here !== location.pathname) history.replaceState(history.state, '', here + location.search + location.hash);
if (refusal) say(refusal);
// Pages hold snippets that frame a lesson by its own link.
else if (isSandboxedApp && path === 'lists' && /^#\d/.test(location.hash))
  location.replace(`${here.replace(/lists\/?$/, 'frame/')}#lesson=${location.hash.slice(1)}`);
else tryRoot(add('base'), root || here.replace(path ? new RegExp(`${path}/?$`) : /(\/)[^/]*$/, path ? '' : '$1'));
