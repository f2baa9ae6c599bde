// What the page's address and the tab's storage remember of a room, so that a reload gets the same seat back.
import { tidyCode } from '@skitter/engine/online';

const ROOM_PARAMETERS = ['host', 'room', 'watch'];

function addressWithout(names: readonly string[]): URL {
  const url = new URL(location.href);
  for (const name of names) url.searchParams.delete(name);
  return url;
}

/** The link that others join by. The room supplies the seed, and they have no use for the inspector. */
export function linkTo(code: string): string {
  const url = addressWithout([...ROOM_PARAMETERS, 'seed', 'debug']);
  url.searchParams.set('room', code);
  return url.href;
}

export const isOnlyThisComputer = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** A sandboxed frame has no storage and cannot change its address. It can still play, but a reload leaves the room. */
function ifAllowed<V>(work: () => V): V | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const keyOf = (code: string): string => `skitter-room-${tidyCode(code)}`;

export const tokenFor = (code: string): string | undefined =>
  ifAllowed(() => sessionStorage.getItem(keyOf(code)) ?? undefined);

export function rememberRoom(code: string, token: string, isSpectator: boolean): void {
  const url = addressWithout(ROOM_PARAMETERS);
  url.searchParams.set('room', code);
  if (isSpectator) url.searchParams.set('watch', '');
  ifAllowed(() => history.replaceState(history.state, '', url));
  ifAllowed(() => sessionStorage.setItem(keyOf(code), token));
}

export function forgetRoom(): void {
  ifAllowed(() => history.replaceState(history.state, '', addressWithout(ROOM_PARAMETERS)));
}

export function relayUrl(given = 'relay'): string {
  const url = new URL(given, document.baseURI);
  if (!/^(http|ws)s?:$/.test(url.protocol))
    throw new Error('Online play needs a relay, and this page has not been given one.');
  return url.href.replace(/^http/, 'ws');
}

/** A bundler names each script after its contents, so these names change whenever any of the game's code does. */
export const buildOfPage = (): string =>
  [...document.querySelectorAll<HTMLScriptElement>('script[type=module][src]')]
    .map(({ src }) => new URL(src))
    .filter(({ origin }) => origin === location.origin)
    .map(({ pathname }) => pathname.split('/').pop())
    .join();
