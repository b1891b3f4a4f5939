import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
};

async function fileFor(folder, path) {
  const file = join(folder, decodeURIComponent(path));
  if (!(file + sep).startsWith(join(folder, sep))) throw new Error('Outside the folder.');
  return (await stat(file)).isDirectory() ? join(file, 'index.html') : file;
}

/** Answers as a plain static host does: files, a folder's index.html, and 404.html for the rest. No rewrites. */
export function serveFolder(folder, base = '/') {
  return async (request, response) => {
    const send = (status, file, body) => {
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      // Other origins may load the embed script.
      const cors = request.url.startsWith(`${base}embed/`) && { 'Access-Control-Allow-Origin': '*' };
      response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-cache', ...cors }).end(body);
    };
    try {
      const [path] = request.url.split('?');
      if (!path.startsWith(base)) throw new Error('Outside the site.');
      const file = await fileFor(folder, path.slice(base.length));
      send(200, file, await readFile(file));
    } catch {
      send(404, '404.html', await readFile(join(folder, '404.html')).catch(() => 'Not found'));
    }
  };
}

/** Listens on loopback only. Port 0 takes any free port. */
export function listen(handler, port = 0) {
  const server = createServer(handler);
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () =>
      resolve({
        port: server.address().port,
        stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
      }),
    );
  });
}
