import { bareValues, isKeyed, valuesAround } from './clause-values';
import type { Clause } from './clauses';
import { cueAt, type Cue } from './cues';
import type { Token } from './token';
import { ABOUT_PUZZLE, DENIAL, FRESH_START, OFFER } from './vocabulary';

/** What stays the same from move to move: the wording, and what each value in it is. */
export interface Skeleton {
  /** Where the values are in the clause, and what the wording says of each. */
  readonly offsets: readonly number[];
  readonly cues: readonly Cue[];
  /** Equal for skeletons whose values line up. */
  readonly layout: string;
  readonly words: readonly string[];
  /** Words ahead of a colon that set it apart from a plain move, such as "Goal" or "Note". */
  readonly label: string;
  /** What introduces a line of moves. */
  readonly intro: string;
  readonly hasNamedPegs: boolean;
  /** Whether an arrow or a known word says which way the disk goes. */
  readonly hasDirection: boolean;
  readonly isInline: boolean;
  /** Whether it stands inside a longer sentence. */
  readonly isMention: boolean;
  /** Whether the words before it offer it as the answer. */
  readonly isOffered: boolean;
  readonly opensLiteral: boolean;
  readonly isComment: boolean;
  readonly hasDots: boolean;
  /** Whether something that may be part of another move trails it. */
  readonly hasLooseEnd: boolean;
}

/** Describes a clause, or gives `undefined` if it speaks of several disks and so is no move. */
export function skeletonOf(line: readonly Token[], clause: Clause): Skeleton | undefined {
  const tokens = line.slice(clause.start, clause.end);
  const [first, second] = [clause.first, clause.second].map((at) => at - clause.start);
  const hasPegs = clause.second >= 0;
  const { isInline } = clause;
  const values = hasPegs ? valuesAround(tokens, first, second) : bareValues(tokens, isInline);
  if (values.length === 0) return undefined;
  const offsets = values.map(([at]) => at);
  const [head, last] = [Math.min(...offsets), Math.max(...offsets)];

  const lead = tokens.slice(0, head);
  const tail = tokens.slice(last + 1);
  const label = lead.findLastIndex(({ text }) => text === ':' || text === '=' || text === '?');
  const isIntroduced = isInline && clause.start === 0;
  const stop = tail.findIndex(({ kind }) => kind === 'mark');
  const trailing = stop < 0 ? tail : tail.slice(0, stop);
  const own = [...lead.slice(label + 1), ...tokens.slice(head, last + 1), ...trailing];
  const subject = isIntroduced ? tokens.slice(head, last + 1) : [...lead, ...own];
  const isTower = ({ text }: Token, at: number): boolean =>
    (text === 'tower' || text === 'stack') &&
    own[at + 1]?.sense === 'from' &&
    !own.some(({ sense }) => sense === 'disk');
  if (
    !isInline &&
    !isKeyed(tokens) &&
    (subject.some(({ sense }) => sense === 'disks') || own.some(isTower))
  )
    return undefined;

  const pegs = [tokens[first], tokens[second]];
  const isWording = (token: Token): boolean =>
    token.kind === 'word' && token.sense !== 'peg' && !token.family && !pegs.includes(token);
  const isObject = isKeyed(tokens);
  const words = isObject ? [] : own.filter(isWording).map(({ text }) => text);
  const between = first >= 0 ? tokens.slice(first + 1, second) : [];
  const hasDirection = hasPegs && cueAt(tokens, second) !== undefined;
  const link = hasDirection ? '>' : between.map((t) => (t.kind === 'mark' ? t.text : '')).join('');
  const hasNamedPegs = hasPegs && tokens[second].kind === 'word';
  const cues = values.map(([, cue]) => cue);
  const leadText = lead.map(({ text, kind }) => (kind === 'number' ? '1' : text)).join(' ');
  const labelWords = lead
    .slice(0, label + 1)
    .filter((token) => token.kind === 'word' && !token.sense);
  const isOffered = OFFER.test(leadText);
  return {
    offsets,
    cues,
    label:
      isObject || isOffered || FRESH_START.test(leadText)
        ? ''
        : labelWords.map(({ text }) => text).join(' '),
    layout: `${hasNamedPegs} ${tokens[second]?.family === 'word'} ${link} ${cues.join()}`,
    words,
    intro: isIntroduced && labelWords.length > 0 ? leadText : '',
    hasNamedPegs,
    hasDirection,
    isInline,
    isMention: !isOffered && lead.slice(label + 1).filter(isWording).length > 4,
    isOffered,
    opensLiteral: /(?:^|[:=] )[[({] [[({]/.test(leadText),
    isComment: /^(?:#(?! ?\d|$)|\/\/|%|;(?!$) ;)/.test(leadText),
    hasDots: (isIntroduced ? tokens.slice(head) : tokens).some(({ sense }) => sense === 'dots'),
    hasLooseEnd: !isObject && hasLooseEnd(lead, tail, clause),
  };
}

function hasLooseEnd(lead: Token[], tail: Token[], clause: Clause): boolean {
  if (!clause.isInline) return false;
  const stop = tail.findIndex(
    ({ text, sense }) => text === '.' || sense === 'close' || text === '(',
  );
  const rest = stop < 0 ? tail : tail.slice(0, stop);
  const isKeyed = rest.some(({ text }) => text === ':');
  const isArrow = ({ text }: Token): boolean => text === '>';
  const isStray = ({ kind, text }: Token): boolean =>
    kind === 'number' || text === '?' || (kind === 'word' && /^[a-c].?$|^.[a-c]$/.test(text));
  return (
    lead
      .slice(clause.start === 0 ? -3 : 0, -1)
      .some((t, i, all) => isArrow(t) && !!all[i - 1]?.family) ||
    (clause.start > 0 && lead.some(({ text }) => text === '?')) ||
    (!isKeyed && rest.some((token) => isArrow(token) || isStray(token)))
  );
}

/** Whether two skeletons are the same but for a word or two, such as a slip or a disk's colour. */
export function isAlike(one: Skeleton, other: Skeleton): boolean {
  if (one === other) return true;
  if (one.layout !== other.layout || one.isComment !== other.isComment) return false;
  if (one.label !== other.label) return false;
  const extra = one.words.filter((word) => !other.words.includes(word));
  const missing = other.words.filter((word) => !one.words.includes(word));
  if ([...extra, ...missing].some((word) => DENIAL.test(word) || ABOUT_PUZZLE.test(word)))
    return false;
  const slack = Math.min(one.words.length, other.words.length) >= 2 ? 2 : 0;
  return extra.length <= slack && missing.length <= slack;
}
