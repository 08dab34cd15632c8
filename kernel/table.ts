// The transposition table, in two parts. Late positions are many and quick to solve, so their part is small enough to
// stay in the processor's cache. Early positions are slow to solve, so their part is large. A bucket holds two 64-bit
// entries. Each has 40 bits of the position's hash, and one byte each for the work done, the lower bound and the upper
// bound.

import { BOTTOM, mirror } from "./board";

const LATE_FROM: i32 = 20;
const LATE_BITS: u64 = 16;
const MIRRORED_BELOW: i32 = 14;
const BUCKET_BYTES: usize = 16;
const PAGE_BYTES: usize = 65536;
const LATE_START: usize = PAGE_BYTES;
const EARLY_START: usize = LATE_START + (BUCKET_BYTES << usize(LATE_BITS));
/** Bounds are stored as distances from ±EXTREME, so that an empty entry reads as the widest possible bounds. */
const EXTREME: i32 = 64;

let earlyBits: u64 = 0;

/** Allocates 2^bits buckets for early positions, where `bits` is at least 9. Call it once, before any search. */
export function reserve(bits: i32): bool {
  earlyBits = u64(bits);
  const pages = i32((EARLY_START + (BUCKET_BYTES << usize(bits)) + PAGE_BYTES - 1) / PAGE_BYTES);
  return memory.grow(pages - memory.size()) >= 0;
}

export function forget(): void {
  memory.fill(LATE_START, 0, usize(memory.size()) * PAGE_BYTES - LATE_START);
}

/**
 * Scrambles a position's 49-bit key one-to-one into the top of a word. The bucket fixes its first 9 bits or
 * more and the entry holds the other 40, so two positions are never confused.
 */
export function hashOf(mine: u64, taken: u64, played: i32): u64 {
  let key = mine + taken + BOTTOM;
  if (played < MIRRORED_BELOW) key = min(key, mirror(key));
  return key * (u64(0x13c6ef372fe95) << 15);
}

export function bucketOf(hash: u64, played: i32): usize {
  if (played >= LATE_FROM) return LATE_START + usize(hash >> (64 - LATE_BITS)) * BUCKET_BYTES;
  return EARLY_START + usize(hash >> (64 - earlyBits)) * BUCKET_BYTES;
}

function holds(entry: u64, hash: u64): bool {
  return (entry ^ (hash << 9)) >> 24 === 0;
}

/** The position's stored bounds, packed for `lowerOf` and `upperOf` to read. */
export function recall(bucket: usize, hash: u64): u32 {
  const costly = load<u64>(bucket);
  const recent = load<u64>(bucket, 8);
  return select<u32>(u32(costly), select<u32>(u32(recent), 0, holds(recent, hash)), holds(costly, hash));
}

export function lowerOf(known: u32): i32 {
  return i32((known >> 8) & 0xff) - EXTREME;
}

export function upperOf(known: u32): i32 {
  return EXTREME - i32(known & 0xff);
}

/**
 * Stores a position's bounds. A bucket's first slot keeps the result that took more nodes to find, and the second slot
 * gets the other.
 */
export function remember(bucket: usize, hash: u64, lower: i32, upper: i32, nodes: u64): void {
  const work = 64 - clz(nodes);
  const entry = (hash << 9) | (work << 16) | u64(((lower + EXTREME) << 8) | (EXTREME - upper));
  const costly = load<u64>(bucket);
  if (holds(costly, hash)) {
    store<u64>(bucket, entry);
    return;
  }
  // A slightly cheaper result also takes the first slot. Otherwise the results of old searches would stay there for
  // ever.
  const displaces = work + 2 >= ((costly >> 16) & 0xff);
  store<u64>(bucket, select<u64>(entry, costly, displaces));
  store<u64>(bucket, select<u64>(costly, entry, displaces), 8);
}
