import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { compileMessages, filesOf } from '../text/compile.js';
import { languagesIn, MESSAGES, SOURCE } from '../text/sources.js';

/**
 * Ships each language's files under names that can be worked out, since a table of them would not fit the first
 * download. They go in `folder`, which is `path` from the script that asks for them.
 */
export function languageFiles(folder: string, path: string, { withEnglish = false } = {}): Plugin {
  const tags = languagesIn().filter((tag) => withEnglish || tag !== SOURCE);
  const files = tags.map((tag) => [tag, filesOf(tag)] as const);
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);
  return {
    name: 'language-files',
    apply: 'build',
    load: {
      filter: { id: /\/text\/compiled\/download\.js$/ },
      handler: () => `export default (tag, name) => {
        const file = \`${path}text.\${tag}.\${name}-${hash}.js\`;
        return import(/* @vite-ignore */ file);
      };`,
    },
    generateBundle() {
      const ids = [...this.getModuleIds()];
      const isUsed = (name: string): boolean =>
        ids.some((id) => id.endsWith(name === 'bank' ? '/compiled/banks.js' : `/text/areas/${name}.js`));
      for (const [tag, own] of files)
        for (const [name, source] of Object.entries<string>(own).filter(([name]) => isUsed(name)))
          this.emitFile({ type: 'asset', fileName: `${folder}/text.${tag}.${name}-${hash}.js`, source });
    },
  };
}

/** With `npm run dev`, a change to a message shows at once. */
export const watchMessages: Plugin = {
  name: 'watch-messages',
  apply: 'serve',
  configureServer({ watcher }) {
    watcher.add(MESSAGES).on('change', (file) => file.startsWith(MESSAGES) && compileMessages());
  },
};
