import { compactParts, dataFile } from '../../../scripts/text/compile.js';
import { parseMessage, readArea } from '../../../scripts/text/sources.js';

const [PLAIN, ACCENTED] = ['abcdefghijklmnopqrstuvwxyz', 'áƀçðéƒĝĥíĵķľɱñóþɋřšţúṽŵẋýž'];

/** No letter is left from A to Z, and each word is 40% longer. */
export function pseudo(text: string): string {
  let owed = 0;
  return text.replace(/[a-z]+[^a-z]*/gi, (piece) => {
    const [word, rest] = /([a-z]+)(.*)/is.exec(piece).slice(1);
    const letters = [...word].map((letter) => {
      const accented = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
      return PLAIN.includes(letter) ? accented : accented.toUpperCase();
    });
    const extra = Math.round((owed += piece.length * 0.4));
    owed -= extra;
    return letters.join('') + 'é'.repeat(extra) + rest;
  });
}

const pseudoParts = (parts) =>
  typeof parts === 'string'
    ? pseudo(parts)
    : parts.map((part) => {
        if (typeof part === 'string') return pseudo(part);
        const cases = Object.entries(part[1] ?? {}).map(([name, each]) => [name, pseudoParts(each)]);
        return part[1] ? [part[0], Object.fromEntries(cases)] : part;
      });

/** Serves the pseudo-language in place of one language's messages. Its word bank stays. */
export function servePseudo(context, tag: string) {
  return context.route(new RegExp(`/text\\.${tag}\\.(?!bank-)`), (route) => {
    const area = /text\.\w+\.(.+)-\w{8}\.js/.exec(route.request().url())[1];
    const messages = Object.values(readArea('en', area)).map((text) => pseudoParts(compactParts(parseMessage(text))));
    return route.fulfill({ contentType: 'text/javascript', body: dataFile(messages) });
  });
}
