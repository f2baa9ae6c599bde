// An empty page with the built packages at hand, for tests of the library.
import * as engine from '@skitter/engine';
import * as games from '@skitter/game';
import * as web from '@skitter/web';
import * as synth from '@skitter/web/synth';

Object.assign(window, { engine, games, web, synth });
