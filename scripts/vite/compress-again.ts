import { minify } from 'terser';
import type { Plugin } from 'vite';

/** Terser, after Vite's own minifier, takes about a further 1% off a gzipped element. */
export const compressAgain: Plugin = {
  name: 'compress-again',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk' && file.isEntry)
        file.code = (await minify(file.code, { module: true, ecma: 2020, compress: { passes: 2 } })).code!;
  },
};
