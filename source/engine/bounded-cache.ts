/** A cache that keeps what was used lately, and never more than twice `size` entries. */
export class BoundedCache<Value> {
  private recent = new Map<string, Value>();
  private older = new Map<string, Value>();

  constructor(private readonly size = 2000) {}

  get(key: string): Value | undefined {
    const recent = this.recent.get(key);
    if (recent !== undefined) return recent;
    const older = this.older.get(key);
    if (older !== undefined) this.set(key, older);
    return older;
  }

  set(key: string, value: Value): void {
    if (this.recent.size >= this.size) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(key, value);
  }

  /** `make` is called only if the key is not in the cache. */
  getOrMake(key: string, make: (key: string) => Value): Value {
    let value = this.get(key);
    if (value === undefined) {
      value = make(key);
      this.set(key, value);
    }
    return value;
  }
}
