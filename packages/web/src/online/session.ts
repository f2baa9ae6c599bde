// Joins a mounted game to a room, and opens and closes the lobby as the room changes.
import { viewingOf } from '@skitter/engine';
import { joinRoom, type RoomClient, webSocketTransport } from '@skitter/engine/online';
import { h } from 'preact';
import type { App } from '../app/app.ts';
import { createDock } from '../history/dock.ts';
import { padMenus } from '../menus/pad-menus.ts';
import { createStore } from '../storage/store.ts';
import { buildOfPage, forgetRoom, relayUrl, rememberRoom, tokenFor } from './address.ts';
import { Lobby } from './lobby.tsx';
import type { OnlineOptions } from './online.ts';
import { roomButton } from './room-button.ts';
import { STYLE } from './style.ts';

/** A hidden tab gets no animation frames, so it follows the room this often. */
const HIDDEN_UPDATE_MS = 250;

/** One app's online play. */
export interface Session {
  readonly app: App;
  client?: RoomClient;
  /** Why the last try to join could not begin. */
  problem?: string;
  /** What the player last typed or followed a link to. */
  typedCode: string;
  readonly name: string;
  rename(name: string): void;
  join(choice: { readonly code?: string; readonly isSpectator?: boolean }): void;
  /** Leaves the room, and begins a run on this device. */
  playHere(): void;
  /** Whether the lobby is showing. */
  readonly isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

export function createSession(app: App, options: OnlineOptions): Session {
  const storedName = createStore({
    key: 'skitter-name',
    title: 'your name',
    initial: '',
    parse: String,
    persist: false,
  });
  const updateIfHidden = followWhileHidden(app);
  let lobby: AbortController | undefined;
  let isWatching = false;

  const session: Session = {
    app,
    typedCode: '',
    get isOpen() {
      return !!lobby;
    },
    get name() {
      return storedName.read();
    },
    rename(name) {
      storedName.update(() => name);
      session.client?.rename(name);
    },
    join({ code, isSpectator = false }) {
      if (app.signal.aborted) return;
      session.playHere();
      viewingOf(app.runner)?.close();
      Object.assign(session, { typedCode: code ?? '', problem: undefined });
      isWatching = isSpectator;
      try {
        session.client = joinRoom(app.runner, {
          transport: webSocketTransport(relayUrl(options.relay), WebSocket),
          code,
          options: options.options,
          token: code && tokenFor(code),
          name: session.name,
          isSpectator,
          build: buildOfPage(),
          onMessage: updateIfHidden,
        });
        app.paused = false;
      } catch (error) {
        session.problem = (error as Error).message;
      }
      exposeForDebugging(session);
      session.setOpen(true);
    },
    playHere() {
      if (!session.client) return;
      session.client.leave();
      session.client = app.input.onlinePlayer = undefined;
      forgetRoom();
      app.restart();
    },
    setOpen(isOpen) {
      if (isOpen === !!lobby || app.signal.aborted) return;
      // Nothing moves in a room that has ended, so closing the lobby there goes back to play on this device.
      if (!isOpen && (session.client?.ending || !session.client?.code)) session.playHere();
      lobby?.abort();
      lobby = isOpen ? showLobby(session) : undefined;
    },
  };

  app.signal.addEventListener('abort', () => {
    lobby?.abort();
    // After a hot reload the new app takes the same seat.
    session.client?.disconnect();
  });
  // A page that goes into the back-forward cache may come back, as after any lost connection.
  addEventListener('pagehide', ({ persisted }) => persisted || session.client?.disconnect(), { signal: app.signal });
  app.add(roomButton(session, options));
  const followRoom = createFollower(session, () => isWatching);
  app.add(() => ({ name: 'online', draw: followRoom }));
  return session;
}

/** Gives the function that looks at the room on each frame, and acts on what has changed. */
function createFollower(session: Session, isWatching: () => boolean): () => void {
  const { app } = session;
  const { modes } = app.simulation.game;
  let last: {
    client?: RoomClient;
    token?: string;
    isUnderWay?: boolean;
    /** Whether the player had a name on coming in. */
    hasName?: boolean;
    hasTrouble?: boolean;
    isEnded?: boolean;
    match?: number;
  } = {};
  return () => {
    const { client } = session;
    if (!client) return;
    // The game's own "new game" after the room has ended goes back to play on this device.
    if (app.status !== 'online') {
      session.client = app.input.onlinePlayer = undefined;
      return;
    }
    if (client !== last.client) last = { client, hasName: session.name !== '' };
    const { code, token, match, seat, ending } = client;
    app.input.onlinePlayer = seat ?? undefined;
    if (code && token && token !== last.token) rememberRoom(code, token, isWatching());

    // A host keeps the lobby, with its code, until the game gets going. A guest keeps it only to give a name.
    const hasBegun = modes.length > 0 ? client.confirmedMode !== modes[0] : app.simulation.world.players.length > 1;
    const isUnderWay = match > 0 && (hasBegun || (session.typedCode !== '' && last.hasName));
    const hasTrouble = client.desyncTick !== undefined;
    if (isUnderWay && (!last.isUnderWay || match !== last.match)) session.setOpen(false);
    if ((hasTrouble && !last.hasTrouble) || (ending && !last.isEnded)) session.setOpen(true);
    if (ending && !last.isEnded && ending.reason !== 'noRelay') forgetRoom();
    last = { ...last, token, isUnderWay, hasTrouble, isEnded: !!ending, match };
  };
}

/** Opens the lobby until the returned controller aborts. A game on this device waits behind it. */
function showLobby(session: Session): AbortController {
  const { app } = session;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const close = (): void => session.setOpen(false);
  const { root, refresh } = createDock(app, 'skitter-lobby', STYLE, () => h(Lobby, { session }), signal);
  refresh();
  addEventListener('keydown', ({ code }) => code === 'Escape' && close(), { signal });
  const resume = app.wait();
  const pads = app.add(padMenus({ scope: () => root.querySelector('section'), onBack: close }));
  signal.addEventListener('abort', () => {
    resume();
    pads.then((remove) => remove());
  });
  return lifetime;
}

/** Keeps a hidden tab in its room. Browsers slow its timers but not its sockets, so messages also call what this gives. */
function followWhileHidden(app: App): () => void {
  const { signal } = app;
  let updatedMs = 0;
  const isHiddenOnline = (): boolean => document.hidden && app.status === 'online';
  const update = (): void => {
    if (!isHiddenOnline() || performance.now() - updatedMs < HIDDEN_UPDATE_MS) return;
    updatedMs = performance.now();
    app.advance(0);
  };
  const timer = setInterval(update, HIDDEN_UPDATE_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  // One more tick tells the others at once that this player has let go.
  document.addEventListener('visibilitychange', () => isHiddenOnline() && app.step(), { signal });
  return update;
}

function exposeForDebugging({ client }: Session): void {
  if (!new URLSearchParams(location.search).has('debug')) return;
  const page = window as { skitter?: object };
  page.skitter = Object.assign(page.skitter ?? {}, { online: client });
}
