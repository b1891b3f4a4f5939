/** The categories of bank.tsv, for menus that are shown before the bank has loaded. */
export const CATEGORIES: readonly string[] = ['animals', 'food'];
