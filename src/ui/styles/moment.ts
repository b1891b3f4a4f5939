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
    animation: stamp calc(var(--beat) * 0.18) calc(var(--beat) * var(--wait, 0.45)) backwards ease-in;
  }
  .moment.bad {
    color: var(--cream);
    background: #a8261b;
  }
  /* Sparks fly from it. */
  .feat::after {
    content: '';
    position: absolute;
    inset: 50%;
    margin: -3em;
    background: repeating-conic-gradient(var(--gold) 0 5deg, #0000 0 22.5deg);
    -webkit-mask: radial-gradient(closest-side, #0000 70%, #000 0 100%, #0000 0);
    mask: radial-gradient(closest-side, #0000 70%, #000 0 100%, #0000 0);
    opacity: 0;
    scale: 1.6;
    animation: sparks calc(var(--beat) * 0.38) calc(var(--beat) * 0.6) ease-out;
  }
  @keyframes sparks {
    from {
      opacity: 1;
      scale: 0.6;
    }
    60% {
      opacity: 1;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
`;
