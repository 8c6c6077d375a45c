import { parse, type AnyNode, type Function as FunctionNode, type Program } from 'acorn';
import { full, fullAncestor, simple } from 'acorn-walk';
import type { Outline, OwnFunction } from '../recording';

/** Takes a script or a module. Throws on bad syntax. */
export function parseProgram(code: string): Program {
  return parse(code, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
}

export function outlineOf(program: Program): Outline {
  const functions: OwnFunction[] = [];
  let isAsync = false;
  fullAncestor(program, (node, _state, ancestors) => {
    isAsync ||=
      node.type === 'AwaitExpression' ||
      (node.type === 'Identifier' && /^(setTimeout|setInterval|Promise)$/.test(node.name));
    const name = nameOf(node, ancestors.at(-2));
    if (!name || !('params' in node)) return;
    functions.push({
      name,
      line: node.loc?.start.line ?? 0,
      lastLine: node.loc?.end.line ?? 0,
      params: paramsOf(node),
      required: requiredBy(node),
      calls: callsIn(node),
      callee: calleeOf(name, ancestors.slice(0, -1)),
      isAsync: node.async,
    });
  });
  return { functions, isAsync };
}

/** A function's own name, or that of the variable, method or property that holds it. */
export function nameOf(node: AnyNode, parent: AnyNode | undefined): string | undefined {
  if (!('params' in node) || !parent) return undefined;
  if (node.id) return node.id.name;
  if (parent.type === 'VariableDeclarator') return lastName(parent.id);
  if (parent.type === 'AssignmentExpression') return lastName(parent.left);
  return 'key' in parent ? lastName(parent.key) : undefined;
}

export function paramsOf({ params }: FunctionNode): string[] {
  return params.flatMap(namesIn);
}

/** Every variable and parameter, in whichever scope. */
export function variablesOf(program: Program): string[] {
  const names: string[] = [];
  full(program, (node) => {
    if (node.type === 'VariableDeclarator') names.push(...namesIn(node.id));
    if (node.type === 'AssignmentExpression') names.push(...namesIn(node.left));
    if ('params' in node) names.push(...paramsOf(node));
  });
  return [...new Set(names)];
}

function namesIn(pattern: AnyNode | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'Property':
      return namesIn(pattern.value);
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    default:
      return [];
  }
}

function lastName(node: AnyNode): string | undefined {
  if (node.type === 'MemberExpression') return lastName(node.property);
  return node.type === 'Identifier' || node.type === 'PrivateIdentifier' ? node.name : undefined;
}

function requiredBy({ params }: FunctionNode): number {
  return params.filter(({ type }) => type !== 'AssignmentPattern').length;
}

/**
 * The names of the functions that a function calls. Another object's method counts only with two or
 * more arguments, so that a `push(x)` which calls `items.push(x)` does not look recursive.
 */
function callsIn({ body }: FunctionNode): string[] {
  const names: (string | undefined)[] = [];
  simple(body, {
    CallExpression: ({ callee, arguments: args }) => {
      const isOthers =
        callee.type === 'MemberExpression' && callee.object.type !== 'ThisExpression';
      if (!isOthers || args.length > 1) names.push(lastName(callee));
    },
  });
  return names.filter((name) => name !== undefined);
}

function calleeOf(name: string, ancestors: readonly AnyNode[]): string | undefined {
  if (ancestors.some((node) => 'params' in node)) return undefined;
  const [owner, , member] = ancestors.slice(-3);
  const parent = ancestors.at(-1);
  if (parent?.type === 'VariableDeclarator') return lastName(parent.id);
  if (member?.type === 'Property' && owner.type === 'VariableDeclarator')
    return `${lastName(owner.id)}.${name}`;
  if (member?.type !== 'MethodDefinition' || owner.type !== 'ClassDeclaration') return name;
  if (member.kind !== 'method') return undefined;
  return member.static ? `${owner.id?.name}.${name}` : `new ${owner.id?.name}(3).${name}`;
}
