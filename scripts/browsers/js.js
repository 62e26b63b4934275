// Names the features that scripts use, by their ids in MDN's data. Types tell which `union` or `close` is meant.

// TypeScript 7, which checks the types, has no stable interface for programs.
import ts from "typescript-api";
import { children, feature } from "./support.js";

const idOf = (name) => {
  const bare = name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(\w+Iterator|IteratorObject)$/, "Iterator");
  return [`javascript.builtins.${bare}`, `api.${bare}`, `javascript.builtins.Intl.${bare}`].find(feature);
};

const lineage = (type) =>
  type.isUnionOrIntersection()
    ? type.types.flatMap(lineage)
    : [type.symbol, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];

/** Whether the code goes on without the feature, as in `navigator.storage?.persist?.()`. */
const isOptional = (node) => node.parent.questionDotToken && node.parent.expression === node;

export function jsUses(files, lib) {
  const program = ts.createProgram(files, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    lib: ["lib.esnext.d.ts", `lib.${lib}.d.ts`],
    types: [],
  });
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );

  function member(owner, name) {
    const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    const names = lineage(type).flatMap((symbol) => (isBuiltIn(symbol) ? symbol.name : []));
    if (ts.isIdentifier(owner) && isBuiltIn(checker.getSymbolAtLocation(owner))) names.push(owner.text);
    return names.flatMap((each) => [`${idOf(each)}.${name}`, `${idOf(each)}.${name}_static`]).find(feature);
  }

  function named(node) {
    if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return member(node.parent, (node.propertyName ?? node.name).getText());
    if (!ts.isIdentifier(node) || node.parent.name === node || node.parent.propertyName === node) return;
    const symbol = checker.getSymbolAtLocation(node);
    if (!symbol || isBuiltIn(symbol)) return idOf(node.text) ?? `api.Window.${node.text}`;
  }

  function options(call) {
    const id = named(call.expression);
    if (!id) return [];
    const method = ts.isNewExpression(call) ? `${id}.${id.split(".").at(-1)}` : id;
    const keys = (call.arguments ?? [])
      .filter(ts.isObjectLiteralExpression)
      .flatMap(({ properties }) => properties.flatMap(({ name }) => name?.text ?? []));
    return children(method).filter((child) => keys.some((key) => child.endsWith(`_${key}_parameter`)));
  }

  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const ids = ts.isCallExpression(node) || ts.isNewExpression(node) ? options(node) : [named(node)];
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      for (const id of ids) if (id && !isOptional(node)) uses.push({ file, line, id });
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(source, visit);
  }
  return uses;
}
