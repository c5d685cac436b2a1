import { Store } from './store';

export const DEVICE_NAMES = ['microphone', 'camera', 'screen'] as const;
export type DeviceName = (typeof DEVICE_NAMES)[number];
export type DeviceFault = 'denied' | 'missing' | 'busy' | 'unsupported';

export interface DeviceState extends Record<DeviceName, MediaStreamTrack | null> {
  /** Why the last device that was asked for is not on. */
  fault: { device: DeviceName; cause: DeviceFault } | null;
}

export function faultOf(error: unknown): DeviceFault {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  if (name === 'NotFoundError' || name === 'OverconstrainedError') return 'missing';
  // Outside HTTPS, and for screens on phones, the browser has no such function.
  return name === 'TypeError' || name === 'NotSupportedError' ? 'unsupported' : 'busy';
}

function capture(device: DeviceName, id: string | undefined): Promise<MediaStream> {
  if (device === 'screen') return navigator.mediaDevices.getDisplayMedia({ video: { frameRate: 15 } });
  const deviceId = id ? { exact: id } : undefined;
  return navigator.mediaDevices.getUserMedia(
    device === 'camera' ? { video: { deviceId, width: 640, height: 360, frameRate: 24 } } : { audio: { deviceId } },
  );
}

/** A shared screen stands in for the camera, which returns when the sharing stops. */
export const pictureOf = ({ screen, camera }: DeviceState): MediaStreamTrack | null => screen ?? camera;

/** This person's microphone, camera and screen. One that is off is released, so its light goes out. */
export class Devices extends Store<DeviceState> {
  private readonly chosenIds: Partial<Record<DeviceName, string>> = {};
  /** Lets a later wish overrule one that is still waiting for permission. */
  private readonly wishes = { microphone: 0, camera: 0, screen: 0 };

  constructor() {
    super({ microphone: null, camera: null, screen: null, fault: null });
  }

  async turnOn(device: DeviceName, id = this.chosenIds[device]): Promise<void> {
    this.turnOff(device);
    const wish = this.wishes[device];
    try {
      const [track = null] = (await capture(device, id)).getTracks();
      if (wish !== this.wishes[device]) return track?.stop();
      this.chosenIds[device] = id;
      track?.addEventListener('ended', () => {
        this.turnOff(device);
        if (device !== 'screen') this.fail(device, 'missing');
      });
      this.set({ [device]: track, fault: null });
    } catch (error) {
      this.fail(device, faultOf(error));
    }
  }

  turnOff(device: DeviceName): void {
    this.wishes[device] += 1;
    const track = this.state[device];
    track?.stop();
    if (track) this.set({ [device]: null });
  }

  turnAllOff(): void {
    for (const device of DEVICE_NAMES) this.turnOff(device);
  }

  forgetFault(): void {
    this.set({ fault: null });
  }

  private fail(device: DeviceName, cause: DeviceFault): void {
    this.chosenIds[device] = undefined;
    this.set({ fault: { device, cause } });
  }
}
