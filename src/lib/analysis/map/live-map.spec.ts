import { TestBed } from '@angular/core/testing';
import { provideHanoi } from 'ngx-hanoi';
import { HanoiLiveMap } from './live-map';

describe('the live map', () => {
  for (const [width, height, leastMapHeight] of [
    [340, 150, 150],
    [290, 240, 160],
    [290, undefined, 250],
  ] as const) {
    it(`fits its map, legend and warning in ${width} px by ${height ?? 'any height'}`, async () => {
      TestBed.configureTestingModule({ providers: [provideHanoi({ disks: 3 })] });
      const fixture = TestBed.createComponent(HanoiLiveMap);
      const panel: HTMLElement = fixture.nativeElement;
      panel.style.cssText = `width: ${width}px; height: ${height ? `${height}px` : 'auto'}`;
      await fixture.whenStable();

      const map = panel.querySelector('[data-testid=map]')!.getBoundingClientRect();
      expect(Math.round(map.height)).toBeGreaterThanOrEqual(leastMapHeight);
      expect(panel.textContent).toContain('makes the game assisted');
      expect([panel.scrollWidth, panel.scrollHeight]).toEqual([
        width,
        height ?? panel.clientHeight,
      ]);
    });
  }
});
