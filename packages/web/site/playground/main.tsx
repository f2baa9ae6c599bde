import { notify } from '@skitter/web';
import { render } from 'preact';
import { keepPlayground } from '../offline/playground.ts';
import { defaultDraft, draftAt } from './addresses.ts';
import { Controls } from './controls.tsx';
import { downloadGame, share, showExamples, showMyGames } from './dialogs.tsx';
import { withRemedy } from './editor/completion.ts';
import { createEditor } from './editor/editor.ts';
import { headingOf } from './game-page.ts';
import { createPreview } from './preview.ts';
import type { Status } from './protocol.ts';
import { type Draft, openSavedGames, saveEdit } from './saved-games.ts';
import './playground.css';

/** An edit applies once the keys have rested for this long. */
const TYPING_PAUSE_MS = 500;

let draft: Draft = { code: '' };
/** The timer of an edit that has yet to apply. */
let typing: number | undefined;
/** The problem that the editor has underlined, as JSON. */
let marked: string | undefined;

const store = openSavedGames(() => downloadGame(draft.code));
const part = (selector: string): Element => document.querySelector(selector) as Element;

document.body.replaceChildren();
render(
  <div class="playground">
    <header>
      <a href="../" class="home">
        <span class="unseen">Skitter's arcade</span>
      </a>
      <h1>Playground</h1>
      <nav class="buttons" aria-label="Games">
        <button type="button" class="main" onClick={showExamples}>
          Examples
        </button>
        <button type="button" onClick={() => showMyGames(store)}>
          My games
        </button>
        <button type="button" onClick={() => share(draft.code).catch(({ message }) => notify(message))}>
          Share
        </button>
        <button type="button" onClick={() => downloadGame(draft.code)}>
          Download
        </button>
      </nav>
      <a href="../docs/playground.html" target="_blank" rel="noopener">
        Docs
      </a>
    </header>
    <main>
      <section class="code" aria-label="Editor" />
      <section class="preview" aria-label="Game">
        <div class="screen" />
        <div class="controls" />
      </section>
    </main>
  </div>,
  document.body,
);
const editor = createEditor(part('.code'), { onEdit, onRestart: restart });
const preview = createPreview(part('.screen'), show);

function show(status: Status): void {
  const problem = status.problem && { ...status.problem, message: withRemedy(status.problem.message) };
  // While the author types, a problem's line is that of older text.
  if (typing === undefined && JSON.stringify(problem) !== marked) {
    marked = JSON.stringify(problem);
    editor.mark(problem);
  }
  const controls = <Controls status={{ ...status, problem }} {...{ preview, restart }} goToLine={editor.goToLine} />;
  render(controls, part('.controls'));
}

function setDraft(next: Draft): void {
  draft = next;
  document.title = `${headingOf(draft.code).title} · Skitter playground`;
  if (draft.id && location.hash !== `#game=${draft.id}`) history.replaceState(null, '', `#game=${draft.id}`);
}

function stopTyping(): void {
  clearTimeout(typing);
  typing = undefined;
  marked = '';
}

function onEdit(code: string): void {
  const { id } = draft;
  setDraft(saveEdit(store, draft, code));
  if (id !== draft.id && store.read().some((game) => game.id === id))
    notify('Another tab has changed this game, so your edit is kept as a copy. Both are in My games.');
  stopTyping();
  typing = window.setTimeout(() => {
    stopTyping();
    preview.apply(code);
  }, TYPING_PAUSE_MS);
}

function restart(): void {
  stopTyping();
  preview.restart(draft.code);
  preview.focus();
}

/** Opens the game that the address names. If it cannot, it says why, and shows the author's own. */
async function openAddress(): Promise<void> {
  const { hash } = location;
  const found = await draftAt(hash, store.read()).catch((error: Error) => {
    notify(error.message);
    return defaultDraft(store.read());
  });
  if (hash !== location.hash) return;
  stopTyping();
  setDraft(found);
  editor.load(draft.code);
  preview.open(draft.code);
  preview.focus();
}

addEventListener('hashchange', openAddress);
addEventListener('beforeunload', (event) => draft.id && store.durability() === 'memory' && event.preventDefault());
openAddress();
if (import.meta.env.PROD) keepPlayground().catch((error) => console.warn('This page will not work offline.', error));
