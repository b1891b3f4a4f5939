import { css } from 'lit';

export const keyStyles = css`
  .keys {
    --columns: 7;
    --gap: 4px;
    display: grid;
    gap: 5px;
  }
  .keys.narrow {
    --columns: 10;
    --gap: 2px;
  }
  .keys.many {
    --columns: 11;
  }
  .keys.many > div {
    row-gap: 3px;
    min-height: clamp(28px, 4.6cqh, 48px);
    font-size: 0.85em;
  }
  .keys > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px var(--gap);
    min-height: clamp(38px, 6.4cqh, 56px);
  }
  .key.advised {
    width: 1.9em;
    line-height: 1.7;
    text-align: center;
  }
  .key {
    width: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
    min-width: 24px;
    min-height: inherit;
    border: 1px solid color-mix(in srgb, var(--ink) 30%, var(--paper));
    border-radius: 8px;
    font: 700 1.2em/1 var(--display);
    background: var(--card);
    box-shadow: 0 2px 0 color-mix(in srgb, var(--ink) 30%, var(--paper));
  }
  .key:is(:active, .down) {
    box-shadow: 0 2px 3px #0005 inset;
  }
  .key small {
    display: block;
    font:
      9px/1.2 system-ui,
      sans-serif;
    letter-spacing: -0.05em;
    color: var(--soft);
  }
  .key.hit {
    border-color: #146c34;
    color: #fff;
    background: #146c34;
    box-shadow: none;
  }
  /* A tick or a cross, so that colour is not the only sign. */
  .key:is(.hit, .miss)::after {
    content: '';
    display: block;
    margin: 1px auto 0;
    width: 9px;
    height: 9px;
    background: currentColor;
    clip-path: polygon(0 55%, 15% 40%, 38% 62%, 85% 8%, 100% 22%, 38% 92%);
  }
  .key.miss::after {
    clip-path: polygon(
      15% 0,
      50% 35%,
      85% 0,
      100% 15%,
      65% 50%,
      100% 85%,
      85% 100%,
      50% 65%,
      15% 100%,
      0 85%,
      35% 50%,
      0 15%
    );
  }
  .key.miss {
    border-color: transparent;
    color: var(--bad);
    background: color-mix(in srgb, var(--bad) 10%, var(--paper));
    box-shadow: none;
  }
  @container frame (min-aspect-ratio: 5/4) or (min-width: 36em) {
    .keys {
      --columns: 9;
      --gap: 3px;
    }
  }
  @media (forced-colors: active) {
    .key.miss {
      color: GrayText;
      text-decoration: line-through;
    }
    .key.hit {
      border: 3px solid Highlight;
    }
  }
`;
