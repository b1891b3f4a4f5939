/** The categories of each language that has a `words.tsv`. */
declare const BANKS: Record<string, string[]>;
export default BANKS;
