import { Problem, readTruth } from '@mirqat/domain';
import { importProblems, importWarnings } from '../import-problems';
import { matchingKey } from '../pairs';
import { plain, typed, type Text } from '../question-texts';
import {
  numericAnswer,
  severalChoices,
  shortAnswer,
  singleChoice,
  trueOrFalse,
  truthNames,
  withoutFeedback,
  type Answers,
  type Weighted,
} from './keys';
import { childOf, childrenOf, valueOf, type XmlElement } from './xml-entries';

export interface XmlQuestion {
  element: XmlElement;
  question: Text;
  /** Each turns an element that has a `<text>` into a text. */
  ask: (element: XmlElement | undefined) => Text;
  explain: (element: XmlElement | undefined) => Text;
}

/** Old files have the weight in an element, as a share of 1. */
function weightOf(answer: XmlElement): number {
  const share = childOf(answer, 'fraction');
  return (share ? 100 * Number(valueOf(share)) : Number(answer.attributes.fraction)) || 0;
}

const weighted = ({ explain }: XmlQuestion, answer: XmlElement, text: Text): Weighted => ({
  weight: weightOf(answer),
  answer: text,
  feedback: explain(childOf(answer, 'feedback')),
});

const answersIn = ({ element }: XmlQuestion): XmlElement[] => childrenOf(element, 'answer');
const settingOf = ({ element }: XmlQuestion, name: string): string => valueOf(childOf(element, name));

function readChoices(xml: XmlQuestion): Answers | Problem {
  const choices = answersIn(xml).map((answer) => weighted(xml, answer, xml.ask(answer)));
  return /^(false|0)$/.test(settingOf(xml, 'single')) ? severalChoices(choices) : singleChoice(choices);
}

/** Old files name the answers in their own language, and then true comes first. */
function readTruthAnswers(xml: XmlQuestion): Answers | Problem {
  const answers = answersIn(xml).map((answer, index) => ({
    ...weighted(xml, answer, plain('')),
    truth: readTruth(valueOf(answer)) ?? (index === 0 ? (1 as const) : (0 as const)),
  }));
  const [right, other] = answers.filter(({ weight }) => weight >= 100);
  if (!right || other) return new Problem(importProblems.noFullAnswer);
  const feedbackFor = (truth: number): Text => answers.find((one) => one.truth === truth)?.feedback ?? plain('');
  return trueOrFalse(right.truth, truthNames(xml.question), [feedbackFor(0), feedbackFor(1)]);
}

function readSpellings(xml: XmlQuestion): Answers | Problem {
  const patterns = answersIn(xml).map((answer) => weighted(xml, answer, plain(valueOf(answer))));
  return shortAnswer(patterns, settingOf(xml, 'usecase') === '1');
}

function readNumbers(xml: XmlQuestion): Answers | Problem {
  const answers = numericAnswer(
    answersIn(xml).map((answer) => {
      const [value, tolerance] = [valueOf(answer), valueOf(childOf(answer, 'tolerance'))];
      const name = Number(tolerance) ? `${value} ± ${tolerance}` : value;
      return { ...weighted(xml, answer, plain(value === '*' ? '' : name)), value, tolerance };
    }),
  );
  const hasUnits = childOf(childOf(xml.element, 'units'), 'unit') !== undefined;
  if (hasUnits && !(answers instanceof Problem)) answers.warnings.push(new Problem(importWarnings.units));
  return answers;
}

function readPairs({ element, ask }: XmlQuestion): Answers {
  const pairs = childrenOf(element, 'subquestion').map((pair) => ({
    prompt: ask(pair),
    option: typed(valueOf(childOf(pair, 'answer'))),
  }));
  return withoutFeedback(matchingKey(pairs));
}

/** Moodle takes the items' order in the file as the right one, whatever their fractions say. */
function readOrder(xml: XmlQuestion): Answers {
  const items = answersIn(xml).map((answer) => weighted(xml, answer, xml.ask(answer)));
  const count = Number(settingOf(xml, 'selectcount'));
  const asksSome = /^(RANDOM|CONTIG)/i.test(settingOf(xml, 'selecttype')) && count > 0 && count < items.length;
  const isMarkedAlike = /^(ABS|ABSOLUTE|ABSOLUTE_POSITION|)$/i.test(settingOf(xml, 'gradingtype'));
  return {
    key: { type: 'ordering', options: items.map(({ answer }) => answer) },
    feedback: items.map(({ answer, feedback }) => ({ answer, text: feedback, standsAlone: false })),
    warnings: asksSome || !isMarkedAlike ? [new Problem(importWarnings.orderMarking)] : [],
  };
}

function readEssay(xml: XmlQuestion): Answers {
  const asksMore = Number(settingOf(xml, 'attachments')) !== 0;
  const hasNotes = ['graderinfo', 'responsetemplate'].some((name) =>
    settingOf(xml, name)
      .replace(/<[^<>]*>/g, '')
      .trim(),
  );
  return {
    ...withoutFeedback({ type: 'essay' }),
    warnings: asksMore || hasNotes ? [new Problem(importWarnings.essayExtras)] : [],
  };
}

/** By Moodle's name for the type. */
export const ANSWER_READERS = new Map<string, (xml: XmlQuestion) => Answers | Problem>([
  ['multichoice', readChoices],
  ['truefalse', readTruthAnswers],
  ['shortanswer', readSpellings],
  ['numerical', readNumbers],
  ['matching', readPairs],
  ['match', readPairs],
  ['ordering', readOrder],
  ['essay', readEssay],
]);
