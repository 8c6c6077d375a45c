import {
  ChangeDetectionStrategy,
  Component,
  createComponent,
  DestroyRef,
  EnvironmentInjector,
  inject,
  ViewEncapsulation,
} from '@angular/core';

/** Carries the rules of the `hanoi-theme` class, which dialogs outside the game need too. */
@Component({
  selector: 'hanoi-theme-styles',
  template: '',
  styleUrl: './theme.scss',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ThemeStyles {}

/** Keeps the `hanoi-theme` class defined for as long as the caller lives. */
export function useTheme(): void {
  const styles = createComponent(ThemeStyles, { environmentInjector: inject(EnvironmentInjector) });
  inject(DestroyRef).onDestroy(() => styles.destroy());
}
