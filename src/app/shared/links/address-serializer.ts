import { Injectable } from '@angular/core';
import { DefaultUrlSerializer, type UrlTree } from '@angular/router';
import { formatAddress, LONGEST_ADDRESS, parseAddress } from './address';

/** Room for the origin and base path, which router URLs omit but a server's length limit counts. */
const ROOM_FOR_SITE = 200;

/** Gives the router ordinary query parameters, whether a link has them after `?` or after `#`. */
@Injectable()
export class AddressSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    const { path, query } = parseAddress(url);
    return super.parse(`${path}?${query}`);
  }

  override serialize(tree: UrlTree): string {
    return formatAddress(super.serialize(tree), LONGEST_ADDRESS - ROOM_FOR_SITE);
  }
}
