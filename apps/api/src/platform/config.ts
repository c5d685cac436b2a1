import { basename, resolve } from 'node:path';
import type { ZatcaEnvironment } from '@mirqat/domain';
import {
  isProduction,
  readEnvironment,
  readMoyasarUrl,
  readSiteLayout,
  refuseWeakSecrets,
  StartupError,
  variable,
  type Environment,
  type SiteLayout,
} from '@mirqat/server-runtime';
import { z } from 'zod';
import { readNelc, type NelcSettings } from './nelc-config';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** Addresses with commas between them. */
const addressList = (scheme: 'stun' | 'turn'): z.ZodType<string[]> =>
  z
    .string()
    .default('')
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (urls) => urls.every((url) => new RegExp(`^${scheme}s?:[^/]+$`).test(url)),
      `must be a list like ${scheme}:host:3478`,
    );

const schema = {
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host/database' })
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://:password@host:6379' }).optional(),
  RUN_JOBS: variable.flag.default(true),
  CACHE: variable.flag.default(true),
  SESSION_SECRET: variable.secret,
  PREVIOUS_SESSION_SECRET: variable.secret.optional(),
  PROXY_SECRET: variable.secret,
  COOKIE_DOMAIN: z.hostname('must be a domain name, such as academy.example').optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host' }).optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
  MAIL_DAILY_LIMIT: variable.integer(1, 100_000_000).optional(),
  TAQNYAT_TOKEN: z.string().optional(),
  TAQNYAT_SENDER: z.string().optional(),
  TAQNYAT_API_URL: variable.address.default('https://api.taqnyat.sa'),
  ZATCA_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  FFMPEG_PATH: z.string().default('ffmpeg'),
  PANDOC_PATH: z.string().default('pandoc'),
  JANUS_URL: z.url({ protocol: /^wss?$/, error: 'must look like ws://host:8188' }).optional(),
  JANUS_SECRET: variable.secret.optional(),
  STUN_URLS: addressList('stun'),
  TURN_URLS: addressList('turn'),
  TURN_SECRET: variable.secret.optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  DEMO: variable.flag.default(false),
  DEMO_PASSWORD: z.string().optional(),
  ALLOW_SANDBOX_PAYMENTS: variable.flag.default(false),
  PAYMENT_GATEWAY: z.enum(['sandbox', 'moyasar'], 'must be sandbox or moyasar').default('sandbox'),
};

/** The secrets that an operator makes up, unlike the keys that a provider issues. */
const CHOSEN_SECRETS = ['SESSION_SECRET', 'PROXY_SECRET', 'MOYASAR_WEBHOOK_SECRET', 'JANUS_SECRET', 'TURN_SECRET'];

const moyasarSchema = {
  MOYASAR_SECRET_KEY: z.string('is required').regex(/^sk_(test|live)_\w+$/, 'must start with sk_test_ or sk_live_'),
  MOYASAR_PUBLISHABLE_KEY: z
    .string('is required')
    .regex(/^pk_(test|live)_\w+$/, 'must start with pk_test_ or pk_live_'),
  MOYASAR_WEBHOOK_SECRET: variable.secret,
  MOYASAR_TIMEOUT_MS: variable.integer(100, 60_000).default(15_000),
};

export interface MoyasarSettings {
  apiUrl: string;
  secretKey: string;
  publishableKey: string;
  webhookSecret: string;
  timeoutMs: number;
}

const s3Schema = {
  S3_ENDPOINT: variable.address,
  S3_BUCKET: z.string('is required').regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, 'must be a bucket name'),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string('is required'),
  S3_SECRET_ACCESS_KEY: z.string('is required'),
  S3_PUBLIC_URL: variable.address.optional(),
};

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** Where browsers reach the store. Without it, every byte passes through the API. */
  publicUrl: string | null;
}

function readS3(environment: Environment): S3Settings | null {
  if (!environment.S3_ENDPOINT && !environment.S3_BUCKET) return null;
  const values = readEnvironment(s3Schema, environment);
  // A signed address lets anyone test guesses at the key, which opens every file and backup.
  if (values.S3_PUBLIC_URL) refuseWeakSecrets(environment, ['S3_SECRET_ACCESS_KEY']);
  return {
    endpoint: values.S3_ENDPOINT,
    bucket: values.S3_BUCKET,
    region: values.S3_REGION,
    accessKeyId: values.S3_ACCESS_KEY_ID,
    secretAccessKey: values.S3_SECRET_ACCESS_KEY,
    publicUrl: values.S3_PUBLIC_URL ?? null,
  };
}

export interface ZatcaSettings {
  apiUrl: string;
  environment: ZatcaEnvironment;
}

const ZATCA_HOST = 'gw-fatoora.zatca.gov.sa';
const ZATCA_PATHS: Record<string, ZatcaEnvironment> = {
  'developer-portal': 'sandbox',
  simulation: 'simulation',
  core: 'production',
};

/** The last part of the address names the environment. Another host's address that names none is taken for a sandbox. */
function readZatca(apiUrl: string, takesTestCards: boolean): ZatcaSettings {
  const { hostname, pathname } = new URL(apiUrl);
  const environment = ZATCA_PATHS[basename(pathname)];
  if (hostname === ZATCA_HOST && !environment)
    throw new StartupError('ZATCA_API_URL must end in /e-invoicing/ and then developer-portal, simulation or core.');
  if (hostname === ZATCA_HOST && environment === 'production' && takesTestCards)
    throw new StartupError(
      'Test payments must not be reported as real sales. Use ZATCA’s simulation, or Moyasar’s live keys.',
    );
  return { apiUrl, environment: environment ?? 'sandbox' };
}

export interface JanusSettings {
  url: string;
  secret: string;
}

export interface IceSettings {
  stunUrls: string[];
  turn: { urls: string[]; secret: string } | null;
}

function readMoyasar(environment: Environment): MoyasarSettings {
  const values = readEnvironment(moyasarSchema, environment);
  const [secretKey, publishableKey] = [values.MOYASAR_SECRET_KEY, values.MOYASAR_PUBLISHABLE_KEY];
  if (secretKey.split('_')[1] !== publishableKey.split('_')[1])
    throw new StartupError('The two MOYASAR keys must both be test keys or both be live keys.');
  return {
    apiUrl: readMoyasarUrl(environment),
    secretKey,
    publishableKey,
    webhookSecret: values.MOYASAR_WEBHOOK_SECRET,
    timeoutMs: values.MOYASAR_TIMEOUT_MS,
  };
}

/** The validated environment. Nothing else in the API reads `process.env`. */
export class Config {
  readonly site: SiteLayout;
  readonly dataDir: string;
  readonly databaseUrl: string | null;
  /** Null when files are kept in the data folder. */
  readonly s3: S3Settings | null;
  /** Null on a site with one API process. */
  readonly redisUrl: string | null;
  /** False where workers run them. */
  readonly runsJobs: boolean;
  readonly caches: boolean;
  readonly sessionSecret: string;
  /** Only opens what was sealed under it. It signs and seals nothing. */
  readonly previousSessionSecret: string | undefined;
  readonly proxySecret: string;
  readonly cookieDomain: string | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly smtp: { url: string; from: string } | null;
  readonly mailDailyLimit: number | undefined;
  /** The Taqnyat account that sends text messages. */
  readonly sms: { apiUrl: string; token: string; sender: string } | null;
  /** Null when no learning is reported. */
  readonly nelc: NelcSettings | null;
  readonly ffmpegPath: string;
  readonly pandocPath: string;
  /** Null when live classes go peer to peer. */
  readonly janus: JanusSettings | null;
  readonly ice: IceSettings;
  readonly loadsDemo: boolean;
  readonly demoPassword: string | undefined;
  readonly allowsSandboxPayments: boolean;
  /** A trial site takes any password that is long enough. */
  readonly refusesGuessablePasswords: boolean;
  /** Null when the gateway is the sandbox. */
  readonly moyasar: MoyasarSettings | null;
  /** Null on a site that cannot be linked to ZATCA. */
  readonly zatca: ZatcaSettings | null;

  constructor(environment: Environment) {
    const values = readEnvironment(schema, environment);
    refuseWeakSecrets(environment, CHOSEN_SECRETS);
    if (isProduction(environment) && values.DEMO)
      throw new StartupError('DEMO must be false in production: the demo has an admin account and invented sales.');
    this.site = readSiteLayout(environment);
    this.dataDir = resolve(values.DATA_DIR);
    this.databaseUrl = values.DATABASE_URL ?? null;
    this.s3 = readS3(environment);
    this.redisUrl = values.REDIS_URL ?? null;
    this.runsJobs = values.RUN_JOBS;
    if (!this.runsJobs && !this.databaseUrl)
      throw new StartupError('RUN_JOBS=false needs DATABASE_URL: no worker can share the embedded database.');
    this.caches = values.CACHE;
    this.sessionSecret = values.SESSION_SECRET;
    this.previousSessionSecret = values.PREVIOUS_SESSION_SECRET;
    this.proxySecret = values.PROXY_SECRET;
    this.cookieDomain = values.COOKIE_DOMAIN;
    this.logLevel = values.LOG_LEVEL;
    if (values.SMTP_URL && !values.MAIL_FROM) throw new StartupError('MAIL_FROM is required when SMTP_URL is set.');
    this.smtp = values.SMTP_URL && values.MAIL_FROM ? { url: values.SMTP_URL, from: values.MAIL_FROM } : null;
    this.mailDailyLimit = values.MAIL_DAILY_LIMIT;
    const { TAQNYAT_API_URL: apiUrl, TAQNYAT_TOKEN: token, TAQNYAT_SENDER: sender } = values;
    if (token && !sender) throw new StartupError('TAQNYAT_SENDER is required when TAQNYAT_TOKEN is set.');
    this.sms = token && sender ? { apiUrl, token, sender } : null;
    this.nelc = readNelc(environment);
    if (this.nelc && !this.nelc.isStaging && values.DEMO)
      throw new StartupError('The demo’s learning is invented. With NELC’s production store, set DEMO=false.');
    this.ffmpegPath = values.FFMPEG_PATH;
    this.pandocPath = values.PANDOC_PATH;
    const { JANUS_URL, JANUS_SECRET, STUN_URLS, TURN_URLS, TURN_SECRET } = values;
    if (JANUS_URL && !JANUS_SECRET) throw new StartupError('JANUS_SECRET is required when JANUS_URL is set.');
    this.janus = JANUS_URL && JANUS_SECRET ? { url: JANUS_URL, secret: JANUS_SECRET } : null;
    const hasTurn = TURN_URLS.length > 0;
    if (hasTurn && !TURN_SECRET) throw new StartupError('TURN_SECRET is required when TURN_URLS is set.');
    this.ice = { stunUrls: STUN_URLS, turn: hasTurn && TURN_SECRET ? { urls: TURN_URLS, secret: TURN_SECRET } : null };
    this.loadsDemo = values.DEMO;
    this.demoPassword = values.DEMO_PASSWORD;
    this.allowsSandboxPayments = !isProduction(environment) || values.ALLOW_SANDBOX_PAYMENTS;
    this.refusesGuessablePasswords = isProduction(environment);
    this.moyasar = values.PAYMENT_GATEWAY === 'moyasar' ? readMoyasar(environment) : null;
    if (this.moyasar && this.loadsDemo)
      throw new StartupError('The demo pays through the sandbox. With PAYMENT_GATEWAY=moyasar, set DEMO=false.');
    const takesTestCards = !this.moyasar?.secretKey.startsWith('sk_live_');
    this.zatca = values.ZATCA_API_URL ? readZatca(values.ZATCA_API_URL, takesTestCards) : null;
  }
}
