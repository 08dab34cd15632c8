import { rawTimeZones, timeZonesNames } from "@vvo/tzdb";
import { TRANSLATIONS } from "../locales/index.js";

const MOST_MEANT = 5;
const MOST_SUGGESTED = 25;

/**
 * The most widely used time zones. Autocomplete offers them before anything is typed, and they come first when a name
 * matches several zones.
 */
const POPULOUS = `America/New_York America/Chicago America/Denver America/Los_Angeles America/Toronto
  America/Vancouver America/Mexico_City America/Sao_Paulo UTC Europe/London Europe/Berlin Europe/Madrid
  Europe/Istanbul Europe/Moscow Africa/Lagos Africa/Johannesburg Asia/Dubai Asia/Kolkata Asia/Jakarta
  Asia/Shanghai Asia/Manila Asia/Tokyo Australia/Sydney Australia/Perth Pacific/Auckland`.split(/\s+/);

/**
 * Everyday names for time zones, such as "eastern" and "uk". The time zone database either lacks these names or gives
 * them to dozens of zones.
 */
const COMMON_NAMES: Readonly<Record<string, string>> = {
  UTC: "utc, gmt, z, zulu, universal, etc/utc, etc/gmt",
  "America/New_York": "eastern, et, est, edt, east coast, nyc, us, usa, america, georgia",
  "America/Chicago": "central, ct, cst, cdt, texas, us, usa, america",
  "America/Denver": "mountain, mt, mst, mdt, us, usa, america",
  "America/Los_Angeles": "pacific, pt, pst, pdt, west coast, california, seattle, la, us, usa, america",
  "America/Phoenix": "mst, us, usa, america",
  "America/Halifax": "atlantic, ast, adt",
  "Europe/London": "uk, britain, great britain, england, scotland, wales, northern ireland, bst",
  "Europe/Berlin": "central european, cet, cest",
  "Europe/Athens": "eastern european, eet, eest",
  "Asia/Kolkata": "ist, new delhi, bangalore",
  "Asia/Jerusalem": "ist",
  "Europe/Dublin": "ist",
  "Asia/Riyadh": "ast",
  "Asia/Dubai": "uae",
  "Asia/Tbilisi": "georgia",
  "Asia/Shanghai": "cst",
  "Asia/Seoul": "korea, kst",
  "Australia/Sydney": "aedt",
};

/**
 * Normalises a name for lookup, ignoring case, accents, punctuation, a leading "the" and a trailing "standard time".
 */
const folded = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, "")
    .replace(/[^\p{L}\p{N}+]+/gu, " ")
    .trim()
    .replace(/^the |( standard| daylight)? time( ?zone)?$/g, "");

/**
 * The name that `Intl` uses for a time zone, which may be an old one (Asia/Calcutta for Asia/Kolkata). It is undefined
 * if this version of Node does not know the zone.
 */
function runtimeName(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const rank = (zone: string): number => (POPULOUS.includes(zone) ? POPULOUS.indexOf(zone) : POPULOUS.length);
const lastPart = (name: string): string => name.slice(name.lastIndexOf("/") + 1);
type Naming = readonly [name: string, zone: string];

function indexNames(): Map<string, string[]> {
  const listed = new Set(Intl.supportedValuesOf("timeZone"));
  const modern = new Map(timeZonesNames.map((zone) => [listed.has(zone) ? zone : runtimeName(zone), zone]));
  modern.delete(undefined);
  const usable = new Set(["UTC", ...modern.values()]);
  const rows = rawTimeZones.toSorted((a, b) => b.group.length - a.group.length);
  const each = (names: (row: (typeof rows)[number]) => string[]): Naming[] =>
    rows.flatMap((row) => names(row).map((name): Naming => [name, row.name]));
  const old = each(({ group }) => group.filter((name) => !usable.has(name))).map(
    ([name, zone]): Naming => [name, modern.get(runtimeName(name)) ?? zone],
  );
  const surestFirst: Naming[][] = [
    Object.entries(COMMON_NAMES).flatMap(([zone, all]) =>
      all.split(", ").map((name): Naming => [name, zone]),
    ),
    [...Array.from(usable, (zone): Naming => [zone, zone]), ...old],
    [...each((row) => [row.countryName]), ...Array.from(usable, (zone): Naming => [lastPart(zone), zone])],
    [...each((row) => row.mainCities), ...old.map(([name, zone]): Naming => [lastPart(name), zone])],
    each((row) => [row.alternativeName, row.abbreviation]),
    ...TRANSLATIONS.map(({ locale, vocabulary }): Naming[] => {
      const countries = new Intl.DisplayNames(locale, { type: "region" });
      return [
        ...each((row) => [countries.of(row.countryCode) ?? ""]),
        ...Object.entries(vocabulary.places).flatMap(([zone, all]) =>
          all.map((name): Naming => [name, zone]),
        ),
      ];
    }),
  ];
  const index = new Map<string, string[]>();
  for (const namings of surestFirst) {
    const taken = new Set(["", ...index.keys()]);
    for (const [name, zone] of namings.sort(([, a], [, b]) => rank(a) - rank(b))) {
      const key = folded(name);
      if (usable.has(zone) && !taken.has(key)) index.set(key, [...new Set(index.get(key)).add(zone)]);
    }
  }
  return index;
}

let index: Map<string, string[]> | undefined;
const zonesByName = (): Map<string, string[]> => (index ??= indexNames());

const OFFSET = /^(utc|gmt|etc\/gmt)?([+-])(\d\d?)(?:[:.]?([0-5]\d)|(\.5))?$/;

/**
 * Parses an offset such as UTC+2. It returns undefined if the text is not an offset, and an empty list if the offset is
 * out of range.
 */
function offsetMeant(typed: string): string[] | undefined {
  const found = OFFSET.exec(typed.toLowerCase().replace(/\s/g, "").replace(/[−–]/, "-"));
  if (!found) return undefined;
  const [, prefix, sign, hours = "", minutes = found[5] ? "30" : "00"] = found;
  // IANA's Etc/GMT names have their sign reversed: Etc/GMT+5 is five hours behind UTC.
  const isAhead = (sign === "+") !== (prefix === "etc/gmt");
  const size = Number(hours) * 60 + Number(minutes);
  if (size > (isAhead ? 14 : 12) * 60) return [];
  return [size === 0 ? "UTC" : `UTC${isAhead ? "+" : "-"}${hours.padStart(2, "0")}:${minutes}`];
}

export const zonesMeant = (typed: string): string[] =>
  offsetMeant(typed) ?? zonesByName().get(folded(typed))?.slice(0, MOST_MEANT) ?? [];

/** Autocomplete: the zones that match the text exactly, followed by those with a name that starts with it. */
export function suggestZones(typed: string): string[] {
  const start = folded(typed);
  if (start === "") return [...POPULOUS];
  const begun = [...zonesByName()].flatMap(([name, zones]) => (name.startsWith(start) ? zones : []));
  const zones = offsetMeant(typed) ?? [...zonesMeant(typed), ...begun.sort((a, b) => rank(a) - rank(b))];
  return [...new Set(zones)].slice(0, MOST_SUGGESTED);
}
