import { PEGS } from '../peg';
import { pegOf, tower } from '../position';
import type { CheckDoubt, CheckOptions, CheckVerdict } from './check-result';
import { overlap, type ReadText } from './choose-list';
import { caseOf, hear, type Case, type Hearing } from './hearing';
import { MAX_CHECKED_DISKS } from './limits';
import type { Clause } from './read/clauses';
import { damageTo, gapsIn } from './read/damage';
import { entryOf, isBackground, type Entry } from './read/entries';
import type { List } from './read/lists';
import { toMoves } from './read/moves';
import { CRASH } from './read/vocabulary';
import { Refusal } from './refusal';
import { WORDS } from './wording';

/** How many other lists are judged: the last ones. */
const MOST_RIVALS = 20;

/** The other readings of a text that would change its verdict. */
export class Doubts {
  private readonly verdict: CheckVerdict;
  private readonly isSolved: boolean;
  private readonly first: number;
  private readonly last: number;

  constructor(
    private readonly text: ReadText,
    private readonly isMove: Uint8Array,
    private readonly heard: Hearing,
    private readonly options: CheckOptions,
  ) {
    const { entries } = heard.list;
    this.verdict = heard.judgement.verdict;
    this.isSolved = this.verdict === 'optimal' || this.verdict === 'solved';
    [this.first, this.last] = [entries[0].at, entries[entries.length - 1].at];
  }

  all(): CheckDoubt[] {
    const ofLines = this.options.trustReading
      ? []
      : [this.ofOtherMoves() ?? this.ofPassedOverPegs()];
    const doubts = [
      this.ofOwnPuzzle(),
      this.ofGoal(),
      this.ofStart(),
      this.ofDisks(),
      ...this.ofLists(),
      ...ofLines,
    ];
    return doubts.filter((doubt) => doubt !== undefined);
  }

  private ofOwnPuzzle(): CheckDoubt | undefined {
    const { said, puzzle } = this.heard;
    if (!said.start || !said.goal) return undefined;
    const goals = said.goal.toUpperCase().split('|');
    if (
      puzzle.start === said.start.toUpperCase() &&
      puzzle.goals.every((goal) => goals.includes(goal))
    )
      return undefined;
    const change = {
      disks: undefined,
      start: undefined,
      goal: undefined,
      from: undefined,
      to: undefined,
    };
    return { option: 'start', change, message: WORDS.ownPuzzle(said.start, goals.join(' or ')) };
  }

  private ofGoal(): CheckDoubt | undefined {
    const { goalFrom, moves, puzzle, disks, judgement } = this.heard;
    const [, b, c] = moves.names;
    const isOnMiddle = puzzle.start === tower(disks, 'A') && judgement.goal === tower(disks, 'B');
    if (goalFrom === 'moves' && this.isSolved && isOnMiddle && moves.isOrdered) {
      return { option: 'goal', change: { to: 'C' }, message: WORDS.middlePeg(b, c) };
    }
    if (goalFrom !== 'mentioned' || this.verdict !== 'unfinished') return undefined;
    const to = moves.names[moves.to[moves.to.length - 1]];
    const verdict = this.otherVerdict({ to });
    return verdict && { option: 'goal', change: { to }, message: WORDS.statedGoal(to, verdict) };
  }

  private ofStart(): CheckDoubt | undefined {
    const { startFrom, moves, puzzle } = this.heard;
    if (this.verdict !== 'illegal' || startFrom === 'option' || new Set(puzzle.start).size > 1)
      return undefined;
    for (const [place, from] of moves.names.entries()) {
      const verdict =
        PEGS[place] === pegOf(puzzle.start, 1) ? undefined : this.otherVerdict({ from });
      if (verdict)
        return { option: 'start', change: { from }, message: WORDS.otherStart(from, verdict) };
    }
    return undefined;
  }

  private ofDisks(): CheckDoubt | undefined {
    const { disks, disksFrom, said, judgement } = this.heard;
    if (disksFrom === 'option' || said.disks !== undefined || said.start || said.state)
      return undefined;
    const doubt = (
      count: number,
      say: (verdict: string) => string,
      line?: number,
    ): CheckDoubt | undefined => {
      const verdict = this.otherVerdict({ disks: count }, this.heard, true);
      return verdict && { option: 'disks', change: { disks: count }, message: say(verdict), line };
    };
    if (!this.isSolved) {
      // A count in a sentence may be about another tower.
      const used =
        disksFrom === 'stated'
          ? hear({ ...this.heard, said: { ...said, counts: [] } }, this.options).disks
          : disks;
      const isAbout = said.counts.every((count) => count === disks);
      return used < disks && !isAbout
        ? doubt(used, (verdict) => WORDS.smallerCount(used, verdict))
        : undefined;
    }

    const larger = this.largerNumber();
    if (larger)
      return doubt(
        larger.count,
        (verdict) => WORDS.otherCount(larger.line, larger.count, verdict),
        larger.line,
      );
    if (disksFrom === 'stated') return undefined;
    const smaller = said.counts.findLast((count) => count < disks && count > 0);
    if (smaller && said.trips.every((trip) => trip.disks !== smaller))
      return doubt(smaller, (verdict) => WORDS.smallerCount(smaller, verdict));

    if (this.verdict === 'solved')
      return this.movesTowerTwice()
        ? doubt(disks + 1, () => WORDS.largestMissing(disks + 1))
        : undefined;
    // A tower on the middle peg is half of the next larger one, and on the last a quarter of the one after.
    const after = this.text.clauses
      .slice(this.last + 1, this.last + 20)
      .filter(({ phrase }) => phrase.form.skeleton.wording);
    const isHalfway = pegOf(judgement.goal, 1) === 'B' && this.heard.goalFrom === 'moves';
    const count = disks + (isHalfway ? 1 : 2);
    const isCut = isHalfway
      ? after.length > 0
      : after.some(({ phrase }) => CRASH.test(phrase.text));
    return isCut ? doubt(count, () => WORDS.cutShort(count)) : undefined;
  }

  /** A number by itself in a line that is no move, and that is not just the count of the moves. */
  private largerNumber(): { count: number; line: number } | undefined {
    const { disks, list } = this.heard;
    const moveCount = list.entries.length;
    for (const [at, clause] of this.text.clauses.entries()) {
      const { phrase, line } = clause;
      const isAmong = at > this.first && at < this.last;
      if (
        this.isMove[at] ||
        phrase.numbers.length === 0 ||
        isAmong ||
        (at > this.last && isBackground(clause, moveCount))
      )
        continue;
      // Three is both a likely tower and the moves of two disks.
      const isTotal =
        moveCount >= 7 ||
        at > this.last ||
        (at === 0 && phrase.form.isBare) ||
        /move|step/i.test(phrase.text);
      const alone = phrase.text
        .replace(/^\W*\d+[.)]\s/, '')
        .matchAll(/(?<![a-z\d[^#]|\d[.,:/-])\d{1,2}(?![a-z\d\]]|[.,:/-]\d)/gi);
      const count = [...alone]
        .map(Number)
        .find(
          (each) => each > disks && each <= MAX_CHECKED_DISKS && !(each === moveCount && isTotal),
        );
      if (count) return { count, line: line.number };
    }
    return undefined;
  }

  private movesTowerTwice(): boolean {
    const { moves, disks } = this.heard;
    const heights = [0, 0, 0];
    return moves.to.subarray(0, -1).some((to, move) => {
      heights[moves.from[move]]--;
      return ++heights[to] === disks;
    });
  }

  private ofLists(): CheckDoubt[] {
    const { lists, clauses } = this.text;
    if (this.options.list !== undefined) return [];
    const rivals = lists.filter((list) => list !== this.heard.list).slice(-MOST_RIVALS);
    const doubts = rivals.flatMap((list): CheckDoubt[] => {
      const verdict = damageTo(list, clauses)
        ? undefined
        : this.otherVerdict({}, () => caseOf(list, this.text, this.isMove), true);
      const [number, line] = [lists.indexOf(list) + 1, clauses[list.entries[0].at].line.number];
      return verdict
        ? [
            {
              option: 'list',
              change: { list: number },
              message: WORDS.otherList(number, line, verdict),
              line,
            },
          ]
        : [];
    });
    return doubts.slice(-3);
  }

  /** A failed list would pass with a line more or some fewer, or read from right to left. */
  private ofOtherMoves(): CheckDoubt | undefined {
    const { list, moves } = this.heard;
    const { clauses } = this.text;
    if (this.verdict === 'optimal' || list.isOfStates) return undefined;
    const skeletonOf = ({ at }: Entry): unknown => clauses[at].phrase.form.skeleton;
    const verdictOf = (entries: Entry[]): CheckVerdict | undefined => {
      const verdict = this.otherVerdict({}, () => ({
        ...this.heard,
        moves: toMoves(entries, clauses),
      }));
      return verdict === 'unfinished' || entries.length < 3 ? undefined : verdict;
    };
    const doubt = (message: string, line?: number): CheckDoubt => ({
      option: 'trustReading',
      change: { trustReading: true },
      message,
      line,
    });

    const above = clauses[this.first - 1] as Clause | undefined;
    const samples = [...new Map(list.entries.map((entry) => [skeletonOf(entry), entry])).values()];
    const readings = (
      samples.length > 1 && list.entries[0].step === undefined ? samples.slice(0, 4) : []
    ).map((sample) => ({
      at: sample.at,
      entries: (): Entry[] =>
        list.entries.filter((entry) => skeletonOf(entry) !== skeletonOf(sample)),
    }));
    if (above?.phrase.form.hasRoute)
      readings.push({
        at: this.first - 1,
        entries: () => [entryOf(above, this.first - 1), ...list.entries],
      });
    for (const { at, entries } of readings) {
      const [verdict, line] = [verdictOf(entries()), clauses[at].line.number];
      if (verdict) return doubt(WORDS.otherMoves(line, verdict), line);
    }
    const isDirected = clauses[this.first].phrase.form.skeleton.wording.includes('>');
    const backward =
      isDirected || !list.entries[0].from
        ? undefined
        : this.otherVerdict(
            {},
            { ...this.heard, moves: { ...moves, from: moves.to, to: moves.from } },
          );
    return backward === 'optimal' && moves.to.length > 1
      ? doubt(WORDS.backward(backward))
      : undefined;
  }

  /** A line among or after the moves may add or correct one. */
  private ofPassedOverPegs(): CheckDoubt | undefined {
    const { clauses, lists } = this.text;
    const { list, moves, puzzle, judgement } = this.heard;
    const names = moves.names.map((name) => name.toLowerCase());
    const ends = [puzzle.start, judgement.goal].map(
      (position) => names[PEGS.indexOf(pegOf(position, 1))],
    );
    const echoes = (other: List): boolean =>
      !overlap(other, list) || other.entries.length === list.entries.length;
    const explained = new Set(
      lists
        .filter(echoes)
        .flatMap((other) => (other === list ? [] : other.entries.map(({ at }) => at))),
    );
    const isSuspect = (at: number): boolean => {
      const { form, numbers, text } = clauses[at].phrase;
      if (clauses[at].state || explained.has(at)) return false;
      const isNumbered =
        form.hasRoute ||
        form.cue === 'to' ||
        !!form.skeleton.kind ||
        /\b(?:peg|rod|tower) \d/i.test(text);
      const values = [
        ...form.mentions.map((name) => name.toLowerCase()),
        ...(isNumbered && form.mentions.length === 0 ? numbers.map(String) : []),
      ];
      const named = values.filter(
        (value) => names.includes(value) || (form.hasRoute && !/\d/.test(value)),
      );
      if (
        named.length === 0 ||
        (!form.hasRoute && !form.skeleton.kind && isBackground(clauses[at], list.entries.length))
      )
        return false;
      // A heading, or a closing sentence about the whole tower, is no move.
      return (
        !form.isStatement ||
        (at > this.last && !named.every((name) => ends.includes(name) || /\d/.test(name)))
      );
    };
    const after = Array.from(
      { length: clauses.length - this.last - 1 },
      (_, index) => this.last + 1 + index,
    );
    const at =
      list.entries.find((entry) => clauses[entry.at].phrase.form.saysMore)?.at ??
      gapsIn(list).find(isSuspect) ??
      after.find(isSuspect);
    const line = at === undefined ? undefined : clauses[at].line.number;
    return line
      ? {
          option: 'trustReading',
          change: { trustReading: true },
          message: WORDS.passedOverPegs(line),
          line,
        }
      : undefined;
  }

  /** The verdict of another reading, if it differs. An illegal one counts only if `mayFail`. */
  private otherVerdict(
    change: CheckOptions,
    other: Case | (() => Case) = this.heard,
    mayFail = false,
  ): CheckVerdict | undefined {
    try {
      const { verdict } = hear(typeof other === 'function' ? other() : other, {
        ...this.options,
        ...change,
      }).judgement;
      return verdict !== this.verdict && (mayFail || verdict !== 'illegal') ? verdict : undefined;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}
