/** The legend's tower. A game and the checker have lower limits of their own. */
export const MAX_POSITION_DISKS = 64;
