import { PEGS } from '../../peg';
import { pegOf, tower } from '../../position';
import type { CheckDoubt } from '../check-result';
import { WORDS } from '../wording';
import { isSolved, otherVerdict, type Trial } from './trial';

/** The options override the puzzle that an export carries. */
export function doubtOfOwnPuzzle({ heard: { said, puzzle } }: Trial): CheckDoubt | undefined {
  if (!said.start || !said.goal) return undefined;
  const goals = said.goal.toUpperCase().split('|');
  const isKept =
    puzzle.start === said.start.toUpperCase() && puzzle.goals.every((goal) => goals.includes(goal));
  if (isKept) return undefined;
  const change = {
    disks: undefined,
    start: undefined,
    goal: undefined,
    from: undefined,
    to: undefined,
  };
  return { option: 'start', change, message: WORDS.ownPuzzle(said.start, goals.join(' or ')) };
}

export function doubtOfGoal(trial: Trial): CheckDoubt | undefined {
  const { goalFrom, moves, puzzle, disks, judgement } = trial.heard;
  const [, b, c] = moves.names;
  const isOnMiddle = puzzle.start === tower(disks, 'A') && judgement.goal === tower(disks, 'B');
  if (goalFrom === 'moves' && isSolved(judgement.verdict) && isOnMiddle && moves.isOrdered) {
    return { option: 'goal', change: { to: c }, message: WORDS.middlePeg(b, c) };
  }
  if (goalFrom === 'moves' && isSolved(judgement.verdict) && namesOnlyMiddle(trial)) {
    const verdict = otherVerdict(trial, { to: b });
    return verdict && { option: 'goal', change: { to: b }, message: WORDS.namedMiddle(b, verdict) };
  }
  if (goalFrom !== 'mentioned' || judgement.verdict !== 'unfinished') return undefined;
  const to = moves.names[moves.to[moves.to.length - 1]];
  const verdict = otherVerdict(trial, { to });
  return verdict && { option: 'goal', change: { to }, message: WORDS.statedGoal(to, verdict) };
}

/** In any language, words above the moves that name the middle peg and never the last may set the goal. */
function namesOnlyMiddle({ text, heard, first }: Trial): boolean {
  const [, b, c] = heard.moves.names;
  const named = text.clauses
    .slice(0, first)
    .flatMap(({ phrase }, at) =>
      text.isMove[at] || phrase.form.isStatement ? [] : phrase.form.mentions,
    );
  return named.includes(b) && !named.includes(c);
}

export function doubtOfStart(trial: Trial): CheckDoubt | undefined {
  const { startFrom, moves, puzzle, judgement } = trial.heard;
  const isTower = new Set(puzzle.start).size === 1;
  if (judgement.verdict !== 'illegal' || startFrom === 'option' || !isTower) return undefined;
  for (const [place, from] of moves.names.entries()) {
    const verdict = PEGS[place] !== pegOf(puzzle.start, 1) && otherVerdict(trial, { from });
    if (verdict)
      return { option: 'start', change: { from }, message: WORDS.otherStart(from, verdict) };
  }
  return undefined;
}
