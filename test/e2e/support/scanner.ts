import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** What a camera would read from the whole screen. */
export async function scan(page) {
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
