import { APP_HEADER, APP_SECRET_HEADER } from '@mirqat/domain';
import request from 'supertest';

/** One person's browser. It keeps their cookie, and adds the headers that their app's host would. */
export class Visitor {
  cookie = '';
  user;

  constructor(
    readonly site,
    readonly app,
  ) {}

  /** The same person, through another app. */
  through(app) {
    return Object.assign(new Visitor(this.site, app), { cookie: this.cookie, user: this.user });
  }

  request(method, path) {
    const call = request(this.site.url)[method.toLowerCase()];
    return call(path)
      .set({ [APP_HEADER]: this.app, [APP_SECRET_HEADER]: this.site.config.proxySecret, cookie: this.cookie })
      .on('response', ({ headers }) => {
        this.cookie = headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
      });
  }

  get = (path) => this.request('GET', path);
  post = (path, body = undefined) => this.request('POST', path).send(body);
  put = (path, body = undefined) => this.request('PUT', path).send(body);
  delete = (path) => this.request('DELETE', path);

  /** The body of a GET that must succeed. */
  async read(path) {
    return (await this.get(path).expect(200)).body;
  }
}
