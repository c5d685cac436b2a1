import { execFileSync } from 'node:child_process';
import { INK } from './palettes';
import { STYLE } from './slides';

/** The pitch of each tone in turn. The demo's lesson and its pinned comments describe this order. */
const SENTENCES = [
  { words: 'I work in Riyadh.', rises: false },
  { words: 'Do you work here?', rises: true },
  { words: 'Where do you live?', rises: false },
  { words: 'Are you ready?', rises: true },
];

const SECONDS_EACH = 3;
const PITCH_HZ = 300;

/** Each tone holds its pitch for a second, glides up or down for another, and is followed by a second of silence. */
export function encodeTones(file: string): void {
  const tones = SENTENCES.flatMap(({ rises }) => {
    const cycles = `${PITCH_HZ}*t+${rises ? 80 : -50}*pow(max(0,t-1),2)`;
    const loudness = '0.3*clip(10*min(t,2-t),0,1)';
    return ['-f', 'lavfi', '-i', `aevalsrc='${loudness}*sin(2*PI*(${cycles}))':s=22050:d=${SECONDS_EACH}`];
  });
  const encoding = `-filter_complex concat=n=${SENTENCES.length}:v=0:a=1 -c:a aac -b:a 24k -movflags +faststart`;
  execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...tones, ...encoding.split(' '), file], { stdio: 'inherit' });
}

const rows = SENTENCES.map(
  ({ words, rises }) => `<tr><td>${rises ? 'صاعدة' : 'هابطة'}</td><td dir="ltr">${words}</td></tr>`,
);

export const WORKSHEET = `${STYLE}<style>
  @page { margin: 16mm }
  body { color: ${INK}; font-size: 18px; line-height: 1.8 }
  h2 { font-size: 28px }
  table { width: 100%; margin: 20px 0; border-collapse: collapse }
  td { padding: 10px; border-bottom: 1px solid #bbb }
</style>
<title>ورقة تدريب على النغمة</title>
<body dir="rtl" lang="ar">
  <h2>ورقة تدريب على النغمة</h2>
  <div>اقرأ كل جملة ثلاث مرات، وحرّك يدك مع صوتك في آخر كلمة.</div>
  <table>${rows.join('')}</table>
  <div>تصعد النغمة في السؤال الذي جوابه نعم أو لا، وتهبط في الخبر وفي السؤال الذي يبدأ بأداة استفهام.</div>
  <small>ملف تجريبي.</small>
</body>`;
