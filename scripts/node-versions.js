/** The versions of Node that both Vite and Vitest take, as `engines` writes them. */
export const NODE_VERSIONS = '^20.19.0 || ^22.12.0 || >=24.0.0';

/**
 * Why a version of Node, such as "22.11.0", will not do.
 * @type {(version: string) => string | undefined}
 */
export function nodeProblem(version) {
  const [major, minor] = version.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `Skitter needs Node 20 (20.19 or later), 22 (22.12 or later), or 24 and later, as Vite and Vitest do. This is Node ${version}.`;
}
