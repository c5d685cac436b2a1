import { Output } from '../../../platform';

export class SecondFactorResponse {
  @Output() isOn!: boolean;
  @Output() recoveryCodesLeft!: number;
}

export class PairingResponse {
  @Output() secret!: string;
  /** An `otpauth:` address, which opens an authenticator on the same phone. */
  @Output() uri!: string;
  /** The same as a QR code, in a `data:` address. */
  @Output() qrImage!: string;
}

export class RecoveryCodesResponse {
  @Output([String]) recoveryCodes!: string[];
}
