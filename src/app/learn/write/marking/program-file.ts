import { decodeText } from 'ngx-hanoi/batch';
import { LONGEST_PROGRAM, tidyCode, type Language, type Program } from '../run/plan';

export type FileFault = 'foreign' | 'too-long' | 'unreadable' | 'empty';

const EXTENSIONS: Record<Language, string> = { python: '.py', javascript: '.js' };
/** Also accepts a name such as `hanoi.py.txt`, because Notepad adds `.txt`. */
const PROGRAM_NAME = /\.(py|[cm]?js)(?:\.txt)?$/i;
const MOST_BYTES_A_CHARACTER = 4;

export async function readProgram(file: File): Promise<Program | FileFault> {
  const extension = PROGRAM_NAME.exec(file.name)?.[1].toLowerCase();
  if (!extension) return 'foreign';
  if (file.size > LONGEST_PROGRAM * MOST_BYTES_A_CHARACTER) return 'too-long';
  let text = '';
  try {
    for await (const piece of decodeText(file)) text += piece;
  } catch {
    return 'unreadable';
  }
  const code = tidyCode(text);
  if (code.length > LONGEST_PROGRAM) return 'too-long';
  return code.trim() ? { language: extension === 'py' ? 'python' : 'javascript', code } : 'empty';
}

export function programFile({ language, code }: Program, name: string): File {
  const fileName = name.trim().replace(PROGRAM_NAME, '') + EXTENSIONS[language];
  // With `text/plain`, some browsers add `.txt` to the name.
  return new File([code], fileName, { type: 'application/octet-stream' });
}
