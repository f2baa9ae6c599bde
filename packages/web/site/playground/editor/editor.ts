import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type Line } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Problem } from '../protocol.ts';
import { completeSkitter, docsOnHover } from './completion.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--plum-deep)', fontWeight: '700' },
  { tag: [tags.string, tags.regexp], color: 'var(--leaf-deep)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--berry-deep)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--sky-deep)' },
  { tag: tags.comment, color: 'var(--sun-deep)', fontStyle: 'italic' },
]);

export interface Editor {
  /** Shows another game, with an undo history of its own. */
  load(code: string): void;
  /** Underlines a problem's line, or with none, nothing. */
  mark(problem?: Problem): void;
  goToLine(line: number): void;
}

interface EditorListeners {
  onEdit(code: string): void;
  onRestart(): void;
}

const lineAt = ({ doc }: EditorState, line: number): Line => doc.line(Math.max(1, Math.min(line, doc.lines)));

export function createEditor(parent: Element, { onEdit, onRestart }: EditorListeners): Editor {
  const restart = (): boolean => {
    onRestart();
    return true;
  };
  const extensions: Extension = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    search({ top: true }),
    javascript(),
    javascriptLanguage.data.of({ autocomplete: completeSkitter }),
    docsOnHover,
    syntaxHighlighting(COLOURS),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    keymap.of([
      { key: 'Mod-Enter', run: restart },
      // Each edit is saved already, and the browser's dialog would save the wrong thing.
      { key: 'Mod-s', run: () => true },
      { key: 'Tab', run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
    ]),
  ];
  const view = new EditorView({ parent });

  return {
    load(doc) {
      view.setState(EditorState.create({ doc, extensions }));
      view.scrollDOM.scrollTop = 0;
    },
    mark(problem) {
      const lines = problem?.line ? [lineAt(view.state, problem.line)] : [];
      const diagnostics = lines.map(({ from, to, text }) => ({
        from: from + text.length - text.trimStart().length,
        to,
        severity: 'error' as const,
        message: problem?.message ?? '',
      }));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goToLine(line) {
      const anchor = lineAt(view.state, line).to;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.focus();
    },
  };
}
