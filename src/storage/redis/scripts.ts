import { NAMESPACE } from "./adapter.js";

/**
 * A row's key has two colons after the namespace, so a scan lists neither the sorted set that each queue has,
 * nor the hash that says which queue each row is in.
 */
const NAMES = `local ROW, DUE, QUEUE_OF = "${NAMESPACE}::", "${NAMESPACE}:due:", "${NAMESPACE}:queue-of"`;
const NOW = `local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

export const TIME = `${NOW}
return now`;

/**
 * Takes changes as JSON. Answers with the time, and for each change null if it was saved or else its conflict.
 * Redis refuses a script for want of memory only at its first write, so it never stops half-way.
 */
export const COMMIT = `${NAMES}
${NOW}

local function conflictOf(change)
  if now >= change.deadline then return {} end
  for _, read in ipairs(change.reads) do
    local value = redis.call("MGET", ROW .. read.key)[1]
    if (value and redis.sha1hex(value)) ~= (read.sha1 or false) then return { key = read.key } end
  end
end

local function write(row)
  local oldQueue = redis.call("HGET", QUEUE_OF, row.key)
  if row.value then redis.call("SET", ROW .. row.key, row.value) else redis.call("DEL", ROW .. row.key) end
  if oldQueue and oldQueue ~= row.queue then
    redis.call("ZREM", DUE .. oldQueue, row.key)
    redis.call("HDEL", QUEUE_OF, row.key)
  end
  if row.queue then
    redis.call("ZADD", DUE .. row.queue, row.at, row.key)
    if oldQueue ~= row.queue then redis.call("HSET", QUEUE_OF, row.key, row.queue) end
  end
end

local conflicts = {}
for index, change in ipairs(cjson.decode(ARGV[1])) do
  conflicts[index] = conflictOf(change) or cjson.null
  if conflicts[index] == cjson.null then
    -- A deletion is let through when memory is full, and would let the rest through after it.
    for _, row in ipairs(change.writes) do if row.value then write(row) end end
    for _, row in ipairs(change.writes) do if not row.value then write(row) end end
  end
end
return cjson.encode({ now = now, conflicts = conflicts })`;

/**
 * Takes a key and a value, and tries each command that a commit writes with. A script that is refused one is not
 * undone, so nothing lasting is added before its removal has been tried. SET is first, for a full server to refuse.
 */
export const PROBE_WRITES = `${NAMES}
local key = ARGV[1]
redis.call("SET", ROW .. key, ARGV[2], "PX", 1)
redis.call("DEL", ROW .. key)
redis.call("ZREM", DUE .. key, key)
redis.call("ZADD", DUE .. key, 0, key)
redis.call("ZREM", DUE .. key, key)
redis.call("HDEL", QUEUE_OF, key)
redis.call("HSET", QUEUE_OF, key, key)
redis.call("HDEL", QUEUE_OF, key)`;

/** Takes a cursor and a count. Answers with the next cursor, and each row's key, value, queue and time. */
export const PAGE = `${NAMES}
local found = redis.call("SCAN", ARGV[1], "MATCH", ROW .. "*", "COUNT", ARGV[2])
local rows = {}
for index, name in ipairs(found[2]) do
  local key = string.sub(name, #ROW + 1)
  local queue = redis.call("HGET", QUEUE_OF, key)
  rows[index] = { key, redis.call("GET", name), queue, queue and redis.call("ZSCORE", DUE .. queue, key) }
end
return { found[1], rows }`;

/** Takes a queue, a time and a limit. Answers with two lists of keys and times in turn: those due, and the next. */
export const DUE = `${NAMES}
local function range(from, to, limit)
  return redis.call("ZRANGEBYSCORE", DUE .. ARGV[1], from, to, "WITHSCORES", "LIMIT", 0, limit)
end
return { range("-inf", ARGV[2], ARGV[3]), range("(" .. ARGV[2], "+inf", 1) }`;
