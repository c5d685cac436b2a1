import { isFullerName, MAX_NAME_CORRECTIONS } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, Transactional, type Actor } from '../../platform';
import { AuditService } from '../audit';
import { Certificate } from './certificate.entity';
import { certificateErrors as errors } from './certificates.errors';
import type { ConfirmCertificateNameRequest, CorrectCertificateNameRequest } from './certificates.requests';
import { CertificatesService } from './certificates.service';

/** The name on a certificate. Whatever could make it someone else's leaves a trace that a verifier sees. */
@Injectable()
export class HolderNamesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly certificates: CertificatesService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  /** It happens once, and is no correction. Sending the same names again changes nothing. */
  @Transactional()
  async confirm(holder: Actor, code: string, names: ConfirmCertificateNameRequest): Promise<Certificate> {
    const { holderName, latinName = null } = names;
    const certificate = await this.lockHeld(holder, code);
    const { id, courseId, holderName: issuedTo } = certificate;
    if (certificate.nameConfirmedAt) {
      if (holderName !== certificate.holderName || latinName !== certificate.latinName)
        throw errors.NAME_ALREADY_CONFIRMED();
      return certificate;
    }
    // Both names are on every sheet, so it is enough that one of them is the account's.
    const isSamePerson = [holderName, latinName].some((name) => name !== null && isFullerName(name, issuedTo));
    const replacedName = isSamePerson ? null : issuedTo;
    const changes = { holderName, latinName, replacedName, nameConfirmedAt: this.clock.now() };
    await this.database.tx.update(Certificate, { id }, changes);
    if (!isSamePerson)
      await this.audit.record(holder, 'certificate.name_replaced', id, { code: certificate.code, courseId });
    return Object.assign(certificate, changes);
  }

  /** Call it through `EditsService`. The code stays the same, and the names that it already has change nothing. */
  async correct(holder: Actor, code: string, names: CorrectCertificateNameRequest): Promise<void> {
    const certificate = await this.lockHeld(holder, code);
    const { id, courseId, holderName: oldName, latinName: oldLatin } = certificate;
    const { holderName, latinName = oldLatin } = names;
    if (holderName === oldName && latinName === oldLatin) return;
    const nameConfirmedAt = certificate.nameConfirmedAt ?? this.clock.now();
    // A first Latin name takes nothing away, since the other is printed beside it.
    if (holderName === oldName && oldLatin === null) {
      await this.database.tx.update(Certificate, { id }, { latinName, nameConfirmedAt });
      return;
    }
    if (certificate.formerNames.length >= MAX_NAME_CORRECTIONS)
      throw errors.NAME_CORRECTIONS_USED({ max: MAX_NAME_CORRECTIONS });
    const name = oldLatin === null || oldLatin === latinName ? oldName : `${oldName} / ${oldLatin}`;
    const formerNames = [...certificate.formerNames, { name, correctedAt: this.clock.now().toISOString() }];
    await this.database.tx.update(Certificate, { id }, { holderName, latinName, formerNames, nameConfirmedAt });
    await this.audit.record(holder, 'certificate.name_corrected', id, { code: certificate.code, courseId });
  }

  private async lockHeld(holder: Actor, code: string): Promise<Certificate> {
    await this.database.lock(`certificate-names:${holder.id}`);
    return this.certificates.getHeld(holder, code);
  }
}
