// A block that deferred the library's own components would import its whole entry point.
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiMoveLog, HanoiTools } from 'ngx-hanoi';

@Component({
  selector: 'app-classic-tools',
  imports: [HanoiTools],
  template: '<hanoi-tools />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicTools {}

@Component({
  selector: 'app-classic-log',
  imports: [HanoiMoveLog],
  template: '<hanoi-move-log />',
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicLog {}
