import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {counted} from '../../../engine/words.ts';
import {beginSession} from '../../../storage/autosave.ts';
import {arrows} from '../../../ui/bindings.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useRoom, useServices, useTheme} from '../../../ui/context.ts';
import {type Message, useMessages} from '../../../ui/messages.tsx';
import {useNavigation} from '../../../ui/navigation.tsx';
import {Page} from '../../../ui/page.tsx';
import {type Animation, useAnimation} from '../../../ui/use-animation.ts';
import {useInputHandler, useKeys} from '../../../ui/use-keys.ts';
import {newGameBinding, useHistoryBindings, useSession, useSessionChange} from '../../../ui/use-session.ts';
import {bestScoreIn, gameTitle, nameOf, rulesInBrief} from '../rules/game-rules.ts';
import {type Direction, type State, winningTile} from '../rules/rules.ts';
import {advise, celebration, gameOverNote, nextSetup, type Twenty48Session} from '../session.ts';
import {drawBoard, narrowestBoard} from './draw-board.ts';
import {arrowFor, Panel, panelWidth} from './panel.tsx';
import {type Slide, type Sprite, slideMilliseconds, spritesAtRest, spritesDuring} from './sprites.ts';
import {type Autoplay, useAutoplay} from './use-autoplay.ts';

const cheer = {milliseconds: 1200, pulses: 4};

function spritesOf(state: State, {subject, progress}: Animation<Slide | 'cheer'>): Sprite[] {
  if (!subject) return spritesAtRest(state);
  if (subject !== 'cheer') return spritesDuring(subject, state, progress);
  const swollen = Math.floor(2 * cheer.pulses * progress) % 2 === 0;
  return spritesAtRest(state, cell => (swollen && state.tiles[cell] === winningTile ? 1 : 0));
}

function statusOf(over: boolean, autoplay: Autoplay, hint: Direction | undefined): Message {
  if (over) return {text: `${gameOverNote} z undoes; n starts a new game.`, tone: 'warning'};
  if (autoplay.running) {
    const speed = counted(autoplay.movesASecond, 'move');
    return {text: `Autoplay, ${speed} a second. + and - change the speed; a key stops it.`, tone: 'accent'};
  }
  if (hint) return {text: `Hint: move ${hint} ${arrowFor[hint]}`, tone: 'accent'};
  return {text: `Slide the tiles with the arrows. Equal tiles merge; make ${winningTile}.`, tone: 'muted'};
}

export function Play({session}: {readonly session: Twenty48Session}): ReactNode {
  const [room, theme] = [useRoom(), useTheme()];
  const {host, input} = useServices();
  const {say, clear} = useMessages();
  const {replace} = useNavigation();
  const {game, setup, state, over, unsaved} = useSession(session);
  const autoplay = useAutoplay(session);
  const animation = useAnimation<Slide | 'cheer'>();
  const [advice, setAdvice] = useState<{state: State; direction: Direction | undefined}>();
  const hint = advice?.state === state ? advice.direction : undefined;
  // The best is on the disk, so it is read once a move and not once a frame.
  const best = useMemo(() => host.store.bests.get(bestScoreIn(state)) ?? 0, [host, state]);

  useSessionChange(session, (action, before) => {
    if (typeof action === 'string') return;
    const news = celebration(before, session);
    const tooFastToShow = autoplay.running && 1000 / autoplay.movesASecond < slideMilliseconds / 2;
    clear();
    say(news, 'good');
    if (news) animation.start('cheer', cheer.milliseconds);
    else if (tooFastToShow) animation.stop();
    else animation.start({before, direction: action.move}, slideMilliseconds);
  });

  const move = (direction: Direction): void => {
    if (!over) say(session.perform({move: direction}), 'muted');
  };
  const askForHint = async (): Promise<void> => setAdvice({state, direction: await advise(session)});
  const unlessOver = (run: () => unknown) => (): void => (over ? say(gameOverNote, 'warning') : void run());
  const changeSpeed = (key: string): void => {
    const speed = autoplay.changeSpeed(key === '-' ? -1 : 1);
    if (!autoplay.running) say(`Autoplay will make ${counted(speed, 'move')} a second.`);
  };
  useKeys([
    arrows('move', move),
    ...useHistoryBindings(session),
    {keys: ['t'], help: 'hint: the best move', run: unlessOver(askForHint)},
    {keys: ['a'], help: 'autoplay, until a key', run: unlessOver(autoplay.start)},
    {keys: ['+', '=', '-'], shownAs: '+ -', help: 'autoplay faster, slower', run: changeSpeed},
    newGameBinding(() => replace(<Play session={beginSession(host.store, session.rules, nextSetup(setup))} />)),
  ]);
  useInputHandler(event => {
    if (event.type !== 'drag') return undefined;
    const [across, down] = [event.to.x - event.from.x, 2 * (event.to.y - event.from.y)];
    const sideways = across > 0 ? 'right' : 'left';
    input.press(Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? 'down' : 'up');
    return 'consumed';
  });

  const board = drawBoard(
    setup.size,
    spritesOf(state, animation),
    {...room, width: room.width - panelWidth - 2},
    theme,
  );
  return (
    <Page
      title={gameTitle}
      subtitle={`${nameOf(setup)} · seed ${setup.seed}`}
      help={rulesInBrief}
      music="always"
      needs={{width: Math.max(60, narrowestBoard(setup.size) + panelWidth + 2), height: 20}}
      unsaved={unsaved}
      status={statusOf(over, autoplay, hint)}
    >
      <Box alignItems="center" columnGap={Math.min(4, room.width - board.width - panelWidth)}>
        <Canvas grid={board} />
        <Panel
          state={state}
          over={over}
          assisted={game.assisted}
          best={best}
          hint={hint}
          autoplaying={autoplay.running}
          onKey={key => input.press(key)}
        />
      </Box>
    </Page>
  );
}
