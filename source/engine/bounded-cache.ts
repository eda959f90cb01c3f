import QuickLRU from 'quick-lru';

/** A cache that keeps what was used lately, and never more than twice `maxSize` entries. */
export class BoundedCache<Value> extends QuickLRU<string, Value> {
  constructor(maxSize = 2000) {
    super({maxSize});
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
