import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encode } from 'uqr';
import { BROWSER_FLAGS, browserPath } from '../../../scripts/lib/browser.js';
import { ROOT } from '../../../scripts/lib/tools.js';

const [WIDTH, HEIGHT] = [1280, 720];
const FILM = join(ROOT, `test-results/camera/${process.pid}.y4m`);

/** For `test.use`: a Chromium whose camera shows what was last filmed, over and over. */
export const WITH_CAMERA = {
  permissions: ['camera'],
  launchOptions: {
    executablePath: browserPath(),
    args: [
      ...BROWSER_FLAGS,
      '--disable-gpu',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${FILM}`,
    ],
  },
};

/** Each pixel becomes the mean of those within `reach` of it, across and down. */
function blurred(pixels, reach) {
  const along = (from, step) =>
    from.map((_, at) => {
      let sum = 0;
      for (let by = -reach; by <= reach; by++) sum += from[at + by * step] ?? from[at];
      return sum / (2 * reach + 1);
    });
  return along(along(pixels, 1), WIDTH);
}

/** A screen held up by hand: `turn` is in degrees, and `lean` is how much further away one side is than its middle. */
function frameOf({ text, turn = 0, lean = 0, blur = 0, size = 540 }) {
  const { data } = encode(text, { ecc: 'L', boostEcc: true, border: 4 });
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((turn * Math.PI) / 180));
  const pixels = new Uint8Array(WIDTH * HEIGHT).map((_, at) => {
    const [x, y] = [((at % WIDTH) - WIDTH / 2) / size, (Math.floor(at / WIDTH) - HEIGHT / 2) / size];
    const [across, down] = [x * cos + y * sin, y * cos - x * sin];
    const square = (value) => Math.floor((value / (1 + 2 * lean * across) + 0.5) * data.length);
    const isDark = data[square(down)]?.[square(across)];
    // Brighter on one side, as under a window.
    return (isDark === undefined ? 90 : isDark ? 50 : 190) + 25 * x;
  });
  return Buffer.concat([Buffer.from('FRAME\n'), blurred(pixels, blur), Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]);
}

/** Each shot is in view for half a second. */
export function film(...shots) {
  mkdirSync(dirname(FILM), { recursive: true });
  writeFileSync(
    FILM,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F2:1 Ip A1:1 C420jpeg\n`), ...shots.map(frameOf)]),
  );
}
