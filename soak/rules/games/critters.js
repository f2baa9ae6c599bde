import { Kind, Position, Radius } from '@skitter/engine';
import { Critter, critters } from '@skitter/game';
import { countOf, isWithin, must } from '../invariants.js';

/** Columns are 32-bit floats. */
const SLACK = 1e-3;

export function expectOnField(world) {
  const { width, height } = world.game.size;
  const [{ x, y }, { value: radii }] = [world.columns(Position), world.columns(Radius)];
  for (const critter of world.query(Kind)) {
    const margin = radii[critter] - SLACK;
    must(
      isWithin(x[critter], margin, width - margin) && isWithin(y[critter], margin, height - margin),
      'a critter is wholly on the field',
    );
  }
}

export default {
  game: critters,
  most: { entities: 300, stateCharacters: 100, snapshotBytes: 20_000 },
  features: ['round 2', 'round 5'],
  /** Chance alone never clears a round, so most clicks go to the right kind. */
  guide(frame, world, random) {
    const { value: kinds } = world.columns(Kind);
    const targets = frame.clicks.length
      ? world.query(Kind).filter((critter) => kinds[critter] === world.state.tool)
      : [];
    if (targets.length && random.chance(0.98)) frame.clicks = [world.get(random.pick(targets), Position)];
  },
  check(world, before, reach) {
    const { events, state } = world;
    const { mode, round, tool } = state;
    const { value: kinds } = world.columns(Kind);
    const all = world.query(Kind);
    const good = all.filter((critter) => kinds[critter] === Critter.good).length;
    expectOnField(world);
    must(all.length - 2 * good === (tool === Critter.good ? 0 : 1), 'the tool in hand has a target');
    must((all.length === 0) === (mode === 'title' || mode === 'won'), 'a round is won when no critter is left');
    if (before.mode === 'scatter') must(!countOf(events, 'toolUsed'), 'clicks do nothing while critters scatter');
    if (!countOf(events, 'roundStarted')) return;
    must(all.length === 10 * round && tool === Critter.good, 'a round starts with the net and ten more critters');
    must(round === (before.mode === 'won' ? before.round + 1 : 1), 'only a win leads to the next round');
    if (round === 2 || round === 5) reach(`round ${round}`);
  },
};
