import '../shell/page.css';
import './replay.css';
import { decodeReplay, REPLAY_LIMITS, type Replay, verifyReplay, whyUnplayable } from '@skitter/engine/replay';
import { notify } from '@skitter/web';
import { render } from 'preact';
import { Lobby } from './lobby.tsx';
import { PAGES } from './pages.ts';

const lobby = document.body.appendChild(Object.assign(document.createElement('main'), { className: 'lobby' }));
const opened = { hasGame: false };

function showLobby(problem?: string, replay?: Replay): void {
  if (lobby.isConnected) render(<Lobby problem={problem} replay={replay} onFile={openFile} />, lobby);
  else if (problem) notify(problem);
}

async function openBytes(bytes: Uint8Array): Promise<void> {
  const replay = decodeReplay(bytes);
  // A game's styles cannot be unloaded, so the next file gets a fresh page.
  if (opened.hasGame) {
    history.replaceState(bytes, '');
    return location.reload();
  }
  const load = PAGES[`../${replay.game}/page.tsx`];
  if (!load) return showLobby(whyUnplayable(undefined, replay), replay);
  opened.hasGame = true;
  const [page, { showReplay }] = await Promise.all([load(), import('./theatre.tsx')]);
  const check = verifyReplay(page.game, replay);
  if (check.advance(0) && check.finish().status === 'unplayable') return showLobby(check.finish().message, replay);
  showReplay(page, replay, check);
  lobby.remove();
}

async function openFile(file: File): Promise<void> {
  try {
    if (file.size > REPLAY_LIMITS.fileBytes) {
      throw new Error(`It is too large for a replay: ${file.size} bytes, and the limit is ${REPLAY_LIMITS.fileBytes}.`);
    }
    await openBytes(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    showLobby(`${file.name}: ${(error as Error).message}`);
  }
}

addEventListener('dragover', (event) => {
  event.preventDefault();
  lobby.classList.add('dragging');
});
addEventListener('dragleave', () => lobby.classList.remove('dragging'));
addEventListener('drop', (event) => {
  event.preventDefault();
  lobby.classList.remove('dragging');
  const files = event.dataTransfer?.files ?? [];
  if (files.length === 1) openFile(files[0]);
  else showLobby('Drop one .replay file.');
});

showLobby();
const handedOver: unknown = history.state;
history.replaceState(null, '');
if (handedOver instanceof Uint8Array) openBytes(handedOver).catch((error) => showLobby(error.message));
