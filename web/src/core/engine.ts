// The rules and the ledger's judge, which are the server's own C as WebAssembly. See web/wasm/.
import { type Exports, Memory } from './memory';
import { sodiumImports } from './sodium';
import { Values } from './values';
import { fold, timeText } from './words';
import { zoneExists, zoneTime } from './zones';

/** From the engine or from the server. Codes are those of docs/protocol.md. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function isRefusal(fault: unknown, ...codes: string[]): boolean {
  return fault instanceof Refusal && codes.includes(fault.code);
}

const memory = new Memory();
const values = new Values();
let commands: Record<string, (request: number) => number> = {};

export async function startEngine(file: Promise<Response>): Promise<void> {
  const compiling = WebAssembly.compileStreaming(file);
  const env = {
    ...values.imports(memory),
    ...(await sodiumImports(memory)),
    unicode_fold: (arena: number, text: number) => memory.newText(arena, fold(memory.text(text))),
    zone_exists: (zone: number) => zoneExists(memory.text(zone)),
    zone_time: (zone: number, reading: bigint) =>
      BigInt(zoneTime(memory.text(zone), Number(reading))),
    instant_text: (arena: number, instant: number) =>
      memory.newText(arena, timeText(memory.text(instant))),
  };
  // libc links these for a failed assertion's message.
  const refuse = () => {
    throw new Error('the rules have met a fault of their own');
  };
  const system = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };
  const { exports } = await WebAssembly.instantiate(await compiling, {
    env,
    wasi_snapshot_preview1: system,
  });
  memory.exports = exports as unknown as Exports;
  memory.exports._initialize();
  commands = exports as typeof commands;
}

/** Runs one COMMAND. Throws a Refusal if it fails. */
export function call<Reply>(name: string, request: object): Reply {
  const command = commands[name];
  if (!command) throw new Error(`the engine has no command ${name}`);
  const outcome = values.at(command(values.hold(request)));
  values.forget();
  const { reply, error, message } = outcome as { reply: Reply; error?: string; message: string };
  if (error) throw new Refusal(error, message);
  return reply;
}
