import { css } from 'lit';

/** Type, buttons and the small things that every shadow root needs. */
export const baseStyles = css`
  * {
    box-sizing: border-box;
    touch-action: manipulation;
  }
  :where(h1, h2, h3, p, ul, ol, dl, dd, figure) {
    margin: 0;
    padding: 0;
  }
  :where(h1, h2, h3) {
    font-family: var(--display);
    line-height: 1.12;
  }
  :where(ul, ol) {
    list-style: none;
  }
  :where(button, input, select, textarea) {
    font: inherit;
    color: inherit;
  }
  :where(button) {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  :where(a) {
    color: inherit;
  }
  :focus-visible {
    outline: 3px solid var(--ring, var(--ink));
    outline-offset: 2px;
  }
  :where(h1, h2, .frame):focus-visible {
    outline: none;
  }
  .button,
  .tool {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: 44px;
    border: 1px solid transparent;
    border-radius: 12px;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .button {
    --edge: color-mix(in srgb, var(--ink) 30%, var(--paper));
    padding: 0.4em 1em;
    border-color: var(--edge);
    color: var(--ink);
    background: var(--card);
    box-shadow: 0 3px 0 var(--edge);
    /* From none, a press would need a layout. */
    translate: 0;
  }
  .button.primary {
    --edge: color-mix(in srgb, var(--accent) 62%, #000);
    color: #fff;
    background: linear-gradient(#ffffff1c, #0000) var(--accent);
  }
  .button.gold {
    --edge: #a97a1c;
    color: #2b2118;
    background: linear-gradient(#ffffff55, #0000) var(--gold);
  }
  .button:active {
    translate: 0 2px;
    box-shadow: 0 1px 0 var(--edge);
  }
  .button:is(:disabled, [aria-disabled='true']) {
    --edge: var(--line);
    color: color-mix(in srgb, var(--ink) 55%, var(--paper));
    background: color-mix(in srgb, var(--ink) 7%, var(--paper));
    box-shadow: none;
    translate: 0;
    cursor: default;
  }
  .tool {
    flex: none;
    min-width: 44px;
  }
  .tool:active {
    background-color: #8884;
  }
  .tool[aria-pressed='true'] {
    color: #fff;
    background: var(--accent);
  }
  @media (hover: hover) {
    .button:hover:not(:disabled, [aria-disabled='true']) {
      filter: brightness(1.05);
    }
    .tool:hover {
      border-color: currentColor;
    }
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrow {
    scale: var(--onward) 1;
  }
  .soft {
    color: var(--soft);
    font-size: 0.875em;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.8em;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .figures > div {
    flex: 1 1 5.2em;
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.5em 0.3em;
    border-radius: 10px;
    text-align: center;
    background: var(--card);
    box-shadow: 0 0 0 1px #8a6a3a30 inset;
  }
  .figures dt {
    font-size: 0.8em;
  }
  .figures dd {
    font: 700 1.35em/1.2 var(--display);
    font-variant-numeric: lining-nums;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 14px;
    }
  }
  @media (forced-colors: active) {
    .button:is(:disabled, [aria-disabled='true']) {
      color: GrayText;
      border-color: GrayText;
    }
    .tool[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
