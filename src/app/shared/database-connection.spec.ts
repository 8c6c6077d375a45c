import { TestBed } from '@angular/core/testing';
import { DatabaseConnection } from './database-connection';

describe('a database connection', () => {
  it('closes with the app, and does not open again', async () => {
    const close = jasmine.createSpy();
    const connect = jasmine.createSpy().and.resolveTo({ close });
    const connection = TestBed.runInInjectionContext(() => new DatabaseConnection(connect));
    await connection.open();
    TestBed.resetTestingModule();
    await expectAsync(connection.open()).toBeRejected();
    expect([connect.calls.count(), close.calls.count()]).toEqual([1, 1]);
  });
});
