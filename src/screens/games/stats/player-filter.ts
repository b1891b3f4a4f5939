import { select } from '../../../ui/widgets/fields.js';

/** A choice of one of these initials, or with an empty value of everyone. */
export function playerFilter(players: Iterable<string>, chosen: string, choose: (player: string) => void): unknown {
  const options = [...players]
    .filter(Boolean)
    .sort()
    .map((value) => ({ value, label: value }));
  return options.length > 0 ? select('Player', [{ value: '', label: 'Everyone' }, ...options], chosen, choose) : '';
}
