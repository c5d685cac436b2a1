import { Controller, Get, Param } from '@nestjs/common';
import { Access, Returns } from '../../platform';
import { SettingsService } from '../settings';
import { PageResponse, presentBanner, presentPage, presentPageLink, SiteFrameResponse } from './content.responses';
import { ContentService } from './content.service';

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
    return presentPage(await this.content.getPublished(slug));
  }

  /** What stands above and below every page of the storefront. */
  @Get('site/frame')
  @Access('anyone')
  @Returns(SiteFrameResponse)
  async getSiteFrame(): Promise<SiteFrameResponse> {
    const { showAnnouncements } = await this.settings.get();
    return {
      footerLinks: (await this.content.footerPages()).map(presentPageLink),
      announcements: showAnnouncements ? (await this.content.announcements()).map(presentBanner) : [],
    };
  }
}
