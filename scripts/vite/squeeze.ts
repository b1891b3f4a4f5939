import { minify } from 'terser';
import type { Plugin } from 'vite';

/** A second minifier finds what the first has left, and the script tag has a size limit to keep. */
export function squeeze(): Plugin {
  return {
    name: 'squeeze',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry)
          file.code = (await minify(file.code, { module: true, ecma: 2020, compress: { passes: 2 } })).code!;
    },
  };
}
