import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { HanoiIcon } from '../icon/icon';
import { injectHanoiIntl } from '../intl/inject-intl';

/** Shows a rating of up to three stars, sized to the surrounding text. */
@Component({
  selector: 'hanoi-stars',
  imports: [HanoiIcon],
  template: `
    @for (star of [1, 2, 3]; track star) {
      <hanoi-icon name="star" [class.earned]="star <= stars()" />
    }
  `,
  styles: `
    :host {
      --hanoi-icon-size: 1.1em;
      display: inline-flex;
    }
    hanoi-icon {
      color: color-mix(in srgb, currentColor 30%, transparent);
      stroke-width: 1.5;
    }
    .earned {
      color: light-dark(#d99000, #f0ad1c);
      fill: currentColor;
    }
  `,
  host: { role: 'img', '[attr.aria-label]': 'intl().stars(stars())' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiStars {
  readonly stars = input.required<number>();

  protected readonly intl = injectHanoiIntl();
}
