// Imports nothing of any engine until the clock has started.
import { loadDriver } from "../engines/index.ts";
import type { OperationJob, OperationResult } from "./operations.ts";

export async function startup({ engine }: OperationJob): Promise<OperationResult> {
  const start = performance.now();
  const driver = await loadDriver(engine);
  driver({ gravity: -10, sleep: true });
  return { ms: performance.now() - start };
}
