export {limits} from './layout.ts';
