import { VideoConverterService } from '../../modules/media';
import { hasPandoc } from '../../modules/quizzes';
import { JanusSession } from '../../modules/tutorial-gateway';
import { MailerService, SmsService, type Config } from '../../platform';
import { failed, off, ok, warn, type Finding } from './finding';

export function checkAddresses({ site, cookieDomain }: Config): Finding {
  const { storefront, teacher } = site.urls;
  const hosts = [storefront, teacher].map((url) => new URL(url).hostname);
  if (cookieDomain && !hosts.every((host) => `.${host}`.endsWith(`.${cookieDomain}`)))
    return failed(`COOKIE_DOMAIN does not cover ${hosts.join(' and ')}, so nobody can stay signed in`);
  if (!cookieDomain && hosts[0] !== hosts[1]) return warn('without COOKIE_DOMAIN, a teacher signs in twice');
  const detail = `${storefront} and ${teacher}`;
  return [storefront, teacher].every((url) => url.startsWith('https:')) ? ok(detail) : warn(`no TLS on ${detail}`);
}

export async function checkMail(config: Config): Promise<Finding> {
  if (!config.smtp) return off("SMTP_URL is not set, so mail stays in the console's outbox");
  await new MailerService(config).verify();
  return ok(`the server accepts the connection; mail is from ${config.smtp.from}`);
}

export async function checkSms(config: Config): Promise<Finding> {
  if (!config.sms) return off('TAQNYAT_TOKEN is not set');
  await new SmsService(config).verify();
  return ok(`Taqnyat accepts the token, and the sender ${config.sms.sender} is active`);
}

export async function checkFfmpeg(config: Config): Promise<Finding> {
  return (await new VideoConverterService(config).isAvailable())
    ? ok('ffmpeg can write H.264')
    : warn(
        'ffmpeg with libx264 was not found, so only H.264 MP4 is taken, in one quality, and classes are not recorded. Metadata is still stripped',
      );
}

export async function checkPandoc({ pandocPath }: Config): Promise<Finding> {
  return (await hasPandoc(pandocPath))
    ? ok('pandoc runs in its sandbox')
    : warn('pandoc 2.15 or later was not found, so a question in a Word file is imported only if it has no equation');
}

export async function checkJanus({ janus }: Config): Promise<Finding> {
  if (!janus) return off('JANUS_URL is not set, so classes go peer to peer');
  const session = new JanusSession(janus, { onEvent: () => undefined, onLost: () => undefined });
  try {
    await session.start();
    await session.attach();
    return ok('Janus accepts the secret, and has its VideoRoom');
  } finally {
    session.close();
  }
}
