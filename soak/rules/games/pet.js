import { MAX_PACE, MOODS, pet } from '@skitter/game';
import { must } from '../invariants.js';

const NAMES = ['', '  ', 'Ada', '<b>$&</b>', '{name}', '\u{1f990}'.repeat(40), '\ud800'];

export default {
  game: pet,
  most: { entities: 0, stateCharacters: 2000, snapshotBytes: 20_000 },
  features: [...MOODS.map((mood) => `mood ${mood}`), 'poisoned', 'starved', 'poisoned to death', 'fastest', 'slowest'],
  /** It neglects the pet in every other stretch. */
  command: (world, random) =>
    random.pick([
      world.tick % 10_000 < 5000 && random.chance(0.4) ? { type: 'feed' } : undefined,
      { type: 'speedUp' },
      { type: 'slowDown' },
      { type: 'compliment', name: random.pick(NAMES) },
      { type: 'mood', mood: random.pick(MOODS) },
    ]),
  outOfRange: ['', 'bored', '__proto__'].map((mood) => ({ type: 'mood', mood })),
  /** `start` begins a new life at any time, so it waits for death. */
  guide(frame, { state }, random) {
    if (state.mode === 'alive' && random.chance(0.998)) frame.pressed = [];
  },
  remember: ({ state }) => ({ ...state, lastPhrases: { ...state.lastPhrases } }),
  check({ state, events, input }, before, reach) {
    const { mode, points, pace } = state;
    must(Number.isInteger(points) && points >= 0 && (points === 0) === (mode === 'dead'), 'the pet dies at 0 points');
    must(
      Math.abs(pace) <= MAX_PACE && Math.abs(state.intervalMs * 1.25 ** pace - 1000) < 1e-6,
      'the interval follows the pace',
    );
    must(mode === 'alive' || !state.talking, 'only a living pet talks');
    if (before.mode !== 'alive' || input.pressed.length) return;
    const meal = events.find(({ type }) => type === 'ate');
    must(meal || [0, 1].includes(before.points - points), 'hunger costs one point at a time');
    if (meal?.poisoned) reach('poisoned');
    if (pace !== before.pace && Math.abs(pace) === MAX_PACE) reach(pace > 0 ? 'fastest' : 'slowest');
    if (mode === 'dead') return void reach(meal ? 'poisoned to death' : 'starved');
    const mood = input.commands[0]?.mood;
    if (!mood) return;
    must(state.message !== before.lastPhrases[mood], 'a mood never gives the same phrase twice running');
    reach(`mood ${mood}`);
  },
};
