// Fails if any import breaks the rules in import-rules.ts.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { faultIn, specifiersIn } from "./import-rules.ts";

const files = globSync("**/*.{ts,tsx}", { ignore: ["**/node_modules", "**/dist", "src/generated"] });
const faults = files.flatMap((file) =>
  specifiersIn(readFileSync(file, "utf8")).flatMap((specifier) => {
    const fault = faultIn(file, specifier);
    return fault ? `${file}: "${specifier}": ${fault}` : [];
  }),
);

for (const fault of faults) console.error(fault);
console.log(`Checked the imports of ${files.length} files: ${faults.length} point the wrong way.`);
if (faults.length > 0) process.exitCode = 1;
