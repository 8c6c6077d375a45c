import {
  ChangeDetectionStrategy,
  Component,
  createComponent,
  DestroyRef,
  EnvironmentInjector,
  inject,
  Injectable,
  ViewEncapsulation,
} from '@angular/core';

@Component({
  selector: 'hanoi-theme-styles',
  template: '',
  styleUrl: './theme.scss',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ThemeStyles {}

/** Defines the `hanoi-theme` class, once for an application, since overlays need it too. */
@Injectable({ providedIn: 'root' })
class ThemeSheet {
  constructor() {
    const environmentInjector = inject(EnvironmentInjector);
    const styles = createComponent(ThemeStyles, { environmentInjector });
    inject(DestroyRef).onDestroy(() => styles.destroy());
  }
}

/** Defines the `hanoi-theme` class for an element that cannot have `HanoiTheme`. */
export function loadTheme(): void {
  inject(ThemeSheet);
}
