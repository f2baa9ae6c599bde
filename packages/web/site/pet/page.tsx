import './pet.css';
import { pet } from '@skitter/game';
import { clockText, onEvents, shake, sound, type View, whileLive } from '@skitter/web';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import type { Shell } from '../shell/shell.tsx';
import { countStreak, streakBadge, streakPitch } from '../shell/streak.ts';
import { hud, type PetTypes, petScreens, rules } from './panels.tsx';
import { createPuppet, type Puppet } from './puppet.ts';
import { scene } from './scene.tsx';
import { keepLongestLife } from './scores.ts';
import { sounds } from './sounds.ts';

/** Everything that shows the pet, in play and in a replay. The class `Pet` adds the buttons. */
export function petViews(shell: Shell, puppet: Puppet): View<PetTypes>[] {
  const streak = { count: 0 };
  return [
    countStreak<PetTypes>(streak, (event) => (event.type === 'ate' ? (event.poisoned ? 'ends' : 'adds') : undefined)),
    scene(puppet),
    streakBadge(streak, 'in a row', 'bottom right'),
    onEvents({ ate: ({ poisoned }, app) => poisoned && shake(app.field, 5) }),
    whileLive(keepLongestLife),
    hud(shell),
    petScreens(shell),
    shellPad(shell),
    sound(sounds, shell.volume, {
      cues: { ate: ({ poisoned }) => (poisoned ? undefined : { sound: 'munch', pitch: streakPitch(streak) }) },
    }),
  ];
}

const page: GamePage<PetTypes> = {
  game: pet,
  title: 'Digital Pet',
  help: (
    <>
      {rules}
      <ul>
        <li>
          <b>Speed up</b> and <b>Slow down</b> change how fast the food points run out.
        </li>
        <li>Type your name for a compliment, or ask for a mood.</li>
        <li>
          <kbd>Tab</kbd> moves between the buttons. <kbd>P</kbd> pauses.
        </li>
      </ul>
    </>
  ),
  fill: true,
  endModes: ['dead'],
  // Restart also works during a life.
  beginsNewRun: (from, to) => from === 'alive' && to === 'alive',
  outcome: ({ state: { mode, seconds } }) =>
    `Quince ${mode === 'dead' ? 'died' : 'was still alive'} at the age of ${clockText(seconds)}.`,
  views: (shell) => petViews(shell, createPuppet()),
};

export default page;
