import type { Draft, Text } from './question-texts';

export interface Pair {
  /** Empty for an option that matches nothing. */
  prompt: Text;
  option: Text;
}

/** Prompts that name the same option share it. */
export function matchingKey(pairs: Pair[]): Omit<Draft, 'question'> {
  const options = [...new Map(pairs.map(({ option }) => [option.text, option])).values()];
  const places = new Map(options.map(({ text }, index) => [text, index]));
  const asked = pairs.filter(({ prompt }) => prompt.text !== '');
  return {
    type: 'matching',
    options,
    prompts: asked.map(({ prompt }) => prompt),
    correctAnswer: asked.map(({ option }) => places.get(option.text)),
  };
}
