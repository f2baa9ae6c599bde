// The little that a page downloads before anybody asks to play online. The client and the lobby load on demand.
import type { AnyTypes, Types, World } from '@skitter/engine';
import type { RoomClient } from '@skitter/engine/online';
import type { App } from '../app/app.ts';
import { button } from '../dom/button.ts';
import type { Place } from '../dom/places.ts';
import type { Session } from './session.ts';

export interface OnlineOptions<T extends Types = AnyTypes> {
  /** The relay's address, such as `wss://games.example.com/relay`. Default: `relay`, beside the page. */
  readonly relay?: string;
  /** Options of the game that a room has, over those of the host's own run. */
  readonly options?: Partial<T['options']>;
  /** Where the "Play online" button goes, and then the room's own. Default `top right`. */
  readonly at?: Place;
  /** When the room's button shows, for a game in which it would be in the way of clicks. It always shows if the connection is lost. */
  showRoom?(world: World<T>): boolean;
  /** When "Play online" shows. Default: in the game's first mode. To use a button of your own, give false and call `openLobby`. */
  readonly offer?: false | ((world: World<T>) => boolean);
}

/** What `online` has added to one app. */
interface Attachment {
  readonly options: OnlineOptions;
  loading?: Promise<Session>;
  session?: Session;
}

const attachments = new WeakMap<App, Attachment>();

async function loadSession(app: App): Promise<Session> {
  const attachment = attachments.get(app);
  if (!attachment) throw new Error('To play online, give mount the option online: online().');
  attachment.loading ??= Promise.all([import('./session.ts'), app.ready]).then(
    ([{ createSession }]) => {
      attachment.session = createSession(app, attachment.options);
      return attachment.session;
    },
    (error) => {
      attachment.loading = undefined;
      throw error;
    },
  );
  return attachment.loading;
}

/**
 * Lets a game for several players be played online. It adds a "Play online" button and a lobby. A page whose address has
 * `?host` opens a room at once, and one with `?room=CODE` joins that room. Until then no server is contacted.
 *
 * @example
 * mount(duel, { bindings, views, online: online() });
 */
export function online<T extends Types = AnyTypes>(options?: NoInfer<OnlineOptions<T>>): { attach(app: App<T>): void };
export function online(options: OnlineOptions = {}): { attach(app: App): void } {
  const { at = 'top right', offer = ({ game, state }: World) => !game.modes.length || state.mode === game.modes[0] } =
    options;
  return {
    attach(app) {
      const { id, players } = app.simulation.game;
      if (!players) throw new Error(`To play ${id} online, declare its players: { min, max }.`);
      const attachment: Attachment = { options: { ...options, at } };
      attachments.set(app, attachment);
      if (offer)
        app.add(
          button('Play online', openLobby, {
            at,
            when: (world) => app.status !== 'online' && !attachment.session?.isOpen && offer(world),
          }),
        );
      const address = new URLSearchParams(location.search);
      if (!address.has('host') && !address.has('room')) return;
      const resume = app.wait();
      // `app.ready` is set once `mount` has returned.
      Promise.resolve(app)
        .then(loadSession)
        .then((session) => session.join({ code: address.get('room') ?? undefined, isSpectator: address.has('watch') }))
        .catch(app.fail)
        .finally(resume);
    },
  };
}

/** Shows the lobby of a game that has the `online` option: where a player opens or joins a room, or sees the one they are in. */
export async function openLobby(app: App): Promise<void> {
  (await loadSession(app)).setOpen(true);
}

/**
 * The room that a game is being played in, if any: for the local player's seat, the members' names and the confirmed mode.
 *
 * @example
 * const mySeat = roomOf(app)?.seat ?? 0;
 */
export const roomOf = <T extends Types>(app: App<T>): RoomClient<T> | undefined =>
  attachments.get(app)?.session?.client;
