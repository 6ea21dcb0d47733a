// Runs the rules as WebAssembly, with JavaScript's own values behind common/base/value.h.
import { readFile } from 'node:fs/promises';

const KINDS = ['null', 'boolean', 'number', 'string', 'list', 'object'];

function kindOf(value) {
  if (value === undefined || value === null) return 'null';
  return Array.isArray(value) ? 'list' : typeof value;
}

export async function loadRules(path) {
  const module = await WebAssembly.compile(await readFile(path));

  // C holds a value by its place in this list. 0 is NULL.
  const values = [undefined];
  const hold = (value) => (value === undefined ? 0 : values.push(value) - 1);
  const fresh = (kind) => ({ list: [], object: {}, null: null })[KINDS[kind]];

  const memory = () => new Uint8Array(exports.memory.buffer);
  const read = (at) => new TextDecoder().decode(memory().subarray(at, memory().indexOf(0, at)));
  const write = (arena, text) => {
    const bytes = new TextEncoder().encode(text);
    const at = exports.allocate(arena, bytes.length + 1);
    memory().set(bytes, at);
    return at;
  };
  const only = (kind, handle, otherwise) =>
    (kindOf(values[handle]) === kind ? values[handle] : otherwise);
  const put = (parent, key, value) => {
    if (key) values[parent][read(key)] = value;
    else values[parent].push(value);
    return value;
  };

  const env = {
    value_kind: (value) => KINDS.indexOf(kindOf(values[value])),
    value_truth: (value) => values[value] === true,
    value_number: (value) => only('number', value, 0),
    value_text: (arena, value) => write(arena, only('string', value, '')),
    value_count: (value) => Object.keys(only('list', value) ?? only('object', value, {})).length,
    value_item: (list, index) => hold(only('list', list, [])[index]),
    value_field: (object, key) =>
      hold(Object.getOwnPropertyDescriptor(only('object', object, {}), read(key))?.value),
    value_key: (arena, object, index) => write(arena, Object.keys(values[object])[index]),
    value_new: (arena, kind) => hold(fresh(kind)),
    value_put: (parent, key, kind) => hold(put(parent, key, fresh(kind))),
    value_put_truth: (parent, key, truth) => void put(parent, key, truth !== 0),
    value_put_number: (parent, key, number) => void put(parent, key, number),
    value_put_text: (parent, key, text) => void put(parent, key, text ? read(text) : null),
    value_put_copy: (parent, key, value) =>
      void put(parent, key, structuredClone(values[value] ?? null)),
  };

  // libc links these for a failed assertion's message. Sound rules never call them.
  const system = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from === 'env') continue;
    system[name] = () => {
      throw new Error(`the rules made the system call ${name}`);
    };
  }

  const imports = { env, wasi_snapshot_preview1: system };
  const { exports } = await WebAssembly.instantiate(module, imports);
  exports._initialize();
  return exports;
}
