import { SURVEY_QUESTION } from '../results';

/**
 * The Qualtrics embedded data fields for results. All questions share them, and each sitting fills
 * as many as it needs.
 */
export const SURVEY_FIELDS = ['hanoi', ...[2, 3, 4, 5, 6, 7, 8].map((number) => `hanoi${number}`)];

/** `allow-modals` is for the warning on leaving unsaved results, and popups for the finish link. */
const SANDBOX =
  'allow-scripts allow-same-origin allow-downloads allow-modals allow-popups allow-popups-to-escape-sandbox';

/** A set's query, with Qualtrics's placeholders for the ID and for each recorded parameter. */
export function surveyQuery(query: string, recordedNames: readonly string[]): string {
  const given = new URLSearchParams(query);
  const recorded = recordedNames
    .filter((name) => !given.has(name) && name !== SURVEY_QUESTION)
    .map((name) => `${name}=\${e://Field/${name}}`);
  return ['?participant=${e://Field/ResponseID}', ...recorded, query].join('&');
}

export function surveyFrame(address: string, title: string): string {
  const source = address.replaceAll('&', '&amp;');
  return `<iframe src="${source}" title="${title}" width="100%" height="640" style="border: 0" sandbox="${SANDBOX}"></iframe>`;
}

/** The script to paste into a question. It avoids `${`, which Qualtrics reads as a placeholder. */
export const SURVEY_SCRIPT = `Qualtrics.SurveyEngine.addOnReady(function () {
  const fields = ['${SURVEY_FIELDS.join("', '")}'];
  const survey = Qualtrics.SurveyEngine;
  const question = this;
  const frame = question.getQuestionContainer().querySelector('iframe');
  // Each question has a sitting of its own.
  const link = new URL(frame.src);
  link.search += '&${SURVEY_QUESTION}=' + encodeURIComponent(question.questionId);
  frame.contentWindow.location.replace(link.href);
  question.hideNextButton();
  window.addEventListener('message', function (event) {
    if (event.origin !== link.origin || event.source !== frame.contentWindow) return;
    const results = event.data;
    if (results.source !== 'ngx-hanoi' || results.type !== 'results') return;
    // A field that holds another sitting is never overwritten.
    const free = fields.filter(function (name) {
      const stored = survey.getJSEmbeddedData(name);
      return !stored || stored.includes(results.sitting);
    });
    results.parts.forEach(function (part, at) {
      if (free[at]) survey.setJSEmbeddedData(free[at], JSON.stringify(part));
      else event.source.postMessage({ source: 'ngx-hanoi', type: 'full' }, link.origin);
    });
    if (results.done) question.showNextButton();
  });
});`;
