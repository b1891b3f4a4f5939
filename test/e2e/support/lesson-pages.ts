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
