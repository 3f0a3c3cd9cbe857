// What the page's code needs of `locales/` before the module runs: the types of its messages, and why it cannot run.

import { readdirSync, readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { at } from './paths.mjs';

/** The files whose messages TypeScript says. */
const FILES = ['element', 'page'];
/** These are said where the module cannot run, so they are plain text in every language. */
const WITHOUT_MODULE = ['failure-too-old', 'failure-forbidden'];

/**
 * @param {string} tag
 * @param {string[]} files
 * @returns {import('@fluent/syntax').Message[]}
 */
function messages(tag, files) {
  const text = files.map((file) => readFileSync(at(`locales/${tag}/${file}.ftl`), 'utf8')).join('\n');
  return parse(text, { withSpans: false }).body.filter(({ type }) => type === 'Message');
}

class Arguments extends Visitor {
  names = new Set();

  /** @param {import('@fluent/syntax').VariableReference} reference */
  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

/** Declarations that make a wrong id or argument fail `tsc`. */
export function messageTypes() {
  const entries = messages('en', FILES).map((message) => {
    const visitor = new Arguments();
    visitor.visit(message);
    const fields = [...visitor.names].map((name) => `${name}: string | number`);
    return `  '${message.id.name}': [${fields.length > 0 ? `values: { ${fields.join('; ')} }` : ''}];\n`;
  });
  return `export interface Messages {\n${entries.join('')}}\n`;
}

/** For each language, its texts by id. */
export function failureTexts() {
  const texts = (/** @type {string} */ tag) =>
    messages(tag, ['element'])
      .filter(({ id }) => WITHOUT_MODULE.includes(id.name))
      .map(({ id, value }) => [id.name, value.elements[0].value]);
  return Object.fromEntries(readdirSync(at('locales')).map((tag) => [tag, Object.fromEntries(texts(tag))]));
}
