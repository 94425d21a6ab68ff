import { readFileSync } from 'node:fs';
import ts from 'typescript';

const ID = /^[a-z][\w.-]*$/;

/** The ids that a string or a template can be, or undefined if it is no id. */
function patternOf(node) {
  const parts = ts.isStringLiteralLike(node)
    ? [node.text]
    : ts.isTemplateExpression(node)
      ? [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)]
      : [];
  if (!ID.test(parts.join('')) || !ID.test(parts[0])) return undefined;
  return new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('[\\w.-]*')}$`);
}

const branchesOf = (node) =>
  ts.isConditionalExpression(node) ? [node.whenTrue, node.whenFalse].flatMap(branchesOf) : [node];

/** Undefined when the source does not spell them all out. */
function namesOf(args) {
  if (!args) return [];
  if (!ts.isObjectLiteralExpression(args) || args.properties.some(ts.isSpreadAssignment)) return;
  return args.properties.map(({ name }) => name.text);
}

/** Every text in these files that could be an id, and every call of `t` or `msg` with one. */
export function mentionsIn(files) {
  const mentions = [];
  const calls = [];
  for (const file of files) {
    const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
    const visit = (node) => {
      const mention = patternOf(node);
      if (mention) mentions.push(mention);
      // `fieldOf(words, 'x')` also reads `x.text`.
      if (ts.isStringLiteral(node) && ID.test(node.text))
        mentions.push(new RegExp(`^${node.text}\\.text$`));
      const callee = ts.isCallExpression(node) && (node.expression.name ?? node.expression).text;
      if (['t', 'msg', 'userError'].includes(callee)) {
        const [id, args] = node.arguments;
        for (const pattern of branchesOf(id).map(patternOf).filter(Boolean)) {
          calls.push({ file, pattern, args: namesOf(args) });
        }
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return { mentions, calls };
}
