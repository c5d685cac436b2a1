const [WIDTH, HEIGHT] = [1280, 720];
const FRAME_MS = 66;

/** One steady picture and sound for a recorder, which would stop if its tracks were swapped. */
export class Mixer {
  readonly stream: MediaStream;
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  private readonly video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  private readonly audio = new AudioContext();
  private readonly mix = this.audio.createMediaStreamDestination();
  private readonly clock = new Worker(new URL('./frame-clock.ts', import.meta.url), { type: 'module' });
  private readonly sounds = new Map<MediaStreamTrack, AudioNode>();
  private picture: MediaStreamTrack | null = null;

  constructor() {
    // With no input at all the sound track stalls, and the recorder with it.
    const silence = new ConstantSourceNode(this.audio, { offset: 0 });
    silence.connect(this.mix);
    silence.start();
    this.clock.addEventListener('message', () => this.tick());
    this.tick();
    this.stream = new MediaStream([...this.canvas.captureStream().getTracks(), ...this.mix.stream.getTracks()]);
  }

  use(picture: MediaStreamTrack | null, sounds: MediaStreamTrack[]): void {
    if (picture !== this.picture) {
      this.picture = picture;
      this.video.srcObject = picture && new MediaStream([picture]);
      // It rejects only when the next picture has taken this one's place.
      if (picture) this.video.play().catch(() => undefined);
    }
    for (const [track, node] of this.sounds) {
      if (sounds.includes(track)) continue;
      node.disconnect();
      this.sounds.delete(track);
    }
    for (const track of sounds) {
      if (this.sounds.has(track)) continue;
      const node = this.audio.createMediaStreamSource(new MediaStream([track]));
      node.connect(this.mix);
      this.sounds.set(track, node);
    }
  }

  close(): void {
    this.use(null, []);
    this.clock.terminate();
    void this.audio.close();
  }

  /** A slow machine records fewer frames, and keeps most of its time for the class. */
  private tick(): void {
    const started = performance.now();
    this.draw();
    const cost = performance.now() - started;
    this.clock.postMessage(Math.max(FRAME_MS - cost, 3 * cost));
  }

  private draw(): void {
    const context = this.canvas.getContext('2d', { alpha: false });
    const { videoWidth, videoHeight } = this.video;
    context?.fillRect(0, 0, WIDTH, HEIGHT);
    if (!this.picture || !videoWidth) return;
    const scale = Math.min(WIDTH / videoWidth, HEIGHT / videoHeight);
    const [width, height] = [videoWidth * scale, videoHeight * scale];
    context?.drawImage(this.video, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  }
}
