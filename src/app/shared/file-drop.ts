import {
  ChangeDetectionStrategy,
  Component,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';

/** Takes the files that are dropped on its content, or picked after `choose()`. */
@Component({
  selector: 'app-file-drop',
  template: `
    <input #chooser type="file" hidden [multiple]="multiple()" (change)="takeChosen(chooser)" />
    <ng-content />
    @if (isInviting()) {
      <div class="invitation" (dragleave)="isInviting.set(false)">
        <span>{{ invitation() }}</span>
      </div>
    }
  `,
  styleUrl: './file-drop.scss',
  host: { '(dragover)': 'invite($event)', '(drop)': 'takeDropped($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileDrop {
  /** Shown while files are dragged over it. */
  readonly invitation = input.required<string>();
  /** Whether the chooser takes several files. */
  readonly multiple = input(true);
  /** At least one file. */
  readonly filesPick = output<File[]>();

  private readonly chooser = viewChild.required<ElementRef<HTMLInputElement>>('chooser');
  protected readonly isInviting = signal(false);

  choose(): void {
    this.chooser().nativeElement.click();
  }

  protected invite(event: DragEvent): void {
    // Dragged text is left to the text boxes.
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isInviting.set(true);
  }

  protected takeDropped(event: DragEvent): void {
    this.isInviting.set(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    this.filesPick.emit(Array.from(event.dataTransfer.files));
  }

  protected takeChosen(chooser: HTMLInputElement): void {
    const files = Array.from(chooser.files ?? []);
    // So that the same file can be opened again after it has been mended.
    chooser.value = '';
    if (files.length > 0) this.filesPick.emit(files);
  }
}
