import { indentUnit } from '@codemirror/language';
import { EditorState, type Extension, type StateCommand } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { ODD_SPACE } from '../run/plan';

const INDENTED = /^(\t| +)(?=\s*[^\s*])/m;

/**
 * Indents with the unit that the program already uses, or else with `usual`. Enter copies the
 * line's indentation, and adds a level if the line matches `opens`.
 */
export function indentation(usual: string, opens: RegExp): Extension {
  const breakLine: StateCommand = ({ state, dispatch }) => {
    const { from } = state.selection.main;
    const before = state.sliceDoc(state.doc.lineAt(from).from, from);
    const indent = before.slice(0, before.length - before.trimStart().length);
    const step = indent.endsWith('\t') ? '\t' : state.facet(indentUnit);
    const text = state.lineBreak + indent + (opens.test(before) ? step : '');
    dispatch(
      state.update(state.replaceSelection(text), { scrollIntoView: true, userEvent: 'input' }),
    );
    return true;
  };
  return [
    indentUnit.compute(['doc'], ({ doc }) => INDENTED.exec(doc.toString())?.[1] ?? usual),
    keymap.of([{ key: 'Enter', run: breakLine, shift: breakLine }]),
  ];
}

/** Turns a non-breaking space into a plain one as it is pasted or typed. */
export const PLAIN_SPACES = EditorState.transactionFilter.of((transaction) => {
  const found = transaction.docChanged
    ? [...transaction.newDoc.toString().matchAll(ODD_SPACE)]
    : [];
  const changes = found.map(({ index }) => ({ from: index, to: index + 1, insert: ' ' }));
  return changes.length > 0 ? [transaction, { changes, sequential: true }] : transaction;
});
