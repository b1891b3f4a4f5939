import { html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/embed.js';
import { worded } from '../../../text/messages.js';
import { colourBox } from '../../../ui/widgets/fields.js';

export type Colours = Partial<Record<'accent' | 'felt' | 'die' | 'pip', string>>;

const NAMES: Required<Colours> = worded({
  accent: m.accentColour,
  felt: m.tableColour,
  die: m.dieColour,
  pip: m.pipColour,
});

/** What WCAG asks of text, and of a mark such as a pip. */
const READABLE = 4.5;
const VISIBLE = 3;

function luminance(hex: string): number {
  const [red, green, blue] = hex.match(/\w\w/g)!.map((pair) => {
    const value = parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  }) as [number, number, number];
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: string, b: string): number {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y) as [number, number];
  return (lighter + 0.05) / (darker + 0.05);
}

/** A sentence for each of these colours that makes something hard to read. */
export function colourWarnings({ accent, felt, die, pip }: Colours): string[] {
  return [
    accent && contrast(accent, '#f5ecd9') < READABLE && m.accentWarning(),
    felt && contrast(felt, '#fff8e7') < READABLE && m.tableWarning(),
    die && pip && contrast(die, pip) < VISIBLE && m.pipWarning(),
  ].filter((warning): warning is string => Boolean(warning));
}

/** A picker for each of the `usual` colours. `chosen` has those that have been changed. */
export function colourPickers(usual: Colours, chosen: Colours, choose: (colours: Colours) => void): TemplateResult {
  const names = Object.keys(usual) as (keyof Colours)[];
  const colours = Object.fromEntries(names.map((name) => [name, chosen[name] ?? usual[name]]));
  const picker = (name: keyof Colours): TemplateResult =>
    colourBox(NAMES[name], colours[name]!, (colour) => choose({ ...chosen, [name]: colour }));
  return html`<div class="row">${names.map(picker)}</div>
    <p class="fault warning" role="status">${colourWarnings(colours).join(' ')}</p>
    ${names.some((name) => chosen[name]) ? html`<button class="button" @click=${() => choose({})}>${m.resetColoursButton()}</button>` : ''}`;
}
