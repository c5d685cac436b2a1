import { fillRefundWindow, type Language } from '@mirqat/domain';
import { Controller, Get, Param } from '@nestjs/common';
import { Access, Returns, say } from '../../platform';
import { SettingsService } from '../settings';
import type { ContentItem } from './content-item.entity';
import { PageResponse, presentBanner, presentPage, presentPageLink, SiteFrameResponse } from './content.responses';
import { ContentService } from './content.service';

function withRefundWindow(item: ContentItem, days: number): ContentItem {
  const fill = (body: string, language: Language): string =>
    fillRefundWindow(body, days, (phrase, values) => say(language, phrase, values));
  return Object.assign(item, {
    contentAr: fill(item.contentAr, 'ar'),
    content: item.content && fill(item.content, 'en'),
  });
}

@Controller()
export class PagesController {
  constructor(
    private readonly content: ContentService,
    private readonly settings: SettingsService,
  ) {}

  @Get('pages/:slug')
  @Access('anyone')
  @Returns(PageResponse)
  async getPage(@Param('slug') slug: string): Promise<PageResponse> {
    const { refundWindowDays } = await this.settings.get();
    return presentPage(withRefundWindow(await this.content.getPublished(slug), refundWindowDays));
  }

  /** What stands above and below every page of the storefront. */
  @Get('site/frame')
  @Access('anyone')
  @Returns(SiteFrameResponse)
  async getSiteFrame(): Promise<SiteFrameResponse> {
    const { showAnnouncements, refundWindowDays } = await this.settings.get();
    const announcements = showAnnouncements ? await this.content.announcements() : [];
    return {
      footerLinks: (await this.content.footerPages()).map(presentPageLink),
      announcements: announcements.map((item) => presentBanner(withRefundWindow(item, refundWindowDays))),
    };
  }
}
