import { expect } from 'chai';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';
import { raw, UNICODE_ENCODINGS } from '../../../formats/bytes.js';
import { CLUED, itReads, WORDS } from './expect-list.js';

const rows = (form) => CLUED.map((entry, at) => form(...entry.split('='), at + 1)).join('\r\n');
const CSV = 'otter,Swims on its back\ncafé,"Sells coffee, tea and cake"\nice cream,Cold and sweet\n';
const TABS = rows((word, clue) => `${word}\t${clue}`);
const SEMICOLONS = rows((word, clue) => `${word};${clue}`);

describe('a table with a header', () => {
  itReads([
    ...[
      'word,clue',
      'WORD,CLUE',
      '"Spelling word","Hint (optional)"',
      'Term,Definition',
      'Front,Back',
      'Answer,Question',
      'Mot,Définition',
      'Wörter,Erklärung',
      'Palabra,Pista',
      'Слово,Подсказка',
      'Λέξη,Ορισμός',
      'English,French',
      'Turkish,English',
      'Deutsch,Französisch',
      '日本語,英語',
      'French word,English meaning',
      'Name, Hint',
      'Word,Example sentence',
    ].map((header) => [`the header ${header}`, `${header}\n${CSV}`, CLUED]),
    ...Object.entries(UNICODE_ENCODINGS).map(([name, encode]) => [
      `the clue first, in ${name}`,
      encode(`Clue\tWord\r\n${rows((word, clue) => `${clue}\t${word}`)}\r\n`),
      CLUED,
    ]),
    ['Excel on Windows', raw(`Spelling, week 4;\r\n;\r\nWord;Clue\r\n${SEMICOLONS}\r\n;\r\n`), CLUED, [1]],
    ['a sep line', `sep=;\nWord;Clue\n${SEMICOLONS}`, CLUED],
    ['a header with one known name', `Animal,Clue\n${CSV}`, CLUED],
    ['a header with an unknown clue column', `Word,My help\n${CSV}`, CLUED],
    ['a repeated header', `word,clue\n${CSV}word,clue\nfox,Sly`, [...CLUED, 'fox=Sly']],
    ['blanks to fill in above it', `Name: ______  Class: ____\nWord\tClue\n${TABS}`, CLUED, [1]],
    [
      'columns of grammar',
      'Artikel,Deutsch,Plural,Englisch\nder,Hund,Hunde,dog\ndie,Tür,Türen,door',
      ['Hund=dog', 'Tür=door'],
    ],
    ['only a header', 'word,clue\n', []],
    ['only words among other columns', `No.,Word,Level\n${rows((word, _, at) => `${at},${word},easy`)}`, WORDS],
    [
      'index, extra and category columns',
      `,Word class,Topic,Clue,Word,Notes\n${rows((word, clue, at) => `${at},noun,Fun,"${clue}",${word},new`)}`,
      CLUED.map((entry) => `${entry}=Fun`),
    ],
    [
      'lists side by side',
      'Word,Clue,,Word,Clue\ncat,Purrs,,dog,Barks\nhen,Clucks,,,',
      ['cat=Purrs', 'dog=Barks', 'hen=Clucks'],
    ],
    ['languages side by side', 'Spanish,English,,Spanish,English\ngato,cat,,perro,dog', ['gato=cat', 'perro=dog']],
    ['clues in a column with no name', 'No.,Word\n1,cat,Purrs\n2,dog,Barks', ['cat=Purrs', 'dog=Barks']],
    ['spaces around quotes', `word, clue\n${rows((word, clue) => `"${word}" , "${clue}" `)}`, CLUED],
    ['commas that nobody quoted', `word, clue, level\n${rows((word, clue) => `${word}, ${clue}, 1`)}`, CLUED],
    [
      'a quoted line break',
      'word,clue\notter,"Swims\r\n\r\n""fast"""\n123,x\nfox,Sly',
      ['otter=Swims "fast"', 'fox=Sly'],
      [5],
    ],
    [
      'stray quotes',
      'word,clue\ncat,"Meow" it says\nruler,12" long\nfox,"Sly"',
      ['cat="Meow" it says', 'ruler=12" long', 'fox=Sly'],
    ],
    ['a quote that is never closed', 'word,clue\ncat,"Purrs\nfox,"Sly"\nhen,Clucks', ['fox=Sly', 'hen=Clucks'], [2]],
    ['a clue without a word', 'word,clue\n,Purrs\nfox,', ['fox'], [2]],
    ['spreadsheet errors', 'word,clue\n#N/A,Purrs\nfox,Sly', ['fox=Sly'], [2]],
    ['Markdown', `| Word | Clue |\n|:--|---|\n${rows((word, clue) => `| **${word}** | ${clue} |`)}`, CLUED],
    [
      'Markdown tables among headings and notes',
      '# Pets\n\n| French | English |\n|---|---|\n| chat | cat |\n\nLearn these.\n\n| Fruit | English |\n|---|---|\n| pomme | apple |\n\nGood luck',
      ['chat=cat', 'pomme=apple'],
      [1, 7, 13],
    ],
    [
      'words in two languages',
      'Polish word,English word,Say it\npies,dog,pyes\nwoda,water,voda',
      ['pies=dog', 'woda=water'],
    ],
    ['columns to write in', 'Word\tLook\tCover\nknee\t\t\nknot\t\t', ['knee', 'knot']],
    ['a language beside unknown names', 'Deutsch;Infinitiv;Präteritum\nsingen;sing;sang', ['singen=sing']],
    ['Markdown with its own names', '| Sign | Use |\n|---|---|\n| pipe | a \\| b |', ['pipe=a | b']],
  ]);
});

describe('a table without a header', () => {
  itReads([
    ['commas', CSV, CLUED],
    ['semicolons', SEMICOLONS, CLUED],
    ['tabs', TABS, CLUED],
    ['title rows', `Spelling list,\nSea life,\n,\n${CSV}`, CLUED, [1, 2]],
    ['a title of one word', `Values,\n${CSV}`, CLUED, [1]],
    ['index and empty columns', rows((word, clue, at) => `;${at};${word};;${clue};2024-03-0${at}`), CLUED],
    ['an index and words', rows((word, _, at) => `${at},${word}`), WORDS],
    ['one column and empty ones', rows((word) => `${word},,`), WORDS],
    [
      'sentences before words',
      'Swims on its back\totter\nSly and red\tfox',
      ['otter=Swims on its back', 'fox=Sly and red'],
    ],
    ['a third column', 'cat,chat,Pets\nred,rouge,Colours', ['cat=chat=Pets', 'red=rouge=Colours']],
    ['a third column that repeats', 'cat,chat,pets\ndog,chien,pets', ['cat=chat=pets', 'dog=chien=pets']],
    [
      'categories first',
      'Pets,cat,purrs\nPets,dog,barks\nFood,egg,oval\nFood,jam,sweet',
      ['cat=purrs=Pets', 'dog=barks=Pets', 'egg=oval=Food', 'jam=sweet=Food'],
    ],
    [
      'grammar labels',
      '(nm) pont\tbridge\njardin (m)\tgarden\nbank (river)\trive',
      ['pont=bridge', 'jardin=garden', 'bank (river)=rive'],
    ],
    [
      'a label that it has not met',
      '(mr) most\tbridge\nrijeka (ž.r.)\triver\n(сущ.) дом\thouse',
      ['most=bridge', 'rijeka=river', 'дом=house'],
    ],
    [
      'columns that only name languages',
      'English,French,ladder,échelle\nFrench,English,coude,elbow',
      ['ladder=échelle', 'coude=elbow'],
    ],
    ['one column that repeats a language', 'French,coude\nFrench,flaque', ['coude', 'flaque']],
    ...['#', ' # ', '@@', '/////', '/', '~', '::', '==>', '__', '&&', '§'].map((sign) => [
      `the sign ${JSON.stringify(sign)} on every line`,
      `Kitchen things\n\nkettle${sign}czajnik,imbryk\ngive up${sign}poddać się\nshelf${sign}półka,regał\npan${sign}rondel`,
      ['kettle=czajnik,imbryk', 'give up=poddać się', 'shelf=półka,regał', 'pan=rondel'],
      [1],
    ]),
    ['a comma on every line, with another sign', 'cat,a/b\ndog,c/d', ['cat=a/b', 'dog=c/d']],
    ['"word" as the first word', 'word,mot\ncat,chat', ['word=mot', 'cat=chat']],
    ['"term" as the first word', 'term,trimestre\ncat,chat', ['term=trimestre', 'cat=chat']],
    ['languages as words', 'French,français\nGerman,allemand', ['French=français', 'German=allemand']],
    ['clues that are numbers', 'ten,10\nfour,2+2', ['ten=10', 'four=2+2']],
    [
      'a grid of words',
      'Week 1\tWeek 2\tWeek 3\ncat\tdog\tpig\nhen\tcow\tfox',
      ['cat', 'dog', 'pig', 'hen', 'cow', 'fox'],
    ],
    ['an Anki export', `#separator:tab\n#html:false\n${TABS}`, CLUED],
    [
      'an Anki export with its own columns and HTML',
      '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n' +
        'x9#;Default;<b>otter</b>[sound:otter.mp3];"Swims<br>&amp;&nbsp;dives&#33;";marked',
      ['otter=Swims & dives!'],
    ],
  ]);
});

describe('a header that is chosen', () => {
  it('is the table’s first row, and not the heading above it', async () => {
    const { entries } = await readWordList('# Spellings\nLook\tSay\tCover\naccident\t\t\nbelieve\t\t', {
      header: true,
    });
    expect(entries).to.eql([{ word: 'accident' }, { word: 'believe' }]);
  });
});
