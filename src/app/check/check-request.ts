import { parsePosition, tower, type CheckOptions, type Peg, type Position } from 'ngx-hanoi/core';
import type { CheckTexts } from './check-texts';

export interface CheckRequest {
  readonly text: string;
  readonly options: CheckOptions;
}

const MAX_FILE_MB = 64;

/** The options as typed; an empty one is left to the checker. Throws an error that names the cause. */
export function readOptions(
  typed: Record<'disks' | 'start' | 'goal', string>,
  texts: CheckTexts,
): CheckOptions {
  const count = typed.disks.trim();
  if (!/^\d*$/.test(count)) throw new RangeError(texts.badDisks(count));
  const disks = count ? Number(count) : undefined;
  return {
    disks,
    start: readPosition(texts.options.start, typed.start, disks),
    goal: readPosition(texts.options.goal, typed.goal, disks),
  };
}

function readPosition(name: string, text: string, disks?: number): Position | undefined {
  if (!text.trim()) return undefined;
  try {
    const position = parsePosition(text);
    // Beside a number of disks, one letter can only mean a whole tower.
    return disks && position.length === 1 ? tower(disks, position as string as Peg) : position;
  } catch (cause) {
    throw new RangeError(`${name}: ${(cause as Error).message}`, { cause });
  }
}

/** `readAsText`, unlike `Blob.text`, honours the UTF-16 mark that a Windows shell writes. */
export function readFile(file: File, texts: CheckTexts): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_MB * 2 ** 20)
      throw new RangeError(texts.tooLarge(file.name, MAX_FILE_MB));
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error(texts.unreadableFile(file.name)));
    reader.readAsText(file);
  });
}
