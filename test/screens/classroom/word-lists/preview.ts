import { expect } from 'chai';
import { eventually } from '../../tab.js';

const entryIn = (row) => [...row.querySelectorAll('textarea')].flatMap(({ value }) => value || []).join('=');

/** Waits until the ticked rows of the editor's previews are these, each as `word=clue`. */
export const shows = (tab, ...entries) =>
  eventually(() => {
    const rows = [...tab.screen.renderRoot.querySelectorAll('.entries tr:not(.group):has(:checked)')];
    expect(rows.map(entryIn)).to.eql(entries);
  });
