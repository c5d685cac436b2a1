import { isDeepStrictEqual } from 'node:util';
import type { Signatory } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { ClockService, DatabaseService, DAY_MS, type Actor, type ReceivedFile } from '../../../platform';
import { AuditService } from '../../audit';
import { PrintedPicturesService } from '../../media';
import { certificateErrors } from '../certificates.errors';
import { editedAccreditation } from './accreditation';
import { CertificateDesign, Signature } from './design.entities';
import type { CertificateDesignRequest } from './design.requests';

const DESIGN_ID = 1;

export type Design = Omit<CertificateDesign, 'id'>;

const signatureIdsOf = (signatories: Signatory[]): number[] => [
  ...new Set(signatories.flatMap(({ signatureId }) => signatureId ?? [])),
];

/** The academy's signatories, their signatures and its accreditation. */
@Injectable()
export class DesignsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly pictures: PrintedPicturesService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  async get(): Promise<Design> {
    const saved = await this.database.tx.findOneBy(CertificateDesign, { id: DESIGN_ID });
    return { signatories: saved?.signatories ?? [], accreditation: saved?.accreditation ?? null };
  }

  /** Call it through `EditsService`. */
  async update(admin: Actor, edit: CertificateDesignRequest): Promise<void> {
    const before = await this.get();
    const signatories = edit.signatories ?? before.signatories;
    const accreditation = editedAccreditation(before.accreditation, edit);
    if (isDeepStrictEqual({ signatories, accreditation }, before)) return;
    const ids = signatureIdsOf(signatories);
    const { affected } = await this.database.tx.update(Signature, { id: In(ids) }, { isKept: true });
    if (affected !== ids.length) throw certificateErrors.SIGNATURE_GONE();
    await this.database.tx.upsert(CertificateDesign, { id: DESIGN_ID, signatories, accreditation }, ['id']);
    await this.audit.record(admin, 'settings.certificate_designed', 0, {
      signatories: signatories.length,
      accreditationNumber: accreditation?.number ?? null,
    });
  }

  /** It also sweeps away those that were uploaded over a day ago and never saved. */
  async addSignature(upload: ReceivedFile | null): Promise<number> {
    const [png, createdAt] = [await this.pictures.signatureIn(upload), this.clock.now()];
    const dayAgo = new Date(createdAt.getTime() - DAY_MS);
    await this.database.tx.delete(Signature, { isKept: false, createdAt: LessThan(dayAgo) });
    return (await this.database.tx.save(Signature, { png, createdAt })).id;
  }

  /** The pictures, by their ids. */
  async signaturesOf(signatories: Signatory[]): Promise<Map<number | null, Buffer>> {
    const ids = signatureIdsOf(signatories);
    const signatures = ids.length > 0 ? await this.database.tx.findBy(Signature, { id: In(ids) }) : [];
    return new Map(signatures.map(({ id, png }) => [id, png]));
  }
}
