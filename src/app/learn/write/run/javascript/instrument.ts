import type { AnyNode, ImportDeclaration, Node, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { nameOf, paramsOf } from './syntax';

/** The variable through which instrumented code calls its `Tracer`. */
export const TRACER = '$tracer';

const STATEMENT_LISTS = ['Program', 'BlockStatement', 'SwitchCase'];

/** Rewrites a program as a script that reports each statement and named call to the `Tracer`. */
export function instrument(code: string, program: Program): string {
  const [openers, closers] = [new Map<number, string>(), new Map<number, string>()];
  const characters = code.replace(/^#!/, '//').split('');
  // Inner nodes are visited first, so each wrap goes around those before it.
  const wrap = ({ start, end }: Node, opener: string, closer = ''): void => {
    openers.set(start, opener + (openers.get(start) ?? ''));
    closers.set(end, (closers.get(end) ?? '') + closer);
  };
  const replace = ({ start }: Node, end: number, text = ''): void => {
    characters.fill('', start, end)[start] = text;
  };

  fullAncestor(program, (node, _state, ancestors) => {
    const [parent, line] = [ancestors.at(-2), node.loc?.start.line];
    if (!parent) return;
    if ('params' in node && isTraced(node, parent)) {
      const params = paramsOf(node).join();
      const name = nameOf(node, parent);
      // Pass a function that reads variables on demand: `this` throws before a constructor's
      // super().
      const enter = `[${params}]=${TRACER}.enter('${name}',${line},{${params}},$name=>eval($name));`;
      if (node.expression) wrap(node.body, `{return ${TRACER}.returned($depth,(`, '))}');
      wrap(
        node.body,
        `{${enter}const $depth=${TRACER}.depth;try`,
        `catch($error){${TRACER}.threw();throw $error}finally{${TRACER}.leave()}}`,
      );
    }
    const given = resultOf(node);
    const owner = given ? ancestors.findLastIndex((one) => 'params' in one) : -1;
    if (given && isTraced(ancestors[owner], ancestors[owner - 1])) {
      const report = node.type === 'YieldExpression' ? 'yielded' : 'returned';
      wrap(given, ` ${TRACER}.${report}($depth,(`, '))');
    }

    if (node.type === 'ImportDeclaration') replace(node, node.end, asRequire(node));
    else if (node.type === 'ExportNamedDeclaration')
      replace(node, node.declaration?.start ?? node.end);
    else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      replace(node, declaration.start, 'id' in declaration && declaration.id ? '' : '$default=');
    }
    const report = `${TRACER}.at(${line});`;
    if (/Statement$|Declaration$/.test(node.type) && STATEMENT_LISTS.includes(parent.type))
      wrap(node, report);
    else if (branchesOf(parent).includes(node)) wrap(node, `{${report}`, '}');
  });

  const insertAt = (at: number): string => (closers.get(at) ?? '') + (openers.get(at) ?? '');
  return [...characters, ''].map((character, at) => insertAt(at) + character).join('');
}

/** Only named, synchronous functions are traced: an async one does not fit a single call stack. */
function isTraced(node: AnyNode, parent: AnyNode): boolean {
  return 'params' in node && !node.async && !!nameOf(node, parent);
}

function resultOf(node: AnyNode): Node | null | undefined {
  const gives =
    node.type === 'ReturnStatement' || (node.type === 'YieldExpression' && !node.delegate);
  return gives ? node.argument : undefined;
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const declarations = specifiers.map((specifier) => {
    const name = 'imported' in specifier && 'name' in specifier.imported && specifier.imported.name;
    return `const ${specifier.local.name}=require(${source.raw})${name ? `.${name}` : ''};`;
  });
  return declarations.join('');
}

/** The branches of an `if`, or the body of a loop. */
function branchesOf(node: AnyNode): unknown[] {
  if (node.type === 'IfStatement') return [node.consequent, node.alternate];
  return /^(While|DoWhile|For)/.test(node.type) && 'body' in node ? [node.body] : [];
}
