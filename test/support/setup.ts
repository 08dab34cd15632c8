import * as fc from "fast-check";
import { afterEach, vi } from "vitest";

fc.configureGlobal({ seed: 20_240_229 });

afterEach(() => void vi.useRealTimers());
