import { expect } from 'chai';
import { voiceFor } from '../../src/games/hangman/view/speech.js';
import { teacherWith } from '../screens/classroom/teacher.js';
import { eventually, stub, Tab } from '../screens/tab.js';

const voice = (lang, voiceURI = lang, more = {}) => ({ lang, voiceURI, localService: true, ...more });

let tap;
addEventListener('click', (event) => (tap = event), true);

/** As on iOS: nothing is said until the page has spoken inside a tap. Gives the words that are heard. */
function iphoneWith(voices) {
  const heard = [];
  let isAllowed = false;
  stub(
    window,
    'SpeechSynthesisUtterance',
    class {
      constructor(readonly text) {}
    },
  );
  stub(speechSynthesis, 'getVoices', () => voices);
  stub(speechSynthesis, 'speak', (utterance) => {
    isAllowed ||= !!tap && tap.eventPhase !== Event.NONE;
    if (!isAllowed || !utterance.text) return;
    heard.push(utterance.text);
    utterance.onstart?.();
  });
  return heard;
}

async function spokenLesson() {
  const tab = new Tab();
  await tab.addList('Rivers', 'otter');
  await tab.press('Use in class');
  await tab.choose('Speak each word');
  return tab;
}

async function play(tab) {
  await tab.open('lists');
  await tab.press('Play');
  await tab.startAs('Ann');
}

describe('The voice for a language', () => {
  const chosen = (language, ...voices) => (stub(speechSynthesis, 'getVoices', () => voices), voiceFor(language));

  it('is found by any of Android’s tags', () => {
    const tags = { 'eng-US': 'en', 'deu-DEU-f00': 'de', fr_FR: 'fr', 'nob-NOR': 'no', iw_IL: 'he', 'fil-PH': 'fil' };
    for (const [tag, language] of Object.entries(tags))
      expect(chosen(language, voice(''), voice('fin-FIN'), voice(tag))?.lang).to.equal(tag);
  });

  it('is the default one, and a novelty only where there is no other', () => {
    const jokes = ['com.apple.speech.synthesis.voice.Bahh', 'com.apple.eloquence.en-US.Flo', 'Bad News'].map((name) =>
      voice('en-US', name, { default: true }),
    );
    const [plain, usual] = [voice('en-AU', 'Karen'), voice('en-IE', 'Moira', { default: true })];
    expect(chosen('en', ...jokes, plain)).to.equal(plain);
    expect(chosen('en', ...jokes, plain, usual)).to.equal(usual);
    expect(chosen('en', ...jokes)).to.equal(jokes[0]);
  });
});

describe('A spoken lesson', () => {
  it('says its first word, once, where speech must start in a tap', async () => {
    const heard = iphoneWith([voice('en-GB')]);
    const tab = await spokenLesson();
    await play(tab);
    await eventually(() => expect(heard).to.eql(['otter']));
    await tab.press('T');
    expect(heard).to.eql(['otter']);
  });

  it('says a word to spell that has no clue, and does not show it', async () => {
    const heard = iphoneWith([voice('en-GB')]);
    const tab = await teacherWith('otter', 'Spell it');
    await play(tab);
    await tab.press('Hear it');
    expect(heard).to.eql(['otter', 'otter']);
    await tab.text('otter').gone();
  });

  it('says it at the first tap after a reload', async () => {
    iphoneWith([voice('en-GB')]);
    const tab = await spokenLesson();
    await play(tab);
    await tab.button('Hear it').shown();
    const heard = iphoneWith([voice('en-GB')]);
    await tab.reload();
    await tab.button('Hear it').shown();
    expect(heard).to.eql([]);
    for (const letter of 'TE') await tab.press(letter);
    expect(heard).to.eql(['otter']);
  });

  it('tells the teacher and the pupil that there is no voice, until one is listed', async () => {
    const voices = [];
    iphoneWith(voices);
    const tab = await spokenLesson();
    for (const notice of ['No voice for English', 'This device has no voice to say the word.']) {
      await tab.text(notice).shown();
      voices.push(voice('en-GB'));
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
      await tab.text(notice).gone();
      voices.pop();
      if (notice.startsWith('No')) await play(tab);
    }
  });
});
