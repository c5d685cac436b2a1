import { Problem, type Rule } from '../fields/field';
import { linkRule } from '../fields/rules';
import { definePhrases, type Phrase } from '../i18n/phrase';
import { toAsciiDigits } from '../text/digits';
import { stripInvisible } from '../text/fold';

export const EMBED_ORIGINS = { youtube: 'https://www.youtube-nocookie.com', vimeo: 'https://player.vimeo.com' };

const text = definePhrases('videoLinks', {
  youtubePage: {
    ar: 'هذا ليس رابط فيديو واحد على YouTube. افتح الفيديو نفسه، واضغط «مشاركة»، ثم الصق رابطه هنا.',
    en: 'This is not the link of one YouTube video. Open the video itself, press Share, and paste that link here.',
  },
  vimeoPage: {
    ar: 'هذا ليس رابط مشاهدة فيديو واحد على Vimeo. افتح الفيديو نفسه، وانسخ رابط مشاركته، ثم الصقه هنا.',
    en: 'This is not the link for watching one Vimeo video. Open the video itself, copy its sharing link, and paste that here.',
  },
  sharedFile: {
    ar: 'روابط مشاركة الملفات تفتح صفحة لا تعمل داخل الدرس. نزّل الفيديو وارفعه هنا، أو الصق رابطه على YouTube أو Vimeo.',
    en: 'A file-sharing link opens a page that cannot play in a lesson. Download the video and upload it here, or paste its YouTube or Vimeo link.',
  },
  webPage: {
    ar: 'هذا رابط صفحة لا ملف فيديو. الصق رابط YouTube أو Vimeo أو رابط ملف MP4، أو ارفع الفيديو هنا.',
    en: 'This is the link of a page, not of a video file. Paste a YouTube or Vimeo link or that of an MP4 file, or upload the video here.',
  },
  otherFormat: {
    ar: 'هذه الصيغة لا تعمل من رابط في كل المتصفحات. الصق رابط ملف MP4، أو ارفع الفيديو هنا.',
    en: 'This format does not play from a link in every browser. Paste the link of an MP4 file, or upload the video here.',
  },
  insecure: {
    ar: 'المتصفحات تحجب الفيديو من هذا الرابط. الصق رابطاً يبدأ بـ \u2066https://\u2069 وليس فيه كلمة مرور، أو ارفع الفيديو هنا.',
    en: 'Browsers block a video from this link. Paste one that starts with https:// and has no password in it, or upload the video here.',
  },
});

const YOUTUBE_HOST = /(?:^|\.)(?:youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
const VIMEO_HOST = /(?:^|\.)vimeo\.com$/;
const MEDIA_FILE = /\.(?:mp4|m4v|webm|mov|mp3|m4a)$/i;
const OTHER_FORMAT = /\.(?:m3u8?|mpd|mkv|avi|wmv|flv|ogv|mpe?g|ts|3gp)$/i;
/** Their pages often end in the name of the file that they show. */
const SHARING_HOST =
  /(?:^|\.)(?:(?:drive|docs|photos)\.google\.com|photos\.app\.goo\.gl|dropbox\.com|1drv\.ms|onedrive\.live\.com|sharepoint\.com|icloud\.com|mega\.nz|box\.com|wetransfer\.com|we\.tl)$|^(?:www\.)?mediafire\.com$/;
const PAGE_OF_A_FILE = /^(?:git(?:hub|lab)\.com\/.*\/blob|archive\.org\/details|[^/]+\/wiki)\//;

/** 90, 90s, 1m30s, 1h2m3s or 1:30 as seconds. Anything else is 0. */
function secondsOf(typed: string): number {
  const time = toAsciiDigits(typed).replace(/\.\d*/, '');
  if (/^\d{1,3}(?::\d\d?){1,2}$/.test(time)) return time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,8})s?)?$/i.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** People add `t=` by hand, after whichever of ?, & and # comes to mind. */
function optionsOf({ pathname, search, hash }: URL): URLSearchParams {
  return new URLSearchParams(`${pathname}${search}${hash}`.replace(/&amp;|[?#]/g, '&'));
}

function startOf(options: URLSearchParams): number {
  const given = ['t', 'start', 'time_continue'].flatMap((name) => options.getAll(name).reverse());
  // Vimeo's sharing dialog writes `ts`, in milliseconds.
  return given.map(secondsOf).find(Boolean) ?? Math.floor(secondsOf(options.get('ts') ?? '') / 1000);
}

function youtubeEmbed(url: URL): string | null {
  if (!YOUTUBE_HOST.test(url.hostname) || url.hostname.startsWith('studio.')) return null;
  const options = optionsOf(url);
  const inPath = url.hostname.endsWith('youtu.be') ? /^\/(.+)/ : /^\/(?:embed|shorts|live|watch|v|e)\/(.+)/;
  // A playlist's player and a channel's have names as long as an id.
  const [id] =
    /^(?!videoseries|live_stream)[\w-]{11}(?![\w-])/.exec(inPath.exec(url.pathname)?.[1] ?? options.get('v') ?? '') ??
    [];
  const [start, end] = [startOf(options), secondsOf(options.get('end') ?? '')];
  const span = `${start ? `&start=${start}` : ''}${end > start ? `&end=${end}` : ''}`;
  return id ? `${EMBED_ORIGINS.youtube}/embed/${id}?rel=0${span}` : null;
}

const VIMEO_PATH =
  /^\/(?:video\/|channels\/[^/]+\/|(?:showcase|album|groups)\/[^/]+\/videos?\/)?(\d+)(?:\/([\da-f]+))?\/?$/;

function vimeoEmbed(url: URL): string | null {
  if (!VIMEO_HOST.test(url.hostname)) return null;
  const options = optionsOf(url);
  const inShowcase = url.pathname.startsWith('/showcase/') && options.get('video');
  const [, id, keyInPath] = VIMEO_PATH.exec(inShowcase ? `/${inShowcase}` : url.pathname) ?? [];
  // An unlisted video plays only with its key.
  const key = keyInPath ?? /^[\da-f]+$/.exec(options.get('h') ?? '')?.[0];
  const start = startOf(options);
  return id ? `${EMBED_ORIGINS.vimeo}/video/${id}?dnt=1${key ? `&h=${key}` : ''}${start ? `#t=${start}s` : ''}` : null;
}

/** The player to put in a frame for a YouTube or Vimeo link. It is built from the video's id and times alone. */
export function embedUrlOf(link: string): string | null {
  if (!URL.canParse(link)) return null;
  const url = new URL(link);
  return youtubeEmbed(url) ?? vimeoEmbed(url);
}

export interface LinkFault {
  /** Says what to paste instead. */
  advice: Phrase;
  /** The link is known to open a page. Otherwise it may still be a video that some browsers play. */
  isPage: boolean;
}

/** Why a lesson cannot play an outside link, or null if it can. Only the address is read: nothing is fetched. */
export function videoLinkFault(link: string): LinkFault | null {
  if (!URL.canParse(link) || embedUrlOf(link)) return null;
  const { protocol, username, hostname, pathname, search } = new URL(link);
  const isFile = MEDIA_FILE.test(pathname);
  const asksForBytes = isFile && (/[?&](?:raw|dl|download)=(?:1|true)\b/.test(search) || hostname.startsWith('dl.'));
  if (YOUTUBE_HOST.test(hostname)) return { advice: text.youtubePage, isPage: true };
  if (VIMEO_HOST.test(hostname) && !isFile) return { advice: text.vimeoPage, isPage: true };
  if (SHARING_HOST.test(hostname) && !asksForBytes) return { advice: text.sharedFile, isPage: true };
  if (isFile && PAGE_OF_A_FILE.test(hostname + pathname) && !asksForBytes)
    return { advice: text.webPage, isPage: true };
  if (!isFile) return { advice: OTHER_FORMAT.test(pathname) ? text.otherFormat : text.webPage, isPage: false };
  return protocol === 'https:' && !username ? null : { advice: text.insecure, isPage: false };
}

/** The address in what was pasted, which may be a player's embed code or lack its scheme. */
function addressIn(pasted: string): string {
  const framed = /<(?:iframe|video|source)\b[^<>]{0,500}\ssrc=["']([^"'<>]+)/i.exec(pasted)?.[1];
  const address = framed?.replaceAll('&amp;', '&') ?? stripInvisible(pasted).trim();
  return address.replace(/^(?:\/\/)?(?=[\w-]+(?:\.[\w-]+)+\/)/, 'https://');
}

/** Reads a video's address. Whether it can play is a separate question, which a link saved earlier is not asked. */
export const videoLinkRule: Rule<string> = {
  schema: linkRule.schema,
  parse(input) {
    const link = linkRule.parse(typeof input === 'string' ? addressIn(input) : input);
    if (link instanceof Problem || embedUrlOf(link) || videoLinkFault(link)) return link;
    // In a file's address a browser reads `#t=90`, but not `#t=1m30s` or `#t=1:30`.
    return link.replace(/#t=(\d+[hms:][\w:]*)$/, (_fragment, time: string) => `#t=${secondsOf(time)}`);
  },
};
