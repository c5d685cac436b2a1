import { Controller, Post, Query } from '@nestjs/common';
import { Access, Returns } from '../../platform';
import { UnsubscribeQuery } from './notifications.requests';
import { UnsubscribedResponse } from './notifications.responses';
import { SubscriptionsService } from './subscriptions.service';

@Controller('unsubscribe')
export class SubscriptionsController {
  constructor(private readonly subscriptions: SubscriptionsService) {}

  /** The token is in the query, because a mail program's own unsubscribe button posts a body of its choosing. */
  @Post()
  @Access('anyone')
  @Returns(UnsubscribedResponse)
  async unsubscribe(@Query() { token }: UnsubscribeQuery): Promise<UnsubscribedResponse> {
    return { topic: await this.subscriptions.unsubscribe(token) };
  }
}
