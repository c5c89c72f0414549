import type { ErrorInfo, Operations } from './protocol';
import { CodedError } from './errors';

/** See apps/wasm/exports.cpp. */
interface ModuleExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  request_buffer(size: number): number;
  handle(): number;
  reply_buffer(): number;
}

const WASI_BAD_FILE = 8;

/** The C library is linked with its file functions, but the engine has no files to use them on. */
function importsFor(module: WebAssembly.Module): WebAssembly.Imports {
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  return {
    host: { now: () => performance.now() },
    wasi_snapshot_preview1: Object.fromEntries(names.map((name) => [name, () => WASI_BAD_FILE])),
  };
}

/** A running instance of one game's wasm module. */
export class Engine {
  private constructor(private readonly wasm: ModuleExports) {}

  static async start(module: WebAssembly.Module): Promise<Engine> {
    const instance = await WebAssembly.instantiate(module, importsFor(module));
    const wasm = instance.exports as unknown as ModuleExports;
    wasm._initialize();
    return new Engine(wasm);
  }

  /** Throws a CodedError if the engine refuses the request. */
  ask<Name extends keyof Operations>(op: Name, request: Operations[Name][0]): Operations[Name][1] {
    const text = this.exchange(JSON.stringify({ ...request, op }, withWholeCharacters));
    const reply = JSON.parse(text) as { ok: Operations[Name][1] } | { error: ErrorInfo };
    if ('error' in reply) throw new CodedError(reply.error);
    return reply.ok;
  }

  /** Sends a request as JSON text, and returns the text of the reply. */
  exchange(request: string): string {
    const bytes = new TextEncoder().encode(request);
    // Any call may grow the memory, so its buffer is looked up after each.
    const requestAt = this.wasm.request_buffer(bytes.length) >>> 0;
    new Uint8Array(this.wasm.memory.buffer).set(bytes, requestAt);
    const size = this.wasm.handle();
    const replyAt = this.wasm.reply_buffer() >>> 0;
    return new TextDecoder().decode(new Uint8Array(this.wasm.memory.buffer, replyAt, size));
  }
}

/** A text field's length limit can cut an emoji in half, and the engine refuses half a character. */
export function withWholeCharacters(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
}
