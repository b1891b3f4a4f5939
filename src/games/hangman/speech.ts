/** A voice on the device itself: the others need a network, and send the word away. */
export function voiceFor(language = 'en'): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter(
    ({ lang, localService }) => localService && lang.replace(/^nb/, 'no').split(/[-_]/)[0] === language,
  );
  return fitting.find(({ lang }) => lang === navigator.language) ?? fitting[0];
}

export function say(word: string, language?: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }));
}
