import { play } from '../shell/play.ts';
import page from './page.tsx';

play(page);
