import { answer } from "../jobs/index.ts";
import { nodeJobs } from "../jobs/node.ts";

const [name, input] = process.argv.slice(2);
// Some engines print warnings, so the answer is the last line.
answer(nodeJobs, name, JSON.parse(input)).then((text) => console.log(text));
