import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (colour: string): string => `color-mix(in srgb, var(${colour}) 16%, transparent)`;

export const EDITOR_LOOK = [
  EditorView.theme({
    '&': { position: 'absolute !important', inset: 0, borderRadius: 'inherit', overflow: 'hidden' },
    '&.cm-focused': { outline: '2px solid var(--mat-sys-primary)' },
    '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace' },
    '.cm-content': { caretColor: 'currentColor !important' },
    '.cm-gutters': { border: 0, background: 'none', color: 'var(--mat-sys-on-surface-variant)' },
    '.current': {
      background: tint('--mat-sys-primary'),
      outline: '1px solid var(--mat-sys-primary)',
    },
    '.faulty': { background: tint('--mat-sys-error'), outline: '1px solid var(--mat-sys-error)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--mat-sys-primary)', fontWeight: '700' },
      { tag: tags.comment, color: 'var(--mat-sys-on-surface-variant)', fontStyle: 'italic' },
      { tag: tags.literal, color: 'light-dark(#8a3d00, #ffc08a)' },
    ]),
  ),
];
