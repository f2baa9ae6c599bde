import './interface/frame.css';
import './interface/file-menu.css';
import './interface/small-screens.css';
import './interface/slots.css';
import './interface/workbench.css';
import './interface/workbench-small.css';
import './saves/world-list.css';
import { type Ninedraft, ninedraft, WORLD_LIMITS } from '@skitter/game/ninedraft';
import { stage } from '@skitter/web';
import { wholeParameter } from '../shell/address.ts';
import type { GamePage } from '../shell/play.ts';
import { resting } from '../shell/resting.ts';
import { SKY_COLOR } from './art/scenery.ts';
import { bindings } from './input/bindings.ts';
import { padAim, padControls } from './input/pad.ts';
import { touch } from './input/touch.tsx';
import { footer } from './interface/footer.tsx';
import { help } from './interface/help.tsx';
import { menuBar } from './interface/menu-bar.tsx';
import { ninedraftScreens, outcome } from './interface/screens.tsx';
import { autosave } from './saves/autosave.ts';
import { createFilesOf } from './saves/files.tsx';
import { storedSave } from './saves/keeper.ts';
import { camera } from './scene/camera.ts';
import { creatures } from './scene/creatures.ts';
import { bursts } from './scene/effects.ts';
import { padRumble, shaken } from './scene/jolts.ts';
import { land } from './scene/land.ts';
import { light } from './scene/light.ts';
import { marks } from './scene/marks.ts';
import { player } from './scene/player.ts';
import { remarks } from './scene/remarks.ts';
import { sky } from './scene/sky.ts';
import { placedSound } from './sounds.ts';

const side = (name: 'columns' | 'rows'): number | undefined =>
  wholeParameter(name, WORLD_LIMITS[name].min, WORLD_LIMITS[name].max);

const page: GamePage<Ninedraft> = {
  game: ninedraft,
  title: 'Ninedraft',
  help,
  bindings,
  fill: true,
  resultModes: ['dead'],
  outcome,
  options: ({ seed }) => ({
    columns: side('columns'),
    rows: side('rows'),
    save: seed === undefined ? storedSave() : null,
  }),
  views(shell, { renderer }) {
    const filesOf = createFilesOf();
    const planes = [...sky, ...land, light, ...creatures, player, marks, bursts];
    return [
      ...camera,
      padAim,
      shaken(resting(stage(planes, { renderer, background: SKY_COLOR }))),
      padRumble,
      remarks,
      ...touch,
      autosave(filesOf),
      menuBar(shell, filesOf),
      footer(shell),
      ninedraftScreens(shell, filesOf),
      padControls,
      placedSound(shell.volume),
    ];
  },
};

export default page;
