import { isOpenToStudents, liveStatus } from './schedule';

const at = (time) => new Date(`2027-01-10T${time}Z`);
const session = { startsAt: at('18:00'), minutes: 60, hostSeenAt: null, completedAt: null, cancelledAt: null };

it.each([
  ['17:44:59', {}, 'scheduled', false],
  ['17:45', {}, 'scheduled', true],
  ['18:00', {}, 'live', true],
  ['18:59:59', {}, 'live', true],
  ['19:00', {}, 'ended', false],
  ['19:00', { hostSeenAt: at('18:30') }, 'ended', false],
  ['20:04:59', { hostSeenAt: at('20:00') }, 'live', true],
  ['20:05', { hostSeenAt: at('20:00') }, 'ended', false],
  ['18:30', { hostSeenAt: at('18:29'), completedAt: at('18:29') }, 'completed', false],
  ['17:50', { cancelledAt: at('10:00') }, 'cancelled', false],
])('at %s an hour’s class at 18:00 with %j is %s', (time, changes, status, isOpen) => {
  const timing = { ...session, ...changes };

  expect([liveStatus(timing, at(time)), isOpenToStudents(timing, at(time))]).toEqual([status, isOpen]);
});
