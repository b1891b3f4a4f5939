import { css } from 'lit';

export const styles = css`
  :host {
    --game-accent: #9c3524;
  }
  .game {
    --table-height: 200px;
    --stage-share: 1.36fr;
    --plate-width: 6em;
  }
  .plates {
    --plate-score: clamp(1.05em, 3.4cqmax, 1.6em);
  }
  .plates.crowded {
    --plate-width: 30%;
    --plate-score: 1.1em;
    font-size: 0.85em;
  }
  .plate-name {
    flex-basis: 100%;
  }
  .crowded .plate {
    padding-block: 0.15em 0.25em;
  }
  .plate-note {
    flex-basis: auto;
  }
  .situation {
    min-height: 1.25em;
    margin-top: 0.35em;
    font-size: 0.85em;
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
    color: var(--accent-ink);
  }
  /* Dice are placed by arithmetic on the table's size, so they can never overlap. */
  .dice {
    --tray-step: min(16.3cqw, 22cqh, 96px);
    --kept: max(min(44px, 15.4cqw), var(--tray-step) * 0.86);
    --pitch: max(var(--tray-step), min(47px, 16.3cqw));
    --tray-height: calc(var(--kept) + 9px + 1.75em);
    --field: calc(100cqh - var(--tray-height));
    --big: clamp(44px, min(22cqw, var(--field) * 0.3), 132px);
    --moment-top: calc(100cqh - var(--tray-height) - 0.1em);
  }
  .dice.banked {
    --moment-top: calc(var(--field) / 2);
  }
  .tray {
    position: absolute;
    inset: auto 0 0;
    height: var(--tray-height);
    border-top: 1px solid #ffffff2e;
    background: #00000047;
    box-shadow: 0 4px 8px #0004 inset;
  }
  .tray p {
    padding: 0.25em calc(50cqw - var(--tray-step) * 2.9);
    font-size: 0.85em;
    line-height: 1.5;
  }
  .tray b {
    float: inline-end;
    font: 700 1.35em/1.1 var(--display);
    font-variant-numeric: lining-nums;
    color: var(--gold);
  }
  /* Sized once here, since container units are slow to work out on each of many elements. */
  .hollows {
    position: absolute;
    inset: auto 0 9px;
    display: flex;
    justify-content: center;
    gap: calc(var(--pitch) - 1em);
    font-size: var(--kept);
    direction: ltr;
  }
  .hollow,
  .place,
  .spot {
    --size: 1em;
    display: flex;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 24%;
  }
  .hollow {
    background: #00000030;
    box-shadow: 0 1px 3px #0006 inset;
  }
  .throw {
    position: absolute;
    inset: 0 0 var(--tray-height);
    will-change: transform;
  }
  /* The arithmetic is kept off the button, which is restyled at every touch. */
  .place {
    position: absolute;
    top: calc(50% + var(--row) * min(22.5%, 0.8em));
    left: calc(50% + var(--column) * min(30%, 1.6em));
    margin: -0.5em;
    font-size: var(--big);
    pointer-events: none;
  }
  .spot {
    pointer-events: auto;
    transition: transform calc(var(--beat) * 0.26) cubic-bezier(0.3, 0.7, 0.3, 1);
    will-change: transform;
  }
  [aria-pressed='true'] .die {
    rotate: 0deg !important;
  }
  /* A die that is thrown again comes from the hand, and does not glide from where it lay. */
  .spot[aria-pressed='false']:has(.thrown),
  .spot.unthrown {
    transition: none;
  }
  .unthrown {
    visibility: hidden;
  }
  /* Printed on the felt, so that nobody takes them for a throw. */
  .waiting {
    --pip: #fff;
    outline: 3px dashed;
    opacity: 0.25;
  }
  .place.waiting * {
    background: none;
    box-shadow: none;
  }
  .bust .hollow .die {
    opacity: 0.45;
  }
  .spot[data-group='0'] {
    cursor: default;
  }
  .spot:focus-visible {
    /* Clear of a scoring die's outline, which grows with the die. */
    outline-offset: calc(0.15em + 3px);
  }
  /* A group is told by the shape of its mark as well as by colour. */
  [data-group='1'] {
    --group: #ffd45e;
    --mark: circle(50%);
  }
  [data-group='2'] {
    --group: #8fdcff;
    --mark: polygon(50% -8%, 108% 50%, 50% 108%, -8% 50%);
  }
  [data-group='3'] {
    --group: #ffb0d0;
    --mark: polygon(50% 0, 104% 96%, -4% 96%);
  }
  [data-group='4'] {
    --group: #c5f59a;
    --mark: inset(6%);
  }
  :is([data-group='0'] .die, [aria-pressed='true'] .die, .thrown)::before,
  :is([data-group='0'] .die, [aria-pressed='true'] .die, .thrown)::after {
    visibility: hidden;
  }
  .spot .die::before {
    content: '';
    position: absolute;
    inset: -0.08em -0.08em -0.15em;
    border: max(2px, 0.04em) solid var(--group);
    border-radius: 25%;
  }
  .spot .die::after {
    content: '';
    position: absolute;
    top: -16%;
    right: -16%;
    width: 27%;
    height: 27%;
    background: var(--group);
    clip-path: var(--mark);
  }
  .dice:has([data-group='1'][data-tipped]) [data-group='1'] .die::before,
  .dice:has([data-group='2'][data-tipped]) [data-group='2'] .die::before,
  .dice:has([data-group='3'][data-tipped]) [data-group='3'] .die::before,
  .dice:has([data-group='4'][data-tipped]) [data-group='4'] .die::before {
    box-shadow: 0 0 0.28em 0.05em var(--group);
  }
  .bust .spot .die:not(.thrown) {
    filter: brightness(0.72);
  }
  .moment.banked {
    --wait: 0;
    direction: ltr;
    font-size: clamp(28px, 16cqmin, 84px);
  }
  .feat [data-count] {
    position: relative;
    display: block;
    overflow: hidden;
    color: #0000;
  }
  .feat [data-count]::before {
    content: attr(data-count);
    position: absolute;
    inset: auto 0 0;
    white-space: pre;
    text-align: end;
    color: #2b2118;
    animation: count calc(var(--beat) * 0.7) steps(7);
  }
  @keyframes count {
    from {
      translate: 0 87.5%;
    }
  }
  [data-moment='allSix'] .hollow .die {
    animation: cheer calc(var(--beat) * 0.26) calc(var(--beat) * 0.48);
  }
  @keyframes cheer {
    50% {
      translate: 0 -30%;
    }
  }
  [data-moment='heavyBust'] .throw {
    animation: shake calc(var(--beat) * 0.3) calc(var(--beat) * 0.6);
  }
  @keyframes shake {
    20%,
    60% {
      translate: -9px;
    }
    40%,
    80% {
      translate: 7px;
    }
  }
  [data-moment='heavyBust'] .hollow .die {
    translate: 0 34%;
    rotate: 24deg;
    animation: topple calc(var(--beat) * 0.3) calc(var(--beat) * 0.6) backwards ease-in;
  }
  @keyframes topple {
    from {
      opacity: 1;
      translate: 0;
      rotate: 0deg;
    }
  }
  .dice:not(.banked) > .moment {
    font-size: clamp(16px, 6.5cqmin, 36px);
  }
  .plays {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .plays .button {
    flex: 1 1 5em;
    flex-direction: column;
    gap: 0;
    min-height: clamp(48px, 8cqh, 64px);
    padding: 0 0.4em;
    font-size: clamp(0.95em, 2.4cqmax, 1.15em);
  }
  @container table (min-aspect-ratio: 2.1) {
    .place {
      top: 50%;
      left: calc(50% + var(--along) * min(16%, 1.45em));
      font-size: clamp(44px, min(12cqw, var(--field) * 0.5), 132px);
    }
  }
`;
