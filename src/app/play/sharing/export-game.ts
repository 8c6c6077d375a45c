import type { GameSnapshot } from 'ngx-hanoi';
import { reviewMoves } from 'ngx-hanoi/core';

const CSV_HEADER = 'number,disk,from,to,time_ms,input,moves_left,cost,start,goal';

/** A game with one row a move. Every row of the CSV has the puzzle, so that it is a plain table. */
export function exportGame({ puzzle, moves }: GameSnapshot, format: 'csv' | 'json'): string {
  const { start } = puzzle;
  const goal = puzzle.goals.join('|');
  const rows = reviewMoves(start, puzzle.goals, moves).steps.map(
    ({ move, movesLeft, cost }, index) => ({
      number: index + 1,
      ...move,
      timeMs: moves[index].time,
      input: moves[index].input,
      movesLeft: Number(movesLeft),
      cost,
    }),
  );

  if (format === 'csv') {
    const lines = rows.map((row) => [...Object.values(row), start, goal].join());
    return `${CSV_HEADER}\r\n${lines.join('\r\n')}\r\n`;
  }
  const lines = rows.map((row) => `  ${JSON.stringify(row)}`);
  return `{"start":"${start}","goal":"${goal}","moves":[\n${lines.join(',\n')}\n]}\n`;
}
