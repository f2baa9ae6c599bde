// An empty page with the built packages at hand, for tests of the library.
import * as engine from '@skitter/engine';
import { loadAtlas } from '@skitter/engine/atlas';
import { loadTiledMap } from '@skitter/engine/tiled';
import * as games from '@skitter/game';
import * as web from '@skitter/web';
import * as synth from '@skitter/web/synth';
import { mapPlanes } from '@skitter/web/tiled';
import * as kit from './kit.ts';

Object.assign(window, { engine, games, web, synth, loadAtlas, loadTiledMap, mapPlanes, kit });
Object.assign(window, {
  loadReplays: () => import('@skitter/engine/replay'),
  loadHistory: () => import('@skitter/web/history'),
});
