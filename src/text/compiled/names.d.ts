/** Each language's name in itself. */
declare const NAMES: Record<string, string>;
export default NAMES;
