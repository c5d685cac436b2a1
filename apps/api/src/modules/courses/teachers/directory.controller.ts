import { Controller, Get } from '@nestjs/common';
import { Access, IdParam, Returns } from '../../../platform';
import { SiteFiguresResponse, SitemapEntryResponse } from '../catalogue/catalogue.responses';
import { SiteOverviewService } from '../catalogue/site-overview.service';
import { TeacherDirectoryService } from './teacher-directory.service';
import { PublicTeacherResponse } from './teachers.responses';

@Controller()
export class DirectoryController {
  constructor(
    private readonly teachers: TeacherDirectoryService,
    private readonly overview: SiteOverviewService,
  ) {}

  @Get('teachers/featured')
  @Access('anyone')
  @Returns([PublicTeacherResponse])
  listFeaturedTeachers(): Promise<PublicTeacherResponse[]> {
    return this.teachers.featured();
  }

  @Get('teachers/:id')
  @Access('anyone')
  @Returns(PublicTeacherResponse)
  getPublicTeacher(@IdParam() id: number): Promise<PublicTeacherResponse> {
    return this.teachers.get(id);
  }

  @Get('site/figures')
  @Access('anyone')
  @Returns(SiteFiguresResponse)
  getSiteFigures(): Promise<SiteFiguresResponse> {
    return this.overview.figures();
  }

  @Get('site/map')
  @Access('anyone')
  @Returns([SitemapEntryResponse])
  listSitemapEntries(): Promise<SitemapEntryResponse[]> {
    return this.overview.sitemap();
  }
}
