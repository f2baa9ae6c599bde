import { hotReload } from '@skitter/web';
import { Pet } from './pet.tsx';

const pet = new Pet(document.body, 'pet.json');

if (import.meta.hot) {
  const { hot } = import.meta;
  import.meta.hot.accept();
  pet.onMounted = (app) => hotReload(app, hot);
}
