import { expect } from 'chai';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';
import { listsOf } from './expect-list.js';

const TERM = ['Week 1: knee knot', 'Week 2: comb knee'];

describe('a text with several weeks', () => {
  for (const [name, text, expected = TERM, reading] of [
    ['a column for each', 'Week 1\tWeek 2\nknee\tcomb\nknot\tknee'],
    ['a column of notes too', 'Week 1,Week 2,Notes\nknee,comb,Hard\nknot,knee,Easy'],
    ['a title with a number above the columns', 'Year 3 Spellings\n\nWeek 1\tWeek 2\nknee\tcomb\nknot\tknee'],
    ['a table with all of a week in one cell', 'Week\tWords\n1\tknee, knot\n2\tcomb, knee'],
    ['columns with bars', 'Autumn term\n\nWeek 1 | Week 2\nknee | comb\nknot | knee'],
    ['quoted and numbered columns', '"No.","Week 1","Week 2"\n"1","knee","comb"\n"2","knot","knee"'],
    ['a Markdown table', '| Week 1 | Week 2 |\n|---|---|\n| knee | comb |\n| knot | knee |'],
    ['a heading for each', '# Autumn\n## Week 1\nSpellings:\n- knee\n- knot\n## Week 2\nSpellings:\n- comb\n- knee'],
    [
      'a line for each',
      'Week 1: knee, knot\nWeek 2: comb, knee',
      ['Week 1: knee knot', 'Week 2: comb knee'],
      { columns: ['word', 'word'] },
    ],
    [
      'a row for each',
      'Week 1\tknee\tknot\twrap\nWeek 2\tcomb\tlamb\tsign',
      ['Week 1: knee knot wrap', 'Week 2: comb lamb sign'],
    ],
    [
      'a cell for each',
      'Week 1\tknee, knot, wrap\nWeek 2\tcomb, lamb, sign',
      ['Week 1: knee knot wrap', 'Week 2: comb lamb sign'],
    ],
    ['a column of week numbers', 'Word,Week\nknee,1\nknot,\ncomb,2\nknee,2'],
    [
      'a column of weeks with no header',
      'Week 1,knee,A leg joint\nWeek 1,knot,Tied rope\nWeek 2,comb,For your hair',
      ['Week 1: knee=A leg joint knot=Tied rope', 'Week 2: comb=For your hair'],
    ],
    ['clues beside each', 'Week 1,,Week 2,\nknee,Joint,comb,Hair', ['Week 1: knee=Joint', 'Week 2: comb=Hair']],
    [
      'a header under each',
      'Week 1,,Week 2,\nWord,Clue,Word,Clue\nknee,Joint,comb,Hair',
      ['Week 1: knee=Joint', 'Week 2: comb=Hair'],
    ],
    ['names in another language', 'Tydzień 1;Tydzień 2\nżaba;wąż\nkot;', ['Tydzień 1: żaba kot', 'Tydzień 2: wąż']],
    [
      'a second block of columns',
      'Week 1,Week 2\nknee,comb\n\nWeek 3,Week 4\ncoin,join',
      ['Week 1: knee', 'Week 2: comb', 'Week 3: coin', 'Week 4: join'],
    ],
    ['a subtitle in each column', 'Week 1,Week 2\nSilent k words,Silent b words\nknee,comb\nknot,knee'],
    ['a name that comes again', '# Autumn\nWeek 1\nknee\n# Spring\nWeek 1\ncomb', ['Week 1: knee', 'Week 1 (2): comb']],
    ['headings of any kind', '[BIRDS]\nheron\nTrees:\nbirch', ['BIRDS: heron', 'Trees: birch']],
    [
      'dates, once they are called a header',
      '7 Sep,14 Sep,21 Sep\nknee,comb,coin\nknot,lamb,join',
      ['7 Sep: knee knot', '14 Sep: comb lamb', '21 Sep: coin join'],
      { header: true },
    ],
  ])
    it(`offers a list for each, given ${name}`, async () => {
      expect(listsOf(await readWordList(text, reading))).to.eql(expected);
    });

  it('still has all its words as one list, each once', async () => {
    const { entries, skipped } = await readWordList('Week 1\tWeek 2\nknee\tcomb\nknot\tknee');
    expect([entries.map(({ word }) => word), skipped.map(({ line }) => line)]).to.eql([['knee', 'comb', 'knot'], [3]]);
  });

  it('is not seen where there is one week, a form, or words that end in numbers', async () => {
    for (const text of [
      'Week 4\nknee\nknot',
      'Word,Week\nknee,4\nknot,4',
      'knee\nName: ______\nknot',
      'mp3,mp4\nb52,b17',
    ])
      expect((await readWordList(text)).lists, text).to.eql([]);
  });
});
