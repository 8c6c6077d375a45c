import { checkMoves } from 'ngx-hanoi/core';
import type { Row } from './row';

const MAX_FIELDS = 200;
const ANSWER_NAME = /answer|response|completion|submission|prediction|generation/i;
/** A table of single moves may use these too. */
const TEXT_NAME = /(?:output|solution|text|content|moves|reply)$/i;
/** A prompt often shows an example. */
const PROMPT_NAME = /(?:prompt|question|input|instruction|system)s?$/i;
const REFERENCE_NAME = /reference|expected|gold|truth|target|correct|optimal/i;

/** What the first rows of a file show. */
export interface Survey {
  readonly fields: readonly string[];
  /** The fields that may be the answer, the likeliest first. */
  readonly candidates: readonly string[];
  /** The rows are whole answers, and not the moves of one list. */
  readonly hasAnswers: boolean;
}

export function survey(rows: readonly Row[]): Survey {
  const fields = [...new Set(rows.flatMap(({ values }) => [...values.keys()]))].slice(
    0,
    MAX_FIELDS,
  );
  const columns = fields.map((field) => {
    const texts = rows
      .map(({ values }) => values.get(field)?.trim() ?? '')
      .filter((text) => !/^(?:[\d.,-]*|true|false)$/i.test(text));
    const lists = texts.filter(holdsList).length;
    const isNamed = texts.length > 0 && ANSWER_NAME.test(field);
    const isText = texts.length > 0 && TEXT_NAME.test(field);
    const isPrompt = PROMPT_NAME.test(field);
    const isLong = texts.some((text) => text.split('\n', 5).length === 5);
    return {
      field,
      isCandidate: !isPrompt && (lists > 0 || isNamed || isText || isLong),
      hasAnswers: (isNamed && fields.length > 1) || isLong || lists > rows.length / 5,
      rank:
        4 * Number(!REFERENCE_NAME.test(field)) +
        2 * Number(lists > 0) +
        Number(isNamed) +
        Number(isText) / 2,
    };
  });
  return {
    fields,
    candidates: columns
      .filter(({ isCandidate }) => isCandidate)
      .sort((one, other) => other.rank - one.rank)
      .map(({ field }) => field),
    hasAnswers: columns.some(({ hasAnswers }) => hasAnswers),
  };
}

/** A position, such as `ABAC` or `[[3, 2], [1], []]`, can be misread as a few moves. */
export function holdsList(text: string): boolean {
  if (/^[\w|]*$/.test(text)) return false;
  const usual = checkMoves(text);
  const { moveCount = 0, illegalMove = Infinity } =
    usual.note.code === 'more-pegs' ? checkMoves(text, { pegs: usual.note.pegs }) : usual;
  return moveCount > 3 || (moveCount > 1 && illegalMove > 1);
}
