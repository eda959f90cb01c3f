import {Job} from '../../../io/jobs.ts';
import {makeCode, type Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import type {Generated} from './generate.ts';
import type {PictureBoard, PictureRequest} from './generate-picture.ts';

export const generatorJob = new Job<Recipe, Generated>('zero-generator');
export const pictureJob = new Job<PictureRequest, PictureBoard>('zero-picture');

export async function generatePuzzle(recipe: Recipe): Promise<Puzzle> {
  const {par: _, ...position} = await generatorJob.run(recipe);
  return {name: makeCode(recipe), ...position};
}
