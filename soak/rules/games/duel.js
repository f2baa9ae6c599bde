import { Kind, Position } from '@skitter/engine';
import { crittersDuel } from '@skitter/game';
import { countOf, must } from '../invariants.js';
import { expectOnField } from './critters.js';

const totalPoints = ({ state }) => state.duellists.reduce((sum, { points }) => sum + points, 0);

export default {
  game: crittersDuel,
  most: { entities: 60, stateCharacters: 500, snapshotBytes: 20_000 },
  features: ['round 4', 'last call'],
  /** Chance alone seldom clears a round, so most clicks go to a critter. */
  guide({ players }, world, random) {
    // The soak's unsound input goes to the first seat, and an empty seat's pointer is never read.
    players[0] = { ...players[0], left: false };
    const critters = world.query(Kind);
    for (const frame of players) {
      if (frame.clicks?.length && critters.length && random.chance(0.7))
        frame.clicks = [world.get(random.pick(critters), Position)];
    }
  },
  remember: (world) => ({ mode: world.state.mode, points: totalPoints(world), players: `${world.players}` }),
  check(world, before, reach) {
    const { events, state, players } = world;
    expectOnField(world);
    must(
      state.winners.every((winner) => players.includes(winner)),
      'only a seated player is a winner',
    );
    must(players.length >= 2 || state.mode === 'title' || state.mode === 'over', 'nobody duels alone');
    if (before.mode !== 'playing') must(!countOf(events, 'toolUsed'), 'clicks do nothing outside a round');
    else if (before.players === `${players}`)
      must(totalPoints(world) === before.points + countOf(events, 'critterRemoved'), 'each right hit scores one');
    if (state.lastCallTick) reach('last call');
    if (countOf(events, 'roundStarted') && state.round === 4) reach('round 4');
  },
};
