// A zone.js app that embeds the game in the place that its query names, as in `?shadow`.
import { Component, NgZone, provideZoneChangeDetection, ViewEncapsulation } from '@angular/core';
import { MatTabsModule } from '@angular/material/tabs';
import { bootstrapApplication } from '@angular/platform-browser';
import { HanoiGame, provideHanoi } from 'ngx-hanoi';

@Component({
  selector: 'app-shadow',
  imports: [HanoiGame],
  template: '<hanoi-game />',
  encapsulation: ViewEncapsulation.ShadowDom,
})
class Shadow {}

@Component({
  selector: 'app-polling',
  imports: [HanoiGame],
  providers: [provideHanoi({ intro: true, disks: 2 })],
  template: '<hanoi-game (won)="noteZone()" /><output>{{ zone }}</output>',
})
class Polling {
  zone = '';

  constructor() {
    setInterval(() => undefined, 60_000);
  }

  noteZone() {
    this.zone = NgZone.isInAngularZone() ? 'inside' : 'outside';
  }
}

@Component({
  selector: 'app-hosts',
  imports: [HanoiGame, MatTabsModule, Polling, Shadow],
  template: `
    <main>
      @switch (place) {
        @case ('shadow') {
          <app-shadow />
        }
        @case ('polling') {
          <app-polling />
        }
        @case ('modal') {
          <button (click)="modal.showModal()">Open</button>
          <dialog #modal style="width: 70rem"><hanoi-game disks="2" /></dialog>
        }
        @case ('hidden') {
          <button (click)="isHidden = !isHidden">Game</button>
          <button (click)="isHidden = true">Other</button>
          <div [hidden]="isHidden"><hanoi-game /></div>
        }
        @case ('scaled') {
          <div style="transform: scale(0.6)"><hanoi-game /></div>
        }
        @case ('zoomed') {
          <div style="zoom: 0.6"><hanoi-game /></div>
        }
        @case ('row') {
          <div style="display: grid; grid-template-columns: 1fr 1fr; gap: 16px">
            <hanoi-game disks="2" /><hanoi-game disks="2" />
          </div>
        }
        @case ('column') {
          <div style="max-width: 40rem"><hanoi-game disks="2" /><hanoi-game disks="2" /></div>
        }
        @case ('puzzle') {
          <hanoi-game [puzzle]="{ start: 'AA', goal: 'CC' }" />
        }
        @case ('themed') {
          <div class="mat-app-background"><hanoi-game disks="2" /></div>
        }
        @default {
          <mat-tab-group [preserveContent]="place === 'kept-tab'">
            <mat-tab label="Other" />
            <mat-tab label="Game"><hanoi-game /></mat-tab>
          </mat-tab-group>
        }
      }
    </main>
  `,
})
class Hosts {
  place = location.search.slice(1);
  isHidden = true;
}

void bootstrapApplication(Hosts, { providers: [provideZoneChangeDetection()] });
