import { api } from 'virtual:playground';
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
} from '@codemirror/autocomplete';
import { completionPath } from '@codemirror/lang-javascript';
import type { ChangeSpec } from '@codemirror/state';
import { type EditorView, hoverTooltip } from '@codemirror/view';

/** A statement that takes names from the library, up to the end of its last name. */
const TAKING = /\bconst\s*\{([\w\s,:$]*?)[\s,]*\}\s*=\s*Skitter\b/dg;

/** The change that adds a name to `const { … } = Skitter`, unless it is there or is being typed there. */
function takeName(code: string, name: string, cursor: number): ChangeSpec {
  const statements = [...code.matchAll(TAKING)];
  const isThere = statements.some(
    ({ 0: text, 1: names, index }) =>
      names.split(/\W+/).includes(name) || (cursor > index && cursor < index + text.length),
  );
  if (isThere) return [];
  const last = statements.at(-1);
  if (last) return { from: last.indices?.[1]?.[1] ?? 0, insert: `${last[1].trim() ? ',' : ''} ${name}` };
  // The first line may be the game's title.
  return { from: /^\/\/.*\n/.exec(code)?.[0].length ?? 0, insert: `const { ${name} } = Skitter;\n` };
}

function applyAndTake(view: EditorView, completion: Completion, from: number, to: number): void {
  const { label } = completion;
  view.dispatch({ ...insertCompletionText(view.state, label, from, to), annotations: pickedCompletion.of(completion) });
  const { doc, selection } = view.state;
  view.dispatch({ changes: takeName(doc.toString(), label, selection.main.head) });
}

const namesUnder = (owner: string): readonly Completion[] => (Object.hasOwn(api, owner) ? api[owner] : []);

/** Offers the library's names, and the members of `world`, `app` and the others that go by their usual names. */
export function completeSkitter(context: CompletionContext): CompletionResult | null {
  const found = completionPath(context);
  if (!found || (!found.name && !found.path.length && !context.explicit)) return null;
  const owner = found.path.at(-1);
  const options = owner ? namesUnder(owner) : api.Skitter.map((name) => ({ ...name, apply: applyAndTake }));
  return { from: context.pos - found.name.length, options, validFor: /^\w*$/ };
}

/** Shows a name's one-line doc while the pointer rests on it. */
export const docsOnHover = hoverTooltip(({ state }, position) => {
  const word = state.wordAt(position);
  if (!word) return null;
  const before = state.sliceDoc(Math.max(0, word.from - 20), word.from);
  const owner = before.endsWith('.') ? /(\w*)\.$/.exec(before)?.[1] : 'Skitter';
  const name = namesUnder(owner ?? '').find(({ label }) => label === state.sliceDoc(word.from, word.to));
  if (!name?.info) return null;
  const dom = Object.assign(document.createElement('p'), { className: 'doc', textContent: name.info });
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
});

/** Adds the remedy to the error that comes of using one of the library's names without taking it. */
export function withRemedy(message: string): string {
  const name = /(\w+) is not defined|find variable: (\w+)/.exec(message)?.slice(1).join('');
  const isOurs = api.Skitter.some(({ label }) => label === name);
  return isOurs ? `${message}. Add it at the top: const { ${name} } = Skitter;` : message;
}
