/**
 * The format version of each stored item. An older build ignores fields that it does not know, so a
 * field that changes an item's meaning needs a new version, a migration and a sample.
 */
export const VERSIONS = { game: 1, replaced: 1, records: 1, settings: 1 } as const;

/** Each is saved on its own, so that damage to one spares the others. */
export type SaveName = keyof typeof VERSIONS;
