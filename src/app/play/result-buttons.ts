import { ChangeDetectionStrategy, Component } from '@angular/core';
import { NextStepButtons } from './next-step-buttons';
import { ShareButtons } from './sharing/share-buttons';

/** The buttons at the bottom of the results in Classic and Puzzles. */
@Component({
  selector: 'app-result-buttons',
  imports: [NextStepButtons, ShareButtons],
  template: '<app-next-step-buttons /><app-share-buttons label="share" />',
  styles: ':host { --mat-button-text-horizontal-padding: 8px; display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultButtons {}
