import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { parseAddress } from "../../src/storage/address.js";

beforeEach(() => {
  for (const name of ["PGHOST", "PGPORT", "PGDATABASE"]) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

it.each([
  ["redis://:hunter2@db", "Redis at db:6379/0"],
  ["valkeys://ann:hunter2@[::1]:7000/3", "Redis at [::1]:7000/3"],
  ["postgres://ann:hun#ter2@db/games", "PostgreSQL at db:5432/games"],
  ["postgres://:hunter2@db:6543", "PostgreSQL at db:6543"],
  ["postgresql://db/my%20games?password=hunter2&user=ann@home", "PostgreSQL at db:5432/my games"],
  ["postgresql://ann:hunter2@/games?host=/cloudsql/a:b:c", "PostgreSQL at /cloudsql/a:b:c:5432/games"],
  ["postgresql://%2Frun%2FPG:5433/games", "PostgreSQL at /run/PG:5433/games"],
  ["postgresql://?host=db&port=1&dbname=games", "PostgreSQL at db:1/games"],
])("names %s as %s", (url, name) => {
  expect(parseAddress(url)?.name).toBe(name);
});

it("takes a URL with no host for the local socket", () => {
  expect(parseAddress("postgres:///games")?.name).toMatch(/ at (\/var\/run\/postgresql|\/tmp):5432\/games$/);
});

it.each([
  "postgres://",
  "redis:///0",
  "postgres://db/games&password=hunter2",
  "postgres://ann:12/hunter=2@db/games",
  "postgres://:12/hunter2@db/games",
  "postgres://db/100%",
])("refuses %s", (url) => {
  expect(parseAddress(url)).toBeUndefined();
});
