import { starsFor } from 'ngx-hanoi';

describe('stars', () => {
  const cases = [
    [15, 15, 3],
    [15, 16, 2],
    [15, 18, 2],
    [15, 19, 1],
    [3, 5, 2],
    [3, 6, 1],
    [16, 20, 2],
    [16, 21, 1],
  ];
  for (const [minimumMoves, moveCount, stars] of cases) {
    it(`are ${stars} for ${moveCount} moves of ${minimumMoves}, and none with help`, () => {
      expect(starsFor({ minimumMoves, moveCount, assisted: false })).toBe(stars);
      expect(starsFor({ minimumMoves, moveCount, assisted: true })).toBe(0);
    });
  }
});
