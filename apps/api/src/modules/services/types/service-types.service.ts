import { Injectable } from '@nestjs/common';
import { DatabaseService, Transactional, unguessableCode, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { ServiceType } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { SaveServiceTypeRequest } from '../services.requests';

@Injectable()
export class ServiceTypesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly audit: AuditService,
  ) {}

  listOffered(): Promise<ServiceType[]> {
    return this.database.tx.find(ServiceType, { where: { isActive: true }, order: { id: 'ASC' } });
  }

  listAll(): Promise<ServiceType[]> {
    return this.database.tx.find(ServiceType, { order: { id: 'ASC' } });
  }

  async get(id: number): Promise<ServiceType> {
    const type = await this.database.tx.findOneBy(ServiceType, { id });
    if (!type) throw serviceErrors.SERVICE_TYPE_NOT_FOUND();
    return type;
  }

  /** Creates a type when the id is null. A type is never deleted, since requests point to it. */
  @Transactional()
  async save(admin: Actor, id: number | null, details: SaveServiceTypeRequest): Promise<ServiceType> {
    if (details.minDays > details.maxDays) throw serviceErrors.DAYS_REVERSED();
    const before = id === null ? { slug: unguessableCode().toLowerCase() } : await this.get(id);
    const type = await this.database.tx.save(this.database.tx.create(ServiceType, { ...before, ...details }));
    await this.audit.record(admin, id === null ? 'service_type.created' : 'service_type.updated', type.id, {
      basePrice: type.basePrice,
    });
    return type;
  }
}
