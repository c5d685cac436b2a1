import { definePhrases, MARKETING_TOPICS, textRule, type MarketingTopic } from '@mirqat/domain';
import { Controller, Post, Query } from '@nestjs/common';
import { Access, ChoiceOutput, Input, Returns } from '../../platform';
import { SubscriptionsService } from './subscriptions.service';

const labels = definePhrases('subscriptions', { link: { ar: 'رمز الرابط', en: 'The link’s code' } });

class UnsubscribeQuery {
  @Input({ label: labels.link, rule: textRule({ max: 200 }) }) token!: string;
}

class UnsubscribedResponse {
  @ChoiceOutput(MARKETING_TOPICS) topic!: MarketingTopic;
}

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
