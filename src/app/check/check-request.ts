import { parsePosition, tower, type CheckOptions, type Peg, type Position } from 'ngx-hanoi/core';

export interface CheckRequest {
  readonly text: string;
  readonly options: CheckOptions;
}

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** The options as typed; an empty one is left to the checker. Throws an error that names the cause. */
export function readOptions(typed: Record<'disks' | 'start' | 'goal', string>): CheckOptions {
  const count = typed.disks.trim();
  if (!/^\d*$/.test(count)) throw new RangeError(`Disks must be a whole number, not "${count}".`);
  const disks = count ? Number(count) : undefined;
  return {
    disks,
    start: readPosition('Start', typed.start, disks),
    goal: readPosition('Goal', typed.goal, disks),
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
export function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES)
      throw new RangeError(`${file.name} is larger than the limit of 64 MB.`);
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}
