import { rawTimeZones, timeZonesNames } from "@vvo/tzdb";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { suggestZones, zonesMeant } from "../../src/commands/zones.js";
import { dayIn, timeIn } from "../../src/community/calendar.js";

function expectUsable(zone) {
  expect(zonesMeant(zone)).toEqual([zone]);
  expect(dayIn(zone, timeIn(zone, 20_000, 9))).toBe(20_000);
}

describe("a typed zone", () => {
  it.each([
    ["America/New_York", ["new york", " NEW_YORK ", "america/new york", "EST", "Eastern Standard Time"]],
    ["America/Los_Angeles", ["pacific", "PST", "pacific time", "US/Pacific", "san francisco"]],
    ["America/Sao_Paulo", ["são paulo", "Sao Paulo"]],
    ["America/Detroit", ["US/Michigan", "detroit"]],
    ["America/St_Johns", ["st. john's"]],
    ["Asia/Kolkata", ["mumbai", "india", "Asia/Calcutta", "calcutta"]],
    ["Europe/Kyiv", ["Europe/Kiev", "kiev"]],
    ["Europe/Berlin", ["germany", "CET", "koln"]],
    ["Europe/London", ["uk", "U.K.", "london"]],
    ["Europe/Oslo", ["Europe/Oslo", "norway"]],
    ["Europe/Amsterdam", ["netherlands", "The Netherlands"]],
    ["America/Sao_Paulo", ["horário de brasília", "Brasilia"]],
    ["Europe/Vienna", ["Wien", "Österreich", "Autriche", "Австрия"]],
    ["Europe/Brussels", ["Bruxelles", "Belgique"]],
    ["Europe/Moscow", ["Москва", "мск"]],
    ["Australia/Sydney", ["sydney"]],
    ["UTC", ["utc", "GMT", "Etc/UTC", "utc+0", "-00:00"]],
    ["UTC+02:00", ["UTC+2", "+02", "Etc/GMT-2"]],
    ["UTC-05:00", ["gmt -5", "UTC−5", "Etc/GMT+5"]],
    ["UTC+05:30", ["+5:30", "utc+0530", "+530", "gmt+5.5"]],
    ["UTC+14:00", ["+14"]],
    ["UTC-12:00", ["-12"]],
  ])("is %s for %j", (zone, texts) => {
    for (const typed of texts) expect(zonesMeant(typed), typed).toEqual([zone]);
    expectUsable(zone);
  });

  it.each([
    ["IST", ["Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"]],
    ["CST", ["America/Chicago", "Asia/Shanghai"]],
    ["usa", ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"]],
    ["australia", ["Australia/Sydney", "Australia/Perth", "Australia/Adelaide", "Australia/Brisbane"]],
    ["Brasil", ["America/Sao_Paulo", "America/Manaus"]],
    ["España", ["Europe/Madrid", "Atlantic/Canary"]],
    ["Россия", ["Europe/Moscow"]],
    ["canada", ["America/Toronto", "America/Vancouver"]],
  ])("has several meanings for %s", (typed, zones) => {
    expect(zonesMeant(typed)).toEqual(expect.arrayContaining(zones));
    expect(zonesMeant(typed)[0]).toBe(zones[0]);
  });

  it.each(["", " ", "?", "narnia", "new", "5", "+14:01", "utc-13", "+5:60", "utc+", "constructor"])(
    "is unknown for %j",
    (typed) => expect(zonesMeant(typed)).toEqual([]),
  );

  it("stays itself if it is a modern name that the runtime knows", () => {
    for (const zone of Intl.supportedValuesOf("timeZone"))
      if (timeZonesNames.includes(zone)) expect(zonesMeant(zone)).toEqual([zone]);
  });

  it("gives at most five usable zones for any name in the database", () => {
    const meanings = rawTimeZones
      .flatMap((row) => [...row.group, ...row.mainCities, row.countryName, row.abbreviation])
      .map(zonesMeant);
    expect(Math.max(...meanings.map(({ length }) => length))).toBe(5);
    for (const zone of new Set(meanings.flat())) expectUsable(zone);
  });
});

describe("suggested zones", () => {
  it("span the world before anything is typed", () => {
    const zones = suggestZones("");
    expect(new Set(zones).size).toBe(25);
    expect(zones).toEqual(expect.arrayContaining(["America/New_York", "Africa/Lagos", "Asia/Tokyo"]));
    zones.forEach(expectUsable);
  });

  it.each([
    ["new y", "America/New_York"],
    ["MUM", "Asia/Kolkata"],
    ["são", "America/Sao_Paulo"],
    ["europe/os", "Europe/Oslo"],
    ["ist", "Asia/Kolkata"],
    ["utc-3", "UTC-03:00"],
  ])("for %j begin with %s", (typed, zone) => expect(suggestZones(typed)[0]).toBe(zone));

  it("are none for what begins no name", () => expect(suggestZones("qqq")).toEqual([]));

  it("are few, distinct and usable for any text", () => {
    const texts = fc.oneof(fc.string({ maxLength: 3 }), fc.stringMatching(/^(utc)?[+-]\d{1,4}$/));
    return fc.assert(
      fc.property(texts, (typed) => {
        const zones = suggestZones(typed);
        expect(zones).toEqual([...new Set(zones)].slice(0, 25));
        zones.forEach(expectUsable);
      }),
      { seed: 1 },
    );
  });
});
