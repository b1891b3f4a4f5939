// Compiles the messages, and lists what is wrong with those of the languages named, or of all.
import { compileMessages } from './text/compile.js';
import { faultsIn, languagesIn } from './text/sources.js';

const tags = process.argv.slice(2);
const faults = faultsIn(tags.length > 0 ? tags : languagesIn());
console.log(faults.join('\n') || 'Every message is in order.');
compileMessages();
process.exit(faults.length > 0 ? 1 : 0);
