import { render } from 'preact';
import { Flock } from './flock.tsx';
import { ScoreButtons } from './score-buttons.tsx';
import { Tiles } from './tiles.tsx';

const place = (selector: string): Element => document.querySelector(selector) as Element;
const showTiles = (): void => render(<Tiles />, place('.tiles'));

render(<Flock />, place('.flock'));
render(<ScoreButtons onLoaded={showTiles} />, place('.score-buttons'));
showTiles();
// Bests change in other tabs, and while this page waits in the browser's history.
for (const type of ['storage', 'pageshow']) addEventListener(type, showTiles);
