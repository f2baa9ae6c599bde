import { type AnyTypes, clamp, type Types } from '@skitter/engine';
import type { App, View } from '../app/app.ts';
import { type Reactions, react } from '../app/reactions.ts';
import { connectedPads } from '../input/pads.ts';

export interface Rumble {
  /** From 0 to 1. Default 0.6. */
  readonly strength?: number;
  /** At most 5. Default 0.15. */
  readonly seconds?: number;
  /** Whose pad shakes, counted from 0. Default: every player's. */
  readonly player?: number;
}

/** The browser's indexes of the pads that a player, or everyone, is using. */
function padsOf({ input: { pads, onlinePlayer }, status }: App, player: number | undefined): number[] {
  const used = pads.filter((index) => index !== undefined);
  if (player === undefined) return used;
  if (status === 'online') return player === onlinePlayer ? used : [];
  return used.filter((index) => index === pads[player]);
}

/**
 * The view that answers events by shaking the gamepad that a player is using. Where a pad or a browser cannot, nothing happens.
 *
 * @example
 * rumble({ crashed: ({ player }) => ({ strength: 1, seconds: 0.3, player }) });
 */
export function rumble<T extends Types = AnyTypes>(rumbles: NoInfer<Reactions<T, Rumble | undefined>>): View<T>;
export function rumble(rumbles: Reactions<AnyTypes, Rumble | undefined>): View {
  return (app) => {
    /** What each pad is playing. A new effect ends the last, so a weaker one has to wait. */
    const playing = new Map<number, { strength: number; untilMs: number }>();
    return {
      name: 'rumble',
      draw(frame) {
        for (const wanted of react(rumbles, frame, app)) {
          if (!wanted) continue;
          const strength = clamp(wanted.strength ?? 0.6, 0, 1);
          const duration = clamp(wanted.seconds ?? 0.15, 0, 5) * 1000;
          for (const index of padsOf(app, wanted.player)) {
            const last = playing.get(index);
            const nowMs = performance.now();
            if (last && nowMs < last.untilMs && strength <= last.strength) continue;
            playing.set(index, { strength, untilMs: nowMs + duration });
            const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
            connectedPads()
              .get(index)
              ?.vibrationActuator?.playEffect('dual-rumble', effect)
              .catch(() => {});
          }
        }
      },
    };
  };
}
