// Writes an entry point's API reference, as Markdown, from the declarations that the compiler makes of the source.
// TypeScript 7 cannot be called from a script; ts-morph carries a compiler that can.
import { type ClassDeclaration, type InterfaceDeclaration, type Symbol as Name, Node, Project } from "ts-morph";

const SECTIONS = ["Classes", "Functions", "Constants", "Types"] as const;

let declarations: Project | undefined;

/** The library as its .d.ts files, so that bodies, private members and all that is marked internal are gone. */
function declare(root: string): Project {
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    types: [],
  };
  const settings = { tsConfigFilePath: `${root}tsconfig.json`, skipAddingFilesFromTsConfig: true, compilerOptions };
  const source = new Project(settings);
  source.addSourceFilesAtPaths([`${root}src/index.ts`, `${root}src/{canvas,tiled,worker}/index.ts`]);
  source.resolveSourceFileDependencies();
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions: source.getCompilerOptions() });
  for (const { filePath, text } of source.emitToMemory().getFiles()) project.createSourceFile(filePath, text);
  return project;
}

const fenced = (code: string): string => `\`\`\`ts\n${code}\n\`\`\``;

const signature = (node: Node): string =>
  node
    .getText()
    .replace(/^(export |declare )+|;$/g, "")
    .replace(/import\("[^"]+"\)\./g, "")
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));

function comment(node: Node): string {
  const holder = Node.isVariableDeclaration(node) ? node.getVariableStatementOrThrow() : node;
  return Node.isJSDocable(holder) ? (holder.getJsDocs().at(-1)?.getDescription().trim() ?? "") : "";
}

/** A getter and its setter read as one property. */
function memberSignature(member: Name, nodes: Node[]): string[] {
  const getter = nodes.find(Node.isGetAccessorDeclaration);
  if (getter) {
    const access = nodes.some(Node.isSetAccessorDeclaration) ? "" : "readonly ";
    return [`${access}${member.getName()}: ${signature(getter.getReturnTypeNodeOrThrow())}`];
  }
  // A mapped type such as Partial changes whether a member is optional, but not its declaration.
  return nodes.map((node) => signature(node).replace(/^((?:readonly )?\w+)\??:/, member.isOptional() ? "$1?:" : "$1:"));
}

function withComment(signatures: string[], nodes: Node[]): string[] {
  const about = nodes.map(comment).find(Boolean);
  return [...(about ? [`// ${about.replace(/\s+/g, " ")}`] : []), ...signatures.map((text) => `${text};`)];
}

const isPublic = (node: Node): boolean =>
  !/^(#|private |protected )/.test(node.getText()) && !node.getSourceFile().isInNodeModules();

/** With inherited members too, since a base type need not be exported. A class that is only a type has no statics. */
function outline(type: ClassDeclaration | InterfaceDeclaration, isValue: boolean): string {
  const isClass = isValue && Node.isClassDeclaration(type);
  const statics = isClass ? [...type.getConstructors(), ...type.getStaticMembers()].filter(isPublic) : [];
  const lines = statics.flatMap((node) => withComment([signature(node)], [node]));
  for (const member of type.getType().getProperties()) {
    const nodes = member.getDeclarations().filter(isPublic);
    if (nodes.length > 0) lines.push(...withComment(memberSignature(member, nodes), nodes));
  }
  const parameters = type.getTypeParameters().map(signature).join(", ");
  const head = `${isClass ? "class" : "interface"} ${type.getName()}${parameters && `<${parameters}>`}`;
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}`;
}

function describe(nodes: Node[], isValue: boolean): { section: (typeof SECTIONS)[number]; parts: string[] } {
  const type = nodes.find(Node.isClassDeclaration) ?? nodes.find(Node.isInterfaceDeclaration);
  const code = type ? outline(type, isValue) : nodes.map(signature).join("\n");
  const parts = [nodes.map(comment).find(Boolean) ?? "", fenced(code)];
  if (!isValue) return { section: "Types", parts };
  if (type) return { section: "Classes", parts };
  return { section: nodes[0].getType().getCallSignatures().length > 0 ? "Functions" : "Constants", parts };
}

export function referenceFor(entry: string, root: string): string {
  declarations ??= declare(root);
  const index = declarations.getSourceFileOrThrow(`${root}${entry.replace("carom", "src")}/index.d.ts`);
  const values = index
    .getSymbolOrThrow()
    .getTypeAtLocation(index)
    .getProperties()
    .map((value) => value.getName());
  const exported = Array.from(index.getExportedDeclarations(), ([name, nodes]) => ({
    name,
    ...describe(nodes, values.includes(name)),
  }));
  exported.sort((a, b) => a.name.localeCompare(b.name));
  const sections = SECTIONS.flatMap((section) => {
    const entries = exported.filter((item) => item.section === section);
    return entries.length > 0
      ? [`## ${section}`, ...entries.flatMap(({ name, parts }) => [`### ${name}`, ...parts])]
      : [];
  });
  return [`# ${entry}`, `Everything that \`"${entry}"\` exports, generated from the source.`, ...sections].join("\n\n");
}
