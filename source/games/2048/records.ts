import {range} from '../../engine/lists.ts';
import {countRows, type Records, totalsOf} from '../../engine/totals.ts';
import type {Bests} from '../../storage/bests.ts';
import type {Result} from '../../storage/results.ts';
import {bestScoreIn} from './rules/game-rules.ts';
import {ruleSets, sizes} from './rules/rules.ts';

export function twenty48Records(results: readonly Result[], stored: Bests): Records {
  const totals = totalsOf(results);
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
  const bestScore = stored.get(bestScoreIn({size: sizes.default, rules: 'standard'})) ?? 0;
  return {
    json: {...counts, bestScore, bests},
    rows: [
      ...countRows(totals),
      ...bests.map(
        ({size, rules, score}) => [`Best ${size}x${size}${rules === 'standard' ? '' : ' single'}`, score] as const,
      ),
    ],
  };
}
