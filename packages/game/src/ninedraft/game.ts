import { advanceClock, audio, defineGame, during, gravity, moving, Touching, tileMovement } from '@skitter/engine';
import { landArrows } from './creatures/arrows.ts';
import { steerMobs } from './creatures/behaviour.ts';
import { endFlashes, playerPlace } from './creatures/bodies.ts';
import { pickUp } from './creatures/drops.ts';
import { declaration, type Ninedraft, type NinedraftWorld } from './declaration.ts';
import { selectSlot } from './inventory/hotbar.ts';
import { operatePanels } from './inventory/panels.ts';
import { cellAt, depthOf, terrain } from './land/cells.ts';
import { regrow } from './land/regrowth.ts';
import { attackAndUse } from './player/buttons.ts';
import { reachGoals } from './player/goals.ts';
import { posePlayer, steerPlayer } from './player/movement.ts';
import { die, revive } from './player/vitals.ts';
import { setup } from './setup.ts';
import { BLOCKS } from './tables/blocks.ts';

const HIT_SOUNDS = { shovel: 'hitDirt', axe: 'hitWood', pickaxe: 'hitStone', sword: 'hitDirt' } as const;

/** A save resumes with the panel that it had open. */
function leaveTitle(world: NinedraftWorld): void {
  if (world.input.pressed.includes('start')) world.enter(world.state.panel ? 'panel' : 'playing');
}

/** The two depths lie apart, so that a hop does not change the tune. */
function chooseMusic(world: NinedraftWorld): void {
  const { mode } = world.state;
  const isDeep = depthOf(world, cellAt(playerPlace(world))) > (world.music === 'depths' ? 2 : 12);
  if (mode === 'title' || mode === 'dead') world.music = null;
  else world.music = isDeep ? 'depths' : 'theme';
}

/** Mine, build, craft and smelt, from bare hands to a diamond pickaxe. */
export const ninedraft = defineGame({
  ...declaration,
  setup,
  systems: [
    during(['playing', 'panel'], [selectSlot, operatePanels]),
    // After the panels, so that the tick that opens one does not count, and the tick that closes it does.
    advanceClock,
    during('playing', [
      steerPlayer,
      steerMobs,
      gravity,
      tileMovement(terrain),
      moving({ only: [Touching.not] }),
      landArrows,
      pickUp,
      regrow,
      posePlayer,
      endFlashes,
      attackAndUse,
    ]),
    reachGoals,
    during('dead', revive),
    during('playing', die),
    during('title', leaveTitle),
    audio<Ninedraft>({
      cues: {
        jumped: 'jump',
        landed: 'land',
        stepped: 'step',
        swung: 'swing',
        blockHit: ({ block }) => HIT_SOUNDS[BLOCKS[block].hardness?.tool ?? 'shovel'],
        blockMined: 'break',
        blockPlaced: 'place',
        blockBurned: 'burn',
        toolDepleted: 'toolBreak',
        pickedUp: 'pickup',
        ate: 'eat',
        playerHurt: 'hurt',
        died: 'death',
        mobHit: ({ species }) => species,
        beesReleased: 'bee',
        arrowFired: 'bow',
        arrowLanded: 'arrowHit',
        slotSelected: 'click',
        itemsMoved: 'click',
        panelOpened: 'open',
        panelClosed: 'close',
        made: ({ panel }) => (panel === 'furnace' ? 'smelt' : 'craft'),
        refused: 'refuse',
        goalReached: 'goal',
      },
    }),
    chooseMusic,
  ],
});
