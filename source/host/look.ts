import {depths} from '../graphics/depth.ts';
import type {Look} from '../graphics/theme.ts';
import type {Settings} from '../storage/settings.ts';
import {detectLook} from '../terminal/detect.ts';

/** The environment outranks the settings, which outrank what is detected. */
export function chooseLook(env: NodeJS.ProcessEnv, settings: Settings, reportedLight?: boolean): Look {
  const detected = detectLook(env);
  const [colours, drawing, background] = [settings.get('colours'), settings.get('drawing'), settings.get('background')];
  const forced = depths.find(depth => depth === env.PARLOUR_COLOR?.replace('truecolor', 'true'));
  return {
    depth: forced ?? (env.NO_COLOR || colours === 'auto' ? detected.depth : colours),
    unicode: drawing === 'auto' ? detected.unicode : drawing === 'unicode',
    lightBackground: background === 'auto' ? (reportedLight ?? detected.lightBackground) : background === 'light',
    marks: settings.get('marks'),
    animation: settings.get('animation'),
  };
}
