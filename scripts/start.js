import { join } from 'node:path';
import { listen, serveFolder } from './lib/static-server.js';
import { exitUnless, installWhatIsMissing, ROOT, runNode } from './lib/tools.js';

const USUAL_PORT = 4173;

installWhatIsMissing();
exitUnless(runNode(['scripts/build.js']));

const site = serveFolder(join(ROOT, 'dist/app'));
const wanted = Number(process.env.PORT ?? USUAL_PORT);
const { port } = await listen(site, wanted).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.log(`Port ${wanted} is taken, so another is used. A browser keeps separate scores for each port.`);
  return listen(site);
});
console.log(`\nParlour is running at http://localhost:${port}/ (Ctrl+C stops it)`);
