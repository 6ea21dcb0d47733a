// common/base/value.h, backed by JavaScript's own values.
import type { Memory } from './memory';

const KINDS = ['null', 'boolean', 'number', 'string', 'list', 'object'];

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return 'null';
  return Array.isArray(value) ? 'list' : typeof value;
}

/** C holds a value by its place in a list, for the length of one call. 0 is NULL. */
export class Values {
  #held: unknown[] = [undefined];

  hold(value: unknown): number {
    return value === undefined ? 0 : this.#held.push(value) - 1;
  }

  at(handle: number): unknown {
    return this.#held[handle];
  }

  forget(): void {
    this.#held.length = 1;
  }

  imports(memory: Memory): WebAssembly.ModuleImports {
    const only = <Kind>(kind: string, handle: number, otherwise: Kind) =>
      kindOf(this.at(handle)) === kind ? (this.at(handle) as Kind) : otherwise;
    const keys = (handle: number) => Object.keys(only('object', handle, {}));
    const fresh = (kind: number) => ({ list: [], object: {} })[KINDS[kind] ?? ''] ?? null;
    // Defined, not assigned, since a player may well name a ship "__proto__".
    const put = (parent: number, key: number, value: unknown) => {
      const property = { value, enumerable: true, writable: true, configurable: true };
      if (key) Object.defineProperty(this.at(parent), memory.text(key), property);
      else (this.at(parent) as unknown[]).push(value);
      return value;
    };
    return {
      value_kind: (value: number) => KINDS.indexOf(kindOf(this.at(value))),
      value_truth: (value: number) => this.at(value) === true,
      value_number: (value: number) => only('number', value, 0),
      value_text: (arena: number, value: number) =>
        memory.newText(arena, only('string', value, '')),
      value_count: (value: number) => only('list', value, keys(value)).length,
      value_item: (list: number, index: number) => this.hold(only('list', list, [])[index]),
      value_field: (object: number, key: number) =>
        this.hold(
          Object.getOwnPropertyDescriptor(only('object', object, {}), memory.text(key))?.value,
        ),
      value_key: (arena: number, object: number, index: number) =>
        memory.newText(arena, keys(object)[index] ?? ''),
      value_new: (_arena: number, kind: number) => this.hold(fresh(kind)),
      value_put: (parent: number, key: number, kind: number) =>
        this.hold(put(parent, key, fresh(kind))),
      value_put_truth: (parent: number, key: number, truth: number) =>
        put(parent, key, truth !== 0),
      value_put_number: put,
      value_put_text: (parent: number, key: number, text: number) =>
        put(parent, key, text ? memory.text(text) : null),
      value_put_copy: (parent: number, key: number, value: number) =>
        put(parent, key, structuredClone(this.at(value) ?? null)),
      value_print: (arena: number, value: number) =>
        memory.newText(arena, JSON.stringify(this.at(value))),
      value_parse: (arena: number, json: number, error: number) => {
        // A struct is passed by its address: here, that of a pointer and a size.
        const [at = 0, size = 0] = new Uint32Array(memory.bytes(json, 8).buffer);
        try {
          return this.hold(JSON.parse(new TextDecoder().decode(memory.bytes(at, size))));
        } catch (fault) {
          memory.exports.fail(error, memory.newText(arena, (fault as Error).message));
          return 0;
        }
      },
    };
  }
}
