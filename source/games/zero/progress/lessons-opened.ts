import type {Setting} from '../../../storage/settings.ts';
import type {Store} from '../../../storage/store.ts';

/** The numbers of the chapters whose lessons the player has opened. */
export const lessonsOpened: Setting<readonly number[]> = {
  name: 'zeroLessons',
  default: [],
  accepts: value => Array.isArray(value) && value.every(Number.isInteger),
};

export function noteLessonOpened({settings}: Store, chapter: number): void {
  const opened = settings.get(lessonsOpened);
  if (!opened.includes(chapter)) settings.set(lessonsOpened, [...opened, chapter]);
}
