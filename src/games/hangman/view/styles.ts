import { css } from 'lit';
import { keyStyles } from './key-styles.js';

export const styles = css`
  ${keyStyles}
  :host {
    --game-accent: #61397a;
  }
  .game {
    --table-height: 160px;
    --stage-share: 1fr;
    --message-height: 2.6em;
  }
  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px clamp(4px, 4cqw - 8px, 8px);
    padding-bottom: 3px;
    padding-inline-start: 4px;
  }
  .status .button {
    padding-inline: clamp(0.4em, 2cqw, 0.8em);
    font-size: clamp(0.8em, 4cqw, 0.9em);
    /* A label takes two lines before the row does. */
    flex: 99 1 min-content;
    min-width: 44px;
    max-width: max-content;
  }
  .misses {
    flex: 1;
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.15;
  }
  .lives {
    display: flex;
    gap: 4px;
    margin-top: 3px;
  }
  .lives i {
    width: 0.8em;
    height: 0.8em;
    border: 1px solid var(--accent-ink);
    border-radius: 50%;
    background: var(--accent-ink);
    forced-color-adjust: none;
  }
  .lives .spent {
    background: none;
  }
  .last .misses {
    --accent-ink: var(--bad);
    color: var(--bad);
  }
  .last .lives i:first-child {
    animation: heartbeat calc(var(--beat) * 0.8);
  }
  @keyframes heartbeat {
    15%,
    55% {
      scale: 2.2;
    }
    35% {
      scale: 1.2;
    }
  }
  .layout.last {
    background: radial-gradient(#0000 45%, #7c1208b0);
  }
  .last .paper {
    animation: tremble calc(var(--beat) * 0.5);
  }
  @keyframes tremble {
    20%,
    60% {
      rotate: 1.5deg;
    }
    40%,
    80% {
      rotate: -2.4deg;
    }
  }
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4cqh;
    height: 100cqh;
    padding: 4cqh 2cqw 5cqh;
  }
  .paper {
    --ring: #2b2118;
    justify-self: center;
    width: min(92cqw, 125cqh);
    container: paper / size;
    border-radius: 4px;
    color: #2b2118;
    background:
      linear-gradient(calc(90deg * var(--onward)), #0000 9px, #c9605255 0 10px, #0000 0),
      repeating-linear-gradient(#0000 0 21px, #61397a17 0 22px) #fdf6e3;
    box-shadow: 0 3px 10px #0007;
    rotate: -0.7deg;
  }
  .page {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2cqw;
    height: 100%;
    padding: 3cqmin 4cqmin 3cqmin 14px;
  }
  .page .picture {
    flex: none;
    width: min(92cqh, 54cqw);
    overflow: visible;
  }
  .scene {
    opacity: 0.6;
  }
  /* Each frame of this is painted by the page's own thread, so it is over before a next tap is likely. */
  .page .picture g path {
    stroke-dasharray: 1 2;
    animation: ink calc(var(--beat) * 0.22) backwards ease-in-out;
  }
  .page .picture g path + path {
    animation-delay: calc(var(--beat) * 0.16);
  }
  @keyframes ink {
    from {
      stroke-dashoffset: 1.05;
    }
  }
  .notes {
    flex: 0 1 auto;
    max-height: 100%;
    overflow: auto;
    font: italic clamp(0.78em, 7cqmin, 1.25em) / 1.25 var(--display);
    overflow-wrap: anywhere;
  }
  .notes b {
    display: block;
    margin-bottom: 0.2em;
    font-style: normal;
    color: #61397a;
  }
  .notes small {
    display: block;
    margin-top: 0.4em;
    font-size: inherit;
    font-style: normal;
  }
  .notes .button {
    display: flex;
    margin: 0.3em auto;
    font-style: normal;
  }
  @container paper (max-aspect-ratio: 1.35) {
    .page {
      flex-direction: column;
      text-align: center;
    }
    .page .picture {
      flex: 0 8 auto;
      width: 86cqw;
      min-height: 35cqh;
      max-height: 84cqh;
    }
    .notes {
      flex: none;
      max-height: 60%;
    }
  }
  .word {
    display: grid;
    gap: 0.2em;
    font: 700 min(96cqw / var(--widest), (16cqh + var(--lines) * 6cqh) / var(--lines) / 1.2, 68px) / 1 var(--display);
  }
  .word > div {
    display: flex;
    justify-content: center;
    gap: 0.1em;
  }
  .tile {
    display: grid;
    place-content: center;
    width: 1.2em;
    height: 1.5em;
    border-radius: 0.16em;
    font-size: 0.75em;
    font-variant-numeric: lining-nums;
  }
  .blank {
    border-bottom: max(3px, 0.12em) solid var(--cream);
    border-radius: 0.16em 0.16em 2px 2px;
    background: #00000024;
  }
  .found,
  .unfound {
    color: #2b2118;
    background: #fbf4e2;
    box-shadow:
      0 0.1em 0 #bfa97c,
      0 0.2em 0.2em #0006;
    animation: turn calc(var(--beat) * 0.35) calc(var(--beat) * var(--place) * 0.02) backwards ease-out;
  }
  .unfound {
    color: #a8261b;
    font-style: italic;
  }
  @keyframes turn {
    from {
      transform: perspective(4em) rotateY(90deg);
    }
  }
  .between {
    display: grid;
  }
  .between > * {
    grid-area: 1 / 1;
  }
  .between .keys {
    visibility: hidden;
  }
  .reveal {
    align-self: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .reveal b {
    font: 700 1.4em var(--display);
  }
  .summary {
    display: grid;
    padding: 0.5em 0.8em;
    border: 1px solid;
    border-radius: 10px;
  }
  @media (forced-colors: active) {
    .paper,
    .found {
      border: 1px solid;
    }
  }
`;
