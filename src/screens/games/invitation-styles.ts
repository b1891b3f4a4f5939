import { css } from 'lit';

/** The page of a link that asks someone to play: a card on the game's cloth. */
export const invitationStyles = css`
  .page {
    --page-width: 30em;
    gap: clamp(4px, 4cqh - 18px, 1em);
    padding-bottom: 8px;
  }
  .backdrop {
    justify-items: center;
    gap: clamp(6px, 3cqh - 10px, 0.8em);
    padding: clamp(10px, 5cqh - 18px, 1.4em);
    font-size: clamp(0.875em, 2.2cqh, 1em);
    border-radius: 18px;
    text-align: center;
  }
  .backdrop svg {
    width: clamp(0px, 40cqh - 180px, 50%);
  }
  .backdrop h2 {
    font-size: clamp(1.15em, 3cqh, 1.5em);
  }
  .backdrop > :is(.button, .row) {
    width: 100%;
  }
  .backdrop .button {
    min-height: clamp(44px, 7cqh, 52px);
  }
`;
