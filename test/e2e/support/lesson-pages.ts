/** The screens of the lesson in backup-v3.json, each with a text that shows it has loaded. */
export const LESSON_PAGES = {
  teachers: 'Make a list',
  'class#07wh9ly1ktf6v6': 'How it is played',
  'print#07wh9ly1ktf6v6': 'Scan this code',
  'lists#start/07wh9ly1ktf6v6': 'Who is playing',
  'pupils#edit/new': 'One pupil to a line',
  results: 'Missed by',
  teams: 'Continue',
  'lesson#13j8bev11is301': 'Practise missed words',
  'lesson#0ey7k7c1bqppms': 'Foxes to guess',
  'lesson#0x388jb1isgfog': '2 of 3',
};

/** The same for the class in backup-v6.json. The last is a word to spell. */
export const CLASS_PAGES = {
  'results#week/fj4m7q3ssf7r': 'Who is',
  pupils: '3 pupils',
  'pupils#000002s0000003-0': 'oter',
  'pupils#edit/000002s0000002': '3 pupils',
  'lesson#000002s0000005': 'Red berries',
};
