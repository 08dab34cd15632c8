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

/** Takes a queue, a time and a limit. Answers with two lists of keys and times in turn: those due, and the next. */
export const DUE = `${NAMES}
local function range(from, to, limit)
  return redis.call("ZRANGEBYSCORE", DUE .. ARGV[1], from, to, "WITHSCORES", "LIMIT", 0, limit)
end
return { range("-inf", ARGV[2], ARGV[3]), range("(" .. ARGV[2], "+inf", 1) }`;
