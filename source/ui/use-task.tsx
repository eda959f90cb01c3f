import {Problem} from '../engine/problem.ts';
import {useServices} from './context.ts';
import {useMessages} from './messages.tsx';
import {useNavigation} from './navigation.tsx';
import {Notice} from './notice.tsx';

export type RunTask = <Result>(
  step: () => Result | Promise<Result>,
  onDone: (result: Result) => void,
  doing?: string,
) => void;

/**
 * Returns a function that runs a step which may meet a bad file. A Problem is explained on a screen of its own.
 * Keys wait for a step that returns a promise, because they were meant for the screen that follows; so keep it short.
 */
export function useTask(): RunTask {
  const {input} = useServices();
  const {say, clear} = useMessages();
  const {open} = useNavigation();

  const explain = (error: unknown): void => {
    if (!(error instanceof Problem)) throw error;
    open(<Notice problem={error} />);
  };
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      explain(error);
    }
  };

  return (step, onDone, doing = 'One moment…') =>
    guarded(() => {
      const result = step();
      if (!(result instanceof Promise)) return onDone(result);
      say(doing, 'muted');
      const resume = input.pause();
      const finish = (work: () => void): void =>
        resume(() => {
          clear();
          guarded(work);
        });
      result.then(
        value => finish(() => onDone(value)),
        error => finish(() => explain(error)),
      );
    });
}
