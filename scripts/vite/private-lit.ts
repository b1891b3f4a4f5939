import type { Plugin } from 'vite';

const LIT_FILE = /node_modules\/(@lit\/reactive-element|lit-html|lit-element)\//;

const CUTS: [pattern: RegExp, replacement: string][] = [
  // Lit lists its versions on `window`, and lets whatever it finds there patch it.
  [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, 'void 0'],
  [/\b\w+\.(\w+(Polyfill|Hydrate)Support|ShadyCSS)\b/g, '(void 0)'],
  // Standard decorators need two more globals. The source uses TypeScript's own.
  [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/g, ''],
  [/this\[Symbol\.metadata\]/g, 'null'],
  [/(?<=return\(\w+,\w+\)=>)"object"==typeof \w+(?=\?)/g, 'false'],
  // Every browser that can draw the games has constructed style sheets.
  [/\w+\.ShadowRoot&&.*?"replace"in CSSStyleSheet\.prototype/g, 'true'],
  // Advice for whoever writes a template wrongly is of no use to a player.
  [/Error\("(CSSResult is not|Value passed to 'css').*?\."\)/g, 'Error("Not a css template.")'],
];

/** Keeps the script tag's copy of Lit out of the host page's globals, and away from the page's own Lit. */
export function privateLit(): Plugin {
  const unused = new Set(CUTS.map(([pattern]) => pattern));
  return {
    name: 'private-lit',
    transform(source, id) {
      if (!LIT_FILE.test(id)) return undefined;
      let code = source;
      for (const [pattern, replacement] of CUTS) {
        if (code.match(pattern)) unused.delete(pattern);
        code = code.replace(pattern, replacement);
      }
      return { code, map: null };
    },
    generateBundle() {
      if (unused.size > 0) this.error(`Lit has changed, and no longer matches ${[...unused].join(' or ')}.`);
    },
  };
}
