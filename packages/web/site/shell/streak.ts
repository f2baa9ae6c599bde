import type { Types } from '@skitter/engine';
import { animateElement, type Frame, label, type View } from '@skitter/web';

/** Successes in a row. It is only for show: the rules know nothing of it, and a seek forgets it. */
export interface Streak {
  count: number;
}

type EventOf<T extends Types> = Frame<T>['events'][number];

/** A shorter run is not worth a badge. */
const SHOWN_FROM = 3;
const MAX_SEMITONES = 12;

/** The view that counts a streak from a game's events. List it before the views that show it. */
export const countStreak =
  <T extends Types>(
    streak: Streak,
    judge: (event: EventOf<T>, next?: EventOf<T>) => 'adds' | 'ends' | undefined,
  ): View<T> =>
  () => ({
    name: 'countStreak',
    draw({ events, jumped }) {
      if (jumped) streak.count = 0;
      for (const [at, event] of events.entries()) {
        const verdict = judge(event, events[at + 1]);
        if (verdict) streak.count = verdict === 'adds' ? streak.count + 1 : 0;
      }
    },
  });

/** A pitch that climbs by a semitone with each success. */
export const streakPitch = ({ count }: Streak): number => 2 ** (Math.min(Math.max(0, count - 1), MAX_SEMITONES) / 12);

/** The view of a badge such as "5 in a row", which jumps as it grows. */
export const streakBadge =
  (streak: Streak, words = 'in a row', at: 'top right' | 'bottom right' = 'top right'): View =>
  async (app) => {
    const text = (): string => (streak.count >= SHOWN_FROM ? `${streak.count} ${words}` : '');
    const parts = await label(text, { at, className: 'streak' })(app);
    const badge = app.field.querySelector('.streak') as Element;
    let shownCount = 0;
    return {
      ...parts,
      draw(frame) {
        parts.draw?.(frame);
        if (streak.count > shownCount) animateElement(badge, { scale: [1.35, 1], rotate: ['-6deg', '0deg'] }, 220);
        shownCount = streak.count;
      },
    };
  };
