import { clamp, lerp, type Point } from '@skitter/engine';
import { prefersLessMotion, type View } from '@skitter/web';
import { render } from 'preact';
import room from './art/room.svg';
import { Figure } from './figure.tsx';
import { Crumbs, Flourish, Glow, type Meal } from './flourish.tsx';
import type { PetTypes } from './panels.tsx';
import type { Puppet } from './puppet.ts';

const BLINK_EVERY_SECONDS = 3.4;
const BLINK_SECONDS = 0.18;
const BOUNCE_SECONDS = 0.6;
const SICK_SECONDS = 2.5;
const MAX_CRUMBS = 40;
/** Where the eyes are, as shares of the field. */
const EYES = { x: 0.5, y: 0.62 };

/** 1 when something has just happened, fading to 0. */
const fading = (ageSeconds: number, seconds: number): number => clamp(1 - ageSeconds / seconds, 0, 1);

/** The view of the pet in its room. All its motion follows game time, so it stops for a pause, and at the pet's death. */
export const scene =
  (puppet: Puppet): View<PetTypes> =>
  (app) => {
    const { field, size, signal } = app;
    const element = field.appendChild(Object.assign(document.createElement('div'), { className: 'pet-scene' }));
    const gaze = { x: 0, y: 0 };
    let pointer: Point | null = null;
    let girth = 1;
    let spokeSeconds = -Infinity;
    let meals: Meal[] = [];
    let cue = '';

    // The pet also watches the pointer over the buttons, which are outside the field.
    const watch = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top } = field.getBoundingClientRect();
      pointer = { x: clientX - left, y: clientY - top };
    };
    for (const type of ['pointermove', 'pointerdown'] as const) addEventListener(type, watch, { signal });

    const look = (at: Point | null, amount: number): void => {
      const x = at ? at.x - size.width * EYES.x : 0;
      const y = at ? at.y - size.height * EYES.y : 0;
      const distance = Math.max(Math.hypot(x, y), 120);
      gaze.x = lerp(gaze.x, x / distance, amount);
      gaze.y = lerp(gaze.y, y / distance, amount);
    };

    return {
      name: 'scene',
      dispose() {
        render(null, element);
        element.remove();
      },
      draw({ world: { state }, pointer: recorded, seconds, deltaSeconds, events, jumped }) {
        const isDead = state.mode === 'dead';
        const lastCue = cue;
        cue = `${state.mode} ${state.face} ${state.talking} ${state.talkEndTick}`;
        if (cue !== lastCue) {
          puppet.tweenTo(state.face);
          puppet.setTalking(state.talking);
        } else if (isDead && !jumped) return;

        if (jumped) [spokeSeconds, meals] = [-Infinity, []];
        for (const event of events) {
          if (event.type === 'spoke' || event.type === 'paceChanged') spokeSeconds = seconds;
          if (event.type === 'ate') meals = [...meals.slice(1 - MAX_CRUMBS), { ...event, seconds }];
        }
        const meal = meals.at(-1);
        const stepSeconds = jumped || isDead ? Infinity : Math.max(0, deltaSeconds);
        const ease = 1 - Math.exp(-stepSeconds * 12);
        look(isDead ? null : app.status === 'replaying' ? recorded && app.toField(recorded) : pointer, ease);
        girth = lerp(girth, 0.88 + Math.min(state.points, 150) / 500, ease);

        const motion = isDead || prefersLessMotion() ? 0 : 1;
        const bounce = fading(seconds - spokeSeconds, BOUNCE_SECONDS);
        const face = puppet.advance(stepSeconds);
        const breath = Math.sin(seconds * 2.2) * 0.018 + Math.sin(bounce * 3 * Math.PI) * bounce * 0.1;
        const pose = {
          face,
          gaze,
          girth,
          isDead,
          stretch: 1 + motion * breath,
          hop: motion * face.joy * Math.abs(Math.sin(seconds * 6)) * 16,
          sway: motion * (Math.sin(seconds * 1.1) + face.rage * Math.sin(seconds * 45)),
          blink: Math.sin(Math.PI * fading((seconds + 1) % BLINK_EVERY_SECONDS, BLINK_SECONDS)),
          sickness: meal?.poisoned ? Math.min(1, 2 * fading(seconds - meal.seconds, SICK_SECONDS)) : 0,
        };
        const name = `Quince, ${isDead ? 'dead' : `looking ${state.face}`}`;
        render(
          <>
            <svg class="room" viewBox="-230 -460 460 520" preserveAspectRatio="xMidYMax" aria-hidden="true">
              <image href={room} x={-1600} y={-1200} width={3200} height={1280} />
            </svg>
            <svg viewBox="-230 -460 460 520" preserveAspectRatio="xMidYMax" role="img" aria-label={name}>
              <Crumbs meals={meals} />
              {motion > 0 && meal && <Glow {...meal} nowSeconds={seconds} />}
              <Figure {...pose} />
              {motion > 0 && meal && <Flourish {...meal} nowSeconds={seconds} />}
            </svg>
            <div class="speech" aria-live="polite">
              {state.message && <p key={state.talkEndTick}>{state.message}</p>}
            </div>
          </>,
          element,
        );
      },
    };
  };
