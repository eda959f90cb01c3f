import {Problem} from '../../../engine/problem.ts';
import {Job} from '../../../io/jobs.ts';
import {makeCode, type Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import type {Generated} from './generate.ts';
import type {PictureBoard, PictureRequest} from './generate-picture.ts';

export const generatorJob = new Job<Recipe, Generated>('zero-generator');
export const pictureJob = new Job<PictureRequest, PictureBoard>('zero-picture');

export async function generatePuzzle(recipe: Recipe, signal?: AbortSignal): Promise<Puzzle> {
  const generated = await generatorJob.run(recipe, {signal});
  if (!generated) throw new Problem('Making the board was stopped.');
  const {par: _, ...position} = generated;
  return {name: makeCode(recipe), ...position};
}
