import { isPeg, isSameMove, listPegs, PEGS, type IfVariants, type Move, type Peg } from './peg';
import { topDisk, withDiskOn, type Position } from './position';
import type { Rule } from './variant';

/** A board's pegs, and the moves between them that its rule allows. */
export interface Layout {
  readonly pegs: readonly Peg[];
  readonly moves: readonly Move[];
  readonly rule: Rule;
}

/** The layout in which a disk may go from any peg to any other. */
export function freeLayout(pegs: readonly Peg[]): Layout {
  const moves = pegs.flatMap((from) => pegs.flatMap((to) => (from === to ? [] : { from, to })));
  return { pegs, moves, rule: 'any' };
}

export const CLASSIC_LAYOUT: Layout = freeLayout(PEGS);

/** A move between pegs that the rule does not join. */
export interface AgainstRule {
  readonly code: 'against-rule';
  readonly rule: Rule;
  readonly from: Peg;
  /** Where a disk may go from there. */
  readonly allowed: readonly Peg[];
}

/** Why the rules forbid a move. */
export type RuleBreak =
  | { readonly code: 'same-peg'; readonly peg: Peg }
  | { readonly code: 'empty-peg'; readonly peg: Peg }
  | { readonly code: 'larger-on-smaller'; readonly disk: number; readonly onto: number }
  | IfVariants<AgainstRule>;

export function isAgainstRule(reason: { readonly code: string }): reason is AgainstRule {
  return reason.code === 'against-rule';
}

/** The disk that moved and the position that follows, or why the move is illegal. */
export type MoveOutcome =
  | { readonly ok: true; readonly disk: number; readonly position: Position }
  | { readonly ok: false; readonly reason: RuleBreak };

/**
 * Plays a move if it is legal. Every game's moves pass through here. For an Undo, give the move that
 * leads back as `wayBack`: no rule forbids it.
 */
export function applyMove(
  position: Position,
  move: Move,
  { pegs, moves, rule }: Layout = CLASSIC_LAYOUT,
  wayBack?: Move,
): MoveOutcome {
  const { from, to } = move;
  if (!isPeg(from, pegs) || !isPeg(to, pegs)) {
    throw new RangeError(
      `A move is between the pegs ${listPegs(pegs)}, not "${from}" and "${to}".`,
    );
  }
  const disk = topDisk(position, from);
  if (disk === undefined) return { ok: false, reason: { code: 'empty-peg', peg: from } };
  if (from === to) return { ok: false, reason: { code: 'same-peg', peg: from } };
  if (rule !== 'any' && !isSameMove(move, wayBack)) {
    const allowed = moves.flatMap((other) => (other.from === from ? other.to : []));
    const reason: AgainstRule = { code: 'against-rule', rule, from, allowed };
    if (!allowed.includes(to)) return { ok: false, reason: reason as never };
  }
  const onto = topDisk(position, to);
  if (onto !== undefined && onto < disk) {
    return { ok: false, reason: { code: 'larger-on-smaller', disk, onto } };
  }
  return { ok: true, disk, position: withDiskOn(position, disk, to) };
}

/** Every move that is legal in a position. */
export function legalMoves(position: Position): Move[] {
  return legalMovesOn(CLASSIC_LAYOUT, position);
}

/** `legalMoves`, in any layout. */
export function legalMovesOn(layout: Layout, position: Position): Move[] {
  return layout.moves.filter((move) => applyMove(position, move, layout).ok);
}
