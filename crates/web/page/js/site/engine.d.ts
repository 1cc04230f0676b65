// The module that `cargo xtask site` makes from crates/wasm, where each method is explained.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Engine {
  static start(): Engine;
  answer(path: string, query: string, body?: Uint8Array): Response;
  connect(client: number, code: string, query: string, identity: string): void;
  command(client: number, command: string): void;
  disconnect(client: number): void;
  advance(): number | undefined;
  takeMessages(): string;
  loadRecord(key: string, value: string): void;
  takeRecords(): string;
}

declare class Response {
  status: number;
  json: string;
  free(): void;
}
