import { isPeg, PEGS, type Move, type Peg } from './peg';
import { topDisk, withDiskOn, type Position } from './position';

/** Why the rules forbid a move. */
export type RuleBreak =
  | { readonly code: 'same-peg'; readonly peg: Peg }
  | { readonly code: 'empty-peg'; readonly peg: Peg }
  | { readonly code: 'larger-on-smaller'; readonly disk: number; readonly onto: number };

/** The disk that moved and the position that follows, or why the move is illegal. */
export type MoveOutcome =
  | { readonly ok: true; readonly disk: number; readonly position: Position }
  | { readonly ok: false; readonly reason: RuleBreak };

/** Plays a move if it is legal. Every game's moves pass through here. */
export function applyMove(position: Position, { from, to }: Move): MoveOutcome {
  if (!isPeg(from) || !isPeg(to)) {
    throw new RangeError(`A move is between the pegs A, B and C, not "${from}" and "${to}".`);
  }
  const disk = topDisk(position, from);
  if (disk === undefined) return { ok: false, reason: { code: 'empty-peg', peg: from } };
  if (from === to) return { ok: false, reason: { code: 'same-peg', peg: from } };
  const onto = topDisk(position, to);
  if (onto !== undefined && onto < disk) {
    return { ok: false, reason: { code: 'larger-on-smaller', disk, onto } };
  }
  return { ok: true, disk, position: withDiskOn(position, disk, to) };
}

/** Every move that is legal in a position. */
export function legalMoves(position: Position): Move[] {
  const moves = PEGS.flatMap((from) => PEGS.map((to) => ({ from, to })));
  return moves.filter((move) => applyMove(position, move).ok);
}

/** A rule break in plain English, for the engine's own messages. */
export function describeRuleBreak(reason: RuleBreak): string {
  switch (reason.code) {
    case 'empty-peg':
      return `peg ${reason.peg} is empty`;
    case 'same-peg':
      return `the disk is already on ${reason.peg}`;
    case 'larger-on-smaller':
      return `disk ${reason.disk} cannot go on disk ${reason.onto}`;
  }
}
