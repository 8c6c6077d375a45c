import type { Frame } from './calls';

export const LANGUAGES = ['python', 'java', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Listing {
  readonly name: string;
  readonly lines: readonly string[];
}

export const LISTINGS: Record<Language, Listing> = {
  python: {
    name: 'Python',
    lines: [
      'def solve(n, src, dst, via):',
      '    if n == 1:',
      '        move(1, src, dst)',
      '    else:',
      '        solve(n - 1, src, via, dst)',
      '        move(n, src, dst)',
      '        solve(n - 1, via, dst, src)',
    ],
  },
  java: {
    name: 'Java',
    lines: [
      'void solve(int n, char from,',
      '           char to, char via) {',
      '  if (n == 1) {',
      '    move(1, from, to);',
      '  } else {',
      '    solve(n - 1, from, via, to);',
      '    move(n, from, to);',
      '    solve(n - 1, via, to, from);',
      '  }',
      '}',
    ],
  },
  javascript: {
    name: 'JavaScript',
    lines: [
      'function solve(n, from, to, via) {',
      '  if (n === 1) {',
      '    move(1, from, to);',
      '  } else {',
      '    solve(n - 1, from, via, to);',
      '    move(n, from, to);',
      '    solve(n - 1, via, to, from);',
      '  }',
      '}',
    ],
  },
};

/** The line, counted from 1, that a frame has reached. */
export function lineOf(language: Language, { disk, stage }: Frame): number {
  if (stage === 'begin') return 1;
  const move = disk === 1 ? 'move(1' : 'move(n';
  const moveLine = LISTINGS[language].lines.findIndex((line) => line.includes(move)) + 1;
  return moveLine + { firstCall: -1, move: 0, secondCall: 1, return: 1 }[stage];
}
