import { minifyHTMLLiterals } from '@literals/html-css-minifier';
import type { Plugin } from 'vite';

/** A run of white space becomes one space and never none, so that a page reads as it does before the build. */
const minifyOptions = {
  conservativeCollapse: true,
  decodeEntities: false,
  removeEmptyAttributes: false,
  keepClosingSlash: true,
};

/** Minifiers leave template literals alone, so Lit's templates get one of their own. */
export const minifyTemplates: Plugin = {
  name: 'minify-templates',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.ts$/, code: /(?:css|html)`/ },
    handler: (code, fileName) => minifyHTMLLiterals(code, { fileName, minifyOptions }),
  },
};
