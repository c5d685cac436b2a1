import { api, type CourseResponse } from '@mirqat/api-client';
import { headOrNotFound, type PreloadContext, type ServerPage } from '@mirqat/app-shell';
import { isOnSale } from '@mirqat/courses';
import { descriptionWords, fullName, type PageHead } from '@mirqat/domain';
import { idFrom, words } from '@mirqat/ui-rtl';

/** What a search engine or a shared link shows of a course. */
function courseHead(course: CourseResponse, { pick, site, url }: PreloadContext): PageHead {
  const title = pick(course.titleAr, course.title);
  const written = descriptionWords(course);
  const description = pick(written.descriptionAr, written.description);
  const { teacher, thumbnailUrl, price } = course;
  return {
    title,
    description,
    image: thumbnailUrl,
    canonicalPath: `/course/${course.id}`,
    structuredData: {
      '@context': 'https://schema.org',
      '@type': 'Course',
      name: title,
      description: description ?? undefined,
      url: new URL(`/course/${course.id}`, url).href,
      image: thumbnailUrl ? new URL(thumbnailUrl, url).href : undefined,
      provider: { '@type': 'Organization', name: pick(site.siteNameAr, site.siteName), url: url.origin },
      author: teacher ? { '@type': 'Person', name: fullName(teacher) } : undefined,
      aggregateRating:
        course.rating === null
          ? undefined
          : {
              '@type': 'AggregateRating',
              ratingValue: Number(course.rating.toFixed(1)),
              ratingCount: course.totalReviews,
            },
      offers: isOnSale(course)
        ? { '@type': 'Offer', category: price > 0 ? 'Paid' : 'Free', price, priceCurrency: site.currency }
        : undefined,
    },
  };
}

export const preloadCourse: ServerPage['preload'] = async (context) => {
  const course = await context.dispatch(api.endpoints.getCourse.initiate({ id: idFrom(context.params.id) }));
  return headOrNotFound(course, context.t(words.courseNotFound), (data) => courseHead(data, context));
};
