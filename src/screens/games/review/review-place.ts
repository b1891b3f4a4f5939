import type { Place } from '../../shell/shell.js';

/** A stored game, and in it one person's seat or one of its rivals. With neither, it is the winner's side. */
export interface Reviewed {
  id: string;
  seat?: number;
  rival?: number;
}

export function reviewPlace(game: string, { id, seat, rival }: Reviewed): Place {
  const side = rival !== undefined ? `/rival-${rival}` : seat !== undefined ? `/seat-${seat}` : '';
  return { screen: 'review', game, detail: id + side };
}

export function reviewedAt({ detail = '' }: Place): Reviewed {
  const [, id, kind, number = 0] = /^(.*?)(?:\/(seat|rival)(?:-(\d+))?)?$/s.exec(detail)!;
  return { id: id!, ...(kind && { [kind]: Number(number) }) };
}
