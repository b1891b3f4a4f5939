import { CLUED, itReads, WORDS } from './expect-list.js';

const clued = (form) => CLUED.map((entry, at) => form(...entry.split('='), at + 1)).join('\n');
const same = (name, words) => [name, words.join('\n'), words];

describe('a typed list of words', () => {
  itReads([
    ['nothing', ' \n\n', []],
    ...[
      '\n',
      '\r\n',
      '\r',
      '\r\r\n',
      '\v',
      '\u2028',
      '\n\n',
      ',\n',
      ', ',
      ',',
      '; ',
      '\t',
      ' | ',
      '   ',
      ' • ',
      ' / ',
    ].map((between) => [`words between ${JSON.stringify(between)}`, WORDS.join(between), WORDS]),
    ...['- ', '-', '* ', '•', '•\t', '\uF0B7\t', 'o\t', '– ', '- [ ] ', 'a) ', 'iv. '].map((bullet) => [
      `the bullet ${JSON.stringify(bullet)}`,
      WORDS.map((word) => bullet + word).join('\n'),
      WORDS,
    ]),
    ...['N. ', 'N.', 'N) ', '(N) ', 'N.\t', 'N\t', 'N ', 'N - ', 'N-', 'N: ', 'N, ', '#N '].map((number) => [
      `the numbering ${JSON.stringify(number)}`,
      WORDS.map((word, at) => number.replace('N', at + 1) + word).join('\n'),
      WORDS,
    ]),
    ['uneven numbering', '1. otter\r\n2) café \r\n\r\n3. ice cream\r\n', WORDS],
    ['numbers on one line', '1. otter 2. café, 3. ice cream', WORDS],
    ['numbers in two columns', '1. cat\t3. hen\n2. dog\t4. fox', ['cat', 'hen', 'dog', 'fox']],
    ['a sentence of words', 'otter; café, and ice cream.', WORDS],
    ['two words on one line', 'otter, ice cream', ['otter', 'ice cream']],
    ['quoted words', '“otter”, \'café\', "ice cream"', WORDS],
    ['words with only spaces', 'because friend people said', ['because', 'friend', 'people', 'said']],
    ['several words a line', 'cat, dog, pig,\nhen, cow\nfox', ['cat', 'dog', 'pig', 'hen', 'cow', 'fox']],
    ['invisible characters', '\uFEFFot\xADter\u200B\n\u200Ecafe\u0301\xA0\nice\xA0 cream\x1A', WORDS],
    same('a single phrase', ['a piece of cake']),
    same('signs that belong to a word', ['3D', '7 seas', '4-wheel', '2.5 litres', '10,000 leagues', '3:15 train']),
    same('apostrophes and full stops', ["'tis", 'o’clock', "dogs'", 'Mr. Fox', 'e.g.', 'E. coli', 'low-level']),
    same('words that also name columns', ['answer', 'question', 'word', 'clue', 'term']),
    same('a sign that belongs to every phrase', ['fish & chips', 'salt & pepper']),
    ['phonetics on every line', 'rain /reɪn/\nlake /leɪk/', ['rain', 'lake']],
    same('fractions', ['1/2 cup', '1/4 cup']),
    same('underscores', ['snake_case', 'my_name']),
    [
      'a sign that is only on most lines',
      'otter - Swims: fast\nfox - Sly\nhen: Clucks\ncow: Moos',
      ['otter=Swims: fast', 'fox=Sly', 'hen=Clucks', 'cow=Moos'],
    ],
    same('markup as text', ['<b>otter</b>', '<img src>', 'R&D']),
    same('hyphenated phrases', ['low-level flying machine', 'well-known pop singer']),
    ['capitals on one line', 'Otter, Ice cream, Fox', ['Otter', 'Ice cream', 'Fox']],
    same('names', ['New York', 'Paris', 'Rome']),
  ]);
});

describe('a typed list with clues', () => {
  itReads([
    ...[
      ' - ',
      '- ',
      ' -',
      ' – ',
      '–',
      '—',
      ' -- ',
      ': ',
      ':',
      ' : ',
      '\t',
      ' \t ',
      ' = ',
      ' -> ',
      '; ',
      ', ',
      ',',
      '     ',
      '   -   ',
      '......',
    ].map((between) => [`clues after ${JSON.stringify(between)}`, clued((word, clue) => word + between + clue), CLUED]),
    ['clues after a bare hyphen', clued((word, clue) => `${word}-${clue}`), CLUED],
    ['clues after two spaces', clued((word, clue) => `${word}  ${clue}`), CLUED],
    ['short clues after commas', 'otter, swims\nfox, sly, red', ['otter=swims', 'fox=sly, red']],
    ['clues in brackets', clued((word, clue) => `${word} (${clue})`), CLUED],
    ['numbers from Word', clued((word, clue, number) => `${number}.\t${word} – ${clue}`), CLUED],
    ['Markdown', `\`\`\`md\n${clued((word, clue) => `- **${word}**: ${clue}`)}\n\`\`\``, CLUED],
    ['smart quotes', clued((word, clue) => `“${word}”,“${clue}”`), CLUED],
    [
      'mixed separators',
      'otter - Swims on its back\ncafé – Sells coffee, tea and cake\nice cream: Cold and sweet',
      CLUED,
    ],
    [
      'a dash among tabs',
      'otter\tSwims on its back\ncafé - Sells coffee, tea and cake\nice cream\tCold and sweet',
      CLUED,
    ],
    [
      'a dash among commas',
      'otter,Swims on its back\ncafé - Sells coffee, tea and cake\nice cream,Cold and sweet',
      CLUED,
    ],
    ['a header', `Word - Clue\n${clued((word, clue) => `${word} - ${clue}`)}`, CLUED],
    ['cards on one line', 'otter,Swims on its back;café,Sells coffee, tea and cake;ice cream,Cold and sweet', CLUED],
    ['dashes on one line', 'otter - swims, fox - sly', ['otter=swims', 'fox=sly']],
    ['one word and its clue', 'café, Sells coffee, tea and cake', [CLUED[1]]],
    ['one word and a clue with a semicolon', 'otter - swims; eats fish, crabs', ['otter=swims; eats fish, crabs']],
    ['pairs', 'cat, chat\ndog, chien', ['cat=chat', 'dog=chien']],
    ['a clue for only some', 'otter\nfox: sly - and red\nhen', ['otter', 'fox=sly - and red', 'hen']],
    ['a part of speech', 'otter (n.) - Swims\nrun (v.): Go fast', ['otter=(n.) Swims', 'run=(v.) Go fast']],
    [
      'a part of speech first',
      '(n.) otter - Swims\n(adj) sly: Like a fox',
      ['otter=(n.) Swims', 'sly=(adj) Like a fox'],
    ],
    [
      'a colon on every line',
      'der Zaun, -e: fence\ndie Wolke, -n: cloud\nfleißig: busy',
      ['der Zaun, -e=fence', 'die Wolke, -n=cloud', 'fleißig=busy'],
    ],
    [
      'a dash on every line',
      'Note: well - Mark\nlaetus, -a, -um - happy\nfox - Sly',
      ['Note: well=Mark', 'laetus, -a, -um=happy', 'fox=Sly'],
    ],
    ['a quoted phrase', '"Ready, steady, go" - A start\notter', ['Ready, steady, go=A start', 'otter']],
    ['emoji in a clue', 'coder - 👨\u200D💻', ['coder=👨\u200D💻']],
    [
      'entries that mention words',
      'poem - Words that rhyme\nword - Part of a sentence',
      ['poem=Words that rhyme', 'word=Part of a sentence'],
    ],
  ]);
});

describe('titles in a typed list', () => {
  itReads([
    ...['Spelling, week 4', 'Week 4', 'My words:', '# Animals', 'Name: ______', 'Sea life\n', 'Animals\n======='].map(
      (title) => [`the title ${JSON.stringify(title)}`, `${title}\n${WORDS.join('\n')}`, WORDS, [1]],
    ),
    ...['Spellings', 'Words', 'Spelling list'].map((name) => [
      `the header ${name}`,
      `${name}\n${WORDS.join('\n')}`,
      WORDS,
    ]),
    ...['%', '*', '@', '>>', '~~', '='].map((sign) => [
      `headings after ${sign}`,
      `${sign} Bloco 1\nSpoon: colher\nKnife: faca\n${sign} Tempo\nRain: chuva\nWind: vento\n¿qué?`,
      ['Spoon=colher', 'Knife=faca', 'Rain=chuva', 'Wind=vento', '¿qué?'],
      [1, 4],
    ]),
    ['front matter', '---\ntitle: Harbour\ntags: [a, b]\nlist:\n  - c\n---\n\nquay - Boats\n12', ['quay=Boats'], [9]],
    ['ruled lines around the words', '---\nquay: Boats\nbuoy: Floats\n---', ['quay=Boats', 'buoy=Floats']],
    ['a title above numbers', 'Animals\nMrs Jones\n1. otter\n2. café\n3. ice cream', WORDS, [1, 2]],
    ['a title above clues', `Things we like\n${clued((word, clue) => `${word} - ${clue}`)}`, CLUED, [1]],
    ['a title above one line', 'Spelling test\notter, café, ice cream', WORDS, [1]],
    ['a title on the same line', 'Week 4: otter, café, ice cream', WORDS, [1]],
    ['a title above spaced words', 'Week 4\ncat dog pig hen', ['cat', 'dog', 'pig', 'hen'], [1]],
    ['a form', 'Name: Sam\nDate: 4 May\ndate: a sweet fruit\nfox: sly', ['date=a sweet fruit', 'fox=sly'], [1, 2]],
    ['sections', 'Animals:\notter\n\nFood:\ncafé\nWeek 2\nice cream', WORDS, [1, 4, 6]],
  ]);
});

describe('a typed list as teachers publish it', () => {
  itReads([
    same('"word" as the first word', ['word', 'otter', 'fox']),
    same('"Term" as the first of capitalised words', ['Term', 'Otter', 'Fox']),
    same('"spelling" as the first word', ['spelling', 'otter']),
    same('a long phrase among words', ['cat', 'A bird in the hand', 'Nice to meet you.', 'dog', 'hen']),
    ['"Word" above words', 'Word\notter\nfox', ['otter', 'fox']],
    ['a year before a dash', '1066 - Hastings\notter - Swims\n1914: War\n1915: More', ['otter=Swims'], [1, 3, 4]],
    ['numbering that starts late', '21 - otter\n22 - fox', ['otter', 'fox']],
    ['sections in brackets', '[BIRDS]\nheron:Wades\n\n[TREES]\nbirch:Pale', ['heron=Wades', 'birch=Pale'], [1, 4]],
    [
      'a subtitle for each week',
      '## Week 1\n\nWords that end in ck\n\n1. duck\n2. sock\n\n## Week 2\n\nSilent letters\n\n1. lamb\n2. thumb',
      ['duck', 'sock', 'lamb', 'thumb'],
      [1, 3, 8, 10],
    ],
    ['a note after words', 'duck\nsock\nlamb\n\nLearn these by Friday, please.', ['duck', 'sock', 'lamb'], [5]],
    ['a note among clues', 'cat - chat\nNow some farm animals.\ncow - vache', ['cat=chat', 'cow=vache'], [2]],
    [
      'phonetics',
      'bridge (n) /brɪdʒ/: cầu\nsleep /sli:p/ - ngủ\nrain [reɪn]: mưa',
      ['bridge=cầu', 'sleep=ngủ', 'rain=mưa'],
    ],
    [
      'commas before a dash',
      '1. Easy come, easy go - Said of money\n2. Ready, steady, go – Starts a race',
      ['Easy come, easy go=Said of money', 'Ready, steady, go=Starts a race'],
    ],
    [
      'a dash in one clue',
      'cat, purrs - loudly\ndog, barks\nhen, clucks',
      ['cat=purrs - loudly', 'dog=barks', 'hen=clucks'],
    ],
    ['Turkish words that differ by a dot', 'dişi\nDIŞI\nDİŞİ', ['dişi', 'DIŞI'], [3]],
    same('other scripts', ['کتاب', 'ٱسْم', 'сәлам', 'पानी', 'ねこ', 'コーヒー', '바다']),
  ]);
});

describe('a list in JSON', () => {
  itReads([
    ['words', JSON.stringify(WORDS, null, 2), WORDS],
    ['objects', '[{"id":1,"hint":"Digs","word":"badger"},{"word":7},{"word":"fox"}]', ['badger=Digs', 'fox'], [2]],
    [
      'objects inside another',
      '{"words":[{"name":"fox","hints":["Red","Sly"],"topic":"Wild"}]}',
      ['fox=Red; Sly=Wild'],
    ],
    ['a fence and a comment', '```json\n// Mine\n["cat", "dog"]\n```', ['cat', 'dog']],
    ['pairs', '[["cat","chat"],["dog","chien"]]', ['cat=chat', 'dog=chien']],
    ['a map', '{"cat":"chat","dog":"chien"}', ['cat=chat', 'dog=chien']],
  ]);
});

describe('a list with labels', () => {
  itReads([
    ...[
      'Word: W\nClue: C',
      'Word: W\r\nClue: C\r\n',
      'N. word:W\n   hint : C',
      'Word N: W\nDefinition N: C',
      'Question: C\nAnswer: W',
      '- **Word:** W\n- **Clue**: C',
      'Word: W, Clue: C',
      'Word: W\tClue: C',
      'Clue: C - Word: "W"',
      'Mot : W\nIndice : C',
    ].map((form) => [
      `the form ${JSON.stringify(form)}`,
      clued((W, C, N) => form.replace(/\b[WCN]\b/g, (mark) => ({ W, C, N })[mark])),
      CLUED,
    ]),
    ['a word with no clue', 'Word: cat\nWord: dog\nClue: Barks\nWord: hen\nClue:', ['cat', 'dog=Barks', 'hen']],
    ['a clue with no word', 'Word: cat\nClue: Purrs\nClue: Barks\nWord: hen', ['cat=Purrs', 'hen'], [3]],
    ['a colon in a clue', 'Word: cat\nClue: A pet, note: it purrs\nWord: hen', ['cat=A pet, note: it purrs', 'hen']],
    [
      'categories below',
      'Word: cat\nTopic: Pets\nWord: oak\nWord: hen\nTopic: Farm',
      ['cat==Pets', 'oak', 'hen==Farm'],
    ],
    [
      'categories above',
      'Topic: Pets\nWord: cat\nWord: dog\nTopic: Farm\nWord: hen',
      ['cat==Pets', 'dog==Pets', 'hen==Farm'],
    ],
    ['lines with no label', 'Week 4\nWord: cat\nClue: Purrs\nall day\nWord: hen', ['cat=Purrs', 'hen'], [1, 4]],
    [
      'labels that are the words',
      'answer: a reply\nterm: a name\nclue: a hint',
      ['answer=a reply', 'term=a name', 'clue=a hint'],
    ],
  ]);
});
