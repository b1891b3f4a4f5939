import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown, type UserConfig } from 'vite';

const ENTRY_SCRIPT = /<script type="module"[^>]* src="([^"]*)"><\/script>/;

function hashesOf(html: string, tag: string): string {
  const blocks = [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))];
  return blocks.map(([, text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`).join(' ');
}

function withPolicy(html: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashesOf(html, 'script')}`,
    `style-src ${hashesOf(html, 'style')}`,
    ...['img', 'connect', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'self'",
    "form-action 'none'",
  ];
  return html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" /><title>`);
}

/** Takes out every tag whose address depends on where the site is hosted. The page adds them once it knows. */
function relocatable(html: string, boot: string, entry?: string): string {
  const [script, address] = ENTRY_SCRIPT.exec(html)!;
  return html
    .replace(script, '')
    .replace(/<(base|link) [^>]*>/g, '')
    .replace('data-root=""', `$& data-script="${entry ?? address}"`)
    .replace('</script>', () => `${boot}</script>`)
    .replace(/\n\s*/g, '\n');
}

/** Makes the site work on any static host, at any depth: a page for each path, a 404 page, and a strict CSP. */
export function staticPages(paths: string[], bootConfig: UserConfig): Plugin {
  return {
    name: 'static-pages',
    apply: 'build',
    async writeBundle({ dir }) {
      const [{ output }] = (await build({ ...bootConfig, configFile: false, logLevel: 'warn' })) as [
        Rolldown.RolldownOutput,
      ];
      const built = readFileSync(join(dir!, 'index.html'), 'utf8');
      const page = (entry?: string): string => withPolicy(relocatable(built, output[0].code, entry));
      const write = (path: string, html: string): void => {
        mkdirSync(join(dir!, path), { recursive: true });
        writeFileSync(join(dir!, path, 'index.html'), html.replace('data-path=""', `data-path="${path}"`));
      };
      writeFileSync(join(dir!, '404.html'), page());
      for (const path of paths) write(path, page());
      write('frame', page('./embed/frame.js'));
    },
  };
}
