import {range} from '../../core/lists.ts';
import {countRows, type RecordSheet, tally} from '../../core/tally.ts';
import type {Bests} from '../../io/store/bests.ts';
import type {Result} from '../../io/store/results.ts';
import {bestScoreIn, gameTitle, twenty48Kind} from './kind.ts';
import {ruleSets, sizes} from './rules.ts';

export function twenty48Records(results: readonly Result[], stored: Bests): RecordSheet {
  const totals = tally(results.filter(result => result.game === twenty48Kind.name));
  const {bestPoints, ...counts} = totals;
  const variants = ruleSets.flatMap(rules =>
    range(sizes.most + 1)
      .slice(sizes.least)
      .map(size => ({size, rules})),
  );
  const bests = variants.flatMap(variant => {
    const score = stored.get(bestScoreIn(variant));
    return score === undefined ? [] : [{...variant, score}];
  });
  const bestScore = stored.get(bestScoreIn({size: sizes.usual, rules: 'standard'})) ?? 0;
  return {
    name: twenty48Kind.name,
    title: gameTitle,
    json: {...counts, bestScore, bests},
    rows: [
      ...countRows(totals),
      ...bests.map(
        ({size, rules, score}) => [`Best ${size}x${size}${rules === 'standard' ? '' : ' single'}`, score] as const,
      ),
    ],
  };
}
