import { Injectable, type Type } from '@nestjs/common';

type Handler<Event> = (event: Event) => Promise<unknown>;

/** How a lower module tells a higher one. Handlers run in the publisher's transaction, so all commit or none do. */
@Injectable()
export class EventsService {
  private readonly handlers = new Map<unknown, Handler<never>[]>();

  on<Event extends object>(type: Type<Event>, handler: Handler<Event>): void {
    this.handlers.set(type, [...(this.handlers.get(type) ?? []), handler]);
  }

  async publish(event: object): Promise<void> {
    for (const handler of this.handlers.get(event.constructor) ?? []) await handler(event as never);
  }
}
