import {
  ChangeDetectionStrategy,
  Component,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';

/**
 * Emits the files that are dropped on its content, or picked in the dialog that `choose()` opens.
 */
@Component({
  selector: 'app-file-drop',
  template: `
    <input #chooser type="file" hidden [multiple]="multiple()" (change)="takeChosen(chooser)" />
    <ng-content />
    @if (isDraggedOver()) {
      <div class="invitation" (dragleave)="isDraggedOver.set(false)">
        <span>{{ invitation() }}</span>
      </div>
    }
  `,
  styleUrl: './file-drop.scss',
  host: { '(dragover)': 'allowDrop($event)', '(drop)': 'takeDropped($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileDrop {
  /** The text to show while files are dragged over the content. */
  readonly invitation = input.required<string>();
  /** Whether the chooser takes several files. */
  readonly multiple = input(true);
  /** Emits the dropped or picked files, never an empty list. */
  readonly filesPick = output<File[]>();

  private readonly chooser = viewChild.required<ElementRef<HTMLInputElement>>('chooser');
  protected readonly isDraggedOver = signal(false);

  choose(): void {
    this.chooser().nativeElement.click();
  }

  protected allowDrop(event: DragEvent): void {
    // Ignore dragged text, so that it can still be dropped in a text box.
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDraggedOver.set(true);
  }

  protected takeDropped(event: DragEvent): void {
    this.isDraggedOver.set(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    this.filesPick.emit(Array.from(event.dataTransfer.files));
  }

  protected takeChosen(chooser: HTMLInputElement): void {
    const files = Array.from(chooser.files ?? []);
    // Clear the input, so that picking the same file again still fires `change`.
    chooser.value = '';
    if (files.length > 0) this.filesPick.emit(files);
  }
}
