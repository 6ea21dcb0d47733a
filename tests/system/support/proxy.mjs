// A go-between on loopback that can lie to a client.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text as readText } from 'node:stream/consumers';

/** Runs `work(proxy)`. Setting `proxy.rewrite = (method, path, text) => text` alters replies. */
export async function withProxy(server, work) {
  const proxy = { rewrite: (method, path, text) => text, seen: [] };
  const listener = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    proxy.seen.push(`${method} ${url}`);
    listener.emit('seen', url);
    const forwarded = incoming.pipe(request(server.address + url, { method, headers }));
    const [reply] = await once(forwarded, 'response');
    const text = proxy.rewrite(method, url, await readText(reply));
    outgoing.writeHead(reply.statusCode,
      { ...reply.headers, 'content-length': Buffer.byteLength(text) }).end(text);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  proxy.link = (link) =>
    link.replace(server.address, `http://127.0.0.1:${listener.address().port}`);
  proxy.sees = (pattern) =>
    new Promise((resolve) => listener.on('seen', (url) => pattern.test(url) && resolve()));
  try {
    await work(proxy);
  } finally {
    listener.close();
    listener.closeAllConnections();
  }
}
