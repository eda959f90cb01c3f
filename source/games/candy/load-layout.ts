export {loadLayout} from './files/load-layout.ts';
