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

/**
 * Loads the theme's styles once per application. They are global, because overlays use them too.
 */
@Injectable({ providedIn: 'root' })
class ThemeSheet {
  constructor() {
    const environmentInjector = inject(EnvironmentInjector);
    const styles = createComponent(ThemeStyles, { environmentInjector });
    inject(DestroyRef).onDestroy(() => styles.destroy());
  }
}

/** Loads the theme's styles, for an element that cannot use the `HanoiTheme` directive. */
export function loadTheme(): void {
  inject(ThemeSheet);
}
