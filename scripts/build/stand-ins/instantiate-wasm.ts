/** Starts WebAssembly from a `data:` URL before it returns. */
export function instantiateWasm(url: string, imports: object, receive: (instance: object) => void): void {
  const bytes = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  receive(new WebAssembly.Instance(new WebAssembly.Module(bytes), imports));
}
