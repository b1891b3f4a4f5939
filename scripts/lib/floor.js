import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** The oldest version of each browser that Parlour runs in, such as `{ ios: '16.4' }`, from package.json. */
export const FLOOR = Object.fromEntries(browserslist.map((query) => query.split(' >= ')));
