// Runs before anything is installed or built. On other versions, Vite fails with "Cannot find native binding".
import { nodeProblem } from './node-versions.js';

const problem = nodeProblem(process.versions.node);
if (problem) {
  console.error(problem);
  process.exit(1);
}
