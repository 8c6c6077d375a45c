import { TestBed } from '@angular/core/testing';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openApp } from '../../../test-support/open-app';

describe('How many moves?', () => {
  afterEach(() => sessionStorage.clear());

  it('has each row predicted before it shows it, and ends with 64 disks', async () => {
    const page = (await openApp('/learn/count', new MemoryStorage())).routeNativeElement!;
    const texts = (selector: string) =>
      [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
    const press = () => {
      page.querySelector<HTMLElement>('[matButton=filled]')!.click();
      TestBed.tick();
    };
    const predict = (guess: string) => {
      page.querySelector('input')!.value = guess;
      press();
    };

    TestBed.tick();
    expect([texts('td'), texts('figure div > b:has(+ small)')]).toEqual([['1', '?'], []]);
    predict('２');
    expect(texts('.slip')).toEqual(['Not 2: add up the three parts.']);
    expect([texts('td')[1], texts('figure div > b:has(+ small)')]).toEqual(['?', ['1', '1', '1']]);
    for (const guess of ['3', ' 7', '15', '31']) {
      predict(guess);
      expect(texts('.prompt span')).toEqual([`Right, ${guess.trim()}!`]);
      press();
    }
    press();
    expect(texts('figcaption')).toEqual(['M(n) = 2ⁿ − 1']);
    for (let step = 0; step < 3; step++) press();
    expect(texts('td').slice(-2)).toEqual(['18,446,744,073,709,551,615', '585 billion years']);
  });
});
