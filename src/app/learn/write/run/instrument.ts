import { parse, type AnyNode, type Function as FunctionNode, type Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';

/** The name by which instrumented code knows its `Recorder`. */
export const RECORDER = '$recorder';

const STATEMENT_LISTS = ['Program', 'BlockStatement', 'SwitchCase'];

/** Has a program report each statement and each call of a named function. Throws on bad syntax. */
export function instrument(code: string): string {
  const [openers, closers] = [new Map<number, string>(), new Map<number, string>()];
  // Inner nodes are visited first, so each wrap goes around those before it.
  const wrap = ({ start, end }: Node, opener: string, closer = ''): void => {
    openers.set(start, opener + (openers.get(start) ?? ''));
    closers.set(end, (closers.get(end) ?? '') + closer);
  };
  const program = parse(code, { ecmaVersion: 'latest', locations: true, preserveParens: true });

  fullAncestor(program, (node, _state, ancestors) => {
    const [parent, line] = [ancestors.at(-2), node.loc?.start.line];
    if (!parent) return;
    const name = nameOf(node, parent);
    if (name) {
      const { body, params, expression } = node as FunctionNode;
      const values = params.map((param) =>
        param.type === 'AssignmentPattern' ? param.left : param,
      );
      const args = values.flatMap((value) => (value.type === 'Identifier' ? value.name : []));
      wrap(
        body,
        `{${RECORDER}.enter('${name}',${line},${args.join()});try${expression ? '{return ' : ''}`,
        `${expression ? '}' : ''}catch(error){${RECORDER}.threw();throw error}finally{${RECORDER}.leave()}}`,
      );
    }
    const report = `${RECORDER}.at(${line});`;
    if (/Statement$|Declaration$/.test(node.type) && STATEMENT_LISTS.includes(parent.type))
      wrap(node, report);
    else if (branchesOf(parent).includes(node)) wrap(node, `{${report}`, '}');
  });

  const insertAt = (at: number): string => (closers.get(at) ?? '') + (openers.get(at) ?? '');
  return code.replace(/[^]|$/g, (character, at: number) => insertAt(at) + character);
}

/** Of a function that runs straight through. Generators and async ones leave and come back. */
function nameOf(node: AnyNode, parent: AnyNode): string | undefined {
  if (!('params' in node) || node.generator || node.async) return undefined;
  const id = node.id ?? (parent.type === 'VariableDeclarator' ? parent.id : undefined);
  return id?.type === 'Identifier' ? id.name : undefined;
}

/** The statements that an `if` or a loop governs. */
function branchesOf(node: AnyNode): unknown[] {
  if (node.type === 'IfStatement') return [node.consequent, node.alternate];
  return /^(While|DoWhile|For)/.test(node.type) && 'body' in node ? [node.body] : [];
}
