/** Takes a value from one version of its format to the next. */
export type Upgrade<T> = (value: T) => T;

/** A format's upgrades, each under the version that it leads to. A version that only allows more needs none. */
export type Upgrades<T> = Readonly<Partial<Record<number, Upgrade<T>>>>;

/** Something made by a later release. It is not damaged, so whoever meets it must leave it as it is. */
export class NewerVersionError extends RangeError {}

export function refuseNewer(version: number, latest: number): void {
  if (version > latest)
    throw new NewerVersionError(`version is ${version}: this was made by a newer Parlour. Update to open it.`);
}

/** Takes a value from version `from` to version `to`, one step at a time. */
export function upgrade<T>(value: T, from: number, to: number, upgrades: Upgrades<T> = {}): T {
  refuseNewer(from, to);
  let upgraded = value;
  for (let version = from + 1; version <= to; version++) upgraded = upgrades[version]?.(upgraded) ?? upgraded;
  return upgraded;
}
