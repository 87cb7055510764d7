-- Gives `pairs` and `next` a fixed order: the list part, other numbers, strings, booleans, objects by age, and then
-- tables and functions by age. Lua's own order depends on addresses and on a table's history.
local engine, _, globals = ...
local next, type, rawget, rawequal, error, sort = next, type, rawget, rawequal, error, table.sort
local getmetatable, setmetatable, rank, first_key = debug.getmetatable, setmetatable, engine.rank, engine.first_key

-- Lua's built-in functions have no age, so they go last, by their names.
local built_in_ranks = {}

---@param a any
---@param b any
---@return boolean
local function less(a, b) return a < b end

---Appends sorted values to a list. A long sort goes through a Lua function, where the time limit can stop it.
---@param list any[]
---@param values any[]?
---@param by table? maps each sorted value to the item that is appended in its place
local function append_sorted(list, values, by)
  if not values then return end
  sort(values, #values > 2000 and less or nil)
  local count = #list
  for i = 1, #values do
    list[count + i] = by and by[values[i]] or values[i]
  end
end

---Returns a table's keys in order, and how many of them are neither tables nor functions.
---@param t table
---@return any[], integer
local function ordered_keys(t)
  local keys, length = {}, 0
  while rawget(t, length + 1) ~= nil do
    length = length + 1
    keys[length] = length
  end
  local numbers, strings, ranks, objects, ages, others
  for key in next, t do
    local kind = type(key)
    if kind == "string" then
      strings = strings or {}
      strings[#strings + 1] = key
    elseif kind == "number" then
      if key < 1 or key > length or key % 1 ~= 0 then
        numbers = numbers or {}
        numbers[#numbers + 1] = key
      end
    elseif kind == "userdata" then
      local place = rank(key)
      ranks, objects = ranks or {}, objects or {}
      ranks[#ranks + 1], objects[place] = place, key
    elseif kind ~= "boolean" then
      local place = rank(key) or built_in_ranks[key]
      ages, others = ages or {}, others or {}
      ages[#ages + 1], others[place] = place, key
    end
  end
  append_sorted(keys, numbers)
  append_sorted(keys, strings)
  if rawget(t, false) ~= nil then keys[#keys + 1] = false end
  if rawget(t, true) ~= nil then keys[#keys + 1] = true end
  append_sorted(keys, ranks, objects)
  local plain = #keys
  append_sorted(keys, ages, others)
  return keys, plain
end
engine.ordered_keys = ordered_keys

local iterators = { ipairs {}, utf8.codes "", (utf8.codes("", true)) }
local next_rank = 1 << 62
for _, library in ipairs { _G, math, string, table, utf8, iterators } do
  for _, name in ipairs((ordered_keys(library))) do
    if type(library[name]) == "function" then built_in_ranks[library[name]], next_rank = next_rank, next_rank + 1 end
  end
end

---@param t any
---@param name string
---@return any[]
local function keys_for(t, name)
  if type(t) ~= "table" then error("`" .. name .. "` takes a table, not " .. engine.sort_of(t), 0) end
  return (ordered_keys(t))
end

-- Caches, for each table, the key order that `next` is iterating in. Clearing a key can change a table's order, so
-- iterations that are open at once share one entry. An entry is valid only within one call of `watchdog::watch`, so
-- snapshots need not include it.
local walks = setmetatable({}, engine.weak_keys)

---@param walk table
---@param t table
---@return boolean
local function covers(walk, t)
  for key in next, t do
    if not walk.place[key] then return false end
  end
  return true
end

---@param t any
---@param key any the key after which the iteration continues, which may have been cleared
---@return table
local function new_walk(t, key)
  local subject = t
  if key ~= nil and type(t) == "table" and rawget(t, key) == nil then
    subject = { [key] = true }
    for other in next, t do
      subject[other] = true
    end
  end
  local walk = { keys = keys_for(subject, "next"), place = {}, stretch = engine.stretch(), open = 1 }
  walk.has_list = walk.keys[1] == 1
  for i = 1, #walk.keys do
    walk.place[walk.keys[i]] = i
  end
  walks[t] = walk
  return walk
end

---@param t any
---@param key any
---@return any, any
local function ordered_next(t, key)
  local walk = walks[t]
  if walk and (walk.stretch ~= engine.stretch() or key == nil and walk.open == 0) then walk, walks[t] = nil, nil end
  if key == nil and type(t) == "table" then
    local first = rawget(t, 1) ~= nil and 1 or first_key(t)
    if first == nil then return nil end
    if walk then walk.open, walk.may_be_stale = walk.open + 1, true end
    -- Many calls only ask whether the table is empty, so the keys are not sorted until the second is wanted.
    local is_first = first == 1 or not (walk and walk.has_list or built_in_ranks[first])
    if is_first then return first, rawget(t, first) end
  end
  if not walk or key ~= nil and not walk.place[key] or walk.may_be_stale and not covers(walk, t) then
    walk = new_walk(t, key)
  end
  walk.open, walk.may_be_stale = math.max(walk.open, 1), false
  for i = (walk.place[key] or 0) + 1, #walk.keys do
    local value = rawget(t, walk.keys[i])
    if value ~= nil then return walk.keys[i], value end
  end
  walk.open = walk.open - 1
  return nil
end
globals.next = ordered_next

function globals.pairs(t)
  local meta = getmetatable(t)
  local own = meta and rawget(meta, "__pairs")
  if own then
    local step, subject, first = own(t)
    return step, subject, first
  end
  local keys, at = keys_for(t, "pairs"), 0
  return function(subject, key)
    -- Lua's `pairs` returns `next` itself, and libraries use it as such.
    if subject ~= nil and not (rawequal(subject, t) and rawequal(key, keys[at])) then
      return ordered_next(subject, key)
    end
    while at < #keys do
      at = at + 1
      local value = rawget(t, keys[at])
      if value ~= nil then return keys[at], value end
    end
    return nil
  end, t, nil
end
