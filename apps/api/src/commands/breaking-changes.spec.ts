import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breakingChanges } from './breaking-changes';

const TEXT = readFileSync(join(__dirname, '../../../../docs/openapi.json'), 'utf8');

/** What is reported when the real document is changed in this way. */
function after(change) {
  const newer = JSON.parse(TEXT);
  const { paths, components } = newer;
  const named = ({ $ref }) => components.schemas[$ref.split('/').at(-1)];
  const json = ({ content }) => content['application/json'].schema;
  const [purchase, catalogue] = [paths['/api/course/purchase'].post, paths['/api/courses'].get];
  const review = named(json(paths['/api/courses/{id}/reviews'].post.requestBody));
  const parameter = (name) => catalogue.parameters.find((one) => one.name === name);
  change({ paths, purchase, catalogue, review, parameter, course: named(json(catalogue.responses[200]).items) });
  return breakingChanges(JSON.parse(TEXT), newer).join('\n');
}

it('lets the API grow', () => {
  const changes = after(({ paths, purchase, review, course, parameter }) => {
    paths['/api/new'] = { get: { responses: {} } };
    paths['/api/courses/{courseId}/reviews'] = paths['/api/courses/{id}/reviews'];
    delete paths['/api/courses/{id}/reviews'];
    purchase['x-access'] = 'anyone';
    review.properties.title = { type: 'string' };
    review.properties.rating.maximum = 10;
    review.required = [];
    course.properties.subtitle = { type: 'string', nullable: true };
    course.required.push('subtitle');
    parameter('sort').schema.enum.push('shortest');
  });
  expect(changes).toBe('');
});

it.each([
  ['POST /api/course/purchase: is gone', ({ paths }) => delete paths['/api/course/purchase']],
  ['GET /api/courses: is now only for signed-in', ({ catalogue }) => (catalogue['x-access'] = 'signed-in')],
  ['answer 200 is gone', ({ purchase }) => (purchase.responses = { 201: purchase.responses[200] })],
  ['answer 200 lacks X-Total-Count', ({ catalogue }) => delete catalogue.responses[200].headers],
  ['answer 200[].price is gone', ({ course }) => delete course.properties.price],
  ['answer 200[].price has another type', ({ course }) => (course.properties.price.type = 'string')],
  ['answer 200[].price may now be null', ({ course }) => (course.properties.price.nullable = true)],
  ['answer 200[].price may now be left out', ({ course }) => (course.required = [])],
  ['query.q is gone', ({ parameter }) => (parameter('q').name = 'search')],
  ['query.page is now required', ({ parameter }) => (parameter('page').required = true)],
  ['query.sort takes fewer values', ({ parameter }) => parameter('sort').schema.enum.pop()],
  ['body.title is now required', ({ review }) => review.required.push('title')],
  ['body.rating has a lower maximum', ({ review }) => (review.properties.rating.maximum = 4)],
  ['body.comment is gone', ({ review }) => delete review.properties.comment],
])('reports "%s"', (report, change) => {
  expect(after(change)).toContain(report);
});
