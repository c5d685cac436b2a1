import { alignLoopback } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  Access,
  Caller,
  Config,
  PageQuery,
  readerOf,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { MarkReadRequest } from './notifications.requests';
import { NotificationResponse, presentNotification, UnreadResponse } from './notifications.responses';
import { NotificationsService } from './notifications.service';

@Controller('user/notifications')
export class NotificationsController {
  constructor(
    private readonly notifications: NotificationsService,
    private readonly config: Config,
  ) {}

  @Get()
  @Access('signed-in')
  @ReturnsPage(NotificationResponse)
  async listNotifications(
    @Caller() caller: Actor,
    @Query() query: PageQuery,
    @Req() request: Request,
  ): Promise<Page<NotificationResponse>> {
    return (await this.notifications.list(caller.id, query)).map((notification) => {
      const { app } = notification;
      const origin = app === request.appName ? '' : alignLoopback(this.config.site.urls[app], request.hostname);
      return presentNotification(notification, readerOf(request), origin);
    });
  }

  @Get('unread')
  @Access('signed-in')
  @Returns(UnreadResponse)
  async countUnreadNotifications(@Caller() caller: Actor): Promise<UnreadResponse> {
    return { count: await this.notifications.countUnread(caller.id) };
  }

  @Post('read')
  @Access('signed-in')
  @ReturnsNothing()
  markNotificationsRead(@Caller() caller: Actor, @Body() { upToId }: MarkReadRequest): Promise<void> {
    return this.notifications.markRead(caller.id, upToId);
  }
}
