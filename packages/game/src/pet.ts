import { audio, clamp, defineGame, during, type TypesOf, type World } from '@skitter/engine';
import defaultData from './pet.json' with { type: 'json' };
import { checkPetData, MOODS, type Mood, NAME_MARKER, type PetData } from './pet-data.ts';

export type Face = 'neutral' | 'happy' | 'angry' | 'sad';

const START_POINTS = 60;
const PACE_FACTOR = 1.25;
/** How many steps the metabolism has each way. */
export const MAX_PACE = 6;
/** The hunger that one tick adds at pace 0. It is 20^6, so that it is whole at every pace and no rounding builds up. */
const BASE_APPETITE = 64_000_000;
const BASE_INTERVAL_MS = 1000;
const FACES: Record<Mood, Face> = { happy: 'happy', jokey: 'happy', angry: 'angry', sad: 'sad' };

const newLife = () => ({
  points: START_POINTS,
  /** Steps of the metabolism, from -6 (slowest) to 6. */
  pace: 0,
  /** The time that one point lasts. */
  intervalMs: BASE_INTERVAL_MS,
  appetite: BASE_APPETITE,
  /** Progress toward the next loss. */
  hunger: 0,
  /** How long the pet has lived. */
  seconds: 0,
  message: '',
  face: 'neutral' as Face,
  talking: false,
  talkEndTick: 0,
  lastPhrases: { happy: '', angry: '', sad: '', jokey: '' },
});

const declaration = defineGame({
  id: 'pet',
  size: { width: 800, height: 600 },
  capacity: 1,
  modes: ['title', 'alive', 'dead'],
  actions: ['start'],
  options: { data: defaultData as unknown as PetData },
  state({ data }) {
    checkPetData(data);
    return newLife();
  },
  commands: { feed: {}, speedUp: {}, slowDown: {}, compliment: { name: '' }, mood: { mood: 'happy' as Mood } },
  events: {
    spoke: { message: '', face: 'neutral' as Face },
    ate: { food: '', points: 0, poisoned: false },
    paceChanged: { faster: false },
    died: { seconds: 0 },
  },
  sounds: ['neutral', 'happy', 'angry', 'sad', 'munch', 'yuck', 'faster', 'slower', 'died', 'theme'],
});

type Pet = TypesOf<typeof declaration>;

/** New speech replaces old. The pet talks for about as long as its words take to read. */
function say(world: World<Pet>, message: string, face: Face): void {
  const talkEndTick = world.after(clamp(message.length / 22, 1.5, 4));
  Object.assign(world.state, { message, face, talking: true, talkEndTick });
  world.emit('spoke', { message, face });
}

/** `start` works in every mode, so it also cuts a life short. */
function awaitStart(world: World<Pet>): void {
  if (world.input.pressed.includes('start')) world.enter('alive');
}

function beginLife(world: World<Pet>): void {
  Object.assign(world.state, newLife());
  say(world, 'Ah, my audience! Did you bring snacks?', 'neutral');
}

/** Each interval costs a point. */
function digest(world: World<Pet>): void {
  const { state, game } = world;
  state.seconds = world.secondsInMode;
  if (state.seconds === 0) return;
  state.hunger += state.appetite;
  if (state.hunger < BASE_APPETITE * game.tickRate) return;
  state.hunger -= BASE_APPETITE * game.tickRate;
  state.points--;
}

function changePace(world: World<Pet>, faster: boolean): void {
  const { state } = world;
  if (state.pace === (faster ? MAX_PACE : -MAX_PACE)) return;
  state.pace += faster ? 1 : -1;
  state.appetite = faster ? state.appetite * PACE_FACTOR : state.appetite / PACE_FACTOR;
  state.intervalMs = (BASE_INTERVAL_MS * BASE_APPETITE) / state.appetite;
  world.emit('paceChanged', { faster });
}

function feed(world: World<Pet>): void {
  const { name, points, poisonChance } = world.random.pick(world.options.data.foods);
  const poisoned = world.random.chance(poisonChance);
  world.state.points = Math.max(0, world.state.points + (poisoned ? -points : points));
  world.emit('ate', { food: name, points, poisoned });
  const amount = `${points} ${points === 1 ? 'point' : 'points'}`;
  if (poisoned) say(world, `Poisoned! By ${name}! I lost ${amount}.`, 'sad');
  else say(world, `Mmm, ${name}! I gained ${amount}.`, 'happy');
}

function compliment(world: World<Pet>, name: string): void {
  if (!name.trim()) say(world, 'And whom do I have the honour of flattering? Please type your name.', 'neutral');
  else say(world, world.random.pick(world.options.data.compliments).split(NAME_MARKER).join(name), 'happy');
}

function express(world: World<Pet>, mood: Mood): void {
  if (!MOODS.includes(mood)) throw new RangeError(`The mood must be one of ${MOODS.join(', ')}, not "${mood}".`);
  const { lastPhrases } = world.state;
  const fresh = world.options.data.phrases.filter((it) => it.mood === mood && it.sentence !== lastPhrases[mood]);
  lastPhrases[mood] = world.random.pick(fresh).sentence;
  say(world, lastPhrases[mood], FACES[mood]);
}

function obey(world: World<Pet>): void {
  for (const command of world.input.commands) {
    if (world.state.points === 0) return;
    if (command.type === 'feed') feed(world);
    else if (command.type === 'compliment') compliment(world, command.name);
    else if (command.type === 'mood') express(world, command.mood);
    else changePace(world, command.type === 'speedUp');
  }
}

function fallSilent(world: World<Pet>): void {
  if (world.due(world.state.talkEndTick)) Object.assign(world.state, { face: 'neutral', talking: false });
}

function starve(world: World<Pet>): void {
  if (world.state.points > 0) return;
  if (!world.events.some(({ type }) => type === 'ate')) world.state.message = 'Remember me… round.';
  Object.assign(world.state, { face: 'sad', talking: false });
  world.emit('died', { seconds: world.state.seconds });
  world.enter('dead');
}

/** Keep a small, theatrical creature fed and flattered. */
export const pet = defineGame({
  ...declaration,
  onEnter: { alive: beginLife },
  systems: [
    awaitStart,
    during('alive', [digest, obey, fallSilent, starve]),
    audio<Pet>({
      cues: {
        spoke: ({ face }) => face,
        ate: ({ poisoned }) => (poisoned ? 'yuck' : 'munch'),
        paceChanged: ({ faster }) => (faster ? 'faster' : 'slower'),
        died: 'died',
      },
      music: { alive: 'theme' },
    }),
  ],
});
