import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
  signal,
  untracked,
} from '@angular/core';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { Compartment, EditorState, Transaction, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { LONGEST_PROGRAM, type Language } from '../run/plan';
import { EDITOR_LOOK } from './editor-look';
import { indentation, PLAIN_SPACES } from './whitespace';

const SYNTAX: Record<Language, Extension> = {
  python: [pythonLanguage, indentation('    ', /:\s*(#.*)?$/)],
  javascript: [javascriptLanguage, indentation('  ', /[{([]\s*(\/\/.*)?$/)],
};

export interface MarkedLine {
  readonly line: number;
  readonly isFault: boolean;
}

@Component({
  selector: 'app-code-editor',
  template: '',
  host: { translate: 'no', dir: 'ltr' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeEditor {
  readonly code = input.required<string>();
  readonly language = input.required<Language>();
  readonly label = input.required<string>();
  readonly mark = input<MarkedLine>();
  readonly codeChange = output<string>();
  readonly run = output();
  /** A change was refused, since it would make the program too long. */
  readonly overflow = output();

  private readonly view = signal<EditorView | undefined>(undefined);
  private readonly marks = new Compartment();

  constructor() {
    const parent = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // A new editor for each language and label, so that Undo never brings back another program.
    afterRenderEffect((onCleanup) => {
      const extensions = [SYNTAX[this.language()], this.extensions(this.label())];
      const view = new EditorView({ parent, extensions, doc: untracked(this.code) });
      this.view.set(view);
      onCleanup(() => view.destroy());
    });
    afterRenderEffect(() => {
      const [view, insert] = [this.view(), this.code()];
      if (!view || view.state.doc.toString() === insert) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: Transaction.remote.of(true), filter: false });
    });
    afterRenderEffect(() => {
      const [view, mark] = [this.view(), this.mark()];
      if (view) this.showMark(view, mark);
    });
  }

  private extensions(label: string): Extension {
    const run = (): boolean => (this.run.emit(), true);
    return [
      EDITOR_LOOK,
      PLAIN_SPACES,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      // Tab indents, but is no keyboard trap: after Escape, CodeMirror lets Tab move the focus.
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorState.changeFilter.of(({ newDoc, docChanged }) => {
        const fits = !docChanged || newDoc.length <= LONGEST_PROGRAM;
        if (!fits) this.overflow.emit();
        return fits;
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isTyped = (change: Transaction): boolean =>
          change.docChanged && !change.annotation(Transaction.remote);
        if (transactions.some(isTyped)) this.codeChange.emit(state.doc.toString());
      }),
      this.marks.of([]),
    ];
  }

  private showMark(view: EditorView, mark?: MarkedLine): void {
    const startIn = ({ doc }: EditorState): number =>
      doc.line(Math.min(mark?.line ?? 1, doc.lines)).from;
    const style = Decoration.line({ class: mark?.isFault ? 'faulty' : 'current' });
    const lines = EditorView.decorations.compute(['doc'], (state) =>
      Decoration.set(mark ? style.range(startIn(state)) : []),
    );
    view.dispatch({ effects: this.marks.reconfigure(lines) });
    if (!mark) return;
    // Not `scrollIntoView`, which would also scroll the page away from the board.
    const [{ top, bottom }, box] = [view.lineBlockAt(startIn(view.state)), view.scrollDOM];
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, bottom + 8 - box.clientHeight));
  }
}
