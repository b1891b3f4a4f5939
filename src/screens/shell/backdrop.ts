import { css } from 'lit';
import { cardOf } from '../../games/catalogue.js';
import { cssVars } from '../../ui/css-vars.js';

/** Gives a `.backdrop` one game's own cloth. */
export function clothOf(game: string): unknown {
  const { accent, pattern } = cardOf(game);
  return cssVars({ 'game-accent': accent, pattern });
}

export const backdropStyles = css`
  .backdrop {
    --ring: var(--cream);
    color: var(--cream);
    background:
      radial-gradient(ellipse at 50% 28%, #ffffff1f, #0000 55%, #0000004d), var(--pattern, none),
      var(--parlour-accent, var(--game-accent, var(--felt)));
  }
`;
