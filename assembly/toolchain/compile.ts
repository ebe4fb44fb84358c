// Compiles the asconfig.json targets named on the command line.
import { FunctionDeclaration, Node, type Parser } from 'assemblyscript';
import asc from 'assemblyscript/asc';

// Operators on v128 let one expression serve the SIMD and the scalar build. Only the compiler's own
// wrapper class can declare them.
const operator = (symbol: string, instruction: string): string =>
  `@inline @operator('${symbol}') static _${instruction.replace('.', '_')}(a: v128, b: v128): v128 { return ${instruction}(a, b); }`;
asc.libraryFiles.vector = `@final @unmanaged export abstract class V128 {
  ${operator('+', 'f32x4.add')} ${operator('-', 'f32x4.sub')} ${operator('*', 'f32x4.mul')} ${operator('/', 'f32x4.div')}
  ${operator('&', 'v128.and')} ${operator('|', 'v128.or')}
  @inline @operator.prefix('-') static _negate(a: v128): v128 { return f32x4.neg(a); }
}`;

/** Inlines functions over lanes and those tagged `@inline`: linters cannot parse that decorator on a free function. */
function inlineHelpers(parser: Parser): void {
  for (const source of parser.sources) {
    for (const node of source.statements.filter((statement) => statement instanceof FunctionDeclaration)) {
      const tagged = /@inline\s*\*\/\s*$/.test(source.text.slice(Math.max(0, node.range.start - 40), node.range.start));
      if (!tagged && !/\b(Lanes|IntLanes|Mask)\b/.test(node.signature.range.toString())) continue;
      const name = Node.createIdentifierExpression('inline', node.range);
      node.decorators = [Node.createDecorator(name, null, node.range)];
    }
  }
}

for (const target of process.argv.slice(2)) {
  const { error } = await asc.main(['build/entry.ts', '--target', target, '--outFile', `build/${target}.wasm`], {
    stdout: process.stdout,
    stderr: process.stderr,
    transforms: [{ afterParse: inlineHelpers } as asc.Transform],
  });
  if (error) process.exit(1);
}
