import type { CollectTexts } from './collect-texts';
import type { CollectedTrial } from './read-trial';

/** A sentence for each reason that a trial is flagged. */
export function describeFlags({ flags, replayed }: CollectedTrial, texts: CollectTexts): string[] {
  const columns = flags.filter((name) => name !== 'trial' && name !== 'move_list');
  return [
    flags.includes('trial') && texts.otherPuzzle,
    flags.includes('move_list') && texts.badMove(replayed + 1),
    columns.length > 0 && texts.disagrees(columns),
  ].filter((sentence) => sentence !== false);
}
