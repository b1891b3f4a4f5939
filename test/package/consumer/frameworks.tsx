// The two Quiz files are the examples in docs/embedding.md, which the test writes beside this one.
import { createRoot } from 'react-dom/client';
import { createApp } from 'vue';
import { Quiz } from './Quiz';
import VueQuiz from './Quiz.vue';

const note = (name: string) => (outcome: string) => document.querySelector('output')!.append(`${name} ${outcome};`);

createRoot(document.querySelector('#react')!).render(<Quiz words={['cat']} onEnd={note('react')} />);
createApp(VueQuiz, { words: ['dog'], onEnd: note('vue') }).mount('#vue');

export const mistakes = [
  // @ts-expect-error -- there is no such picture
  <parlour-hangman picture="dog" />,
  // @ts-expect-error -- only the end has outcomes
  <parlour-hangman onparlour-start={(event) => event.detail.outcomes} />,
];
