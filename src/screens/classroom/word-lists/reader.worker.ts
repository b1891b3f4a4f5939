import { codedOf } from '../../../core/fault.js';
import { readText } from '../../../games/hangman/lists/read-text.js';

onmessage = ({ data }: MessageEvent<Parameters<typeof readText>>) => {
  void readText(...data)
    .catch(codedOf)
    .then((read) => postMessage(read));
};
