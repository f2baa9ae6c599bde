import { MAX_PACE, MOODS, type Mood } from '@skitter/game';
import type { View } from '@skitter/web';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { panel } from '../shell/panel.ts';
import type { Shell } from '../shell/shell.tsx';
import type { PetTypes } from './panels.tsx';

interface Actions {
  start(): void;
  feed(): void;
  speedUp(): void;
  slowDown(): void;
  compliment(name: string): void;
  express(mood: Mood): void;
}

interface Situation {
  readonly mode: PetTypes['mode'];
  readonly pace: number;
  readonly isPaused: boolean;
}

function Buttons({ pet, mode, pace, isPaused }: Situation & { readonly pet: Actions }): JSX.Element {
  const name = useRef<HTMLInputElement>(null);
  const feed = useRef<HTMLButtonElement>(null);
  const disabled = mode !== 'alive' || isPaused;
  // The screen that had the focus has gone.
  useLayoutEffect(() => feed.current?.focus(), [disabled]);
  const restart = (): void => {
    pet.start();
    // Otherwise the next Space would end this life too.
    feed.current?.focus();
  };
  const compliment = (event: Event): void => {
    event.preventDefault();
    pet.compliment(name.current?.value ?? '');
  };
  // Whoever begins by typing their name expects Enter to go on.
  const startOnEnter = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === 'Enter' && !isComposing && mode === 'title' && !isPaused) pet.start();
  };
  return (
    <div class="pet-controls">
      <div>
        <button type="button" class="feed" ref={feed} disabled={disabled} onClick={() => pet.feed()}>
          Feed
        </button>
        <button type="button" disabled={disabled} aria-disabled={pace === -MAX_PACE} onClick={() => pet.slowDown()}>
          Slow down
        </button>
        <button type="button" disabled={disabled} aria-disabled={pace === MAX_PACE} onClick={() => pet.speedUp()}>
          Speed up
        </button>
        <button type="button" disabled={isPaused} onClick={restart}>
          {mode === 'title' ? 'Start' : 'Restart'}
        </button>
      </div>
      <div>
        {MOODS.map((mood) => (
          <button key={mood} type="button" class={mood} disabled={disabled} onClick={() => pet.express(mood)}>
            {mood[0].toUpperCase() + mood.slice(1)}
          </button>
        ))}
      </div>
      <form onSubmit={compliment}>
        <label for="pet-name">Your name</label>
        <input id="pet-name" ref={name} autocomplete="nickname" enterkeyhint="send" onKeyDown={startOnEnter} />
        <button type="submit" disabled={disabled}>
          Compliment
        </button>
      </form>
    </div>
  );
}

/** The view with the name field and the pet's buttons. They rest during a replay. */
export const controls = ({ footer }: Shell, pet: Actions): View<PetTypes> =>
  panel<PetTypes, Situation>(
    footer.appendChild(Object.assign(document.createElement('div'), { className: 'for-pad' })),
    ({ state: { mode, pace } }, { paused, status }) => ({ mode, pace, isPaused: paused || status === 'replaying' }),
    (situation) => <Buttons pet={pet} {...situation} />,
  );
