import assert from 'node:assert/strict';

export function assertRefusal(reply, code) {
  assert.equal(reply.json?.error, code, `expected ${code}, not ${reply.status} ${reply.text}`);
}

/** All that the players can read of what the server has stored for a game. */
export function snapshot({ players }) {
  return Promise.all(players.flatMap((player) =>
    ['', '/ledger', '/orders', '/facts'].map((path) => player.read(path))));
}

/** `attempt` must be refused with `code`, and change nothing. Returns the refusal's message. */
export async function assertRefused(game, code, attempt) {
  const before = await snapshot(game);
  const reply = await attempt();
  assertRefusal(reply, code);
  assert.deepEqual(await snapshot(game), before);
  return reply.json.message;
}

/** Replies are cached, which could hide a stray write. After a restart they come from the disk. */
export async function restart(server, { players }) {
  await server.stop();
  await server.start();
  for (const player of players) await player.signIn();
}
