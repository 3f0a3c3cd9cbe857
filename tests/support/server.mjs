// A web server on loopback, for tests that need an origin or headers.

import { createServer } from 'node:http';

const TYPES = { js: 'text/javascript', mjs: 'text/javascript', css: 'text/css' };

/**
 * Serves `routes`: paths, each with a body or `{ body, headers }`. More can be added while it runs.
 * Gives the `origin`, the paths `requested` so far, and `close()`.
 */
export async function serve(routes) {
  const requested = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const route = routes[pathname];
    requested.push(pathname);
    if (route === undefined) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    const type = TYPES[pathname.split('.').at(-1)] ?? 'text/html';
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, ...route.headers }).end(route.body ?? route);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, requested, close };
}
