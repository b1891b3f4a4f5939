import { css } from 'lit';

/** Each game's own cloth, for its card and its menu. */
export const backdropStyles = css`
  .backdrop {
    --ring: var(--cream);
    --weave: #ffffff10;
    color: var(--cream);
    background:
      radial-gradient(ellipse at 50% 28%, #ffffff1f, #0000 55%, #0000004d), var(--pattern, none),
      var(--parlour-accent, var(--game-accent, var(--felt)));
  }
  .twenty-three {
    --pattern: repeating-radial-gradient(circle at 50% 26%, var(--weave) 0 22px, #0000 23px 45px, var(--weave) 46px);
  }
  .throw-six {
    --pattern: conic-gradient(from 30deg, var(--weave) 120deg, #0000 0 180deg, var(--weave) 0 300deg, #0000 0) 50% 0 /
      44px 76px;
  }
  .hangman {
    --pattern: repeating-linear-gradient(-8deg, #0000 0 26px, var(--weave) 27px 29px, #0000 30px);
  }
`;
