// Writes out, as TypeScript, what the library must know of the kernel: field offsets, enums and exports.
import { Class, Function as Compiled, Enum, type EnumValue, type Program, PropertyPrototype } from "assemblyscript";

const RECORDS = [
  "Block",
  "World",
  "Body",
  "Settings",
  "Material",
  "Joint",
  "JointReading",
  "Swarm",
  "Member",
  "Event",
  "Turn",
  "Finding",
];
const ENUMS = ["BodyType", "BodyFlag", "JointType", "JointPart", "EventKind", "SwarmLimit"];

function describeRecord(record: Class): string {
  const fields = [...(record.members?.values() ?? [])].flatMap((member) => {
    const field = member instanceof PropertyPrototype ? member.instance : null;
    return field?.isField ? [`${member.name}: ${field.memoryOffset / field.type.byteSize}`] : [];
  });
  const bytes = Math.ceil(record.nextMemoryOffset / 16) * 16;
  return `/** Each field's place in an array of its own type. */\nexport const ${record.name}Layout = { BYTES: ${bytes}, ${fields.join(", ")} } as const;`;
}

function describeFunction(name: string, { signature, prototype }: Compiled): string {
  const typeOf = (type: unknown): string =>
    ({ bool: "boolean", u64: "bigint", void: "void" })[String(type)] ?? "number";
  const parameters = signature.parameterTypes.map(
    (type, i) => `${prototype.functionTypeNode.parameters[i].name.text}: ${typeOf(type)}`,
  );
  return `  ${name}(${parameters.join(", ")}): ${typeOf(signature.returnType).replace("boolean", "number")};`;
}

export function describeLayout(program: Program): string {
  const lines: string[] = [];
  for (const element of program.instancesByName.values()) {
    if (element instanceof Class && RECORDS.includes(element.name)) lines.push(describeRecord(element));
  }
  for (const element of program.elementsByName.values()) {
    if (!(element instanceof Enum) || !ENUMS.includes(element.name)) continue;
    const values = [...(element.members?.values() ?? [])].map(
      (value) => `${value.name}: ${i64_low((value as EnumValue).constantIntegerValue)}`,
    );
    lines.push(`export const ${element.name} = { ${values.join(", ")} } as const;`);
  }
  lines.push("export interface KernelExports {", "  memory: WebAssembly.Memory;");
  for (const [name, element] of program.filesByName.get("src/kernel/index")?.exports ?? []) {
    const compiled = program.instancesByName.get(element.internalName);
    lines.push(compiled instanceof Compiled ? describeFunction(name, compiled) : `  ${name}: WebAssembly.Global;`);
  }
  return `${lines.join("\n")}\n}\n`;
}

/** The compiler's own global, for reading its 64-bit constants. */
declare function i64_low(value: unknown): number;
