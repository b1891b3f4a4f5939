/** Figures from an independent solver, under `tavern`. A wild is face 0. */
export const DICE = {
  ordinary: [1, 1, 1, 1, 1, 1],
  weighted: [10, 1, 1, 1, 1, 1],
  odd: [4, 1, 4, 1, 4, 1],
  favourable: [6, 0, 1, 1, 6, 4],
  devil: [0, 1, 1, 1, 1, 1, 1],
  pie: [6, 1, 3, 3, 0, 0],
};

export const setOf = (names: string) => names.split(' ').map((name) => DICE[name]);

export const KEEP_SCORES = [
  ['0', null],
  ['01', null],
  ['05', null],
  ['000', null],
  ['022', 200],
  ['011', 1000],
  ['005', 500],
  ['0222', 400],
  ['01234', 500],
  ['02345', 750],
  ['012345', 1500],
  ['001234', 1500],
  ['00225', 450],
  ['02245', null],
];

/** The dice, their chance of a bust with all six, and their points a turn up to 4,000. */
export const TURNS = [
  ['ordinary ordinary ordinary ordinary ordinary ordinary', 0.0308642, 564.053367],
  ['ordinary ordinary ordinary ordinary ordinary devil', 0.0308642, 653.4469],
  ['odd odd odd odd odd odd', 0.00133531, 1391.824185],
  ['favourable favourable favourable favourable favourable favourable', 4.23377e-5, 2754.159521],
  ['weighted weighted weighted weighted weighted weighted', 0.00012642, 3732.497592],
  ['weighted weighted odd odd ordinary ordinary', 0.00224198, 1565.482557],
  ['ordinary weighted odd favourable devil pie', 0.00362298, 1381.382201],
];

export const GAMES = [
  {
    mine: 'weighted weighted odd odd ordinary ordinary',
    theirs: 'ordinary ordinary ordinary ordinary ordinary ordinary',
    target: 2000,
    winIfIStart: 0.931246,
    winIfTheyStart: 0.838688,
    advice: [
      {
        score: 0,
        opponentScore: 0,
        inHand: 0,
        dice: [1, 2, 3, 3, 1, 4],
        thrown: [0, 1, 2, 3, 4, 5],
        plays: [
          'places 4 throw 0.926236',
          'places 0 throw 0.905422',
          'places 04 throw 0.905374',
          'places 04 stand 0.84594',
          'places 0 stand 0.842808',
          'places 4 stand 0.842808',
        ],
      },
      {
        score: 300,
        opponentScore: 1200,
        inHand: 300,
        dice: [1, 4, 1],
        thrown: [1, 2, 5],
        plays: [
          'places 5 throw 0.746343',
          'places 15 throw 0.691237',
          'places 1 throw 0.626824',
          'places 15 stand 0.518393',
          'places 1 stand 0.51222',
          'places 5 stand 0.51222',
        ],
      },
    ],
  },
  {
    mine: 'weighted weighted odd odd ordinary ordinary',
    theirs: 'odd odd odd odd odd odd',
    target: 2000,
    winIfIStart: 0.722683,
    winIfTheyStart: 0.357353,
    advice: [
      {
        score: 0,
        opponentScore: 0,
        inHand: 0,
        dice: [1, 2, 3, 3, 1, 4],
        thrown: [0, 1, 2, 3, 4, 5],
        plays: [
          'places 4 throw 0.702271',
          'places 0 throw 0.619288',
          'places 04 throw 0.619244',
          'places 04 stand 0.364201',
          'places 0 stand 0.361189',
          'places 4 stand 0.361189',
        ],
      },
      {
        score: 300,
        opponentScore: 1200,
        inHand: 300,
        dice: [1, 4, 1],
        thrown: [1, 2, 5],
        plays: [
          'places 5 throw 0.569807',
          'places 15 throw 0.47635',
          'places 1 throw 0.367108',
          'places 15 stand 0.139193',
          'places 1 stand 0.136258',
          'places 5 stand 0.136258',
        ],
      },
    ],
  },
  {
    mine: 'ordinary weighted odd favourable devil pie',
    theirs: 'ordinary ordinary ordinary ordinary ordinary ordinary',
    target: 1500,
    winIfIStart: 0.892358,
    winIfTheyStart: 0.743008,
    advice: [
      {
        score: 0,
        opponentScore: 0,
        inHand: 0,
        dice: [1, 1, 3, 3, 0, 4],
        thrown: [0, 1, 2, 3, 4, 5],
        plays: [
          'places 014 throw 0.897965',
          'places 0 throw 0.875973',
          'places 0234 throw 0.868639',
          'places 234 throw 0.846594',
          'places 1 throw 0.84621',
          'places 01234 throw 0.837983',
          'places 01 throw 0.832929',
          'places 014 stand 0.817543',
          'places 1234 throw 0.812534',
          'places 01234 stand 0.80144',
          'places 0234 stand 0.787255',
          'places 1234 stand 0.787255',
          'places 234 stand 0.761189',
          'places 01 stand 0.752215',
          'places 0 stand 0.748341',
          'places 1 stand 0.748341',
        ],
      },
      {
        score: 300,
        opponentScore: 1200,
        inHand: 300,
        dice: [1, 4, 1],
        thrown: [1, 2, 5],
        plays: [
          'places 5 throw 0.603745',
          'places 15 throw 0.494647',
          'places 1 throw 0.464531',
          'places 15 stand 0.118255',
          'places 1 stand 0.115797',
          'places 5 stand 0.115797',
        ],
      },
    ],
  },
];
