import { describeBatch } from './batch';

describeBatch(0, 2);
