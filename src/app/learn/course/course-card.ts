import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { APP_TEXTS } from '../../shared/app-texts';
import { COURSE_TEXTS } from './course-texts';
import { LessonResults } from './lesson-results';
import { LessonStars } from './lesson-stars';
import { LESSONS } from './lessons';

/** The course's card on the Progress page: a link to each lesson, with its stars. */
@Component({
  selector: 'app-course-card',
  imports: [LessonStars, RouterLink],
  template: `
    <header>
      <h2 [textContent]="app().pageNames.solve"></h2>
      <span
        data-testid="lessons-done"
        [textContent]="(results.stars()?.size ?? '–') + ' / ' + lessons.length"
      ></span>
    </header>
    <ol>
      @for (lesson of lessons; track lesson.id) {
        <li>
          <a routerLink="/learn/solve" [queryParams]="{ lesson: $index + 1 }">
            <span [textContent]="$index + 1 + '. ' + texts().lessons[lesson.id].title"></span>
            <app-lesson-stars [lesson]="lesson" />
          </a>
        </li>
      }
    </ol>
  `,
  styleUrl: '../../shared/card.scss',
  styles: `
    ol {
      columns: 16rem 3;
      column-gap: 2rem;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      break-inside: avoid;
    }
    a {
      display: flex;
      justify-content: space-between;
      align-items: center;
      gap: 8px;
      min-height: 2.5rem;
      padding-inline: 8px;
      border-radius: 8px;
      color: var(--mat-sys-primary);
      text-decoration: none;

      &:hover {
        background: var(--mat-sys-secondary-container);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CourseCard {
  protected readonly app = inject(APP_TEXTS);
  protected readonly results = inject(LessonResults);
  protected readonly texts = inject(COURSE_TEXTS);
  protected readonly lessons = LESSONS;
}
