// Rewrites the reference in docs/embedding.md from the manifest that the last build made.
import { writeFileSync } from 'node:fs';
import { currentGuide, GUIDE } from './package/reference.js';

writeFileSync(GUIDE, await currentGuide());
