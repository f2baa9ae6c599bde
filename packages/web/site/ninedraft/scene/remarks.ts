import { Position } from '@skitter/engine';
import {
  BLOCKS,
  type BlockId,
  GOALS,
  ITEMS,
  type Ninedraft,
  playerOf,
  toolInHand,
  yieldsTo,
} from '@skitter/game/ninedraft';
import { type App, floatText, onEvents, type View } from '@skitter/web';

const REFUSALS = { range: 'Too far away', occupied: 'No room there' };
/** By a block's tier. */
const TAKEN_WITH = ['an axe or bare hands', 'a pickaxe', 'a stone pickaxe', 'an iron pickaxe'];
/** A warning that would come with every hit comes this often. */
const WARN_EVERY_TICKS = 90;

const takenWith = (block: BlockId): string => TAKEN_WITH[BLOCKS[block].tier ?? 0];

function say(app: App<Ninedraft>, text: string, mood = '', rise = 24): void {
  const { world } = app.simulation;
  const { x, y } = world.get(playerOf(world), Position);
  floatText(app, text, { x, y: y - rise }, mood);
}

/** Words that float up from the player. */
export const remarks: View<Ninedraft> = (app) => {
  const { world } = app.simulation;
  let warnedTick = -Infinity;
  return onEvents<Ninedraft>({
    pickedUp: ({ item, count }) => say(app, `+${count} ${ITEMS[item].name}`),
    blockHit({ block }) {
      if (yieldsTo(block, toolInHand(world)) || Math.abs(world.tick - warnedTick) < WARN_EVERY_TICKS) return;
      warnedTick = world.tick;
      say(app, `Use ${takenWith(block)}`, 'bad');
    },
    blockMined({ block, dropped }) {
      if (!dropped && block !== 'leaves') say(app, `Lost! Use ${takenWith(block)}`, 'bad', 44);
    },
    toolDepleted: ({ item }) => say(app, `${ITEMS[item].name} worn out`, 'bad'),
    // The other refusals happen in a panel, which covers the world and explains them itself.
    refused: ({ reason }) => void ((reason === 'range' || reason === 'occupied') && say(app, REFUSALS[reason], 'bad')),
    goalReached: ({ goal }) => say(app, `${GOALS.find(({ id }) => id === goal)?.title}: done!`, 'good', 56),
  })(app);
};
