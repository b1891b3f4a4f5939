import { messageOf } from '../../../core/check.js';
import { readText } from '../../../games/hangman/lists/read-text.js';

onmessage = ({ data }: MessageEvent<Parameters<typeof readText>>) => {
  void readText(...data)
    .catch(messageOf)
    .then((read) => postMessage(read));
};
