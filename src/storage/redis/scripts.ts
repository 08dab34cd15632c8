import { NAMESPACE } from "./adapter.js";

/**
 * The Redis key prefixes. Each queue of scheduled rows is a sorted set, and one hash says which queue each row is in.
 * Only rows have two colons after the namespace, so a scan for rows lists nothing else.
 */
const NAMES = `local ROW, DUE, QUEUE_OF = "${NAMESPACE}::", "${NAMESPACE}:due:", "${NAMESPACE}:queue-of"`;
const NOW = `local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

export const TIME = `${NOW}
return now`;

/**
 * Takes changes as JSON. Returns the time, and whether each change was saved.
 * When memory is full, Redis rejects a script only at its first write, so a commit never stops half-way.
 */
export const COMMIT = `${NAMES}
${NOW}

local function canSave(change)
  if now >= change.deadline then return false end
  for _, read in ipairs(change.reads) do
    local value = redis.call("MGET", ROW .. read.key)[1]
    if (value and redis.sha1hex(value)) ~= (read.sha1 or false) then return false end
  end
  return true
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

local saved = {}
for index, change in ipairs(cjson.decode(ARGV[1])) do
  saved[index] = canSave(change)
  if saved[index] then
    -- Deletions go last. Redis allows one when memory is full, and would then allow the rest of the script too.
    for _, row in ipairs(change.writes) do if row.value then write(row) end end
    for _, row in ipairs(change.writes) do if not row.value then write(row) end end
  end
end
return cjson.encode({ now = now, saved = saved })`;

/**
 * Takes a key and a value, and tries every write command that a commit uses. Redis does not undo a script that fails,
 * so each removal is tried before the matching addition. SET comes first so that a full server rejects the script.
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

/** Takes a cursor and a count. Returns the next cursor, and each row's key, value, queue and time. */
export const PAGE = `${NAMES}
local found = redis.call("SCAN", ARGV[1], "MATCH", ROW .. "*", "COUNT", ARGV[2])
local rows = {}
for index, name in ipairs(found[2]) do
  local key = string.sub(name, #ROW + 1)
  local queue = redis.call("HGET", QUEUE_OF, key)
  rows[index] = { key, redis.call("GET", name), queue, queue and redis.call("ZSCORE", DUE .. queue, key) }
end
return { found[1], rows }`;

/** Takes a queue, a time and a limit. Returns the entries that are due and the next one, as lists of alternating keys and times. */
export const DUE = `${NAMES}
local function range(from, to, limit)
  return redis.call("ZRANGEBYSCORE", DUE .. ARGV[1], from, to, "WITHSCORES", "LIMIT", 0, limit)
end
return { range("-inf", ARGV[2], ARGV[3]), range("(" .. ARGV[2], "+inf", 1) }`;
