import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The built site lies in a subfolder, as it may anywhere. */
const FOLDERS = { '/some/folder/': folder('../../packages/web/site/dist'), '/harness/': folder('../harness/dist') };

/** Serves folders, each under its prefix, on a free port of this machine. */
export async function serve(folders = FOLDERS) {
  const routes = Object.entries(folders).map(([prefix, path]) => ({ prefix, handle: sirv(path, { dev: true }) }));
  const server = createServer((request, response) => {
    const route = routes.find(({ prefix }) => request.url.startsWith(prefix));
    if (!route) return response.writeHead(404).end();
    request.url = request.url.slice(route.prefix.length - 1);
    route.handle(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, site: `${origin}/some/folder/`, harness: `${origin}/harness/`, close };
}
