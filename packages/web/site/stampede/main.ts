import { hotReload } from '@skitter/web';
import { play } from '../shell/play.ts';
import page from './page.tsx';

const app = play(page);

if (import.meta.hot) {
  import.meta.hot.accept();
  if (app) hotReload(app, import.meta.hot);
}
