import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { unifiedMergeView } from '@codemirror/merge';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import { say } from '../../browser/widgets/say.ts';
import { element, setText } from '../../view/dom.ts';
import type { CodeLocation } from '../messages.ts';
import type { CodeStep, Files } from '../steps.ts';

const colors = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
    { tag: tags.keyword, color: 'var(--accent)' },
    { tag: tags.literal, color: 'var(--good)' },
    { tag: [tags.function(tags.name), tags.className, tags.typeName], color: 'var(--model)' },
  ]),
);
/** Marks the line with this number, until the next edit. 0 takes the mark off. */
const setErrorLine = StateEffect.define<number>();
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const number = effects.find((effect) => effect.is(setErrorLine))?.value;
    if (number) return Decoration.set(Decoration.line({ class: 'error-line' }).range(newDoc.line(number).from));
    return docChanged || number === 0 ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
// By default CodeMirror also scrolls the page, which on a narrow screen moves the trace or the checks out of view.
const scrollEditorOnly = EditorView.scrollHandler.of((view, { head }) => {
  if (!view.hasFocus) view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 2;
  return !view.hasFocus;
});
const KEYBOARD_HELP = 'Escape and then Tab leaves the editor.';

type OnEdit = (file: string, text: string) => void;

/** A step's files, in tabs. Each keeps its own cursor and history. */
export class CodePane {
  readonly tabs = element('div', { class: 'files', role: 'group', 'aria-label': 'Files', translate: 'no' });
  readonly #editor = new EditorView();
  readonly #caption = element('p');
  readonly element = element('div', { class: 'code' }, this.#editor.dom, this.#caption);
  readonly #onEdit: OnEdit;
  readonly #whyHidden: (file: string) => string | undefined;
  readonly #states = new Map<string, EditorState>();
  #solution: Files | undefined;
  #file = '';
  #isFileHidden = false;

  /** `whyHidden` gives the text to show in place of a file that the student may not read yet. */
  constructor(onEdit: OnEdit, whyHidden: (file: string) => string | undefined) {
    this.#whyHidden = whyHidden;
    this.#onEdit = onEdit;
  }

  get isComparing(): boolean {
    return this.#solution !== undefined;
  }

  open({ starter, given }: CodeStep, edits: Files): void {
    this.#states.clear();
    const hasFirstTodo = (file: string): number => Number(starter[file].includes('TODO 1'));
    const editable = Object.keys(starter).sort((a, b) => hasFirstTodo(b) - hasFirstTodo(a));
    for (const file of editable) this.#states.set(file, this.#createState(file, edits[file] ?? starter[file], true));
    for (const [file, text] of Object.entries(given)) this.#states.set(file, this.#createState(file, text, false));
    const tabs = [...this.#states.keys()].map((file) => {
      const tab = element('button', { type: 'button', class: file in given ? 'locked' : '', 'data-file': file }, file);
      tab.addEventListener('click', () => {
        this.#show(file);
        say(this.#caption);
      });
      return tab;
    });
    this.tabs.replaceChildren(...tabs);
    this.#solution = undefined;
    this.#show(editable[0]);
    this.#goToFirstTodo();
  }

  /** Shows the open file, if it was hidden and need be no longer. */
  revealFile(): void {
    if (!this.#isFileHidden || this.#whyHidden(this.#file)) return;
    this.#show(this.#file);
    this.#goToFirstTodo();
  }

  #goToFirstTodo(): void {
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
    say(this.#caption);
  }

  goTo({ file, line }: CodeLocation, takesFocus: boolean): void {
    if (!this.#states.has(file) || this.#solution) return;
    this.#show(file);
    const { to } = lineOf(this.#editor.state, line);
    this.#editor.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    if (takesFocus) this.#editor.focus();
  }

  /** Marks the line and its file's tab. It moves nothing, since the student may be typing. */
  markError({ file, line }: CodeLocation): void {
    const state = this.#states.get(file);
    if (!state) return;
    const marking = { effects: setErrorLine.of(lineOf(state, line).number) };
    if (state === this.#editor.state) this.#editor.dispatch(marking);
    else this.#states.set(file, state.update(marking).state);
    this.#drawTabs();
  }

  dispose(): void {
    this.#editor.destroy();
  }

  #clearErrorsOutside(edited: string): void {
    for (const [file, state] of this.#states)
      if (file !== edited) this.#states.set(file, state.update({ effects: setErrorLine.of(0) }).state);
    this.#drawTabs();
  }

  #drawTabs(): void {
    for (const tab of this.tabs.querySelectorAll('button')) {
      const file = tab.dataset.file as string;
      tab.ariaPressed = String(file === this.#file);
      tab.classList.toggle('failed', this.#states.get(file)?.field(errorLine).size !== 0);
    }
  }

  #show(file: string): void {
    const state = this.#states.get(file) as EditorState;
    const solved = this.#solution?.[file];
    this.#file = file;
    const diffView = unifiedMergeView({ original: state.doc, mergeControls: false, collapseUnchanged: { margin: 3 } });
    const reason = this.#whyHidden(file);
    this.#isFileHidden = reason !== undefined;
    if (reason) this.#editor.setState(this.#createState(file, reason, false, []));
    else this.#editor.setState(solved === undefined ? state : this.#createState(file, solved, false, diffView));
    this.#drawTabs();
    setText(this.#caption, reason ? 'This file is hidden for now.' : captionOf(state, solved));
  }

  /** A state with `standIn` extensions is shown in the file's place, and is never kept as the file. */
  #createState(file: string, doc: string, isEditable: boolean, standIn?: Extension): EditorState {
    const saveEdits = EditorView.updateListener.of(({ state, docChanged }) => {
      this.#states.set(file, state);
      if (!docChanged) return;
      // An edit here may mend an error in another file.
      this.#clearErrorsOutside(file);
      this.#onEdit(file, state.doc.toString());
    });
    const extensions = [
      basicSetup,
      javascript({ typescript: file.endsWith('.ts') }),
      colors,
      errorLine,
      scrollEditorOnly,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': `${file}. ${KEYBOARD_HELP}`, tabindex: '0' }),
      isEditable ? keymap.of([indentWithTab]) : EditorState.readOnly.of(true),
      standIn ?? saveEdits,
    ];
    return EditorState.create({ doc, extensions });
  }
}

/** A fault's line comes from the student's frame, so it may be any number. */
function lineOf({ doc }: EditorState, number: number) {
  return doc.line(Math.max(1, Math.min(Math.trunc(number) || 1, doc.lines)));
}

function captionOf({ readOnly, doc }: EditorState, solved: string | undefined): string {
  if (readOnly) return 'This file is only for reading. Yours have their names in bold.';
  if (solved === undefined) return `Checked as you type. ${KEYBOARD_HELP}`;
  if (solved === doc.toString()) return 'Your file is the same as the solution.';
  return 'Red lines are yours, and green ones the solution’s. Hide the solution to go on editing.';
}
