import type { TypesOf } from '@skitter/engine';
import type { Script } from '@skitter/engine/testing';
import { MOODS, pet } from '@skitter/game';

/** Tries every command, then speeds the pet up and lets it starve. The replay holds the data, so an owner's edit leaves it valid. */
export default {
  seed: 7,
  options: { data: pet.options.data },
  ticks: 3000,
  play({ tick, state }) {
    if (state.mode === 'title') return tick < 30 ? {} : { pressed: ['start'] };
    if (tick % 60) return {};
    const commands = [
      { type: 'compliment', name: '' },
      { type: 'compliment', name: '<b>$&' },
      ...MOODS.map((mood) => ({ type: 'mood', mood }) as const),
      { type: 'slowDown' },
      ...Array.from({ length: 6 }, () => ({ type: 'feed' }) as const),
    ] as const;
    return { commands: [commands[tick / 60 - 1] ?? { type: 'speedUp' }] };
  },
} satisfies Script<TypesOf<typeof pet>>;
