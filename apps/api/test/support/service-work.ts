import { CARDS, signedIn } from './fixtures';

/** A new request with its own student and teacher, and the steps that can be taken on it. */
export async function newWork(site, admin) {
  const [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  const details = { serviceTypeId: 1, title: 'بحث', description: 'عشر دراسات', budget: 100, deadline: '2099-01-15' };
  const { id } = (await student.post('/api/services/request', details).expect(201)).body;
  const managed = `/api/admin/service-requests/${id}`;
  const step = (visitor, name, body = {}) => visitor.post(`/api/services/requests/${id}/${name}`, body);
  const work = {
    id,
    teacher,
    student,
    step,
    seenBy: (visitor) => visitor.read(`/api/services/requests/${id}`),
    quote: (amount = 100) => admin.post(`${managed}/quote`, { amount }),
    assign: (assignee = teacher) => admin.put(`${managed}/assignee`, { teacherId: assignee?.user.id }),
    moveTo: (status) => admin.put(managed, { status }),
    pay: (card = CARDS.approved) =>
      step(student, 'pay', { cardDetails: { number: card, expiry: '12/99', cvv: '123', holderName: 'Sara Example' } }),
    deliver: (visitor = teacher) => step(visitor, 'deliveries', { body: 'نص العمل' }).expect(204),
    revise: () => step(student, 'revision', { body: 'أضف المراجع' }),
    accept: () => step(student, 'accept'),
    /** Quotes 100, assigns and pays. Gives the order. */
    async sell(card = CARDS.approved) {
      await work.quote().expect(200);
      await work.assign().expect(200);
      return (await work.pay(card).expect(200)).body;
    },
    async complete() {
      await work.deliver();
      await work.moveTo('completed').expect(200);
    },
  };
  return work;
}
