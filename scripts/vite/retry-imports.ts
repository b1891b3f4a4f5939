import { parseAst, Visitor, type Plugin } from 'vite';

/** Remembers each retry that is under way or has worked, so that a module is not run again and again. */
const HELPER = `
var __retries;function __retry(path){return(__retries??={})[path]??=import(path+"?retry="+Date.now()).catch(error=>{delete __retries[path];throw error})}`;

/**
 * Most browsers remember a failed `import()`, and never ask for that address again. This has each one fall back on a
 * fresh address. It mends only a file that imports nothing which is not loaded yet: test/scripts/chunks.test.ts holds that.
 */
export const retryImports: Plugin = {
  name: 'retry-imports',
  generateBundle: {
    // After Vite has read the imports for its own preloading.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const { code } = file;
        const imports: { end: number; path: string }[] = [];
        new Visitor({
          ImportExpression: ({ end, source }) => void imports.push({ end, path: code.slice(source.start, source.end) }),
        }).visit(parseAst(code));
        if (imports.length === 0) continue;
        const pieces = imports.map(
          ({ end, path }, at) => `${code.slice(imports[at - 1]?.end, end)}.catch(()=>__retry(${path}))`,
        );
        file.code = pieces.join('') + code.slice(imports.at(-1)!.end) + HELPER;
      }
    },
  },
};
