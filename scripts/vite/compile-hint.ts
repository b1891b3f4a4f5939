import type { Plugin } from 'vite';

/**
 * Asks Chromium to compile each file whole, off the main thread, and to cache the result. It would otherwise compile
 * each function at its first call, on every visit. The comment counts only at the very top, and Vite writes its list
 * of preloads above any banner, so it goes in last.
 */
export function compileHint(): Plugin {
  return {
    name: 'compile-hint',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
