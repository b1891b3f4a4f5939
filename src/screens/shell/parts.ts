/** The app's four parts, and the bar that leads to them. */
import { css, html, type TemplateResult } from 'lit';
import { worded } from '../../text/messages.js';
import * as m from '../../text/areas/home.js';
import { icon } from '../../ui/widgets/icons.js';
import type { Screen } from './screen.js';
import type { Place, Shell } from './shell.js';

export interface Part {
  name: string;
  picture: string;
  /** The names of its tabs. The first is its home. */
  pages: Partial<Record<Place['screen'], string>>;
  /** The screens that lie further in. */
  inner: Place['screen'][];
}

const GAMES: Part = worded({
  name: m.gamesPart,
  picture: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  pages: worded({ title: m.gamesPart }),
  inner: ['menu', 'ladder', 'challenge', 'turn', 'open'],
});
const REAL_DICE: Part = worded({
  name: m.realDicePart,
  picture: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  pages: worded({ 'score-pad': m.scorePadTab, ask: m.askTab, rules: m.houseRulesTab }),
  inner: ['dice'],
});
const CLASSROOM: Part = worded({
  name: m.classroomPart,
  picture: 'M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 9h6M7 12h10',
  pages: worded({ lists: m.wordListsTab, teams: m.teamsTab, results: m.resultsTab, teachers: m.guideTab }),
  inner: ['class', 'print', 'lesson', 'pupils'],
});
const YOU: Part = worded({
  name: m.youPart,
  picture: 'M12 4a4 4 0 1 0 .01 0M4.5 20.5a7.5 5.5 0 0 1 15 0',
  pages: worded({ you: m.overviewTab, calendar: m.calendarTab, history: m.historyTab, practice: m.practiceTab }),
  inner: ['review'],
});
const GEAR =
  'M12 9a3 3 0 1 0 .01 0M10.3 3h3.4l.5 2.6 2.2 1.3 2.5-.9 1.7 3-2 1.7v2.6l2 1.7-1.7 3-2.5-.9-2.2 1.3-.5 2.6h-3.4l-.5-2.6-2.2-1.3-2.5.9-1.7-3 2-1.7v-2.6l-2-1.7 1.7-3 2.5.9 2.2-1.3z';
export const UNDER_GEAR = ['settings', 'embed', 'fairness'];

/** A guest in someone's page has the games and their record, and no daily games. */
function partsOf({ site }: Shell): Part[] {
  const { you, history, practice } = YOU.pages;
  return site ? [GAMES, REAL_DICE, CLASSROOM, YOU] : [GAMES, { ...YOU, pages: { you, history, practice } }];
}

const holds = ({ pages, inner }: Part, { screen }: Place): boolean => screen in pages || inner.includes(screen);

export const partAt = (shell: Shell, place: Place): Part | undefined =>
  partsOf(shell).find((part) => holds(part, place));

/** With one game on offer there is no title screen. */
export function homeOf({ games }: Shell, part = GAMES): Place {
  const screen = Object.keys(part.pages)[0] as Place['screen'];
  return screen === 'title' && games.length === 1 ? { screen: 'menu', game: games[0] } : { screen };
}

export function partsBar(screen: Screen): TemplateResult {
  const { shell, place } = screen;
  const link = (part: Part): TemplateResult =>
    screen.link(homeOf(shell, part), 'part', [icon(part.picture), part.name], holds(part, place));
  const gear = html`${icon(GEAR)}<span class="unseen">${m.settings()}</span>`;
  return html`<nav class="parts" aria-label="Parlour">
    ${partsOf(shell).map(link)}
    ${shell.site && screen.link({ screen: 'settings' }, 'part gear', gear, UNDER_GEAR.includes(place.screen))}
  </nav>`;
}

export const partsStyles = css`
  .parts {
    order: 1;
    display: flex;
    padding: var(--safe);
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  .part {
    flex: 1 1 auto;
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1px 0.5em;
    min-width: 44px;
    min-height: 52px;
    font-size: min(0.75em, 4cqw);
    font-weight: 600;
    text-decoration: none;
    color: var(--soft);
    outline-offset: -3px;
  }
  .part:hover,
  .part[aria-current] {
    color: var(--ink);
  }
  .part[aria-current]::before {
    content: '';
    position: absolute;
    inset: -1px 12% auto;
    border-top: 4px solid #b9892c;
    border-radius: 0 0 4px 4px;
  }
  .gear {
    flex-grow: 0.3;
  }
  @container frame (width < 34em) {
    .parts {
      padding-top: 0;
    }
    .parts + .scroll {
      padding-bottom: 0;
    }
  }
  @container frame (width >= 34em) {
    .parts {
      order: 0;
      justify-content: center;
      padding-bottom: 0;
      border: 0;
      border-bottom: 1px solid var(--line);
    }
    .parts + .scroll {
      padding-top: 0;
    }
    .part {
      flex: 0 1 10em;
      flex-direction: row;
      min-height: clamp(44px, 7cqh, 56px);
      font-size: 1em;
    }
    .part[aria-current]::before {
      inset: auto 8% -1px;
      border-radius: 4px 4px 0 0;
    }
    .gear {
      flex-basis: 4em;
    }
  }
  @media print {
    .parts {
      display: none;
    }
  }
`;
