import {Box} from 'ink';
import {Activity, type ReactNode, useMemo, useSyncExternalStore} from 'react';
import type {Observable} from '../engine/observable.ts';
import {wrapped} from '../engine/words.ts';
import type {Size} from '../graphics/grid.ts';
import {type Look, makeTheme} from '../graphics/theme.ts';
import {commandFor} from '../host/command-for.ts';
import type {TerminalReports} from '../host/look.ts';
import {nameOfKeys} from '../ui/bindings.ts';
import {RoomContext, type Services, ServicesContext, ThemeContext, useServices} from '../ui/context.ts';
import {Footer} from '../ui/footer.tsx';
import {Label} from '../ui/label.tsx';
import {MessagesProvider} from '../ui/messages.tsx';
import {NavigationProvider, type StackEntry, useNavigation, useStack} from '../ui/navigation.tsx';
import {TitleNoteContext} from '../ui/page.tsx';
import {useKeys} from '../ui/use-keys.ts';
import {useObservable} from '../ui/use-store.ts';
import {quitBinding, useCommonKeys} from './common-keys.tsx';
import {MessageRow} from './message-row.tsx';
import {useMusic} from './use-music.ts';

/** What the terminal has told us about itself. */
export type TerminalState = Size & TerminalReports & {readonly suspended: boolean};

const smallestWindow: Size = {width: 60, height: 20};
/** The title, the message and the keys. */
const frameRows = 3;

function TooSmall({size, needs}: {readonly size: Size; readonly needs: Size}): ReactNode {
  const {host, exit} = useServices();
  const goBack = {keys: ['escape'], help: 'go back', run: useNavigation().back};
  useKeys([goBack, quitBinding(exit)], 'dialog');
  const lines = [
    'Window too small',
    `It is ${size.width}×${size.height}; this needs ${needs.width}×${needs.height}.`,
    'The game waits. Esc goes back; q leaves.',
    'This fits any window:',
    commandFor(host, '--plain'),
  ];
  return (
    <Box width={size.width} height={size.height} flexDirection="column" alignItems="center" justifyContent="center">
      {lines
        .flatMap(line => wrapped(line, size.width))
        .slice(0, size.height)
        .map((line, index) => (
          <Label key={index} tone={index === 0 ? 'warning' : 'plain'}>
            {line}
          </Label>
        ))}
    </Box>
  );
}

/** The footer for whichever keys are bound now. */
function ActiveKeys({width}: {readonly width: number}): ReactNode {
  const {input} = useServices();
  useSyncExternalStore(input.bindingChanges.subscribe, () =>
    input
      .bindings()
      .map(each => nameOfKeys(each) + each.label)
      .join(),
  );
  return (
    <Box paddingX={1} flexDirection="column" flexShrink={0}>
      <Footer bindings={input.bindings()} width={width - 2} onPress={key => input.press(key)} />
    </Box>
  );
}

const atLeast = (size: Size | undefined, least: Size): Size => ({
  width: Math.max(size?.width ?? 0, least.width),
  height: Math.max(size?.height ?? 0, least.height),
});

function Screen({entry, visible, window}: {entry: StackEntry; visible: boolean; window: Size}): ReactNode {
  // A screen still renders while it is hidden, so it is never given less room than it asked for.
  const {width, height} = atLeast(entry.info?.needs, atLeast(window, smallestWindow));
  const room = useMemo(() => ({width, height: height - frameRows}), [width, height]);
  return (
    <Activity mode={visible ? 'visible' : 'hidden'}>
      <RoomContext value={room}>{entry.element}</RoomContext>
    </Activity>
  );
}

/** The stack of screens, over the message row and the keys. */
function Frame({terminal}: {readonly terminal: TerminalState}): ReactNode {
  const stack = useStack();
  const top = stack[stack.length - 1];
  const musicStatus = useMusic(terminal.suspended);
  useCommonKeys();

  const needs = atLeast(top.info?.needs, smallestWindow);
  const fits = terminal.width >= needs.width && terminal.height >= needs.height;
  const {width, height} = atLeast(needs, terminal);
  // A screen that has not been shown is not rendered, so that it costs nothing at the start.
  const screens = stack.filter(entry => entry === top || entry.info);

  return (
    <TitleNoteContext value={musicStatus}>
      {!fits && <TooSmall size={terminal} needs={needs} />}
      <Activity mode={fits ? 'visible' : 'hidden'}>
        <Box flexDirection="column" width={width} height={height}>
          {screens.map(entry => (
            <Screen key={entry.id} entry={entry} visible={entry === top} window={terminal} />
          ))}
          <MessageRow />
          <ActiveKeys width={width} />
        </Box>
      </Activity>
    </TitleNoteContext>
  );
}

type Props = {
  readonly services: Services;
  readonly terminal: Observable<TerminalState>;
  readonly look: Observable<Look>;
  /** The screens to start with, from the bottom up. */
  readonly screens: readonly ReactNode[];
};

/** The whole full-screen program for one player. */
export function App({services, terminal, look, screens}: Props): ReactNode {
  const [state] = useObservable(terminal);
  const [chosen] = useObservable(look);
  const theme = useMemo(() => makeTheme(chosen), [chosen]);
  return (
    <ServicesContext value={services}>
      <ThemeContext value={theme}>
        <MessagesProvider>
          <NavigationProvider initial={screens}>
            <Frame terminal={state} />
          </NavigationProvider>
        </MessagesProvider>
      </ThemeContext>
    </ServicesContext>
  );
}
