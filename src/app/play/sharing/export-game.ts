import type { GameSnapshot } from 'ngx-hanoi';
import { engineOf, reviewGame } from 'ngx-hanoi/core';

const MOVE_COLUMNS = 'number,disk,from,to,time_ms,input,moves_left,cost';

/**
 * Exports a game with one row for each move. Each CSV row repeats the puzzle, so that the file is a
 * plain table.
 */
export function exportGame(
  { puzzle, moves, assisted }: GameSnapshot,
  format: 'csv' | 'json',
): string {
  const game = { start: puzzle.start, goal: puzzle.goals.join('|'), ...puzzle.rules, assisted };
  const rows = reviewGame(engineOf(puzzle), moves).steps.map(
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
    const lines = rows.map((row) => Object.values({ ...row, ...game }).join());
    return `${MOVE_COLUMNS},${Object.keys(game).join()}\r\n${lines.join('\r\n')}\r\n`;
  }
  const lines = rows.map((row) => `  ${JSON.stringify(row)}`);
  return `${JSON.stringify(game).slice(0, -1)},"moves":[\n${lines.join(',\n')}\n]}\n`;
}
