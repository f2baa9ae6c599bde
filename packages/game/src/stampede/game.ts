import {
  audio,
  defineGame,
  during,
  Kind,
  lifetimes,
  movement,
  moving,
  Position,
  Radius,
  separating,
  spatialIndex,
  type World,
} from '@skitter/engine';
import { ambush, chase, openBurrows, rout, sendWaves } from './bugs.ts';
import { Bug, declaration, Gardener, Obstacle, type Stampede, secondsOf } from './declaration.ts';
import { addGardener, gardenerOf, keepInMeadow, revive, standing, takeBites, walk } from './gardeners.ts';
import { gainLevel, lureButterflies, offerUpgrades, takePick } from './levels.ts';
import { MAX_RANK, MEADOW, Piece, RUN_SECONDS, TICKS_PER_TURN, UPGRADES } from './tables.ts';
import { useWeapons } from './weapons.ts';

/** One obstacle somewhere in each cell of a grid of four by three, which keeps them apart and the middle clear. */
function plantMeadow(world: World<Stampede>): void {
  const { random } = world;
  for (let cell = 0; cell < 12; cell++) {
    const x = (((cell % 4) + random.range(0.25, 0.75)) * MEADOW.width) / 4;
    const y = ((Math.floor(cell / 4) + random.range(0.25, 0.75)) * MEADOW.height) / 3;
    const kind = random.pick([Piece.rock, Piece.stump]);
    world.spawn(Obstacle(), Kind({ value: kind }), Position({ x, y }), Radius({ value: 46 }));
  }
}

/** Moves a run on to its `startSeconds`, with a level for each ten seconds and the upgrades in turn. */
function skipAhead({ state, options: { startSeconds, endless }, game }: World<Stampede>): void {
  const latest = endless ? 3600 : RUN_SECONDS - 1;
  if (!Number.isInteger(startSeconds) || startSeconds < 0 || startSeconds > latest) {
    throw new RangeError(`startSeconds must be a whole number from 0 to ${latest}, not ${startSeconds}.`);
  }
  const choices = Math.min(Math.floor(startSeconds / 10), UPGRADES.length * MAX_RANK);
  for (let choice = 0; choice < choices; choice++) state.ranks[UPGRADES[choice % UPGRADES.length]]++;
  state.level += choices;
  state.ticks = startSeconds * game.tickRate;
}

/** `switchLength` starts an endless run in place of a five-minute one, or the other way round. */
function awaitStart(world: World<Stampede>): void {
  const { state, options, inputs } = world;
  const isTitle = state.mode === 'title';
  if (!isTitle && world.secondsInMode < 0.4) return;
  const seed = isTitle || options.keepsSeed ? world.seed : undefined;
  const pressed = inputs.flatMap((input) => input.pressed);
  if (pressed.includes('switchLength')) {
    world.restart({ mode: 'playing', seed, options: { endless: !options.endless, startSeconds: 0 } });
  } else if (pressed.includes('start')) {
    if (isTitle) world.enter('playing');
    else world.restart({ mode: 'playing', seed });
  }
}

const separateBugs = separating({ only: [Bug], immovable: Obstacle });

function jostle(world: World<Stampede>): void {
  if (world.state.ticks % TICKS_PER_TURN !== 1) return;
  separateBugs(world);
  chase(world);
}

function fight(world: World<Stampede>): void {
  if (world.state.ticks % TICKS_PER_TURN !== 0) return;
  const bugs = spatialIndex(world, Bug);
  takeBites(world, bugs);
  useWeapons(world, bugs);
}

function keepTime(world: World<Stampede>): void {
  const { state, options } = world;
  state.ticks++;
  const isAnyoneUp = standing(world).length > 0;
  if (isAnyoneUp && (options.endless || secondsOf(state) < RUN_SECONDS)) return;
  world.emit('runEnded', { isWon: isAnyoneUp, beaten: state.beaten });
  world.enter(isAnyoneUp ? 'won' : 'lost');
}

/** One to four gardeners hold out for five minutes against thousands of bugs. */
export const stampede = defineGame({
  ...declaration,
  setup(world) {
    skipAhead(world);
    plantMeadow(world);
  },
  onEnter: { won: rout },
  onJoin: addGardener,
  onLeave: (world, player) => world.despawn(gardenerOf(world, player)),
  systems: [
    during(['title', 'won', 'lost'], awaitStart),
    during(['playing', 'choosing'], takePick),
    during('playing', [sendWaves, openBurrows, ambush]),
    during(['title', 'playing'], [walk, movement, separating({ only: [Gardener], immovable: Obstacle }), keepInMeadow]),
    during('playing', [jostle, fight, revive, lureButterflies, gainLevel, lifetimes, keepTime, offerUpgrades]),
    during('won', moving({ only: [Bug] })),
    audio<Stampede>({ music: { playing: 'theme', choosing: 'theme' } }),
  ],
});
