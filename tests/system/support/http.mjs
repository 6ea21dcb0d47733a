// HTTP for tests. Every exchange is held against the API's description.
import { once } from 'node:events';
import { request as startRequest } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { checkExchange } from './contract.mjs';

/** `body` goes as JSON and `raw` as it is. `onSent` is called once the request has left. */
export async function request(address, method, path, options = {}) {
  const { token, tag, body, raw = JSON.stringify(body), headers, onSent } = options;
  const outgoing = startRequest(address + path, {
    method,
    agent: false,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(tag && { 'If-None-Match': tag }),
      ...headers,
    },
  });
  outgoing.end(raw, onSent);
  const [incoming] = await once(outgoing, 'response');
  const text = await readText(incoming);
  const reply = {
    status: incoming.statusCode,
    headers: incoming.headers,
    tag: incoming.headers.etag,
    text,
    json: incoming.headers['content-type'] === 'application/json' ? JSON.parse(text) : undefined,
  };
  checkExchange({ method, path, body }, reply);
  return reply;
}

/** Starts a long wait on `path`, and returns `{ answer }` once the server has taken it up. */
export async function startWaiting(viewer, path, seconds = 60) {
  const { tag } = await viewer.get(path);
  let answer;
  await new Promise((onSent) =>
    answer = viewer.get(`${path}?wait=${seconds}`, { tag, onSent }));
  // One thread serves every connection, so it has met that request when it answers a later one.
  await viewer.get(path);
  return { answer };
}
