import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const md5 = (text: string | Buffer) => createHash('md5').update(text).digest('hex');

/** The site as it would be built after a change to every file: each asset has a new name, and the old ones are gone. */
export function deriveBuild(from: string, to: string, mark: string) {
  cpSync(from, to, { recursive: true });
  const assets = readdirSync(join(to, 'assets'));
  const renamed = (name: string) => name.replace(/\.\w+$/, `.${mark}$&`);
  for (const name of assets) renameSync(join(to, 'assets', name), join(to, 'assets', renamed(name)));

  // The app works out the name of a language's file, from the ending that they all share.
  const names = new Set(assets.map((name) => (name.startsWith('text.') ? /-\w+\.js$/.exec(name)[0] : name)));
  const anyAsset = new RegExp([...names].map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  const rewrite = (file: string, change) => writeFileSync(join(to, file), change(readFileSync(join(to, file), 'utf8')));
  for (const file of readdirSync(to, { recursive: true }).filter((name) => /\.(js|html)$/.test(name)))
    rewrite(file, (text) => text.replace(anyAsset, renamed));

  const [before, after] = [from, to].map((folder) => md5(readFileSync(join(folder, 'index.html'))));
  rewrite('sw.js', (text) => {
    if (!text.includes(before)) throw new Error('The worker does not list the page by its MD5.');
    return text.replace(before, after);
  });
}
