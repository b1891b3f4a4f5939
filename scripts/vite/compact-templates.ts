import type { Plugin } from 'vite';

const compactCss = (css: string): string =>
  css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?/g, '$1')
    .replace(/: /g, ':')
    .replace(/;}/g, '}');

/**
 * Minifiers leave template literals alone, and Lit's are a third of the source. This squeezes `css` templates and
 * drops indentation everywhere: no template here is preformatted text.
 */
export function compactTemplates(): Plugin {
  return {
    name: 'compact-templates',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.ts') || !code.includes("from 'lit'")) return undefined;
      return { code: code.replace(/\bcss`[^`]*`/g, compactCss).replace(/\n +/g, '\n'), map: null };
    },
  };
}
