// Reading and writing the engine's memory.

export interface Exports {
  memory: WebAssembly.Memory;
  allocate: (arena: number, size: number) => number;
  fail: (error: number, message: number) => void;
  _initialize: () => void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Memory {
  exports!: Exports;

  // Made afresh each time, since the memory may have grown.
  get #all(): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer);
  }

  bytes(at: number, size: number | bigint): Uint8Array {
    return this.#all.slice(at, at + Number(size));
  }

  text(at: number): string {
    return decoder.decode(this.#all.subarray(at, this.#all.indexOf(0, at)));
  }

  put(at: number, bytes: Uint8Array): void {
    this.#all.set(bytes, at);
  }

  putText(at: number, text: string): void {
    this.put(at, encoder.encode(`${text}\0`));
  }

  putSize(at: number, size: number): void {
    new DataView(this.exports.memory.buffer).setUint32(at, size, true);
  }

  newText(arena: number, text: string): number {
    const bytes = encoder.encode(text);
    const at = this.exports.allocate(arena, bytes.length + 1);
    this.put(at, bytes);
    return at;
  }
}
