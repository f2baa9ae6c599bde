import type { RoomClient } from '@skitter/engine/online';
import type { View } from '../app/app.ts';
import { append, MESSAGE_STYLE } from '../dom/element.ts';
import { stackAt } from '../dom/places.ts';
import type { OnlineOptions } from './online.ts';
import type { Session } from './session.ts';

const STYLE = `${MESSAGE_STYLE}flex:none;min-height:40px;margin-block:2px;padding:0 .8em;border:0;font:600 14px system-ui,sans-serif;opacity:.9;cursor:pointer;pointer-events:auto`;

/** The room in a few words. */
function summaryOf({ phase, code, members, seat, isCatchingUp, desyncTick }: RoomClient): string {
  if (phase === 'ended') return 'Not in a room';
  if (phase === 'connecting') return 'Connecting…';
  if (phase === 'reconnecting') return 'Reconnecting…';
  if (isCatchingUp) return 'Catching up…';
  if (desyncTick !== undefined) return 'Out of step';
  if (phase === 'waiting') return `${code} · waiting`;
  const players = members.filter((member) => member.seat !== null).length;
  const rematch = members.some(({ wantsRematch }) => wantsRematch) && 'rematch?';
  return `${code} · ${seat === null ? 'watching' : rematch || `${players || 1} playing`}`;
}

/** The view of the button that says how the room is, and opens the lobby. It has the class `skitter-room`. */
export const roomButton =
  (session: Session, { at = 'top right', showRoom }: OnlineOptions): View =>
  ({ field }) => {
    const element = append(stackAt(field, at), 'button', STYLE, {
      type: 'button',
      className: 'skitter-room',
      hidden: true,
      ariaLive: 'polite',
      onclick() {
        field.focus({ preventScroll: true });
        session.setOpen(true);
      },
    });
    let shown = '';
    return {
      name: 'roomButton',
      dispose: () => element.remove(),
      draw({ world }) {
        const { client, isOpen } = session;
        const isWanted = client?.phase !== 'playing' || (showRoom?.(world) ?? true);
        const text = client && !isOpen && isWanted ? summaryOf(client) : '';
        if (text !== shown) Object.assign(element, { textContent: text, hidden: !text });
        shown = text;
      },
    };
  };
