import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin } from 'vite';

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
function relocatable(html: string): string {
  const boot = minifySync('boot.js', readFileSync('src/app/boot.js', 'utf8')).code;
  const [script, address] = ENTRY_SCRIPT.exec(html)!;
  return html
    .replace(script, '')
    .replace(/<(base|link) [^>]*>/g, '')
    .replace('data-root=""', `$& data-script="${address}"`)
    .replace('</script>', () => `${boot}</script>`)
    .replace(/\n\s*/g, '\n');
}

/** Makes the site work on any static host, at any depth: a page for each path, a 404 page, and a strict CSP. */
export function staticPages(paths: string[]): Plugin {
  return {
    name: 'static-pages',
    apply: 'build',
    writeBundle({ dir }) {
      const html = withPolicy(relocatable(readFileSync(join(dir!, 'index.html'), 'utf8')));
      writeFileSync(join(dir!, '404.html'), html);
      for (const path of paths) {
        mkdirSync(join(dir!, path), { recursive: true });
        writeFileSync(join(dir!, path, 'index.html'), html.replace('data-path=""', `data-path="${path}"`));
      }
    },
  };
}
