import {Launch} from './launch.ts';
import type {PlayOptions} from './options.ts';

export async function menu(options: PlayOptions): Promise<void> {
  const launch = new Launch(options);
  (await import('./full-screen.ts')).fillScreen(launch);
}
