import { minifyHTMLLiterals } from '@literals/html-css-minifier';
import type { Plugin } from 'vite';

/** Minifiers leave template literals alone, so Lit's `css` templates get one of their own. */
export const minifyStyles: Plugin = {
  name: 'minify-styles',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.ts$/, code: 'css`' },
    handler: (code, fileName) => minifyHTMLLiterals(code, { fileName, shouldMinify: () => false }),
  },
};
