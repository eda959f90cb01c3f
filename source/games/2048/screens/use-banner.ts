import {useState} from 'react';
import {grouped} from '../../../engine/words.ts';
import {type Binding, choose} from '../../../ui/bindings.ts';
import {useKeys} from '../../../ui/use-keys.ts';
import {useSession, useSessionChange} from '../../../ui/use-session.ts';
import {hasWon} from '../rules/game-rules.ts';
import {largestTile, winningTile} from '../rules/rules.ts';
import type {Twenty48Session} from '../session.ts';
import type {BannerContent} from './banner.tsx';

/** The choices that the screen's own keys offer, once the game is won and once it is over. */
type Choices = {readonly won: readonly Binding[]; readonly over: readonly Binding[]};

/** What the banner says, if one is due. Enter puts it away, and so does playing on. */
export function useBanner(session: Twenty48Session, choices: Choices): BannerContent | undefined {
  const {state, over, setBest} = useSession(session);
  const [justWon, setJustWon] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  useSessionChange(session, (action, before) => {
    setJustWon(typeof action !== 'string' && !hasWon(before) && hasWon(session.state));
    setDismissed(false);
  });

  const isShown = (over || justWon) && !dismissed;
  const dismiss = choose(over ? 'hide' : 'play on', () => setDismissed(true));
  useKeys(isShown ? [dismiss] : []);
  if (!isShown) return undefined;

  const points = `${grouped(state.score)} points`;
  const madeIt = `You made ${winningTile}!`;
  if (!over) {
    const detail = `${points} in ${grouped(state.moves)} moves`;
    return {title: madeIt, detail, isWin: true, choices: [dismiss, ...choices.won]};
  }
  return {
    title: justWon ? `${madeIt} Game over` : 'Game over',
    detail: `${points}, ${setBest ? 'a new best' : `top tile ${largestTile(state.tiles)}`}`,
    isWin: justWon,
    choices: choices.over,
  };
}
