import { pegOf, tower } from '../../position';
import { isTower, pegName } from '../judge';
import { orRefusal, Refusal } from '../refusal';
import { soundRules } from '../sound-options';
import { isSolved, otherVerdict, type Doubt, type Trial } from './trial';

const PUZZLE_OPTIONS = ['disks', 'start', 'goal', 'from', 'to', 'pegs', 'rule'];

/** The options override the puzzle that an export carries. */
export function doubtOfOwnPuzzle({ heard: { said, puzzle }, text }: Trial): Doubt | undefined {
  if (!said.start || !said.goal) return undefined;
  const [start, goals] = [said.start.toUpperCase(), said.goal.toUpperCase().split('|')];
  // Only an export tells its rules: a start and a goal in prose may be under any.
  const rules = text.game.isExport ? orRefusal(() => soundRules(text.game)) : puzzle.rules;
  if (rules instanceof Refusal) return undefined;
  const isKept =
    puzzle.start === start &&
    puzzle.goals.every((goal) => goals.includes(goal)) &&
    puzzle.rules?.pegs === rules?.pegs &&
    puzzle.rules?.rule === rules?.rule;
  if (isKept) return undefined;
  const cleared = PUZZLE_OPTIONS.slice(0, text.game.isExport ? undefined : -2);
  const change = Object.fromEntries(cleared.map((name) => [name, undefined]));
  return { option: 'start', change, note: { code: 'own-puzzle', start, goals, rules } };
}

export function doubtOfGoal(trial: Trial): Doubt | undefined {
  const { goalFrom, moves, puzzle, disks, judgement } = trial.heard;
  const { names } = moves;
  const last = names[names.length - 1];
  const tryGoal = (code: 'named-middle' | 'stated-goal', peg?: string): Doubt | undefined => {
    const verdict = peg !== undefined && otherVerdict(trial, { to: peg });
    return verdict
      ? { option: 'goal', change: { to: peg }, note: { code, peg, verdict } }
      : undefined;
  };
  if (goalFrom === 'mentioned' && judgement.verdict === 'unfinished')
    return tryGoal('stated-goal', names[moves.to[moves.to.length - 1]]);
  if (goalFrom !== 'moves' || !isSolved(judgement.verdict)) return undefined;
  const peg = pegName(moves, pegOf(judgement.goal, 1));
  return puzzle.start === tower(disks, 'A') && peg !== last && moves.isOrdered
    ? {
        option: 'goal',
        change: { to: last },
        note: { code: 'middle-peg', peg, last, pegs: names.length },
      }
    : tryGoal('named-middle', namedMiddle(trial));
}

/** In any language, words above the moves that name a middle peg and never the last may set the goal. */
function namedMiddle({ text, heard, first }: Trial): string | undefined {
  const { names } = heard.moves;
  const named = text.clauses
    .slice(0, first)
    .flatMap(({ phrase }, at) =>
      text.isMove[at] || phrase.form.isStatement ? [] : phrase.form.mentions,
    );
  const isLastNamed = named.includes(names[names.length - 1]);
  return isLastNamed ? undefined : names.slice(1, -1).find((name) => named.includes(name));
}

export function doubtOfStart(trial: Trial): Doubt | undefined {
  const { startFrom, moves, puzzle, judgement } = trial.heard;
  if (judgement.verdict !== 'illegal' || startFrom === 'option' || !isTower(puzzle.start))
    return undefined;
  for (const peg of moves.names) {
    const verdict =
      peg !== pegName(moves, pegOf(puzzle.start, 1)) && otherVerdict(trial, { from: peg });
    if (verdict)
      return {
        option: 'start',
        change: { from: peg },
        note: { code: 'other-start', peg, verdict },
      };
  }
  return undefined;
}
