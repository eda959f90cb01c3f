import {asciiDigits} from '../engine/words.ts';

const latin = 'qwertyuiopasdfghjklzxcvbnm';

/** The letters on those same keys. Greek has a punctuation mark on `q`, and Ukrainian differs from Russian on `s`. */
const layouts = ['йцукенгшщзфывапролдячсмить', 'йцукенгшщзфівапролдячсмить', ';ςερτυθιοπασδφγηξκλζχψωβνμ'];

const byPosition = new Map<string, string>([
  ...layouts.flatMap(layout => [...layout].map((letter, index) => [letter, latin[index]] as const)),
  // Input methods and word processors type these for a minus.
  ...[...'−ー‐–'].map(dash => [dash, '-'] as const),
]);

/** The key as a binding names it, whatever the layout, Caps Lock or a full-width input method made of it. */
export function commandKey(name: string): string {
  const plain = asciiDigits(name.normalize('NFKC').toLowerCase());
  return byPosition.get(plain) ?? plain;
}
