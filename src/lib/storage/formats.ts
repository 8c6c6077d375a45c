/**
 * The newest format version of each stored item. An older build ignores fields that it does not know, so a
 * field that changes an item's meaning needs a new version, a migration and a sample.
 */
export const VERSIONS: Readonly<Record<SaveName, number>> = {
  game: 2,
  replaced: 2,
  records: 1,
  settings: 1,
};

/** Each is saved on its own, so that damage to one spares the others. */
export type SaveName = 'game' | 'replaced' | 'records' | 'settings' | `item-${string}`;

/** A host's name for something that is saved. It becomes part of a key. */
export function checkName(name: string): string {
  if (/^[\w-]+$/.test(name)) return name;
  throw new RangeError(`ngx-hanoi: a name has only letters, digits and hyphens, not "${name}".`);
}
