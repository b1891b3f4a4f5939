import { css } from 'lit';

/** The keys for points and for faces. */
export const keyStyles = css`
  .pad {
    --key: clamp(44px, 7cqh, 72px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    direction: ltr;
  }
  .pad .button {
    min-width: 0;
    min-height: var(--key);
    padding: 0;
  }
  .keys .button {
    font-size: 1.3em;
  }
  .keys:has(.die) .button {
    --size: var(--key);
    min-height: calc(var(--key) * 1.5 + 3px);
    font-size: min(1em, 5.5cqw);
  }
  .keys [aria-disabled='true'] .die {
    opacity: 0.4;
  }
  .throw,
  .typed {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--key) + 8px);
    border-radius: 12px;
    color: var(--cream);
    background: var(--felt);
    direction: ltr;
  }
  .place {
    --size: calc(min(var(--key), 52px) - 10px);
    --ring: #fff;
    flex: none;
    display: grid;
    place-items: center;
    width: calc(var(--size) + 10px);
    height: calc(var(--size) + 12px);
    border: 3px solid transparent;
    border-radius: 24%;
  }
  .place:empty::before {
    content: '';
    width: var(--size);
    height: var(--size);
    border-radius: 24%;
    background: #0005;
  }
  .place[aria-pressed='true'] {
    border-color: var(--gold);
  }
  .place.idle {
    opacity: 0.55;
  }
  .typed output {
    flex: 1;
    padding: 0 0.5em;
    font: 700 calc(var(--key) * 0.7) / 1 var(--display);
    font-variant-numeric: lining-nums;
    text-align: end;
  }
  .typed small {
    font-size: 0.6em;
    /* Or Arabic digits would turn the sum round. */
    unicode-bidi: isolate;
  }
  .pad .typed .button {
    --ring: #fff;
    width: 23%;
    min-height: max(44px, var(--key) - 6px);
    margin-block: 0 2px;
    margin-inline: 0 4px;
  }
  .ends {
    display: flex;
    gap: 6px;
  }
  .ends .button {
    flex: 3 1 0;
    font-size: clamp(0.9em, 4.4cqmin, 1.2em);
  }
  .ends .button:first-child {
    flex-grow: 2;
  }
`;
