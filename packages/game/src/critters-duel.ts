import {
  audio,
  bounce,
  defineGame,
  during,
  type Entity,
  Kind,
  movement,
  Position,
  Radius,
  type TypesOf,
  Velocity,
  type World,
} from '@skitter/engine';
import { Critter, HUNT_CUES, releaseCritters } from './critters.ts';

/** The numbers that a page needs to explain the duel. */
export const DUEL = {
  /** The match is the best of this many. If the lead is shared after them, it goes on until it is not. */
  rounds: 5,
  stunSeconds: 2,
  scatterSeconds: 3,
  /** Once somebody has no target left, the others have this long for each hit, so that nobody can stall the round. */
  lastCallSeconds: 8,
  breakSeconds: 4,
} as const;

const PLAYERS = { min: 2, max: 4 };
/** A pair is a butterfly and a bug. */
const PAIRS_PER_PLAYER = 4;
const PAIRS_PER_ROUND = 2;

/** A player as a round begins. `tool` is the kind of critter that it removes. */
const freshHand = () => ({ tool: Critter.good as number, points: 0, stunnedUntilTick: 0 });
const newDuellist = () => ({ ...freshHand(), roundsWon: 0 });

const declaration = defineGame({
  id: 'duel',
  size: { width: 1280, height: 720 },
  players: PLAYERS,
  components: [Position, Velocity, Radius, Kind],
  modes: ['title', 'scatter', 'playing', 'break', 'over'],
  actions: ['start'],
  state: () => ({
    round: 0,
    /** One for each seat, taken or not. */
    duellists: Array.from({ length: PLAYERS.max }, newDuellist),
    /** Who won the last round, or the match once it is over. */
    winners: [] as number[],
    /** Whether the match ended because too few players were left. */
    isWalkover: false,
    /** When the round ends unless somebody scores. It is 0 while every player has a target. */
    lastCallTick: 0,
  }),
  events: {
    roundStarted: { round: 0 },
    toolUsed: { player: 0, tool: 0, x: 0, y: 0 },
    /** Players who share a critter get one each. */
    critterRemoved: { player: 0, kind: 0, x: 0, y: 0 },
    stunned: { player: 0, x: 0, y: 0 },
    roundWon: { round: 0 },
  },
  sounds: ['net', 'spray', 'catch', 'kill', 'gameOver', 'roundWon', 'theme'],
});

type Duel = TypesOf<typeof declaration>;

/** Nobody inherits the score, the stun or the win of the seat's last player. */
function clearSeat({ state }: World<Duel>, player: number): void {
  state.duellists[player] = newDuellist();
  state.winners = state.winners.filter((winner) => winner !== player);
}

function awaitStart(world: World<Duel>): void {
  const isAsked = world.inputs.some(({ pressed }) => pressed.includes('start'));
  if (isAsked && world.players.length >= PLAYERS.min) world.enter('scatter');
}

function startRound(world: World<Duel>): void {
  const { state } = world;
  state.round++;
  state.winners = [];
  for (const duellist of state.duellists) Object.assign(duellist, freshHand());
  const pairs = PAIRS_PER_PLAYER * world.players.length + PAIRS_PER_ROUND * Math.min(state.round, DUEL.rounds);
  // One more butterfly makes the total odd, so two players seldom draw.
  releaseCritters(world, 2 * pairs + 1);
  world.emit('roundStarted', { round: state.round });
}

/** Uses one player's tool for each of their clicks, and gives the critters that they hit. It removes none. */
function useTool(world: World<Duel>, player: number): Entity[] {
  const duellist = world.state.duellists[player];
  const { value: kinds } = world.columns(Kind);
  const hits: Entity[] = [];
  for (const { x, y, button, targets } of world.inputs[player].clicks) {
    if (button !== 0 || !world.due(duellist.stunnedUntilTick)) continue;
    const { tool } = duellist;
    world.emit('toolUsed', { player, tool, x, y });
    const under = targets.filter((target) => !hits.includes(target));
    const critter = under.find((target) => kinds[target] === tool);
    if (critter) {
      hits.push(critter);
      duellist.points++;
      duellist.tool = tool === Critter.good ? Critter.bad : Critter.good;
      world.emit('critterRemoved', { player, kind: tool, x, y });
    } else if (under.length > 0) {
      duellist.stunnedUntilTick = world.after(DUEL.stunSeconds);
      world.emit('stunned', { player, x, y });
    }
  }
  return hits;
}

/** Everybody is judged against the same field, so the order of seats decides nothing: two who hit one critter both score. */
function hit(world: World<Duel>): void {
  const hits = new Set(world.players.flatMap((player) => useTool(world, player)));
  for (const critter of hits) world.despawn(critter);
  if (hits.size > 0) world.state.lastCallTick = 0;
}

function hasTarget(world: World<Duel>, player: number): boolean {
  const { value: kinds } = world.columns(Kind);
  return world.query(Kind).some((critter) => kinds[critter] === world.state.duellists[player].tool);
}

function watchTargets(world: World<Duel>): void {
  const { state, players } = world;
  const hunters = players.filter((player) => hasTarget(world, player)).length;
  state.lastCallTick = hunters === players.length ? 0 : state.lastCallTick || world.after(DUEL.lastCallSeconds);
  if (hunters === 0 || (state.lastCallTick && world.due(state.lastCallTick))) endRound(world);
}

/** The most points win the round, and equal leaders all do. The match is over once its leader cannot be caught. */
function endRound(world: World<Duel>): void {
  const { state, players } = world;
  const { duellists, round } = state;
  const mostPoints = Math.max(...players.map((player) => duellists[player].points));
  state.winners = players.filter((player) => duellists[player].points === mostPoints);
  state.lastCallTick = 0;
  for (const winner of state.winners) duellists[winner].roundsWon++;
  world.emit('roundWon', { round });

  const [first, second] = [...players].sort((a, b) => duellists[b].roundsWon - duellists[a].roundsWon);
  const isDecided = duellists[first].roundsWon - duellists[second].roundsWon > Math.max(0, DUEL.rounds - round);
  if (isDecided) state.winners = [first];
  world.enter(isDecided ? 'over' : 'break');
}

/** The last player left wins. */
function awardWalkover(world: World<Duel>): void {
  if (world.players.length >= PLAYERS.min) return;
  Object.assign(world.state, { winners: [...world.players], isWalkover: true, lastCallTick: 0 });
  world.enter('over');
}

/** Clicks do nothing until the critters have spread out. */
function scatter(world: World<Duel>): void {
  if (world.secondsInMode >= DUEL.scatterSeconds) world.enter('playing');
}

/** The next round waits for nobody. */
function takeBreak(world: World<Duel>): void {
  if (world.secondsInMode >= DUEL.breakSeconds) world.enter('scatter');
}

/** Critters for two to four players on one field. A run is one match, so a rematch is a new run. */
export const crittersDuel = defineGame({
  ...declaration,
  onLeave: clearSeat,
  onEnter: { scatter: startRound },
  systems: [
    during('title', awaitStart),
    during(['scatter', 'playing', 'break'], awardWalkover),
    movement,
    bounce,
    during('playing', [hit, watchTargets]),
    during('scatter', scatter),
    during('break', takeBreak),
    audio<Duel>({
      cues: { ...HUNT_CUES, stunned: 'gameOver' },
      music: { scatter: 'theme', playing: 'theme' },
    }),
  ],
});
