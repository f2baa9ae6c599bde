import { createSimulation, distance, Flash, Lifetime, Position, Velocity } from '@skitter/engine';
import { checkOnline, checkRestore, runUntil } from '@skitter/engine/testing';
import {
  Bug,
  Burrow,
  Butterfly,
  butterfliesFor,
  crowdOf,
  Drop,
  Fallen,
  Gardener,
  gardenerOf,
  MEADOW,
  Obstacle,
  Piece,
  Queen,
  secondsOf,
  spawnBug,
  stampede,
  UPGRADES,
} from '@skitter/game/stampede';
import { describe, expect, test } from 'vitest';
import { createCarefulBot, stillPlayer } from './stampede-bots.ts';

const isOver = ({ state }) => state.mode === 'won' || state.mode === 'lost';

/** A run that has just begun. The first wave is still seconds away, so a test meets only the bugs that it places. */
function begin(start = {}) {
  const simulation = createSimulation(stampede, { seed: 1, mode: 'playing', ...start });
  const { world } = simulation;
  const placeOf = (entity) => world.get(entity, Position);
  const hero = gardenerOf(world, 0);
  const beside = (dx, dy = 0) => ({ x: placeOf(hero).x + dx, y: placeOf(hero).y + dy });
  const run = (ticks, frame = {}) => Array.from({ length: ticks }, () => simulation.step(frame)).flat();
  const toughBug = (kind, place) => {
    const bug = spawnBug(world, kind, place);
    world.set(bug, Bug({ health: 1e6 }));
    return bug;
  };
  return { simulation, world, hero, placeOf, beside, run, toughBug };
}

const hitsIn = (events) => events.flatMap((event) => (event.type === 'bugsHit' ? event.hits : []));

describe('gardeners', () => {
  test('walk by keys or a stick, no faster on a diagonal, and faster in boots', () => {
    const walked = (frame, boots = 0) => {
      const { world, hero, placeOf, run } = begin();
      const from = placeOf(hero);
      world.state.ranks.boots = boots;
      run(30, frame);
      return distance(from, placeOf(hero));
    };
    const straight = walked({ held: ['left'] });
    expect(straight).toBeGreaterThan(70);
    expect(walked({ held: ['left', 'up'] })).toBeCloseTo(straight, 1);
    expect(walked({ axes: { x: 0.5 } })).toBeCloseTo(straight / 2, 1);
    expect(walked({ held: ['left'] }, 2)).toBeGreaterThan(straight * 1.15);
  });

  test('stay in the meadow, and out of obstacles', () => {
    const { world, hero, placeOf, run } = begin({ mode: 'title' });
    const rock = placeOf(world.query(Obstacle)[0]);
    world.teleport(hero, rock.x - 100, rock.y);
    run(40, { held: ['right'] });
    expect(distance(placeOf(hero), rock)).toBeGreaterThan(58);
    world.teleport(hero, MEADOW.width - 60, 100);
    run(60, { held: ['right', 'up'] });
    expect(placeOf(hero)).toEqual({ x: MEADOW.width - 40, y: 60 });
  });

  test('lose health to a touch twice a second at most, and the run ends when the last falls', () => {
    const { simulation, world, hero, beside, run, toughBug } = begin();
    run(120);
    toughBug(Piece.ant, beside(5));
    run(55);
    expect(world.get(hero, Gardener).health).toBe(84);
    world.set(hero, Gardener({ health: 1 }));
    expect(runUntil(simulation, isOver, { maxTicks: 40 })).toContainEqual(
      expect.objectContaining({ type: 'runEnded', isWon: false }),
    );
  });

  test('are revived by a friend who stands close, and not by one who is far', () => {
    const { world, hero, beside, run } = begin({ players: 2 });
    const moveFriend = (dx) => world.teleport(gardenerOf(world, 1), beside(dx).x, beside(dx).y);
    world.add(hero, Fallen());
    world.set(hero, Gardener({ health: 0 }));
    moveFriend(150);
    run(130);
    expect([world.has(hero, Fallen), world.state.mode]).toEqual([true, 'playing']);
    moveFriend(50);
    run(120);
    expect([world.has(hero, Fallen), world.get(hero, Gardener).health]).toEqual([false, 50]);
  });

  test('join beside a friend, and leave', () => {
    const { world, hero, placeOf, run } = begin();
    run(1, { players: [{}, {}, { joined: true }] });
    expect(distance(placeOf(hero), placeOf(gardenerOf(world, 2)))).toBeLessThan(100);
    run(1, { players: [{ left: true }] });
    expect(world.query(Gardener).map((gardener) => world.get(gardener, Gardener).player)).toEqual([2]);
  });
});

describe('bugs', () => {
  test('come from beyond the screen, by the dozen at first', () => {
    const { world, hero, placeOf, run } = begin();
    run(70);
    expect(world.count(Bug)).toBe(60);
    expect(Math.min(...world.query(Bug).map((bug) => distance(placeOf(bug), placeOf(hero))))).toBeGreaterThan(670);
  });

  test('chase the nearest gardener, and push each other apart', () => {
    const { world, placeOf, beside, run, toughBug } = begin({ players: 2 });
    world.teleport(gardenerOf(world, 1), beside(300).x, beside(300).y);
    const [first, second] = [toughBug(Piece.ant, beside(190)), toughBug(Piece.ant, beside(190, 1))];
    run(40);
    expect(placeOf(first).x).toBeGreaterThan(beside(210).x);
    expect(distance(placeOf(first), placeOf(second))).toBeGreaterThan(18);
  });

  test('differ: hoppers rest between leaps, wasps zigzag, and beetles are slower than ants', () => {
    const velocitiesOf = (kind) => {
      const { world, beside, run, toughBug } = begin();
      const bug = toughBug(kind, beside(0, -300));
      run(2);
      return Array.from({ length: 64 }, () => run(1) && world.get(bug, Velocity));
    };
    const [ant, hopper, beetle, wasp] = [Piece.ant, Piece.hopper, Piece.beetle, Piece.wasp].map(velocitiesOf);
    expect(beetle[9].y).toBeLessThan(ant[9].y);
    expect([hopper.some(({ y }) => y === 0), hopper.some(({ y }) => y > 200)]).toEqual([true, true]);
    expect([wasp.some(({ x }) => x > 50), wasp.some(({ x }) => x < -50)]).toEqual([true, true]);
  });

  test('dig up where a gardener stood, after a warning', () => {
    const { world, hero, placeOf, run } = begin({ options: { startSeconds: 15 } });
    run(1);
    expect(world.query(Burrow).map(placeOf)).toEqual([placeOf(hero)]);
    expect(run(75)).toContainEqual({ type: 'burrowOpened', ...placeOf(hero) });
  });

  test('have a queen at a minute and a half, who frees a cloud of butterflies', () => {
    const { simulation, world, beside, run } = begin({ options: { startSeconds: 90 } });
    expect(run(1)).toContainEqual({ type: 'waveBegan', wave: 6, hasQueen: true });
    const [queen] = world.query(Queen);
    world.add(queen, Position(beside(300)), Bug({ health: 1 }));
    runUntil(simulation, () => world.count(Queen) === 0, { maxTicks: 90 });
    expect(world.count(Butterfly)).toBeGreaterThanOrEqual(30);
  });

  test('number 5,000 in the last half minute, and 20,000 in an endless run', () => {
    const crowdAt = (options) => {
      const { world, run } = begin({ options });
      run(1);
      return world.count(Bug, Queen.not);
    };
    expect(crowdAt({ startSeconds: 286 })).toBe(5000);
    expect(crowdAt({ startSeconds: 500, endless: true })).toBe(20_000);
    expect(crowdOf(99, true)).toBe(20_000);
  });
});

describe('weapons', () => {
  test('the spray aims at the nearest bug, and a hit beats it or makes it flash', () => {
    const { world, beside, run, toughBug } = begin();
    const far = toughBug(Piece.beetle, beside(300));
    spawnBug(world, Piece.ant, beside(-150));
    expect(hitsIn(run(18))).toMatchObject([{ kind: Piece.ant, isBeaten: true }]);
    expect([world.state.beaten, world.get(far, Flash).untilTick]).toEqual([1, 0]);
    run(50);
    expect(world.get(far, Flash).untilTick).toBeGreaterThan(0);
  });

  function damageWith(ranks) {
    const { world, beside, run, toughBug } = begin();
    Object.assign(world.state.ranks, ranks);
    for (let bug = 0; bug < 60; bug++)
      toughBug(Piece.beetle, beside(130 + (bug % 6) * 36, Math.floor(bug / 6) * 36 - 160));
    return hitsIn(run(120)).reduce((sum, { damage }) => sum + damage, 0);
  }

  test.each(UPGRADES.filter((name) => name !== 'magnet' && name !== 'boots'))(
    '%s does more damage, and more again with soap',
    (name) => {
      const upgraded = damageWith({ [name]: 2 });
      expect(upgraded).toBeGreaterThan(damageWith({}) * 1.3);
      expect(damageWith({ [name]: 2, soap: 4 })).toBeGreaterThan(upgraded * 1.2);
    },
  );

  test('the spray rests while no bug is in range', () => {
    const { world, run } = begin();
    run(60);
    expect(world.count(Drop)).toBe(0);
  });
});

describe('levels', () => {
  function earnLevel(start) {
    const game = begin(start);
    game.world.state.butterflies = butterfliesFor(1);
    game.run(1);
    return game;
  }

  test('a butterfly flies to a gardener who is near, or who has a magnet', () => {
    const { world, beside, run } = begin();
    for (const dx of [90, 200])
      world.spawn(Butterfly(), Position(beside(dx)), Velocity(), Lifetime({ untilTick: 999 }));
    run(40);
    expect(world.state.butterflies).toBe(1);
    world.state.ranks.magnet = 2;
    run(40);
    expect(world.state.butterflies).toBe(2);
  });

  test('play waits for a choice of three', () => {
    const { world, run } = earnLevel({});
    const { offer, ticks } = world.state;
    expect(new Set(offer).size).toBe(3);
    run(30);
    expect(world.state).toMatchObject({ mode: 'choosing', ticks, level: 2 });
    run(1, { pressed: ['pick2'] });
    expect(world.state).toMatchObject({ mode: 'playing', ranks: { [offer[1]]: 1 }, offer: [] });
  });

  test('in a room play goes on, anyone picks, and a late second pick does not spend the next offer', () => {
    const { world, run } = earnLevel({ players: 2, options: { waitsForChoice: false } });
    const { offer } = world.state;
    world.state.butterflies = butterfliesFor(2);
    run(30);
    expect(world.state).toMatchObject({ mode: 'playing', ticks: 31, level: 3, offer });
    run(1, { players: [{}, { pressed: ['pick3'] }] });
    run(1, { pressed: ['pick1'] });
    expect(UPGRADES.filter((name) => world.state.ranks[name])).toEqual([offer[2]]);
    expect(world.state.offer).toHaveLength(3);
  });

  test('with every upgrade at its top rank, a level offers nothing and does not wait', () => {
    const { world, run } = begin();
    for (const name of UPGRADES) world.state.ranks[name] = 5;
    world.state.butterflies = butterfliesFor(1);
    run(2);
    expect(world.state).toMatchObject({ mode: 'playing', level: 2, offer: [] });
  });
});

describe('a run', () => {
  test('is won at five minutes, unless it is endless', () => {
    const modes = [false, true].map((endless) => {
      const { world, run } = begin({ options: { endless } });
      world.state.ticks = 300 * 60 - 2;
      run(3);
      return world.state.mode;
    });
    expect(modes).toEqual(['won', 'playing']);
  });

  test('sends the bugs running once it is won', () => {
    const { world, placeOf, beside, run, toughBug } = begin();
    const bug = toughBug(Piece.ant, beside(-100));
    world.state.ticks = 300 * 60 - 1;
    run(60);
    expect(placeOf(bug).x).toBeLessThan(beside(-400).x);
  });

  test('starts afresh, with the same seed only in a challenge', () => {
    const seeds = [false, true].map((keepsSeed) => {
      const { world, hero, run } = begin({ options: { keepsSeed } });
      world.add(hero, Fallen());
      run(40);
      run(1, { pressed: ['start'] });
      expect([world.state.mode, world.state.ticks, world.count(Bug), world.count(Fallen)]).toEqual([
        'playing',
        0,
        0,
        0,
      ]);
      return world.seed === 1;
    });
    expect(seeds).toEqual([false, true]);
  });

  test('can be made endless on the title', () => {
    const { world, run } = begin({ mode: 'title' });
    run(1, { pressed: ['switchLength'] });
    expect([world.state.mode, world.options.endless]).toEqual(['playing', true]);
  });

  test('cannot start after its end', () => {
    expect(() => begin({ options: { startSeconds: 300 } })).toThrow(
      /startSeconds must be a whole number from 0 to 299/,
    );
  });

  test('has the same future after a restore, with four players', () => {
    const play = ({ tick }) => ({
      players: [{ held: ['left'] }, { held: ['up'] }, { pressed: tick % 50 ? [] : ['pick1'] }, {}],
    });
    const options = { startSeconds: 45, waitsForChoice: false };
    checkRestore(stampede, { seed: 2, mode: 'playing', players: 4, options, ticks: 80, play });
  });

  test('is the same for every player over a bad network', () => {
    const recording = checkOnline(stampede, {
      players: 2,
      seconds: 6,
      options: { startSeconds: 15, waitsForChoice: false },
    });
    expect(recording.frames.length).toBeGreaterThan(360);
  });
});

describe('bots', () => {
  const finish = (start, play) => {
    const simulation = createSimulation(stampede, start);
    runUntil(simulation, isOver, { play });
    return simulation.world.state;
  };

  test.each([1, 2, 3, 4])('a player who stands still loses within a minute, on seed %i', (seed) => {
    const state = finish({ seed }, stillPlayer);
    expect(state.mode).toBe('lost');
    expect(secondsOf(state)).toBeLessThan(60);
  });

  test('a careful bot is alive and has chosen upgrades after a minute', () => {
    const simulation = createSimulation(stampede, { seed: 1 });
    runUntil(simulation, (world) => isOver(world) || secondsOf(world.state) === 60, { play: createCarefulBot() });
    expect(simulation.world.state.mode).toBe('playing');
    expect(simulation.world.state.level).toBeGreaterThan(4);
  });
});
