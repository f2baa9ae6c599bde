import { Pet } from './pet.tsx';

new Pet(document.body, 'pet.json');
