// How many viewers Janus serves here. One Chromium holds every connection, so decoding is what runs out first.
/* global RTCPeerConnection */
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { WebSocket } from 'ws';
import { FAKE_MEDIA_OPTIONS, findChromium } from '../../scripts/programs.mjs';
import { MACHINE, setUpClass, startApi } from '../api.mjs';

const STEPS = [10, 25, 50, 100];
const SETTLE_MS = 15_000;
const WINDOW_SECONDS = 10;
const WATCHABLE_FPS = 10;

/** Runs in the page, as a room's own code would. Gives the frame to send back, if any. */
async function obey(/** @type {{ type: string, link: string, sdp: string }} */ { type, link, sdp }) {
  /** @type {Map<string, RTCPeerConnection>} */
  const peers = Reflect.get(globalThis, 'peers');
  const peer = peers.get(link) ?? new RTCPeerConnection({ bundlePolicy: 'max-bundle' });
  peers.set(link, peer);
  if (type === 'media_close') return peer.close();
  if (type === 'media_answer') return peer.setRemoteDescription({ type: 'answer', sdp });
  if (type === 'media_offer') await peer.setRemoteDescription({ type: 'offer', sdp });
  else {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true, video: { width: 640, height: 360 } });
    for (const track of stream.getTracks()) peer.addTransceiver(track, { direction: 'sendonly' });
  }
  await peer.setLocalDescription();
  while (peer.iceGatheringState !== 'complete') await new Promise((resolve) => setTimeout(resolve, 20));
  return { type: type === 'media_send' ? 'media_offer' : 'media_answer', link, sdp: peer.localDescription?.sdp };
}

/** Runs in the page. For each connection: frames decoded, and packets of sound. */
function count() {
  /** @type {RTCPeerConnection[]} */
  const peers = [...Reflect.get(globalThis, 'peers').values()];
  return Promise.all(
    peers.map(async (peer) => {
      const counts = { frames: 0, sound: 0 };
      (await peer.getStats()).forEach(({ type, kind, framesDecoded = 0, packetsReceived }) => {
        if (type === 'inbound-rtp' && kind === 'video') counts.frames = framesDecoded;
        if (type === 'inbound-rtp' && kind === 'audio') counts.sound = packetsReceived;
      });
      return counts;
    }),
  );
}

const { JANUS_URL, JANUS_SECRET } = process.env;
const api = await startApi({ JANUS_URL, JANUS_SECRET });
const browser = await chromium.launch({ executablePath: findChromium() ?? undefined, args: FAKE_MEDIA_OPTIONS });
/** @type {WebSocket[]} */
const sockets = [];
try {
  const { url, people } = await setUpClass(api, Math.max(...STEPS));
  const page = await browser.newPage();
  await page.goto(`${api.origin}/api/health`);
  await page.evaluate(() => Reflect.set(globalThis, 'peers', new Map()));
  const results = [];
  for (const viewers of STEPS) {
    for (const headers of people.slice(sockets.length, viewers + 1)) {
      const socket = new WebSocket(url, { headers }).on('message', async (data) => {
        const frame = JSON.parse(String(data));
        const reply = frame.type.startsWith('media_') && (await page.evaluate(obey, frame).catch(() => null));
        if (reply) socket.send(JSON.stringify(reply));
      });
      sockets.push(socket);
      await sleep(200);
    }
    await sleep(SETTLE_MS);
    const [before, started] = [await page.evaluate(count), performance.now()];
    await sleep(WINDOW_SECONDS * 1000);
    const seconds = (performance.now() - started) / 1000;
    const served = (await page.evaluate(count)).filter(({ frames, sound }, index) => {
      const earlier = before[index];
      return earlier && sound > earlier.sound && (frames - earlier.frames) / seconds >= WATCHABLE_FPS;
    });
    results.push({ viewers, served: served.length });
    if (served.length < viewers) break;
  }
  console.log(`Viewers who received sound and decoded ${WATCHABLE_FPS} frames a second or more. ${MACHINE}`);
  console.table(results);
} finally {
  for (const socket of sockets) socket.terminate();
  await browser.close();
  await api.stop();
}
