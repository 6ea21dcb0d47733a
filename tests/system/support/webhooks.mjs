// A stand-in for Discord, Slack, ntfy and the rest, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { host, until } from './table.mjs';

/** Runs `work(service)`. `service.answer(path)` gives a status and headers, or nothing to hang. */
export async function withService(work) {
  const service = { tries: [], taken: [], answer: () => [204] };
  const listener = createServer(async (incoming, outgoing) => {
    const post = { path: incoming.url, headers: incoming.headers, body: await readText(incoming) };
    const answer = service.answer(post.path);
    service.tries.push(post);
    if (answer?.[0] < 300) service.taken.push(post);
    if (answer) outgoing.writeHead(...answer).end();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  service.name = `127.0.0.1:${listener.address().port}`;
  service.url = (path) => `http://${service.name}${path}`;
  service.bodies = (path) =>
    service.taken.filter((post) => post.path === path).map(({ body }) => body);
  service.notices = (path, kind) => service.bodies(path).map((body) => JSON.parse(body))
    .filter((notice) => !kind || notice.kind === kind);
  service.hears = (path, pattern) =>
    until(() => service.bodies(path).find((body) => pattern.test(body)), Boolean);
  service.approveAt = (server) => host(server, ['webhook', 'approve', service.name]);
  try {
    await work(service);
  } finally {
    listener.close();
    listener.closeAllConnections();
  }
}
