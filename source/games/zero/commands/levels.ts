import type {Host} from '../../../host/host.ts';
import {type Listing, levelListing, pictureListing} from '../progress/listings.ts';

type Options = {readonly json?: boolean};

function print({output}: Host, {json, lines}: Listing, options: Options, command: string): void {
  if (options.json) for (const entry of json) output.printJson(entry);
  else output.print(...lines.slice(0, -1), `${lines.at(-1)} To play one: parlour zero ${command}`);
}

export const listLevels = (host: Host, options: Options): void =>
  print(host, levelListing(host.store), options, '--level N');

export const listPictures = (host: Host, options: Options): void =>
  print(host, pictureListing(host.store), options, 'pictureN');
