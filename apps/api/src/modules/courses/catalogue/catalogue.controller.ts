import { Controller, Get, Query } from '@nestjs/common';
import { Access, Returns, ReturnsPage } from '../../../platform';
import { CatalogueSearchService } from '../search/catalogue-search.service';
import { SpellingResponse } from './catalogue.responses';
import { CatalogueService } from './catalogue.service';
import type { CardPage } from './course-cards.service';
import { CatalogueQuery } from '../courses.requests';
import { CategoryResponse, CourseResponse, presentCategory, presentCourse } from '../courses.responses';
import { SpellingService } from '../search/spelling.service';

@Controller()
export class CatalogueController {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly search: CatalogueSearchService,
    private readonly spelling: SpellingService,
  ) {}

  @Get('categories')
  @Access('anyone')
  @Returns([CategoryResponse])
  async listCategories(): Promise<CategoryResponse[]> {
    return (await this.catalogue.categories()).map(presentCategory);
  }

  @Get('courses/featured')
  @Access('anyone')
  @Returns([CourseResponse])
  async listFeaturedCourses(): Promise<CourseResponse[]> {
    return (await this.catalogue.featured()).map(presentCourse);
  }

  @Get('courses/spelling')
  @Access('anyone')
  @Returns(SpellingResponse)
  async suggestSpelling(@Query() query: CatalogueQuery): Promise<SpellingResponse> {
    const { total, ...reading } = await this.search.explain(query);
    return { suggestion: total > 0 ? null : await this.spelling.suggest(query.q ?? ''), ...reading };
  }

  @Get('courses')
  @Access('anyone')
  @ReturnsPage(CourseResponse)
  listCourses(@Query() query: CatalogueQuery): Promise<CardPage> {
    return this.catalogue.listPublished(query);
  }
}
