import {serve} from '../../../io/worker.ts';
import {type Generated, generate} from '../rules/generate.ts';
import type {Recipe} from '../rules/recipe.ts';

serve<Recipe, Generated>(generate);
