import { css } from 'lit';

/** What is stamped on the table when the dice have landed, such as Bust! */
export const momentStyles = css`
  .moment {
    position: absolute;
    top: var(--moment-top, 50%);
    left: 50%;
    z-index: 3;
    padding: 0.1em 0.6em;
    border: 0.08em solid;
    border-radius: 0.25em;
    font: 700 clamp(18px, 9cqmin, 48px) / 1.2 var(--display);
    white-space: nowrap;
    color: #2b2118;
    background: var(--gold);
    box-shadow: 0 6px 18px #0007;
    translate: -50% -50%;
    rotate: -4deg;
    pointer-events: none;
    animation: stamp calc(var(--beat) * 0.25) calc(var(--beat) * var(--wait, 0.55)) backwards ease-in;
  }
  .moment.bad {
    color: var(--cream);
    background: #a8261b;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
`;
