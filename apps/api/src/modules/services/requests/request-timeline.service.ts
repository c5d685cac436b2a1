import type { RequestEventKind, RequestSide } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, givenFields, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { FileUsesService, mediaErrors, type StoredFile } from '../../media';
import { NotificationsService, type NotificationContent } from '../../notifications';
import { SettingsService } from '../../settings';
import { isOpen, isWithheld, maySee, type Reach } from './request-rules';
import { RequestEvent } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { eventNotification } from '../services.notifications';
import { presentEvent, type RequestEventResponse } from '../services.responses';

type Details = Partial<Pick<RequestEvent, 'body' | 'amount' | 'day' | 'teacherId'>> & { attachments?: string[] };

/** Every step of a request goes through here, which stores it, audits it and tells the other sides. */
@Injectable()
export class RequestTimelineService {
  constructor(
    private readonly database: DatabaseService,
    private readonly fileUses: FileUsesService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  /** Gives the event's id. `actor` is null when a payment or a refund caused it. */
  async add(
    { request, side }: Reach,
    actor: Actor | null,
    kind: RequestEventKind,
    { attachments = [], ...details }: Details = {},
  ): Promise<number> {
    const event = await this.database.tx.save(
      this.database.tx.create(RequestEvent, {
        amount: null,
        day: null,
        ...details,
        requestId: request.id,
        actorId: actor?.id ?? null,
        side,
        kind,
        createdAt: this.clock.now(),
      }),
    );
    if (actor) {
      const files = await this.fileUses.attachAll('service_attachment', event.id, actor, attachments);
      if (files.length < new Set(attachments).size) throw mediaErrors.FILE_NOT_FOUND();
    }
    const { amount, teacherId } = details;
    await this.audit.record(actor, `request.${kind}`, request.id, givenFields({ amount, teacherId }));

    const cause = `request-event:${event.id}`;
    const { currency } = await this.settings.get();
    const messageTo = (other: RequestSide): NotificationContent => eventNotification(other, request, event, currency);
    const isTold = (other: RequestSide): boolean => other !== side && maySee(other, kind);
    if (isTold('student')) await this.notifications.notify(request.userId, cause, messageTo('student'));
    if (isTold('admin')) await this.notifications.notifyAdmins(cause, messageTo('admin'));
    if (isTold('teacher') && request.assigneeId !== null)
      await this.notifications.notify(request.assigneeId, cause, messageTo('teacher'));
    return event.id;
  }

  /** Oldest first, as this side may see it. */
  async of({ request, side }: Reach): Promise<RequestEventResponse[]> {
    const all = await this.database.tx.find(RequestEvent, {
      where: { requestId: request.id },
      relations: { actor: true, teacher: true },
      order: { id: 'ASC' },
    });
    const events = all.filter(({ kind }) => maySee(side, kind));
    const uses = await this.fileUses.listUses(
      'service_attachment',
      events.map(({ id }) => id),
    );
    return events.map((event) =>
      presentEvent(
        event,
        uses.filter(({ subjectId }) => subjectId === event.id).map(({ file }) => file),
        isWithheld(request, side, event.kind),
      ),
    );
  }

  async getFile({ request, side }: Reach, eventId: number, code: string): Promise<StoredFile | null> {
    const event = await this.database.tx.findOneBy(RequestEvent, { id: eventId, requestId: request.id });
    if (!event || !maySee(side, event.kind)) return null;
    if (isWithheld(request, side, event.kind))
      throw isOpen(request) ? serviceErrors.PAY_FIRST() : serviceErrors.DELIVERY_CLOSED();
    return this.fileUses.findUsed(['service_attachment'], eventId, code);
  }

  async releaseFiles(requestId: number): Promise<void> {
    const events = await this.database.tx.findBy(RequestEvent, { requestId });
    await this.fileUses.release(
      'service_attachment',
      events.map(({ id }) => id),
    );
  }
}
