import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { unifiedMergeView } from '@codemirror/merge';
import { EditorState, type Extension, Prec } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import { element, setText } from '../../view/dom.ts';
import type { CodeLocation } from '../messages.ts';
import type { CourseStep, Files } from '../steps.ts';

// The theme's grey is too faint for the TODO comments, and its red names look like deleted lines of the diff.
const brighterColors = Prec.high(
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: '#c3ccd9', fontStyle: 'italic' },
      { tag: tags.name, color: '#f0f2f6' },
      { tag: tags.function(tags.name), color: '#8ac6f7' },
    ]),
  ),
);
// By default CodeMirror also scrolls the page, which on a narrow screen moves the trace or the checks out of view.
const scrollEditorOnly = EditorView.scrollHandler.of((view, { head }) => {
  if (!view.hasFocus) view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 2;
  return !view.hasFocus;
});
const KEYBOARD_HELP = 'Escape and then Tab leaves the editor.';

/** A step's files, in tabs. Each keeps its own cursor and history. */
export class CodePane {
  readonly tabs = element('div', { class: 'files', role: 'group', 'aria-label': 'Files' });
  readonly #editor = new EditorView();
  readonly #caption = element('p', { role: 'status' });
  readonly element = element('div', { class: 'code' }, this.#editor.dom, this.#caption);
  readonly #onEdit: (file: string, text: string) => void;
  readonly #states = new Map<string, EditorState>();
  #solution: Files | undefined;
  #file = '';

  constructor(onEdit: (file: string, text: string) => void) {
    this.#onEdit = onEdit;
  }

  get isComparing(): boolean {
    return this.#solution !== undefined;
  }

  open({ starter, given }: CourseStep, edits: Files): void {
    this.#states.clear();
    const hasFirstTodo = (file: string): number => Number(starter[file].includes('TODO 1'));
    const editable = Object.keys(starter).sort((a, b) => hasFirstTodo(b) - hasFirstTodo(a));
    for (const file of editable) this.#states.set(file, this.#createState(file, edits[file] ?? starter[file], true));
    for (const [file, text] of Object.entries(given)) this.#states.set(file, this.#createState(file, text, false));
    const tabs = [...this.#states.keys()].map((file) => {
      const tab = element('button', { type: 'button', class: file in given ? 'locked' : '', 'data-file': file }, file);
      tab.addEventListener('click', () => this.#show(file));
      return tab;
    });
    this.tabs.replaceChildren(...tabs);
    this.#solution = undefined;
    this.#show(editable[0]);
    const todo = this.#editor.state.doc.toString().indexOf('TODO 1');
    if (todo >= 0) this.goTo({ file: this.#file, line: this.#editor.state.doc.lineAt(todo).number }, false);
  }

  /** Shows how the files differ from a solution, or goes back to editing when passed undefined. */
  compareWith(solution: Files | undefined): void {
    this.#solution = solution;
    const differing = Object.keys(solution ?? {}).filter(
      (file) => solution?.[file] !== this.#states.get(file)?.doc.toString(),
    );
    this.#show(differing.includes(this.#file) ? this.#file : (differing[0] ?? this.#file));
  }

  goTo({ file, line }: CodeLocation, takesFocus: boolean): void {
    if (!this.#states.has(file) || this.#solution) return;
    this.#show(file);
    const { doc } = this.#editor.state;
    const { to } = doc.line(Math.max(1, Math.min(Math.trunc(line) || 1, doc.lines)));
    this.#editor.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    if (takesFocus) this.#editor.focus();
  }

  #show(file: string): void {
    const state = this.#states.get(file) as EditorState;
    const solved = this.#solution?.[file];
    this.#file = file;
    const diffView = unifiedMergeView({ original: state.doc, mergeControls: false, collapseUnchanged: { margin: 3 } });
    this.#editor.setState(solved === undefined ? state : this.#createState(file, solved, false, diffView));
    for (const tab of this.tabs.querySelectorAll('button')) tab.ariaPressed = String(tab.dataset.file === file);
    setText(this.#caption, captionOf(state, solved));
  }

  #createState(file: string, doc: string, isEditable: boolean, diffView?: Extension): EditorState {
    const saveEdits = EditorView.updateListener.of(({ state, docChanged }) => {
      this.#states.set(file, state);
      if (docChanged) this.#onEdit(file, state.doc.toString());
    });
    const extensions = [
      basicSetup,
      javascript({ typescript: file.endsWith('.ts') }),
      oneDark,
      brighterColors,
      scrollEditorOnly,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': `${file}. ${KEYBOARD_HELP}`, tabindex: '0' }),
      isEditable ? keymap.of([indentWithTab]) : EditorState.readOnly.of(true),
      diffView ?? saveEdits,
    ];
    return EditorState.create({ doc, extensions });
  }
}

function captionOf({ readOnly, doc }: EditorState, solved: string | undefined): string {
  if (readOnly) return 'This file is only for reading. Yours have their names in bold.';
  if (solved === undefined) return `Saved and checked as you type. ${KEYBOARD_HELP}`;
  if (solved === doc.toString()) return 'Your file is the same as the solution.';
  return 'Red lines are yours, and green ones the solution’s. Hide the solution to go on editing.';
}
