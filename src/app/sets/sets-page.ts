import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatTabLink, MatTabNav, MatTabNavPanel } from '@angular/material/tabs';
import { FileDrop } from '../shared/file-drop';
import { COLLECT_TEXTS } from './collect/collect-texts';
import { Collection } from './collect/collection';
import { Collector } from './collect/collector';
import { SetMaker } from './make/set-maker';

/** Making a set, and collecting its results. Files can be dropped on either. */
@Component({
  selector: 'app-sets-page',
  imports: [Collector, FileDrop, MatTabLink, MatTabNav, MatTabNavPanel, SetMaker],
  template: `
    <app-file-drop #drop [invitation]="texts().drop" (filesPick)="collect($event)">
      <div mat-tab-nav-bar mat-stretch-tabs="false" [tabPanel]="panel">
        @for (name of tabs; track name) {
          <button type="button" mat-tab-link [active]="tab() === name" (click)="tab.set(name)">
            {{ texts().tabs[name] }}
          </button>
        }
      </div>
      <mat-tab-nav-panel #panel>
        <app-set-maker [hidden]="tab() !== 'make'" />
        <app-collector [hidden]="tab() !== 'collect'" (chooseFiles)="drop.choose()" />
      </mat-tab-nav-panel>
    </app-file-drop>
  `,
  styleUrl: './sets-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetsPage {
  private readonly collection = inject(Collection);
  protected readonly texts = inject(COLLECT_TEXTS);
  protected readonly tabs = ['make', 'collect'] as const;
  protected readonly tab = signal<'make' | 'collect'>(
    this.collection.isEmpty() ? 'make' : 'collect',
  );

  protected collect(files: readonly File[]): void {
    this.collection.add(files);
    this.tab.set('collect');
  }
}
